//! Context selectors (7.2).

use fastlit_fortran_sema::{Category, Message, Severity, Want, error};
use fastlit_fortran_syntax::ast::*;

use super::{CLAUSES, Checker};
use crate::directives::upper;

const SETS: [(&str, &[&str]); 5] = [
    ("construct", &["simd"]),
    ("device", &["arch", "isa", "kind", "uid", "vendor"]),
    ("implementation", &["atomic_default_mem_order", "extension", "requires", "vendor"]),
    ("target_device", &["arch", "device_num", "isa", "kind", "uid", "vendor"]),
    ("user", &["condition"]),
];

impl Checker<'_, '_> {
    fn reject_repeats(&self, terms: &[Term], what: &str, place: &str) {
        for (index, term) in terms.iter().enumerate() {
            if let Some((earlier, name)) =
                terms[..index].iter().find(|earlier| earlier.word() == term.word()).zip(term.word().map(upper))
            {
                error!(self.cx, term.loc, "Repeated {what} name {name} in a {place}")
                    .note(earlier.loc, format!("Previous {what} {name} provided here"));
            }
        }
    }

    pub(super) fn check_context_selectors(&self, sets: &[Term]) {
        self.reject_repeats(sets, "trait set", "context specifier");
        for set in sets {
            self.reject_repeats(set.args(), "trait", "trait set");
            set.args().iter().for_each(|selector| self.check_trait(set.word().unwrap_or_default(), selector));
        }
    }

    fn check_trait(&self, set: &str, selector: &Term) {
        let (cx, loc, name) = (self.cx, selector.loc, selector.word().unwrap_or_default());
        let (scores, properties) =
            selector.args().split_at(usize::from(selector.args().first().and_then(Term::word) == Some("score")));
        let value = |score: &Term| cx.expect(score.args().first()?.expr()?, Want::SCALAR_INTEGER)?.to_i64();
        for score in scores.iter().filter(|score| value(score).is_none_or(|it| it < 0)) {
            error!(cx, score.loc, "SCORE expression must be a non-negative constant integer expression");
        }
        let sets_with_it = || SETS.iter().filter(|(_, traits)| traits.contains(&name));
        if sets_with_it().any(|(known, _)| *known == set) {
            self.check_properties(selector, properties);
        } else if sets_with_it().next().is_some() {
            error!(cx, loc, "{} is not a valid trait for {} trait set", upper(name), upper(set));
        } else if Omp::from_text(name).is_none() {
            if matches!(set, "construct" | "user") {
                error!(cx, loc, "Extension traits are not valid for {} trait set", upper(set));
            }
        } else if set != "construct" {
            error!(cx, loc, "Directive name is not a valid trait for {} trait set", upper(set));
        } else if !properties.is_empty() {
            error!(cx, loc, "Directive-name traits cannot have properties");
        }
    }

    fn check_properties(&self, selector: &Term, properties: &[Term]) {
        let (cx, name) = (self.cx, selector.word().unwrap_or_default());
        let title = upper(name);
        let (form, fits): (_, fn(&TermKind) -> bool) = match name {
            "extension" => return,
            "atomic_default_mem_order" | "requires" | "simd" => ("clause", |it| !matches!(it, TermKind::Value(_))),
            "condition" | "device_num" => ("scalar expression", |it| matches!(it, TermKind::Value(_))),
            _ => ("name", |it| matches!(it, TermKind::Word(_, args) if args.is_empty())),
        };
        let mut misfits = properties.iter().filter(|property| !fits(&property.kind));
        if let Some(first) = misfits.next() {
            let said = error!(cx, first.loc, "Trait property should be a {form}");
            misfits.next().map(|next| {
                said.attach(Message::new(Severity::Error, next.loc, "More invalid properties are present".into()))
            });
            return;
        }
        if properties.len() != 1 && matches!(name, "atomic_default_mem_order" | "condition" | "device_num") {
            error!(cx, selector.loc, "{title} trait requires a single {} property", form.trim_start_matches("scalar "));
            return;
        }
        properties.iter().for_each(|property| self.check_property(name, property));
    }

    fn check_property(&self, name: &str, property: &Term) {
        let (cx, title) = (self.cx, upper(name));
        let takes = |clause| match name {
            "simd" => CLAUSES.entry("declare simd", clause).is_some(),
            "requires" => CLAUSES.entry("requires", clause).is_some(),
            _ => super::atomic::MEMORY_ORDERS.contains(&clause),
        };
        let need = match name {
            "simd" => format!("a clause that is allowed on the {} directive", self.title(Omp::DeclareSimd)),
            "requires" => "a clause from the requirement clause set".into(),
            "atomic_default_mem_order" => "a clause from the memory-order clause set".into(),
            "condition" => "a single LOGICAL expression".into(),
            _ => return,
        };
        let fits = match &property.kind {
            TermKind::Clause(clause) => takes(clause.name),
            TermKind::Value(value) => {
                cx.expect(value, Want::SCALAR).is_some_and(|it| it.category() == Some(Category::Logical))
            }
            _ => false,
        };
        if !fits {
            error!(cx, property.loc, "{title} trait requires {need}");
        }
        let lacks_arguments = |id: &ClauseId| CLAUSES.entry("target teams distribute parallel do simd", *id).is_some();
        if let Some(clause) = property.word().and_then(ClauseId::from_text).filter(lacks_arguments) {
            error!(cx, property.loc, "Invalid clause specification for {clause}");
        }
    }
}
