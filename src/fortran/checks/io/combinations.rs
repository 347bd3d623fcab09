//! Which specifiers need or exclude each other.

use fastlit_fortran_sema::{error, portability, warn};
use fastlit_fortran_syntax::ast::Keyword::*;
use fastlit_fortran_syntax::ast::{IoKind, Keyword};

use super::{Statement, UnitKind};
use fastlit_fortran_sema::Liberty;

/// Something that a statement may have, as a message names it, and whether it does.
type Feature = (&'static str, bool);

impl Statement<'_, '_> {
    fn feature(&self, keyword: Keyword) -> Feature {
        (keyword.text(), self.has(keyword))
    }

    fn is(&self, keyword: Keyword, value: &str) -> bool {
        self.has(keyword) && self.text_of(keyword).is_some_and(|text| text == value)
    }

    fn require(&self, (name, is_present): Feature) {
        if !is_present {
            error!(self.cx, self.loc, "{} statement must have a {} specifier", self.io.kind, spelt(name));
        }
    }

    fn forbid(&self, keyword: Keyword) {
        if self.has(keyword) {
            error!(self.cx, self.loc, "{} statement must not have a {keyword} specifier", self.io.kind);
        }
    }

    fn needs(&self, one: Feature, other: Feature) {
        if one.1 && !other.1 {
            error!(self.cx, self.loc, "If {} appears, {} must also appear", spelt(one.0), spelt(other.0))
                .unless_if(self.io.kind == IoKind::Open && one.0 != Newunit.text(), Liberty::IoFaultAtRunTime);
        }
    }

    fn excludes(&self, one: Feature, other: Feature) {
        if one.1 && other.1 {
            error!(self.cx, self.loc, "If {} appears, {} must not appear", spelt(one.0), spelt(other.0));
        }
    }

    pub(super) fn check_combinations(&self) {
        let (cx, f) = (self.cx, |keyword| self.feature(keyword));
        // C1597
        if self.unit != Some(UnitKind::Internal) && cx.pure_subprogram(cx.scope()).is_some() {
            error!(cx, self.loc, "External I/O is not allowed in a pure subprogram");
        }
        let has_number = self.unit == Some(UnitKind::Number);
        match self.io.kind {
            IoKind::Read | IoKind::Write | IoKind::Print if self.io.has_control_list => self.check_transfer(),
            IoKind::Read | IoKind::Write | IoKind::Print => {}
            IoKind::Open => self.check_open(),
            IoKind::Inquire if self.has(Iolength) => {}
            IoKind::Inquire => {
                self.require(("UNIT number or FILE", has_number || self.has(File)));
                self.excludes(f(File), f(Unit));
                self.needs(f(Id), f(Pending));
            }
            _ => self.require(("UNIT number", has_number)),
        }
        if self.has(Iomsg) && !self.has(Err) && !self.has(Iostat) {
            warn!(cx, "useless-iomsg", self.loc, "IOMSG= is useless without either ERR= or IOSTAT=").unnamed();
        }
    }

    /// 12.5.6
    fn check_open(&self) {
        let f = |keyword| self.feature(keyword);
        let is_scratch = self.is(Status, "SCRATCH");
        self.require(("UNIT or NEWUNIT", self.has(Unit) || self.has(Newunit)));
        self.excludes(f(Newunit), f(Unit));
        self.needs(("STATUS='NEW'", self.is(Status, "NEW")), f(File));
        self.needs(("STATUS='REPLACE'", self.is(Status, "REPLACE")), f(File));
        self.excludes(("STATUS='SCRATCH'", is_scratch), f(File));
        if self.text_of(Status).is_some() {
            self.needs(f(Newunit), ("FILE or STATUS='SCRATCH'", self.has(File) || is_scratch));
        } else {
            self.needs(f(Newunit), ("FILE or STATUS", self.has(File) || self.has(Status)));
        }
        self.needs(("ACCESS='DIRECT'", self.is(Access, "DIRECT")), f(Recl));
        self.excludes(("STATUS='STREAM'", self.is(Access, "STREAM")), f(Recl));
    }

    /// 12.6.2
    fn check_transfer(&self) {
        let f = |keyword| self.feature(keyword);
        let internal = ("UNIT=internal-file", self.unit == Some(UnitKind::Internal));
        let formatted = ("FMT or NML", self.has(Fmt) || self.has(Nml));
        let asynchronous = ("ASYNCHRONOUS='YES'", self.is(Asynchronous, "YES"));
        self.require(f(Unit));
        self.needs(internal, formatted);
        for other in [f(Rec), f(Fmt), ("a data list", !self.io.items.is_empty())] {
            self.excludes(f(Nml), other);
        }
        for unit in [internal, ("UNIT=*", self.unit == Some(UnitKind::Star))] {
            self.excludes(unit, f(Pos));
            self.excludes(unit, f(Rec));
        }
        self.excludes(f(Rec), ("FMT=*", self.is_list_directed));
        self.needs(f(Advance), ("an explicit format", self.has_explicit_format));
        self.excludes(f(Advance), internal);
        self.needs(asynchronous, ("UNIT=number", self.unit == Some(UnitKind::Number)));
        self.needs(f(Id), asynchronous);
        self.excludes(f(Pos), f(Rec));
        self.needs(f(Decimal), formatted);
        self.needs(f(Round), formatted);
        if self.io.kind == IoKind::Write {
            [Blank, End, Eor, Pad, Size].into_iter().for_each(|keyword| self.forbid(keyword));
            self.needs(f(Sign), formatted);
            self.needs(f(Delim), ("FMT=* or NML", self.is_list_directed || self.has(Nml)));
            return;
        }
        self.forbid(Delim);
        self.forbid(Sign);
        self.excludes(f(Rec), f(End));
        if self.has(Size) && (self.has(Nml) || self.is_list_directed) {
            let what = if self.has(Nml) { "NML" } else { "FMT=*" };
            portability!(self.cx, "list-directed-size", self.loc, "If {what} appears, SIZE should not appear")
                .unnamed();
        }
        self.needs(f(Eor), ("ADVANCE with value 'NO'", self.has(Advance) && !self.is(Advance, "YES")));
        self.needs(f(Blank), formatted);
        self.needs(f(Pad), formatted);
    }
}

/// A keyword in upper case, or a phrase as it is.
fn spelt(name: &str) -> String {
    Keyword::from_text(name).map_or_else(|| name.to_owned(), |keyword| keyword.to_string())
}
