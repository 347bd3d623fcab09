//! The diagnostics that no directive has claimed yet, found by their line and by their text.

use std::ops::Range;

use fastlit_filecheck::Haystack;
use memchr::memmem::Finder;

use crate::Message;

pub struct Unclaimed<'a> {
    /// In order of line, each with whether it has been claimed.
    messages: Vec<(Message, bool)>,
    texts: Haystack<'a>,
    /// Where each message starts in `texts`, and then where the last ends.
    starts: Vec<usize>,
}

impl<'a> Unclaimed<'a> {
    /// Puts messages in order of line, and gives their texts, each with a line end.
    pub fn arrange(mut messages: Vec<Message>) -> (Vec<Message>, String) {
        messages.sort_by_key(|message| message.line);
        let texts = messages.iter().flat_map(|message| [&message.text, "\n"]).collect();
        (messages, texts)
    }

    /// Takes what [`Unclaimed::arrange`] gave.
    pub fn new(messages: Vec<Message>, texts: &'a str) -> Self {
        let mut starts = vec![0];
        messages.iter().for_each(|message| starts.push(starts[starts.len() - 1] + message.text.len() + 1));
        let messages = messages.into_iter().map(|message| (message, false)).collect();
        Unclaimed { messages, texts: Haystack::new(texts.as_bytes()), starts }
    }

    /// The indices of the messages on one line, or on all.
    pub fn on_line(&self, line: Option<u32>) -> Range<usize> {
        let Some(line) = line else { return 0..self.messages.len() };
        self.messages.partition_point(|it| it.0.line < line)..self.messages.partition_point(|it| it.0.line <= line)
    }

    pub fn rarest<'l>(&self, literals: impl Iterator<Item = &'l [u8]>) -> &'l [u8] {
        literals.max_by_key(|literal| self.texts.rarity(literal)).unwrap_or_default()
    }

    /// Claims up to `most` of the `candidates` that hold `literal` and are accepted, and says how many. Leaves in
    /// `candidates` those that it did not get to.
    pub fn claim(
        &mut self,
        candidates: &mut Range<usize>,
        literal: &[u8],
        most: usize,
        accepts: impl Fn(&Message) -> bool,
    ) -> usize {
        let (finder, mut count) = (Finder::new(literal), 0);
        while count < most && candidates.start < candidates.end {
            let Some(found) = self.texts.find(&finder, self.starts[candidates.start]..self.starts[candidates.end])
            else {
                candidates.start = candidates.end;
                break;
            };
            candidates.start = self.starts.partition_point(|&start| start <= found);
            let (message, is_claimed) = &mut self.messages[candidates.start - 1];
            if !*is_claimed && accepts(message) {
                *is_claimed = true;
                count += 1;
            }
        }
        count
    }

    pub fn into_messages(self) -> impl Iterator<Item = Message> {
        self.messages.into_iter().filter(|(_, is_claimed)| !is_claimed).map(|(message, _)| message)
    }
}
