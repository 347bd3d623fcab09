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
mod usage;
mod walk;

use fastlit_fortran_sema::Limit;
use fastlit_fortran_sema::{Context, Library, Loc, Message, ModuleSource, Unit, ast};
use fastlit_fortran_syntax::{Features, Parsed};

pub use crate::walk::Place;

/// Rules on the file as a whole, which run before its statements are analysed.
const DECLARATION_RULES: &[fn(&Context)] = &[declarations::check];

/// Rules on statements. Each sees every statement, parents first, with `Context::scope` set to the statement's.
const STATEMENT_RULES: &[fn(&Context, &ast::Stmt, &Place)] = &[assignments::check, cuda::check, loop_directives::check];

/// Rules on the file as a whole, which run last.
const FINAL_RULES: &[fn(&Context)] = &[openacc::check, openmp::check, usage::check];

pub struct Checked {
    pub messages: Vec<Message>,
    /// The file's symbols, for `Library::publish`; none if its labels or a limit kept names from being resolved.
    pub unit: Option<Unit>,
    /// Where a USE names a module that could not be found.
    pub missing_modules: Vec<Loc>,
    /// The file was not fully checked, for this reason. The messages that it does have are sound.
    pub limit: Option<(Limit, Loc)>,
}

/// Checks one file. `modules` finds those of other files, which are in `library`.
pub fn check(parsed: &Parsed, features: &Features, library: &Library, modules: &dyn ModuleSource) -> Checked {
    let mut messages = labels::check(parsed, features);
    if features.openacc && !messages.iter().any(Message::is_error) {
        messages.extend(openacc::check_association(parsed));
    }
    if messages.iter().any(Message::is_error) {
        return Checked { messages, unit: None, missing_modules: Vec::new(), limit: None };
    }
    let mut cx = Context::resolve(parsed, features, library, modules);
    let mut storage = storage::Storage::lay_out(&cx);
    DECLARATION_RULES.iter().for_each(|rule| rule(&cx));
    cx.analyze_statements();
    walk::each_statement(&cx, &mut |stmt, place| {
        for rule in STATEMENT_RULES {
            cx.enter(stmt);
            rule(&cx, stmt, place);
        }
    });
    io::check(&cx);
    statements::check(&cx);
    storage.check_statements(&cx);
    FINAL_RULES.iter().for_each(|rule| rule(&cx));
    storage.check_overlap(&cx);
    let missing_modules = std::mem::take(&mut cx.missing_modules);
    let limit = cx.limit_reached();
    if limit.is_some_and(|(limit, _)| limit.spoils_analysis()) {
        return Checked { messages, unit: None, missing_modules: Vec::new(), limit };
    }
    let (found, unit) = cx.finish();
    messages.extend(found);
    Checked { messages, unit: Some(unit), missing_modules, limit }
}
