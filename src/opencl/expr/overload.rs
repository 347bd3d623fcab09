//! Chooses among overloadable functions, by C++'s rules with C's conversions ranked last.

use std::collections::BTreeSet;

use fastlit_source::Span;

use super::Expr;
use super::convert::Fit;
use crate::checker::Checker;
use crate::overloads::call_key;
use crate::scope::Decl;
use crate::types::{Kind, Scalar, Signature, Type};

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// With the number of qualifiers that a pointer gains.
    Exact(u32),
    Promotion,
    Conversion(u32),
    PointerToBool,
    ScalarToVector,
    OnlyInC,
    Dubious,
    Ellipsis,
}

fn signature_of<'a>(decl: &Decl<'a>) -> Option<&'a Signature<'a>> {
    decl.ty.get().signature()
}

fn is_as_good(a: &[Rank], b: &[Rank]) -> bool {
    a.iter().zip(b).all(|(a, b)| a <= b)
}

fn takes(signature: &Signature, count: usize) -> bool {
    count == signature.parameters.len() || signature.variadic && count > signature.parameters.len()
}

impl<'a> Checker<'a> {
    fn rank(&self, source: &Expr<'a>, to: Type<'a>) -> Option<Rank> {
        let from = source.ty;
        let is_enum = |ty: Type| ty.is_integer() && !matches!(ty.kind(), Kind::Scalar(_));
        Some(match (self.fit(source, to, true), to.pointee().zip(from.pointee())) {
            (Fit::Good, Some((a, b))) => {
                let gained =
                    (a.qualifiers().flags & !b.qualifiers().flags).count_ones() + u32::from(a.space() != b.space());
                match (a.matches(b), a.is_void()) {
                    _ if !a.space().contains(b.space()) => Rank::OnlyInC,
                    (true, _) => Rank::Exact(gained),
                    (false, true) => Rank::Conversion(gained),
                    (false, false) => Rank::OnlyInC,
                }
            }
            (Fit::Good, None) if to.matches(from) && is_enum(to) == is_enum(from) => Rank::Exact(0),
            (Fit::Good, None)
                if from.is_integer() && to.matches(from.promoted()) && !is_enum(to)
                    || from.is(Scalar::Float) && to.is(Scalar::Double) =>
            {
                Rank::Promotion
            }
            (Fit::Good, None) if to.is_vector() => Rank::ScalarToVector,
            (Fit::Good, None) if from.is_pointer() => Rank::PointerToBool,
            (Fit::Good, None) => Rank::Conversion(0),
            (Fit::DropsQualifiers | Fit::PointerSign | Fit::PointerType, _) => Rank::Dubious,
            _ => return None,
        })
    }

    /// Whether a call of `function` has to choose among overloads.
    pub fn has_rivals(&mut self, function: &Decl<'a>) -> bool {
        let is_alone = |this: &mut Self, span| {
            this.overloads.get(function.name).is_some_and(|own| own.all.len() == 1)
                && this.library_function_named(function.name, span).is_none()
        };
        function.is_overloaded && !function.span.is_some_and(|span| is_alone(self, span))
    }

    /// The candidates that can take these arguments, each with how well it takes each.
    fn viable(&self, candidates: &[&'a Decl<'a>], values: &[Expr<'a>]) -> Vec<(&'a Decl<'a>, Vec<Rank>)> {
        let ranks = |signature: &Signature<'a>| -> Option<Vec<Rank>> {
            let rank = |(index, value)| {
                signature.parameters.get(index).map_or(Some(Rank::Ellipsis), |&to| self.rank(value, to))
            };
            values.iter().enumerate().map(rank).collect()
        };
        candidates
            .iter()
            .filter_map(|&decl| Some((decl, ranks(signature_of(decl).filter(|found| takes(found, values.len()))?)?)))
            .collect()
    }

    /// Chooses among the overloads of `first`'s name. Reports a failure to choose.
    pub fn choose_overload(&mut self, first: &'a Decl<'a>, arguments: &[Expr<'a>], span: Span) -> Option<&'a Decl<'a>> {
        let values: Vec<_> = arguments
            .iter()
            .map(|&argument| Expr {
                ty: if let Kind::Atomic(value) = argument.ty.kind() {
                    value
                } else {
                    self.decayed(argument.ty).unqualified()
                },
                ..argument
            })
            .collect();
        self.library_function_named(first.name, span);
        if first.span.is_some() {
            return self.best_overload(first, arguments, &values, span);
        }
        let key = call_key(values.iter().map(|value| (value.ty, self.is_null(value))));
        if let Some(&chosen) = self.library.get(first.name)?.choices.get(&key) {
            return Some(chosen);
        }
        let chosen = self.best_overload(first, arguments, &values, span)?;
        self.library.get_mut(first.name)?.choices.insert(key, chosen);
        Some(chosen)
    }

    fn best_overload(
        &mut self,
        first: &'a Decl<'a>,
        arguments: &[Expr<'a>],
        values: &[Expr<'a>],
        span: Span,
    ) -> Option<&'a Decl<'a>> {
        let (own, library) =
            (self.overloads.get(first.name).filter(|_| first.span.is_some()), self.library.get(first.name));
        // One that was declared only inside some function is not seen from outside.
        let is_visible = |decl: &&Decl| decl.level <= first.level;
        let types = || values.iter().map(|value| value.ty);
        if let Some(exact) = own.or(library).and_then(|overloads| overloads.exact(types())).filter(is_visible) {
            return Some(exact);
        }
        let with_library = |own: &[&'a Decl<'a>]| -> Vec<_> {
            own.iter()
                .rev()
                .chain(library.into_iter().flat_map(|library| &library.all))
                .copied()
                .filter(is_visible)
                .collect()
        };
        let is_sound = |(_, ranks): &(_, Vec<Rank>)| !ranks.contains(&Rank::Dubious);
        let mut all = own.and_then(|own| own.plausible(types())).map(|own| with_library(&own)).unwrap_or_default();
        let mut viable = self.viable(&all, values);
        if !viable.iter().any(is_sound) {
            all = with_library(own.map_or(&[], |own| &own.all));
            viable = self.viable(&all, values);
        }
        // A conversion that C only tolerates is the last resort, however well the other arguments fit.
        if viable.iter().any(is_sound) {
            viable.retain(is_sound);
        }
        let best = viable
            .iter()
            .reduce(|best, next| if is_as_good(&next.1, &best.1) && next.1 != best.1 { next } else { best });
        let Some((best, best_ranks)) = best else {
            self.error(span, format!("no matching function for call to '{}'", first.name));
            all.iter().for_each(|decl| self.explain_rejection(decl, arguments, values, span));
            return None;
        };
        if !has_rival(best, best_ranks, &viable) {
            return Some(best);
        }
        self.report_ambiguity(first.name, &viable, span);
        None
    }

    fn report_ambiguity(&mut self, name: &str, viable: &[(&'a Decl<'a>, Vec<Rank>)], span: Span) {
        self.error(span, format!("call to '{name}' is ambiguous"));
        let distinct: BTreeSet<_> = viable.iter().map(|(_, ranks)| ranks).collect();
        let unbeaten = viable.iter().filter(|(decl, ranks)| {
            decl.span.is_some() && !distinct.iter().any(|&other| is_as_good(other, ranks) && other != ranks)
        });
        unbeaten.for_each(|(decl, _)| self.note(decl.span, "candidate function"));
    }

    fn explain_rejection(&mut self, decl: &Decl<'a>, arguments: &[Expr<'a>], values: &[Expr<'a>], span: Span) {
        let Some(signature) = signature_of(decl) else { return };
        let (wanted, have) = (signature.parameters.len(), values.len());
        if !takes(signature, have) {
            let provided = format!("{have} {} provided", if have == 1 { "was" } else { "were" });
            let reason = match decl.parameters {
                [only] if !only.name.is_empty() && have == 0 => {
                    format!("requires single argument '{}', but no arguments were provided", only.name)
                }
                [only] if !only.name.is_empty() => {
                    format!("requires single argument '{}', but {have} arguments were provided", only.name)
                }
                _ => format!("requires {wanted} argument{}, but {provided}", if wanted == 1 { "" } else { "s" }),
            };
            return self.note(decl.span, format!("candidate function not viable: {reason}"));
        }
        let Some(index) = (0..wanted).find(|&index| self.rank(&values[index], signature.parameters[index]).is_none())
        else {
            return;
        };
        let (from, to) = (arguments[index].ty, signature.parameters[index]);
        let ordinal = format!("{}{}", index + 1, ["st", "nd", "rd"].get(index).unwrap_or(&"th"));
        let reason = match (values[index].ty.pointee(), to.pointee()) {
            (Some(a), Some(b)) if a.matches(b) => {
                format!(
                    "cannot pass pointer to address space '{}' as a pointer to address space '{}' in {ordinal} argument",
                    a.space(),
                    b.space()
                )
            }
            (Some(pointee), _) if self.rank(&Expr::new(pointee.unqualified(), span), to).is_some() => {
                format!(
                    "no known conversion from {from} to {to} for {ordinal} argument; dereference the argument with *"
                )
            }
            _ => format!("no known conversion from {from} to {to} for {ordinal} argument"),
        };
        self.note(decl.span.unwrap_or(span), format!("candidate function not viable: {reason}"));
    }
}

/// Whether another function fits as well as the best, or better in some argument.
fn has_rival<'a>(best: &Decl<'a>, best_ranks: &[Rank], viable: &[(&'a Decl<'a>, Vec<Rank>)]) -> bool {
    let is_same =
        |other: &Decl<'a>| signature_of(best).zip(signature_of(other)).is_some_and(|(a, b)| a.takes_the_same(b));
    viable.iter().any(|(decl, ranks)| !is_same(decl) && (ranks == best_ranks || !is_as_good(best_ranks, ranks)))
}
