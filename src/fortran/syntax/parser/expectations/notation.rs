//! Reads `grammar.txt`, a parsing expression grammar. A rule is `name = pattern`, and an indented line continues it.
//!
//! | pattern | matches |
//! | --- | --- |
//! | `'TOKEN'` | That text and the blanks around it. A blank in it is optional |
//! | `[bytes]` | One of those bytes |
//! | `a b`, `a \| b` | Both in turn; the first that matches |
//! | `a?`, `a*`, `a,` | At most one; any number; one or more with commas between them |
//! | `a!` | `a`, whose failure says nothing |
//! | `&a`, `!a` | Nothing, if `a` comes next; if it does not |
//! | `(a ~ b)` | `a`, or else `b` with the complaints of `a` |
//! | `<context: a>` | `a`, whose complaints lie in that context, if it has a name. The outcome is remembered |
//! | `FORGET` | Nothing. It starts a statement, and no outcome is remembered past it |
//! | `{message: a}` | `a`, with that complaint if it fails on its first token |
//! | `FORMAT_ITEMS` | As many whole format items as come next |
//! | `ANY`, `NEVER`, `HOLLERITH`, `CUDA` | A byte; nothing at all; such a constant; nothing, in CUDA Fortran |

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A set of ASCII bytes.
pub(super) type Bytes = u128;

#[derive(Clone)]
pub(super) enum Pattern {
    Token(&'static str),
    OneOf(Bytes),
    Rule(usize),
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Optional(Box<Pattern>),
    Repeated(Box<Pattern>),
    Silent(Box<Pattern>),
    Ahead(bool, Box<Pattern>),
    Recovered(Box<Pattern>, Box<Pattern>),
    Within(&'static str, Box<Pattern>),
    Described(&'static str, Box<Pattern>),
    Any,
    Never,
    Hollerith,
    FormatItems,
    Cuda,
    Forget,
}

pub(super) struct Grammar {
    pub names: FxHashMap<&'static str, usize>,
    pub rules: Vec<Pattern>,
}

pub(super) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let text = include_str!("grammar.txt");
    let starts = text.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| !text[at..].starts_with(' '));
    let starts: Vec<usize> = starts.collect();
    let rules = starts.windows(2).filter_map(|pair| text[pair[0]..pair[1]].split_once(" = "));
    let names = rules.clone().enumerate().map(|(index, (name, _))| (name, index)).collect();
    let rules = rules.map(|(_, rest)| Reader { rest, names: &names }.choice()).collect();
    Grammar { names, rules }
});

struct Reader<'g> {
    rest: &'static str,
    names: &'g FxHashMap<&'static str, usize>,
}

impl Reader<'_> {
    fn eat(&mut self, mark: char) -> bool {
        let rest = self.rest.trim_ascii_start();
        (rest.as_bytes().first() == Some(&(mark as u8))).then(|| self.rest = &rest[1..]).is_some()
    }

    fn until(&mut self, end: &str) -> &'static str {
        let text;
        (text, self.rest) = self.rest.split_once(end).expect("the grammar's brackets are closed");
        text
    }

    fn choice(&mut self) -> Pattern {
        let mut choices = vec![self.sequence()];
        while self.eat('|') {
            choices.push(self.sequence());
        }
        let choice = if choices.len() == 1 { choices.remove(0) } else { Pattern::Choice(choices) };
        if self.eat('~') { Pattern::Recovered(Box::new(choice), Box::new(self.choice())) } else { choice }
    }

    fn sequence(&mut self) -> Pattern {
        let mut parts = Vec::new();
        while self.rest.trim_ascii_start().starts_with(|next| !"|~)>}".contains(next)) {
            parts.push(self.suffixed());
        }
        if parts.len() == 1 { parts.remove(0) } else { Pattern::Sequence(parts) }
    }

    fn suffixed(&mut self) -> Pattern {
        let mut pattern = self.primary();
        loop {
            pattern = match self.rest.bytes().next() {
                Some(b'?') => Pattern::Optional(Box::new(pattern)),
                Some(b'*') => Pattern::Repeated(Box::new(pattern)),
                Some(b'!') => Pattern::Silent(Box::new(pattern)),
                Some(b',') => {
                    let next = Pattern::Sequence(vec![Pattern::Token(","), pattern.clone()]);
                    Pattern::Sequence(vec![pattern, Pattern::Repeated(Box::new(next))])
                }
                _ => return pattern,
            };
            self.rest = &self.rest[1..];
        }
    }

    fn enclosed(&mut self, end: char) -> Box<Pattern> {
        let inner = self.choice();
        assert!(self.eat(end), "the grammar lacks '{end}' before {}", self.rest);
        Box::new(inner)
    }

    fn primary(&mut self) -> Pattern {
        if self.eat('\'') {
            Pattern::Token(self.until("'"))
        } else if self.eat('[') {
            Pattern::OneOf(self.until("]").replace("\\n", "\n").bytes().fold(0, |set, byte| set | 1 << byte))
        } else if self.eat('(') {
            *self.enclosed(')')
        } else if self.eat('<') {
            Pattern::Within(self.until(": "), self.enclosed('>'))
        } else if self.eat('{') {
            // A message that holds a colon is quoted.
            let message = if self.eat('"') { self.until("\": ") } else { self.until(": ") };
            Pattern::Described(message, self.enclosed('}'))
        } else if self.eat('&') {
            Pattern::Ahead(true, Box::new(self.primary()))
        } else if self.eat('!') {
            Pattern::Ahead(false, Box::new(self.primary()))
        } else {
            self.named()
        }
    }

    fn named(&mut self) -> Pattern {
        let rest = self.rest.trim_ascii_start();
        self.rest = rest.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '_');
        match &rest[..rest.len() - self.rest.len()] {
            "ANY" => Pattern::Any,
            "NEVER" => Pattern::Never,
            "HOLLERITH" => Pattern::Hollerith,
            "FORMAT_ITEMS" => Pattern::FormatItems,
            "CUDA" => Pattern::Cuda,
            "FORGET" => Pattern::Forget,
            name => Pattern::Rule(*self.names.get(name).unwrap_or_else(|| panic!("the grammar lacks a rule: {rest}"))),
        }
    }
}
