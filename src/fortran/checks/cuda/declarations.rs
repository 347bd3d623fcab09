//! Where each data attribute may stand, and what a subprogram's attributes ask of it.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::*;

const FLAG: &str = "cuda-usage";

pub fn check_object(cx: &Context, id: SymbolId, object: &Object) {
    if !cx.features.cuda {
        return;
    }
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    let unit = cx.program_unit(symbol.owner);
    let in_device =
        cx.subprogram_of(unit).and_then(|subprogram| subprogram.cuda).is_some_and(|cuda| cuda != CudaProcedure::Host);
    if in_device && cx[symbol.owner].kind != ScopeKind::DerivedType {
        check_device_local(cx, id, object);
    }
    let Some(attr) = object.cuda else { return };
    check_attribute(cx, id, object, attr, in_device);
    if attr != CudaData::Pinned {
        if object.common.is_some() {
            error!(cx, loc, "Object '{name}' with ATTRIBUTES({attr}) may not be in COMMON");
        } else if symbol.is(Flags::IN_EQUIVALENCE) {
            error!(cx, loc, "Object '{name}' with ATTRIBUTES({attr}) may not be in an equivalence group");
        }
    }
    match cx[symbol.owner].kind {
        ScopeKind::DerivedType if matches!(attr, CudaData::Constant | CudaData::Shared) => {
            _ = error!(cx, loc, "Derived type component '{name}' may not have ATTRIBUTES({attr})")
        }
        ScopeKind::BlockData => {
            _ = error!(
                cx,
                loc, "ATTRIBUTES({attr}) may apply only to module, host subprogram, block, or device subprogram data"
            )
        }
        ScopeKind::Subprogram | ScopeKind::Block
            if !in_device
                && cx[unit].kind == ScopeKind::Subprogram
                && attr == CudaData::Device
                && cx.is_saved(id)
                && !symbol.has(Attrs::ALLOCATABLE)
                && !cx.allows(Liberty::SavedDeviceVariable) =>
        {
            error!(cx, loc, "Saved object '{name}' in host code may not have ATTRIBUTES(DEVICE) unless allocatable");
        }
        _ => {}
    }
    if let Some(ty) = symbol.ty.as_ref().filter(|ty| !is_device_type(ty)) {
        error!(cx, loc, "'{name}' has intrinsic type '{}' that is not available on the device", cx.spell_type(ty))
            .unless_if(attr == CudaData::Pinned, Liberty::NoAdvice);
    }
}

/// What an object of a device subprogram should not be.
fn check_device_local(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if cx.is_saved(id) {
        warn!(cx, FLAG, loc, "'{name}' should not have the SAVE attribute or initialization in a device subprogram");
    }
    if symbol.has(Attrs::POINTER) {
        warn!(cx, FLAG, loc, "Pointer '{name}' may not be associated in a device subprogram");
    }
    if let Some(attr) = object.cuda.filter(|attr| {
        symbol.is(Flags::DUMMY) && !matches!(attr, CudaData::Device | CudaData::Managed | CudaData::Shared)
    }) {
        warn!(cx, FLAG, loc, "Dummy argument '{name}' may not have ATTRIBUTES({attr}) in a device subprogram");
    }
}

fn is_device_type(ty: &Type) -> bool {
    match ty {
        Type::Integer(kind) | Type::Unsigned(kind) | Type::Logical(kind) => *kind <= 8,
        Type::Real(kind) | Type::Complex(kind) => *kind <= 8,
        Type::Character(kind, _) => *kind == 1,
        _ => true,
    }
}

fn check_attribute(cx: &Context, id: SymbolId, object: &Object, attr: CudaData, in_device: bool) {
    let symbol = &cx[id];
    let (name, loc, kind) = (symbol.name, symbol.loc, cx[cx.program_unit(symbol.owner)].kind);
    let (is_component, is_indirect) =
        (cx[symbol.owner].kind == ScopeKind::DerivedType, symbol.has(Attrs::ALLOCATABLE_OR_POINTER));
    let problem = match attr {
        CudaData::Constant if kind == ScopeKind::Subprogram && !in_device => "may not be declared in a host subprogram",
        CudaData::Constant | CudaData::Shared if is_indirect || symbol.has(Attrs::TARGET) => {
            "may not be allocatable, pointer, or target"
        }
        CudaData::Constant if object.array.shape().constant().is_none() => "must have constant array bounds",
        CudaData::Shared if !in_device => "must be declared in a device subprogram",
        CudaData::Managed
            if object.array.is_array()
                && !object.array.is_explicit()
                && !symbol.has(Attrs::ALLOCATABLE)
                && !symbol.is(Flags::DUMMY)
                && !cx.allows(Liberty::AnyManagedArray) =>
        {
            "must also be allocatable, automatic, explicit shape, or a dummy argument"
        }
        CudaData::Unified
            if in_device || (matches!(kind, ScopeKind::Module | ScopeKind::BlockData) && !is_component) =>
        {
            "must be declared in a host subprogram"
        }
        CudaData::Device if is_component && !is_indirect => {
            error!(cx, loc, "Component '{name}' with ATTRIBUTES(DEVICE) must also be allocatable or pointer");
            return;
        }
        CudaData::Texture if !cx.allows(Liberty::Texture) => {
            error!(cx, loc, "ATTRIBUTES(TEXTURE) is obsolete and no longer supported");
            return;
        }
        CudaData::Pinned => return check_pinned(cx, id, in_device),
        _ => return,
    };
    error!(cx, loc, "Object '{name}' with ATTRIBUTES({attr}) {problem}");
}

/// Pinned memory is the host's, and is allocated.
fn check_pinned(cx: &Context, id: SymbolId, in_device: bool) {
    let symbol = &cx[id];
    let (subject, loc) = (format!("Object '{}' with ATTRIBUTES(PINNED)", symbol.name), symbol.loc);
    if in_device {
        warn!(cx, FLAG, loc, "{subject} may not be declared in a device subprogram");
    } else if symbol.has(Attrs::POINTER) {
        warn!(cx, FLAG, loc, "{subject} may not be a pointer");
    } else if !symbol.has(Attrs::ALLOCATABLE) {
        warn!(cx, FLAG, loc, "{subject} should also be allocatable").unless(Liberty::NoAdvice);
    }
}

pub fn check_subprogram(cx: &Context, id: SymbolId, subprogram: &Subprogram) {
    let symbol = &cx[id];
    let (name, loc, is_kernel) = (symbol.name, symbol.loc, subprogram.cuda.is_some_and(CudaProcedure::is_kernel));
    if is_kernel && subprogram.result.is_some() {
        error!(cx, loc, "A function may not have ATTRIBUTES(GLOBAL) or ATTRIBUTES(GRID_GLOBAL)");
    }
    if is_kernel && symbol.has(Attrs::RECURSIVE | Attrs::PURE | Attrs::ELEMENTAL) {
        error!(cx, loc, "A kernel subprogram may not be RECURSIVE, PURE, or ELEMENTAL").unless(Liberty::PureKernel);
    }
    if !is_kernel && subprogram.launch_bounds.len() + subprogram.cluster_dims.len() > 0 {
        error!(
            cx,
            loc,
            "A subroutine may not have LAUNCH_BOUNDS() or CLUSTER_DIMS() unless it has ATTRIBUTES(GLOBAL) or ATTRIBUTES(GRID_GLOBAL)"
        );
    }
    if cx.features.cuda && cx.is_internal_procedure(id) {
        if subprogram.cuda.is_some_and(|cuda| cuda != CudaProcedure::Host) {
            error!(cx, loc, "A device subprogram may not be an internal subprogram");
        }
        if let Some(host) = cx.device_subprogram(symbol.owner) {
            error!(
                cx,
                loc,
                "'{name}' may not be an internal procedure of CUDA device subprogram '{}'",
                cx.scope_name(host)
            )
            .note(cx[host].loc, "Containing CUDA device subprogram");
        }
    }
}
