//! `!dir$` and `!$cuf` lines.

use super::Parser;
use super::block::Part;
use crate::Liberty;
use crate::ast::*;

impl Parser<'_> {
    /// What follows `!dir$`. Anything is allowed there.
    pub(super) fn compiler_directive(&mut self) -> StmtKind {
        let known = self.attempt(|p| p.known_directive().filter(|_| p.at_end()));
        let directive =
            known.or_else(|| self.attempt(|p| p.name_values().filter(|_| p.at_end()))).unwrap_or_else(|| {
                self.pos = self.past(self.pos, |byte| !matches!(byte, b'\n' | b';' | 0));
                CompilerDirective::Unrecognized
            });
        StmtKind::CompilerDirective(Box::new(directive))
    }

    pub(super) fn skip_compiler_directives(&mut self) {
        while self.next_statement() && self.token("!dir$") {
            self.compiler_directive();
        }
    }

    fn known_directive(&mut self) -> Option<CompilerDirective> {
        let is_unchecked = self.features.allows(Liberty::NoArgCheck) && self.token("attributes no_arg_check ::");
        Some(if is_unchecked || self.token("ignore_tkr") {
            let item = |p: &mut Self| {
                let letters = p.after("(", |p| {
                    let start = p.start();
                    p.pos = p.past(start, |byte| byte.is_ascii_alphabetic());
                    Some(p.loc(start)).filter(|_| p.eat(b')'))
                })?;
                Some(IgnoreTkr { letters, name: p.name()? })
            };
            CompilerDirective::IgnoreTkr(if self.at_end() { Vec::new() } else { self.list(item)? })
        } else if self.token("assume_aligned") {
            let item = |p: &mut Self| Some((p.variable()?, p.expect(b':').and_then(|()| p.digits())?));
            CompilerDirective::AssumeAligned(self.list(item)?)
        } else if self.token("prefetch") {
            CompilerDirective::Prefetch(self.list(Self::variable)?)
        } else if self.token("loop count") {
            let counts = |p: &mut Self| p.list(Self::digits);
            CompilerDirective::LoopCount(if self.eat(b'=') { counts(self)? } else { self.parenthesized(counts)? })
        } else {
            let hint = self.one_of(Hint::ALL, Hint::text)?;
            let count = match hint {
                Hint::Unroll | Hint::UnrollAndJam => self.attempt(Self::digits),
                Hint::VectorLength => self.parenthesized(|p| {
                    let count = p.attempt(Self::digits);
                    let has_kind = count.is_none() || p.eat(b',');
                    (!has_kind || p.token("fixed") || p.token("scalable")).then_some(count)
                })?,
                _ => None,
            };
            self.counts.hints += 1;
            CompilerDirective::Hint(hint, count)
        })
    }

    /// [name [= value | : value]]...
    fn name_values(&mut self) -> Option<CompilerDirective> {
        let mut values = Vec::new();
        while let Some(name) = self.optional_name() {
            let has_value = self.eat(b'=') || self.eat(b':');
            values.push((name, self.when(has_value, Self::digits)?));
        }
        Some(CompilerDirective::NameValues(values))
    }

    /// What follows `!$cuf`: KERNEL DO [( depth )] [<<< grid, block [, stream] >>>] [REDUCE ( op : variables )]...
    pub(super) fn cuf_kernel(&mut self) -> Option<StmtKind> {
        self.require("kernel do")?;
        let has_depth = !(self.features.allows(Liberty::CudaSyntax) && self.token("( )")) && self.peek() == b'(';
        let depth = self.when(has_depth, |p| p.parenthesized(Self::expr))?;
        let mut kernel =
            CufKernel { depth, grid: Vec::new(), block: Vec::new(), stream: None, reductions: Vec::new(), body: None };
        if self.token("<<<") {
            kernel.grid = self.launch_extents()?;
            self.expect(b',')?;
            kernel.block = self.launch_extents()?;
            let is_guide = self.features.allows(Liberty::StreamKeyword);
            let has_stream =
                (is_guide && self.token(", 0 , stream =")) || self.token(", 0 ,") || self.token(", stream =");
            if is_guide && !has_stream {
                self.token(", 0");
            }
            kernel.stream = self.when(has_stream, Self::expr)?;
            self.require(">>>")?;
        }
        while self.token("reduction") || self.token("reduce") {
            let reduction =
                |p: &mut Self| Some(CufReduction { op: p.reduce_op()?, variables: p.list(Self::variable)? });
            kernel.reductions.push(self.parenthesized(reduction)?);
        }
        self.end_header()?;
        while self.features.allows(Liberty::LooseKernelLoop) && !self.at_do() && self.assignment().is_some() {}
        if self.at_do() {
            kernel.body = self.nested(|p| p.statement(Part::Execution));
        }
        Some(StmtKind::CufKernel(Box::new(kernel)))
    }

    fn launch_extents(&mut self) -> Option<Vec<Option<Expr>>> {
        let list = |p: &mut Self| p.parenthesized(|p| p.list(Self::star_or_expr)).filter(|_| b",>".contains(&p.peek()));
        self.attempt(list).or_else(|| Some(vec![self.star_or_expr()?]))
    }

    /// Whether the next statement is a DO statement.
    pub(super) fn at_do(&mut self) -> bool {
        self.next_statement();
        let checkpoint = self.checkpoint();
        self.optional_label();
        self.attempt(|p| p.optional_name().filter(|_| p.eat(b':')));
        let found = self.at("do") && !self.at("double") && self.assignment().is_none();
        self.restore(checkpoint);
        found
    }
}
