//! Expressions and designators.

use super::Parser;
use super::cursor::{Expected, starts_name};
use crate::ast::*;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Defined,
    Equivalence,
    Or,
    And,
    Relation,
    Concat,
    Add,
    Multiply,
    Power,
}

impl Level {
    /// An operator's level, and the lowest one that its right operand may have.
    fn of(op: Option<BinaryOp>) -> (Level, Level) {
        use BinaryOp::*;
        match op {
            None => (Level::Defined, Level::Equivalence),
            Some(Eqv | Neqv) => (Level::Equivalence, Level::Or),
            Some(Or) => (Level::Or, Level::And),
            Some(And) => (Level::And, Level::Relation),
            Some(Lt | Le | Eq | Ne | Ge | Gt) => (Level::Relation, Level::Concat),
            Some(Concat) => (Level::Concat, Level::Add),
            Some(Add | Subtract) => (Level::Add, Level::Multiply),
            Some(Multiply | Divide) => (Level::Multiply, Level::Power),
            Some(Power) => (Level::Power, Level::Power),
        }
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn node(&mut self, start: usize, kind: ExprKind) -> Expr {
        self.counts.exprs += 1;
        Expr { id: ExprId(self.counts.exprs - 1), loc: self.loc(start), kind }
    }

    #[inline]
    pub(super) fn expr(&mut self) -> Option<Expr> {
        self.operation(Level::Defined)
    }

    pub(super) fn boxed_expr(&mut self) -> Option<Box<Expr>> {
        self.expr().map(Box::new)
    }

    /// The `word` of a `.word.` at the cursor.
    pub(super) fn dotted_word(&self) -> Option<&'a str> {
        let end = self.past(self.pos + 1, starts_name);
        (self.byte(self.pos) == b'.' && end > self.pos + 1 && self.byte(end) == b'.')
            .then(|| &self.text[self.pos + 1..end])
    }

    pub(super) fn is_not(&self, word: &str) -> bool {
        word == "not" || word == "n" && self.features.logical_abbreviations
    }

    /// The binary operator that comes next, which is `None` for a defined one, and its length.
    #[inline]
    pub(super) fn next_operator(&mut self) -> Option<(Option<BinaryOp>, usize)> {
        use BinaryOp::*;
        let (op, length) = match (self.peek(), self.byte(self.pos + 1)) {
            (b'+', _) => (Add, 1),
            (b'-', _) => (Subtract, 1),
            (b'*', b'*') => (Power, 2),
            (b'*', _) => (Multiply, 1),
            (b'/', b'/') => (Concat, 2),
            (b'/', b'=') => (Ne, 2),
            (b'/', _) => (Divide, 1),
            (b'=', b'=') => (Eq, 2),
            (b'<', b'=') => (Le, 2),
            (b'<', b'>') => (Ne, 2),
            (b'<', _) => (Lt, 1),
            (b'>', b'=') => (Ge, 2),
            (b'>', b'>') => return None,
            (b'>', _) => (Gt, 1),
            (b'.', _) => {
                let word = self.dotted_word()?;
                return Some((self.dotted_operator(word), word.len() + 2));
            }
            _ => return None,
        };
        Some((Some(op), length))
    }

    fn dotted_operator(&self, word: &str) -> Option<BinaryOp> {
        use BinaryOp::*;
        let (short, xor) = (self.features.logical_abbreviations, self.features.xor_operator);
        Some(match word {
            "lt" => Lt,
            "le" => Le,
            "eq" => Eq,
            "ne" => Ne,
            "ge" => Ge,
            "gt" => Gt,
            "and" => And,
            "or" => Or,
            "eqv" => Eqv,
            "neqv" => Neqv,
            "a" if short => And,
            "o" if short => Or,
            "x" if short && xor => Neqv,
            "xor" if xor => Neqv,
            _ => return None,
        })
    }

    /// An expression whose operators bind at least as tightly as `least`.
    fn operation(&mut self, least: Level) -> Option<Expr> {
        self.nested(|p| {
            let start = p.start();
            let mut left = p.operand(least)?;
            let mut previous = Level::Power;
            while let Some((op, length)) = p.next_operator() {
                let (level, right_least) = Level::of(op);
                let ends_array = op == Some(BinaryOp::Divide) && p.byte(p.pos + 1) == b')';
                if level < least || ends_array || level == Level::Relation && previous <= level {
                    break;
                }
                previous = level;
                let Some((defined, right)) = p.continuation(|p| p.right_operand(op, length, right_least))? else {
                    break;
                };
                let kind = match (op, defined) {
                    (Some(op), _) => ExprKind::Binary(op, Box::new(left), Box::new(right)),
                    (_, name) => ExprKind::DefinedBinary(name?, Box::new(left), Box::new(right)),
                };
                left = p.node(start, kind);
            }
            Some(left)
        })
    }

    /// The operator of this `length` at the cursor, with its name if it is a defined one, and the operand after it.
    #[inline]
    fn right_operand(&mut self, op: Option<BinaryOp>, length: usize, least: Level) -> Option<(Option<Ident>, Expr)> {
        let start = self.pos;
        self.pos += length;
        if self.features.pedantic {
            self.note_spelling(start);
        }
        self.deepen()?;
        let name = op.is_none().then(|| self.ident_from(start));
        Some((name, self.operation(least)?))
    }

    /// Notes an operator or a logical constant, just passed, that is spelt in a way that the standard lacks.
    #[cold]
    fn note_spelling(&mut self, start: usize) {
        let spelling = &self.text[start..self.pos];
        let (short, xor) = (self.features.logical_abbreviations, self.features.xor_operator);
        if short && matches!(spelling, ".a." | ".o.") || short && xor && spelling == ".x." {
            self.extension(start, "logical-abbreviations", "nonstandard usage: abbreviated LOGICAL operator");
        }
        if let Some(index) = spelling.find(['$', '@']) {
            let text = "nonstandard usage: non-alphabetic character in defined operator";
            self.extension(start + index, "punctuation-in-names", text);
        }
        let (flag, text) = match spelling {
            "<>" => ("alternative-ne", "nonstandard usage: <> for /= or .NE."),
            ".xor." | ".x." if xor && (short || spelling == ".xor.") => {
                ("xor-operator", "nonstandard usage: .XOR./.X. spelling of .NEQV.")
            }
            ".n." if short => ("logical-abbreviations", "nonstandard usage: abbreviated LOGICAL operator"),
            ".t." if short => ("logical-abbreviations", "nonstandard usage: .T. spelling of .TRUE."),
            ".f." if short => ("logical-abbreviations", "nonstandard usage: .F. spelling of .FALSE."),
            _ => return,
        };
        self.extension(start, flag, text);
    }

    /// A primary, or a unary operation.
    #[inline]
    fn operand(&mut self, least: Level) -> Option<Expr> {
        let start = self.pos;
        let kind = match self.byte(start) {
            sign @ (b'+' | b'-') => {
                self.pos += 1;
                let operand = self.operation(if least > Level::Add { Level::Power } else { Level::Multiply })?;
                if least > Level::Add {
                    self.extension(start, "signed-mult-operand", "nonstandard usage: signed mult-operand");
                }
                ExprKind::Unary(if sign == b'+' { UnaryOp::Plus } else { UnaryOp::Minus }, Box::new(operand))
            }
            b'.' => match self.dotted_word().filter(|word| self.logical_value(word).is_none()) {
                Some(word) if self.dotted_operator(word).is_none() => {
                    self.pos += word.len() + 2;
                    self.note_spelling(start);
                    if self.is_not(word) {
                        ExprKind::Unary(UnaryOp::Not, Box::new(self.operation(Level::Relation)?))
                    } else {
                        let op = self.ident_from(start);
                        self.start();
                        ExprKind::DefinedUnary(op, Box::new(self.nested(|p| p.operand(Level::Power))?))
                    }
                }
                _ => return self.primary(),
            },
            _ => return self.primary(),
        };
        Some(self.node(start, kind))
    }

    pub(super) fn primary(&mut self) -> Option<Expr> {
        let name = self.next_name();
        let start = self.pos;
        if !name.is_empty() {
            if matches!(self.byte(start + name.len()), b'\'' | b'"') {
                return self.prefixed_literal(name);
            }
            let name = self.name_of_length(name.len());
            let base = self.node(start, ExprKind::Name(name));
            return self.selectors(base);
        }
        let kind = match (self.byte(start), self.byte(start + 1)) {
            (b'0'..=b'9', _) | (b'.', b'0'..=b'9') => return self.number(),
            (b'\'' | b'"', _) => return self.character(start, None),
            (b'.', _) if let Some(value) = self.dotted_word().and_then(|word| self.logical_value(word)) => {
                self.pos = self.past(start + 1, starts_name) + 1;
                self.note_spelling(start);
                ExprKind::Logical { value, kind: self.kind_suffix()? }
            }
            (b'(', b'/') => self.array_constructor(2, "/)")?,
            (b'[', _) => self.array_constructor(1, "]")?,
            (b'(', _) => {
                self.pos += 1;
                let first = self.boxed_expr()?;
                return self.rest_of_parentheses(start, first);
            }
            (b'%', _) if self.token("%loc") => {
                let variable = self.parenthesized(Self::boxed_expr)?;
                self.extension(start, "percent-loc", "nonstandard usage: %LOC");
                ExprKind::PercentLoc(variable)
            }
            _ => return self.expected(Expected::Operand),
        };
        Some(self.node(start, kind))
    }

    /// What follows the first `?` of R1002 or R1526: value [: condition ? value]... : value. The last stands for all.
    fn conditional_values(&mut self) -> Option<Box<Expr>> {
        let value = |p: &mut Self| {
            let start = p.start();
            if p.token(".nil.") {
                Some(p.node(start, ExprKind::Logical { value: false, kind: None }))
            } else {
                p.expr()
            }
        };
        loop {
            value(self)?;
            self.expect(b':')?;
            let last = value(self)?;
            if !self.eat(b'?') {
                return Some(Box::new(last));
            }
        }
    }

    fn rest_of_parentheses(&mut self, start: usize, mut first: Box<Expr>) -> Option<Expr> {
        if self.peek() == b'?' && self.unchecked_token("?") {
            first = self.conditional_values()?;
        }
        let kind =
            if self.eat(b',') { ExprKind::Complex(first, self.boxed_expr()?) } else { ExprKind::Parentheses(first) };
        self.expect(b')')?;
        Some(self.node(start, kind))
    }

    pub(super) fn name_expr(&mut self) -> Option<Expr> {
        let name = self.name().or_else(|| self.expected(Expected::Byte(b'(')))?;
        Some(self.node(name.loc.start as usize, ExprKind::Name(name)))
    }

    /// A designator or a function reference.
    #[inline]
    pub(super) fn variable(&mut self) -> Option<Expr> {
        let base = self.name_expr()?;
        self.selectors(base)
    }

    /// A variable that is not a whole array element or function reference: it ends with a name.
    pub(super) fn variable_up_to_last_name(&mut self) -> Option<Expr> {
        let base = self.name_expr()?;
        self.selectors_while(base, |p| {
            let mut pos = p.pos;
            while let (b'(' | b'[', Some(end)) = (p.byte(pos), p.past_brackets(pos)) {
                pos = p.past_blanks(end);
            }
            matches!(p.byte(pos), b'%' | b'.')
        })
    }

    #[inline]
    pub(super) fn selectors(&mut self, base: Expr) -> Option<Expr> {
        if matches!(self.peek(), b'(' | b'%' | b'[' | b'.') { self.selectors_while(base, |_| true) } else { Some(base) }
    }

    /// [ ( args ) | [ args ] | % name ]...
    fn selectors_while(&mut self, mut base: Expr, go_on: impl Fn(&Self) -> bool) -> Option<Expr> {
        let start = base.loc.start as usize;
        self.nested(|p| {
            loop {
                let kind = match p.peek() {
                    b'(' if go_on(p) => ExprKind::Apply { base: Box::new(base), args: p.arguments()? },
                    b'[' if go_on(p) => {
                        p.pos += 1;
                        let args = p.list(Self::argument)?;
                        p.expect(b']')?;
                        ExprKind::Coindex { base: Box::new(base), args }
                    }
                    b'%' => {
                        p.pos += 1;
                        ExprKind::Component { base: Box::new(base), name: p.name()? }
                    }
                    b'.' if p.field_follows_dot() => {
                        let message = "nonstandard usage: component access with '.' in place of '%'";
                        p.extension(p.pos, "dec-structures", message);
                        p.pos += 1;
                        ExprKind::Component { base: Box::new(base), name: p.name()? }
                    }
                    _ => return Some(base),
                };
                base = p.node(start, kind);
                p.deepen()?;
            }
        })
    }

    fn field_follows_dot(&self) -> bool {
        let start = self.past_blanks(self.pos + 1);
        !self.fields.is_empty()
            && self.fields.contains(&Name::new(&self.text[start..self.past(start, super::is_name_byte)]))
    }

    pub(super) fn arguments(&mut self) -> Option<Vec<Arg>> {
        self.parenthesized_list(Self::argument)
    }

    fn argument(&mut self) -> Option<Arg> {
        let start = self.start();
        let keyword = self.keyword_name();
        if self.peek() == b'@' {
            self.unchecked_token("@");
        }
        let value = match self.peek() {
            b':' => self.triplet(None)?,
            b'*' | b'&' if self.peek_second().is_ascii_digit() => {
                self.pos += 1;
                ArgValue::AlternateReturn(self.label()?)
            }
            b'*' => {
                self.pos += 1;
                ArgValue::Star
            }
            b'%' if self.token("%val") => {
                let value = self.parenthesized(Self::expr)?;
                self.extension(start, "percent-ref-and-val", "nonstandard usage: %VAL");
                ArgValue::PercentVal(value)
            }
            b'%' if self.token("%ref") => {
                let value = self.parenthesized(Self::expr)?;
                self.extension(start, "percent-ref-and-val", "nonstandard usage: %REF");
                ArgValue::PercentRef(value)
            }
            _ => {
                let value = self.expr()?;
                if self.peek() == b':' { self.triplet(Some(value))? } else { ArgValue::Expr(value) }
            }
        };
        Some(Arg { loc: self.loc(start), keyword, value })
    }

    /// : [upper] [: stride]
    pub(super) fn triplet(&mut self, lower: Option<Expr>) -> Option<ArgValue> {
        self.pos += 1;
        let has_upper = !matches!(self.peek(), b':' | b',' | b')' | b']');
        let upper = self.when(has_upper, Self::expr)?;
        let stride = self.after(":", Self::expr)?;
        Some(ArgValue::Triplet(Box::new(Triplet { lower, upper, stride })))
    }

    /// (/ [type-spec ::] [values] /)
    fn array_constructor(&mut self, opening: usize, close: &'static str) -> Option<ExprKind> {
        self.pos += opening;
        let ty = self.type_before_colons().map(Box::new);
        let values = if ty.is_some() && self.at(close) {
            Vec::new()
        } else {
            self.or_fail("expected array constructor values", |p| p.list(Self::array_value))?
        };
        self.require(close)?;
        Some(ExprKind::Array { ty, values })
    }

    /// A value, or the extension `lower : upper [: step]`, which stands for an implied DO.
    fn array_value(&mut self) -> Option<Expr> {
        let start = self.start();
        let lower = self.list_item()?;
        if !self.eat(b':') {
            return Some(lower);
        }
        let (upper, step) = (self.expr()?, self.after(":", Self::expr)?);
        self.extension(start, "triplet-in-array-constructor", "nonstandard usage: triplet in array constructor");
        let loc = self.loc(start);
        let [value, variable] = [(); 2].map(|()| {
            let index = self.ident(Name::new("%index"), loc);
            self.node(start, ExprKind::Name(index))
        });
        let ty = Some(TypeSpec { loc, kind: TypeKind::Intrinsic(IntrinsicType::Integer, None) });
        let implied = ImpliedDo { values: vec![value], ty, bounds: LoopBounds { variable, lower, upper, step } };
        Some(self.node(start, ExprKind::ImpliedDo(Box::new(implied))))
    }

    /// An expression or an implied DO.
    pub(super) fn list_item(&mut self) -> Option<Expr> {
        let start = self.start();
        if self.byte(start) != b'(' || !self.at_implied_do() {
            return self.expr();
        }
        self.pos += 1;
        self.nested(|p| {
            let mut values = Vec::new();
            let (ty, variable) = loop {
                if let Some(ty) = p.type_before_colons() {
                    break (Some(ty), p.name_expr()?);
                }
                let value = p.list_item()?;
                if p.peek() == b'=' && !values.is_empty() {
                    break (None, value);
                }
                values.push(value);
                p.expect(b',')?;
            };
            let bounds = p.bounds_of(variable, b',')?;
            p.expect(b')')?;
            Some(p.node(start, ExprKind::ImpliedDo(Box::new(ImpliedDo { values, ty, bounds }))))
        })
    }

    /// Whether the parentheses at the cursor hold an `=` of their own.
    fn at_implied_do(&self) -> bool {
        let mut pos = self.pos + 1;
        loop {
            pos = match self.byte(pos) {
                b'(' | b'[' => self.past_brackets(pos).unwrap_or(self.text.len()),
                quote @ (b'\'' | b'"') => self.past(pos + 1, |byte| byte != quote && byte != b'\n') + 1,
                b'=' | b'<' | b'>' | b'/' if self.byte(pos + 1) == b'=' => pos + 2,
                b'=' => return true,
                b')' | b'\n' | 0 => return false,
                _ => pos + 1,
            }
        }
    }

    /// = lower, upper [, step]
    pub(super) fn bounds_of(&mut self, variable: Expr, separator: u8) -> Option<LoopBounds> {
        self.expect(b'=')?;
        let lower = self.expr()?;
        self.expect(separator)?;
        let upper = self.expr()?;
        let has_step = self.eat(separator);
        Some(LoopBounds { variable, lower, upper, step: self.when(has_step, Self::expr)? })
    }
}
