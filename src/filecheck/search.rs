//! Searches a range of the input for one directive's pattern, and binds its variables.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::Haystack;
use crate::directives::{Directive, Kind};
use crate::expression::Unevaluated;
use crate::format::MAX_DIGITS;
use crate::messages::Error;
use crate::pattern::{NumericUse, Patterns, Piece};
use crate::regex::{Matcher, Node};
use crate::variables::{LINE, Variables};

pub struct Searcher<'a> {
    pub patterns: Patterns<'a>,
    pub input: &'a [u8],
    /// The input, in lower case under `--ignore-case`.
    folded: Haystack<'a>,
    matcher: Matcher,
    nodes: Vec<Node>,
    /// The variables that the last match defined, with their places in the input.
    pub captures: Vec<(&'a [u8], Range<usize>)>,
}

/// A pattern with its variables' values filled in: its nodes, and their text. Equal ones match the same.
pub type Identity = (Vec<Node>, Vec<u8>);

impl<'a> NumericUse<'a> {
    pub fn value(&self, variables: &Variables) -> Result<String, Vec<Unevaluated<'a>>> {
        self.format.show(&self.expression.evaluate(variables)?).ok_or_else(|| vec![Unevaluated::Overflow])
    }
}

impl<'a> Searcher<'a> {
    pub fn new(patterns: Patterns<'a>, input: &'a [u8], folded: &'a [u8]) -> Self {
        let folded = Haystack::new(folded);
        Searcher { patterns, input, folded, matcher: Matcher::default(), nodes: Vec::new(), captures: Vec::new() }
    }

    /// Fails if the pattern cannot be formed, as when it uses an undefined variable.
    pub fn find(
        &mut self,
        directive: &Directive<'a>,
        within: Range<usize>,
    ) -> Result<Option<Range<usize>>, Vec<Error<'a>>> {
        self.captures.clear();
        if directive.kind == Kind::End {
            return Ok(Some(within.end..within.end));
        }
        let mark = self.patterns.pool.text.len();
        let found = self.assemble(directive).and_then(|()| self.run(directive, within.clone()));
        self.patterns.pool.text.truncate(mark);
        let Some(found) = found? else { return Ok(None) };
        self.bind(directive, within.start)?;
        // The match of `-EMPTY` starts after the line end that it looks for.
        Ok(Some(within.start + found.start + usize::from(directive.kind == Kind::Empty)..within.start + found.end))
    }

    /// Nothing for a pattern that its own matches change, as they define a variable that it uses.
    pub fn identity(&mut self, directive: &Directive) -> Option<Identity> {
        let pieces = &self.patterns.pieces[directive.pattern.pieces.clone()];
        let (mut strings, mut has_number) = (FxHashSet::default(), false);
        for piece in pieces {
            match *piece {
                Piece::Capture { variable, is_numeric: false, .. } => drop(strings.insert(variable)),
                Piece::Capture { .. } | Piece::NumericCapture { .. } => has_number = true,
                _ => {}
            }
        }
        let is_changed = |piece: &Piece| match piece {
            Piece::StringUse(variable, _) => strings.contains(variable),
            Piece::NumericUse(_) | Piece::NumericCapture { .. } => has_number,
            _ => false,
        };
        if pieces.iter().any(is_changed) {
            return None;
        }
        let mark = self.patterns.pool.text.len();
        let assembled = self.assemble(directive);
        let text = self.patterns.pool.text.split_off(mark);
        assembled.ok().map(|()| (self.nodes.clone(), text))
    }

    fn run(&mut self, directive: &Directive<'a>, within: Range<usize>) -> Result<Option<Range<usize>>, Vec<Error<'a>>> {
        // A pattern made only of empty variables is an empty regular expression, which POSIX does not allow.
        if self.nodes.is_empty() {
            return Ok(None);
        }
        self.matcher
            .find(&self.patterns.pool, &self.nodes, directive.pattern.groups, &self.folded, self.input, within)
            .map_err(|_| vec![Error::new(directive.text, "pattern is too complex to match")])
    }

    /// Lays the pattern out in `nodes`, with the variables' present values.
    fn assemble(&mut self, directive: &Directive) -> Result<(), Vec<Error<'a>>> {
        let Patterns { pool, pieces, regexes, numeric_uses, variables, .. } = &mut self.patterns;
        let (nodes, mut errors) = (&mut self.nodes, Vec::new());
        nodes.clear();
        // With more text than the input has, the pattern cannot match, and need grow no further.
        let most_text = pool.text.len() + self.input.len();
        for piece in &pieces[directive.pattern.pieces.clone()] {
            let group = match *piece {
                Piece::Capture { group, .. } | Piece::NumericCapture { group, .. } => Some(group as usize),
                _ => None,
            };
            nodes.extend(group.map(Node::Open));
            match *piece {
                Piece::Text(text) => pool.push_text(nodes, text),
                Piece::Regex(index) | Piece::Capture { regex: Some(index), .. } => {
                    nodes.extend(&regexes[index as usize].nodes)
                }
                Piece::Capture { regex: None, .. } => {}
                Piece::Backreference(group) => nodes.push(Node::Backreference(group.into())),
                Piece::StringUse(id, name) => match variables.all[id as usize].text {
                    Some(_) if pool.text.len() > most_text => {}
                    Some(text) => pool.push_text(nodes, text),
                    None => errors.push(Unevaluated::Undefined(name).into_error(name)),
                },
                Piece::NumericUse(value) | Piece::NumericCapture { value, .. } => {
                    let numeric = &numeric_uses[value as usize];
                    if numeric.text.contains(&b'@') {
                        variables.all[LINE].number = directive.line.map(Into::into);
                    }
                    match numeric.value(variables) {
                        Ok(_) if pool.text.len() > most_text => {}
                        Ok(text) => pool.push_text(nodes, text.as_bytes()),
                        Err(problems) => {
                            errors.extend(problems.into_iter().map(|problem| problem.into_error(numeric.text)))
                        }
                    }
                }
            }
            nodes.extend(group.map(Node::Close));
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn bind(&mut self, directive: &Directive<'a>, offset: usize) -> Result<(), Vec<Error<'a>>> {
        for piece in &self.patterns.pieces[directive.pattern.pieces.clone()] {
            let (id, group, is_numeric) = match *piece {
                Piece::Capture { variable, group, is_numeric, .. } => (variable, group, is_numeric),
                Piece::NumericCapture { variable, group, .. } => (variable, group, true),
                _ => continue,
            };
            let range = &self.matcher.groups[group as usize];
            let range = offset + range.start..offset + range.end;
            let (variable, text) = (self.patterns.variables.assign(id as usize), &self.input[range.clone()]);
            match variable.format.filter(|_| is_numeric) {
                Some(format) => {
                    let too_long = || Error::new(directive.text, format!("number has more than {MAX_DIGITS} digits"));
                    variable.number = Some(format.read(text).ok_or_else(|| vec![too_long()])?);
                }
                None => variable.text = Some(text),
            }
            self.captures.push((variable.name, range));
        }
        Ok(())
    }
}
