//! OpenMP directives, and the statements that each governs.

use super::super::Parser;
use super::super::block::{MISPLACED, Part, Within};
use crate::Liberty;
use crate::ast::*;

/// The directives that flang knows by name, and has no syntax for.
const UNPARSED: [&str; 8] = [
    "begin assumes",
    "begin declare target",
    "begin declare variant",
    "for",
    "interchange",
    "parallel for",
    "reverse",
    "stripe",
];

fn has_dependences(directive: &Directive) -> bool {
    directive.has(ClauseId::Depend) || directive.has(ClauseId::Doacross)
}

/// What flang says of text that is left over on a directive's line, unless it reads on.
fn complaint_of_rest(directive: &Directive, id: Omp, is_misplaced: bool) -> Option<&'static str> {
    use Omp::*;
    let reads_on = match id {
        Ordered => !has_dependences(directive),
        Allocate | Allocators | Atomic | Dispatch | Error | Nothing => true,
        _ => id.applies_to_block() && id.innermost() != Sections || id.applies_to_loop(),
    };
    (!reads_on).then_some(if is_misplaced { "expected OpenMP construct" } else { "expected end of line" })
}

impl Parser<'_> {
    /// The longest directive name that comes next. Since version 6.0, underscores may join the words of some.
    pub(super) fn openmp_name(&mut self) -> Option<Omp> {
        let (first, second) = (self.peek(), self.byte(self.pos + 1));
        let end_of = |id: Omp| {
            let joins = |byte| byte == b' ' || byte == b'_' && id.leaves().len() == 1;
            id.text().bytes().try_fold(self.pos, |pos, byte| match byte {
                b' ' => Some(self.past(pos, joins)),
                _ => (self.byte(pos) == byte).then_some(pos + 1),
            })
        };
        let (end, id) = Omp::starting_with([first, second]).iter().filter_map(|&id| Some((end_of(id)?, id))).max()?;
        self.pos = end;
        Some(id)
    }

    pub(super) fn openmp_directive(&mut self) -> Option<Directive> {
        let is_end = self.token("end");
        let start = self.start();
        let Some(id) = self.openmp_name() else {
            self.skip_line(start);
            let (id, loc) = (DirectiveId::Omp(Omp::Unknown), self.loc(start));
            return Some(Directive {
                id,
                loc,
                name_loc: loc,
                is_end: false,
                has_underscores: false,
                args: Vec::new(),
                clauses: Vec::new(),
            });
        };
        self.rest_of_directive(start, DirectiveId::Omp(id), is_end)
    }

    fn openmp_end(&mut self, begin: &Directive) -> Option<Directive> {
        let is_sections = |it: &Directive| matches!(it.id, DirectiveId::Omp(id) if id.innermost() == Omp::Sections);
        let fits = |end: &Directive| end.id == begin.id || is_sections(begin) && is_sections(end);
        self.end_directive("!$omp", |p| p.openmp_directive().filter(fits))
    }

    /// What follows `!$omp`.
    pub(super) fn openmp(&mut self, part: Part) -> Option<DirectiveConstruct> {
        use Omp::*;
        if self.reports_as_flang() && self.one_of(&UNPARSED, |name| name).is_some() {
            return self.fail("expected OpenMP construct");
        }
        let begin = self.openmp_directive()?;
        let DirectiveId::Omp(id) = begin.id else { return None };
        if id == ParallelLoop && !begin.is_end && !self.features.allows(Liberty::OmpParallelLoop) {
            return self.fail("expected OpenMP construct");
        }
        let is_misplaced = part == Part::Execution && id.is_declarative() && !begin.is_end;
        let in_module = matches!(self.unit_start.1, UnitKind::Module | UnitKind::Submodule);
        self.end_directive_line(
            complaint_of_rest(&begin, id, is_misplaced).or(in_module.then_some("expected end of line")),
        )?;
        let is_executable_allocate = id == Allocate && (part == Part::Execution || self.at_allocations());
        let may_stand_anywhere = begin.is_end || matches!(id, Allocate | Error | Metadirective | Nothing | Unknown);
        let in_specification = part < Part::Execution
            && (may_stand_anywhere && self.at_end() || id.is_declarative())
            && !is_executable_allocate;
        if id == Section && !begin.is_end {
            self.error(Loc { end: begin.loc.start + 1, ..begin.loc }, "expected 'END'");
            self.abandoned |= self.reports_as_flang();
        } else if is_misplaced {
            for text in [MISPLACED, "expected OpenMP construct"] {
                self.error(Loc { end: begin.loc.start + 1, ..begin.loc }, text);
            }
        }
        let body = match id {
            _ if begin.is_end => None,
            Ordered if has_dependences(&begin) => None,
            Allocate if is_executable_allocate => {
                Some(self.following(1, |p| p.at("!$omp allocate") || p.peek() != b'!' && p.at_executable())?)
            }
            Allocators | Dispatch => Some(self.following(1, Self::at_executable)?),
            Atomic => Some(self.atomic_body(&begin)?),
            Fuse => Some(self.block(Within::Directive)?),
            _ if id.innermost() == Sections => Some(self.sections()?),
            _ if id.applies_to_block() => Some(self.structured_block()?),
            _ if id.applies_to_loop() => {
                let mut body = self.following(usize::MAX, |p| p.at("!dir$"))?;
                body.extend(self.following(1, |p| p.at_do() || p.at_openmp_loop())?);
                Some(body)
            }
            _ => None,
        };
        let end = body.as_ref().and_then(|_| self.openmp_end(&begin));
        Some(DirectiveConstruct { begin, body: body.unwrap_or_default(), end, in_specification })
    }

    /// An END directive without a known name ends nothing.
    pub(super) fn at_openmp_end(&mut self) -> bool {
        let Some(end) = self.matches("!$omp end") else { return false };
        let start = std::mem::replace(&mut self.pos, end);
        let found = self.openmp_name().is_some();
        self.pos = start;
        found
    }

    fn at_openmp_loop(&mut self) -> bool {
        let start = self.pos;
        let found = self.token("!$omp") && self.openmp_name().is_some_and(Omp::applies_to_loop);
        self.pos = start;
        found
    }

    fn following_lines(&self) -> impl Iterator<Item = &str> {
        self.text[self.pos..].split('\n').skip(1)
    }

    /// Whether an ALLOCATE statement follows, after any more ALLOCATE directives.
    fn at_allocations(&self) -> bool {
        self.following_lines()
            .find(|line| !line.starts_with("!$omp allocate"))
            .is_some_and(|line| line.strip_prefix("allocate").is_some_and(|rest| rest.trim_start().starts_with('(')))
    }

    /// A BLOCK construct at the start of a structured block is the whole of it.
    fn structured_block(&mut self) -> Option<Block> {
        self.next_statement();
        let checkpoint = self.checkpoint();
        self.attempt(|p| p.optional_name().filter(|_| p.eat(b':')));
        let is_strict = self.word("block") && self.at_end();
        self.restore(checkpoint);
        if is_strict { self.following(1, |_| true) } else { self.block(Within::Directive) }
    }

    /// [block] [!$omp section block]...
    fn sections(&mut self) -> Option<Block> {
        let mut sections = self.block(Within::Directive)?;
        while self.next_statement() && self.at("!$omp section") {
            sections.push(self.labelled(None, |p| {
                p.token("!$omp");
                let begin = p.openmp_directive()?;
                p.end_directive_line(None)?;
                let body = p.block(Within::Directive)?;
                Some(StmtKind::Directive(Box::new(DirectiveConstruct {
                    begin,
                    body,
                    end: None,
                    in_specification: false,
                })))
            })?);
        }
        Some(sections)
    }

    /// END ATOMIC is optional. Without it, flang takes one statement, and since 5.1 CAPTURE has two.
    fn atomic_body(&mut self, begin: &Directive) -> Option<Block> {
        let next_directive =
            self.following_lines().find(|line| line.starts_with("!$omp atomic") || line.starts_with("!$omp end"));
        if next_directive.is_some_and(|line| line.replace(' ', "") == "!$ompendatomic") {
            return self.block(Within::Directive);
        }
        if self.next_statement() && self.reports_as_flang() && self.at("!$omp atomic") {
            self.error_in(None, self.pos, "expected OpenMP construct");
        }
        let mut body = self.atomic_statements(1)?;
        let has_else = |stmt: &Stmt| matches!(&stmt.kind, StmtKind::If(it) if it.branches.len() > 1);
        if begin.has(ClauseId::Capture) && !body.iter().any(has_else) && self.features.allows(Liberty::OmpNewSyntax) {
            body.extend(self.following(1, |p| !p.at("!$omp") && p.at_executable())?);
        }
        Some(body)
    }

    /// Each directive may have any form of argument. The rules say which fits.
    pub(super) fn openmp_arguments(&mut self, id: Omp) -> Option<Vec<Term>> {
        let special = match id {
            Omp::Critical => |p: &mut Self| p.list(Self::identifier),
            Omp::DeclareMapper => Self::mapper_specifier,
            Omp::DeclareReduction => Self::reduction_specifier,
            Omp::DeclareVariant => Self::variant_names,
            Omp::Allocate | Omp::DeclareSimd | Omp::DeclareTarget => Self::objects,
            _ => return self.objects(),
        };
        let mut whole =
            |form: fn(&mut Self) -> Option<Vec<Term>>| self.attempt(|p| form(p).filter(|_| p.peek() == b')'));
        whole(special).or_else(|| whole(Self::mapper_specifier)).or_else(|| self.objects())
    }

    /// `name :`, if that comes next.
    fn argument_label(&mut self, name: fn(&mut Self) -> Option<Term>) -> Option<Term> {
        self.optional(|p| name(p).filter(|_| !p.at("::") && p.eat(b':')))
    }

    /// [name :] type :: variable
    fn mapper_specifier(&mut self) -> Option<Vec<Term>> {
        let name = self.argument_label(Self::identifier);
        let variables = self.list(|p| {
            p.term(|p| {
                let ty = p.attempt(|p| p.declaration_type()?.filter(|_| p.at("::"))).or_else(|| p.type_spec());
                p.require("::")?;
                Some(TermKind::Declared(Box::new(Declared { ty, name: p.name()?, range: Triplet::default() })))
            })
        })?;
        Some(name.into_iter().chain(variables).collect())
    }

    /// identifier : types [: combiner]
    fn reduction_specifier(&mut self) -> Option<Vec<Term>> {
        let mut args = vec![self.reduction_identifier()?];
        self.expect(b':')?;
        let ty = |p: &mut Self| {
            p.attempt(|p| p.declaration_type()?.filter(|_| b",:)".contains(&p.peek()))).or_else(|| p.type_spec())
        };
        args.extend(self.list(|p| p.term(|p| ty(p).map(TermKind::Type)))?);
        self.reduction_types = args.len() - 1;
        args.extend(self.after(":", Self::reduction_statement)?);
        Some(args)
    }

    /// [base :] variant
    fn variant_names(&mut self) -> Option<Vec<Term>> {
        let base = self.argument_label(Self::object);
        let variant = self.object()?;
        Some(match base {
            Some(base) => {
                let loc = Loc { start: base.loc.start, end: variant.loc.end };
                vec![Term { loc, kind: TermKind::Word(Name::new(":"), vec![base, variant]) }]
            }
            None => vec![variant],
        })
    }
}
