//! What OpenMP and OpenACC directives share: names, clause lists, terms and END directives.

mod openacc;
mod openmp;
mod openmp_clauses;
mod selectors;

use super::Parser;
use super::block::Part;
use crate::ast::*;

/// The types of one declared reduction for which its statements are checked.
const MOST_REDUCTION_TYPES: usize = 16;

impl Parser<'_> {
    /// A line that starts with a sentinel, with all that it governs.
    pub(super) fn directive(&mut self, part: Part) -> Option<StmtKind> {
        let construct = if self.token("!$omp") {
            self.openmp(part)?
        } else if self.token("!$acc") {
            self.openacc(part)?
        } else if self.token("!$cuf") {
            return self.cuf_kernel();
        } else {
            self.require("!dir$")?;
            return Some(self.compiler_directive());
        };
        Some(StmtKind::Directive(Box::new(construct)))
    }

    /// A directive where only declarations may stand.
    pub(super) fn lone_directive(&mut self) -> Option<StmtKind> {
        self.directive(Part::Declaration)
    }

    pub(super) fn at_directive_block_end(&mut self) -> bool {
        self.at_openmp_end() || self.at("!$acc end") || self.at("!$omp section") && !self.at("!$omp sections")
    }

    pub(super) fn at_directive_between_units(&mut self) -> bool {
        self.at("!dir$") || self.at("!$acc routine")
    }

    /// A directive whose name has just been read: its arguments, and then `clause [[,] clause]...`.
    /// flang takes as much of that as it can, and complains only of what is left.
    fn rest_of_directive(&mut self, start: usize, id: DirectiveId, is_end: bool) -> Option<Directive> {
        let name_loc = self.loc(start);
        let args = if id == DirectiveId::Acc(Acc::Cache) {
            Some(self.parenthesized(|p| p.openacc_arguments(Acc::Cache))?)
        } else {
            self.continuation(|p| match id {
                _ if p.peek() != b'(' => Some(Vec::new()),
                DirectiveId::Omp(id) => p.parenthesized(|p| p.openmp_arguments(id)),
                DirectiveId::Acc(id) => p.parenthesized(|p| p.openacc_arguments(id)),
            })?
        };
        let has_underscores = self.text[start..name_loc.end as usize].contains('_');
        let args = args.unwrap_or_default();
        let mut directive =
            Directive { id, loc: name_loc, name_loc, is_end, has_underscores, args, clauses: Vec::new() };
        while !self.at_end() && self.peek() != b')' && self.continuation(|p| p.next_clause(&mut directive))?.is_some() {
        }
        directive.loc = self.loc(start);
        Some(directive)
    }

    fn next_clause(&mut self, directive: &mut Directive) -> Option<()> {
        self.eat(b',');
        match directive.id {
            DirectiveId::Omp(Omp::Flush) if self.peek() == b'(' => {
                directive.args = self.parenthesized(Self::objects)?
            }
            DirectiveId::Omp(_) if self.skip_new_clause() => {}
            DirectiveId::Omp(id) => directive.clauses.push(self.openmp_clause(id)?),
            DirectiveId::Acc(_) => directive.clauses.push(self.openacc_clause()?),
        }
        Some(())
    }

    /// Ends a directive's line. With no `complaint` of what is left on it, flang takes that for the next statement.
    fn end_directive_line(&mut self, complaint: Option<&'static str>) -> Option<()> {
        if self.at_end() || !self.reports_as_flang() {
            return self.end_header();
        }
        self.failure = None;
        complaint.map_or(Some(()), |complaint| self.fail(complaint))?;
        self.header_ends.push(self.loc(self.statement_start));
        Some(())
    }

    /// The next line, if `directive` reads an END directive there.
    fn end_directive(
        &mut self,
        sentinel: &str,
        directive: impl FnOnce(&mut Self) -> Option<Directive>,
    ) -> Option<Directive> {
        self.optional(|p| {
            (p.next_statement() && p.token(sentinel) && p.at("end")).then_some(())?;
            directive(p).filter(|end| p.at_end() || p.reports_as_flang() && matches!(end.id, DirectiveId::Omp(_)))
        })
    }

    /// The statements that come next, as long as `wanted` holds of them, up to `most`.
    fn following(&mut self, most: usize, wanted: impl Fn(&mut Self) -> bool) -> Option<Block> {
        self.nested(|p| {
            let mut block = Vec::new();
            while block.len() < most && p.next_statement() && wanted(p) {
                let Some(stmt) = p.statement(Part::Execution) else { break };
                block.push(stmt);
            }
            Some(block)
        })
    }

    /// The statement of an ATOMIC construct, and so on up to `most`.
    fn atomic_statements(&mut self, most: usize) -> Option<Block> {
        let start = self.pos as u32;
        let body = self.following(most, Self::at_executable)?;
        if body.is_empty() {
            self.repeat_errors(start);
        }
        Some(body)
    }

    /// Whether a statement comes next that does not end the block at hand.
    fn at_executable(&mut self) -> bool {
        !self.at_block_end(super::block::Within::Directive, Part::Execution)
    }

    fn term(&mut self, kind: impl FnOnce(&mut Self) -> Option<TermKind>) -> Option<Term> {
        let start = self.start();
        let kind = kind(self)?;
        Some(Term { loc: self.loc(start), kind })
    }

    fn value(&mut self) -> Option<Term> {
        self.term(|p| p.expr().map(TermKind::Value))
    }

    fn values(&mut self) -> Option<Vec<Term>> {
        self.list(Self::value)
    }

    /// designator | / common-block /
    fn object(&mut self) -> Option<Term> {
        self.term(|p| {
            let start = p.pos;
            if p.token("/ /") {
                Some(TermKind::CommonBlock(p.ident(Name::EMPTY, p.loc(start))))
            } else if p.peek() == b'/' {
                p.slashed_name().map(TermKind::CommonBlock)
            } else {
                let object = p.variable()?;
                match &object.kind {
                    ExprKind::Apply { base, args } if args.is_empty() => {
                        p.pos = base.loc.end as usize;
                        p.fail("expected ')'")
                    }
                    _ => Some(TermKind::Object(object)),
                }
            }
        })
    }

    fn objects(&mut self) -> Option<Vec<Term>> {
        self.list(Self::object)
    }

    /// One of some keywords.
    fn keyword(&mut self, words: &[&'static str]) -> Option<Term> {
        self.term(|p| {
            let word = p.one_of(words, |word| word).or_else(|| p.require(words[0]).map(|()| words[0]))?;
            Some(TermKind::Word(Name::new(word), Vec::new()))
        })
    }

    /// A name that need not be that of a Fortran entity.
    fn identifier(&mut self) -> Option<Term> {
        self.term(|p| Some(TermKind::Word(p.name()?.name, Vec::new())))
    }

    /// A name or an operator.
    fn reduction_identifier(&mut self) -> Option<Term> {
        if self.next_name().is_empty() {
            self.term(|p| Some(TermKind::Word(p.operator_name()?.1.name, Vec::new())))
        } else {
            self.identifier()
        }
    }

    /// An assignment, or a subroutine's name with its arguments.
    fn reduction_statement(&mut self) -> Option<Term> {
        let start = self.start();
        let copy = |p: &mut Self| {
            p.pos = start;
            let id = p.stmt_id();
            let assignment = p.attempt(|p| {
                let target = p.variable().filter(|_| p.eat(b'='))?;
                Some(StmtKind::Assignment(Box::new(Assignment { target, value: p.expr()? })))
            });
            let kind = assignment.or_else(|| p.call(start))?;
            Some(Stmt { id, loc: p.loc(start), label: None, kind })
        };
        let copies = self.reduction_types.min(MOST_REDUCTION_TYPES);
        self.term(|p| (0..copies).map(|_| copy(p)).collect::<Option<_>>().map(TermKind::Statement))
    }

    /// Skips to the parenthesis that closes the list at hand.
    fn unparsed(&mut self) -> Option<Term> {
        self.term(|p| {
            while p.peek() != b')' {
                p.pos = if p.peek() == b'(' { p.past_brackets(p.pos)? } else { (!p.at_end()).then_some(p.pos + 1)? };
            }
            Some(TermKind::Word(Name::EMPTY, Vec::new()))
        })
    }
}
