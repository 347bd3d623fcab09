//! A file's tree as Fortran text, in the form of `-fdebug-unparse`.

/// Prints each part in turn. A string is keywords and punctuation.
macro_rules! put {
    ($printer:expr $(, $part:expr)* $(,)?) => {{ $(Print::print(&$part, $printer);)* }};
}

mod constructs;
mod declarations;
mod directives;
mod expressions;
mod format;
mod statements;
mod units;

use std::fmt::Write;

use fastlit_fortran_sema::{Context, Derived, ScopeId, ScopeKind, SymbolId};
use fastlit_fortran_syntax::ast::*;
use fastlit_fortran_syntax::{Features, Parsed};

use crate::Unprintable;
use crate::symbols::{Annotator, Instances};

const LAST_COLUMN: usize = 80;

/// What is shown besides the syntax.
#[derive(Clone, Copy)]
pub enum Detail<'c, 'a> {
    /// Names have not been resolved.
    Syntax,
    /// Expressions stay as they were written.
    Names(&'c Context<'a>),
    /// Expressions are typed and folded.
    Values(&'c Context<'a>),
    /// Comments before each statement tell what its names stand for.
    Symbols(&'c Context<'a>),
}

pub fn unparse<'a>(parsed: &'a Parsed, detail: Detail<'_, 'a>, features: &Features) -> Result<String, Unprintable> {
    let mut printer = Printer::new(parsed, detail, features.backslash);
    printer.joins_words = features.openmp >= Some(60);
    parsed.units.iter().for_each(|unit| printer.unit(unit));
    printer.directives_before(Loc { start: u32::MAX, end: u32::MAX });
    printer.gap.map_or(Ok(printer.text), Err)
}

/// One line, for a module file.
pub(crate) fn directive(cx: &Context, directive: &Directive) -> String {
    let mut printer = Printer::new(cx.parsed, Detail::Names(cx), true);
    printer.directive_line(directive);
    printer.text
}

/// As it was written.
pub(crate) fn expression(cx: &Context, expr: &Expr) -> String {
    let mut printer = Printer::new(cx.parsed, Detail::Names(cx), true);
    expr.print(&mut printer);
    printer.line
}

struct Printer<'c, 'a> {
    parsed: &'a Parsed,
    cx: Option<&'c Context<'a>>,
    shows_values: bool,
    /// An initializer there has a value only in each instance.
    in_parameterized_type: bool,
    /// The instance in which names stand for members: in the kinds of a definition, or a constructor's keywords.
    instance: Option<Derived>,
    /// Found when a definition first needs one.
    instances: std::cell::OnceCell<Instances>,
    /// Of the derived type that is being defined.
    type_scope: Option<ScopeId>,
    annotator: Option<Annotator<'c, 'a>>,
    backslash: bool,
    /// OpenMP 6.0 has `_` between the words of a directive's name.
    joins_words: bool,
    text: String,
    /// The statement at hand.
    line: String,
    /// Its typed expressions, which flang neither counts nor breaks when it wraps a line.
    values: Vec<std::ops::Range<usize>>,
    depth: usize,
    /// Those between program units that are still to come.
    loose_directives: &'a [Stmt],
    /// The first thing that could not be printed.
    gap: Option<Unprintable>,
}

impl<'c, 'a> Printer<'c, 'a> {
    fn new(parsed: &'a Parsed, detail: Detail<'c, 'a>, backslash: bool) -> Self {
        let cx = match detail {
            Detail::Syntax => None,
            Detail::Names(cx) | Detail::Values(cx) | Detail::Symbols(cx) => Some(cx),
        };
        Printer {
            parsed,
            cx,
            shows_values: matches!(detail, Detail::Values(_)),
            in_parameterized_type: false,
            annotator: cx.filter(|_| matches!(detail, Detail::Symbols(_))).map(Annotator::new),
            backslash: backslash || matches!(detail, Detail::Symbols(_)),
            joins_words: cx.is_some_and(|cx| cx.features.openmp >= Some(60)),
            type_scope: None,
            instance: None,
            instances: Default::default(),
            text: String::new(),
            line: String::new(),
            values: Vec::new(),
            depth: 0,
            loose_directives: &parsed.directives,
            gap: None,
        }
    }

    fn unsupported(&mut self, what: &'static str) {
        self.gap.get_or_insert(Unprintable(what));
    }

    /// Text that keeps its case.
    fn verbatim(&mut self, text: impl std::fmt::Display) {
        write!(self.line, "{text}").expect("a string takes any text");
    }

    fn value(&mut self, text: &str) {
        self.values.push(self.line.len()..self.line.len() + text.len());
        self.line.push_str(text);
    }

    fn finish_line(&mut self, notes_depth: usize, depth: usize) {
        if let Some(annotator) = &mut self.annotator {
            annotator.write_notes(&mut self.text, notes_depth);
        }
        self.text.extend(std::iter::repeat_n(' ', depth));
        let sentinel =
            self.line.get(..5).filter(|start| ["!$omp", "!$acc"].iter().any(|it| it.eq_ignore_ascii_case(start)));
        let (mut column, mut values) = (depth + 1, self.values.iter().peekable());
        for (offset, letter) in self.line.char_indices() {
            values.next_if(|value| value.end <= offset);
            if !values.peek().is_some_and(|value| value.contains(&offset)) {
                column += 1;
                if column >= LAST_COLUMN {
                    let start = sentinel.map_or(" ".repeat(depth), str::to_ascii_uppercase);
                    self.text += &format!("&\n{start}&");
                    column = start.len() + 3;
                }
            }
            self.text.push(letter);
        }
        self.values.clear();
        self.text.push('\n');
        self.line.clear();
    }

    fn end_line(&mut self) {
        self.finish_line(self.depth, self.depth);
    }

    /// Ends a statement that divides or closes what `body` printed. Its comments stay with that.
    fn end_marker(&mut self) {
        self.finish_line(self.depth + 1, self.depth);
    }

    /// Ends the statement at hand, and prints a block under it.
    fn body(&mut self, block: &[Stmt]) {
        self.end_line();
        self.indented(block);
    }

    fn indented(&mut self, block: &[Stmt]) {
        self.depth += 1;
        self.block(block);
        self.depth -= 1;
    }

    /// A name that stands for `symbol`, if that is given.
    fn name_for(&mut self, name: &Ident, symbol: Option<SymbolId>) {
        match self.annotator.as_mut().zip(symbol) {
            Some((annotator, symbol)) => {
                annotator.note_symbol(symbol);
                self.verbatim(name);
            }
            None => put!(self, name),
        }
    }

    fn member(&mut self, name: &Ident, ty: Option<&Derived>) {
        match self.annotator.as_mut().zip(ty) {
            Some((annotator, ty)) => {
                annotator.note_member(name, ty);
                self.verbatim(name);
            }
            None => put!(self, name),
        }
    }

    /// A name that resolution does not bind, which means what it does in `scope`.
    fn name_in(&mut self, name: &Ident, scope: Option<ScopeId>) {
        let member = |cx: &Context| match cx[scope?].kind {
            ScopeKind::DerivedType => cx.find_member(cx[scope?].symbol?, name.name),
            _ => cx.lookup(scope?, name.name),
        };
        self.name_for(name, self.cx.and_then(member));
    }

    fn scope(&self) -> Option<ScopeId> {
        self.cx.map(Context::scope)
    }

    fn as_written(&mut self, part: impl Print) {
        let shows_values = std::mem::take(&mut self.shows_values);
        part.print(self);
        self.shows_values = shows_values;
    }

    /// The procedure of a reference, in which a generic name stands for the specific that is called.
    fn callee(&mut self, source: &Expr, call: Option<&fastlit_fortran_sema::Call>) {
        let specific = self
            .annotator
            .as_ref()
            .zip(source.last_name())
            .and_then(|(annotator, name)| annotator.specific(name, call?));
        match &source.kind {
            ExprKind::Name(name) => self.name_for(name, specific),
            ExprKind::Component { base, name } if specific.is_some() => {
                put!(self, expressions::designator(base), "%");
                self.name_for(name, specific);
            }
            _ => put!(self, expressions::designator(source)),
        }
    }

    fn label(&mut self, label: Option<Label>) {
        put!(self, label.map(|label| (label, " ")));
    }

    /// `END DO name` and the like.
    fn end(&mut self, marker: &Marker, words: impl Print) {
        self.label(marker.label);
        put!(self, words, after(" ", &marker.name));
        self.finish_line(self.depth + 1, self.depth + usize::from(marker.label.is_some()));
    }
}

trait Print {
    fn print(&self, printer: &mut Printer);
}

impl Print for str {
    fn print(&self, printer: &mut Printer) {
        let start = printer.line.len();
        printer.line.push_str(self);
        match printer.annotator {
            Some(_) => printer.line[start..].make_ascii_lowercase(),
            None => printer.line[start..].make_ascii_uppercase(),
        }
    }
}

impl Print for u64 {
    fn print(&self, printer: &mut Printer) {
        printer.verbatim(self);
    }
}

impl Print for Label {
    fn print(&self, printer: &mut Printer) {
        printer.verbatim(self.value);
    }
}

impl Print for Ident {
    fn print(&self, printer: &mut Printer) {
        if let Some(annotator) = &mut printer.annotator {
            annotator.note(self);
        }
        printer.verbatim(self.name);
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, printer: &mut Printer) {
        T::print(self, printer);
    }
}

impl<T: Print> Print for Box<T> {
    fn print(&self, printer: &mut Printer) {
        T::print(self, printer);
    }
}

impl<T: Print> Print for Option<T> {
    fn print(&self, printer: &mut Printer) {
        self.iter().for_each(|part| part.print(printer));
    }
}

macro_rules! print_tuple {
    ($($part:ident $index:tt),*) => {
        impl<$($part: Print),*> Print for ($($part,)*) {
            fn print(&self, printer: &mut Printer) {
                $(self.$index.print(printer);)*
            }
        }
    };
}

print_tuple!(A 0, B 1);
print_tuple!(A 0, B 1, C 2);
print_tuple!(A 0, B 1, C 2, D 3);

/// Prints as its function does.
struct With<F>(F);

impl<F: Fn(&mut Printer)> Print for With<F> {
    fn print(&self, printer: &mut Printer) {
        self.0(printer);
    }
}

fn with<F: Fn(&mut Printer)>(print: F) -> With<F> {
    With(print)
}

/// The items between `before` and `behind`, or nothing if there are none.
fn enclosed<T: Print>(
    before: &'static str,
    items: impl IntoIterator<Item = T> + Clone,
    separator: &'static str,
    behind: &'static str,
) -> impl Print {
    with(move |printer| {
        let mut count = 0;
        for item in items.clone() {
            put!(printer, if count == 0 { before } else { separator }, item);
            count += 1;
        }
        put!(printer, (count > 0).then_some(behind));
    })
}

fn joined<T: Print>(items: impl IntoIterator<Item = T> + Clone, separator: &'static str) -> impl Print {
    enclosed("", items, separator, "")
}

fn list<T: Print>(items: impl IntoIterator<Item = T> + Clone) -> impl Print {
    joined(items, ", ")
}

/// A list or an option, with `before` it unless it is empty.
fn after<T: Print>(before: &'static str, items: impl IntoIterator<Item = T> + Clone) -> impl Print {
    enclosed(before, items, ", ", "")
}
