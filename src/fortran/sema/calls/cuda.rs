//! CUDA data attributes in argument association and generic resolution.

use super::*;
use crate::Liberty;

/// Beyond any distance of NVIDIA's attribute matching table.
const FARTHEST: u32 = 4;

impl Context<'_> {
    /// Whether data with one attribute can be associated with a dummy argument that has another.
    pub fn are_cuda_compatible(&self, dummy: Option<CudaData>, actual: Option<CudaData>, ignored: IgnoreTkr) -> bool {
        use CudaData::*;
        let is = |attr: CudaData, value: Option<CudaData>| value.unwrap_or(attr) == attr;
        dummy == actual
            || (is(Pinned, dummy) && is(Pinned, actual))
            || (ignored.contains(IgnoreTkr::DEVICE)
                && (is(Device, dummy) && is(Device, actual)
                    || matches!(dummy, Some(Managed | Device)) && actual == Some(Pinned)))
            || (ignored.contains(IgnoreTkr::MANAGED) && is(Managed, dummy) && is(Managed, actual))
    }

    /// The distance of NVIDIA's attribute matching table; `None` is its infinity.
    fn attribute_distance(&self, dummy: Option<CudaData>, actual: Option<CudaData>) -> Option<u32> {
        use CudaData::*;
        let (managed, unified) = (self.features.cuda_managed, self.features.cuda_unified);
        match (dummy.filter(|&attr| attr != Pinned), actual.filter(|&attr| attr != Pinned)) {
            (None, None) => Some(if managed || unified { 3 } else { 0 }),
            (None, Some(Managed | Unified)) if dummy.is_none() => Some(3),
            (Some(Device), Some(Device | Shared | Constant)) => Some(0),
            (Some(Device), Some(Managed | Unified)) => Some(2),
            (Some(Device), None) => (managed || unified).then_some(2),
            (Some(Managed), None) => (managed || unified).then_some(u32::from(unified)),
            (Some(Unified), None) => (managed || unified).then_some(u32::from(managed)),
            (Some(Managed), Some(Unified)) | (Some(Unified), Some(Managed)) => Some(1),
            (dummy, actual) => (dummy == actual).then_some(0),
        }
    }

    /// Whether a directive may have given it a copy on the device.
    pub(crate) fn is_mapped(&self, actual: &Expr) -> bool {
        self.model.data_constructs.holds(self.statement())
            || actual.first_symbol().is_some_and(|id| self.declaration(id).is(Flags::DECLARE_TARGET))
    }

    /// The attributes of both sides, with those that device code implies. `None` if they do not matter.
    fn cuda_attributes(
        &self,
        pair: &Association,
        dummy: &Data,
        actual: &Expr,
    ) -> Option<(Option<CudaData>, Option<CudaData>)> {
        if dummy.has(Attrs::VALUE) || (self.model.compute_constructs.holds(self.statement()) && !pair.for_generic) {
            return None;
        }
        let is_mapped = self.is_mapped(actual) || dummy.cuda == Some(CudaData::Managed) && !self.is_variable(actual);
        let is_statement_function = dummy
            .symbol
            .and_then(|id| self[self[id].owner].symbol)
            .is_some_and(|id| self[id].is(Flags::STATEMENT_FUNCTION));
        if is_mapped && dummy.cuda.is_some() && self.allows(Liberty::ImplicitDeviceData)
            || is_statement_function && self.allows(Liberty::DeviceStatementFunction)
        {
            return None;
        }
        let (wanted, given) = (dummy.cuda, self.attribute_of(actual));
        let Some(cuda) = pair.procedure.cuda.filter(|&cuda| cuda != CudaProcedure::Host) else {
            return Some((wanted, given));
        };
        // To the device, managed data is device data, and so is all that has no attribute.
        let on_device = |attr| if attr == CudaData::Managed { CudaData::Device } else { attr };
        let (wanted, given) = (wanted.map_or(CudaData::Device, on_device), given.map(on_device));
        let is_lenient = self.allows(Liberty::CallerPicksSpecific);
        let implied = if self.is_in_device_code() && (!pair.for_generic || is_lenient || self.is_device_local(actual))
            || is_lenient && actual.first_symbol().is_none() && !cuda.is_kernel()
        {
            Some(CudaData::Device)
        } else {
            (cuda == CudaProcedure::HostDevice).then_some(wanted)
        };
        let runs_on_host = cuda == CudaProcedure::HostDevice && dummy.cuda.is_none() && is_lenient;
        (!runs_on_host).then_some((Some(wanted), given.or(implied)))
    }

    fn is_in_device_code(&self) -> bool {
        self.device_subprogram(self.scope()).is_some() || self.model.compute_constructs.holds(self.statement())
    }

    /// A `VALUE` dummy argument and a `BLOCK`'s variable have no attribute to say so.
    fn is_device_local(&self, actual: &Expr) -> bool {
        let place = self.device_subprogram(self.scope()).zip(actual.first_symbol());
        place.is_some_and(|(scope, id)| self.contains(scope, self.declaration(id).owner))
    }

    fn attribute_of(&self, actual: &Expr) -> Option<CudaData> {
        let parts = if self.allows(Liberty::PartOfDeviceData) { usize::MAX } else { 1 };
        let is_address = || {
            let regions = self.model.device_addresses.borrow();
            let regions = actual.first_symbol().and_then(|id| regions.get(&self[id].name));
            !self.allows(Liberty::ImplicitDeviceData) && regions.is_some_and(|it| it.holds(self.statement()))
        };
        actual
            .symbols()
            .take(parts)
            .find_map(|id| self.cuda_of(id))
            .or_else(|| is_address().then_some(CudaData::Device))
    }

    /// How far an argument is from the best fit, for a specific procedure that can take it.
    pub(super) fn cuda_distance(&self, pair: &Association) -> u32 {
        // A procedure that cannot run where it is called from loses to one that can.
        let is_astray = self.allows(Liberty::CallerPicksSpecific)
            && match pair.procedure.cuda {
                Some(CudaProcedure::Device) => !self.is_in_device_code(),
                None | Some(CudaProcedure::Host) => self.is_in_device_code(),
                _ => false,
            };
        let distance = |(dummy, actual): (&Data, &Expr)| {
            let (wanted, given) = self.cuda_attributes(pair, dummy, actual)?;
            let given = self.attribute_of(actual).or(given.filter(|_| self.allows(Liberty::CallerPicksSpecific)));
            Some(self.attribute_distance(dummy.cuda.or(wanted), given).unwrap_or(FARTHEST))
        };
        let data = pair.dummy.data().filter(|dummy| !dummy.ignore_tkr.contains(IgnoreTkr::DEVICE));
        data.zip(pair.arg.expr()).and_then(distance).unwrap_or(0) + (FARTHEST + 1) * u32::from(is_astray)
    }

    pub(super) fn check_cuda_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, Some((wanted, given))) = (pair.arg.loc, self.cuda_attributes(pair, dummy, actual)) else {
            return;
        };
        if !dummy.ignore_tkr.contains(IgnoreTkr::DEVICE)
            && !self.are_cuda_compatible(wanted, given, dummy.ignore_tkr)
            && self.attribute_distance(wanted, given).is_none()
        {
            let describe = |attr: Option<CudaData>| {
                attr.map_or("no CUDA data attribute".to_owned(), |attr| format!("ATTRIBUTES({attr})"))
            };
            error!(
                self,
                loc,
                "{pair} has {} but its associated actual argument has {}",
                describe(wanted),
                describe(given)
            )
            .unless_if(
                wanted == Some(CudaData::Managed) && given.is_none() && !pair.for_generic,
                Liberty::LaxArguments,
            );
        }
        let takes_descriptor = matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank);
        if wanted == Some(CudaData::Device)
            && takes_descriptor
            && !dummy.ignore_tkr.contains(IgnoreTkr::CONTIGUOUS)
            && !(pair.for_generic && self.allows(Liberty::UnknownDeviceStride))
        {
            match self.has_unit_first_stride(actual) {
                Some(true) => {}
                None if pair.for_generic || self.allows(Liberty::UnknownDeviceStride) => {}
                Some(false) => {
                    _ = error!(
                        self,
                        loc,
                        "actual argument associated with assumed shape/rank device {pair} is known to be discontiguous on its first dimension"
                    )
                }
                None => {
                    _ = warn_always!(
                        self,
                        loc,
                        "actual argument associated with assumed shape/rank device {pair} is not known to be contiguous on its first dimension"
                    )
                }
            }
        }
    }

    /// The launch parameters. A call with a fault in them has no meaning.
    pub(crate) fn check_chevrons(&self, launch: &ast::Chevrons) {
        for (role, source) in [("grid", launch.grid.as_ref()), ("block", Some(&launch.block))] {
            let Some((source, value)) = source.and_then(|source| Some((source, self.expect(source, Want::SCALAR)?)))
            else {
                continue;
            };
            if value.category() != Some(Category::Integer) && !self.is_builtin_type(value.ty.as_ref(), "dim3") {
                error!(self, source.loc, "Kernel launch {role} parameter must be either integer or TYPE(dim3)");
                return;
            }
        }
        launch.bytes.as_ref().and_then(|bytes| self.expect(bytes, Want::SCALAR));
        launch.stream.as_ref().and_then(|stream| self.expect(stream, Want::SCALAR_INTEGER));
    }

    fn has_unit_first_stride(&self, actual: &Expr) -> Option<bool> {
        match &actual.kind {
            _ if actual.shape.extents.contains(&Some(0)) => Some(true),
            Kind::Subscripted { subscripts, .. } if actual.rank() > 0 => match subscripts.first()? {
                Subscript::Triplet { stride, .. }
                    if stride.as_ref().is_none_or(|stride| stride.to_i64() == Some(1)) =>
                {
                    Some(true)
                }
                Subscript::Triplet { .. } => actual.shape.extents[0].map(|extent| extent <= 1),
                Subscript::Index(_) => self.is_contiguous(actual),
            },
            _ => self.is_contiguous(actual),
        }
    }
}
