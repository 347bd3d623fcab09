//! Pragmas: extensions, warnings and loop hints.

use fastlit_source::Span;

use crate::checker::{Checker, Parse};
use crate::cursor::{NAME, PRAGMA_END, STRING, Stop, Token};
use crate::target::Extension;

impl<'a> Checker<'a> {
    /// Carries out a pragma, unless it belongs to the statement after it.
    pub fn pragma(&mut self, at: Span, words: &[Token<'a>]) -> bool {
        let texts: Vec<_> = words.iter().map(|word| word.text).collect();
        let span = |index: usize| words.get(index).or(words.last()).map_or(at, |word| word.span);
        let quoted = || {
            words.iter().filter(|word| word.key == STRING).map(|word| word.text.trim_matches('"')).collect::<String>()
        };
        match texts[..] {
            ["unroll" | "nounroll", ..] | ["clang", "loop", ..] => return false,
            ["OPENCL", "EXTENSION", ..] => self.extension_pragma(&words[2..], span),
            ["OPENCL" | "STDC", "FP_CONTRACT", "ON" | "OFF" | "DEFAULT"] => {}
            ["OPENCL" | "STDC", "FP_CONTRACT", ..] => {
                self.warn("ignored-pragmas", span(2), "expected 'ON' or 'OFF' or 'DEFAULT' in pragma")
            }
            ["clang" | "GCC", "diagnostic", "push"] => self.warnings.push(),
            ["clang" | "GCC", "diagnostic", "pop"] => {
                if !self.warnings.pop() {
                    self.warn("ignored-pragmas", span(2), "pragma diagnostic pop could not pop, no matching push");
                }
            }
            ["clang" | "GCC", "diagnostic", level, _] => {
                let prefixes: &[&str] = match level {
                    "ignored" => &["no-"],
                    "warning" => &["", "no-error="],
                    _ => &["error="],
                };
                let flag = quoted();
                prefixes
                    .iter()
                    .for_each(|prefix| self.warnings.set(format!("{prefix}{}", flag.trim_start_matches("-W"))));
            }
            ["message", ..] => self.warn("#pragma-messages", span(0), quoted()),
            ["GCC", "warning", ..] => self.warn("#pragma-messages", span(1), quoted()),
            ["GCC", "error", ..] => self.error(span(1), quoted()),
            ["pack", ..] => self.pack_pragma(&texts[1..]),
            ["clang" | "GCC" | "STDC" | "weak" | "mark" | "region" | "endregion" | "float_control", ..] => {}
            _ => self.warn(
                "unknown-pragmas",
                span(usize::from(texts.first() == Some(&"OPENCL"))),
                "unknown pragma ignored",
            ),
        }
        true
    }

    /// `pack( [push | pop] [,] [N] )`
    fn pack_pragma(&mut self, words: &[&str]) {
        let alignment =
            words.iter().find_map(|word| word.parse::<u64>().ok()).filter(|alignment| alignment.is_power_of_two());
        if words.contains(&"push") {
            self.packing.push(self.packing.last().copied().flatten());
        } else {
            self.packing.pop();
        }
        if alignment.is_some() || !words.contains(&"push") && !words.contains(&"pop") {
            self.packing.pop_if(|_| words.contains(&"push"));
            self.packing.push(alignment);
        }
    }

    /// `NAME : enable | disable | begin | end`
    fn extension_pragma(&mut self, words: &[Token<'a>], span: impl Fn(usize) -> Span) {
        let texts: Vec<_> = words.iter().map(|word| word.text).collect();
        let (index, problem) = match texts[..] {
            _ if words.first().is_none_or(|name| name.key != NAME) => {
                (2, "expected identifier in '#pragma OPENCL' - ignored".into())
            }
            [name, ":", action @ ("enable" | "disable" | "begin" | "end")] => {
                return self.set_extension(name, action, span(2));
            }
            [_, ":", "enable" | "disable" | "begin" | "end", ..] => {
                (5, "extra tokens at end of '#pragma OPENCL EXTENSION' - ignored".into())
            }
            ["all", ":", ..] => (4, "expected 'disable' - ignoring".into()),
            [_, ":", ..] => (4, "expected 'enable', 'disable', 'begin' or 'end' - ignoring".into()),
            _ => (3, format!("missing ':' after '{}' - ignoring", texts[0])),
        };
        self.warn("ignored-pragmas", span(index), problem);
    }

    fn set_extension(&mut self, name: &'a str, action: &str, span: Span) {
        let known = self.target.extensions.get(name).copied().unwrap_or_default();
        match (name, action) {
            ("all", "disable") => self.target.enabled = Default::default(),
            ("all", _) => self.warn("ignored-pragmas", span, "expected 'disable' - ignoring"),
            (_, "begin") => {
                self.target.extensions.insert(name, Extension { supported: true, has_pragma: true });
            }
            (_, "end") => {}
            _ if !known.has_pragma => {
                self.warn(
                    "ignored-pragmas",
                    span,
                    format!("OpenCL extension '{name}' unknown or does not require pragma - ignoring"),
                );
            }
            _ if !known.supported => {
                self.warn("ignored-pragmas", span, format!("unsupported OpenCL extension '{name}' - ignoring"))
            }
            _ if self.target.is_core(name) => {
                let message =
                    format!("OpenCL extension '{name}' is core feature or supported optional core feature - ignoring");
                self.warn("pedantic-core-features", span, message);
            }
            (_, "enable") => drop(self.target.enabled.insert(name)),
            _ => drop(self.target.enabled.remove(name)),
        }
    }

    /// `#pragma unroll [N]`, `#pragma nounroll` or `#pragma clang loop …`, and the loop after it.
    pub fn loop_hint(&mut self) -> Parse<()> {
        self.advance();
        let (word, said) = (self.advance(), self.report.diagnostics.len());
        if word.text == "unroll"
            && self.key() != PRAGMA_END
            && let Ok(count) = self.conditional()
        {
            if !count.ty.is_integer() && !count.ty.is_error() {
                self.error(count.at, format!("invalid argument of type {}; expected an integer type", count.ty));
            } else if let Some(negative @ ..0) = self.integer_constant(count) {
                self.error(count.at, format!("invalid value '{negative}'; must be positive"));
            }
        }
        if word.text != "clang" && self.key() != PRAGMA_END && self.report.diagnostics.len() == said {
            self.warn(
                "ignored-pragmas",
                self.span(),
                format!("extra tokens at end of '#pragma {}' - ignored", word.text),
            );
        }
        self.skip_until(&[PRAGMA_END], Stop::Only);
        if !matches!(self.key(), "for" | "while" | "do" | "attribute" | crate::cursor::PRAGMA) {
            let name = if word.text == "clang" { "clang loop" } else { word.text };
            self.error(self.span(), format!("expected a for, while, or do-while loop to follow '#pragma {name}'"));
        }
        self.block_item()
    }
}
