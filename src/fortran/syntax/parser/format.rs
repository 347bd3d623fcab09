//! How much of a FORMAT statement is a list of items (R1303 to R1321). The constraints on them are checked later.

/// Where the items that start at `pos` end. In a statement that parses, its last parenthesis comes next.
pub(super) fn past_items(text: &[u8], pos: usize) -> usize {
    let mut scan = Scan { text, pos };
    let (mut end, mut depth, mut is_unlimited) = (pos, 0usize, false);
    loop {
        if depth == 0 && scan.eat("*(") {
            (depth, is_unlimited) = (1, true);
        }
        while scan.takes(|scan| (scan.digits(), scan.eat("(")).1) {
            depth += 1;
        }
        if !scan.item() {
            return end;
        }
        while depth > 0 && scan.eat(")") {
            depth -= 1;
        }
        if depth == 0 {
            end = scan.pos;
            if is_unlimited {
                return end;
            }
        }
        scan.eat(",");
    }
}

/// Blanks mean nothing to it, outside strings.
struct Scan<'a> {
    text: &'a [u8],
    pos: usize,
}

impl Scan<'_> {
    fn peek(&mut self) -> u8 {
        self.pos += self.text[self.pos..].iter().take_while(|&&byte| byte == b' ').count();
        self.text.get(self.pos).map_or(b'\n', u8::to_ascii_lowercase)
    }

    /// A failure takes nothing.
    fn takes(&mut self, part: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.pos;
        part(self) || (self.pos = start, false).1
    }

    fn eat(&mut self, token: &str) -> bool {
        self.takes(|scan| token.bytes().all(|byte| scan.peek() == byte && (scan.pos += 1, true).1))
    }

    fn eat_any(&mut self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.eat(token))
    }

    fn digits(&mut self) -> Option<usize> {
        let mut value = None::<usize>;
        while let digit @ b'0'..=b'9' = self.peek() {
            value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(usize::from(digit - b'0')));
            self.pos += 1;
        }
        value
    }

    fn number_after(&mut self, token: &str) -> bool {
        self.takes(|scan| scan.eat(token) && scan.digits().is_some())
    }

    fn signed(&mut self) -> bool {
        self.number_after("+") || self.number_after("-") || self.digits().is_some()
    }

    fn item(&mut self) -> bool {
        const MODES: [&str; 16] =
            [":", "$", "\\", "bn", "bz", "dc", "dp", "rc", "rd", "rn", "rp", "ru", "rz", "sp", "ss", "s"];
        self.eat_any(&MODES)
            || ["tl", "tr", "t"].iter().any(|token| self.number_after(token))
            || self.string()
            || self.takes(|scan| scan.signed() && scan.eat("p"))
            || self.takes(|scan| match scan.digits() {
                Some(count) if scan.eat("h") => scan.hollerith(count),
                _ => scan.eat_any(&["x", "/"]) || scan.data(),
            })
    }

    /// R1307, where the widths may be left out.
    fn data(&mut self) -> bool {
        if self.eat("dt") {
            self.string();
            self.takes(|scan| {
                let mut has_value = scan.eat("(") && scan.signed();
                while has_value && scan.eat(",") {
                    has_value = scan.signed();
                }
                has_value && scan.eat(")")
            });
        } else if self.eat_any(&["a", "l"]) {
            self.digits();
        } else if self.eat_any(&["b", "i", "o", "z"]) {
            let _ = self.digits().is_some() && self.number_after(".");
        } else if self.eat("g") {
            let _ = self.digits().is_some() && self.number_after(".") && self.number_after("e");
        } else if self.eat_any(&["d", "f"]) {
            self.width_and_digits();
        } else if self.eat_any(&["en", "es", "ex", "e"]) {
            let _ = self.width_and_digits() && self.number_after("e");
        } else {
            return false;
        }
        true
    }

    fn width_and_digits(&mut self) -> bool {
        self.takes(|scan| scan.digits().is_some() && scan.number_after("."))
    }

    /// A doubled quote reads as the start of another string.
    fn string(&mut self) -> bool {
        let quote @ (b'\'' | b'"') = self.peek() else { return false };
        let length = self.text[self.pos + 1..].iter().position(|&byte| byte == quote || byte == b'\n');
        let end = length.map(|length| self.pos + 1 + length).filter(|&end| self.text[end] == quote);
        end.inspect(|end| self.pos = end + 1).is_some()
    }

    fn hollerith(&mut self, count: usize) -> bool {
        let line = (self.pos..self.text.len()).take_while(|&at| self.text[at] != b'\n');
        let end = line.filter(|&at| self.text[at] & 0xc0 != 0x80).nth(count);
        end.inspect(|&end| self.pos = end).is_some()
    }
}
