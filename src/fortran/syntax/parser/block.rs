//! Sequences of statements: their labels, their order, what ends them, and recovery from errors.

use super::Parser;
use crate::ast::*;
use crate::{Liberty, Severity};

use super::cursor::Expected;

pub(super) const MISPLACED: &str = "misplaced declaration in the execution part";
const NO_DECLARATION: &str = "expected declaration construct";

/// What a block belongs to, which decides what it may hold and what ends it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Within {
    /// A main program, a subprogram or a BLOCK construct.
    ScopingUnit,
    /// A module, BLOCK DATA or an interface body.
    SpecificationPart,
    Construct,
    LabelDo(u32),
    Select(SelectKind),
    /// An OpenMP or OpenACC construct.
    Directive,
    Where,
    Forall,
}

/// The parts of a scoping unit, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Use,
    Import,
    Implicit,
    Declaration,
    Execution,
}

/// Where a statement stands, which decides what it is expected to be.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Body(Part),
    /// Where only declarations may stand.
    Limited(Part),
    Component,
    Binding,
}

fn place_of(within: Within, part: Part) -> Place {
    if within == Within::SpecificationPart { Place::Limited(part) } else { Place::Body(part) }
}

/// `f(a, b) = …` may define a statement function.
fn may_be_statement_function(assignment: &Assignment) -> bool {
    let is_name = |arg: &Arg| arg.keyword.is_none() && arg.expr().is_some_and(|value| value.as_name().is_some());
    matches!(&assignment.target.kind, ExprKind::Apply { base, args } if base.as_name().is_some() && args.iter().all(is_name))
}

/// The first and the last part that a statement may stand in, when `part` has been reached.
fn parts_for(stmt: &Stmt, part: Part) -> (Part, Part) {
    use StmtKind::*;
    match &stmt.kind {
        Assignment(x) if part < Part::Execution && may_be_statement_function(x) => {
            (Part::Declaration, Part::Declaration)
        }
        Use(_) => (Part::Use, Part::Use),
        Import(..) => (Part::Import, Part::Import),
        Implicit(_) | ImplicitNone(_) => (Part::Implicit, Part::Implicit),
        Parameter { .. } => (Part::Implicit, Part::Declaration),
        Format(_) | Entry(_) => (Part::Implicit, Part::Execution),
        Data(_) | Namelist(_) => (Part::Declaration, Part::Execution),
        CompilerDirective(_) => (Part::Use, Part::Execution),
        Directive(x) if x.is_declarative() => (Part::Use, Part::Execution),
        Declaration(_)
        | Procedure(_)
        | Attribute(_)
        | Access { .. }
        | Common(_)
        | Equivalence(_)
        | CrayPointer(_)
        | Generic(_)
        | DerivedType(_)
        | Structure(_)
        | Enum { .. }
        | Interface(_) => (Part::Declaration, Part::Declaration),
        _ => (Part::Execution, Part::Execution),
    }
}

impl Parser<'_> {
    /// Moves to the start of the next statement, and says whether there is one.
    #[inline]
    pub(super) fn next_statement(&mut self) -> bool {
        let end = self.past(self.pos, |byte| matches!(byte, b'\n' | b';' | b' '));
        if self.features.pedantic {
            self.note_empty_statements(end);
        }
        self.pos = end;
        self.pos < self.text.len() && self.too_deep.is_none() && !self.abandoned
    }

    /// Notes each semicolon before `end` that no statement comes before on its line.
    #[cold]
    fn note_empty_statements(&mut self, end: usize) {
        let mut is_line_empty = self.pos == 0;
        for at in self.pos..end {
            is_line_empty |= self.byte(at) == b'\n';
            if is_line_empty && self.byte(at) == b';' {
                self.pos = at + 1;
                self.extension(at, "empty-statement", "empty statement");
            }
        }
    }

    pub(super) fn stmt_id(&mut self) -> StmtId {
        self.counts.stmts += 1;
        StmtId(self.counts.stmts - 1)
    }

    /// Ends the first statement of a construct.
    pub(super) fn end_header(&mut self) -> Option<()> {
        self.expect_end()?;
        self.header_ends.push(self.loc(self.statement_start));
        Some(())
    }

    /// A statement with any label. After an error it reports it, and moves on.
    #[inline]
    pub(super) fn labelled(
        &mut self,
        place: Option<Place>,
        kind: impl FnOnce(&mut Self) -> Option<StmtKind>,
    ) -> Option<Stmt> {
        let start = self.start();
        let headers = self.header_ends.len();
        let id = self.stmt_id();
        let label = self.optional_label();
        (self.statement_start, self.failure, self.last_label) = (start, None, label.map(|label| label.value));
        let messages = self.messages.len();
        let kind = kind(self);
        let header = self.header_ends.get(headers).copied();
        self.header_ends.truncate(headers);
        match kind {
            Some(kind) if header.is_some() || self.expect_end().is_some() => {
                Some(Stmt { id, loc: header.unwrap_or_else(|| self.loc(start)), label, kind })
            }
            _ => {
                self.reject(start, place, messages);
                None
            }
        }
    }

    /// Reports the statement at `start`. Its parsing began with that many `messages`.
    #[cold]
    fn reject(&mut self, start: usize, place: Option<Place>, messages: usize) {
        let rule = place.filter(|_| self.statement_start == start && !self.abandoned && self.too_deep.is_none());
        let rule = rule.map(|place| self.rule_for(place, start));
        let own = self.messages.len();
        if rule.is_some_and(|rule| self.report_expectations(start, rule)) {
            self.messages.drain(messages..own);
            self.skip_line(start);
        } else {
            self.recover_unless_abandoned();
        }
    }

    #[inline]
    pub(super) fn check_strictly(&mut self, stmt: &Stmt, place: Place) {
        use StmtKind::*;
        // The grammar knows nothing of the fields of DEC structures, and has some statements only where they are misplaced.
        if !self.is_strict
            || !self.fields.is_empty()
            || matches!(
                stmt.kind,
                Use(_) | Import(..) | Implicit(_) | ImplicitNone(_) | Sequence | Access { .. } | Entry(_) | Format(_)
            )
        {
            return;
        }
        let start = stmt.loc.start as usize;
        let is_reported =
            self.messages.last().is_some_and(|it| it.severity == Severity::Error && it.loc.start >= stmt.loc.start);
        let is_declaration = matches!(place, Place::Body(Part::Declaration)) && self.accepts(start, "declaration");
        if !is_reported && !is_declaration {
            self.report_expectations(start, self.rule_for(place, start));
        }
    }

    fn rule_for(&self, place: Place, start: usize) -> &'static str {
        match place {
            Place::Body(part) if part == Part::Execution || self.starts_execution(start) => "execution",
            Place::Body(Part::Use | Part::Import) => "heading",
            Place::Body(_) => "specification",
            Place::Limited(Part::Use | Part::Import) => "limited_heading",
            Place::Limited(_) => "limited",
            Place::Component => "component",
            Place::Binding => "binding",
        }
    }

    fn recover_unless_abandoned(&mut self) {
        if !self.abandoned && self.too_deep.is_none() {
            self.recover();
        }
    }

    /// The label of the next statement.
    pub(super) fn next_label(&mut self) -> Option<u32> {
        let start = self.pos;
        let label = self.optional_label();
        self.pos = start;
        label.map(|label| label.value)
    }

    /// Whether the next statement starts with this keyword, and not with a name that looks like it.
    pub(super) fn at_marker(&mut self, keyword: &str) -> bool {
        self.next_statement();
        let start = self.pos;
        self.pos = self.past(start, |byte| byte.is_ascii_digit() || byte == b' ');
        let found = self.at(keyword) && !self.at_assignment() && !self.at_construct_name();
        self.pos = start;
        found
    }

    /// [label] keyword rest [name]. A construct that lacks such a statement leaves nothing to recover with.
    pub(super) fn marker_with<T>(
        &mut self,
        keyword: &'static str,
        rest: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<(Marker, T)> {
        self.next_statement();
        let start = self.pos;
        let label = self.optional_label();
        (self.failure, self.last_label) = (None, label.map(|label| label.value));
        let found = if keyword == "end" && start >= self.text.len() {
            self.fail("end of file")
        } else if keyword.is_empty() {
            Some(())
        } else {
            self.require(keyword)
        };
        let marker = found.and_then(|()| {
            let value = rest(self)?;
            let name = self.optional_name();
            self.expect_end().map(|()| (Marker { loc: self.loc(start), label, name }, value))
        });
        if marker.is_none() {
            self.recover_unless_abandoned();
            self.abandoned = true;
        }
        marker
    }

    pub(super) fn end_marker(&mut self, keyword: &'static str) -> Option<Marker> {
        if !self.at_marker(keyword) && self.at_marker("end") {
            let loc = Loc { start: self.pos as u32, end: self.pos as u32 + 1 };
            let is_unit_end = !self.reports_as_flang() || self.accepts(self.pos, "unit_end");
            if let Some(header) = self
                .header_ends
                .last()
                .filter(|_| is_unit_end && !matches!(keyword, "end type" | "end enum" | "end structure"))
            {
                self.repeat_errors(header.end);
            }
            let header = self.header_ends.last().map(|header| header.start as usize);
            let context =
                header.map(|start| (start, self.name_of_construct(start).unwrap_or("execution part construct")));
            self.error_in(context, self.pos, format!("expected '{}'", keyword.to_ascii_uppercase()));
            // Some other END comes first. It is left for what it does end, though flang passes any but a unit's.
            if !is_unit_end {
                self.skip_line(self.pos);
            }
            return Some(Marker { loc, label: None, name: None });
        }
        self.marker_with(keyword, |_| Some(())).map(|(marker, ())| marker)
    }

    pub(super) fn optional_marker(&mut self, keyword: &'static str) -> Option<Marker> {
        if self.at_marker(keyword) { self.end_marker(keyword) } else { None }
    }

    fn at_construct_name(&mut self) -> bool {
        let length = self.next_name().len();
        let colon = self.past_blanks(self.pos + length);
        length > 0 && self.byte(colon) == b':' && self.byte(colon + 1) != b':'
    }

    /// Whether the next statement divides or ends what the block is within.
    #[inline]
    pub(super) fn at_block_end(&mut self, within: Within, part: Part) -> bool {
        // flang takes a misplaced `CLASS (…)` for the end of a block, too.
        let is_late = part == Part::Execution && self.reports_as_flang();
        let first = self.past(self.pos, |byte| byte.is_ascii_digit() || byte == b' ');
        match (self.byte(first), self.byte(first + 1)) {
            (b'e', b'n') => self.at_marker("end") && !self.at_marker("end file") && !self.at_stray_end_do(within),
            (b'e', b'l') => self.at_marker("else"),
            (b'c', b'a') => self.at_marker("case"),
            (b'c', b'o') => self.at_marker("contains"),
            (b'c', b'l') => {
                self.at_marker("class is") || self.at_marker("class default") || is_late && self.at_marker("class")
            }
            (b't', b'y') => (is_late || within == Within::Select(SelectKind::Type)) && self.at_marker("type is"),
            (b'r', b'a') => self.at_marker("rank"),
            (b'!', _) => within == Within::Directive && self.at_directive_block_end(),
            _ => false,
        }
    }

    /// Whether an END DO comes next whose label DO is not the innermost construct. The label checks report that.
    fn at_stray_end_do(&mut self, within: Within) -> bool {
        self.next_label().is_some_and(|label| within != Within::LabelDo(label) && self.do_labels.contains(&label))
            && self.at_marker("end do")
    }

    pub(super) fn block(&mut self, within: Within) -> Option<Block> {
        let declares = matches!(within, Within::ScopingUnit | Within::SpecificationPart);
        let mut part = if declares { Part::Use } else { Part::Execution };
        let first = self.open_statements.len();
        // Where the execution part starts, once it has.
        let mut declared = first;
        let finished = self.nested(|p| {
            while p.next_statement() && !p.at_block_end(within, part) {
                let start = p.pos;
                if part < Part::Execution && p.header_ends.is_empty() {
                    p.execution_start = start;
                }
                if let Some(stmt) = p.statement_in(place_of(within, part), part) {
                    if part < Part::Execution {
                        declared = p.open_statements.len();
                    }
                    if p.check_order(&stmt, within, &mut part) {
                        p.open_statements.push(stmt);
                    } else {
                        p.open_statements.insert(declared, stmt);
                        declared += 1;
                    }
                } else if part < Part::Execution && p.reports_as_flang() {
                    part = if within == Within::ScopingUnit && p.starts_execution(start) {
                        Part::Execution
                    } else {
                        Part::Declaration
                    };
                }
                if p.last_label.is_some_and(|label| within == Within::LabelDo(label)) {
                    break;
                }
            }
            (!p.abandoned).then_some(())
        });
        let block = self.open_statements.split_off(first);
        finished.map(|()| block)
    }

    /// Any statement of a specification or execution part.
    pub(super) fn statement(&mut self, part: Part) -> Option<Stmt> {
        self.statement_in(Place::Body(part), part)
    }

    fn statement_in(&mut self, place: Place, part: Part) -> Option<Stmt> {
        self.labelled(Some(place), |p| {
            if let Some(assignment) = p.assignment() {
                return Some(assignment);
            }
            if p.peek() == b'!' {
                return p.directive(part);
            }
            if p.at_construct_name() {
                let name = p.name();
                p.eat(b':');
                return p.construct(name)?.or_else(|| p.fail("expected 'DO'"));
            }
            for sort in [|p: &mut Self| p.construct(None), Self::action, Self::specification, Self::definition] {
                if let Some(kind) = sort(p)? {
                    return Some(kind);
                }
            }
            if p.token("end do") {
                return Some(StmtKind::Continue);
            }
            p.expected(Expected::Statement(part))
        })
    }

    /// False for a late declaration that is to be moved before the execution part.
    fn check_order(&mut self, stmt: &Stmt, within: Within, part: &mut Part) -> bool {
        let (start, (first, last)) = (stmt.loc.start as usize, parts_for(stmt, *part));
        let Some(problem) = self.misplacement(stmt, within, *part, (first, last)) else {
            if first > *part {
                *part = first;
            } else if *part == Part::Execution && matches!(stmt.kind, StmtKind::Namelist(_)) {
                self.extension(start, "execution-part-namelist", "nonstandard usage: NAMELIST in execution part");
            }
            self.check_strictly(stmt, place_of(within, (*part).max(Part::Declaration)));
            return true;
        };
        let is_late = problem == MISPLACED && within == Within::ScopingUnit && last == Part::Declaration;
        if is_late
            && self.tolerates_at(stmt.loc, Liberty::LateDeclaration, "This declaration follows executable statements")
        {
            return false;
        }
        let rule = self.rule_for(place_of(within, *part), start);
        if matches!(within, Within::Where | Within::Forall) || !self.report_expectations(start, rule) {
            self.error_in((problem == MISPLACED).then_some((start, "execution part construct")), start, problem);
        }
        true
    }

    /// Why a statement may not stand in `part`, given the first and the last part that it may stand in.
    #[inline]
    fn misplacement(
        &self,
        stmt: &Stmt,
        within: Within,
        part: Part,
        (first, last): (Part, Part),
    ) -> Option<&'static str> {
        use StmtKind::*;
        Some(match (&stmt.kind, within) {
            (Assignment(_) | Where(_), Within::Where | Within::Forall) => return None,
            (PointerAssignment(_) | Forall(_), Within::Forall) => return None,
            (_, Within::Where) => "expected 'END WHERE'",
            (_, Within::Forall) => "expected 'END FORALL'",
            (Assignment(_), Within::SpecificationPart) => NO_DECLARATION,
            (Directive(it), Within::SpecificationPart) if first == Part::Execution && self.reports_as_flang() => {
                if matches!(it.begin.id, DirectiveId::Acc(_)) { "expected OpenACC directive" } else { "expected 'END'" }
            }
            (Entry(_) | Format(_), Within::SpecificationPart)
                if part == Part::Declaration && self.reports_as_flang() =>
            {
                NO_DECLARATION
            }
            (_, Within::SpecificationPart) if first == Part::Execution => NO_DECLARATION,
            _ if part <= last => return None,
            _ if part == Part::Execution => MISPLACED,
            (Use(_), _) => "misplaced USE statement",
            (Import(..), _) => "IMPORT statements must follow any USE statements and precede all other declarations",
            _ => "IMPLICIT statements must follow USE and IMPORT and precede all other declarations",
        })
    }
}
