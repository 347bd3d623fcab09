//! All that a bad statement could have gone on with.
//!
//! flang tries every alternative, and reports what each of those that got furthest expected. The parser proper
//! predicts, and tries one. So once a statement has failed, it is matched again, against a grammar that backtracks.

mod notation;

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};

use notation::{Bytes, GRAMMAR, Pattern};

/// Past either of these in a statement, or past the file's budget, the parser's own message stands.
const MOST_STEPS: usize = 300_000;
const MOST_DEPTH: usize = 1_000;

/// The steps that are left for a file.
#[derive(Default)]
pub(super) struct Budget(Cell<usize>);

impl Budget {
    pub fn of(text: &str) -> Budget {
        Budget(Cell::new(100 * MOST_STEPS + 500 * text.len()))
    }
}

pub(super) struct Complaint {
    pub pos: usize,
    pub text: String,
    /// What it lies in, and where that starts.
    pub context: Option<(usize, &'static str)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Wanted {
    OneOf(Bytes),
    Token(&'static str),
    Message(&'static str),
}

#[derive(Clone, Copy)]
struct Said {
    pos: usize,
    wanted: Wanted,
    /// An index into `Matcher::contexts`.
    context: Option<usize>,
}

/// How far an alternative got. A token that does not match still takes the first byte that differs.
#[derive(Clone, Copy)]
struct Progress {
    pos: usize,
    has_matched: bool,
}

struct Outcome {
    matches: bool,
    /// `None` if it was silent.
    said: Option<Vec<Said>>,
}

pub(super) struct Matcher<'a> {
    text: &'a [u8],
    is_cuda: bool,
    at: Progress,
    said: Vec<Said>,
    /// Each context that was entered: its start, its name and the one around it.
    contexts: Vec<(usize, &'static str, Option<usize>)>,
    context: Option<usize>,
    /// It is looking ahead, and says nothing.
    is_silent: bool,
    /// By context and position.
    outcomes: FxHashMap<(*const Pattern, usize), Outcome>,
    steps: usize,
    budget: &'a Budget,
    depth: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(text: &'a str, pos: usize, is_cuda: bool, budget: &'a Budget) -> Self {
        Matcher {
            text: text.as_bytes(),
            is_cuda,
            at: Progress { pos, has_matched: true },
            said: Vec::new(),
            contexts: Vec::new(),
            context: None,
            is_silent: false,
            outcomes: FxHashMap::default(),
            steps: 0,
            budget,
            depth: 0,
        }
    }

    /// Whether the text starts as a rule says.
    pub fn accepts(mut self, rule: &str) -> bool {
        self.is_silent = true;
        self.outcome(rule) == Some(true)
    }

    /// `None` past a limit.
    fn outcome(&mut self, rule: &str) -> Option<bool> {
        let left = Some(self.budget.0.get()).filter(|&left| left > 0)?;
        let matches = self.run(&Pattern::Rule(GRAMMAR.names[rule]));
        self.budget.0.set(left.saturating_sub(self.steps));
        (self.steps <= MOST_STEPS).then_some(matches)
    }

    /// What keeps the text from being what a rule says, in order.
    pub fn complaints(mut self, rule: &str) -> Vec<Complaint> {
        if self.outcome(rule).is_none() {
            return Vec::new();
        }
        self.said.sort_by_key(|said| said.pos);
        let mut seen = FxHashSet::default();
        let complaint = |said: &Said| {
            let around = self.surroundings(said.context);
            let context = around.first().copied();
            seen.insert((said.pos, said.wanted, around)).then(|| Complaint {
                pos: said.pos,
                text: said.wanted.spell(),
                context,
            })
        };
        self.said.iter().filter_map(complaint).collect()
    }

    fn surroundings(&self, context: Option<usize>) -> Vec<(usize, &'static str)> {
        let chain = std::iter::successors(context, |&index| self.contexts[index].2);
        chain.map(|index| (self.contexts[index].0, self.contexts[index].1)).collect()
    }

    fn run(&mut self, pattern: &Pattern) -> bool {
        self.steps += 1;
        match pattern {
            Pattern::Token(token) => self.token(token),
            Pattern::OneOf(bytes) => self.one_of(*bytes),
            Pattern::Rule(index) => self.rule(*index),
            Pattern::Sequence(parts) => parts.iter().all(|part| self.run(part)),
            Pattern::Choice(choices) => self.choice(choices),
            Pattern::Optional(inner) => (self.attempt(inner), true).1,
            Pattern::Repeated(inner) => self.repeated(inner),
            Pattern::Silent(inner) => self.attempt(inner),
            Pattern::Ahead(is_wanted, inner) => self.ahead(inner) == *is_wanted,
            Pattern::Recovered(first, second) => self.recovered(first, second),
            Pattern::Within(name, inner) => self.within(name, inner),
            Pattern::Described(message, inner) => self.described(message, inner),
            Pattern::Any => self.next_byte().is_some(),
            Pattern::Never => false,
            Pattern::Hollerith => self.hollerith(),
            Pattern::FormatItems => (self.at.pos = super::format::past_items(self.text, self.at.pos), true).1,
            Pattern::Cuda => self.is_cuda,
            Pattern::Forget => (self.outcomes.clear(), true).1,
        }
    }

    fn say(&mut self, pos: usize, wanted: Wanted) -> bool {
        self.said.extend((!self.is_silent).then_some(Said { pos, wanted, context: self.context }));
        false
    }

    fn next_byte(&mut self) -> Option<u8> {
        self.text.get(self.at.pos).copied().inspect(|_| self.at.pos += 1)
    }

    fn skip_blanks(&mut self) {
        self.at.pos += self.text[self.at.pos..].iter().take_while(|&&byte| byte == b' ').count();
    }

    fn token(&mut self, token: &'static str) -> bool {
        self.skip_blanks();
        let start = self.at.pos;
        for byte in token.bytes() {
            if byte == b' ' {
                self.skip_blanks();
            } else if self.next_byte() != Some(byte.to_ascii_lowercase()) {
                return self.say(start, if token.len() == 1 { Wanted::OneOf(1 << byte) } else { Wanted::Token(token) });
            }
        }
        self.skip_blanks();
        self.at.has_matched = true;
        true
    }

    fn one_of(&mut self, bytes: Bytes) -> bool {
        if !self.text.get(self.at.pos).is_some_and(|&byte| byte.is_ascii() && bytes >> byte & 1 == 1) {
            return self.say(self.at.pos, Wanted::OneOf(bytes));
        }
        self.at = Progress { pos: self.at.pos + 1, has_matched: true };
        true
    }

    fn hollerith(&mut self) -> bool {
        let mut length = 0usize;
        while let Some(digit @ b'0'..=b'9') = self.next_byte() {
            length = length.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
        }
        (0..length).all(|_| self.next_byte().is_some_and(|byte| byte != b'\n'))
    }

    fn rule(&mut self, index: usize) -> bool {
        if self.depth > MOST_DEPTH || self.steps > MOST_STEPS {
            self.steps = MOST_STEPS + 1;
            return false;
        }
        self.depth += 1;
        let matches = self.run(&GRAMMAR.rules[index]);
        self.depth -= 1;
        matches
    }

    /// If all fail, the complaints are those of the ones that got furthest, the last first.
    fn choice(&mut self, choices: &[Pattern]) -> bool {
        let (start, base) = (self.at, self.said.len());
        let mut best = Progress { pos: 0, has_matched: false };
        for choice in choices {
            let own = self.said.len();
            self.at = start;
            let matches = self.run(choice);
            if matches || !best.has_matched || self.at.has_matched && self.at.pos > best.pos {
                self.said.drain(base..own);
                best = self.at;
            } else if self.at.has_matched && self.at.pos == best.pos {
                self.merge(base, own);
            } else {
                self.said.truncate(own);
            }
            if matches {
                return true;
            }
        }
        self.at = best;
        false
    }

    /// Puts the complaints from `own` on before those from `base` on. Single bytes that are expected at one place, in one
    /// context, make one set.
    fn merge(&mut self, base: usize, own: usize) {
        let count = self.said.len() - own;
        self.said[base..].rotate_right(count);
        for index in base..base + count {
            let Said { pos, wanted: Wanted::OneOf(bytes), context } = self.said[index] else { continue };
            let is_peer = |it: &Said| it.pos == pos && it.context == context && matches!(it.wanted, Wanted::OneOf(_));
            let Some(peer) = self.said[base + count..].iter().position(is_peer) else { continue };
            if let Wanted::OneOf(others) = self.said.remove(base + count + peer).wanted {
                self.said[index].wanted = Wanted::OneOf(bytes | others);
            }
        }
    }

    /// A failure leaves no trace.
    fn attempt(&mut self, pattern: &Pattern) -> bool {
        let (start, base) = (self.at, self.said.len());
        let matches = self.run(pattern);
        if !matches {
            self.at = start;
            self.said.truncate(base);
        }
        matches
    }

    fn repeated(&mut self, pattern: &Pattern) -> bool {
        while self.steps <= MOST_STEPS && self.attempt(pattern) {}
        true
    }

    fn ahead(&mut self, pattern: &Pattern) -> bool {
        let (start, was_silent) = (self.at, std::mem::replace(&mut self.is_silent, true));
        let matches = self.run(pattern);
        (self.at, self.is_silent) = (start, was_silent);
        matches
    }

    fn recovered(&mut self, first: &Pattern, second: &Pattern) -> bool {
        let start = self.at.pos;
        if self.run(first) {
            return true;
        }
        self.at.pos = start;
        let was_silent = std::mem::replace(&mut self.is_silent, true);
        let matches = self.run(second);
        self.is_silent = was_silent;
        matches
    }

    /// What was said of the same place before is said again, and what failed there fails at once.
    fn within(&mut self, name: &'static str, pattern: &Pattern) -> bool {
        let key = (std::ptr::from_ref(pattern), self.at.pos);
        let earlier = self.outcomes.get(&key).filter(|it| it.said.is_some() || self.is_silent);
        self.said.extend(earlier.filter(|_| !self.is_silent).into_iter().flat_map(|it| it.said.iter().flatten()));
        let is_known = match earlier {
            Some(Outcome { matches: false, .. }) => return false,
            earlier => earlier.is_some(),
        };
        let (outer, base) = (self.context, self.said.len());
        if !name.is_empty() {
            self.context = Some(self.contexts.len());
            self.contexts.push((self.at.pos, name, outer));
        }
        let matches = self.run(pattern);
        self.context = outer;
        self.steps += self.said.len() - base;
        if !is_known {
            self.outcomes.insert(key, Outcome { matches, said: (!self.is_silent).then(|| self.said[base..].to_vec()) });
        }
        matches
    }

    fn described(&mut self, message: &'static str, pattern: &Pattern) -> bool {
        let (had_matched, base) = (std::mem::take(&mut self.at.has_matched), self.said.len());
        let matches = self.run(pattern);
        if !matches && (!self.at.has_matched || self.said.len() == base) {
            self.said.truncate(base);
            self.say(self.at.pos, Wanted::Message(message));
        }
        self.at.has_matched |= had_matched;
        matches
    }
}

impl Wanted {
    fn spell(self) -> String {
        let bytes = match self {
            Wanted::Message(message) => return message.into(),
            Wanted::Token(token) => return format!("expected '{token}'"),
            Wanted::OneOf(bytes) => bytes,
        };
        let mut shown: Vec<u8> = (b' '..128).filter(|byte| bytes >> byte & 1 == 1).collect();
        shown.make_ascii_uppercase();
        shown.sort_unstable();
        let (count, shown) = (shown.len(), String::from_utf8_lossy(&shown));
        let choice = if count == 1 { format!("'{shown}'") } else { format!("one of '{shown}'") };
        match (bytes >> b'\n' & 1 == 1, count) {
            (true, 0) => "expected end of line".into(),
            (true, _) => format!("expected end of line or {choice}"),
            (false, _) => format!("expected {choice}"),
        }
    }
}
