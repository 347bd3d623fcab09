//! Input and output statements (clause 12).

mod combinations;
mod format;
mod items;
mod namelists;

use fastlit_fortran_sema::{Category, Context, Defining, Expr, Liberty, Message, Severity, error, fold, portability};
use fastlit_fortran_syntax::ast::{self, Io, IoKind, Keyword, Loc, Specifier, SpecifierValue, Stmt, StmtKind};

use crate::walk::each_statement;

#[derive(Clone, Copy, PartialEq)]
enum UnitKind {
    Number,
    Internal,
    Star,
}

/// An I/O statement, and what its specifiers turned out to be.
struct Statement<'c, 'a> {
    cx: &'c Context<'a>,
    io: &'c Io,
    groups: &'c namelists::Groups,
    loc: Loc,
    /// A bit for each `Keyword`.
    present: u64,
    unit: Option<UnitKind>,
    is_list_directed: bool,
    has_explicit_format: bool,
}

pub(crate) fn check(cx: &Context) {
    let groups = namelists::Groups::default();
    each_statement(cx, &mut |stmt, _| check_statement(cx, stmt, &groups));
}

fn check_statement(cx: &Context, stmt: &Stmt, groups: &namelists::Groups) {
    match &stmt.kind {
        StmtKind::Io(io) => {
            let mut statement = Statement {
                cx,
                io,
                groups,
                loc: stmt.loc,
                present: 0,
                unit: None,
                is_list_directed: false,
                has_explicit_format: false,
            };
            // `READ (text) …` with a character expression has a format in parentheses, not a unit.
            let is_text =
                |it: &Specifier| it.expr().and_then(|it| cx.typed(it)?.category()) == Some(Category::Character);
            if io.kind == IoKind::Read
                && matches!(&io.specifiers[..], [only] if only.keyword == Keyword::Unit && is_text(only))
            {
                return statement.check_items();
            }
            io.specifiers.iter().for_each(|specifier| statement.specifier(specifier));
            statement.check_items();
            statement.check_combinations();
        }
        StmtKind::Format(loc) => {
            if stmt.label.is_none() {
                error!(cx, stmt.loc, "Format statement must be labeled");
            }
            check_format(cx, cx.text(*loc), None, *loc);
        }
        _ => {}
    }
}

/// Problems are shown inside `loc` if the format is written out there, and otherwise at `loc`.
fn check_format(cx: &Context, text: &str, statement: Option<IoKind>, loc: Loc) {
    let mut errors = 0;
    for problem in format::validate(text.as_bytes(), statement, cx.allows(Liberty::Fortran2023)) {
        let start = cx.text(loc).find(text).map(|offset| loc.start + offset as u32);
        let at = start.map_or(loc, |start| Loc {
            start: start + problem.range.start as u32,
            end: start + problem.range.end as u32,
        });
        if problem.is_error || cx.features.warns("additional-formats") {
            let liberty = if problem.is_loose { Liberty::LooseFormat } else { Liberty::AnyFormat };
            cx.say(Message::new(if problem.is_error { Severity::Error } else { Severity::Warning }, at, problem.text))
                .unless_if(problem.is_error, liberty);
        }
        errors += usize::from(problem.is_error);
        if errors == 3 {
            return;
        }
    }
}

/// The values that a character specifier may have.
fn values(keyword: Keyword, kind: IoKind) -> Option<&'static str> {
    use Keyword::*;
    Some(match keyword {
        _ if kind == IoKind::Inquire => return None,
        Access => "DIRECT SEQUENTIAL STREAM",
        Action => "READ READWRITE WRITE",
        Advance | Asynchronous | Pad => "NO YES",
        Blank => "NULL ZERO",
        CarriageControl => "FORTRAN LIST NONE",
        Convert => "BIG_ENDIAN LITTLE_ENDIAN NATIVE SWAP UNKNOWN",
        Decimal => "COMMA POINT",
        Delim => "APOSTROPHE NONE QUOTE",
        Dispose => "DELETE KEEP",
        Encoding => "DEFAULT UTF-8",
        Form => "BINARY FORMATTED UNFORMATTED",
        Position => "APPEND ASIS REWIND",
        Round => "COMPATIBLE DOWN NEAREST PROCESSOR_DEFINED UP ZERO",
        Sign => "PLUS PROCESSOR_DEFINED SUPPRESS",
        Status if kind == IoKind::Close => "DELETE KEEP",
        Status => "NEW OLD REPLACE SCRATCH UNKNOWN",
        _ => return None,
    })
}

impl Statement<'_, '_> {
    fn has(&self, keyword: Keyword) -> bool {
        self.present >> keyword as u8 & 1 == 1
    }

    /// The constant value of a character specifier, in upper case and without trailing blanks.
    fn text_of(&self, keyword: Keyword) -> Option<String> {
        let specifier = self.io.specifiers.iter().rfind(|specifier| specifier.keyword == keyword)?;
        Some(self.cx.typed(specifier.expr()?)?.to_text()?.trim_end().to_ascii_uppercase())
    }

    fn specifier(&mut self, specifier: &Specifier) {
        use Keyword::*;
        let (cx, kind) = (self.cx, self.io.kind);
        let is_namelist = specifier.keyword == Fmt && specifier.expr().is_some_and(|value| cx.is_namelist(value));
        let keyword = if is_namelist { Nml } else { specifier.keyword };
        if is_namelist && self.io.kind == IoKind::Print {
            portability!(cx, "print-namelist", cx.statement(), "nonstandard: namelist in PRINT statement");
        }
        if self.has(keyword) {
            error!(cx, self.loc, "Duplicate {keyword} specifier");
        }
        self.present |= 1 << keyword as u8;
        let source = match (&specifier.value, keyword) {
            (SpecifierValue::Expr(source), Nml) => return self.check_namelist(source),
            (SpecifierValue::Expr(source), Unit) => return self.check_unit(source),
            (SpecifierValue::Expr(source), _) => source,
            (SpecifierValue::Star, Unit) => return self.unit = Some(UnitKind::Star),
            (SpecifierValue::Star, _) => return self.is_list_directed = true,
            (SpecifierValue::Label(_), _) => return self.has_explicit_format |= keyword == Fmt,
        };
        let Some(value) = cx.typed(source) else { return };
        let is_inquired = kind == IoKind::Inquire && !matches!(keyword, File | Id);
        let is_transfer_id = keyword == Id && matches!(kind, IoKind::Read | IoKind::Write);
        if is_inquired || is_transfer_id || matches!(keyword, Iomsg | Iostat | Newunit | Size) {
            self.require_definable(source, &keyword.to_string());
            let what = if keyword == Iomsg { "IOMSG=".to_owned() } else { keyword.to_string() };
            cx.warn_of_reallocation(value, source.loc, &what);
        }
        match keyword {
            Fmt => self.check_format_expression(source.loc, value),
            Recl if let Some(length @ ..=0) = value.to_i64() => {
                _ = error!(cx, source.loc, "RECL value ({length}) must be positive")
            }
            Id if let Some(kind) =
                value.ty.as_ref().map(|ty| ty.kind()).filter(|&it| is_transfer_id && it < cx.defaults.integer) =>
            {
                error!(cx, self.loc, "ID kind ({kind}) is smaller than default INTEGER kind ({})", cx.defaults.integer);
            }
            _ => self.check_value(keyword, source.loc, value),
        }
    }

    fn check_value(&self, keyword: Keyword, loc: Loc, value: &Expr) {
        let Some((allowed, text)) = values(keyword, self.io.kind).zip(value.to_text()) else { return };
        let (cx, word) = (self.cx, text.trim_end().to_ascii_uppercase());
        if keyword == Keyword::Access && word == "APPEND" {
            portability!(cx, "open-access-append", loc, "ACCESS='{text}' interpreted as POSITION='{word}'");
        } else if !allowed.split(' ').any(|allowed| allowed == word) {
            error!(cx, loc, "Invalid {keyword} value '{text}'");
        } else if keyword == Keyword::CarriageControl && word != "LIST" {
            error!(cx, loc, "Unimplemented {keyword} value '{text}'").unless(Liberty::IoFaultAtRunTime);
        }
    }

    fn require_definable(&self, source: &ast::Expr, what: &str) {
        let cx = self.cx;
        let Some(value) = cx.typed(source) else { return };
        let value = &fold::fold(cx, value.clone(), source.loc);
        let how = if self.has(Keyword::Iolength) { cx.overlooked() } else { Defining::empty() };
        if let Some(why) = cx.why_not_definable(value, how | Defining::VECTOR_SUBSCRIPT, source.loc) {
            let name = value.first_symbol().map_or(cx.text(source.loc), |symbol| &cx[symbol].name);
            error!(cx, source.loc, "{what} variable '{name}' is not definable").because(why);
        }
    }

    /// 12.5.1
    fn check_unit(&mut self, source: &ast::Expr) {
        let (cx, loc) = (self.cx, source.loc);
        self.unit = Some(UnitKind::Number);
        let is_transfer = matches!(self.io.kind, IoKind::Read | IoKind::Write);
        if is_transfer
            && cx.typed(source).is_none()
            && source.first_name().is_some()
            && cx.allows(Liberty::FollowOnErrors)
        {
            error!(cx, loc, "I/O unit must be a character variable or a scalar integer expression");
        }
        let Some(value) = cx.typed(source).filter(|_| is_transfer) else {
            return;
        };
        let is_written_as_variable = source.first_name().is_some();
        match value.data_type() {
            Some(ty) if ty.category() == Category::Integer && value.rank() == 0 => {}
            Some(ty) if ty.category() == Category::Integer => _ = error!(cx, loc, "I/O unit number must be scalar"),
            Some(ty) if ty.category() == Category::Character && is_written_as_variable => {
                self.unit = Some(UnitKind::Internal);
                if cx.has_vector_subscript(value) {
                    error!(cx, loc, "Internal file must not have a vector subscript");
                } else if self.io.kind == IoKind::Write {
                    self.require_definable(source, "Internal file");
                    cx.warn_of_reallocation(value, loc, "Internal file");
                }
            }
            _ if is_written_as_variable => {
                _ = error!(cx, loc, "I/O unit must be a character variable or a scalar integer expression")
            }
            Some(ty) => {
                let ty = if ty.category() == Category::Character && value.constant().is_none() {
                    format!("CHARACTER({})", ty.kind())
                } else {
                    cx.spell_type(ty)
                };
                error!(
                    cx,
                    loc,
                    "I/O unit must be a character variable or a scalar integer expression, but is an expression of type {ty}"
                );
            }
            None => _ = error!(cx, loc, "I/O unit must be a character variable or scalar integer expression"),
        }
    }

    /// 12.6.2.2
    fn check_format_expression(&mut self, loc: Loc, value: &Expr) {
        let cx = self.cx;
        let is_default = value.data_type().is_some_and(|ty| ty.kind() == cx.defaults.kind(ty.category()));
        self.has_explicit_format = true;
        match (value.category(), value.rank()) {
            (Some(Category::Integer), 0) if is_default && cx.is_variable(value) => {
                _ = portability!(cx, "assign", loc, "Assigned format labels are deprecated")
            }
            (Some(Category::Integer), 0) if is_default => {
                _ = error!(cx, loc, "Assigned format label must be a scalar variable")
            }
            (Some(Category::Character), _) if is_default => {
                value.to_text().inspect(|text| check_format(cx, text, Some(self.io.kind), loc));
            }
            (None | Some(Category::Character), _) | (Some(Category::Integer), 0) => {
                error!(cx, loc, "Format expression must be default character or default scalar integer");
            }
            _ => _ = portability!(cx, "non-character-format", loc, "Non-character format expression is not standard"),
        }
    }
}
