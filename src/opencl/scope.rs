//! Declarations, and the scopes in which names find them.

use std::cell::Cell;

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use crate::checker::Checker;
use crate::declare::Attribute;
use crate::expr::Value;
use crate::types::{Kind, Scalar, Type};
use crate::usage::Contents;

#[derive(Clone, Copy, PartialEq)]
pub enum DeclKind {
    Variable,
    Parameter,
    Function,
    Typedef,
    Enumerator,
}

#[derive(Clone)]
pub struct Decl<'a> {
    pub kind: DeclKind,
    /// Empty for an unnamed parameter.
    pub name: &'a str,
    /// Nothing for what the compiler provides.
    pub span: Option<Span>,
    pub ty: Cell<Type<'a>>,
    /// `static`, `extern`, or empty.
    pub storage: &'a str,
    /// It is a variable that this declaration, or an earlier one, made `static`.
    pub is_internal: bool,
    /// How many functions and block literals enclose it.
    pub level: usize,
    pub attributes: &'a [Attribute<'a>],
    pub parameters: &'a [&'a Decl<'a>],
    /// It is a function that may share its name with others.
    pub is_overloaded: bool,
    /// It is a function whose parameters were declared as bare names.
    pub is_old_style: bool,
    /// For a parameter declared as an array, that type.
    pub written_array: Option<&'a Type<'a>>,
    pub value: Cell<Option<Value>>,
    pub is_defined: Cell<bool>,
    pub is_used: Cell<bool>,
    /// It is used other than by statements that assign to it.
    pub is_read: Cell<bool>,
    pub contents: Cell<Contents>,
    /// An error has been reported in it, so its uses say nothing.
    pub is_invalid: Cell<bool>,
}

impl<'a> Decl<'a> {
    pub fn new(kind: DeclKind, name: &'a str, span: Option<Span>, ty: Type<'a>) -> Self {
        Decl {
            kind,
            name,
            span,
            ty: Cell::new(ty),
            storage: "",
            is_internal: false,
            level: 0,
            attributes: &[],
            parameters: &[],
            is_overloaded: false,
            value: Cell::new(None),
            is_defined: Cell::new(false),
            is_used: Cell::new(false),
            is_read: Cell::new(false),
            contents: Cell::default(),
            is_old_style: false,
            written_array: None,
            is_invalid: Cell::new(ty.is_error()),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&'a Attribute<'a>> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    pub fn is_kernel(&self) -> bool {
        self.attribute("kernel").is_some()
    }

    pub fn is_overloadable(&self) -> bool {
        self.kind == DeclKind::Function && self.attribute("overloadable").is_some()
    }

    /// Whether it is a variable that lasts for the whole program.
    pub fn has_static_storage(&self) -> bool {
        self.kind == DeclKind::Variable && (self.level == 0 || !self.storage.is_empty())
    }
}

/// A name's meaning, with the depth of the scope that gave it.
type Binding<T> = (T, usize);
type Hidden<'a, T> = (&'a str, Option<Binding<T>>);

pub struct Scopes<'a, T> {
    visible: FxHashMap<&'a str, Binding<T>>,
    /// For each open scope inside the file's, the names that it declared and what they hid.
    hidden: Vec<Vec<Hidden<'a, T>>>,
}

impl<'a, T: Copy> Scopes<'a, T> {
    pub fn new() -> Self {
        Scopes { visible: FxHashMap::default(), hidden: Vec::new() }
    }

    /// 0 at file scope.
    pub fn depth(&self) -> usize {
        self.hidden.len()
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.visible.get(name).map(|binding| binding.0)
    }

    pub fn get_in_innermost(&self, name: &str) -> Option<T> {
        self.visible.get(name).filter(|binding| binding.1 == self.depth()).map(|binding| binding.0)
    }

    pub fn all(&self) -> impl Iterator<Item = T> {
        self.visible.values().map(|binding| binding.0)
    }

    pub fn insert(&mut self, name: &'a str, meaning: T) {
        let old = self.visible.insert(name, (meaning, self.depth()));
        self.hidden.last_mut().into_iter().for_each(|scope| scope.push((name, old)));
    }

    /// Gives what the scope declared, last first.
    fn leave(&mut self) -> Vec<T> {
        let restore = |(name, old)| match old {
            Some(old) => self.visible.insert(name, old),
            None => self.visible.remove(name),
        };
        self.hidden.pop().unwrap_or_default().into_iter().rev().filter_map(restore).map(|binding| binding.0).collect()
    }
}

const AVC_TYPES: &str = "mce_payload ime_payload ref_payload sic_payload mce_result ime_result ref_result sic_result \
    ime_result_single_reference_streamout ime_result_dual_reference_streamout ime_single_reference_streamin \
    ime_dual_reference_streamin";

impl<'a> Checker<'a> {
    pub fn in_scope<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.names.hidden.push(Vec::new());
        self.tags.hidden.push(Vec::new());
        let result = parse(self);
        self.tags.leave();
        self.names.leave().into_iter().rev().for_each(|decl| self.check_used(decl));
        result
    }

    pub fn declare(&mut self, decl: Decl<'a>) -> &'a Decl<'a> {
        let decl = &*self.arena.alloc(decl);
        if !decl.name.is_empty() {
            self.names.insert(decl.name, decl);
        }
        decl
    }

    pub fn typedef_named(&self, name: &str) -> Option<&'a Decl<'a>> {
        self.names.get(name).filter(|decl| decl.kind == DeclKind::Typedef)
    }

    /// Declares the types that are names, not keywords.
    pub fn declare_builtin_types(&mut self) {
        let target = &self.target;
        let (has_2_0, pointer) = (target.version >= 200, target.pointer_bytes);
        let has_64 = target.supports("cl_khr_int64_base_atomics") && target.supports("cl_khr_int64_extended_atomics");
        let (signed, unsigned) = (Scalar::integer(pointer, true), Scalar::integer(pointer, false));
        let atomics = [
            ("atomic_int atomic_flag", Scalar::Int, true),
            ("atomic_uint", Scalar::UnsignedInt, true),
            ("atomic_float", Scalar::Float, true),
            ("atomic_half", Scalar::Half, target.supports("cl_khr_fp16")),
            ("atomic_double", Scalar::Double, has_64 && target.supports("cl_khr_fp64")),
            ("atomic_long", Scalar::Long, has_64),
            ("atomic_ulong", Scalar::UnsignedLong, has_64),
            ("atomic_intptr_t atomic_ptrdiff_t", signed, has_64 || pointer == 4),
            ("atomic_uintptr_t atomic_size_t", unsigned, has_64 || pointer == 4),
        ];
        let mut handles = vec!["sampler_t", "event_t"];
        handles.extend(["clk_event_t", "queue_t"].iter().filter(|_| has_2_0 && target.blocks));
        handles.extend(target.pipes.then_some("reserve_id_t"));
        if target.supports("cl_intel_device_side_avc_motion_estimation") {
            handles.extend(
                AVC_TYPES.split(' ').map(|name| &*self.arena.alloc_str(&["intel_sub_group_avc_", name, "_t"].concat())),
            );
        }
        let atomics = atomics.iter().filter(|atomic| has_2_0 && atomic.2);
        let atomics = atomics
            .flat_map(|&(names, scalar, _)| names.split(' ').map(move |name| (name, Kind::Atomic(Type::of(scalar)))));
        for (name, kind) in handles.into_iter().map(|name| (name, Kind::Opaque(name))).chain(atomics) {
            let written = self.make(kind);
            let ty = self.make_typedef(name, None, written);
            self.declare(Decl::new(DeclKind::Typedef, name, None, ty));
        }
    }
}
