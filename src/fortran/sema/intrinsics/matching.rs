//! Whether actual arguments have the types and ranks that one form of an intrinsic takes.

use super::{Cause, IntrinsicRef, Pattern, keywords, mismatch, results};
use crate::*;

/// Whether a type has the kind ATOMIC_INT_KIND or ATOMIC_LOGICAL_KIND: 8 for flang, and 4 for gfortran.
fn has_atomic_kind(cx: &Context, ty: &Type) -> bool {
    ty.kind() == 8 || ty.kind() == 4 && cx.allows(Liberty::GnuAtomicKinds)
}

struct Matcher<'m, 'a> {
    cx: &'m Context<'a>,
    form: IntrinsicRef,
    /// The type that the first argument marked `=`, or ATOM=, has.
    same: Option<&'m Type>,
    /// The rank of the first array, which later arguments conform with.
    rank: Option<usize>,
}

pub(super) fn arguments(
    cx: &Context,
    form: IntrinsicRef,
    args: &[Argument],
    loc: Loc,
) -> Result<Call, super::Mismatch> {
    let arranged = keywords::arrange(cx, form, args, loc)?;
    let mut matcher = Matcher { cx, form, same: None, rank: None };
    let present =
        || arranged.iter().enumerate().filter_map(|(position, arg)| Some((position, (*arg)?.expr()?, (*arg)?.loc)));
    for (position, arg) in arranged.iter().enumerate() {
        let (dummy, keyword) = (form.dummy(position), form.dummy(position).keyword);
        match arg.and_then(|arg| Some((arg.expr()?, arg.loc))) {
            None if dummy.attrs.contains(Attrs::OPTIONAL) => {}
            None if form.name().starts_with("__builtin_c_") => {
                return Err(mismatch!(loc, "Dummy argument '{keyword}=' is absent and not OPTIONAL"));
            }
            None if keyword == "a1" && arranged.get(1).is_none_or(Option::is_none) => {
                return Err(mismatch!(loc, "missing mandatory 'a1=' and 'a2=' arguments"));
            }
            None => return Err(mismatch!(loc, "missing mandatory '{keyword}=' argument").about(keyword)),
            Some((value, at)) => {
                let next = arranged.get(position + 1).and_then(|next| (*next)?.expr());
                if value.is_boz() && dummy.types == "b" && next.is_some_and(Expr::is_boz) {
                    let other = form.dummy(position + 1).keyword;
                    return Err(mismatch!(
                        at,
                        "Typeless (BOZ) not allowed for both '{keyword}=' & '{other}=' arguments"
                    ));
                } else if position == 0 && value.is_boz() && form.dummy(1).allows(b'b') && !dummy.allows(b'b') {
                    return Err(mismatch!(at, "Typeless (BOZ) not allowed for both 'i=' & 'j=' arguments"));
                }
                let keyword = if position > 2 && keyword == "a3" { &format!("a{}", position + 1) } else { keyword };
                matcher.check_type(dummy, keyword, value, at).map_err(|it| it.about(keyword))?;
            }
        }
    }
    for (position, value, at) in present() {
        matcher.check_rank(form.dummy(position), value, at).map_err(|it| it.about(form.dummy(position).keyword))?;
    }
    Ok(Call { callee: Callee::Intrinsic(form), args: arranged.iter().map(|arg| arg.cloned()).collect() })
}

impl<'m> Matcher<'m, '_> {
    fn check_type(&mut self, dummy: &Pattern, keyword: &str, value: &'m Expr, at: Loc) -> Result<(), super::Mismatch> {
        let cx = self.cx;
        if let Kind::Null(mold) = &value.kind
            && !dummy.allows(b'n')
            && !(dummy.allows(b'm')
                && mold.is_some()
                && !cx.is_procedure_expr(value)
                && (self.form.name() != "allocated" || cx.is_null_allocatable(value)))
        {
            let what = if cx.is_null_allocatable(value) { "allocatable" } else { "pointer" };
            return Err(mismatch!(at, "A NULL() {what} is not allowed for '{keyword}=' intrinsic argument"));
        } else if value.is_boz() {
            return dummy
                .allows(b'b')
                .then_some(())
                .ok_or_else(|| mismatch!(at, "Typeless (BOZ) not allowed for '{keyword}=' argument"));
        } else if cx.is_procedure_expr(value) {
            return dummy
                .allows(b'p')
                .then_some(())
                .ok_or_else(|| mismatch!(at, "Actual argument for '{keyword}=' may not be a procedure"));
        }
        let Some(ty) = &value.ty else { return Ok(()) };
        if self.form.name() == "__builtin_c_funloc" {
            return Err(mismatch!(
                at,
                "Actual argument associated with procedure dummy argument 'x=' is not a procedure"
            ));
        }
        if *ty == Type::Assumed && value.whole_object().is_some() && !dummy.allows(b't') {
            return Err(mismatch!(
                at,
                "Assumed type TYPE(*) dummy argument not allowed for '{keyword}=' intrinsic argument"
            ));
        } else if !dummy.takes(ty.category()) {
            let cause = match ty.category() {
                Category::Logical if dummy.takes(Category::Integer) => Cause::Logical,
                Category::Integer if dummy.takes(Category::Logical) => Cause::Logical,
                _ => Cause::Other,
            };
            let hint =
                if dummy.kind == "extensible" { ", expected extensible or unlimited polymorphic type" } else { "" };
            let ty = cx.spell_type(ty);
            return Err(mismatch!(at, "Actual argument for '{keyword}=' has bad type '{ty}'{hint}").caused_by(cause));
        }
        self.check_kind(dummy, keyword, ty, at)
    }

    fn check_kind(&mut self, dummy: &Pattern, keyword: &str, ty: &'m Type, at: Loc) -> Result<(), super::Mismatch> {
        let cx = self.cx;
        let fits = match dummy.kind {
            "" | "~" | "K" => true,
            "=" => self.is_same(ty),
            "least2" => ty.kind() >= 2,
            "least4" => ty.kind() >= 4,
            "extensible" if ty.derived().is_some_and(|derived| !cx.is_extensible(derived.symbol)) => {
                let ty = cx.spell_type(ty);
                return Err(mismatch!(
                    at,
                    "Actual argument for '{keyword}=' has type '{ty}', but was expected to be an extensible or unlimited polymorphic type"
                ));
            }
            "extensible" => true,
            "atomic" if !has_atomic_kind(cx, ty) => {
                let which = if ty.category() == Category::Integer { "int" } else { "logical" };
                return Err(mismatch!(
                    at,
                    "Actual argument for '{keyword}=' must have kind=atomic_{which}_kind, but is '{}'",
                    cx.spell_type(ty)
                ));
            }
            "atomic" | "atom" if !self.is_like_atom(ty) => {
                return Err(mismatch!(
                    at,
                    "Actual argument for '{keyword}=' must have same type and kind as 'atom=', but is '{}'",
                    cx.spell_type(ty)
                ));
            }
            "atomic" | "atom" => true,
            "d|4" if ty.kind() == 4 && cx.allows(Liberty::GnuIntrinsicKinds) => true,
            "d|*" if cx.allows(Liberty::GnuIntrinsicKinds) => true,
            name if ty.category() == Category::Derived => cx.is_builtin_type(Some(ty), name),
            _ => results::fixed_type(cx, dummy).is_some_and(|fixed| fixed.kind() == ty.kind()),
        };
        let is_like = self.same.is_none_or(|same| same.category() == ty.category()) && self.form.name() != "move_alloc";
        let cause = if ty.derived().is_none() && is_like { Cause::Kind } else { Cause::Other };
        fits.then_some(()).ok_or_else(|| {
            mismatch!(at, "Actual argument for '{keyword}=' has bad type or kind '{}'", cx.spell_type(ty))
                .caused_by(cause)
        })
    }

    /// Either argument may be declared with ATOMIC_INT_KIND, so the kinds of two compilers may meet.
    fn is_like_atom(&mut self, ty: &'m Type) -> bool {
        let atom = *self.same.get_or_insert(ty);
        atom.category() == ty.category() && has_atomic_kind(self.cx, ty)
    }

    /// Whether an argument marked `=` agrees with the first one so marked.
    fn is_same(&mut self, ty: &'m Type) -> bool {
        let (cx, same) = (self.cx, *self.same.get_or_insert(ty));
        match self.form.name() {
            "move_alloc" => {
                cx.is_type_and_length_compatible(ty, same)
                    || (same.derived().is_some() && cx.is_type_and_length_compatible(&same.monomorphic(), ty))
            }
            _ if same.is_polymorphic() && self.form.name() != "merge" => cx.is_type_compatible(same, ty),
            "merge" | "pack" | "unpack" | "reshape" | "eoshift" => {
                cx.is_type_and_length_compatible(same, ty) && cx.is_type_compatible(ty, same)
            }
            _ => cx.is_type_compatible(same, ty),
        }
    }

    fn check_rank(&mut self, dummy: &Pattern, value: &'m Expr, at: Loc) -> Result<(), super::Mismatch> {
        let (cx, name, keyword, rank) = (self.cx, self.form.name(), dummy.keyword, value.rank());
        if value.shape.assumed_rank {
            let is_allowed = matches!(dummy.rank, "x" | "y");
            return is_allowed
                .then_some(())
                .ok_or_else(|| mismatch!(at, "Assumed-rank array cannot be forwarded to '{keyword}=' argument"));
        }
        let fits = match dummy.rank {
            _ if keyword == "operation" => true,
            "" if self.form.is_elemental() => rank == 0 || *self.rank.get_or_insert(rank) == rank,
            "" | "0" => rank == 0,
            "1" => rank == 1,
            "2" => rank == 2,
            "a" => {
                self.rank.get_or_insert(rank);

                rank > 0
            }
            "y" => rank > 0,
            "k" if name == "move_alloc" => *self.rank.get_or_insert(rank) == rank,
            "-" => rank == 0 || Some(rank + 1) == self.rank,
            "co" if cx.corank(value) == 0 => {
                return Err(mismatch!(at, "'coarray=' argument must have corank > 0 for intrinsic '{name}'"));
            }
            "atom" if rank > 0 || (cx.corank(value) == 0 && !value.is_coindexed()) => {
                return Err(mismatch!(
                    at,
                    "'{keyword}=' argument must be a scalar coarray or coindexed object for intrinsic '{name}'"
                ));
            }
            "shape" => {
                return match value.shape.extents[..] {
                    [Some(size)] if size > MAX_RANK as i64 => Err(mismatch!(
                        at,
                        "'shape=' argument must be a vector of at most {MAX_RANK} elements (has {size})"
                    )),
                    [Some(_)] => Ok(()),
                    [None] if results::depends_on_parameter(value) => Ok(()),
                    [None] => Err(mismatch!(at, "'shape=' argument must be a vector of known size")),
                    _ => Err(mismatch!(at, "'shape=' argument must be an array of rank 1")),
                };
            }
            _ => true,
        };
        fits.then_some(()).ok_or_else(|| mismatch!(at, "'{keyword}=' argument has unacceptable rank {rank}"))
    }
}
