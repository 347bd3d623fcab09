//! The list items of directives and clauses.

use fastlit_fortran_sema::{Category, Class, Context, Expr, Kind, SymbolId, Want, error};
use fastlit_fortran_syntax::ast::{self, ExprKind, Loc, Name, Term, TermKind};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// A name alone.
    Whole,
    CommonBlock,
    /// An element, a section, a substring or a component.
    Part,
}

#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub form: Form,
    /// A part's last name.
    pub name: Name,
    pub loc: Loc,
    /// What the name finally stands for.
    pub symbol: SymbolId,
    pub source: Option<&'a ast::Expr>,
}

impl<'a> Item<'a> {
    pub fn new(cx: &Context, term: &'a Term) -> Option<Item<'a>> {
        let (form, name, source) = match &term.kind {
            TermKind::CommonBlock(name) => (Form::CommonBlock, name, None),
            TermKind::Object(expr) => {
                (if expr.as_name().is_some() { Form::Whole } else { Form::Part }, expr.last_name()?, Some(expr))
            }
            _ => return None,
        };
        let symbol = cx.symbol_of(name).or_else(|| cx.typed(source?)?.last_symbol())?;
        let loc = if form == Form::CommonBlock { name.loc } else { term.loc };
        Some(Item { form, name: name.name, loc, symbol: cx.ultimate(symbol), source })
    }

    pub fn value<'c>(&self, cx: &'c Context) -> Option<&'c Expr> {
        cx.typed(self.source?)
    }

    /// The variable that it is, or is part of.
    pub fn base(&self, cx: &Context) -> SymbolId {
        let base = self.source.and_then(ast::Expr::first_name).and_then(|name| cx.symbol_of(name));
        base.map_or(self.symbol, |base| cx.ultimate(base))
    }

    /// Whether it is, or is part of, a component.
    pub fn has_component(&self) -> bool {
        self.source.is_some_and(|source| source.first_name().map(|it| it.id) != source.last_name().map(|it| it.id))
    }

    /// `z%re` or `z%im`.
    pub fn is_complex_part(&self, cx: &Context) -> bool {
        matches!(self.name.as_str(), "re" | "im")
            && self.has_component()
            && self.value(cx).is_some_and(|value| matches!(value.kind, Kind::ComplexPart { .. }))
    }

    /// A namelist group or a generic name, which no expression may be.
    pub fn check_name(&self, cx: &Context) {
        if self.form == Form::Whole
            && (matches!(cx[self.symbol].class, Class::Namelist(_)) || cx[self.symbol].generic().is_some())
        {
            self.value(cx);
        }
    }

    pub fn is_substring(&self, cx: &Context) -> bool {
        let is_range = |arg: &ast::Arg| matches!(&arg.value, ast::ArgValue::Triplet(range) if range.stride.is_none());
        self.subscripts().iter().all(is_range)
            && self.form == Form::Part
            && self.value(cx).is_some_and(|value| matches!(value.kind, Kind::Substring { .. }))
    }

    /// `x%kind` or `x%len`.
    pub fn is_type_parameter(cx: &Context, term: &Term) -> bool {
        let Some(expr @ ast::Expr { kind: ExprKind::Component { .. }, .. }) = term.expr() else { return false };
        let is_inquiry = |value: &Expr| !value.is_designator() && !matches!(value.kind, Kind::Procedure(_));
        cx.typed(expr).is_some_and(is_inquiry)
    }

    /// A step on a substring has its own message, so only an element is analysed as a whole.
    pub fn check_subscripts(&self, cx: &Context) {
        let subscripts = self.subscripts();
        if !subscripts.is_empty() && !self.has_component() && cx.is_procedure(self.symbol) {
            error!(cx, self.loc, "Cannot reference function '{}' as data", self.name).declared(self.symbol);
            return;
        }
        subscripts.iter().filter_map(ast::Arg::expr).for_each(|it| _ = cx.expect(it, Want::INTEGER));
        if subscripts.is_empty() || cx.type_of(self.symbol).is_none_or(|ty| ty.category() == Category::Character) {
        } else if cx.rank_of(self.symbol) == 0 && !self.has_component() && cx.is_variable_name(self.symbol) {
            error!(cx, self.loc, "'{}' is not an array", self.name);
        } else if !self.has_component() || subscripts.iter().all(|it| it.expr().is_some()) {
            self.value(cx);
        }
    }

    /// What follows a character scalar in parentheses is a range with no step.
    pub fn check_substring(&self, cx: &Context) {
        let is_text = cx.type_of(self.symbol).is_some_and(|ty| ty.category() == Category::Character);
        if is_text
            && cx.rank_of(self.symbol) == 0
            && !self.has_component()
            && !self.subscripts().is_empty()
            && !self.is_substring(cx)
            && !cx.is_procedure(self.symbol)
        {
            error!(cx, self.loc, "'{}' is not an array", self.name);
        }
    }

    /// The last subscripts.
    pub fn subscripts(&self) -> &'a [ast::Arg] {
        if let Some(ExprKind::Apply { args, .. }) = self.source.map(|source| &source.kind) { args } else { &[] }
    }
}

pub(crate) fn items<'a>(cx: &Context, terms: &'a [Term]) -> impl Iterator<Item = Item<'a>> {
    terms.iter().filter_map(|term| Item::new(cx, term))
}

/// The items, with each common block replaced by its members.
pub(crate) fn variables<'a>(cx: &Context, terms: &'a [Term]) -> Vec<Item<'a>> {
    let mut all = Vec::with_capacity(terms.len());
    for item in items(cx, terms) {
        match &cx[item.symbol].class {
            Class::Common(members) => {
                all.extend(members.iter().map(|&symbol| Item { symbol, name: cx[symbol].name, ..item }))
            }
            _ => all.push(item),
        }
    }
    all
}

/// The value of a term that is a constant integer.
pub(crate) fn constant(cx: &Context, term: &Term) -> Option<i64> {
    cx.typed(term.expr()?)?.to_i64()
}

/// Visits the names that a statement uses as data or as procedures, but not components.
pub(crate) fn for_each_name<'a>(stmt: &'a ast::Stmt, visit: &mut dyn FnMut(&'a ast::Ident)) {
    stmt.for_each_expr(&mut |expr| expr.walk(&mut |part| part.as_name().into_iter().for_each(&mut *visit)));
}
