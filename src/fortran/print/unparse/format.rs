//! FORMAT statements, with a comma between each two items.

use super::*;

const DESCRIPTORS: &str = "BN BZ DC DP DT EN ES EX RC RD RN RP RU RZ SP SS TL TR";

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()))
}

/// The value of the literal that `text` starts with, and what follows it.
fn literal(text: &str) -> (String, &str) {
    let (quote, mut rest) = text.split_at(1);
    let mut value = String::new();
    loop {
        let (part, behind) = rest.split_once(quote).unwrap_or((rest, ""));
        value.push_str(part);
        match behind.strip_prefix(quote) {
            Some(more) => rest = more,
            None => return (value, behind),
        }
        value.push_str(quote);
    }
}

impl Printer<'_, '_> {
    pub(super) fn format(&mut self, loc: Loc) {
        put!(self, "FORMAT");
        let (mut rest, mut is_first) = (self.parsed.text(loc), true);
        while let Some(next) = Some(rest.trim_start_matches([' ', ','])).filter(|it| !it.is_empty()) {
            put!(self, (!is_first && !next.starts_with(')')).then_some(","));
            rest = self.format_item(next);
            is_first = self.line.ends_with('(');
        }
    }

    /// Prints an edit descriptor or a parenthesis, and gives what follows it.
    fn format_item<'t>(&mut self, text: &'t str) -> &'t str {
        let unsigned = text.trim_start_matches(['+', '-', '*']);
        let (count, rest) = digits(unsigned);
        let (sign, rest) = (text[..text.len() - unsigned.len()].replace('+', ""), rest.trim_start());
        let Some(first) = rest.chars().next() else { return rest };
        if first == 'h' {
            let length = count
                .parse()
                .ok()
                .and_then(|count| rest[1..].char_indices().nth(count))
                .map_or(rest.len(), |(at, _)| at + 1);
            self.string(&rest[1..length]);
            return &rest[length..];
        }
        put!(self, sign.as_str(), Some(count).filter(|&count| count != "1" || !"x/".contains(first)));
        if matches!(first, '\'' | '"') {
            let (value, rest) = literal(rest);
            self.string(&value);
            return rest;
        }
        let is_pair = rest.get(..2).is_some_and(|pair| DESCRIPTORS.split(' ').any(|it| it.eq_ignore_ascii_case(pair)));
        let (name, rest) = rest.split_at(if is_pair { 2 } else { first.len_utf8() });
        self.verbatim(name.to_ascii_uppercase());
        match name {
            "dt" => self.defined_format(rest),
            "a" | "b" | "d" | "e" | "en" | "es" | "ex" | "f" | "g" | "i" | "l" | "o" | "t" | "tl" | "tr" | "z" => {
                self.widths(rest, name.starts_with(['e', 'g']))
            }
            _ => rest,
        }
    }

    /// `w.dEe`
    fn widths<'t>(&mut self, text: &'t str, takes_exponent: bool) -> &'t str {
        let (width, mut rest) = digits(text.trim_start());
        self.verbatim(width);
        for mark in &[".", "e"][..1 + usize::from(takes_exponent)] {
            let Some((number, behind)) = rest.trim_start().strip_prefix(mark).map(|it| digits(it.trim_start())) else {
                break;
            };
            self.verbatim(format_args!("{}{number}", mark.to_ascii_uppercase()));
            rest = behind;
        }
        rest
    }

    /// `'name'(values)`
    fn defined_format<'t>(&mut self, text: &'t str) -> &'t str {
        let mut rest = text.trim_start();
        if rest.starts_with(['\'', '"']) {
            let (name, behind) = literal(rest);
            self.string(&name);
            rest = behind.trim_start();
        }
        let length = rest.find(')').filter(|_| rest.starts_with('(')).map_or(0, |end| end + 1);
        self.verbatim(rest[..length].replace(' ', ""));
        &rest[length..]
    }
}
