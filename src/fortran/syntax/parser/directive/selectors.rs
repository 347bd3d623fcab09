//! OpenMP context selectors. Sets and traits are `Word`s that hold their members.

use super::super::Parser;
use crate::ast::*;

impl Parser<'_> {
    /// set = { trait, ... }, ...
    pub(super) fn context_selectors(&mut self) -> Option<Vec<Term>> {
        self.list(|p| {
            p.term(|p| {
                let set = p.one_of(&["construct", "device", "implementation", "target_device", "user"], |set| set)?;
                p.require("= {")?;
                let traits = p.list(Self::trait_selector)?;
                p.expect(b'}').map(|()| TermKind::Word(Name::new(set), traits))
            })
        })
    }

    /// name [( [SCORE ( value ) :] property, ... )]
    fn trait_selector(&mut self) -> Option<Term> {
        self.term(|p| {
            let directive = p.optional(|p| p.directive_name().filter(|_| b"(,}".contains(&p.peek())));
            let name = Name::new(directive.or_else(|| p.identifier())?.word()?);
            let mut properties = Vec::new();
            if p.eat(b'(') {
                properties.extend(p.optional(|p| {
                    let score = p.term(|p| {
                        p.token("score")
                            .then(|| p.parenthesized(Self::values))?
                            .map(|value| TermKind::Word(Name::new("score"), value))
                    });
                    score.filter(|_| p.eat(b':'))
                }));
                properties.extend(p.list(|p| p.trait_property(&name))?);
                p.expect(b')')?;
            }
            Some(TermKind::Word(name, properties))
        })
    }

    /// A property in the form that its trait takes, or else in any form.
    fn trait_property(&mut self, selector: &str) -> Option<Term> {
        let expected = self.optional(|p| {
            let property = match selector {
                "atomic_default_mem_order" | "requires" | "simd" => {
                    p.term(|p| Some(TermKind::Clause(Box::new(p.openmp_clause(Omp::Simd)?))))
                }
                "condition" | "device_num" if !matches!(p.peek(), b'\'' | b'"') => p.value(),
                _ => p.extension_property(),
            };
            property.filter(|_| b",)".contains(&p.peek()))
        });
        expected
            .or_else(|| self.optional(|p| p.extension_property().filter(|_| b",)".contains(&p.peek()))))
            .or_else(|| self.value())
    }

    /// A name or a string, perhaps with properties of its own.
    fn extension_property(&mut self) -> Option<Term> {
        self.term(|p| {
            let name = if matches!(p.peek(), b'\'' | b'"') { Name::new(&p.quoted()?) } else { p.name()?.name };
            let has_args = p.peek() == b'(';
            Some(TermKind::Word(name, Vec::from_iter(p.when(has_args, |p| p.parenthesized(Self::unparsed))?)))
        })
    }
}
