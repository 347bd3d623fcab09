//! Fortran source forms, the parser and the syntax tree.

pub mod ast;
mod cooked;
mod dialect;
mod features;
pub mod modifiers;
mod name;
mod options;
mod parser;
mod prescan;
mod warnings;

use fastlit_source::{Diagnostic, FileId, Severity, Sources, Span};

pub use ast::{Loc, Name};
pub use dialect::{Dialect, Liberty, Treatment};
pub use features::Features;
pub use options::{MAX_DEPTH, Macro, Options};
pub use prescan::{Glyph, Listing, list};
pub use warnings::Warnings;

/// A file with all that it includes.
#[derive(Debug)]
pub struct Parsed {
    pub units: Vec<ast::Unit>,
    /// Directives that stand outside every unit, or between subprograms.
    pub directives: ast::Block,
    pub counts: ast::Counts,
    /// Places in the statements that are parsed, but that the tree does not hold whole.
    pub unchecked: Vec<u32>,
    cooked: cooked::Cooked,
}

impl Parsed {
    /// The normalised text, as messages quote it.
    pub fn text(&self, loc: Loc) -> &str {
        self.cooked.text(loc)
    }

    pub fn whole_text(&self) -> &str {
        &self.cooked.text
    }

    /// Where the text of an included file is missing, in order.
    pub fn gaps(&self) -> &[u32] {
        &self.cooked.gaps
    }

    pub fn span(&self, loc: Loc) -> Span {
        self.cooked.span(loc)
    }
}

/// Why there is no tree. The diagnostics say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Scan,
    Parse,
    /// The tree would be deeper than [`Options::max_depth`].
    TooDeep,
}

/// Preprocesses and parses `file`. Errors and warnings are added to `diagnostics`.
pub fn parse(
    sources: &mut Sources,
    file: FileId,
    options: &Options,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Parsed, Failure> {
    scan(sources, file, options).parse(options, diagnostics)
}

/// A file that is preprocessed and normalised, but not yet parsed.
pub struct Scanned {
    cooked: cooked::Cooked,
    diagnostics: Vec<Diagnostic>,
}

pub fn scan(sources: &mut Sources, file: FileId, options: &Options) -> Scanned {
    let (cooked, diagnostics) = prescan::prescan(sources, file, options);
    Scanned { cooked, diagnostics }
}

impl Scanned {
    /// The normalised text.
    pub fn text(&self) -> &str {
        &self.cooked.text
    }

    pub fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(|it| it.severity.fails())
    }

    /// The errors and warnings of both steps are added to `diagnostics`.
    pub fn parse(self, options: &Options, diagnostics: &mut Vec<Diagnostic>) -> Result<Parsed, Failure> {
        let failed = self.diagnostics.iter().any(|it| is_fatal(it, options));
        diagnostics.extend(self.diagnostics);
        if failed { Err(Failure::Scan) } else { parse_cooked(self.cooked, options, diagnostics) }
    }
}

fn is_fatal(diagnostic: &Diagnostic, options: &Options) -> bool {
    diagnostic.severity.fails() || options.features.warnings_are_errors
}

fn parse_cooked(
    cooked: cooked::Cooked,
    options: &Options,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Parsed, Failure> {
    let tree = parser::parse(&cooked.text, &options.features, !options.fixed_form, options.max_depth);
    if let Some(pos) = tree.too_deep {
        let message = format!("Constructs and operations are nested more than {} deep", options.max_depth);
        diagnostics.push(Diagnostic::new(
            Severity::Unchecked,
            cooked.span(Loc { start: pos as u32, end: pos as u32 }),
            message,
        ));
        return Err(Failure::TooDeep);
    }
    let first = diagnostics.len();
    diagnostics.extend(tree.messages.into_iter().map(|it| {
        Diagnostic {
            flag: it.flag,
            notes: it
                .context
                .iter()
                .map(|(loc, what)| {
                    Diagnostic::new(Severity::Note, cooked.span(*loc), format!("in the context: {what}"))
                })
                .collect(),
            ..Diagnostic::new(it.severity, cooked.span(it.loc), it.text)
        }
    }));
    if diagnostics[first..].iter().any(|it| is_fatal(it, options)) {
        return Err(Failure::Parse);
    }
    Ok(Parsed {
        units: tree.units,
        directives: tree.directives,
        counts: tree.counts,
        unchecked: [&tree.unchecked[..], &cooked.unchecked].concat(),
        cooked,
    })
}
