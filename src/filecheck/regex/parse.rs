//! Parses an extended regular expression, with the errors of BSD's `regcomp`.

use bstr::ByteSlice;

use super::{ByteSet, Node, Pool, UNBOUNDED};
use crate::MAX_NESTING;

type Outcome<T> = Result<T, &'static str>;

const BAD_REPEAT: &str = "repetition-operator operand invalid";
const BAD_COUNT: &str = "invalid repetition count(s)";
const BAD_RANGE: &str = "invalid character range";
const BAD_BRACKETS: &str = "brackets ([ ]) not balanced";
const BAD_PARENTHESES: &str = "parentheses not balanced";
const BAD_ELEMENT: &str = "invalid collating element";
const EMPTY: &str = "empty (sub)expression";
const TOO_BIG: &str = "expression is too large or too deeply nested";

/// POSIX's `RE_DUP_MAX`.
const MAX_COUNT: usize = 255;
/// Counted repeats are written out, and may come to this many nodes in one expression, and in all.
const MAX_SIZE: usize = 100_000;
const MAX_TOTAL_SIZE: usize = 10_000_000;

struct Parser<'a> {
    pool: &'a mut Pool,
    rest: &'a [u8],
    /// The number of the first group, and for each group so far whether it has been closed.
    first_group: usize,
    closed: Vec<bool>,
    size: usize,
}

impl Pool {
    /// Gives the nodes and the number of groups, which are numbered from `first_group`.
    pub fn parse(&mut self, source: &[u8], first_group: usize) -> Outcome<(Vec<Node>, usize)> {
        let mut parser = Parser { pool: self, rest: source, first_group, closed: Vec::new(), size: 0 };
        Ok((parser.alternatives(0)?, parser.closed.len()))
    }

    fn one_of(&mut self, set: ByteSet) -> Node {
        let set = *self.set_indices.entry(set.map(u8::from)).or_insert_with(|| {
            self.sets.push(set);
            self.sets.len() - 1
        });
        Node::Run { set, min: 1, max: 1 }
    }
}

impl<'a> Parser<'a> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text.as_bytes()).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self, error: &'static str) -> Outcome<u8> {
        self.rest.split_off_first().copied().ok_or(error)
    }

    fn at_repeat(&self) -> bool {
        matches!(self.rest, [b'*' | b'+' | b'?', ..] | [b'{', b'0'..=b'9', ..])
    }

    /// `branch {| branch}`
    fn alternatives(&mut self, depth: usize) -> Outcome<Vec<Node>> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.eat("|") {
            let (mut nodes, before) = (Vec::new(), self.rest.len());
            while self.rest.first().is_some_and(|&byte| byte != b'|' && (byte != b')' || depth == 0)) {
                self.piece(&mut nodes, depth)?;
                if nodes.len() > 2 * MAX_SIZE {
                    return Err(TOO_BIG);
                }
            }
            if self.rest.len() == before {
                return Err(EMPTY);
            }
            branches.push(nodes);
        }
        if branches.len() == 1 {
            return Ok(branches.remove(0));
        }
        let first = self.pool.sequences.len();
        for branch in branches {
            self.pool.add_sequence(branch);
        }
        Ok(vec![Node::Choice(first, self.pool.sequences.len())])
    }

    /// `atom [* | + | ? | {m,n}]`
    fn piece(&mut self, nodes: &mut Vec<Node>, depth: usize) -> Outcome<()> {
        if self.at_repeat() {
            return Err(BAD_REPEAT);
        }
        let size_before = self.size;
        self.size += 1;
        let atom = match self.next(EMPTY)? {
            b'(' => self.group(depth + 1)?,
            b')' => return Err(BAD_PARENTHESES),
            b'^' if self.at_repeat() => return Err(BAD_REPEAT),
            b'^' => vec![Node::LineStart],
            b'$' => vec![Node::LineEnd],
            b'.' => vec![self.pool.one_of(std::array::from_fn(|byte| byte != usize::from(b'\n')))],
            b'[' => vec![self.bracket()?],
            b'\\' if matches!(self.rest, [b'1'..=b'9', ..]) => {
                let group = usize::from(self.next(EMPTY)? - b'0');
                self.closed.get(group - 1).filter(|closed| **closed).ok_or("invalid backreference number")?;
                vec![Node::Backreference(group)]
            }
            first => {
                let byte = if first == b'\\' { self.next("trailing backslash (\\)")? } else { first };
                if !self.at_repeat() {
                    self.pool.push_text(nodes, &[byte]);
                    return Ok(());
                }
                let byte = if self.pool.ignore_case { byte.to_ascii_lowercase() } else { byte };
                vec![self.pool.one_of(std::array::from_fn(|member| member == usize::from(byte)))]
            }
        };
        if !self.at_repeat() {
            nodes.extend(atom);
            return Ok(());
        }
        let (min, max) = self.counts()?;
        if self.at_repeat() {
            return Err(BAD_REPEAT);
        }
        if let [Node::Run { set, .. }] = atom[..] {
            nodes.push(Node::Run { set, min, max });
            return Ok(());
        }
        let copies = (self.size - size_before) * usize::from(if max == UNBOUNDED { min } else { max });
        self.size += copies;
        self.pool.written_out += copies;
        if self.size > MAX_SIZE || self.pool.written_out > MAX_TOTAL_SIZE {
            return Err(TOO_BIG);
        }
        self.repeat(nodes, atom, min, max);
        Ok(())
    }

    /// Writes out a repeat in the grouping by which `regexec` shares text among its parts.
    fn repeat(&mut self, nodes: &mut Vec<Node>, atom: Vec<Node>, min: u16, max: u16) {
        let body = self.pool.add_sequence(atom.clone());
        let mut copies = |count: u16| (0..count).for_each(|_| nodes.extend(&atom));
        match (min, max) {
            (0, 0) => {}
            (0, UNBOUNDED) => nodes.push(Node::Loop(body)),
            (_, UNBOUNDED) => {
                copies(min - 1);
                let once_or_more = self.pool.add_sequence([&atom[..], &[Node::Loop(body)]].concat());
                nodes.push(Node::Choice(once_or_more, once_or_more + 1));
            }
            (0, _) => {
                let mut inner = Vec::new();
                self.repeat(&mut inner, atom, 1, max);
                nodes.push(Node::Optional(self.pool.add_sequence(inner)));
            }
            _ => {
                copies(min - 1);
                nodes.extend((min..max).map(|_| Node::Optional(body)).chain(atom));
            }
        }
    }

    fn counts(&mut self) -> Outcome<(u16, u16)> {
        match self.next(EMPTY)? {
            b'*' => return Ok((0, UNBOUNDED)),
            b'+' => return Ok((1, UNBOUNDED)),
            b'?' => return Ok((0, 1)),
            _ => {}
        }
        let min = self.count()?.unwrap_or(0);
        let max = if self.eat(",") { self.count()?.unwrap_or(UNBOUNDED) } else { min };
        match self.eat("}") {
            true if min <= max => Ok((min, max)),
            false if min <= max && !self.rest.contains(&b'}') => Err("braces not balanced"),
            _ => Err(BAD_COUNT),
        }
    }

    fn count(&mut self) -> Outcome<Option<u16>> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = self.rest.split_off(..length).unwrap_or_default();
        let count = digits.to_str_lossy().parse().ok().filter(|&count: &u16| usize::from(count) <= MAX_COUNT);
        if count.is_none() && length > 0 { Err(BAD_COUNT) } else { Ok(count) }
    }

    fn group(&mut self, depth: usize) -> Outcome<Vec<Node>> {
        if self.rest.is_empty() || depth > MAX_NESTING {
            return Err(if self.rest.is_empty() { BAD_PARENTHESES } else { TOO_BIG });
        }
        let index = self.closed.len();
        self.closed.push(false);
        let inside = if self.rest.starts_with(b")") { Vec::new() } else { self.alternatives(depth)? };
        self.closed[index] = true;
        let group = self.first_group + index;
        self.eat(")")
            .then(|| [&[Node::Open(group)], &inside[..], &[Node::Close(group)]].concat())
            .ok_or(BAD_PARENTHESES)
    }

    /// What follows `[`.
    fn bracket(&mut self) -> Outcome<Node> {
        if self.eat("[:<:]]") {
            return Ok(Node::WordStart);
        } else if self.eat("[:>:]]") {
            return Ok(Node::WordEnd);
        }
        let (negated, mut set) = (self.eat("^"), [false; 256]);
        if matches!(self.rest, [b']' | b'-', ..]) {
            set[usize::from(self.next(EMPTY)?)] = true;
        }
        while !matches!(self.rest, [] | [b']', ..] | [b'-', b']', ..]) {
            self.bracket_term(&mut set)?;
        }
        set[usize::from(b'-')] |= self.eat("-");
        if !self.eat("]") {
            return Err(BAD_BRACKETS);
        }
        if self.pool.ignore_case {
            (b'a'..=b'z').for_each(|letter| set[usize::from(letter)] |= set[usize::from(letter.to_ascii_uppercase())]);
        }
        if negated {
            set = set.map(|member| !member);
            set[usize::from(b'\n')] = false;
        }
        Ok(self.pool.one_of(set))
    }

    fn bracket_term(&mut self, set: &mut ByteSet) -> Outcome<()> {
        if self.rest.starts_with(b"-") {
            return Err(BAD_RANGE);
        } else if self.eat("[:") {
            let is_member = self.class()?;
            (0..128).filter(is_member).for_each(|byte| set[usize::from(byte)] = true);
            return Ok(());
        } else if self.eat("[=") {
            set[usize::from(self.element("=]")?)] = true;
            return Ok(());
        }
        let first = self.symbol()?;
        let is_range = matches!(self.rest, [b'-', next, ..] if *next != b']') && self.eat("-");
        let last = if is_range { self.symbol()? } else { first };
        // The ends are compared as C's signed `char`.
        let members = first as i8..=last as i8;
        if members.is_empty() {
            return Err(BAD_RANGE);
        }
        members.for_each(|byte| set[usize::from(byte as u8)] = true);
        Ok(())
    }

    fn class(&mut self) -> Outcome<fn(&u8) -> bool> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let invalid = if self.rest.is_empty() { BAD_BRACKETS } else { "invalid character class" };
        let is_member: fn(&u8) -> bool = match self.rest.split_off(..length).unwrap_or_default() {
            b"alnum" => u8::is_ascii_alphanumeric,
            b"alpha" => u8::is_ascii_alphabetic,
            b"blank" => |byte| b" \t".contains(byte),
            b"cntrl" => |byte| byte.is_ascii_control() && *byte != 0,
            b"digit" => u8::is_ascii_digit,
            b"graph" => u8::is_ascii_graphic,
            b"lower" => u8::is_ascii_lowercase,
            b"print" => |byte| (b' '..=b'~').contains(byte),
            b"punct" => u8::is_ascii_punctuation,
            b"space" => |byte| b" \t\n\x0b\x0c\r".contains(byte),
            b"upper" => u8::is_ascii_uppercase,
            b"xdigit" => u8::is_ascii_hexdigit,
            _ => return Err(invalid),
        };
        self.eat(":]").then_some(is_member).ok_or(if self.rest.is_empty() { BAD_BRACKETS } else { invalid })
    }

    fn symbol(&mut self) -> Outcome<u8> {
        if self.eat("[.") { self.element(".]") } else { self.next(BAD_BRACKETS) }
    }

    /// A collating element: a byte, or its name in POSIX's portable character set.
    fn element(&mut self, closer: &str) -> Outcome<u8> {
        const CONTROLS: &str = "NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline VT/vertical-tab \
            FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC IS4/FS IS3/GS IS2/RS \
            IS1/US space exclamation-mark quotation-mark number-sign dollar-sign percent-sign ampersand apostrophe \
            left-parenthesis right-parenthesis asterisk plus-sign comma hyphen/hyphen-minus period/full-stop \
            slash/solidus zero one two three four five six seven eight nine colon semicolon less-than-sign equals-sign \
            greater-than-sign question-mark commercial-at left-square-bracket backslash/reverse-solidus \
            right-square-bracket circumflex/circumflex-accent underscore/low-line grave-accent \
            left-brace/left-curly-bracket vertical-line right-brace/right-curly-bracket tilde DEL";
        let (name, rest): (&'a [u8], _) = self.rest.split_once_str(closer).ok_or(BAD_BRACKETS)?;
        self.rest = rest;
        let mut named = CONTROLS.split(' ').zip((0..128_u8).filter(|byte| !byte.is_ascii_alphabetic()));
        match name {
            [byte] => Ok(*byte),
            _ => named
                .find(|(names, _)| names.split('/').any(|known| known.as_bytes() == name))
                .map(|found| found.1)
                .ok_or(BAD_ELEMENT),
        }
    }
}
