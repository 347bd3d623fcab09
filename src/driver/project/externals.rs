//! Compares the calls and interface bodies of external procedures with their definitions in other files.

use std::collections::HashMap;

use fastlit_fortran_sema::Name;
use fastlit_fortran_sema::externals::{External, Role};
use fastlit_source::{Diagnostic, Severity, Span};

use super::{Findings, allow};

pub const FLAG: &str = "external-interface-mismatch";

/// How many definitions of one name a reference is tried against. With more, the files are no one program.
const MOST_DEFINITIONS: usize = 16;

pub type Externals = Vec<(External, Span)>;

/// Where several files define a name, a reference may suit any of them.
pub fn compare(files: &mut [Findings]) {
    let mut definitions: HashMap<Name, Vec<(&Findings, &External, Span)>> = HashMap::new();
    for file in files.iter() {
        for (external, span) in file.externals.iter().filter(|(it, _)| it.role == Role::Definition) {
            definitions.entry(external.name).or_default().push((file, external, *span));
        }
    }
    let judge = |(own, span): &(External, Span)| {
        let candidates =
            definitions.get(&own.name).filter(|all| own.role != Role::Definition && all.len() <= MOST_DEFINITIONS)?;
        let why = candidates
            .iter()
            .map(|(_, definition, _)| own.mismatch(definition))
            .collect::<Option<Vec<_>>>()?
            .swap_remove(0);
        let (file, _, at) = candidates[0];
        let (source, what) =
            (&file.sources[at.file], if own.role == Role::Call { "reference to" } else { "interface of" });
        let (path, line) = (source.path.display(), source.position(at.start).0);
        let message = format!("This {what} '{}' does not match its definition at {path}:{line}: {why}", own.name);
        Some(Diagnostic { flag: Some(FLAG), ..Diagnostic::new(Severity::Warning, *span, message) })
    };
    let found: Vec<Vec<_>> = files.iter().map(|file| file.externals.iter().filter_map(judge).collect()).collect();
    for (file, found) in files.iter_mut().zip(found).filter(|(_, found)| !found.is_empty()) {
        file.diagnostics.extend(found.into_iter().filter(|it| !allow::is_allowed(&file.sources, it)));
        fastlit_source::sort_like_flang(&mut file.diagnostics, &file.sources);
    }
}
