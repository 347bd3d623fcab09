//! The storage that EQUIVALENCE joins, and the values that DATA statements put in it.

use super::MAX_ELEMENTS;
use crate::*;

/// Adjacent parts of an object that get one value.
pub struct DataRun {
    /// In bytes.
    pub offset: i64,
    pub count: i64,
    pub ty: Type,
    /// Not yet converted to `ty`.
    pub value: Expr,
}

impl Context<'_> {
    pub fn note_equivalence(&self, object: SymbolId, base: (SymbolId, i64)) {
        self.model.equivalence_bases.borrow_mut().insert(object, base);
    }

    pub fn equivalence_base(&self, object: SymbolId) -> Option<(SymbolId, i64)> {
        self.model.equivalence_bases.borrow().get(&object).copied()
    }

    pub fn note_data(&self, object: SymbolId, run: DataRun) {
        self.model.data.borrow_mut().entry(object).or_default().push(run);
    }

    /// The whole value of an object that DATA statements initialize. What they leave out is its default, or zero.
    pub fn data_value(&self, object: SymbolId) -> Option<Expr> {
        let all = self.model.data.borrow();
        let runs = all.get(&object).filter(|_| self.equivalence_base(object).is_none())?;
        if self.has(object, Attrs::POINTER) {
            return Some(runs[0].value.clone());
        }
        let (ty, extents) = (self.type_of(object)?, self.shape_of(object).constant()?);
        let size = self.storage_of(object).filter(|it| it.size <= 16 * MAX_ELEMENTS)?.size as usize;
        let mut bytes: Vec<u8> = self.default_bytes(ty)?.into_iter().cycle().take(size).collect();
        for run in runs.iter().filter(|run| !matches!(run.value.kind, Kind::Null(_))) {
            let size = self.size_of(&run.ty)? as usize;
            let mut image = self.bytes_of(
                self.convert_initial_value(&run.value, &run.ty, Loc::default()).as_ref().unwrap_or(&run.value),
            )?;
            image.resize(size, b' ');
            let target = bytes.iter_mut().skip(run.offset as usize).take(size * run.count as usize);
            target.zip(image.iter().cycle()).for_each(|(byte, value)| *byte = *value);
        }
        self.constant_from_bytes(&bytes, ty, &extents)
    }

    fn default_bytes(&self, ty: &Type) -> Option<Vec<u8>> {
        let mut bytes = vec![0; self.size_of(ty)? as usize];
        let Some(derived) = ty.derived() else { return Some(bytes) };
        for &component in self.own_components(derived.symbol).iter().filter(|&&it| !self.is_allocatable_or_pointer(it))
        {
            let image = match self.object(component)?.init.as_ref() {
                Some(init) => self.bytes_of(init)?,
                None => self
                    .default_bytes(&self.component_type(component, derived)?)?
                    .repeat(self.component_array(component, derived).shape().size()? as usize),
            };
            bytes
                .get_mut(self.component_offset(component, derived)? as usize..)?
                .get_mut(..image.len())?
                .copy_from_slice(&image);
        }
        Some(bytes)
    }
}
