//! Parses the text after a directive: literal text, `{{regex}}` and `[[variable]]` blocks.

use std::ops::Range;

use bstr::ByteVec;
use rustc_hash::FxHashMap;

use crate::expression::{Block, Expression, parse_block};
use crate::format::Format;
use crate::messages::{Error, Parsed, fail};
use crate::options::Options;
use crate::regex::{Node, Pool};
use crate::variables::{Variables, is_blank, parse_name};

/// LLVM's FileCheck stops at this mistake with status 1, not 2.
pub const UNMATCHED_BRACKET: &str = "missing closing \"]\" for regex variable";

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Text(&'a [u8]),
    /// An index into [`Patterns::regexes`].
    Regex(u32),
    StringUse(u32, &'a [u8]),
    /// An index into [`Patterns::numeric_uses`].
    NumericUse(u32),
    /// The regular expression that defines a variable, with the group's number.
    Capture {
        variable: u32,
        group: u32,
        regex: Option<u32>,
        is_numeric: bool,
    },
    /// `[[#NAME:EXPRESSION]]`
    NumericCapture {
        variable: u32,
        group: u32,
        value: u32,
    },
    Backreference(u8),
}

pub struct Regex {
    pub source: Vec<u8>,
    pub nodes: Vec<Node>,
    groups: usize,
}

pub struct NumericUse<'a> {
    pub text: &'a [u8],
    pub format: Format,
    pub expression: Expression<'a>,
}

#[derive(Clone, Default)]
pub struct Pattern {
    /// A range of [`Patterns::pieces`].
    pub pieces: Range<usize>,
    /// One more than the last group's number.
    pub groups: usize,
    /// It is one piece of text, with no regular expression around it.
    pub is_fixed: bool,
}

/// The parts of all of a check file's patterns.
pub struct Patterns<'a> {
    pub pool: Pool,
    pub pieces: Vec<Piece<'a>>,
    pub regexes: Vec<Regex>,
    pub numeric_uses: Vec<NumericUse<'a>>,
    pub variables: Variables<'a>,
    /// For each source text, the index in `regexes` of its parse with each number for its first group, or with 0 if it
    /// has no groups.
    parsed: FxHashMap<Vec<u8>, FxHashMap<usize, u32>>,
    /// The first piece of the pattern being read, and the number of its next group.
    start: usize,
    groups: usize,
}

impl<'a> Patterns<'a> {
    pub fn new(variables: Variables<'a>, ignore_case: bool) -> Self {
        let mut pool = Pool::default();
        pool.ignore_case = ignore_case;
        let (pieces, regexes, numeric_uses, parsed) = Default::default();
        Patterns { pool, pieces, regexes, numeric_uses, variables, parsed, start: 0, groups: 1 }
    }

    pub fn fixed(&mut self, text: &'a [u8]) -> Pattern {
        self.pieces.push(Piece::Text(text));
        Pattern { pieces: self.pieces.len() - 1..self.pieces.len(), groups: 1, is_fixed: true }
    }

    /// The pattern of `CHECK-EMPTY`: a line end and an empty line.
    pub fn empty_line(&mut self) -> Parsed<'a, Pattern> {
        self.build(|this| this.push_regex(b"(\n$)"))
    }

    pub fn parse(
        &mut self,
        mut text: &'a [u8],
        line: Option<usize>,
        whole_line: bool,
        options: &Options,
    ) -> Parsed<'a, Pattern> {
        if !whole_line && block_start(text, 0) == text.len() {
            return Ok(self.fixed(text));
        }
        self.build(|this| {
            if whole_line {
                this.push_regex(if options.strict_whitespace { b"^" } else { b"^ *" })?;
            }
            while !text.is_empty() {
                text = this.parse_piece(text, line)?;
            }
            if whole_line {
                this.push_regex(if options.strict_whitespace { b"$" } else { b" *$" })?;
            }
            Ok(())
        })
    }

    fn build(&mut self, add_pieces: impl FnOnce(&mut Self) -> Parsed<'a, ()>) -> Parsed<'a, Pattern> {
        (self.start, self.groups) = (self.pieces.len(), 1);
        add_pieces(self)?;
        Ok(Pattern { pieces: self.start..self.pieces.len(), groups: self.groups, is_fixed: false })
    }

    /// Parses the piece that `text` starts with, and gives the rest.
    fn parse_piece(&mut self, text: &'a [u8], line: Option<usize>) -> Parsed<'a, &'a [u8]> {
        if let Some(inside) = text.strip_prefix(b"{{") {
            let Some(end) = inside.windows(2).position(|pair| pair == b"}}") else {
                return fail(text, "found start of regex string with no end '}}'");
            };
            let source = &inside[..end];
            // An alternation counts as a group, which shows in the limit on back-references.
            self.groups += usize::from(source.contains(&b'|'));
            self.push_regex(source)?;
            return Ok(&inside[end + 2..]);
        }
        if let Some(inside) = text.strip_prefix(b"[[").filter(|inside| !inside.starts_with(b"[")) {
            let Some(end) = block_end(inside)? else { return fail(text, "Invalid substitution block, no ]] found") };
            match inside[..end].strip_prefix(b"#") {
                Some(block) => self.parse_numeric(block, false, line)?,
                None => self.parse_string(&inside[..end], line)?,
            }
            return Ok(&inside[end + 2..]);
        }
        let (literal, rest) = text.split_at(block_start(text, 1));
        self.pieces.push(Piece::Text(literal));
        Ok(rest)
    }

    fn push_regex(&mut self, source: &'a [u8]) -> Parsed<'a, ()> {
        let regex = self.regex(source, source)?;
        self.pieces.push(Piece::Regex(regex));
        Ok(())
    }

    fn regex(&mut self, source: &[u8], place: &'a [u8]) -> Parsed<'a, u32> {
        let index = match self.parsed.get(source).and_then(|parses| parses.get(&0).or_else(|| parses.get(&self.groups)))
        {
            Some(&index) => index,
            None => {
                let parsed = self.pool.parse(source, self.groups);
                let (nodes, groups) =
                    parsed.map_err(|problem| Error::new(place, format!("invalid regex: {problem}")))?;
                let index = self.regexes.len() as u32;
                self.regexes.push(Regex { source: source.to_vec(), nodes, groups });
                self.parsed
                    .entry(source.to_vec())
                    .or_default()
                    .insert(if groups == 0 { 0 } else { self.groups }, index);
                index
            }
        };
        self.groups += self.regexes[index as usize].groups;
        Ok(index)
    }

    fn open_group(&mut self) -> u32 {
        self.groups += 1;
        self.groups as u32 - 1
    }

    /// `[[NAME]]`, `[[NAME:regex]]` or `[[@LINE+N]]`
    fn parse_string(&mut self, block: &'a [u8], line: Option<usize>) -> Parsed<'a, ()> {
        let colon = block.iter().position(|&byte| byte == b':');
        if let Some(blank) = block[..colon.unwrap_or(block.len())].iter().position(is_blank) {
            return fail(&block[blank..], "unexpected whitespace");
        }
        let mut rest = block;
        let name = parse_name(&mut rest).map_err(Error::spaced)?;
        let piece = match (colon, name.starts_with(b"@")) {
            (None, true) => return self.parse_numeric(block, true, line),
            (None, false) if !rest.is_empty() => return fail(name, "invalid name in string variable use"),
            (None, false) => {
                let id = self.variables.id(name);
                match self.variables.all[id].captured_in.filter(|&(pattern, _)| pattern == self.start) {
                    Some((_, group @ ..10)) => Piece::Backreference(group as u8),
                    Some(_) => return fail(name, "Can't back-reference more than 9 variables"),
                    None => Piece::StringUse(id as u32, name),
                }
            }
            (Some(_), false) if rest.starts_with(b":") => {
                let (id, group, source) = (self.variables.define_string(name)?, self.open_group(), &rest[1..]);
                self.variables.all[id].captured_in = Some((self.start, group as usize));
                let regex = (!source.is_empty()).then(|| self.regex(source, source)).transpose()?;
                Piece::Capture { variable: id as u32, group, regex, is_numeric: false }
            }
            (Some(_), _) => return fail(name, "invalid name in string variable definition"),
        };
        self.pieces.push(piece);
        Ok(())
    }

    fn parse_numeric(&mut self, text: &'a [u8], legacy: bool, line: Option<usize>) -> Parsed<'a, ()> {
        let Block { format, defines, expression } =
            parse_block(text, legacy, line, &mut self.variables).map_err(Error::spaced)?;
        let capture = defines.map(|id| (id as u32, self.open_group()));
        let piece = if let Some(expression) = expression {
            let value = self.numeric_uses.len() as u32;
            self.numeric_uses.push(NumericUse { text, format, expression });
            capture.map_or(Piece::NumericUse(value), |(variable, group)| Piece::NumericCapture {
                variable,
                group,
                value,
            })
        } else {
            let regex = match format {
                Format::UNSIGNED => self.regex(b"[0-9]+", text)?,
                _ => self.regex(format.wildcard().as_bytes(), text)?,
            };
            let define = |(variable, group)| Piece::Capture { variable, group, regex: Some(regex), is_numeric: true };
            capture.map_or(Piece::Regex(regex), define)
        };
        self.pieces.push(piece);
        Ok(())
    }

    /// Whether the pattern uses a variable or defines a string one, which a label may not.
    pub fn has_variables(&self, pattern: &Pattern) -> bool {
        let is_plain =
            |piece: &Piece| matches!(piece, Piece::Text(_) | Piece::Regex(_) | Piece::Capture { is_numeric: true, .. });
        !self.pieces[pattern.pieces.clone()].iter().all(is_plain)
    }

    /// The pattern as one regular expression without its variables' values: what a near miss is measured against.
    pub fn spell(&self, pattern: &Pattern) -> Vec<u8> {
        let mut text = Vec::new();
        let source = |index: u32| &self.regexes[index as usize].source[..];
        for piece in &self.pieces[pattern.pieces.clone()] {
            match *piece {
                Piece::Text(literal) => {
                    for byte in literal {
                        text.extend((!pattern.is_fixed && b"()^$|*+?.[]\\{}".contains(byte)).then_some(b'\\'));
                        text.push(*byte);
                    }
                }
                Piece::Regex(index) if !source(index).contains(&b'|') => text.extend(source(index)),
                Piece::Regex(index) => text.extend([b"(", source(index), b")"].concat()),
                Piece::Capture { regex, .. } => text.extend([&b"("[..], regex.map_or(&[][..], source), b")"].concat()),
                Piece::NumericCapture { .. } => text.push_str("()"),
                Piece::Backreference(group) => text.extend([b'\\', b'0' + group]),
                Piece::StringUse(..) | Piece::NumericUse(_) => {}
            }
        }
        text
    }
}

/// The first `{{` or `[[` at or after `from`, or else the end.
fn block_start(text: &[u8], from: usize) -> usize {
    let mut brackets = memchr::memchr2_iter(b'{', b'[', &text[from..]).map(|at| from + at);
    brackets.find(|&at| text.get(at + 1) == Some(&text[at])).unwrap_or(text.len())
}

/// The `]]` that closes a block, past bracket expressions and escapes.
fn block_end(text: &[u8]) -> Parsed<'_, Option<usize>> {
    let (mut depth, mut at) = (0, 0);
    while let Some(byte) = text.get(at) {
        match byte {
            b'\\' => at += 1,
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            b']' if text.get(at + 1) == Some(&b']') => return Ok(Some(at)),
            b']' => return fail(&text[at..], UNMATCHED_BRACKET),
            _ => {}
        }
        at += 1;
    }
    Ok(None)
}
