//! The functions that rearrange the elements of arrays.

use super::element_count;
use super::invocation::Invocation;
use crate::constant::Scalar;
use crate::*;

/// The offsets of an array's elements, as vectors along one dimension.
pub(super) struct Lanes {
    stride: usize,
    pub extent: usize,
    /// The shape without that dimension.
    pub others: Vec<i64>,
}

impl Lanes {
    pub fn new(extents: &[i64], dimension: usize) -> Option<Lanes> {
        let mut others = extents.to_vec();
        let extent = others.remove(dimension) as usize;
        Some(Lanes { stride: element_count(&extents[..dimension])?, extent, others })
    }

    pub fn offset(&self, lane: usize, index: usize) -> usize {
        lane % self.stride + (lane / self.stride * self.extent + index) * self.stride
    }

    /// The lane that an element is in, and its index there.
    fn locate(&self, offset: usize) -> (usize, usize) {
        (offset % self.stride + offset / (self.stride * self.extent) * self.stride, offset / self.stride % self.extent)
    }
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    match it.name {
        "reshape" => reshape(it),
        "cshift" | "eoshift" => shift(it),
        "spread" => spread(it),
        "pack" => pack(it),
        "unpack" => unpack(it),
        "transpose" => {
            let (matrix, &[rows, columns]) = (it.arg(0)?.constant()?, &it.arg(0)?.shape.constant()?[..]) else {
                return None;
            };
            build(it, &[columns, rows], |at| {
                Some(matrix.at(at / columns as usize + at % columns as usize * rows as usize))
            })
        }
        "transfer" => {
            let source = it.arg(0)?;
            let bytes =
                if let Kind::Boz(bits) = source.kind { bits.to_le_bytes().into() } else { it.cx.bytes_of(source)? };
            it.cx.constant_from_bytes(&bytes, it.ty, &it.shape.constant()?)
        }
        _ => None,
    }
}

fn build<'v>(it: &Invocation, extents: &[i64], mut element: impl FnMut(usize) -> Option<&'v Scalar>) -> Option<Expr> {
    let elements = (0..element_count(extents)?).map(|offset| element(offset).cloned()).collect::<Option<_>>()?;
    Some(Expr::array(elements, it.ty.clone(), extents))
}

fn reshape(it: &Invocation) -> Option<Expr> {
    let (cx, loc, shape) = (it.cx, it.loc, it.arg(1)?);
    let extents = shape.to_i64s()?;
    let is_sound = cx.passes(|| {
        if extents.iter().any(|&extent| extent < 0) {
            error!(cx, loc, "'shape=' argument ({}) must not have a negative extent", cx.spell(shape));
        } else if Shape::new(extents.iter().copied().map(Some)).size().is_none() {
            error!(cx, loc, "'shape=' argument ({}) specifies an array with too many elements", cx.spell(shape));
        }
    });
    let natural: Vec<_> = (1..=extents.len() as i64).collect();
    let order = it.arg(3).map_or_else(|| Some(natural.clone()), Expr::to_i64s)?;
    if order.len() != natural.len() || !natural.iter().all(|dimension| order.contains(dimension)) {
        error!(cx, loc, "Invalid 'order=' argument ({}) in RESHAPE", cx.spell(it.arg(3)?));
        return None;
    }
    let (source, count) = (it.arg(0).filter(|_| is_sound)?.elements()?, element_count(&extents)?);
    let pad: Vec<_> = it.arg(2).map_or(Some(Vec::new()), |pad| Some(pad.elements()?.collect()))?;
    let values: Vec<_> = source.chain(pad.iter().copied().cycle()).take(count).collect();
    if values.len() < count {
        error!(cx, loc, "Too few elements in 'source=' argument and 'pad=' argument is not present or has null size");
        return None;
    }
    let mut weights = vec![0; extents.len()];
    order.iter().fold(1usize, |weight, &dimension| {
        weights[dimension as usize - 1] = weight;
        weight.saturating_mul(extents[dimension as usize - 1] as usize)
    });
    build(it, &extents, |offset| {
        let step = |(rest, position): (usize, usize), (&extent, weight): (&i64, &usize)| {
            (rest / extent as usize, position + rest % extent as usize * weight)
        };
        Some(values[extents.iter().zip(&weights).fold((offset, 0), step).1])
    })
}

fn shift(it: &Invocation) -> Option<Expr> {
    let (cx, loc, name) = (it.cx, it.loc, it.name.to_uppercase());
    let (array, extents, shifts) = (it.arg(0)?.constant()?, it.arg(0)?.shape.constant()?, it.arg(1)?.constant()?);
    let dim = it.named("dim").map_or(Some(1), Expr::to_i64)?;
    if !(1..=extents.len() as i64).contains(&dim) {
        error!(cx, loc, "Invalid 'dim=' argument ({dim}) in {name}");
        return None;
    }
    let lanes = Lanes::new(&extents, dim as usize - 1)?;
    let conforms = cx.passes(|| {
        for keyword in ["shift", "boundary"] {
            let given = it.named(keyword).and_then(|value| value.shape.constant()).unwrap_or_default();
            for (dimension, (given, wanted)) in (1..).zip(given.iter().zip(&lanes.others)).filter(|(_, (given, wanted))| given != wanted) {
                error!(cx, loc, "Invalid '{keyword}=' argument in {name}: extent on dimension {dimension} is {given} but must be {wanted}");
            }
        }
    });
    let default = Scalar::zero(it.ty);
    let boundary =
        it.named("boundary").map_or(Some(None), |boundary| boundary.constant().map(Some)).filter(|_| conforms)?;
    build(it, &extents, |offset| {
        let (lane, index) = lanes.locate(offset);
        let (from, extent) = (shifts.at(lane).integer()?.saturating_add(index as i128), lanes.extent as i128);
        if it.name == "cshift" || (0..extent).contains(&from) {
            Some(array.at(lanes.offset(lane, from.rem_euclid(extent) as usize)))
        } else {
            boundary.map(|boundary| boundary.at(lane)).or(default.as_ref())
        }
    })
}

fn spread(it: &Invocation) -> Option<Expr> {
    let (cx, loc) = (it.cx, it.loc);
    let (source, dim, rank) = (it.arg(0)?.constant()?, it.arg(1)?.to_i64()?, it.arg(0)?.rank());
    if rank >= MAX_RANK {
        error!(cx, loc, "SOURCE= argument to SPREAD has rank {rank} but must have rank less than {MAX_RANK}");
        return None;
    } else if !(1..=rank as i64 + 1).contains(&dim) {
        error!(cx, loc, "DIM={dim} argument to SPREAD must be between 1 and {}", rank + 1);
        return None;
    }
    let extents = it.shape.constant()?;
    if it.shape.size().is_none() {
        error!(cx, loc, "Too many elements in SPREAD result");
        return None;
    } else if let [only] = source.stored() {
        return Some(Expr::array(vec![only.clone()], it.ty.clone(), &extents));
    }
    let lanes = Lanes::new(&extents, dim as usize - 1)?;
    build(it, &extents, |offset| Some(source.at(lanes.locate(offset).0)))
}

fn pack(it: &Invocation) -> Option<Expr> {
    let (array, mask) = (it.arg(0)?, it.arg(1)?);
    let selects = mask.constant().filter(|_| mask.rank() == 0 || mask.shape == array.shape)?;
    let selected = array.elements()?.enumerate().filter(|(offset, _)| selects.at(*offset).logical() == Some(true));
    let mut elements: Vec<_> = selected.map(|(_, element)| element.clone()).collect();
    if let Some(vector) = it.arg(2) {
        let (vector, count) = (vector.elements()?, elements.len());
        if vector.len() < count {
            too_short(it, count, vector.len());
            return None;
        }
        elements.extend(vector.skip(count).cloned());
    }
    Some(Expr::vector(elements, it.ty.clone()))
}

fn unpack(it: &Invocation) -> Option<Expr> {
    let (mut vector, mask, field) = (it.arg(0)?.elements()?, it.arg(1)?, it.arg(2)?);
    let filler = field.constant().filter(|_| field.rank() == 0 || field.shape == mask.shape)?;
    let count = mask.elements()?.filter(|selects| selects.logical() == Some(true)).count();
    if vector.len() < count {
        too_short(it, count, vector.len());
        return None;
    }
    build(it, &mask.shape.constant()?, |offset| {
        if mask.constant()?.at(offset).logical()? { vector.next() } else { Some(filler.at(offset)) }
    })
}

fn too_short(it: &Invocation, count: usize, length: usize) {
    let name = it.name.to_uppercase();
    error!(
        it.cx,
        it.loc,
        "Invalid 'vector=' argument in {name}: the 'mask=' argument has {count} true elements, but the vector has only {length} elements"
    );
}
