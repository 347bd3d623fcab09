//! OUT_OF_RANGE of a variable, which flang turns into one comparison of bits.

use rustc_apfloat::Round;

use crate::constant::{Arithmetic, Format, Real, Scalar, mask};
use crate::*;

/// The real of a kind that is farthest from zero, of those that round to an integer no farther than `limit`.
fn last_real(limit: i128, kind: u8, rounds: bool) -> Real {
    let (mut wide, margin) = (Arithmetic::new(16), if rounds { Real::ONE.scaled(-1) } else { Real::ONE });
    let size = wide.unsigned(limit.unsigned_abs());
    let fits = |value: Real| {
        let whole = value.whole(if rounds { Round::NearestTiesToAway } else { Round::TowardZero });
        whole.to_unsigned(128).is_some_and(|it| it <= limit.unsigned_abs())
    };
    let nearest = Arithmetic::new(kind).round(wide.add(size, margin));
    let last = if fits(nearest) { nearest } else { nearest.next(false, kind) };
    if limit < 0 { last.negated() } else { last }
}

impl Speller<'_, '_> {
    fn real(&self, value: Real, kind: u8) -> String {
        self.expr(&Expr::scalar(Scalar::Real(value), Type::Real(kind)))
    }

    pub(super) fn range_test(&self, call: &Call) -> Option<String> {
        let (value, mold) = (call.arg(0).filter(|it| it.rank() == 0)?, call.arg(1)?.ty.as_ref()?);
        let (text, most) = (self.expr(value), (mask(mold.kind().min(16)) >> 1) as i128);
        let never = || Some(self.expr(&Expr::logical(false, 4)));
        match (value.ty.as_ref()?, mold) {
            (&Type::Integer(kind), &Type::Integer(to)) if kind <= to => never(),
            (Type::Integer(kind), Type::Integer(_)) => {
                Some(format!("bgt({text}+{}_{kind},{}_{kind})", most + 1, 2 * most + 1))
            }
            // Only the narrowest real kind lacks some integers: those that round to infinity.
            (Type::Integer(kind @ 4..), Type::Real(2)) => Some(format!("bgt({text}--65519_{kind},131038_{kind})")),
            (Type::Integer(_), Type::Real(_)) => never(),
            (&Type::Real(kind), Type::Integer(_)) => Some(self.whole_range_test(&text, kind, most, call.arg(2))),
            (&Type::Real(kind), &Type::Real(to)) => {
                let huge = Format::of(to).huge();
                if Format::of(kind).huge().compare(huge)?.is_le() {
                    return never();
                }
                let (bytes, limit) =
                    (kind.next_power_of_two().min(if kind == 3 { 2 } else { 16 }), Arithmetic::new(kind).round(huge));
                let excess = format!("transfer(abs({text})-{},0_{bytes})", self.real(limit, kind));
                let excess = if bytes < 8 { format!("int({excess},kind=8)") } else { excess };
                // flang's infinity of kind 10 lacks the leading bit of its significand.
                let infinity = Real::INFINITY.to_bits(kind) & !(u128::from(kind == 10) << 63);
                Some(format!("blt({excess}-1_{},{}_{bytes})", bytes.max(8), infinity - 1))
            }
            _ => None,
        }
    }

    /// Whether a real is farther above the least value than the greatest is. The differences are of a wider kind.
    fn whole_range_test(&self, text: &str, kind: u8, most: i128, round: Option<&Expr>) -> String {
        let wide = if kind < 4 { 4 } else { (2 * kind).min(16) };
        let widened = |text: &str| if wide == kind { text.to_owned() } else { format!("real({text},kind={wide})") };
        let (least, width) = match round.filter(|it| it.to_bool().is_none()) {
            Some(round) => {
                let [least, greatest] = [-most - 1, most].map(|limit| {
                    let [rounded, cut] = [true, false].map(|rounds| self.real(last_real(limit, kind, rounds), kind));
                    widened(&format!("merge({rounded},{cut},{})", self.expr(round)))
                });
                let width = format!("transfer({greatest}-{least},0_{wide})");
                (least, width)
            }
            None => {
                let rounds = round.and_then(Expr::to_bool) == Some(true);
                let [least, greatest] = [-most - 1, most].map(|limit| last_real(limit, kind, rounds));
                let width = Arithmetic::new(wide).subtract(greatest, least).to_bits(wide);
                (self.real(least, wide), format!("{width}_{wide}"))
            }
        };
        format!("bgt(transfer({}-{least},0_{wide}),{width})", widened(text))
    }
}
