//! Evaluates the expression of `#if` and `#elif`.

use fastlit_source::{Sources, Span};

use crate::define::group_length;
use crate::{Dialect, Kind, MAX_NESTING, Preprocessor, Token, parse_integer, unescape};

/// An `intmax_t` or a `uintmax_t`.
#[derive(Clone, Copy)]
struct Value {
    bits: i64,
    unsigned: bool,
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Value { bits: truth.into(), unsigned: false }
    }
}

type Outcome = Result<Value, (Span, String)>;

const CHOICE: u8 = 2;
const LOGICAL_NOT: u8 = 6;
const UNARY: u8 = 14;

/// Fortran's spellings, in lower case, with the C operators that they stand for.
const DOTTED: [(&str, &str); 14] = [
    ("and", "&&"),
    ("or", "||"),
    ("not", "not"),
    ("eqv", "eqv"),
    ("neqv", "neqv"),
    ("xor", "neqv"),
    ("eq", "=="),
    ("ne", "!="),
    ("lt", "<"),
    ("le", "<="),
    ("gt", ">"),
    ("ge", ">="),
    ("true", "true"),
    ("false", "false"),
];

fn precedence(operator: &[u8]) -> Option<u8> {
    Some(match operator {
        b"," => 1,
        b"?" => CHOICE,
        b"eqv" | b"neqv" => 3,
        b"||" => 4,
        b"&&" => 5,
        b"|" => 6,
        b"^" => 7,
        b"&" => 8,
        b"==" | b"!=" | b"/=" => 9,
        b"<" | b"<=" | b">" | b">=" => 10,
        b"<<" | b">>" => 11,
        b"+" | b"-" => 12,
        b"*" | b"/" | b"%" => 13,
        b"**" => 15,
        _ => return None,
    })
}

struct Evaluator<'a> {
    pp: &'a mut Preprocessor,
    rest: &'a [Token],
    /// The last token read, where an error at the end of the line goes.
    last: Span,
    depth: usize,
}

impl Preprocessor {
    /// An erroneous condition is reported, and counts as false.
    pub(crate) fn evaluate(&mut self, sources: &Sources, directive: Span, tokens: &[Token]) -> bool {
        let tokens = self.expand_condition(sources, tokens);
        let is_fortran = self.dialect == Dialect::Fortran;
        let tokens = if is_fortran { self.join_dotted_operators(&tokens) } else { tokens };
        let mut evaluator = Evaluator { pp: self, rest: &tokens, last: directive, depth: 0 };
        let outcome = match evaluator.binary(0, true) {
            Err(_) if tokens.is_empty() => evaluator.fail("expected value in expression", "empty expression"),
            Ok(value) if is_fortran && evaluator.rest.first().is_some_and(|it| it.is(b'!')) => Ok(value),
            Ok(_) if evaluator.next().is_some() => evaluator.fail(
                "token is not a valid binary operator in a preprocessor subexpression",
                "excess characters after expression",
            ),
            outcome => outcome,
        };
        if let (Err((span, message)), true) = (&outcome, evaluator.depth > MAX_NESTING) {
            self.give_up(*span, message.clone());
        }
        outcome.map_err(|(span, message)| self.error(span, message)).is_ok_and(|value| value.bits != 0)
    }

    fn join_dotted_operators(&mut self, mut tokens: &[Token]) -> Vec<Token> {
        let mut joined = Vec::new();
        while let Some(&token) = tokens.split_off_first() {
            let names =
                |word: &Token| DOTTED.iter().find(|(name, _)| self.text(word).eq_ignore_ascii_case(name.as_bytes()));
            if token.is(b'.')
                && let [word, dot, rest @ ..] = tokens
                && let Some((_, operator)) = names(word).filter(|_| dot.is(b'.'))
            {
                joined.push(Token { text: self.names.intern(operator.as_bytes()), ..token });
                tokens = rest;
            } else {
                joined.push(token);
            }
        }
        joined
    }
}

impl Evaluator<'_> {
    fn fail(&self, c: &str, fortran: &str) -> Outcome {
        Err((self.last, self.pp.wording(c, fortran).to_owned()))
    }

    fn next(&mut self) -> Option<Token> {
        self.rest.split_off_first().copied().inspect(|token| self.last = token.span)
    }

    fn eat(&mut self, byte: u8) -> bool {
        self.rest.first().is_some_and(|token| token.is(byte)) && self.next().is_some()
    }

    /// Parses operators that bind at least as tightly as `least`. Only a `live` operand can divide by zero.
    fn binary(&mut self, least: u8, live: bool) -> Outcome {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err((self.last, format!("preprocessor expression is nested more than {MAX_NESTING} deep")));
        }
        let mut left = self.unary(live)?;
        while let Some(token) = self.rest.first().filter(|token| token.kind == Kind::Punctuator) {
            let operator = self.pp.text(token).to_vec();
            let Some(level) = precedence(&operator).filter(|&level| level >= least) else { break };
            self.next();
            let truth = left.bits != 0;
            left = match &operator[..] {
                b"?" => {
                    let yes = self.binary(0, live && truth)?;
                    if !self.eat(b':') {
                        return self.fail("expected ':'", "':' required in selection expression");
                    }
                    let no = self.binary(CHOICE, live && !truth)?;
                    Value { bits: if truth { yes.bits } else { no.bits }, unsigned: yes.unsigned || no.unsigned }
                }
                b"&&" => (truth & (self.binary(level + 1, live && truth)?.bits != 0)).into(),
                b"||" => (truth | (self.binary(level + 1, live && !truth)?.bits != 0)).into(),
                _ => {
                    let right = self.binary(level + u8::from(operator != b"**"), live)?;
                    self.last = token.span;
                    self.apply(&operator, left, right, live)?
                }
            };
        }
        self.depth -= 1;
        Ok(left)
    }

    fn apply(&self, operator: &[u8], left: Value, right: Value, live: bool) -> Outcome {
        let unsigned = left.unsigned || right.unsigned;
        let widen = |value: Value| if unsigned { i128::from(value.bits as u64) } else { i128::from(value.bits) };
        let (a, b) = (widen(left), widen(right));
        let exact = match operator {
            b"/" if b == 0 && live => {
                return self.fail("division by zero in preprocessor expression", "division by zero");
            }
            b"%" if b == 0 && live => {
                return self.fail("remainder by zero in preprocessor expression", "modulus by zero");
            }
            _ if let Some(problem) =
                out_of_range(operator, a, b).filter(|_| live && self.pp.dialect == crate::Dialect::Fortran) =>
            {
                return self.fail(problem, problem);
            }
            b"/" => a.checked_div(b).unwrap_or(0),
            b"%" => a.checked_rem(b).unwrap_or(0),
            b"*" => a.wrapping_mul(b),
            b"**" => u32::try_from(b).map_or(0, |power| a.wrapping_pow(power)),
            b"+" => a + b,
            b"-" => a - b,
            b"<<" => return Ok(Value { bits: left.bits.unbounded_shl(b.clamp(0, 64) as u32), ..left }),
            b">>" if left.unsigned => return Ok(Value { bits: (a >> b.clamp(0, 64)) as i64, ..left }),
            b">>" => return Ok(Value { bits: left.bits >> b.clamp(0, 63), ..left }),
            b"&" => a & b,
            b"|" => a | b,
            b"^" => a ^ b,
            b"," => return Ok(right),
            b"<" => return Ok((a < b).into()),
            b"<=" => return Ok((a <= b).into()),
            b">" => return Ok((a > b).into()),
            b">=" => return Ok((a >= b).into()),
            b"==" => return Ok((a == b).into()),
            b"eqv" => return Ok(((a == 0) == (b == 0)).into()),
            b"neqv" => return Ok(((a == 0) != (b == 0)).into()),
            _ => return Ok((a != b).into()),
        };
        Ok(Value { bits: exact as i64, unsigned })
    }

    fn unary(&mut self, live: bool) -> Outcome {
        let Some(token) = self.next() else {
            return self.fail("expected value in expression", "incomplete expression");
        };
        match (token.kind, self.pp.text(&token)) {
            (Kind::Number, text) => self.number(text),
            (Kind::Character, text) => Ok(Value {
                bits: unescape(text).iter().fold(0, |bits, &unit| bits << 8 | i64::from(unit)),
                unsigned: false,
            }),
            (Kind::Identifier, _) if self.pp.is_defined_operator(&token) => self.defined(),
            (Kind::Identifier, _) => self.unknown_name(token, live),
            (_, b"true") => Ok(true.into()),
            (_, b"false") => Ok(false.into()),
            (_, b"(") => {
                let value = self.binary(0, live)?;
                if self.eat(b')') {
                    Ok(value)
                } else {
                    self.fail("expected ')' in preprocessor expression", "')' missing from expression")
                }
            }
            (_, b"+") => self.binary(UNARY, live),
            (_, b"-") => self.binary(UNARY, live).map(|value| Value { bits: value.bits.wrapping_neg(), ..value }),
            (_, b"~") => self.binary(UNARY, live).map(|value| Value { bits: !value.bits, ..value }),
            (_, b"!") => Ok((self.binary(UNARY, live)?.bits == 0).into()),
            (_, b"not") => Ok((self.binary(LOGICAL_NOT, live)?.bits == 0).into()),
            _ => self.fail("invalid token at start of a preprocessor expression", "operand expected in expression"),
        }
    }

    fn number(&self, text: &[u8]) -> Outcome {
        let integer = parse_integer(text);
        if !integer.suffix.iter().all(|byte| b"uUlL".contains(byte)) {
            return self.fail(
                "floating point literal in preprocessor expression",
                &format!("Uninterpretable numeric constant '{}'", String::from_utf8_lossy(text)),
            );
        }
        let Some(value) = integer.value else {
            return self.fail(
                "integer literal is too large to be represented in any integer type",
                "overflow in decimal literal",
            );
        };
        let unsigned = value > i64::MAX as u64 || integer.suffix.iter().any(|byte| b"uU".contains(byte));
        Ok(Value { bits: value as i64, unsigned })
    }

    /// A name that is no macro counts as 0. In Fortran it may have arguments.
    fn unknown_name(&mut self, token: Token, live: bool) -> Outcome {
        let name = self.pp.text(&token);
        let is_true = name == b"true" && self.pp.dialect == Dialect::C;
        match group_length(self.rest) {
            Some(length) if self.pp.dialect == Dialect::Fortran => self.rest = &self.rest[length..],
            Some(_) => {
                return Err((token.span, format!("function-like macro '{}' is not defined", self.pp.show(&token))));
            }
            None if live && !is_true && name != b"false" => {
                let message = format!("'{}' is not defined, evaluates to 0", self.pp.show(&token));
                self.pp.warn_in_c(token.span, "undef", message);
            }
            None => {}
        }
        Ok(is_true.into())
    }

    /// `defined NAME` or `defined ( NAME )`
    fn defined(&mut self) -> Outcome {
        let parenthesised = self.eat(b'(');
        let Some(name) = self.next().filter(|name| name.kind == Kind::Identifier) else {
            return self.fail("macro name must be an identifier", "operand expected in expression");
        };
        if parenthesised && !self.eat(b')') {
            return self.fail("missing ')' after 'defined'", "')' missing from expression");
        }
        Ok(self.pp.macro_named(name.text).is_some().into())
    }
}

/// What flang refuses to compute, and C lets wrap around.
fn out_of_range(operator: &[u8], a: i128, b: i128) -> Option<&'static str> {
    Some(match operator {
        b"+" if i64::try_from(a + b).is_err() => "overflow in addition",
        b"-" if i64::try_from(a - b).is_err() => "overflow in subtraction",
        b"**" if a == 0 && b < 0 => "0 ** negative power",
        b"<<" if !(0..=64).contains(&b) => "bad left shift count",
        b">>" if !(0..=64).contains(&b) => "bad right shift count",
        _ => return None,
    })
}
