//! The storage that EQUIVALENCE joins, and the values that DATA statements put in it.

use rustc_hash::FxHashMap;

use super::MAX_ELEMENTS;
use crate::*;

/// Adjacent parts of an object that get one value.
pub struct DataRun {
    /// In bytes.
    pub offset: i64,
    pub count: i64,
    /// None for a pointer.
    pub ty: Option<Type>,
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
        let runs = all.get(&object)?;
        if self.has(object, Attrs::POINTER) {
            return Some(runs[0].value.clone());
        }
        runs.iter().find(|run| !matches!(run.value.kind, Kind::Null(_)))?;
        let (ty, extents) = (self.type_of(object)?, self.shape_of(object).constant()?);
        let size = self.storage_of(object).filter(|it| it.size <= 16 * MAX_ELEMENTS)?.size as usize;
        let mut bytes: Vec<u8> = self.default_bytes(ty)?.into_iter().cycle().take(size).collect();
        self.write_runs(runs, &mut bytes)?;
        let targets: FxHashMap<_, _> =
            runs.iter().filter(|run| run.ty.is_none()).map(|run| (run.offset, &run.value)).collect();
        self.constant_with_targets(&bytes, ty, &extents, &|component, left| {
            let null = || (!self.is_procedure(component)).then(|| Expr::new(Kind::Null(None), None, Shape::scalar()));
            targets.get(&((size - left) as i64)).map(|&it| it.clone()).or_else(null)
        })
    }

    fn write_runs(&self, runs: &[DataRun], bytes: &mut [u8]) -> Option<()> {
        for run in runs {
            let Some(ty) = &run.ty else { continue };
            let size = self.size_of(ty)? as usize;
            let converted = self.quietly(|| self.convert_initial_value(&run.value, ty, Loc::default()));
            let mut image = self.bytes_of(converted.as_ref().unwrap_or(&run.value))?;
            image.resize(size, b' ');
            let target = bytes.iter_mut().skip(run.offset as usize).take(size * run.count as usize);
            target.zip(image.iter().cycle()).for_each(|(byte, value)| *byte = *value);
        }
        Some(())
    }

    /// The storage that these objects share, each from its offset, as integers no wider than any of their elements.
    /// There is none unless one of them is initialized.
    pub fn combined_value(&self, objects: &[(SymbolId, i64)]) -> Option<Expr> {
        let data = self.model.data.borrow();
        let init = |id: SymbolId| self[id].object()?.init.as_ref();
        objects.iter().find(|it| data.contains_key(&it.0) || init(it.0).is_some())?;
        let start = objects.iter().map(|it| it.1).min()?;
        let (mut bytes, mut width) = (Vec::new(), 8);
        for &(id, offset) in objects {
            let (layout, offset) = (self.storage_of(id)?, offset.checked_sub(start)?);
            let end = offset.checked_add(layout.size).filter(|&end| end <= MAX_ELEMENTS)?;
            bytes.resize(bytes.len().max(end as usize), 0);
            width = width.min(layout.alignment);
            let own = &mut bytes[offset as usize..end as usize];
            own.iter_mut()
                .zip(init(id).and_then(|it| self.bytes_of(it)).unwrap_or_default())
                .for_each(|(byte, value)| *byte = value);
            self.write_runs(data.get(&id).map_or(&[], Vec::as_slice), own)?;
        }
        self.constant_from_bytes(&bytes, &Type::Integer(width as u8), &[bytes.len().div_ceil(width as usize) as i64])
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
