//! What a device subprogram or a kernel loop may contain, call and read.

use ast::{IoKind, Keyword, SpecifierValue, StmtKind};
use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::*;

use crate::Place;

/// `subprogram` is the device subprogram; without one the statement is in a kernel loop.
pub fn check(cx: &Context, stmt: &ast::Stmt, place: &Place, subprogram: Option<ScopeId>) {
    let loc = stmt.loc;
    // Nothing more is said of what lies in a construct that may not be here itself.
    let in_loop = place.constructs.iter().rposition(|outer| matches!(outer.kind, StmtKind::CufKernel(_)));
    let device_constructs = &place.constructs[in_loop.map_or(0, |index| index + 1)..];
    if device_constructs.iter().any(|outer| is_host_construct(cx, outer)) {
        return;
    }
    let is_host_too = subprogram.and_then(|scope| cx.subprogram_of(scope)?.cuda) == Some(CudaProcedure::HostDevice);
    let start = in_loop.map_or(loc, |index| place.constructs[index].loc);
    let code = DeviceCode { cx, loc, start, subprogram, is_host_too };
    match &stmt.kind {
        _ if is_host_construct(cx, stmt) => _ = error!(cx, loc, "Statement may not appear in device code"),
        StmtKind::Entry(_) => _ = error!(cx, loc, "Device code may not contain an ENTRY statement"),
        StmtKind::Cycle(_) | StmtKind::Exit(_) | StmtKind::Goto(_)
            if in_loop.is_some() && !cx.allows(Liberty::BranchInKernelLoop) =>
        {
            _ = error!(cx, loc, "Statement may not appear in cuf kernel code")
        }
        StmtKind::Io(io) if !is_supported(cx, io) => {
            _ = warn!(cx, "cuda-usage", loc, "I/O statement might not be supported on device")
        }
        StmtKind::Assignment(_) => {
            if let Some(assignment) = cx.assignment(stmt) {
                code.check_arrays(&assignment.lhs);
                code.check_arrays(&assignment.rhs);
                let defined =
                    if let AssignmentKind::Defined(call) = &assignment.kind { code.host_procedure(call) } else { None };
                code.report(
                    loc,
                    defined.or_else(|| code.host_call(&assignment.lhs)).or_else(|| code.host_call(&assignment.rhs)),
                );
            }
        }
        StmtKind::Call(_) => code.report(
            loc,
            cx.call(stmt).and_then(|call| {
                code.host_procedure(call).or_else(|| call.exprs().find_map(|arg| code.host_call(arg)))
            }),
        ),
        StmtKind::Do(_) if is_in_nest(cx, device_constructs, in_loop.map(|index| place.constructs[index])) => {}
        StmtKind::If(_) | StmtKind::Do(_) => stmt.for_each_expr(&mut |source| {
            code.report(source.loc, cx.typed(source).and_then(|value| code.host_call(value)))
        }),
        _ => {}
    }
}

/// Whether a loop inside these constructs belongs to the kernel's own nest, whose bounds the host evaluates.
fn is_in_nest(cx: &Context, around: &[&ast::Stmt], directive: Option<&ast::Stmt>) -> bool {
    let Some(StmtKind::CufKernel(kernel)) = directive.map(|directive| &directive.kind) else { return false };
    (around.len() as i64) < super::kernel_loops::depth(cx, kernel)
}

fn is_host_construct(cx: &Context, stmt: &ast::Stmt) -> bool {
    use StmtKind::*;
    match &stmt.kind {
        CufKernel(_) | Critical(_) | ChangeTeam(_) | FailImage => true,
        Io(io) if io.kind == IoKind::Wait => true,
        Io(io) if io.kind == IoKind::Flush => !cx.allows(Liberty::DeviceConstructs),
        Select(construct) if construct.kind == ast::SelectKind::Case => false,
        Select(_)
        | Where(_)
        | Forall(_)
        | Associate(_)
        | ComputedGoto { .. }
        | Return(Some(_))
        | Assign { .. }
        | AssignedGoto { .. }
        | ArithmeticIf { .. } => !cx.allows(Liberty::DeviceConstructs),
        _ => false,
    }
}

/// The device can print, and read and write internal files.
fn is_supported(cx: &Context, io: &ast::Io) -> bool {
    let value =
        |keyword| io.specifiers.iter().find(|specifier| specifier.keyword == keyword).map(|specifier| &specifier.value);
    let is_internal = matches!(value(Keyword::Unit), Some(SpecifierValue::Expr(unit)) if cx.typed(unit).is_some_and(|unit| unit.category() == Some(Category::Character)));
    match io.kind {
        IoKind::Print => true,
        IoKind::Write => {
            is_internal
                || matches!(
                    (value(Keyword::Unit), value(Keyword::Fmt)),
                    (Some(SpecifierValue::Star), Some(SpecifierValue::Star))
                )
        }
        IoKind::Read => is_internal,
        _ => false,
    }
}

struct DeviceCode<'c, 'a> {
    cx: &'c Context<'a>,
    loc: Loc,
    /// The directive of the kernel loop.
    start: Loc,
    subprogram: Option<ScopeId>,
    is_host_too: bool,
}

impl DeviceCode<'_, '_> {
    fn report(&self, loc: Loc, procedure: Option<SymbolId>) {
        if let Some(procedure) = procedure {
            error!(self.cx, loc, "'{}' may not be called in device code", self.cx[procedure].name)
                .unless_if(self.is_host_too || self.cx.features.openacc, Liberty::HostCallInDeviceCode);
        }
    }

    fn host_call(&self, expr: &Expr) -> Option<SymbolId> {
        expr.find_map(&mut |part| self.host_procedure(part.call()?))
    }

    fn host_procedure(&self, call: &Call) -> Option<SymbolId> {
        let (cx, id) = (self.cx, call.callee.symbol()?);
        let runs_on_device = cx.find_subprogram(id).is_some_and(|subprogram| {
            subprogram.cuda.is_some_and(|cuda| {
                cuda != CudaProcedure::Host && (!cuda.is_kernel() || cx.allows(Liberty::LaunchFromDevice))
            })
        });
        let is_inline = cx.declaration(id).is(Flags::STATEMENT_FUNCTION) && cx.allows(Liberty::DeviceStatementFunction);
        // Of the standard modules, the IEEE ones have device versions, and in nvfortran so has `c_associated`.
        let is_standard = cx.is_bundled(cx.ultimate(id))
            && (cx.scope_name(cx.declaration(id).owner).contains("ieee")
                || cx.declaration(id).name.starts_with("c_associated")
                    && cx.allows(Liberty::DeviceIntrinsicsOfTheGuide));
        (!runs_on_device && !is_inline && !is_standard).then_some(id)
    }

    fn check_arrays(&self, expr: &Expr) {
        let features = self.cx.features;
        let is_reachable = (features.cuda_managed || features.cuda_unified || features.openacc)
            && features.allows(Liberty::ImplicitDeviceData);
        if let Some(array) = self.host_array(expr).filter(|_| !self.is_host_too && !is_reachable) {
            error!(self.cx, self.loc, "Host array '{}' cannot be present in device context", self.cx[array].name);
        }
    }

    fn host_array(&self, expr: &Expr) -> Option<SymbolId> {
        let cx = self.cx;
        if expr.call().is_some_and(|call| call.callee.intrinsic().is_some_and(|intrinsic| intrinsic.is_inquiry())) {
            return None;
        } else if expr.is_designator() {
            let base = cx.association_root(expr.first_symbol()?);
            let owner = cx[base].owner;
            let is_own = self.subprogram.is_some_and(|scope| cx.contains(scope, owner))
                || (cx.allows(Liberty::BlockArrayInKernelLoop)
                    && cx[owner].kind == ScopeKind::Block
                    && self.start <= cx[owner].loc);
            let is_in_host_memory = |id: SymbolId| match cx.cuda_of(id) {
                // What a component allocates is where its own attribute says.
                None if cx[cx[id].owner].kind == ScopeKind::DerivedType => {
                    cx.is_allocatable_or_pointer(id) && !cx.allows(Liberty::PartOfDeviceData)
                }
                None => !is_own && cx.cuda_of(base).is_none(),
                attr => attr == Some(CudaData::Pinned),
            };
            let leads_to_device = || {
                cx.allows(Liberty::PartOfDeviceData)
                    && expr.symbols().any(|id| cx.cuda_of(id).is_some_and(|attr| attr != CudaData::Pinned))
            };
            let array = expr.symbols().find(|&id| cx.rank_of(id) > 0 && is_in_host_memory(id));
            if array.is_some() && !cx.is_named_constant(base) && !leads_to_device() {
                return array;
            }
        }
        let mut found = None;
        for part in expr.parts() {
            part.for_each_child(&mut |child| {
                found = found.or_else(|| self.host_array(child).filter(|_| Some(child) != part.base()))
            });
        }
        found
    }
}
