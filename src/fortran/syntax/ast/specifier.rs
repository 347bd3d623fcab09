//! The `KEYWORD=value` lists of I/O, allocation, STOP and image control statements.

use super::{Expr, Label, Loc};

#[derive(Clone, Debug)]
pub struct Specifier {
    /// A positional unit or format has `Unit` or `Fmt`. So does a positional namelist group: only its name tells.
    pub keyword: Keyword,
    /// With the keyword, if it is written.
    pub loc: Loc,
    pub has_keyword: bool,
    pub value: SpecifierValue,
}

#[derive(Clone, Debug)]
pub enum SpecifierValue {
    Expr(Expr),
    /// Of `ERR=`, `END=`, `EOR=` or `FMT=`.
    Label(Label),
    Star,
}

impl Specifier {
    pub fn expr(&self) -> Option<&Expr> {
        match &self.value {
            SpecifierValue::Expr(expr) => Some(expr),
            _ => None,
        }
    }
}

keywords!(Keyword {
    Access = "access", AcquiredLock = "acquired_lock", Action = "action", Advance = "advance", Align = "align",
    Asynchronous = "asynchronous", Blank = "blank", CarriageControl = "carriagecontrol", Convert = "convert",
    Decimal = "decimal", Delim = "delim", Direct = "direct", Dispose = "dispose", Encoding = "encoding", End = "end",
    Eor = "eor", Err = "err", Errmsg = "errmsg", Exist = "exist", File = "file", Fmt = "fmt", Form = "form",
    Formatted = "formatted", Id = "id", Iolength = "iolength", Iomsg = "iomsg", Iostat = "iostat", LeadingZero = "leading_zero", Mold = "mold",
    Name = "name", Named = "named", NewIndex = "new_index", Newunit = "newunit", Nextrec = "nextrec", Nml = "nml",
    Number = "number", Opened = "opened", Pad = "pad", Pending = "pending", Pinned = "pinned", Pos = "pos",
    Position = "position", Quiet = "quiet", Read = "read", Readwrite = "readwrite", Rec = "rec", Recl = "recl",
    Round = "round", Sequential = "sequential", Sign = "sign", Size = "size", Source = "source", Stat = "stat",
    Status = "status", Stream = "stream", Unformatted = "unformatted", Unit = "unit", UntilCount = "until_count",
    Write = "write",
});

keywords!(IoKind {
    Backspace = "backspace", Close = "close", Endfile = "endfile", Flush = "flush", Inquire = "inquire",
    Open = "open", Print = "print", Read = "read", Rewind = "rewind", Wait = "wait", Write = "write",
});

#[derive(Clone, Debug)]
pub struct Io {
    pub kind: IoKind,
    /// `PRINT fmt` and `READ fmt` have a `Fmt` alone, and `REWIND 5` a `Unit`.
    pub specifiers: Vec<Specifier>,
    /// Whether the specifiers stand in parentheses.
    pub has_control_list: bool,
    /// Expressions and `ImpliedDo`s.
    pub items: Vec<Expr>,
}

keywords!(ImageControlKind {
    SyncAll = "sync all", SyncImages = "sync images", SyncMemory = "sync memory", SyncTeam = "sync team",
    EventPost = "event post", EventWait = "event wait", NotifyWait = "notify wait", FormTeam = "form team",
    Lock = "lock", Unlock = "unlock",
});

#[derive(Clone, Debug)]
pub struct ImageControl {
    pub kind: ImageControlKind,
    /// What comes before the specifiers: two for FORM TEAM; none for SYNC ALL, SYNC MEMORY and `SYNC IMAGES(*)`.
    pub operands: Vec<Expr>,
    pub specifiers: Vec<Specifier>,
}
