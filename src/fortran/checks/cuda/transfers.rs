//! What host code can do with device data: above all, move it by assignment (section 3.4 of the guide).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, stmt: &ast::Stmt) {
    match &stmt.kind {
        ast::StmtKind::Io(io) if io.kind == ast::IoKind::Print && !cx.allows(Liberty::PrintDeviceData) => {
            io.items.iter().filter(|item| cx.is_analyzed(item)).for_each(|item| check_output_item(cx, item))
        }
        ast::StmtKind::Assignment(_) => check_assignment(cx, stmt),
        _ => {}
    }
}

fn check_output_item(cx: &Context, item: &ast::Expr) {
    let is_remote = |(_, attr): &(SymbolId, CudaData)| matches!(attr, CudaData::Constant | CudaData::Device);
    if cx.typed(item).is_some_and(|value| Operands::of(cx, value).device.iter().any(is_remote)) {
        error!(cx, item.loc, "device data not allowed in I/O statements");
    }
}

fn check_assignment(cx: &Context, stmt: &ast::Stmt) {
    let Some(Assignment { lhs, rhs, kind: AssignmentKind::Intrinsic }) = cx.assignment(stmt) else {
        return;
    };
    let (written, read) = (Operands::of(cx, lhs), Operands::of(cx, rhs));
    let is_transferred =
        |(_, attr): &&(SymbolId, CudaData)| !is_shared(*attr) || !cx.allows(Liberty::SeveralManagedOperands);
    let transfers = read.device.iter().filter(is_transferred).count();
    if written.device.is_empty() && transfers > 1 {
        error!(cx, stmt.loc, "More than one reference to a CUDA object on the right hand side of the assignment");
    }
    // Computing with device data takes a copy on the host, which cannot then be the source of another transfer.
    if !written.device.is_empty() && transfers > 0 && read.has_host && (written.has_unshared() || read.has_unshared()) {
        error!(cx, stmt.loc, "Unsupported CUDA data transfer");
    }
}

/// Whether both the host and the device can address it.
fn is_shared(attr: CudaData) -> bool {
    matches!(attr, CudaData::Managed | CudaData::Unified)
}

/// Where the values are that an expression is computed from. A procedure's arguments are not among them.
#[derive(Default)]
struct Operands {
    /// Each once.
    device: Vec<(SymbolId, CudaData)>,
    has_host: bool,
}

impl Operands {
    fn of(cx: &Context, expr: &Expr) -> Operands {
        let mut operands = Operands::default();
        operands.add(cx, expr);
        operands
    }

    fn has_unshared(&self) -> bool {
        self.device.iter().any(|&(_, attr)| !is_shared(attr))
    }

    fn add(&mut self, cx: &Context, expr: &Expr) {
        match expr.call().map(|call| call.callee.intrinsic().map(|intrinsic| intrinsic.name())) {
            _ if expr.is_designator() => self.add_variable(cx, expr),
            _ if expr.constant().is_some() => self.has_host = true,
            Some(None) => self.has_host = true,
            // These are operations in all but their spelling.
            Some(Some("int" | "real" | "dble" | "cmplx")) => {
                expr.call().and_then(|call| call.arg(0)).inspect(|operand| self.add(cx, operand));
            }
            None | Some(Some("min" | "max")) => expr.for_each_child(&mut |child| self.add(cx, child)),
            Some(Some(_)) => {}
        }
    }

    fn add_variable(&mut self, cx: &Context, variable: &Expr) {
        let attribute = |id| Some((id, cx.cuda_of(id).filter(|&attr| attr != CudaData::Pinned)?));
        let most = if cx.allows(Liberty::PartOfDeviceData) { 1 } else { usize::MAX };
        let mut parts = variable.symbols().filter_map(attribute).take(most).peekable();
        self.has_host |= parts.peek().is_none();
        for part in parts {
            if !self.device.contains(&part) {
                self.device.push(part);
            }
        }
    }
}
