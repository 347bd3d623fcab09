//! Reads `table.txt`, which explains its own notation. A line is parsed when a program first uses it.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Attrs, Category};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IntrinsicClass {
    Elemental,
    Inquiry,
    Transformational,
    ImpureFunction,
    ImpureSubroutine,
    PureSubroutine,
    ElementalSubroutine,
    /// A specific name for a generic function.
    Specific(&'static str, SpecificUse),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SpecificUse {
    Unrestricted,
    /// It may be neither an actual argument nor a pointer's target.
    Restricted,
    /// Also restricted. Given other types, it calls the generic and converts the result.
    Converting,
}

impl IntrinsicClass {
    fn parse(text: &'static str, name: &'static str) -> IntrinsicClass {
        let generic = || match &text[1..] {
            "" => &name[1..],
            "=" => name,
            named => &named[1..],
        };
        match text.as_bytes()[0] {
            b'E' => Self::Elemental,
            b'I' => Self::Inquiry,
            b'T' => Self::Transformational,
            b'X' => Self::ImpureFunction,
            b'S' => Self::ImpureSubroutine,
            b'P' => Self::PureSubroutine,
            b'L' => Self::ElementalSubroutine,
            b'F' => Self::Specific(generic(), SpecificUse::Unrestricted),
            b'R' => Self::Specific(generic(), SpecificUse::Restricted),
            b'C' => Self::Specific(generic(), SpecificUse::Converting),
            _ => unreachable!("table.txt gives '{name}' an unknown class"),
        }
    }
}

/// One form of one intrinsic procedure.
pub(super) struct Form {
    pub name: &'static str,
    pub class: IntrinsicClass,
    text: &'static str,
    signature: OnceLock<Box<Signature>>,
}

pub(super) struct Signature {
    pub result: Pattern,
    pub dummies: Vec<Pattern>,
}

/// What a dummy argument takes, or what the result is.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub keyword: &'static str,
    pub types: &'static str,
    pub kind: &'static str,
    pub rank: &'static str,
    /// OPTIONAL and INTENT.
    pub attrs: Attrs,
}

#[derive(Default)]
pub(super) struct Table {
    pub forms: Vec<Form>,
    by_name: FxHashMap<&'static str, SmallVec<[u16; 8]>>,
    abbreviations: Vec<(&'static str, &'static str)>,
}

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table { forms: Vec::with_capacity(512), ..Table::default() };
    table.by_name.reserve(448);
    for line in include_str!("table.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((names, rest)) = line.split_once(' ') else { continue };
        let (class, text) = rest.split_once(' ').unwrap_or((rest, ""));
        if names.starts_with('@') {
            table.abbreviations.push((names, class));
        } else if let Some(original) = class.strip_prefix('=') {
            table.by_name.insert(names, table.by_name[original].clone());
        } else {
            for name in names.split(',') {
                table.by_name.entry(name).or_default().push(table.forms.len() as u16);
                table.forms.push(Form {
                    name,
                    class: IntrinsicClass::parse(class, name),
                    text,
                    signature: OnceLock::new(),
                });
            }
        }
    }
    table
});

impl Table {
    /// The generic forms of a name, then its specific one.
    pub fn find(&self, name: &str) -> &[u16] {
        self.by_name.get(name).map_or(&[], |forms| forms)
    }
}

impl Form {
    pub fn signature(&self) -> &Signature {
        self.signature.get_or_init(|| {
            let expanded = |word: &'static str| {
                TABLE.abbreviations.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long)
            };
            let mut patterns = self.text.split(' ').map(expanded).map(Pattern::parse);
            Box::new(Signature {
                result: patterns.next().expect("a split is never empty"),
                dummies: patterns.collect(),
            })
        })
    }

    /// The generic procedure behind a specific name.
    pub fn generic(&self) -> Option<&'static str> {
        if let IntrinsicClass::Specific(generic, _) = self.class { Some(generic) } else { None }
    }
}

impl Pattern {
    fn parse(word: &'static str) -> Pattern {
        let (keyword, rest) = word.split_once(':').unwrap_or(("", word));
        let (rest, marks) = rest.split_at(rest.trim_end_matches(['?', '>', '^']).len());
        let (rest, rank) = rest.split_once('/').unwrap_or((rest, ""));
        let (types, kind) = rest.split_once('.').unwrap_or((rest, ""));
        let mut attrs = Attrs::empty();
        for (mark, attr) in [('?', Attrs::OPTIONAL), ('>', Attrs::INTENT_OUT), ('^', Attrs::INTENT_INOUT)] {
            attrs.set(attr, marks.contains(mark));
        }
        Pattern { keyword, types, kind, rank, attrs }
    }

    pub fn allows(&self, letter: u8) -> bool {
        self.types.as_bytes().contains(&letter)
    }

    pub fn takes(&self, category: Category) -> bool {
        self.allows(b'*') || self.allows(b"iurzcld"[category as usize])
    }

    /// The one category of a result, or of a specific procedure's dummy argument.
    pub fn category(&self) -> Option<Category> {
        use Category::*;
        [Integer, Unsigned, Real, Complex, Character, Logical, Derived]
            .into_iter()
            .find(|&category| !self.allows(b'*') && self.takes(category))
    }
}

#[cfg(test)]
mod tests {
    use super::TABLE;

    #[test]
    fn every_specific_name_has_a_generic_and_every_dummy_a_keyword() {
        for form in &TABLE.forms {
            assert!(form.signature().dummies.iter().all(|dummy| !dummy.keyword.is_empty()), "{}", form.name);
            if let Some(generic) = form.generic() {
                let first = TABLE.find(generic).first().unwrap_or_else(|| panic!("{} has no generic", form.name));
                assert!(TABLE.forms[usize::from(*first)].generic().is_none(), "{}", form.name);
            }
        }
    }
}
