//! The characteristics of procedures (F'2023 15.3).

use std::rc::Rc;

use crate::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Procedure {
    /// Of PURE, ELEMENTAL and BIND_C.
    pub attrs: Attrs,
    pub implicit_interface: bool,
    pub is_subroutine: bool,
    /// A procedure with an implicit interface may be known as neither a function nor a subroutine.
    pub result: Option<FunctionResult>,
    pub dummies: Vec<Dummy>,
    pub cuda: Option<CudaProcedure>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FunctionResult {
    Data(Data),
    ProcedurePointer(Rc<Procedure>),
}

#[derive(Clone, Debug)]
pub struct Dummy {
    pub name: Option<Name>,
    /// It is the passed-object dummy argument.
    pub pass: bool,
    pub kind: DummyKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DummyKind {
    Data(Data),
    /// With its OPTIONAL, POINTER and INTENT attributes.
    Procedure(Rc<Procedure>, Attrs),
    AlternateReturn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayForm {
    /// Also a scalar.
    Explicit,
    AssumedShape,
    AssumedSize,
    AssumedRank,
    Deferred,
}

/// A dummy data object, or a function result that is data.
#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub ty: Type,
    pub shape: Shape,
    pub form: ArrayForm,
    pub corank: usize,
    /// Of `Data::ATTRS`.
    pub attrs: Attrs,
    pub ignore_tkr: IgnoreTkr,
    pub cuda: Option<CudaData>,
    /// The declaration, for bounds that are not constant.
    pub symbol: Option<SymbolId>,
}

impl PartialEq for Dummy {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Data {
    pub const ATTRS: Attrs = Attrs::INTENT
        .union(Attrs::ALLOCATABLE_OR_POINTER)
        .union(Attrs::OPTIONAL)
        .union(Attrs::ASYNCHRONOUS)
        .union(Attrs::CONTIGUOUS)
        .union(Attrs::VALUE)
        .union(Attrs::VOLATILE)
        .union(Attrs::TARGET);

    pub fn new(ty: Type, shape: Shape, attrs: Attrs) -> Data {
        let form = if shape.assumed_rank { ArrayForm::AssumedRank } else { ArrayForm::Explicit };
        Data { ty, shape, form, corank: 0, attrs, ignore_tkr: IgnoreTkr::empty(), cuda: None, symbol: None }
    }

    pub fn has(&self, attrs: Attrs) -> bool {
        self.attrs.intersects(attrs)
    }

    pub fn rank(&self) -> usize {
        self.shape.rank()
    }

    pub fn is_passed_by_descriptor(&self, bind_c: bool) -> bool {
        self.has(Attrs::ALLOCATABLE_OR_POINTER)
            || matches!(self.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank)
            || (self.ty.is_polymorphic() && self.ty != Type::Assumed)
            || self.ty.derived().is_some_and(|derived| derived.params().iter().any(|param| !param.is_kind))
            || (bind_c && self.ty.is_assumed_length())
    }

    /// Why a procedure with this dummy argument needs an explicit interface (15.4.2.2).
    fn why_explicit(&self) -> Option<&'static str> {
        let attrs = Data::ATTRS - Attrs::INTENT - Attrs::CONTIGUOUS;
        if self.has(attrs) {
            Some(
                "a dummy argument has the allocatable, asynchronous, optional, pointer, target, value, or volatile attribute",
            )
        } else if matches!(self.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank) || self.corank > 0 {
            Some("a dummy argument is assumed-shape, assumed-rank, or a coarray")
        } else if self.ty.is_polymorphic() {
            Some("a dummy argument is polymorphic")
        } else if self.ty.derived().is_some_and(|derived| !derived.params().is_empty()) {
            Some("a dummy argument has derived type parameters")
        } else {
            None
        }
    }
}

impl Dummy {
    pub fn data(&self) -> Option<&Data> {
        if let DummyKind::Data(data) = &self.kind { Some(data) } else { None }
    }

    pub fn attrs(&self) -> Attrs {
        match &self.kind {
            DummyKind::Data(data) => data.attrs,
            DummyKind::Procedure(_, attrs) => *attrs,
            DummyKind::AlternateReturn => Attrs::empty(),
        }
    }

    pub fn is_optional(&self) -> bool {
        self.attrs().contains(Attrs::OPTIONAL)
    }
}

impl FunctionResult {
    pub fn data(&self) -> Option<&Data> {
        if let FunctionResult::Data(data) = self { Some(data) } else { None }
    }

    fn why_explicit(&self, cx: &Context) -> Option<&'static str> {
        let Some(data) = self.data().filter(|data| !data.has(Attrs::ALLOCATABLE_OR_POINTER)) else {
            return Some("the function result is a pointer or allocatable");
        };
        let varies = |param: &Param| matches!(param, Param::Explicit(value) if !cx.is_constant(value));
        if data.cuda.is_some() {
            Some("the function result has CUDA attributes")
        } else if data.rank() > 0 {
            Some("the function result is an array")
        } else if data.ty.length().is_some_and(|it| varies(it) || *it == Param::Deferred) {
            Some("the function result's length is not constant")
        } else if data.ty.params().any(varies) {
            Some("the function result's derived type has a non-constant parameter")
        } else {
            None
        }
    }
}

impl Procedure {
    /// With the rank ignored of each dummy argument that takes a sequence of elements.
    pub(crate) fn with_any_sequences(&self) -> Procedure {
        let mut relaxed = self.clone();
        for dummy in &mut relaxed.dummies {
            if let DummyKind::Data(data) = &mut dummy.kind
                && data.rank() > 0
                && matches!(data.form, ArrayForm::Explicit | ArrayForm::AssumedSize)
            {
                data.ignore_tkr |= IgnoreTkr::RANK;
            }
        }
        relaxed
    }

    pub fn is_function(&self) -> bool {
        self.result.is_some()
    }

    pub fn is_pure(&self) -> bool {
        self.attrs.contains(Attrs::PURE)
    }

    pub fn is_elemental(&self) -> bool {
        self.attrs.contains(Attrs::ELEMENTAL)
    }

    pub fn is_bind_c(&self) -> bool {
        self.attrs.contains(Attrs::BIND_C)
    }

    pub fn result_data(&self) -> Option<&Data> {
        self.result.as_ref()?.data()
    }

    /// The position of the dummy argument that PASS names, or the first.
    pub fn pass_index(&self, name: Option<Name>) -> Option<usize> {
        self.dummies.iter().position(|dummy| name.is_none() || dummy.name == name)
    }

    /// Why it cannot be called through an implicit interface (15.4.2.2).
    pub fn why_explicit(&self, cx: &Context) -> Option<&'static str> {
        if self.is_elemental() {
            return Some("the procedure is elemental");
        } else if self.is_bind_c() {
            return Some("the procedure is BIND(C)");
        } else if self.cuda.is_some_and(|cuda| cuda != CudaProcedure::Host && cuda != CudaProcedure::Global) {
            return Some("the procedure is CUDA but neither HOST nor GLOBAL");
        }
        self.result.as_ref().and_then(|result| result.why_explicit(cx)).or_else(|| {
            self.dummies.iter().find_map(|dummy| match &dummy.kind {
                DummyKind::Data(data) => data.why_explicit(),
                DummyKind::Procedure(_, attrs) if attrs.intersects(Attrs::OPTIONAL | Attrs::POINTER) => {
                    Some("a dummy procedure is optional or a pointer")
                }
                _ => None,
            })
        })
    }
}

impl Context<'_> {
    /// The characteristics of a procedure, binding or procedure pointer; `None` if it is erroneous.
    pub fn characterize(&self, symbol: SymbolId) -> Option<Rc<Procedure>> {
        self.characterize_within(symbol, &mut Vec::new())
    }

    pub fn characterize_callee(&self, callee: &Callee) -> Option<Rc<Procedure>> {
        match callee {
            Callee::Intrinsic(intrinsic) => self.characterize_intrinsic(Name::new(intrinsic.name())),
            _ => self.characterize(callee.symbol()?),
        }
    }

    /// The characteristics of a procedure designator, or of the procedure pointer that a function returns.
    pub fn characterize_expr(&self, expr: &Expr) -> Option<Rc<Procedure>> {
        match &expr.kind {
            Kind::Procedure(callee) => self.characterize_callee(callee),
            Kind::Null(Some(mold)) => self.characterize_expr(mold),
            Kind::Call(call) => match self.characterize(call.callee.symbol()?)?.result.as_ref()? {
                FunctionResult::ProcedurePointer(procedure) => Some(procedure.clone()),
                FunctionResult::Data(_) => None,
            },
            _ => None,
        }
    }

    fn characterize_intrinsic(&self, name: Name) -> Option<Rc<Procedure>> {
        let specific = intrinsics::specific(self, name)?;
        (!specific.restricted).then(|| Rc::new(specific.interface))
    }

    fn characterize_within(&self, symbol: SymbolId, active: &mut Vec<SymbolId>) -> Option<Rc<Procedure>> {
        let symbol = self.ultimate(symbol);
        self.check_has_procedure_interface(symbol)?;
        // From each other procedure, a failure is met anew, since it may close another cycle.
        if let Some(known) = self.memo.characteristics.borrow().get(&symbol)
            && (known.is_some() || active.is_empty())
        {
            return known.clone();
        }
        if active.contains(&symbol) {
            self.report_cycle(symbol, active);
            return None;
        }
        active.push(symbol);
        let procedure = self.compute_characteristics(symbol, active);
        active.pop();
        // Declarations still to come may change what this file's own procedures look like.
        if (self.model.is_resolved || !self.is_local(symbol)) && (procedure.is_some() || active.is_empty()) {
            self.memo.characteristics.borrow_mut().insert(symbol, procedure.clone());
        }
        procedure
    }

    /// C1515, which flang finds again wherever it needs the characteristics.
    fn check_has_procedure_interface(&self, id: SymbolId) -> Option<()> {
        let interface = self[id].procedure().and_then(|entity| entity.interface).map(|it| self.ultimate(it));
        let Some(interface) = interface.filter(|&it| !self.is_procedure(it)) else { return Some(()) };
        if self.model.is_resolved && !self.is_poisoned(interface) && self.allows(Liberty::FollowOnErrors) {
            error!(self, self.statement(), "'{}' is not a procedure", self[interface].name);
        }
        None
    }

    fn report_cycle(&self, symbol: SymbolId, active: &[SymbolId]) {
        if self.is_local(symbol) && !self.is_poisoned(symbol) {
            let mut cycle = active.to_vec();
            cycle.sort_by_key(|&member| self[member].loc);
            let names: Vec<_> = cycle.iter().map(|&member| format!("'{}'", self[member].name)).collect();
            let (name, names) = (self[symbol].name, names.join(", "));
            error!(
                self,
                self[symbol].loc, "Procedure '{name}' is recursively defined.  Procedures in the cycle: {names}"
            );
        }
    }

    fn compute_characteristics(&self, id: SymbolId, active: &mut Vec<SymbolId>) -> Option<Rc<Procedure>> {
        let symbol = &self[id];
        let mut procedure = match &symbol.class {
            Class::Subprogram(subprogram) => self.characterize_subprogram(subprogram, active)?,
            Class::Procedure(_) if symbol.has(Attrs::INTRINSIC) => {
                let mut procedure = Rc::unwrap_or_clone(self.characterize_intrinsic(symbol.name)?);
                procedure.attrs |= Attrs::PURE;
                return Some(Rc::new(procedure));
            }
            Class::Procedure(entity) => match entity.interface {
                Some(interface) => {
                    let mut procedure = Rc::unwrap_or_clone(self.characterize_within(interface, active)?);
                    if symbol.is(Flags::DUMMY) || symbol.has(Attrs::POINTER) {
                        // C1517: neither can be elemental, though an intrinsic function is their interface.
                        procedure.attrs.remove(Attrs::ELEMENTAL);
                    }
                    procedure
                }
                None => Procedure {
                    implicit_interface: true,
                    is_subroutine: symbol.is(Flags::SUBROUTINE),
                    result: match &symbol.ty {
                        _ if symbol.is(Flags::SUBROUTINE) => None,
                        Some(ty) => Some(FunctionResult::Data(Data::new(ty.clone(), Shape::scalar(), Attrs::empty()))),
                        None if symbol.is(Flags::FUNCTION) => return None,
                        None => None,
                    },
                    cuda: entity.is_kernel.then_some(CudaProcedure::Global),
                    ..Procedure::default()
                },
            },
            Class::Binding(binding) => {
                let mut procedure = Rc::unwrap_or_clone(self.characterize_within(binding.target, active)?);
                if self[self.ultimate(binding.target)].has(Attrs::INTRINSIC) {
                    procedure.attrs.remove(Attrs::ELEMENTAL);
                }
                if let Some(index) = procedure.pass_index(binding.pass).filter(|_| !symbol.has(Attrs::NOPASS)) {
                    procedure.dummies[index].pass = true;
                }
                procedure
            }
            Class::Generic(generic) => return self.characterize_within(generic.specific?, active),
            _ => return None,
        };
        procedure.attrs |= symbol.attrs & (Attrs::ELEMENTAL | Attrs::BIND_C);
        if self.is_pure(id) {
            procedure.attrs |= Attrs::PURE;
        }
        Some(Rc::new(procedure))
    }

    fn characterize_subprogram(&self, subprogram: &Subprogram, active: &mut Vec<SymbolId>) -> Option<Procedure> {
        let mut procedure =
            Procedure { is_subroutine: subprogram.result.is_none(), cuda: subprogram.cuda, ..Procedure::default() };
        if let Some(result) = subprogram.result {
            procedure.result = Some(self.characterize_result(result, active)?);
        }
        for &dummy in &subprogram.dummies {
            let kind = dummy.map_or(Some(DummyKind::AlternateReturn), |id| self.characterize_dummy(id, active));
            procedure.dummies.push(Dummy { name: dummy.map(|id| self[id].name), pass: false, kind: kind? });
        }
        Some(procedure)
    }

    fn characterize_dummy(&self, id: SymbolId, active: &mut Vec<SymbolId>) -> Option<DummyKind> {
        if matches!(self[id].class, Class::Object(_) | Class::Entity) {
            return self.characterize_data(id).map(DummyKind::Data);
        }
        let attrs = self[id].attrs & (Attrs::OPTIONAL | Attrs::POINTER | Attrs::INTENT);
        Some(DummyKind::Procedure(self.characterize_within(id, active)?, attrs))
    }

    fn characterize_result(&self, id: SymbolId, active: &mut Vec<SymbolId>) -> Option<FunctionResult> {
        if self.is_procedure(id) {
            return self.characterize_within(id, active).map(FunctionResult::ProcedurePointer);
        }
        let mut data = self.characterize_data(id)?;
        data.attrs &= Attrs::ALLOCATABLE_OR_POINTER | Attrs::CONTIGUOUS;
        Some(FunctionResult::Data(data))
    }

    pub fn characterize_data(&self, id: SymbolId) -> Option<Data> {
        let (symbol, id) = (&self[self.ultimate(id)], self.ultimate(id));
        let mut data = Data::new(self.type_of(id)?.clone(), self.shape_of(id), symbol.attrs & Data::ATTRS);
        data.symbol = Some(id);
        if let Some(object) = symbol.object() {
            data.form = match &object.array {
                array if array.assumed_rank => ArrayForm::AssumedRank,
                array if array.can_be_deferred() && symbol.has(Attrs::ALLOCATABLE_OR_POINTER) => ArrayForm::Deferred,
                array if array.can_be_assumed_shape() => ArrayForm::AssumedShape,
                array if array.can_be_assumed_size() => ArrayForm::AssumedSize,
                _ => ArrayForm::Explicit,
            };
            (data.corank, data.ignore_tkr, data.cuda) = (object.coarray.rank(), object.ignore_tkr, object.cuda);
        }
        Some(data)
    }
}
