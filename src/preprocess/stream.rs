//! Preprocesses a whole C file.

use fastlit_source::{FileId, Sources, Span};

use crate::define::opens;
use crate::lexer::Lexer;
use crate::{Action, Kind, MAX_TOKENS, Preprocessor, Symbol, Token, unescape};

#[derive(Default)]
pub struct Stream {
    pub tokens: Vec<Token>,
    /// The comments outside skipped blocks, with their delimiters.
    pub comments: Vec<Span>,
    /// For each of the preprocessor's diagnostics, how many tokens came before it.
    pub diagnostic_positions: Vec<usize>,
    /// Each macro that `#undef` removed, and how many tokens came before that.
    pub undefinitions: Vec<(Symbol, usize)>,
}

impl Preprocessor {
    /// Appends the tokens of `file`, and of all that it includes, to `stream`.
    pub fn run(&mut self, sources: &mut Sources, file: FileId, stream: &mut Stream) {
        sources.end_lines_at_returns(file);
        let mut open = vec![(file, 0)];
        // The text since the last directive, not yet expanded.
        let mut text = Vec::new();
        // It may start with a macro call that a directive interrupted, and that has this many parentheses open.
        let mut unclosed = 0;
        while let Some((file, at)) = open.pop().filter(|_| !self.stopped) {
            let locate =
                |range: std::ops::Range<usize>| Span { file, start: range.start as u32, end: range.end as u32 };
            let mut lexer = Lexer::new(&sources[file].bytes, at, self.dialect, true);
            let (mut directive, held) = (None, text.len());
            while directive.is_none() && !lexer.is_done() {
                let start = text.len();
                lexer.comments.clear();
                self.lex_line(&mut lexer, locate, &mut text);
                if text.get(start).is_some_and(|first| first.is(b'#')) {
                    directive = Some(text.split_off(start));
                } else if self.is_skipping() {
                    text.truncate(start);
                } else {
                    stream.comments.extend(lexer.comments.drain(..).map(locate));
                }
            }
            let (next, comments) = (lexer.at, lexer.comments);
            if closes(&mut unclosed, &text[held..]) {
                let mut expanded = Vec::with_capacity(text.len());
                text = self.expand_available(sources, &text, &mut expanded);
                unclosed = text.iter().map(opens).sum();
                self.emit(sources, &expanded, stream);
            }
            let Some(directive) = directive else {
                self.expand(sources, &std::mem::take(&mut text));
                unclosed = 0;
                self.end_file();
                continue;
            };
            open.push((file, next));
            let was_skipping = self.is_skipping();
            open.extend(self.obey(sources, &directive, stream).map(|included| (included, 0)));
            if !(was_skipping && self.is_skipping()) {
                stream.comments.extend(comments.into_iter().map(locate));
            }
        }
        stream.diagnostic_positions.resize(self.diagnostics.len(), stream.tokens.len());
    }

    /// Carries out a directive, which starts with its `#`, and gives the file that it includes.
    fn obey(&mut self, sources: &mut Sources, directive: &[Token], stream: &mut Stream) -> Option<FileId> {
        if let [_, word, name, ..] = directive
            && !self.is_skipping()
            && self.text(word) == b"undef"
            && self.macro_named(name.text).is_some()
        {
            stream.undefinitions.push((name.text, stream.tokens.len()));
        }
        match self.execute(sources, &directive[1..]) {
            Action::None | Action::Missing => {}
            Action::Include(included) => {
                sources.end_lines_at_returns(included);
                return Some(included);
            }
            Action::Pragma(tokens) => self.emit_pragma(sources, &tokens, stream),
        }
        None
    }

    /// Appends expanded tokens, carrying out `_Pragma("…")`.
    fn emit(&mut self, sources: &mut Sources, mut tokens: &[Token], stream: &mut Stream) {
        stream.diagnostic_positions.resize(self.diagnostics.len(), stream.tokens.len());
        if let Some(last) = tokens.last().filter(|_| stream.tokens.len() + tokens.len() > MAX_TOKENS) {
            return self.too_many_tokens(last.span);
        }
        let operator = self.names.intern(b"_Pragma");
        while let Some(at) = tokens.iter().position(|token| token.text == operator) {
            stream.tokens.extend(&tokens[..at]);
            let word = Token { text: self.names.intern(b"pragma"), ..tokens[at] };
            tokens = &tokens[at + 1..];
            match tokens {
                [open, string, close, rest @ ..] if open.is(b'(') && string.kind == Kind::String && close.is(b')') => {
                    let text: Vec<u8> = unescape(self.text(string)).into_iter().map(|unit| unit as u8).collect();
                    let pragma = [vec![word], self.lex(&text, |_| word.span)].concat();
                    if let Action::Pragma(pragma) = self.execute(sources, &pragma) {
                        self.emit_pragma(sources, &pragma, stream);
                    }
                    tokens = rest;
                }
                _ => self.error(word.span, "_Pragma takes a parenthesized string literal"),
            }
        }
        stream.tokens.extend(tokens);
    }

    fn emit_pragma(&mut self, sources: &Sources, tokens: &[Token], stream: &mut Stream) {
        if stream.tokens.len() + tokens.len() > MAX_TOKENS {
            return self.too_many_tokens(tokens[0].span);
        }
        stream.tokens.push(Token { kind: Kind::Pragma, ..tokens[0] });
        // Only a loop hint takes an expression. `OPENCL EXTENSION` names extensions, which are macros too.
        if tokens.get(1).is_some_and(|word| self.text(word) == b"unroll") {
            stream.tokens.push(tokens[1]);
            stream.tokens.extend(self.expand(sources, &tokens[2..]));
        } else {
            stream.tokens.extend(&tokens[1..]);
        }
        stream.tokens.push(Token { kind: Kind::PragmaEnd, span: tokens[tokens.len() - 1].span, ..tokens[0] });
    }
}

/// Counts the parentheses that are `open`, and says whether `tokens` leaves none at some point.
fn closes(open: &mut i64, tokens: &[Token]) -> bool {
    *open == 0
        || tokens.iter().any(|token| {
            *open += opens(token);
            *open == 0
        })
}
