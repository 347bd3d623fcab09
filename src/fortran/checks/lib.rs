//! The rules of Fortran and its extensions, one file a topic. A new rule joins one of the lists here.

mod assignments;
mod cuda;
mod declarations;
mod directives;
mod io;
pub mod labels;
mod loop_directives;
mod openacc;
mod openmp;
mod statements;
mod storage;
#[cfg(test)]
mod tests;
mod usage;
mod walk;

use fastlit_fortran_sema::MissingModule;
use fastlit_fortran_sema::externals::External;
use fastlit_fortran_sema::{Context, Library, Loc, Message, ModuleSource, Unit, ast};
use fastlit_fortran_sema::{Liberty, Limit};
use fastlit_fortran_syntax::{Features, Parsed};

pub use crate::walk::Place;

/// Rules on statements. Each sees every statement, parents first, with `Context::scope` set to the statement's.
type StatementRule = fn(&Context, &ast::Stmt, &Place);
const STATEMENT_RULES: [StatementRule; 2] = [assignments::check, cuda::check];

/// Rules that walk the file in their own way.
type FileRule = fn(&Context);
const FILE_RULES: [FileRule; 4] = [
    io::check,
    statements::check,
    |cx| cx.excusing(Liberty::DirectiveRestrictions, || openacc::check(cx)),
    |cx| cx.excusing(Liberty::DirectiveRestrictions, || openmp::check(cx)),
];

pub struct Checked {
    pub messages: Vec<Message>,
    /// The file's symbols, for `Library::publish`; none if its labels or a limit kept names from being resolved.
    pub unit: Option<Unit>,
    /// Where a USE names a module that could not be found.
    pub missing_modules: Vec<MissingModule>,
    /// The file was not fully checked, for this reason. The messages that it does have are sound.
    pub limit: Option<(Limit, Loc)>,
    /// For comparison with those of other files.
    pub externals: Vec<External>,
}

/// Checks one file. `modules` finds those of other files, which are in `library`.
pub fn check(parsed: &Parsed, features: &Features, library: &Library, modules: &dyn ModuleSource) -> Checked {
    check_then(parsed, features, library, modules, &mut |_| {})
}

/// Like `check`. If the file turns out to have no errors, `then` may read all that is known of it.
pub fn check_then(
    parsed: &Parsed,
    features: &Features,
    library: &Library,
    modules: &dyn ModuleSource,
    then: &mut dyn FnMut(&Context),
) -> Checked {
    check_in_order(parsed, features, library, modules, &mut |_| {}, then)
}

/// `reorder` may permute the positions of the rules in a list, which changes only the order of their messages.
fn check_in_order(
    parsed: &Parsed,
    features: &Features,
    library: &Library,
    modules: &dyn ModuleSource,
    reorder: &mut dyn FnMut(&mut [usize]),
    then: &mut dyn FnMut(&Context),
) -> Checked {
    let mut messages = labels::check(parsed, features);
    if features.openacc && !features.allows(Liberty::DirectiveRestrictions) && !messages.iter().any(Message::is_error) {
        messages.extend(openacc::check_association(parsed, features));
    }
    if messages.iter().any(Message::is_error) {
        return Checked { messages, unit: None, missing_modules: Vec::new(), limit: None, externals: Vec::new() };
    }
    let mut cx = Context::resolve(parsed, features, library, modules);
    let mut storage = storage::Storage::lay_out(&cx);
    declarations::check(&cx);
    cx.analyze_statements();
    declarations::instances::check(&cx);

    check_statements(&cx, &mut storage, reorder);
    // Like flang's, these wait for a file without errors.
    if !cx.has_errors() {
        usage::check(&cx);
        loop_directives::check(&cx);
        storage.check_overlap(&cx);
    }

    if !cx.has_errors() && cx.limit_reached().is_none() {
        cx.quietly(|| then(&cx));
    }
    let missing_modules = cx.missing_modules().to_vec();
    let limit = cx.limit_reached();
    if limit.is_some_and(|(limit, _)| limit.spoils_analysis()) {
        return Checked { messages, unit: None, missing_modules: Vec::new(), limit, externals: Vec::new() };
    }
    // A missing module's error must stay.
    let doubts = if missing_modules.is_empty() { cx.settle_doubts() } else { None };
    let mut externals = if cx.allows(Liberty::CallsAcrossFiles) { cx.externals() } else { Vec::new() };
    externals.retain(|it| !doubts.as_ref().is_some_and(|doubts| doubts.covers(it.loc)));
    let (found, unit) = cx.finish();
    messages.extend(found);
    Checked { messages, unit: Some(unit), missing_modules, limit, externals }
}

/// The rules on statements, of which none depends on another.
fn check_statements(cx: &Context, storage: &mut storage::Storage, reorder: &mut dyn FnMut(&mut [usize])) {
    let mut statement_order: [usize; STATEMENT_RULES.len()] = std::array::from_fn(|index| index);
    let mut file_order: [usize; 2 + FILE_RULES.len()] = std::array::from_fn(|index| index);
    reorder(&mut statement_order);
    reorder(&mut file_order);
    for position in file_order {
        match position {
            0 => walk::each_statement(cx, &mut |stmt, place| {
                for index in statement_order {
                    cx.enter(stmt);
                    STATEMENT_RULES[index](cx, stmt, place);
                }
            }),
            1 => storage.check_statements(cx),
            _ => FILE_RULES[position - 2](cx),
        }
    }
}
