//! What CUDA Fortran adds to declarations, and the names that device code sees without a USE.

use crate::Liberty;
use ast::{Attr, CudaDataAttr, CudaProcedureAttr};

use super::*;

pub(super) fn data_attribute(attr: CudaDataAttr) -> CudaData {
    match attr {
        CudaDataAttr::Constant => CudaData::Constant,
        CudaDataAttr::Device => CudaData::Device,
        CudaDataAttr::Managed => CudaData::Managed,
        CudaDataAttr::Pinned => CudaData::Pinned,
        CudaDataAttr::Shared => CudaData::Shared,
        CudaDataAttr::Texture => CudaData::Texture,
        CudaDataAttr::Unified => CudaData::Unified,
    }
}

impl<'a> Resolver<'_, 'a> {
    /// What a subprogram's ATTRIBUTES prefixes add up to.
    pub(super) fn cuda_prefixes(&self, unit: &ast::Unit) -> Option<CudaProcedure> {
        use CudaProcedure::*;
        let listed = unit
            .prefixes
            .iter()
            .filter_map(|prefix| if let Attr::CudaProcedure(list) = &prefix.attr { Some(list) } else { None });
        let mut current = None;
        for attr in listed.flatten() {
            let attr = match attr {
                CudaProcedureAttr::Host => Host,
                CudaProcedureAttr::Device => Device,
                CudaProcedureAttr::Global => Global,
                CudaProcedureAttr::GridGlobal => GridGlobal,
            };
            match (current, attr) {
                (None, _) => current = Some(attr),
                (Some(Host), Device) | (Some(Device), Host) => current = Some(HostDevice),
                (Some(earlier), _) if earlier == attr || (earlier == HostDevice && !attr.is_kernel()) => {
                    warn!(self, "redundant-attribute", unit.loc, "ATTRIBUTES({attr}) appears more than once");
                }
                (Some(earlier), _) => {
                    _ = error!(self, unit.loc, "ATTRIBUTES({attr}) conflicts with earlier ATTRIBUTES({earlier})")
                }
            }
        }
        current
    }

    /// LAUNCH_BOUNDS and CLUSTER_DIMS.
    pub(super) fn launch_prefixes(&mut self, id: SymbolId, unit: &'a ast::Unit) {
        for prefix in &unit.prefixes {
            let (Attr::LaunchBounds(operands) | Attr::ClusterDims(operands)) = &prefix.attr else {
                continue;
            };
            let is_bounds = matches!(prefix.attr, Attr::LaunchBounds(_));
            let (name, counts, words) = if is_bounds {
                ("LAUNCH_BOUNDS", if self.allows(Liberty::CudaSyntax) { 1 } else { 2 }..=3, "2 or 3")
            } else {
                ("CLUSTER_DIMS", 3..=3, "three")
            };
            operands.iter().for_each(|operand| self.resolve(operand));
            let values: Vec<_> = operands
                .iter()
                .map(|operand| self.expect(operand, Want::SCALAR_INTEGER | Want::CONSTANT).and_then(Expr::to_i64))
                .collect();
            let Some(values) =
                values.into_iter().collect::<Option<Vec<_>>>().filter(|values| counts.contains(&values.len()))
            else {
                error!(self, unit.loc, "Operands of {name}() must be {words} integer constants");
                continue;
            };
            let Some(details) = self[id].subprogram_mut() else { continue };
            if !std::mem::replace(
                if is_bounds { &mut details.launch_bounds } else { &mut details.cluster_dims },
                values,
            )
            .is_empty()
            {
                error!(self, unit.loc, "{name}() may only appear once");
            }
        }
    }

    pub(super) fn cuda_attribute_statement(&mut self, name: &ast::Ident, attr: CudaData) {
        let id = self.mention(name);
        if matches!(self[id].class, Class::Use { .. }) {
            error!(self, self.statement(), "Cannot apply CUDA data attribute to use-associated '{name}'");
        } else {
            self.make_object(id);
            self.set_cuda_attribute(id, attr, name);
        }
    }

    pub(super) fn set_cuda_attribute(&mut self, id: SymbolId, attr: CudaData, name: &ast::Ident) {
        match self[id].object_mut().map(|object| *object.cuda.get_or_insert(attr)) {
            Some(earlier) if earlier != attr => {
                _ = error!(self, name.loc, "'{name}' already has another CUDA data attribute ('{earlier:?}')")
            }
            Some(_) => {}
            None => _ = error!(self, name.loc, "'{name}' is not an object and may not have a CUDA data attribute"),
        }
    }

    /// The objects of a subprogram that runs only on the device are in device memory, unless they say otherwise.
    pub(super) fn default_device_attributes(&mut self) {
        let scope = self.scope();
        let cuda = self.subprogram_of(self.program_unit(scope)).and_then(|subprogram| subprogram.cuda);
        if !cuda.is_some_and(|cuda| cuda.is_kernel() || cuda == CudaProcedure::Device) {
            return;
        }
        for id in self[scope].symbols.clone() {
            if self[id].ty.is_some() && !self[id].is(Flags::IMPLICITLY_TYPED | Flags::RESULT) {
                self.make_object(id);
            }
            if !self[id].has(Attrs::VALUE | Attrs::PARAMETER)
                && !self[id].is(Flags::RESULT)
                && let Some(object) = self[id].object_mut()
            {
                object.cuda.get_or_insert(CudaData::Device);
            }
        }
    }

    /// `threadIdx`, `syncthreads` and their kin, where the scope is a device subprogram and its host has no such name.
    pub(super) fn find_device_builtin(&mut self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        self.subprogram_of(scope)?
            .cuda
            .filter(|&cuda| cuda != CudaProcedure::Host && !self.is_interface_body(scope))?;
        // By the guide they are intrinsics, which a subprogram's own declarations hide.
        let is_guide = self.allows(Liberty::DeviceIntrinsicsOfTheGuide);
        if is_guide && scope == self.scope() && self.part.is_open && self.outline().entities.contains_key(&name) {
            return None;
        }
        let modules =
            is_guide.then_some("__cuda_guide").into_iter().chain(["__cuda_builtins", modules::device_part(&name)]);
        let (symbol, module) = modules
            .filter_map(|module| bundled::module(Name::new(module)))
            .find_map(|module| Some((*self.exports_of(module, name).first()?, module)))?;
        self.find_from(self[scope].parent?, name)
            .is_none()
            .then(|| self.add_use(scope, name, self[scope].loc, symbol, module))
    }
}
