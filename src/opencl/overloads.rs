//! The functions that share a name, indexed so that neither a declaration nor a call has to try them all.

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use crate::scope::Decl;
use crate::types::{Tag, Type};

#[derive(Default)]
pub struct Overloads<'a> {
    /// In order of declaration.
    pub all: Vec<&'a Decl<'a>>,
    /// The index of the one that lacks the `overloadable` attribute.
    unmarked: Option<usize>,
    has_variadic: bool,
    by_parameters: FxHashMap<&'a [u8], usize>,
    /// For a position and a record or none, those whose parameter there is that record or a pointer to it.
    by_record: FxHashMap<(usize, Option<*const Tag<'a>>), Vec<usize>>,
    /// What earlier calls chose, by [`call_key`]. Only for the standard library, which gains no overloads.
    pub choices: FxHashMap<Vec<u8>, &'a Decl<'a>>,
}

/// All that a choice depends on: each argument's type, and whether it is a null pointer constant.
pub fn call_key<'a>(arguments: impl Iterator<Item = (Type<'a>, bool)>) -> Vec<u8> {
    let mut key = Vec::with_capacity(64);
    for (ty, is_null) in arguments {
        ty.encode(&mut key);
        key.push(is_null.into());
    }
    key
}

fn key<'a>(types: impl Iterator<Item = Type<'a>>, is_variadic: bool) -> Vec<u8> {
    let mut key = Vec::with_capacity(64);
    types.for_each(|ty| ty.encode(&mut key));
    key.push(is_variadic.into());
    key
}

fn key_of(function: &Decl) -> Option<Vec<u8>> {
    function.ty.get().signature().map(|signature| key(signature.parameters.iter().copied(), signature.variadic))
}

fn record_in(ty: Type<'_>) -> Option<*const Tag<'_>> {
    ty.pointee().unwrap_or(ty).record().map(std::ptr::from_ref)
}

impl<'a> Overloads<'a> {
    /// Adds a function, or puts it in the place of its earlier declaration.
    pub fn insert(&mut self, arena: &'a Bump, function: &'a Decl<'a>) {
        let Some((key, signature)) = key_of(function).zip(function.ty.get().signature()) else { return };
        let index = *self.by_parameters.entry(arena.alloc_slice_copy(&key)).or_insert(self.all.len());
        if index < self.all.len() {
            // Where rows of the standard library overlap, the first counts.
            self.all[index] = if function.span.is_some() { function } else { self.all[index] };
            return;
        }
        self.all.push(function);
        self.unmarked = self.unmarked.or((!function.is_overloadable()).then_some(index));
        self.has_variadic |= signature.variadic;
        // The standard library has few overloads of a name, and nothing to gain.
        for (position, &ty) in signature.parameters.iter().enumerate().filter(|_| function.span.is_some()) {
            self.by_record.entry((position, record_in(ty))).or_default().push(index);
        }
    }

    pub fn unmarked(&self) -> Option<&'a Decl<'a>> {
        self.unmarked.map(|index| self.all[index])
    }

    /// The one with the same parameters as `function`.
    pub fn same_as(&self, function: &Decl) -> Option<&'a Decl<'a>> {
        self.by_parameters.get(&*key_of(function)?).map(|&index| self.all[index])
    }

    /// The one that takes arguments of these types as they are, if no other can do as well.
    pub fn exact(&self, arguments: impl Iterator<Item = Type<'a>>) -> Option<&'a Decl<'a>> {
        self.by_parameters.get(&*key(arguments, false)).filter(|_| !self.has_variadic).map(|&index| self.all[index])
    }

    /// Leaves out some that would take one record for another. Nothing, if the arguments rule none out.
    pub fn plausible(&self, arguments: impl Iterator<Item = Type<'a>>) -> Option<Vec<&'a Decl<'a>>> {
        let listed = |position, record| self.by_record.get(&(position, record)).map_or(&[][..], Vec::as_slice);
        let choices =
            arguments.enumerate().filter_map(|(at, ty)| Some([listed(at, Some(record_in(ty)?)), listed(at, None)]));
        let mut indices = choices.min_by_key(|[a, b]| a.len() + b.len()).filter(|_| !self.has_variadic)?.concat();
        indices.sort_unstable();
        Some(indices.into_iter().map(|index| self.all[index]).collect())
    }
}
