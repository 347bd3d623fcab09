//! OpenACC directives and clauses.

use super::super::Parser;
use super::super::block::{MISPLACED, Part, Within};
use crate::ast::*;
use crate::{Liberty, Severity};

#[rustfmt::skip]
const CLAUSES: &[ClauseId] = {
    use ClauseId::*;
    &[
        Async, Attach, Auto, Bind, Capture, Collapse, Copy, Copyin, Copyout, Create, Default, DefaultAsync, Delete,
        Detach, Device, DeviceNum, DeviceResident, DeviceType, Deviceptr, Finalize, Firstprivate, Gang, Host, If,
        IfPresent, Independent, Link, NoCreate, Nohost, NumGangs, NumWorkers, Present, Private, Read, Reduction,
        OnSelf, Seq, Shortloop, Tile, Update, UseDevice, Vector, VectorLength, Wait, Worker, Write,
    ]
};

const OLDER_SPELLINGS: &[(&str, ClauseId)] = &[
    ("dtype", ClauseId::DeviceType),
    ("pcopy", ClauseId::Copy),
    ("pcopyin", ClauseId::Copyin),
    ("pcopyout", ClauseId::Copyout),
    ("pcreate", ClauseId::Create),
    ("present_or_copy", ClauseId::Copy),
    ("present_or_copyin", ClauseId::Copyin),
    ("present_or_copyout", ClauseId::Copyout),
    ("present_or_create", ClauseId::Create),
];

impl Parser<'_> {
    fn openacc_directive(&mut self) -> Option<Directive> {
        let start = self.start();
        let is_end = self.token("end");
        let start = if is_end { self.start() } else { start };
        let id = self.one_of(Acc::ALL, Acc::text).or_else(|| self.fail("expected OpenACC directive"))?;
        if is_end && self.features.allows(Liberty::AccLaxSyntax) && self.token("do") {
            self.tolerates(Liberty::AccLaxSyntax, "OpenACC's word is LOOP, not DO");
        }
        self.rest_of_directive(start, DirectiveId::Acc(id), is_end)
    }

    fn openacc_end(&mut self, fits: impl Fn(Acc) -> bool) -> Option<Directive> {
        self.end_directive("!$acc", |p| {
            p.openacc_directive().filter(|end| matches!(end.id, DirectiveId::Acc(id) if fits(id)))
        })
    }

    fn openacc_loop_end(&mut self, id: Acc) -> Option<Directive> {
        let end = self.openacc_end(|end| end.applies_to_loop() && (end == Acc::Loop) == (id == Acc::Loop));
        if end.is_some() || id == Acc::Loop {
            return end;
        }
        if self.features.allows(Liberty::AccLaxSyntax) && self.openacc_end(|end| end == Acc::Loop).is_some() {
            self.tolerates(Liberty::AccLaxSyntax, "This END LOOP ends a combined construct");
        }
        // `END PARALLEL` may end a `PARALLEL LOOP`.
        self.openacc_end(|end| id.text().strip_suffix(" loop") == Some(end.text()))
    }

    /// Whichever END directive comes next ends a block.
    fn openacc_block_end(&mut self) -> Option<Directive> {
        let context = Some((self.header_ends.last()?.start as usize, "OpenACC construct"));
        let is_plain = |p: &Self, end: &Directive| end.clauses.is_empty() || !p.reports_as_flang();
        let end = self.optional(|p| p.openacc_end(Acc::applies_to_block).filter(|end| is_plain(p, end)));
        if end.is_some() {
            return end;
        } else if !self.next_statement() || !self.reports_as_flang() || !self.token("!$acc end") {
            self.error_in(context, self.pos.min(self.text.len() - 1), "expected OpenACC end block directive");
            return None;
        }
        let (start, names) = (self.start(), [Acc::Serial, Acc::Parallel, Acc::Kernels, Acc::HostData, Acc::Data]);
        if self.one_of(&names, Acc::text).is_none() {
            names
                .into_iter()
                .for_each(|name| self.error_in(context, start, format!("expected '{}'", DirectiveId::Acc(name))));
        }
        if !self.at_end() {
            self.error_in(context, self.pos, "expected end of OpenACC directive");
        }
        self.skip_line(start);
        None
    }

    /// What follows `!$acc`.
    pub(super) fn openacc(&mut self, part: Part) -> Option<DirectiveConstruct> {
        let start = self.start();
        let Some(begin) = self.openacc_directive() else { return self.reject_openacc(start, part) };
        let DirectiveId::Acc(id) = begin.id else { return None };
        let governs =
            id.applies_to_block() || id.applies_to_loop() && !(begin.is_end && id == Acc::Loop) || id == Acc::Atomic;
        let declares = matches!(id, Acc::Declare | Acc::Routine);
        if part == Part::Execution && declares && !self.features.allows(Liberty::AccDeclareAmongStatements) {
            self.error(Loc { end: begin.loc.start + 1, ..begin.loc }, MISPLACED);
            self.skip_line(start);
        } else if governs && !self.at_end() && self.reports_as_flang() {
            // The construct goes on all the same.
            self.error_in(
                Some((self.statement_start, "OpenACC construct")),
                self.pos,
                "expected end of OpenACC directive",
            );
            self.skip_line(start);
        }
        self.end_directive_line(None)?;
        let in_specification = part < Part::Execution && (declares || begin.is_end && id != Acc::Loop);
        let mut construct = DirectiveConstruct { begin, body: Vec::new(), end: None, in_specification };
        if construct.begin.is_end {
            self.reject_stray_end(&construct.begin, part);
        } else if id.applies_to_block() {
            construct.body = self.block(Within::Directive)?;
            construct.end = self.openacc_block_end();
        } else if id.applies_to_loop() {
            // As for flang, compiler directives before the loop move out of the construct.
            let advice = self.following(usize::MAX, |p| p.at("!dir$"))?;
            self.open_statements.extend(advice);
            construct.body = self.following(1, Self::at_do)?;
            construct.end = self.openacc_loop_end(id);
        } else if id == Acc::Atomic {
            self.openacc_atomic(&mut construct)?;
        }
        Some(construct)
    }

    /// Among declarations, flang only says that it knows no such directive.
    fn reject_openacc<T>(&mut self, start: usize, part: Part) -> Option<T> {
        if !self.reports_as_flang() {
            return None;
        }
        if part == Part::Execution && !self.text[start..].starts_with("end") {
            return None;
        }
        (self.pos, self.failure) = (start, None);
        self.fail(if part == Part::Execution { "expected 'END'" } else { "expected OpenACC directive" })
    }

    fn reject_stray_end(&mut self, end: &Directive, part: Part) {
        // After an error, it may well end a directive that could not be read.
        let is_stray = end.id != DirectiveId::Acc(Acc::Loop)
            && (self.reports_as_flang() || self.messages.iter().all(|it| it.severity != Severity::Error));
        if is_stray && !self.features.allows(Liberty::AccLaxSyntax) {
            let is_early = part < Part::Execution && self.reports_as_flang();
            self.error(end.loc, if is_early { "expected OpenACC directive" } else { "expected 'END'" });
            self.abandoned |= !is_early && self.reports_as_flang();
        }
    }

    fn openacc_atomic(&mut self, construct: &mut DirectiveConstruct) -> Option<()> {
        let known = self.messages.len();
        let body = self.atomic_statements(1 + usize::from(construct.begin.has(ClauseId::Capture)))?;
        if body.is_empty() && self.messages.len() == known
            || !body.iter().all(|stmt| matches!(stmt.kind, StmtKind::Assignment(_)))
        {
            self.error(body.first().map_or(construct.begin.loc, |stmt| stmt.loc), "expected '='");
        }
        (construct.body, construct.end) = (body, self.openacc_end(|end| end == Acc::Atomic));
        Some(())
    }

    pub(super) fn openacc_arguments(&mut self, id: Acc) -> Option<Vec<Term>> {
        match id {
            Acc::Routine => Some(vec![self.term(|p| p.name_expr().map(TermKind::Object))?]),
            Acc::Wait => self.wait_arguments(),
            Acc::Cache => {
                self.prefix_word(&["readonly"]);
                let missing = if self.reports_as_flang() { "expected '/'" } else { "expected a variable" };
                self.list(|p| p.or_fail(missing, Self::object))
            }
            _ => self.fail("expected end of OpenACC directive"),
        }
    }

    /// [word :]
    fn prefix_word(&mut self, words: &[&'static str]) -> Option<Term> {
        self.optional(|p| p.keyword(words).filter(|_| p.eat(b':')))
    }

    /// [DEVNUM : device :] [QUEUES :] queues
    fn wait_arguments(&mut self) -> Option<Vec<Term>> {
        let device = |p: &mut Self| p.term(|p| Some(TermKind::Word(Name::new("devnum"), vec![p.value()?])));
        let mut args = Vec::from_iter(self.after("devnum :", |p| device(p).filter(|_| p.expect(b':').is_some()))?);
        self.token("queues :");
        args.extend(self.values()?);
        Some(args)
    }

    /// A condition, or a list of objects.
    fn self_arguments(&mut self) -> Option<Vec<Term>> {
        let objects = self.attempt(|p| p.objects().filter(|_| p.peek() == b')'));
        objects.or_else(|| self.attempt(|p| Some(vec![p.value().filter(|_| p.peek() == b')')?]))).or_else(|| {
            let start = self.pos;
            self.pos += self.text[start..].find([')', '\n'])?;
            self.error(Loc { start: start as u32, end: self.pos as u32 }, "logical expression or object list expected");
            Some(Vec::new())
        })
    }

    fn size(&mut self) -> Option<Term> {
        if self.peek() == b'*' { self.keyword(&["*"]) } else { self.value() }
    }

    /// [NUM :] count | DIM : dimension | STATIC : size
    fn gang_argument(&mut self) -> Option<Term> {
        self.term(|p| {
            let word = p.prefix_word(&["dim", "num", "static"]);
            let word = Name::new(word.as_ref().and_then(Term::word).unwrap_or("num"));
            Some(TermKind::Word(word, vec![if word == "static" { p.size()? } else { p.value()? }]))
        })
    }

    pub(super) fn openacc_clause(&mut self) -> Option<Clause> {
        use ClauseId::*;
        let start = self.start();
        let older = self.one_of(OLDER_SPELLINGS, |(written, _)| written).map(|(_, id)| id);
        let name = older
            .or_else(|| self.one_of(CLAUSES, ClauseId::text))
            .or_else(|| self.fail("expected end of OpenACC directive"))?;
        let mut modifiers = Vec::new();
        let mut arguments = |p: &mut Self| p.parenthesized(|p| p.openacc_clause_arguments(name, &mut modifiers));
        let args = match name {
            Auto | Capture | Finalize | IfPresent | Independent | Nohost | Read | Seq | Shortloop | Update | Write => {
                None
            }
            Async | Gang | OnSelf | Vector | Wait | Worker if self.peek() != b'(' => None,
            Async | Gang | OnSelf | Vector | Wait | Worker => self.continuation(arguments)?,
            _ => Some(arguments(self)?),
        };
        Some(Clause { name, loc: self.loc(start), modifiers, lacks_comma: false, args: args.unwrap_or_default() })
    }

    fn openacc_clause_arguments(&mut self, name: ClauseId, modifiers: &mut Vec<Term>) -> Option<Vec<Term>> {
        modifiers.extend(match name {
            ClauseId::Collapse => self.prefix_word(&["force"]),
            ClauseId::Copy | ClauseId::Copyin | ClauseId::Copyout | ClauseId::Create => {
                self.prefix_word(&["readonly", "zero"])
            }
            ClauseId::Reduction => {
                let operators = ["+", "*", "max", "min", "iand", "ior", "ieor", ".and.", ".or.", ".eqv.", ".neqv."];
                let operator = self.attempt(|p| p.keyword(&operators).filter(|_| p.expect(b':').is_some()));
                let is_minus = self.at("- :") && self.features.allows(Liberty::OmpMinusReduction);
                if operator.is_none()
                    && (is_minus || self.tolerates(Liberty::AccLaxSyntax, "This REDUCTION has no operator"))
                {
                    self.token("- :");
                    Some(self.term(|_| Some(TermKind::Word(Name::new("+"), Vec::new())))?)
                } else {
                    Some(operator?)
                }
            }
            ClauseId::Vector => self.prefix_word(&["length"]),
            ClauseId::Worker => self.prefix_word(&["num"]),
            _ => None,
        });
        match name {
            ClauseId::Async
            | ClauseId::Collapse
            | ClauseId::DefaultAsync
            | ClauseId::DeviceNum
            | ClauseId::If
            | ClauseId::NumWorkers
            | ClauseId::Vector
            | ClauseId::VectorLength
            | ClauseId::Worker => Some(vec![self.value()?]),
            ClauseId::Bind if self.next_name().is_empty() => Some(vec![self.value()?]),
            ClauseId::Bind => Some(vec![self.identifier()?]),
            ClauseId::Default => Some(vec![self.keyword(&["none", "present"])?]),
            ClauseId::DeviceType => {
                self.list(|p| p.keyword(&["*", "default", "host", "multicore", "nvidia", "radeon"]))
            }
            ClauseId::Gang => self.list(Self::gang_argument),
            ClauseId::NumGangs => self.values(),
            ClauseId::OnSelf => self.self_arguments(),
            ClauseId::Tile => self.list(Self::size),
            ClauseId::Wait => self.wait_arguments(),
            _ => self.objects(),
        }
    }
}
