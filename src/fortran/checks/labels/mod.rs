//! Statement labels and construct names. These rules need only the syntax, and an error here ends the checking.

mod names;
mod references;

use fastlit_fortran_sema::{Message, Severity};
use fastlit_fortran_syntax::ast::*;
use fastlit_fortran_syntax::{Features, Parsed};
use rustc_hash::FxHashMap;

pub fn check(parsed: &Parsed, features: &Features) -> Vec<Message> {
    let mut report = Report { features, messages: Vec::new() };
    parsed.units.iter().for_each(|unit| check_unit(unit, &mut report));
    report.messages
}

struct Report<'a> {
    features: &'a Features,
    messages: Vec<Message>,
}

impl Report<'_> {
    fn error(&mut self, loc: Loc, text: String, note: Option<(Loc, String)>) {
        let notes = note.map(|(loc, text)| Message::new(Severity::Note, loc, text)).into_iter().collect();
        self.messages.push(Message { notes, ..Message::new(Severity::Error, loc, text) });
    }

    fn warn(&mut self, severity: Severity, flag: &'static str, loc: Loc, text: String, note: Option<(Loc, String)>) {
        if self.features.warns(flag) {
            let notes = note.map(|(loc, text)| Message::new(Severity::Note, loc, text)).into_iter().collect();
            self.messages.push(Message { notes, flag: Some(flag), ..Message::new(severity, loc, text) });
        }
    }
}

/// How well a statement serves some use of its label.
#[derive(Clone, Copy, PartialEq)]
enum Fitness {
    Yes,
    AsExtension,
    No,
}

#[derive(Clone, Copy)]
struct Target {
    loc: Loc,
    region: usize,
    branch: Fitness,
    do_terminal: Fitness,
    is_format: bool,
    ends_construct: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Branch,
    Format,
    Assign,
    DoTerminal,
}

struct Reference {
    label: u32,
    purpose: Purpose,
    /// The statement, and where it starts after any label of its own.
    loc: Loc,
    unlabelled: u32,
    region: usize,
}

/// A construct, or one of its blocks. The first region is the unit.
struct Region {
    parent: usize,
    /// Whether a branch into it is an error, and not just an extension.
    is_sealed: bool,
}

/// What one scoping unit defines and uses.
struct Labels<'r, 'a> {
    report: &'r mut Report<'a>,
    targets: FxHashMap<u32, Target>,
    references: Vec<Reference>,
    regions: Vec<Region>,
    construct_names: Vec<Name>,
    /// Inside a WHERE or FORALL construct, whose assignments are no action statements.
    is_masked: bool,
}

fn check_unit(unit: &Unit, report: &mut Report) {
    use Fitness::*;
    names::check_unit(unit, report);
    let mut labels = Labels {
        report,
        targets: FxHashMap::default(),
        references: Vec::new(),
        regions: vec![Region { parent: 0, is_sealed: false }],
        construct_names: Vec::new(),
        is_masked: false,
    };
    let is_executable = !matches!(unit.kind, UnitKind::Module | UnitKind::Submodule | UnitKind::BlockData);
    labels.define(unit.label, unit.loc, 0, No, No);
    labels.define(unit.end.label, unit.end.loc, 0, if is_executable { Yes } else { No }, No);
    labels.block(&unit.body, 0);
    unit.contains.inspect(|contains| _ = labels.define(contains.label, contains.loc, 0, No, No));
    labels.check_references();
    unit.subprograms.iter().for_each(|subprogram| check_unit(subprogram, report));
}

impl Labels<'_, '_> {
    fn check_range(&mut self, label: u32, loc: Loc) {
        if !(1..=99_999).contains(&label) {
            self.report.error(loc, format!("Label '{label}' is out of range"), None);
        }
    }

    fn define(
        &mut self,
        label: Option<Label>,
        loc: Loc,
        region: usize,
        branch: Fitness,
        do_terminal: Fitness,
    ) -> Option<&mut Target> {
        let label = label?.value;
        self.check_range(label, loc);
        if self.targets.contains_key(&label) {
            self.report.error(loc, format!("Label '{label}' is not distinct"), None);
            return None;
        }
        let target = Target { loc, region, branch, do_terminal, is_format: false, ends_construct: false };
        Some(self.targets.entry(label).or_insert(target))
    }

    fn open_region(&mut self, parent: usize, is_sealed: bool) -> usize {
        self.regions.push(Region { parent, is_sealed });
        self.regions.len() - 1
    }

    fn block(&mut self, block: &[Stmt], region: usize) {
        block.iter().for_each(|stmt| self.statement(stmt, region));
    }

    fn statement(&mut self, stmt: &Stmt, region: usize) {
        use StmtKind::*;
        if stmt.label.is_some() {
            let (branch, do_terminal) = if self.is_masked { (Fitness::No, Fitness::No) } else { fitness(stmt) };
            if let Some(target) = self.define(stmt.label, stmt.loc, region, branch, do_terminal) {
                target.is_format = matches!(stmt.kind, Format(_));
            }
        }
        stmt.for_each_label(&mut |label, use_| {
            let purpose = match (&stmt.kind, use_) {
                (Do(_), _) => Purpose::DoTerminal,
                (Assign { .. }, _) => Purpose::Assign,
                (_, LabelUse::Format) => Purpose::Format,
                _ => Purpose::Branch,
            };
            self.check_range(label.value, stmt.loc);
            let unlabelled = stmt.label.map_or(stmt.loc.start, |own| own.loc.end + 1);
            self.references.push(Reference { label: label.value, purpose, loc: stmt.loc, unlabelled, region });
        });
        match &stmt.kind {
            Assignment(_) | Call(_) | Declaration(_) => {}
            Cycle(Some(name)) | Exit(Some(name)) if !self.construct_names.contains(&name.name) => {
                let keyword = if matches!(stmt.kind, Cycle(_)) { "CYCLE" } else { "EXIT" };
                self.report.error(stmt.loc, format!("{keyword} construct-name is not in scope"), None);
            }
            InterfaceBody(unit) => check_unit(unit, self.report),
            // A type definition is a scoping unit, with labels of its own.
            DerivedType(_) => {
                let outer = std::mem::take(&mut self.targets);
                self.construct(stmt, region);
                self.targets = outer;
            }
            If(x) if x.end.is_none() => self.block(&x.branches[0].body, region),
            _ => self.construct(stmt, region),
        }
    }

    fn construct(&mut self, stmt: &Stmt, outer: usize) {
        use Fitness::*;
        use StmtKind::*;
        names::check_construct(stmt, self.report);
        let (depth, was_masked) = (self.construct_names.len(), self.is_masked);
        self.is_masked |= matches!(stmt.kind, Where(_) | Forall(_));
        self.construct_names.extend(stmt.construct_name().map(|name| name.name));
        // The region of the blocks, and that of the END statement.
        let region = match &stmt.kind {
            Do(x) if x.terminal.is_some() && x.name.is_none() => outer,
            Do(_) | If(_) => self.open_region(outer, false),
            Select(x) => self.open_region(outer, x.kind != SelectKind::Case),
            Associate(_) | Block(_) | Critical(_) | ChangeTeam(_) | Where(_) | Forall(_) => {
                self.open_region(outer, true)
            }
            _ => outer,
        };
        let mut part = |marker: &Marker, body: &[Stmt]| {
            let part = self.open_region(region, matches!(stmt.kind, Select(_)) && self.regions[region].is_sealed);
            self.define(marker.label, marker.loc, part, No, No);
            self.block(body, part);
        };
        match &stmt.kind {
            If(x) | Where(x) => x.branches.iter().for_each(|branch| part(&branch.marker, &branch.body)),
            Select(x) => x.cases.iter().for_each(|case| part(&case.marker, &case.body)),
            _ => stmt.for_each_block(&mut |block| self.block(block, region)),
        }
        if let Some(end) = stmt.end() {
            let (branch, do_terminal) = match stmt.kind {
                Do(ref x) => (Yes, if x.terminal.is_some() { Yes } else { AsExtension }),
                Where(_) | Forall(_) => (No, No),
                _ if region != outer => (Yes, No),
                _ => (No, No),
            };
            if let Some(target) = self.define(end.label, end.loc, region, branch, do_terminal) {
                target.ends_construct = region != outer;
            }
        }
        self.construct_names.truncate(depth);
        self.is_masked = was_masked;
    }
}

/// Whether a statement may be the target of a branch (11.2.1), and whether it may end a label DO.
fn fitness(stmt: &Stmt) -> (Fitness, Fitness) {
    use Fitness::*;
    use StmtKind::*;
    match &stmt.kind {
        Continue => (Yes, Yes),
        ArithmeticIf { .. } | Cycle(_) | Exit(_) | Stop { .. } | Goto(_) | Return(_) | Do(_) => (Yes, No),
        Format(_) | Data(_) | Entry(_) => (No, No),
        _ if !stmt.is_executable() => (No, No),
        _ if stmt.end().is_some() => (Yes, No),
        _ => (Yes, AsExtension),
    }
}
