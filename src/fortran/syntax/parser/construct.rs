//! Executable constructs, and the one-statement forms of IF, WHERE and FORALL.

use super::Parser;
use super::block::Within;
use super::declaration::Suffixes;
use crate::ast::*;

impl Parser<'_> {
    /// A construct, if one comes next; the outer `None` is a failure.
    pub(super) fn construct(&mut self, name: Option<Ident>) -> Option<Option<StmtKind>> {
        let start = self.start();
        match self.byte(start) {
            b'i' if self.token("if") => self.if_construct(start, name),
            b'd' if !self.at("double") && self.token("do") => self.do_construct(name),
            b's' if let Some(end) = self.matches("select") => {
                self.pos = end;
                self.select(name)
            }
            b'w' if self.token("where") => self.where_construct(name),
            b'f' if self.token("forall") => self.forall(name),
            b'a' if self.token("associate") => {
                let association = |p: &mut Self| Some((p.name()?, p.require("=>").and_then(|()| p.expr())?));
                let associations = self.parenthesized(|p| p.list(association))?;
                let (body, end) = self.body_and_end(Within::Construct, "end associate")?;
                Some(StmtKind::Associate(Box::new(Associate { name, associations, body, end })))
            }
            b'b' if self.word("block") => {
                let (body, end) = self.body_and_end(Within::ScopingUnit, "end block")?;
                Some(StmtKind::Block(Box::new(BlockConstruct { name, body, end })))
            }
            b'c' if self.token("critical") => {
                let specifiers = self.optional_status()?;
                let (body, end) = self.body_and_end(Within::Construct, "end critical")?;
                Some(StmtKind::Critical(Box::new(Critical { name, specifiers, body, end })))
            }
            b'c' if self.token("change team") => self.change_team(name),
            _ => return Some(None),
        }
        .map(Some)
    }

    fn body_and_end(&mut self, within: Within, end: &'static str) -> Option<(Block, Marker)> {
        self.end_header()?;
        Some((self.block(within)?, self.end_marker(end)?))
    }

    /// The first branch of a construct whose first statement has just ended.
    fn first_branch(&self, condition: Expr) -> Branch {
        let marker = Marker { loc: self.loc(self.statement_start), label: None, name: None };
        Branch { marker, condition: Some(condition), body: Vec::new() }
    }

    /// The statement that an IF, WHERE or FORALL statement controls.
    fn controlled(&mut self, kind: impl FnOnce(&mut Self) -> Option<StmtKind>) -> Option<Stmt> {
        let start = self.start();
        let id = self.stmt_id();
        let kind = self.nested(kind)?;
        Some(Stmt { id, loc: self.loc(start), label: None, kind })
    }

    fn conditional_statement(&mut self, condition: Expr, body: Stmt) -> Box<Conditional> {
        let branch = Branch { body: vec![body], ..self.first_branch(condition) };
        Box::new(Conditional { name: None, branches: vec![branch], end: None })
    }

    fn if_construct(&mut self, start: usize, name: Option<Ident>) -> Option<StmtKind> {
        let condition = self.parenthesized(Self::expr)?;
        if self.attempt(|p| (p.word("then") && p.at_end()).then_some(())).is_some() || self.lacks_then() {
            let first = self.first_branch(condition);
            return self.branches(name, first, "else", "end if").map(StmtKind::If);
        }
        if name.is_some() {
            self.require("then")?;
        }
        if let Some(first) = self.optional_label() {
            let next = |p: &mut Self| p.expect(b',').and_then(|()| p.label());
            let labels = [first, next(self)?, next(self)?];
            self.extension(start, "arithmetic-if", "deprecated usage");
            return Some(StmtKind::ArithmeticIf { value: Box::new(condition), labels });
        }
        let action = self.controlled(|p| {
            if let Some(assignment) = p.assignment() {
                return Some(assignment);
            }
            p.start();
            let is_conditional = p.at("if (") || p.at("where (") || p.at("forall (");
            let kind = if is_conditional { p.construct(None)? } else { p.action()? };
            kind.or_else(|| p.fail("expected 'THEN'"))
        })?;
        Some(StmtKind::If(self.conditional_statement(condition, action)))
    }

    fn where_construct(&mut self, name: Option<Ident>) -> Option<StmtKind> {
        let mask = self.parenthesized(Self::expr)?;
        if name.is_none() && !self.at_end() {
            let assignment = self.controlled(Self::assignment)?;
            return Some(StmtKind::Where(self.conditional_statement(mask, assignment)));
        }
        let first = self.first_branch(mask);
        self.branches(name, first, "else where", "end where").map(StmtKind::Where)
    }

    /// Reports a condition that nothing follows, after which the construct goes on as if THEN did.
    fn lacks_then(&mut self) -> bool {
        let is_missing = self.at_end();
        if is_missing {
            self.error_in(Some((self.statement_start, "IF construct")), self.pos, "expected 'THEN'");
        }
        is_missing
    }

    /// block [ELSE IF ( condition ) THEN block]... [ELSE block] END IF, and likewise for WHERE.
    fn branches(
        &mut self,
        name: Option<Ident>,
        mut first: Branch,
        otherwise: &'static str,
        end: &'static str,
    ) -> Option<Box<Conditional>> {
        let is_if = otherwise == "else";
        let within = if is_if { Within::Construct } else { Within::Where };
        self.end_header()?;
        first.body = self.block(within)?;
        let mut branches = vec![first];
        while branches.last().is_some_and(|branch| branch.condition.is_some()) && self.at_marker(otherwise) {
            let is_else_if = is_if && self.at_marker("else if (");
            let (marker, condition) = self.marker_with(if is_else_if { "else if" } else { otherwise }, |p| {
                let conditional = if is_if { is_else_if } else { p.peek() == b'(' };
                let condition = p.when(conditional, |p| p.parenthesized(Self::expr))?;
                let needs_then = conditional && is_if && !p.lacks_then();
                p.when(needs_then, |p| p.require("then")).map(|_| condition)
            })?;
            branches.push(Branch { marker, condition, body: self.block(within)? });
        }
        Some(Box::new(Conditional { name, branches, end: Some(self.end_marker(end)?) }))
    }

    /// ( [type-spec ::] name = lower : upper [: step], ... [, mask] )
    fn concurrent_header(&mut self) -> Option<ConcurrentHeader> {
        self.expect(b'(')?;
        let mut header = ConcurrentHeader { ty: self.type_before_colons(), controls: Vec::new(), mask: None };
        loop {
            let variable = self.name_expr()?;
            header.controls.push(self.bounds_of(variable, b':')?);
            if !self.eat(b',') {
                break;
            }
            if self.next_keyword().is_none() {
                header.mask = Some(self.boxed_expr()?);
                break;
            }
        }
        self.expect(b')').map(|()| header)
    }

    fn forall(&mut self, name: Option<Ident>) -> Option<StmtKind> {
        let header = self.concurrent_header()?;
        let (body, end) = if name.is_none() && !self.at_end() {
            (vec![self.controlled(Self::assignment)?], None)
        } else {
            self.body_and_end(Within::Forall, "end forall").map(|(body, end)| (body, Some(end)))?
        };
        Some(StmtKind::Forall(Box::new(Forall { name, header, body, end })))
    }

    /// op :
    pub(super) fn reduce_op(&mut self) -> Option<ReduceOp> {
        let op = self.one_of(ReduceOp::ALL, ReduceOp::text).or_else(|| self.fail("expected a reduction operator"))?;
        self.expect(b':').map(|()| op)
    }

    fn locality(&mut self) -> Option<Locality> {
        let names = |p: &mut Self| p.parenthesized(|p| p.list(Self::name));
        if self.token("local_init") {
            names(self).map(Locality::LocalInit)
        } else if self.token("local") {
            names(self).map(Locality::Local)
        } else if self.token("shared") {
            names(self).map(Locality::Shared)
        } else if self.token("reduce") {
            self.parenthesized(|p| Some(Locality::Reduce(p.reduce_op()?, p.list(Self::name)?)))
        } else {
            self.require("default ( none )").map(|()| Locality::DefaultNone)
        }
    }

    fn loop_control(&mut self) -> Option<LoopControl> {
        if !self.eat(b',') && self.at_end() {
            Some(LoopControl::Forever)
        } else if self.token("while (") {
            let condition = self.expr()?;
            self.expect(b')').map(|()| LoopControl::While(condition))
        } else if self.at("concurrent (") && self.token("concurrent") {
            let header = self.concurrent_header()?;
            let mut locality = Vec::new();
            while !self.at_end() {
                locality.push(self.locality()?);
            }
            Some(LoopControl::Concurrent(header, locality))
        } else {
            let variable = self.name_expr()?;
            Some(LoopControl::Counted(Box::new(self.bounds_of(variable, b',')?)))
        }
    }

    fn do_construct(&mut self, name: Option<Ident>) -> Option<StmtKind> {
        let terminal = self.optional_label();
        let control = self.loop_control()?;
        let (body, end) = match terminal {
            Some(label) if name.is_none() => {
                self.end_header()?;
                self.do_labels.push(label.value);
                let body = self.block(Within::LabelDo(label.value))?;
                let has_end = self.last_label != Some(label.value) && self.at_marker("end do");
                let has_end = has_end && self.next_label() == Some(label.value);
                (body, self.when(has_end, |p| p.end_marker("end do"))?)
            }
            _ => {
                // The END DO of this loop cannot end a label DO around it.
                let outer = std::mem::take(&mut self.do_labels);
                let rest = self.body_and_end(Within::Construct, "end do");
                self.do_labels = outer;
                rest.map(|(body, end)| (body, Some(end)))?
            }
        };
        Some(StmtKind::Do(Box::new(Do { name, terminal, control, body, end })))
    }

    fn select(&mut self, name: Option<Ident>) -> Option<StmtKind> {
        let kind = self.one_of(SelectKind::ALL, SelectKind::text).or_else(|| self.fail("expected 'SELECT CASE'"))?;
        self.expect(b'(')?;
        let associate = self.attempt(|p| p.optional_name().filter(|_| kind != SelectKind::Case && p.token("=>")));
        let selector = self.expr()?;
        self.expect(b')')?;
        self.end_header()?;
        let mut cases = Vec::new();
        loop {
            self.skip_compiler_directives();
            if !self.next_statement() || self.at_marker("end") {
                break;
            }
            let (marker, guard) = self.marker_with("", |p| p.guard(kind))?;
            cases.push(Case { marker, guard, body: self.block(Within::Select(kind))? });
        }
        let end = self.end_marker("end select")?;
        Some(StmtKind::Select(Box::new(Select { kind, name, associate, selector, cases, end })))
    }

    fn guard(&mut self, kind: SelectKind) -> Option<Guard> {
        if kind == SelectKind::Type && self.token("type is") {
            return self.parenthesized(Self::type_spec).map(Guard::TypeIs);
        }
        self.require(if kind == SelectKind::Type { "class" } else { kind.text() })?;
        if self.token("default") {
            return Some(Guard::Default);
        }
        match kind {
            SelectKind::Case => self.parenthesized(|p| p.list(Self::case_value)).map(Guard::Values),
            SelectKind::Rank => Some(self.parenthesized(Self::star_or_expr)?.map_or(Guard::RankStar, Guard::Rank)),
            SelectKind::Type => {
                self.require("is")?;
                self.parenthesized(|p| {
                    let start = p.start();
                    let kind = TypeKind::Class(p.derived_spec()?);
                    Some(Guard::ClassIs(TypeSpec { loc: p.loc(start), kind }))
                })
            }
        }
    }

    fn case_value(&mut self) -> Option<CaseValue> {
        if self.eat(b':') {
            return Some(CaseValue::Range(None, Some(self.expr()?)));
        }
        let lower = self.expr()?;
        if !self.eat(b':') {
            return Some(CaseValue::One(lower));
        }
        let has_upper = !matches!(self.peek(), b',' | b')');
        Some(CaseValue::Range(Some(lower), self.when(has_upper, Self::expr)?))
    }

    /// ( team [, coarray [ cobounds ] => selector]... [, STAT = s]... ) block END TEAM [( STAT = s ... )]
    fn change_team(&mut self, name: Option<Ident>) -> Option<StmtKind> {
        self.expect(b'(')?;
        let team = self.expr()?;
        let mut associations = Vec::new();
        while self.attempt(|p| (p.eat(b',') && p.next_keyword().is_none()).then_some(())).is_some() {
            associations.push((self.entity(Suffixes::Bounds)?, self.require("=>").and_then(|()| self.expr())?));
        }
        let specifiers = self.trailing_specifiers(&[Keyword::Stat, Keyword::Errmsg])?;
        self.expect(b')')?;
        self.end_header()?;
        let body = self.block(Within::Construct)?;
        let (end, end_specifiers) = self.marker_with("end team", Self::optional_status)?;
        let construct = ChangeTeam { name, team, associations, specifiers, body, end, end_specifiers };
        Some(StmtKind::ChangeTeam(Box::new(construct)))
    }
}
