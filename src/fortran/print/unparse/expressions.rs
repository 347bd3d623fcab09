//! Expressions, as they were written or as analysis found them.

use fastlit_fortran_sema::constant::quoted;

use super::*;

impl Print for Expr {
    fn print(&self, printer: &mut Printer) {
        printer.expression(self, |cx| size_conversion(cx, self));
    }
}

/// It is folded further than other expressions are.
pub(super) fn initializer(expr: &Expr) -> impl Print {
    with(move |printer| printer.expression(expr, |_| None))
}

/// flang converts a constant SIZE of a whole array to its kind only where that is the operand of something.
pub(super) fn size_conversion(cx: &Context, source: &Expr) -> Option<String> {
    let ExprKind::Apply { base, args } = &source.kind else { return None };
    let function = cx.declaration(cx.symbol_of(base.as_name()?)?);
    let is_size = function.name == "size" && function.has(fastlit_fortran_sema::Attrs::INTRINSIC) && args.len() == 1;
    let value = cx.typed(source).filter(|_| is_size)?;
    Some(format!("int({}_8,kind={})", value.to_i64()?, Some(value.ty.as_ref()?.kind()).filter(|&kind| kind != 8)?))
}

/// An expression that is printed as it was written, but for its operands.
pub(super) fn written(expr: &Expr) -> impl Print {
    with(move |printer| printer.written(expr, false))
}

/// Likewise, where the grammar has no function reference.
pub(super) fn designator(expr: &Expr) -> impl Print {
    with(move |printer| printer.written(expr, true))
}

/// Or STAT= and its kin, whose keywords are not capitalized.
fn cosubscript(arg: &Arg) -> impl Print {
    with(move |printer| match arg.keyword.zip(arg.expr()) {
        Some((keyword, value)) => put!(printer, keyword.name.as_str(), "=", value),
        None => put!(printer, arg),
    })
}

impl Printer<'_, '_> {
    fn expression(&mut self, expr: &Expr, special: impl Fn(&Context) -> Option<String>) {
        let cx = self.cx.filter(|_| self.shows_values && !matches!(expr.kind, ExprKind::ImpliedDo(_)));
        match cx.and_then(|cx| cx.quietly(|| special(cx).or_else(|| Some(cx.spell(cx.typed(expr)?))))) {
            Some(text) => self.value(&text),
            None => self.written(expr, false),
        }
    }

    fn written(&mut self, expr: &Expr, is_designator: bool) {
        use ExprKind::*;
        match &expr.kind {
            Integer { .. }
            | Unsigned { .. }
            | Real { .. }
            | Complex(..)
            | Character { .. }
            | Hollerith(_)
            | Logical { .. }
            | Boz { .. } => self.literal(expr),
            Name(name) => put!(self, name),
            Component { base, name } => {
                put!(self, designator(base), "%");
                let cx = self.cx.filter(|_| self.annotator.is_some());
                self.member(name, cx.and_then(|cx| cx.quietly(|| cx.typed(base))?.ty.as_ref()?.derived()));
            }
            Apply { base, args } => self.application(expr, base, args, is_designator),
            Coindex { base, args } => put!(self, designator(base), "[", joined(args.iter().map(cosubscript), ","), "]"),
            Array { ty, values } => {
                put!(self, "[", ty.as_deref().map(|ty| (declarations::bare_type(ty), "::")), list(values), "]")
            }
            // An extension: `[1:3]`.
            ImpliedDo(implied) if implied.bounds.variable.as_name().is_some_and(|it| it.name.starts_with('%')) => {
                let LoopBounds { lower, upper, step, .. } = &implied.bounds;
                put!(self, lower, ":", upper, after(":", step));
            }
            ImpliedDo(implied) => {
                let ty = implied.ty.as_ref().map(|ty| (ty, "::"));
                put!(self, "(", list(&implied.values), ", ", ty, implied.bounds, ")");
            }
            Parentheses(operand) => put!(self, "(", operand, ")"),
            Unary(operator, operand) => put!(self, operator.text(), operand),
            Binary(operator, left, right) => put!(self, left, operator.text(), right),
            DefinedUnary(operator, operand) => put!(self, operator, operand),
            DefinedBinary(operator, left, right) => {
                // The operator comes first among the statement's names.
                self.annotator.iter_mut().for_each(|annotator| annotator.note(operator));
                put!(self, left, operator, right);
            }
            PercentLoc(operand) => put!(self, "%LOC(", operand, ")"),
        }
    }

    fn literal(&mut self, expr: &Expr) {
        use ExprKind::*;
        let parsed = self.parsed;
        fn suffix(kind: &Option<Box<Expr>>) -> impl Print {
            kind.as_deref().map(|kind| ("_", written(kind)))
        }
        match &expr.kind {
            Integer { digits, kind, .. } | Unsigned { digits, kind, .. } | Real { digits, kind } => {
                self.verbatim(parsed.text(*digits));
                put!(self, matches!(expr.kind, Unsigned { .. }).then_some("U"), suffix(kind));
            }
            Complex(real, imaginary) => put!(self, "(", real, ",", imaginary, ")"),
            Character { value, kind } => {
                put!(self, kind.as_deref().map(|kind| (written(kind), "_")));
                self.string(value);
            }
            Hollerith(value) => {
                self.verbatim(format_args!("{}H{value}", value.chars().count()));
            }
            Logical { value, kind } => {
                self.verbatim(if *value { ".TRUE." } else { ".FALSE." });
                put!(self, suffix(kind));
            }
            Boz { radix, digits } => {
                let letter = match radix {
                    2 => 'b',
                    8 => 'o',
                    _ => 'z',
                };
                self.verbatim(format_args!("{letter}\"{}\"", parsed.text(*digits).to_ascii_lowercase()));
            }
            _ => self.unsupported("a kind of literal"),
        }
    }

    pub(super) fn string(&mut self, value: &str) {
        self.verbatim(quoted(literal_bytes(value).into_iter().map(u32::from), self.backslash));
    }

    /// Subscripts have no blanks between them. Until names are resolved, most look like actual arguments.
    fn application(&mut self, whole: &Expr, base: &Expr, args: &[Arg], is_designator: bool) {
        let is_data = |cx: &Context| {
            base.last_name()
                .and_then(|name| cx.symbol_of(name))
                .is_some_and(|id| !cx.is_procedure(id) && cx.declaration(id).derived_type().is_none())
        };
        let has_triplet = args.iter().any(|arg| matches!(arg.value, ArgValue::Triplet(_)));
        let separator = if is_designator || has_triplet || self.cx.is_some_and(is_data) { "," } else { ", " };
        let cx = self.cx.filter(|_| self.annotator.is_some() && !is_designator && separator != ",");
        let value = cx.and_then(|cx| cx.typed(whole));
        let constructed = value.filter(|it| it.call().is_none()).and_then(|it| it.ty.as_ref()?.derived());
        let outer = self.instance.clone();
        self.instance = constructed.cloned().or(outer.clone().filter(|_| is_designator));
        match base.as_name().zip(constructed) {
            Some((name, ty))
                if cx.is_some_and(|cx| cx.symbol_of(name).is_some_and(|id| cx.declaration(id).generic().is_some())) =>
            {
                self.name_for(name, Some(ty.symbol))
            }
            _ => self.callee(base, value.and_then(|it| it.call())),
        }
        put!(self, "(", joined(args, separator), ")");
        self.instance = outer;
    }
}

impl Print for Arg {
    fn print(&self, printer: &mut Printer) {
        if let Some(keyword) = &self.keyword {
            printer.member(keyword, printer.instance.clone().as_ref());
            put!(printer, "=");
        }
        match &self.value {
            ArgValue::Expr(value) => put!(printer, value),
            ArgValue::Triplet(triplet) => put!(printer, triplet),
            ArgValue::AlternateReturn(label) => put!(printer, "*", label),
            ArgValue::Star => put!(printer, "*"),
            ArgValue::PercentVal(value) => put!(printer, "%VAL(", value, ")"),
            ArgValue::PercentRef(value) => put!(printer, "%REF(", value, ")"),
        }
    }
}

impl Print for Triplet {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.lower, ":", self.upper, after(":", &self.stride));
    }
}

impl Print for LoopBounds {
    fn print(&self, printer: &mut Printer) {
        put!(printer, written(&self.variable), "=", self.lower, ",", self.upper, after(",", &self.step));
    }
}
