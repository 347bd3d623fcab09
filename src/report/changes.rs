//! How two checkers' diagnostics differ over many files, grouped by message.

use crate::Console;
use fastlit_expect::{Difference, Message};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Failed,
    Appeared,
    Vanished,
    Moved,
    Reworded,
    Modules,
}

/// For each kind of change and each message, the places.
#[derive(Default)]
pub struct Changes(BTreeMap<Kind, BTreeMap<String, Vec<String>>>);

fn heading(message: &Message) -> String {
    format!("{}: {}", message.severity, message.shape())
}

/// Whether two messages have enough words in common to be one message, reworded.
fn are_alike(old: &Message, new: &Message) -> bool {
    let [old, new] = [old, new].map(|message| message.text.split(' ').collect::<BTreeSet<_>>());
    3 * old.intersection(&new).count() >= old.len().min(new.len())
}

impl Changes {
    fn add(&mut self, kind: Kind, heading: String, place: String) {
        self.0.entry(kind).or_default().entry(heading).or_default().push(place);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes that a checker crashed on a file, or gave no answer.
    pub fn add_failure(&mut self, what: String, place: String) {
        self.add(Kind::Failed, what, place);
    }

    pub fn add_module_file(&mut self, what: String, place: String) {
        self.add(Kind::Modules, what, place);
    }

    /// `difference` has the old checker's messages as the expected ones. `flags` follow each place.
    pub fn add_difference(&mut self, difference: &Difference, flags: &str) {
        let place = |message: &Message, detail: &str| {
            format!("{}:{}{detail}{flags}", message.file.as_ref().unwrap_or(&difference.file), message.line)
        };
        let text = |message: &Message| format!(": {}", message.text);
        let mut by_text: BTreeMap<_, VecDeque<&Message>> = BTreeMap::new();
        difference
            .unexpected
            .iter()
            .for_each(|new| by_text.entry((&new.severity, &new.text)).or_default().push_back(new));
        let mut unmoved = Vec::new();
        for old in &difference.missing {
            match by_text.get_mut(&(&old.severity, &old.text)).and_then(VecDeque::pop_front) {
                Some(new) => self.add(Kind::Moved, heading(old), place(old, &format!(" -> {}", new.line))),
                None => unmoved.push(old),
            }
        }
        let mut by_line: BTreeMap<_, Vec<&Message>> = BTreeMap::new();
        by_text.into_values().flatten().for_each(|new| by_line.entry((&new.file, new.line)).or_default().push(new));
        for old in unmoved {
            let beside = by_line.entry((&old.file, old.line)).or_default();
            match beside.iter().position(|new| are_alike(old, new)).map(|index| beside.remove(index)) {
                Some(new) => {
                    self.add(
                        Kind::Reworded,
                        format!("{}\n     -> {}", heading(old), heading(new)),
                        place(new, &text(new)),
                    );
                }
                None => self.add(Kind::Vanished, heading(old), place(old, &text(old))),
            }
        }
        by_line.into_values().flatten().for_each(|new| self.add(Kind::Appeared, heading(new), place(new, &text(new))));
    }

    /// Prints the commonest messages first, each with at most `examples` places.
    pub fn show(&self, console: &mut Console, examples: usize) {
        for (kind, groups) in &self.0 {
            writeln!(console, "{kind:?} ({}):", groups.values().map(Vec::len).sum::<usize>());
            let mut groups: Vec<_> = groups.iter().collect();
            groups.sort_by_key(|(_, places)| std::cmp::Reverse(places.len()));
            for (heading, places) in groups {
                writeln!(console, "{:6}  {heading}", places.len());
                places.iter().take(examples).for_each(|place| writeln!(console, "          {place}"));
            }
            writeln!(console);
        }
    }
}
