//! Guesses what an unknown name was meant to be.

use crate::checker::Checker;
use crate::cursor::Token;
use crate::scope::Decl;

/// Each guess reads every visible name, so there are only so many.
const MAX_CORRECTIONS: usize = 50;

pub const TYPE_KEYWORDS: &[&str] = &[
    "char", "const", "double", "enum", "float", "int", "long", "short", "signed", "struct", "union", "unsigned",
    "void", "volatile", "extern", "inline", "static", "typedef", "restrict", "bool",
];

/// The one candidate that is nearest to `name`, if no more than a third of `name` must change.
pub fn nearest<'n, T>(name: &str, candidates: impl Iterator<Item = (&'n str, T)>) -> Option<(&'n str, T)> {
    let limit = name.len().min(120) / 3;
    let near = candidates.filter(|(candidate, _)| name.len() <= 120 && candidate.len().abs_diff(name.len()) <= limit);
    let mut scored: Vec<_> = near.map(|candidate| (strsim::levenshtein(name, candidate.0), candidate)).collect();
    let best = scored.iter().map(|scored| scored.0).min().filter(|&best| (1..=limit).contains(&best))?;
    scored.retain(|scored| scored.0 == best);
    scored.pop().filter(|_| scored.is_empty()).map(|scored| scored.1)
}

impl<'a> Checker<'a> {
    pub fn may_guess(&mut self) -> bool {
        self.corrections_tried += 1;
        self.corrections_tried <= MAX_CORRECTIONS && !self.options.no_spell_checking
    }

    /// If the unknown name at the cursor is a slip for a keyword or a declaration that `fits`, reports `problem` with
    /// that suggestion and puts it in the name's place.
    pub fn correct(&mut self, problem: &str, keywords: &[&'static str], fits: impl Fn(&Decl) -> bool) -> bool {
        let token = self.token();
        if !self.may_guess() {
            return false;
        }
        let declared = self.names.all().filter(|decl| fits(decl)).map(|decl| (decl.name, Some(decl)));
        let Some((text, decl)) = nearest(token.text, declared.chain(keywords.iter().map(|&word| (word, None)))) else {
            return false;
        };
        self.error(token.span, format!("{problem} '{}'; did you mean '{text}'?", token.text));
        self.note(decl.and_then(|decl| decl.span), format!("'{text}' declared here"));
        self.tokens[self.at] = Token { text, key: if decl.is_some() { token.key } else { text }, ..token };
        true
    }
}
