//! The modules that the checker carries as Fortran source, each resolved once a process, on first use.

use std::sync::{Mutex, PoisonError};

use fastlit_fortran_syntax::{Features, Options, parse};
use fastlit_source::Sources;

use crate::library::BUNDLED;
use crate::*;

/// The module in each slot of `BUNDLED`.
static SLOTS: Mutex<Vec<Name>> = Mutex::new(Vec::new());

impl Context<'_> {
    /// The type `__builtin_NAME` behind the intrinsic modules.
    pub fn builtin_type(&self, name: &str) -> Option<Type> {
        let home = if name.starts_with("ieee_") { "__ieee_builtins" } else { "__fortran_builtins" };
        let scope = self[module(Name::new(home))?].scope?;
        Some(Type::Derived(Derived::new(self[scope].get(Name::new(&format!("__builtin_{name}")))?, Vec::new())))
    }
}

pub(super) fn module(name: Name) -> Option<SymbolId> {
    variant(name, name)
}

/// The module `name`, from the source that `key` gives.
pub(super) fn variant(key: Name, name: Name) -> Option<SymbolId> {
    let source = modules::source(&key)?;
    let slot = {
        let mut slots = SLOTS.lock().unwrap_or_else(PoisonError::into_inner);
        slots.iter().position(|&other| other == key).unwrap_or_else(|| {
            slots.push(key);
            slots.len() - 1
        })
    };
    BUNDLED[slot].get_or_init(|| load(name, source, slot as u32)).module(name)
}

fn load(name: Name, source: &str, number: u32) -> Unit {
    let features = Features { cuda: true, unsigned: true, ..Features::default() };
    let (mut sources, mut problems) = (Sources::default(), Vec::new());
    let (file, options) = (
        sources.add(name.as_str(), modules::expand(source).into()),
        Options { features: features.clone(), ..Options::default() },
    );
    let parsed = parse(&mut sources, file, &options, &mut problems)
        .unwrap_or_else(|_| panic!("bundled module {name}: {problems:?}"));
    let library = Library::default();
    let mut cx = Context::new(&parsed, &features, &library, number);
    resolve::resolve(&mut cx, &NoModules);
    let (messages, unit) = cx.finish();
    assert!(!messages.iter().any(Message::is_error), "bundled module {name}: {messages:?}");
    unit
}
