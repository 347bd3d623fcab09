//! Action statements.

use super::Parser;
use super::cursor::{is_name_byte, starts_name};
use crate::Liberty;
use crate::ast::Keyword::{
    AcquiredLock, Align, Errmsg, Mold, NewIndex, Pinned, Quiet, Source, Stat, Stream, UntilCount,
};
use crate::ast::*;

/// R1035, R1036: if a pointer object has bounds, all have a lower one, and all or none an upper one.
fn has_pointer_bounds(target: &Expr) -> bool {
    let ExprKind::Apply { args, .. } = &target.kind else { return true };
    let has_upper = |arg: &Arg| match &arg.value {
        ArgValue::Triplet(range) if range.lower.is_some() && range.stride.is_none() => Some(range.upper.is_some()),
        _ => None,
    };
    args.first().and_then(has_upper).is_some_and(|first| args.iter().all(|arg| has_upper(arg) == Some(first)))
}

impl Parser<'_> {
    /// Whether a variable and `=` or `=>` come next.
    #[inline]
    pub(super) fn at_assignment(&self) -> bool {
        let mut pos = self.pos;
        loop {
            if !starts_name(self.byte(pos)) {
                return false;
            }
            pos = self.past_blanks(self.past(pos, is_name_byte));
            while matches!(self.byte(pos), b'(' | b'[') {
                let Some(end) = self.past_brackets(pos) else { return false };
                pos = self.past_blanks(end);
            }
            match self.byte(pos) {
                b'%' | b'.' => pos = self.past_blanks(pos + 1),
                byte => return byte == b'=',
            }
        }
    }

    /// An assignment, if the whole statement is one. `DO 10 I = 1, 5` in fixed form starts like one.
    #[inline]
    pub(super) fn assignment(&mut self) -> Option<StmtKind> {
        self.start();
        if !self.at_assignment() {
            return None;
        }
        self.attempt(|p| {
            let target = p.variable()?;
            p.expect(b'=')?;
            let is_pointer = p.byte(p.pos) == b'>';
            if is_pointer {
                p.pos += 1;
            }
            if is_pointer && !has_pointer_bounds(&target) {
                return p.fail("expected 'lower:' or 'lower:upper' in each bound of a pointer");
            }
            let assignment = Box::new(Assignment { target, value: p.expr()? });
            p.expect_end()?;
            Some(if is_pointer { StmtKind::PointerAssignment(assignment) } else { StmtKind::Assignment(assignment) })
        })
    }

    /// An action statement that starts with a keyword other than IF, WHERE or FORALL, if one comes next; the outer
    /// `None` is a failure.
    pub(super) fn action(&mut self) -> Option<Option<StmtKind>> {
        let start = self.start();
        match self.byte(start) {
            b'a' if self.at("allocate (") && self.token("allocate") => self.allocate(),
            b'a' if self.token("assign") => self.assign(start),
            b'b' if self.token("backspace") => self.io(IoKind::Backspace),
            b'c' if self.token("call") => self.call(start),
            b'c' if self.token("continue") => Some(StmtKind::Continue),
            b'c' if self.token("cycle") => Some(StmtKind::Cycle(self.optional_name())),
            b'c' if self.token("close") => self.io(IoKind::Close),
            b'd' if self.token("deallocate") => self.parenthesized(|p| {
                let objects = p.list_before_specifiers(|p| {
                    let object = p.variable_up_to_last_name()?;
                    if p.peek() == b'(' && p.tolerates(Liberty::ShapeInDeallocate, "DEALLOCATE takes no bounds") {
                        p.pos = p.past_brackets(p.pos)?;
                    }
                    Some(object)
                })?;
                Some(StmtKind::Deallocate { objects, specifiers: p.trailing_specifiers(&[Stat, Errmsg])? })
            }),
            b'e' if self.token("exit") => Some(StmtKind::Exit(self.optional_name())),
            b'e' if self.token("error stop") => self.stop(true),
            b'e' if self.token("end file") => self.io(IoKind::Endfile),
            b'f' if self.token("fail image") => Some(StmtKind::FailImage),
            b'f' if self.token("flush") => self.io(IoKind::Flush),
            b'g' if self.token("go to") => self.goto(start),
            b'i' if self.token("inquire") => self.io(IoKind::Inquire),
            b'n' if self.token("nullify") => {
                self.parenthesized(|p| p.list(Self::variable_up_to_last_name)).map(StmtKind::Nullify)
            }
            b'o' if self.token("open") => self.io(IoKind::Open),
            b'p' if self.token("print") => self.io(IoKind::Print),
            b'p' if self.token("pause") => {
                let code = self.optional_operand()?;
                self.extension(start, "pause", "deprecated usage");
                Some(StmtKind::Pause(code))
            }
            b'r' if self.token("return") => self.optional_operand().map(StmtKind::Return),
            b'r' if self.token("read") => self.io(IoKind::Read),
            b'r' if self.token("rewind") => self.io(IoKind::Rewind),
            b's' if self.token("stop") => self.stop(false),
            b't' if self.at_type_statement() && self.dec_word("type") => self.io(IoKind::Print),
            b'w' if self.token("write") => self.io(IoKind::Write),
            b'w' if self.token("wait") => self.io(IoKind::Wait),
            b'e' | b'f' | b'l' | b'n' | b's' | b'u' => match self.one_of(ImageControlKind::ALL, ImageControlKind::text)
            {
                Some(kind @ ImageControlKind::NotifyWait) => {
                    self.or_fail("expected '('", |p| p.optional(|p| p.image_control(kind)))
                }
                Some(kind) => self.image_control(kind),
                None => return Some(None),
            },
            _ => return Some(None),
        }
        .map(Some)
    }

    fn optional_operand(&mut self) -> Option<Option<Box<Expr>>> {
        let present = !self.at_end() && self.peek() != b',';
        self.when(present, Self::boxed_expr)
    }

    fn stop(&mut self, error: bool) -> Option<StmtKind> {
        Some(StmtKind::Stop { error, code: self.optional_operand()?, specifiers: self.trailing_specifiers(&[Quiet])? })
    }

    /// procedure [<<< launch >>>] [( arguments )]
    pub(super) fn call(&mut self, start: usize) -> Option<StmtKind> {
        let procedure = self.variable_up_to_last_name()?;
        let has_chevrons = self.features.cuda && self.token("<<<");
        let chevrons = self.when(has_chevrons, |p| {
            let grid = p.star_or_expr()?;
            p.expect(b',')?;
            let block = p.expr()?;
            let at_stream = |p: &mut Self| p.features.allows(Liberty::StreamKeyword) && p.token(", stream =");
            let mut is_keyword = at_stream(p);
            let bytes = if is_keyword { None } else { p.after(",", Self::expr)? };
            is_keyword = is_keyword || at_stream(p);
            let stream = if is_keyword { Some(p.expr()?) } else { p.after(",", Self::expr)? };
            let chevrons = Chevrons { grid, block, bytes, stream };
            p.require(">>>").map(|()| Box::new(chevrons))
        })?;
        let args = if self.peek() == b'(' { self.arguments()? } else { Vec::new() };
        Some(StmtKind::Call(Box::new(Call { loc: self.loc(start), procedure, chevrons, args })))
    }

    pub(super) fn star_or_expr(&mut self) -> Option<Option<Expr>> {
        let is_star = self.eat(b'*');
        self.when(!is_star, Self::expr)
    }

    /// label TO name
    fn assign(&mut self, start: usize) -> Option<StmtKind> {
        let label = self.label()?;
        self.require("to")?;
        let variable = Box::new(self.name_expr()?);
        self.extension(start, "assign", "deprecated usage");
        Some(StmtKind::Assign { label, variable })
    }

    /// label | ( labels ) [,] selector | name [[,] ( labels )]
    fn goto(&mut self, start: usize) -> Option<StmtKind> {
        let labels = |p: &mut Self| p.parenthesized(|p| p.list(Self::label));
        if self.peek() == b'(' {
            let labels = labels(self)?;
            self.eat(b',');
            return Some(StmtKind::ComputedGoto { labels, selector: self.boxed_expr()? });
        }
        if !starts_name(self.peek()) {
            return self.label().map(StmtKind::Goto);
        }
        let variable = Box::new(self.name_expr()?);
        let has_labels = self.eat(b',') || self.peek() == b'(';
        let labels = self.when(has_labels, labels)?.unwrap_or_default();
        self.extension(start, "assigned-goto", "deprecated usage");
        Some(StmtKind::AssignedGoto { variable, labels })
    }

    /// item [, item]..., up to the comma before a `keyword =`.
    pub(super) fn list_before_specifiers<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.attempt(|p| (p.eat(b',') && p.next_keyword().is_none()).then_some(())).is_some() {
            items.push(item(self)?);
        }
        Some(items)
    }

    /// ( [type-spec ::] allocations [, options] )
    fn allocate(&mut self) -> Option<StmtKind> {
        self.expect(b'(')?;
        let ty = self.type_before_colons();
        let allocations = self.list_before_specifiers(|p| {
            let start = p.start();
            let object = p.variable_up_to_last_name()?;
            let (dimensions, codimensions) = (p.optional_dimensions()?, p.optional_codimensions()?);
            if dimensions.as_ref().is_some_and(|spec| spec.dims.iter().any(|dim| dim.upper.expr().is_none())) {
                return p.fail("expected '('");
            }
            Some(Allocation { loc: p.loc(start), object, dimensions, codimensions })
        })?;
        let options = [Stat, Errmsg, Source, Mold, Stream, Pinned, Align];
        let known = match self.features.cuda {
            _ if self.features.allows(Liberty::AlignedAllocation) => &options[..],
            true => &options[..6],
            false => &options[..4],
        };
        let specifiers = self.trailing_specifiers(known)?;
        self.expect(b')')?;
        Some(StmtKind::Allocate(Box::new(Allocate { ty, allocations, specifiers })))
    }

    fn image_control(&mut self, kind: ImageControlKind) -> Option<StmtKind> {
        use ImageControlKind::*;
        let mut operands = Vec::new();
        let specifiers = if matches!(kind, SyncAll | SyncMemory) {
            self.optional_status()?
        } else {
            self.expect(b'(')?;
            match kind {
                SyncImages => operands.extend(self.star_or_expr()?),
                SyncTeam => operands.push(self.expr()?),
                FormTeam => operands.extend([self.expr()?, self.expect(b',').and_then(|()| self.variable())?]),
                _ => operands.push(self.variable()?),
            }
            let specifiers = self.trailing_specifiers(match kind {
                EventWait | NotifyWait => &[Stat, Errmsg, UntilCount],
                FormTeam => &[Stat, Errmsg, NewIndex],
                Lock => &[Stat, Errmsg, AcquiredLock],
                _ => &[Stat, Errmsg],
            })?;
            self.expect(b')').map(|()| specifiers)?
        };
        Some(StmtKind::ImageControl(Box::new(ImageControl { kind, operands, specifiers })))
    }
}
