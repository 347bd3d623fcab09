//! Sizes and alignments in memory, and the bytes that constants have there.

use crate::Components;
use crate::limit::{Limit, MAX_TYPE_NESTING};
use rustc_hash::FxHashMap;

use super::{MAX_ELEMENTS, Real, Scalar};
use crate::*;

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: i64,
    pub alignment: i64,
}

/// The value, if any, of a pointer or allocatable component that starts so many bytes before the end of an image.
type Target<'t> = &'t dyn Fn(SymbolId, usize) -> Option<Expr>;

impl Layout {
    pub fn descriptor(ty: &Type, rank: usize) -> Layout {
        let lengths = ty.derived().map_or(0, |derived| derived.params().iter().filter(|param| !param.is_kind).count());
        let addendum = if ty.category() == Category::Derived { 8 + 8 * lengths.max(1) } else { 0 };
        Layout { size: (24 + 24 * rank + addendum) as i64, alignment: 8 }
    }

    /// The first offset from `offset` on where it may be placed.
    pub fn align(self, offset: i64) -> i64 {
        offset.saturating_add(self.alignment - 1) / self.alignment * self.alignment
    }
}

fn real_size(kind: u8) -> i64 {
    match kind {
        3 => 2,
        10 => 16,
        _ => kind.into(),
    }
}

impl Context<'_> {
    /// The bytes that a scalar of a type takes, where that is a constant.
    pub fn size_of(&self, ty: &Type) -> Option<i64> {
        Some(self.layout_of(ty)?.size)
    }

    pub fn layout_of(&self, ty: &Type) -> Option<Layout> {
        self.type_layout(ty, 0)
    }

    /// The storage of a variable: its elements, or its descriptor.
    pub fn storage_of(&self, symbol: SymbolId) -> Option<Layout> {
        self.entity_layout(symbol, self.type_of(symbol).cloned(), self.shape_of(symbol), 0)
    }

    fn type_layout(&self, ty: &Type, depth: usize) -> Option<Layout> {
        let (alignment, count) = match ty {
            Type::Integer(kind) | Type::Unsigned(kind) | Type::Logical(kind) => ((*kind).into(), 1),
            Type::Real(kind) => (real_size(*kind), 1),
            Type::Complex(kind) => (real_size(*kind), 2),
            Type::Character(kind, length) => ((*kind).into(), length.constant()?),
            Type::Derived(derived) if depth >= MAX_TYPE_NESTING => {
                // A type that contains itself is an error, and no limit.
                self.find_component(derived.symbol, Components::Direct, |component| {
                    !self[component].has(Attrs::ALLOCATABLE_OR_POINTER)
                        && self[component]
                            .ty
                            .as_ref()
                            .and_then(Type::derived)
                            .is_some_and(|inner| inner.symbol == derived.symbol)
                })
                .or_else(|| self.give_up(Limit::NestedTypes, self.statement()));
                return None;
            }
            Type::Derived(derived) if !derived.polymorphic => {
                if let Some(&known) = self.memo.layouts.borrow().get(&derived.symbol) {
                    return known;
                }
                let layout = self.place_components(derived, depth + 1, &mut |_, _| {});
                // Inside another type, a failure may be that type's depth.
                let is_final = layout.is_some() || depth == 0;
                if is_final && derived.params().is_empty() && self.is_defined(derived.symbol) {
                    self.memo.layouts.borrow_mut().insert(derived.symbol, layout);
                }
                return layout;
            }
            _ => return None,
        };
        Some(Layout { size: alignment.checked_mul(count)?, alignment })
    }

    /// Whether a type's definition is over, so that its layout no longer changes.
    fn is_defined(&self, ty: SymbolId) -> bool {
        self[ty].scope.is_some_and(|scope| !self.contains(scope, self.scope()))
    }

    fn entity_layout(&self, symbol: SymbolId, ty: Option<Type>, shape: Shape, depth: usize) -> Option<Layout> {
        if self.is_procedure(symbol) {
            return Some(Layout { size: 8, alignment: 8 });
        }
        let ty = ty?;
        if self.has(symbol, Attrs::ALLOCATABLE_OR_POINTER) || self.is_sized_by_length_param(symbol, &shape) {
            return Some(Layout::descriptor(&ty, shape.rank()));
        }
        let element = self.type_layout(&ty, depth)?;
        Some(Layout { size: element.size.checked_mul(shape.size()?)?, ..element })
    }

    /// Whether a component's size depends on a length parameter, so that flang keeps it behind a descriptor.
    fn is_sized_by_length_param(&self, component: SymbolId, shape: &Shape) -> bool {
        let is_length = &mut |part: &Expr| match part.kind {
            Kind::TypeParam { base: None, symbol } => (self[symbol].type_param()?.is_kind == Some(false)).then_some(()),
            _ => None,
        };
        let symbol = &self[component];
        let bounds = symbol.object().into_iter().flat_map(|it| it.array.bounds()).filter(|_| shape.size().is_none());
        self[symbol.owner].kind == ScopeKind::DerivedType
            && !symbol.is(Flags::PARENT_COMPONENT)
            && bounds
                .chain(symbol.ty.iter().flat_map(Type::params))
                .any(|it| matches!(it, Param::Explicit(value) if value.find_map(is_length).is_some()))
    }

    /// The storage of a component in one instance of its type.
    pub fn component_layout(&self, component: SymbolId, instance: &Derived) -> Option<Layout> {
        let shape = self.component_array(component, instance).shape();
        self.entity_layout(component, self.component_type(component, instance), shape, 0)
    }

    /// Tells `placed` each own component's offset.
    fn place_components(
        &self,
        derived: &Derived,
        depth: usize,
        placed: &mut dyn FnMut(SymbolId, i64),
    ) -> Option<Layout> {
        let mut whole = Layout { size: 0, alignment: 1 };
        for &component in self.own_components(derived.symbol) {
            let (ty, shape) =
                (self.component_type(component, derived), self.component_array(component, derived).shape());
            let layout = self.entity_layout(component, ty, shape, depth)?;
            let offset = layout.align(whole.size);
            placed(component, offset);
            whole = Layout { size: offset.checked_add(layout.size)?, alignment: whole.alignment.max(layout.alignment) };
        }
        Some(Layout { size: whole.align(whole.size), ..whole })
    }

    /// Where a component, inherited or not, starts in its structure.
    pub fn component_offset(&self, component: SymbolId, derived: &Derived) -> Option<i64> {
        if let Some(&known) = self.memo.offsets.borrow().get(&component) {
            return Some(known);
        }
        let owner = Derived::new(self[self[component].owner].symbol?, derived.params().to_vec());
        let mut offsets = FxHashMap::default();
        self.place_components(&owner, 0, &mut |placed, offset| _ = offsets.insert(placed, offset));
        if self[owner.symbol].derived_type()?.params.is_empty() && self.is_defined(owner.symbol) {
            self.memo.offsets.borrow_mut().extend(&offsets);
        }
        offsets.get(&component).copied()
    }

    /// The little-endian memory image of a constant.
    pub fn bytes_of(&self, constant: &Expr) -> Option<Vec<u8>> {
        let ty = constant.ty.as_ref()?;
        let size = self.size_of(ty)?;
        size.checked_mul(constant.shape.size()?).filter(|&total| total <= 16 * MAX_ELEMENTS)?;
        let (size, kind) = (size as usize, ty.kind());
        let mut bytes = Vec::new();
        let put = |bytes: &mut Vec<u8>, bits: u128, size: usize| bytes.extend(&bits.to_le_bytes()[..size]);
        for element in constant.elements()? {
            match element {
                Scalar::Integer(_) | Scalar::Unsigned(_) => put(&mut bytes, element.integer()? as u128, size),
                Scalar::Logical(value) => put(&mut bytes, (*value).into(), size),
                Scalar::OddLogical(bits) => put(&mut bytes, *bits as u128, size),
                Scalar::Real(value) => put(&mut bytes, value.to_bits(kind), size),
                Scalar::Complex(re, im) => {
                    [re, im].iter().for_each(|part| put(&mut bytes, part.to_bits(kind), size / 2))
                }
                Scalar::Character(chars) => chars.iter().for_each(|&code| put(&mut bytes, code.into(), kind.into())),
                Scalar::Derived(structure) => {
                    let (Kind::Structure(components), start) = (&structure.kind, bytes.len()) else { return None };
                    bytes.resize(start + size, 0);
                    for (component, value) in
                        components.iter().filter(|(_, value)| !matches!(value.kind, Kind::Null(_)))
                    {
                        let value = fold::initializer(self, value, &self.component_array(*component, ty.derived()?));
                        let (image, offset) =
                            (self.bytes_of(&value)?, self.component_offset(*component, ty.derived()?)?);
                        bytes.get_mut(start + offset as usize..)?.get_mut(..image.len())?.copy_from_slice(&image);
                    }
                }
            }
        }
        Some(bytes)
    }

    /// The constant whose memory image starts with these bytes, and goes on with zeros.
    pub fn constant_from_bytes(&self, bytes: &[u8], ty: &Type, extents: &[i64]) -> Option<Expr> {
        self.constant_with_targets(bytes, ty, extents, &|_, _| Some(Expr::new(Kind::Null(None), None, Shape::scalar())))
    }

    pub(crate) fn constant_with_targets(
        &self,
        bytes: &[u8],
        ty: &Type,
        extents: &[i64],
        target: Target,
    ) -> Option<Expr> {
        let count = Shape::new(extents.iter().copied().map(Some)).size().filter(|&count| count <= MAX_ELEMENTS)?;
        let size = self.size_of(ty).filter(|size| size.saturating_mul(count) <= 16 * MAX_ELEMENTS)? as usize;
        let kind = ty.kind();
        let get = |start: usize, size: usize| {
            (start..start + size).rev().fold(0u128, |bits, at| bits << 8 | u128::from(*bytes.get(at).unwrap_or(&0)))
        };
        let element = |start: usize| {
            Some(match ty {
                Type::Integer(_) | Type::Unsigned(_) | Type::Logical(_) => Scalar::from_bits(get(start, size), ty),
                Type::Real(_) => Scalar::Real(Real::from_bits(get(start, size), kind)),
                Type::Complex(_) => {
                    let part = |start| Real::from_bits(get(start, size / 2), kind);
                    Scalar::Complex(part(start), part(start + size / 2))
                }
                Type::Character(..) => {
                    let starts = (start..start + size).step_by(kind.into());
                    Scalar::Character(starts.map(|at| get(at, kind.into()) as u32).collect())
                }
                _ => Scalar::Derived(self.structure_from_bytes(bytes.get(start..).unwrap_or(&[]), ty, target)?),
            })
        };
        let elements = (0..count as usize).map(|index| element(index * size)).collect::<Option<_>>()?;
        Some(Expr::array(elements, ty.clone(), extents))
    }

    fn structure_from_bytes(&self, bytes: &[u8], ty: &Type, target: Target) -> Option<Expr> {
        let derived = ty.derived()?;
        let mut components = Vec::new();
        for component in self.ordered_components(derived.symbol) {
            let bytes = bytes.get(self.component_offset(component, derived)? as usize..).unwrap_or(&[]);
            if self.has(component, Attrs::ALLOCATABLE_OR_POINTER) {
                components.extend(target(component, bytes.len()).map(|it| (component, it)));
                continue;
            }
            let extents = self.component_array(component, derived).shape().constant()?;
            let ty = self.component_type(component, derived)?;
            components.push((component, self.constant_with_targets(bytes, &ty, &extents, target)?));
        }
        Some(Expr::new(Kind::Structure(components.into_iter().collect()), ty.clone(), Shape::scalar()))
    }
}
