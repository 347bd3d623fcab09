//! Numeric blocks, `[[#FORMAT, NAME: == EXPRESSION]]`, and the values of their expressions.

use bstr::ByteSlice;
use num_bigint::BigInt;

use crate::MAX_NESTING;
use crate::format::{Format, MAX_DIGITS};
use crate::messages::{Error, Parsed, fail};
use crate::variables::{VariableId, Variables, parse_name, trim_end, trim_start};

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Max,
    Min,
}

enum Step<'a> {
    Literal(BigInt),
    Variable(VariableId, &'a [u8]),
    Apply(Operator),
}

/// Steps in postfix order.
#[derive(Default)]
pub struct Expression<'a>(Vec<Step<'a>>);

/// Why an expression has no value.
pub enum Unevaluated<'a> {
    Undefined(&'a [u8]),
    Overflow,
}

impl<'a> Expression<'a> {
    pub fn evaluate(&self, variables: &Variables) -> Result<BigInt, Vec<Unevaluated<'a>>> {
        let (mut stack, mut problems) = (Vec::<Option<BigInt>>::with_capacity(2), Vec::new());
        for step in &self.0 {
            let value = match step {
                Step::Literal(value) => Some(value.clone()),
                Step::Variable(id, name) => variables.all[*id].number.clone().or_else(|| {
                    problems.push(Unevaluated::Undefined(name));
                    None
                }),
                Step::Apply(operator) => stack.pop().flatten().zip(stack.pop().flatten()).and_then(|(right, left)| {
                    apply(*operator, left, right).or_else(|| {
                        problems.push(Unevaluated::Overflow);
                        None
                    })
                }),
            };
            stack.push(value);
        }
        stack.pop().flatten().ok_or(problems)
    }
}

fn apply(operator: Operator, left: BigInt, right: BigInt) -> Option<BigInt> {
    let value = match operator {
        Operator::Add => left + right,
        Operator::Sub => left - right,
        Operator::Mul => left * right,
        Operator::Div => left.checked_div(&right)?,
        Operator::Max => left.max(right),
        Operator::Min => left.min(right),
    };
    (value.bits() <= 4 * MAX_DIGITS as u64).then_some(value)
}

impl<'a> Unevaluated<'a> {
    pub fn into_error(self, block: &'a [u8]) -> Error<'a> {
        match self {
            Unevaluated::Undefined(name) => Error::new(name, format!("undefined variable: {}", name.as_bstr())),
            Unevaluated::Overflow => {
                Error::new(block, "unable to substitute variable or numeric expression: overflow error")
            }
        }
    }
}

pub struct Block<'a> {
    pub format: Format,
    pub defines: Option<VariableId>,
    pub expression: Option<Expression<'a>>,
}

/// A part of an expression: its text, and the format that its variables imply.
struct Operand<'a> {
    text: &'a [u8],
    format: Option<Format>,
}

struct Parser<'a, 'v> {
    rest: &'a [u8],
    variables: &'v mut Variables<'a>,
    line: Option<usize>,
    /// `[[@LINE+N]]`, without `#`, allows nothing more.
    legacy: bool,
    steps: Vec<Step<'a>>,
    /// The first clash of formats. It matters only if no format is written.
    conflict: Option<Error<'a>>,
    depth: usize,
}

pub fn parse_block<'a>(
    mut text: &'a [u8],
    legacy: bool,
    line: Option<usize>,
    variables: &mut Variables<'a>,
) -> Parsed<'a, Block<'a>> {
    let (mut format, mut is_explicit) = (Format::UNSIGNED, false);
    if let Some(comma) = text.iter().position(|byte| b",(".contains(byte)).filter(|&at| text[at] == b',') {
        (format, is_explicit) = Format::parse(&text[..comma])?;
        text = &text[comma + 1..];
    }
    let definition = text.iter().position(|&byte| byte == b':').map(|colon| &text[..colon]);
    let rest = trim_start(&text[definition.map_or(0, |name| name.len() + 1)..]);
    let mut parser = Parser { rest, variables, line, legacy, steps: Vec::new(), conflict: None, depth: 0 };
    let has_constraint = parser.eat("==");
    if !parser.rest.is_empty() {
        parser.rest = trim_end(parser.rest);
        let implied = parser.sum(b"", !has_constraint)?.format;
        if !is_explicit {
            format = parser.conflict.take().map_or(Ok(implied.unwrap_or(format)), Err)?;
        }
    } else if has_constraint {
        return fail(parser.rest, "empty numeric expression should not have a constraint");
    }
    let defines = definition.map(|name| parser.define(trim_start(name), format)).transpose()?;
    Ok(Block { format, defines, expression: Some(Expression(parser.steps)).filter(|steps| !steps.0.is_empty()) })
}

impl<'a> Parser<'a, '_> {
    /// Takes `text` and the blanks after it.
    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text.as_bytes()).map(|rest| self.rest = trim_start(rest)).is_some()
    }

    fn define(&mut self, mut text: &'a [u8], format: Format) -> Parsed<'a, VariableId> {
        let name = parse_name(&mut text)?;
        let (id, rest) = (self.variables.id(name), trim_start(text));
        let variable = &mut self.variables.all[id];
        match variable.format {
            _ if name.starts_with(b"@") => return fail(name, "definition of pseudo numeric variable unsupported"),
            _ if variable.is_string => {
                return fail(name, format!("string variable with name '{}' already exists", name.as_bstr()));
            }
            _ if !rest.is_empty() => return fail(rest, "unexpected characters after numeric variable name"),
            Some(old) if old != format => return fail(rest, "format different from previous variable definition"),
            Some(_) => {}
            None => (variable.format, variable.defined_on) = (Some(format), self.line),
        }
        Ok(id)
    }

    /// `operand {(+ | -) operand}`, up to one of `closers`.
    fn sum(&mut self, closers: &[u8], may_be_constraint: bool) -> Parsed<'a, Operand<'a>> {
        let start = self.rest;
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return fail(start, format!("expression is nested more than {MAX_NESTING} deep"));
        }
        let mut left = self.operand(may_be_constraint)?;
        loop {
            self.rest = trim_start(self.rest);
            let operator = match self.rest.first().filter(|byte| !closers.contains(byte)) {
                None => break,
                Some(b'+') => Operator::Add,
                Some(b'-') => Operator::Sub,
                Some(&other) => return fail(self.rest, format!("unsupported operation '{}'", [other].as_bstr())),
            };
            self.rest = trim_start(&self.rest[1..]);
            if self.rest.is_empty() {
                return fail(self.rest, "missing operand in expression");
            }
            let right =
                if self.legacy && !self.rest.starts_with(b"(") { self.literal(false)? } else { self.operand(false)? };
            left = self.combine(operator, &start[..start.len() - self.rest.len()], &left, &right);
            if self.legacy && !self.rest.is_empty() {
                return fail(
                    self.rest,
                    format!("unexpected characters at end of expression '{}'", self.rest.as_bstr()),
                );
            }
        }
        self.depth -= 1;
        Ok(left)
    }

    fn combine(&mut self, operator: Operator, text: &'a [u8], left: &Operand, right: &Operand) -> Operand<'a> {
        self.steps.push(Step::Apply(operator));
        if let (Some(first), Some(second), None) = (left.format, right.format, &self.conflict)
            && first != second
        {
            let (left, right) = (left.text.as_bstr(), right.text.as_bstr());
            let message = format!(
                "implicit format conflict between '{left}' ({first}) and '{right}' ({second}), need an explicit format specifier"
            );
            self.conflict = Some(Error::new(text, message));
        }
        Operand { text, format: left.format.or(right.format) }
    }

    fn operand(&mut self, may_be_constraint: bool) -> Parsed<'a, Operand<'a>> {
        if self.rest.starts_with(b"(") {
            return self.parenthesised();
        }
        if !self.rest.first().is_some_and(|byte| byte.is_ascii_alphabetic() || b"_$@".contains(byte)) {
            return self.literal(may_be_constraint);
        }
        let Ok(name) = parse_name(&mut self.rest) else { return self.literal(may_be_constraint) };
        if trim_start(self.rest).starts_with(b"(") {
            return if self.legacy { fail(name, "unexpected function call") } else { self.call(name) };
        }
        if name.starts_with(b"@") && name != b"@LINE" {
            return fail(name, format!("invalid pseudo numeric variable '{}'", name.as_bstr()));
        }
        let id = self.variables.id(name);
        let variable = &mut self.variables.all[id];
        if variable.defined_on.is_some() && variable.defined_on == self.line {
            return fail(
                name,
                format!("numeric variable '{}' defined earlier in the same CHECK directive", name.as_bstr()),
            );
        }
        self.steps.push(Step::Variable(id, name));
        Ok(Operand { text: name, format: Some(*variable.format.get_or_insert(Format::UNSIGNED)) })
    }

    fn parenthesised(&mut self) -> Parsed<'a, Operand<'a>> {
        if self.legacy {
            return fail(self.rest, "parenthesized expression not permitted here");
        }
        self.eat("(");
        if self.rest.is_empty() {
            return fail(self.rest, "missing operand in expression");
        }
        let inner = self.sum(b")", false)?;
        self.close("nested").map(|()| inner)
    }

    fn close(&mut self, what: &str) -> Parsed<'a, ()> {
        match self.rest.strip_prefix(b")") {
            Some(rest) => self.rest = rest,
            None => return fail(self.rest, format!("missing ')' at end of {what} expression")),
        }
        Ok(())
    }

    fn call(&mut self, name: &'a [u8]) -> Parsed<'a, Operand<'a>> {
        let operator = match name {
            b"add" => Operator::Add,
            b"sub" => Operator::Sub,
            b"mul" => Operator::Mul,
            b"div" => Operator::Div,
            b"max" => Operator::Max,
            b"min" => Operator::Min,
            _ => return fail(name, format!("call to undefined function '{}'", name.as_bstr())),
        };
        self.rest = trim_start(self.rest);
        self.eat("(");
        let mut arguments = Vec::new();
        while !self.rest.is_empty()
            && (arguments.is_empty() && !self.rest.starts_with(b")") || !arguments.is_empty() && self.eat(","))
        {
            match self.rest.first() {
                Some(b',' | b')') => return fail(self.rest, "missing argument"),
                Some(_) => arguments.push(self.sum(b",)", false)?),
                None => {}
            }
        }
        self.close("call")?;
        match &arguments[..] {
            [left, right] => Ok(self.combine(operator, self.rest, left, right)),
            _ => fail(name, format!("function '{}' takes 2 arguments but {} given", name.as_bstr(), arguments.len())),
        }
    }

    fn literal(&mut self, may_be_constraint: bool) -> Parsed<'a, Operand<'a>> {
        let start = self.rest;
        let unsigned = start.strip_prefix(b"-").unwrap_or(start);
        let (radix, digits) = match unsigned {
            _ if self.legacy => (10, unsigned),
            [b'0', b'x' | b'X', digits @ ..] => (16, digits),
            [b'0', b'b' | b'B', digits @ ..] => (2, digits),
            [b'0', b'o', digits @ ..] => (8, digits),
            [b'0', b'0'..=b'9', ..] => (8, &unsigned[1..]),
            _ => (10, unsigned),
        };
        let length = digits.iter().take_while(|byte| char::from(**byte).is_digit(radix)).count();
        // As in LLVM, a prefix with no digits reads as zero when anything follows it.
        let value = match length {
            0 if digits.len() < unsigned.len() && !digits.is_empty() => Some(BigInt::ZERO),
            ..=MAX_DIGITS => BigInt::parse_bytes(&digits[..length], radix),
            _ => None,
        };
        let Some(value) = value else {
            return fail(
                start,
                format!("invalid {}operand format", if may_be_constraint { "matching constraint or " } else { "" }),
            );
        };
        self.steps.push(Step::Literal(if start.starts_with(b"-") { -value } else { value }));
        self.rest = &digits[length..];
        Ok(Operand { text: &start[..start.len() - self.rest.len()], format: None })
    }
}
