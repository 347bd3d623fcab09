//! Program units and subprograms.

use fastlit_source::Severity;

use super::block::Within;
use super::{Message, Parser};
use crate::Liberty;
use crate::ast::*;

impl Parser<'_> {
    pub(super) fn file(&mut self) -> Vec<Unit> {
        let mut units = Vec::new();
        while self.next_unit() {
            let start = self.start();
            let header = self
                .attempt(|p| p.header(Self::unit_header))
                .or_else(|| self.free_form.then(|| self.spoilt_header(start))?)
                .unwrap_or_else(|| self.main_program());
            units.extend(self.rest_of_unit(header, false));
            self.fields.clear();
        }
        if units.is_empty() && self.messages.is_empty() {
            self.extension(0, "empty-source-file", "nonstandard usage: empty source file");
        }
        units
    }

    /// Moves past the directives that stand between units, and says whether a statement follows.
    fn next_unit(&mut self) -> bool {
        while self.next_statement() {
            if !self.at_directive_between_units() {
                return true;
            }
            let directive = self.labelled(None, Self::lone_directive);
            self.directives.extend(directive);
        }
        false
    }

    /// As [`Self::next_unit`], after CONTAINS, where a directive has nothing to apply to.
    fn next_subprogram(&mut self) -> bool {
        let known = self.directives.len();
        let found = self.next_unit();
        for ignored in self.directives.extract_if(known.., |it| matches!(it.kind, StmtKind::CompilerDirective(_))) {
            let text = "Compiler directive ignored here".into();
            self.messages.push(Message {
                context: Vec::new(),
                severity: Severity::Warning,
                loc: ignored.loc,
                text,
                flag: None,
            });
        }
        found
    }

    fn empty_unit(&mut self, kind: UnitKind) -> Unit {
        self.counts.units += 1;
        Unit {
            id: UnitId(self.counts.units - 1),
            kind,
            loc: Loc::default(),
            label: None,
            name: None,
            ancestor: None,
            parent: None,
            prefixes: Vec::new(),
            types: Vec::new(),
            dummies: Vec::new(),
            result: None,
            bind: None,
            body: Vec::new(),
            contains: None,
            subprograms: Vec::new(),
            end: Marker { loc: Loc::default(), label: None, name: None },
        }
    }

    /// A main program with no PROGRAM statement.
    fn main_program(&mut self) -> Unit {
        let end = self.past(self.pos, |byte| !matches!(byte, b'\n' | b';' | 0));
        Unit { loc: Loc { start: self.pos as u32, end: end as u32 }, ..self.empty_unit(UnitKind::Program) }
    }

    /// The first statement of a unit, with any label.
    fn header(&mut self, unit: impl FnOnce(&mut Self) -> Option<Unit>) -> Option<Unit> {
        let start = self.start();
        self.failure = None;
        let label = self.optional_label();
        let unit = unit(self)?;
        self.expect_end()?;
        Some(Unit { loc: self.loc(start), label, ..unit })
    }

    /// A SUBROUTINE or FUNCTION statement that goes wrong after its name. The subprogram's body can still be parsed.
    pub(super) fn spoilt_header(&mut self, start: usize) -> Option<Unit> {
        self.pos = start;
        let unit = self.attempt(|p| {
            while p.prefix()?.is_some() {}
            let kind = if p.word("subroutine") {
                UnitKind::Subroutine
            } else {
                p.word("function").then_some(UnitKind::Function)?
            };
            p.named_unit(kind)
        })?;
        self.optional(|p| {
            p.parenthesized_list(|p| {
                if unit.kind == UnitKind::Subroutine && p.eat(b'*') { Some(()) } else { p.name().map(drop) }
            })
        });
        let pos = self.start();
        self.error_in(Some((start, context_of_unit(unit.kind))), pos, "expected end of statement");
        self.skip_line(pos);
        Some(Unit { loc: self.loc(start), ..unit })
    }

    /// Reports a statement after CONTAINS that starts no subprogram.
    fn report_stray_statement(&mut self, unit: &Unit, start: usize) {
        let is_subprogram = matches!(unit.kind, UnitKind::Subroutine | UnitKind::Function);
        self.error_in(
            Some((if is_subprogram { unit.loc.start as usize } else { start }, context_of_unit(unit.kind))),
            start,
            "expected 'END'",
        );
    }

    fn named_unit(&mut self, kind: UnitKind) -> Option<Unit> {
        Some(Unit { name: Some(self.name()?), ..self.empty_unit(kind) })
    }

    fn unit_header(&mut self) -> Option<Unit> {
        let module = self.attempt(|p| {
            p.token("module").then_some(())?;
            p.named_unit(UnitKind::Module).filter(|_| p.at_end())
        });
        if module.is_some() {
            module
        } else if self.token("program") {
            let unit = self.named_unit(UnitKind::Program)?;
            let start = self.start();
            if self.token("( )") {
                self.extension(start, "program-parentheses", "nonstandard usage: parentheses in PROGRAM statement");
            }
            Some(unit)
        } else if self.token("submodule") {
            let (ancestor, parent) = self.parenthesized(|p| Some((p.name()?, p.after(":", Self::name)?)))?;
            Some(Unit { ancestor: Some(ancestor), parent, ..self.named_unit(UnitKind::Submodule)? })
        } else if self.token("block data") {
            Some(Unit { name: self.optional_name(), ..self.empty_unit(UnitKind::BlockData) })
        } else {
            self.subprogram_header()
        }
    }

    fn prefix(&mut self) -> Option<Option<Attr>> {
        let values = |p: &mut Self| p.parenthesized(|p| p.list(Self::expr));
        let cuda = self.features.cuda;
        Some(Some(match self.peek() {
            b'e' if self.token("elemental") => Attr::Elemental,
            b'i' if self.token("impure") => Attr::Impure,
            b'm' if self.token("module") => Attr::Module,
            b'n' if self.token("non_recursive") => Attr::NonRecursive,
            b'p' if self.token("pure") => Attr::Pure,
            b's' if self.features.allows(Liberty::Fortran2023) && self.token("simple") => Attr::Pure,
            b'r' if self.token("recursive") => Attr::Recursive,
            b'a' if cuda && self.token("attributes") => Attr::CudaProcedure(
                self.parenthesized_list(|p| p.one_of(CudaProcedureAttr::ALL, CudaProcedureAttr::text))?,
            ),
            b'l' if cuda && self.token("launch_bounds") => Attr::LaunchBounds(values(self)?),
            b'c' if cuda && self.token("cluster_dims") => Attr::ClusterDims(values(self)?),
            _ => return Some(None),
        }))
    }

    /// [prefix]... FUNCTION|SUBROUTINE name [( dummies )] [suffix]
    pub(super) fn subprogram_header(&mut self) -> Option<Unit> {
        let first = self.start();
        let (mut prefixes, mut types) = (Vec::new(), Vec::new());
        let kind = loop {
            let start = self.start();
            if self.token("subroutine") {
                break UnitKind::Subroutine;
            } else if self.token("function") {
                break UnitKind::Function;
            } else if let Some(attr) = self.prefix()? {
                prefixes.push(Attribute { loc: self.loc(start), attr });
            } else {
                types.push(self.declaration_type()?.or_else(|| self.fail("expected 'SUBROUTINE'"))?);
            }
        };
        let unit = self.empty_unit(kind);
        let Signature { name, dummies, result, bind } = self.signature()?;
        if kind == UnitKind::Function && self.pos == self.past_blanks(name.loc.end as usize) {
            // Fixed form's `REAL FUNCTIONF` declares a variable.
            (self.free_form || types.is_empty()).then_some(())?;
            self.extension(
                self.pos,
                "omit-function-dummies",
                "nonstandard usage: FUNCTION statement without dummy argument list",
            );
        }
        if kind == UnitKind::Subroutine && result.is_some()
            || kind == UnitKind::Function && dummies.iter().any(|dummy| matches!(dummy, Dummy::Star(_)))
        {
            return self.fail("expected end of statement");
        }
        Some(Unit { loc: self.loc(first), name: Some(name), prefixes, types, dummies, result, bind, ..unit })
    }

    /// name [( dummies )] [RESULT ( name )] [BIND ( C ... )], with the last two in either order.
    fn signature(&mut self) -> Option<Signature> {
        let name = self.name()?;
        let dummy = |p: &mut Self| {
            let start = p.start();
            if p.eat(b'*') { Some(Dummy::Star(p.loc(start))) } else { p.name().map(Dummy::Name) }
        };
        let is_bare = self.at("bind") && !self.features.allows(Liberty::LaxInteroperability);
        if is_bare {
            return self.fail("expected '('");
        }
        let dummies = if self.peek() == b'(' { self.parenthesized_list(dummy)? } else { Vec::new() };
        let mut bind = self.after("bind", Self::bind)?;
        let result = self.after("result", |p| p.parenthesized(Self::name))?;
        if bind.is_none() {
            bind = self.after("bind", Self::bind)?;
        }
        Some(Signature { name, dummies, result, bind })
    }

    pub(super) fn entry(&mut self) -> Option<StmtKind> {
        Some(StmtKind::Entry(Box::new(self.signature()?)))
    }

    /// Makes a subprogram's prefix MODULE agree with the interface bodies of its host.
    fn with_module_prefix(&mut self, mut header: Unit, host: &Unit) -> Unit {
        let is_separate = |unit: &Unit| {
            unit.kind == UnitKind::ModuleProcedure || unit.prefixes.iter().any(|it| matches!(it.attr, Attr::Module))
        };
        let name = |unit: &Unit| unit.name.as_ref().map(|it| it.name);
        let declares_it = |stmt: &Stmt| matches!(&stmt.kind, StmtKind::InterfaceBody(body) if is_separate(body) && name(body) == name(&header));
        let mut bodies =
            host.body.iter().flat_map(|stmt| if let StmtKind::Interface(it) = &stmt.kind { &it.body[..] } else { &[] });
        if self.features.allows(Liberty::LaxInterfaces)
            && !is_separate(&header)
            && let Some(body) = bodies.find(|it| declares_it(it))
        {
            // nvfortran goes by the definition.
            self.unchecked.push(body.loc.start);
            self.tolerates(Liberty::LaxInterfaces, "A separate module procedure needs the prefix MODULE");
            header.prefixes.push(Attribute { loc: header.loc, attr: Attr::Module });
        } else if host.kind == UnitKind::Module
            && self.features.allows(Liberty::NeedlessModulePrefix)
            && let Some(index) = header.prefixes.iter().position(|it| matches!(it.attr, Attr::Module))
            && !bodies.any(declares_it)
        {
            let loc = header.prefixes.remove(index).loc;
            self.tolerates_at(loc, Liberty::NeedlessModulePrefix, "This MODULE procedure has no interface body");
        }
        header
    }

    /// body [CONTAINS subprograms] END [kind [name]]
    pub(super) fn rest_of_unit(&mut self, mut unit: Unit, is_interface: bool) -> Option<Unit> {
        use UnitKind::*;
        if is_interface {
            self.end_header()?;
        }
        let only_declares = is_interface || matches!(unit.kind, Module | Submodule | BlockData);
        self.do_labels.clear();
        self.unit_start = (unit.loc.start as usize, unit.kind);
        unit.body = self.block(if only_declares { Within::SpecificationPart } else { Within::ScopingUnit })?;
        if !is_interface && unit.kind != BlockData {
            unit.contains = self.optional_marker("contains");
        }
        let mut is_astray = false;
        while unit.contains.is_some() && self.next_subprogram() && !self.at_marker("end") {
            let start = self.start();
            let header = self.header(|p| {
                if p.token("module procedure") { p.named_unit(ModuleProcedure) } else { p.subprogram_header() }
            });
            let Some(header) = header.or_else(|| self.spoilt_header(start)) else {
                if !std::mem::replace(&mut is_astray, true) {
                    self.report_stray_statement(&unit, start);
                }
                self.skip_line(start);
                continue;
            };
            let header = self.with_module_prefix(header, &unit);
            unit.subprograms.push(self.nested(|p| p.rest_of_unit(header, false))?);
        }
        let keyword = if unit.kind == ModuleProcedure { "procedure" } else { unit.kind.text() };
        if is_astray && self.reports_as_flang() {
            // Whichever END comes next is taken for this unit's.
            while self.next_statement() && !self.accepts(self.pos, "unit_end") {
                self.skip_line(self.pos);
            }
            self.skip_line(self.pos);
            return Some(unit);
        }
        unit.end = self.unit_end(keyword)?;
        Some(unit)
    }

    /// For flang any END ends the unit, and what follows starts another.
    fn unit_end(&mut self, keyword: &str) -> Option<Marker> {
        let goes_on = self.reports_as_flang() && self.at_marker("end");
        let end = self.marker_with("end", |p| if p.token(keyword) { Some(()) } else { p.expect_end() });
        self.abandoned &= !goes_on;
        let loc = self.loc(self.pos);
        end.map(|(marker, ())| marker).or(goes_on.then_some(Marker { loc, label: None, name: None }))
    }
}

/// What flang says that an error at the end of a unit lies in.
fn context_of_unit(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Subroutine => "SUBROUTINE subprogram",
        UnitKind::Function => "FUNCTION subprogram",
        UnitKind::Module => "END MODULE statement",
        UnitKind::Submodule => "END SUBMODULE statement",
        UnitKind::ModuleProcedure => "END PROCEDURE statement",
        UnitKind::Program | UnitKind::BlockData => "END PROGRAM statement",
    }
}
