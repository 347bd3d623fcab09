//! Preprocessing tokens and their interned spellings.

use std::hash::BuildHasher;

use fastlit_source::Span;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Identifier,
    Number,
    /// In Fortran, text in either kind of quotes.
    String,
    Character,
    /// An operator, or any byte that starts no other token.
    Punctuator,
    /// A quote with no partner, and the rest of its line.
    Unterminated,
    /// In a [`crate::Stream`], the start of a pragma. Its tokens follow, up to a `PragmaEnd`.
    Pragma,
    PragmaEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub text: Symbol,
    /// Where it was written; for a token from a macro's body, where the outermost macro's name was.
    pub span: Span,
    pub space_before: bool,
    /// It came out of a macro's body.
    pub from_macro: bool,
    /// It came out of a macro's body, or of an argument.
    pub in_expansion: bool,
    /// It named a macro inside that macro's own expansion, and so is never expanded (C11 6.10.3.4).
    pub painted: bool,
}

impl Token {
    pub fn new(kind: Kind, text: Symbol, span: Span, space_before: bool) -> Token {
        Token { kind, text, span, space_before, from_macro: false, in_expansion: false, painted: false }
    }

    /// Whether the token is this one byte.
    pub fn is(&self, byte: u8) -> bool {
        self.text.0 == u32::from(byte)
    }
}

/// A spelling in [`Names`]. Equal spellings have equal symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub(crate) u32);

impl Symbol {
    /// A small number, for tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The first symbols are the single bytes, which need no table.
static BYTES: [u8; 256] = {
    let mut bytes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        bytes[byte] = byte as u8;
        byte += 1;
    }
    bytes
};

pub struct Names {
    text: Vec<u8>,
    ranges: Vec<(u32, u32)>,
    table: HashTable<Symbol>,
}

impl Default for Names {
    /// With room for the predefined macros.
    fn default() -> Names {
        Names { text: Vec::with_capacity(256), ranges: Vec::with_capacity(28), table: HashTable::with_capacity(28) }
    }
}

fn spelling<'a>(text: &'a [u8], ranges: &[(u32, u32)], symbol: Symbol) -> &'a [u8] {
    match symbol.index().checked_sub(BYTES.len()) {
        None => std::slice::from_ref(&BYTES[symbol.index()]),
        Some(index) => &text[ranges[index].0 as usize..ranges[index].1 as usize],
    }
}

impl Names {
    pub fn get(&self, symbol: Symbol) -> &[u8] {
        spelling(&self.text, &self.ranges, symbol)
    }

    /// One more than the greatest symbol's index.
    pub fn count(&self) -> usize {
        BYTES.len() + self.ranges.len()
    }

    pub fn find(&self, text: &[u8]) -> Option<Symbol> {
        match text {
            [byte] => Some(Symbol(u32::from(*byte))),
            _ => self.table.find(FxBuildHasher.hash_one(text), |&symbol| self.get(symbol) == text).copied(),
        }
    }

    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let symbol = Symbol(self.count() as u32);
            let start = self.text.len() as u32;
            self.text.extend_from_slice(text);
            self.ranges.push((start, self.text.len() as u32));
            let rehash = |&symbol: &Symbol| FxBuildHasher.hash_one(spelling(&self.text, &self.ranges, symbol));
            self.table.insert_unique(FxBuildHasher.hash_one(text), symbol, rehash);
            symbol
        })
    }
}
