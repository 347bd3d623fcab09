//! Variables defined by `-D`.

use std::io::Write;
use std::ops::Range;

use bstr::ByteSlice;

use crate::expression::parse_block;
use crate::messages::{Error, Parsed, fail};
use crate::misuse::Misuse;
use crate::variables::{Variables, parse_name};

/// The definitions, written out one a line for messages to point into.
#[derive(Default)]
pub struct Defines {
    pub text: Vec<u8>,
    ranges: Vec<Range<usize>>,
}

impl Defines {
    pub fn new<'d>(definitions: impl Iterator<Item = &'d [u8]>) -> Result<Defines, Misuse> {
        let (mut defines, mut errors) = (Defines::default(), Vec::new());
        for (definition, number) in definitions.zip(1..) {
            let (name, value) = match definition.split_once_str("=") {
                Some((name, value)) if !name.is_empty() => (name, value),
                split => {
                    let what = if split.is_none() { "equal sign" } else { "variable name" };
                    errors.push((what, definition.as_bstr().to_string()));
                    continue;
                }
            };
            let text = &mut defines.text;
            let _ = write!(text, "Global define #{number}: ");
            let (parsed, closer) = if name.starts_with(b"#") {
                text.extend([definition, b" (parsed as: [["].concat());
                ([name, b":", value].concat(), "]])\n")
            } else {
                (definition.to_vec(), "\n")
            };
            defines.ranges.push(text.len()..text.len() + parsed.len());
            text.extend(parsed.into_iter().chain(closer.bytes()));
        }
        if errors.is_empty() { Ok(defines) } else { Err(Misuse::BadDefinitions(errors)) }
    }

    pub fn apply<'a>(&'a self, variables: &mut Variables<'a>) -> Vec<Error<'a>> {
        let mut errors = Vec::new();
        for definition in self.ranges.iter().map(|range| &self.text[range.clone()]) {
            let outcome = match definition.strip_prefix(b"#") {
                Some(block) => define_number(block, variables, &mut errors),
                None => define_string(definition, variables),
            };
            errors.extend(outcome.err());
        }
        errors
    }
}

fn define_number<'a>(text: &'a [u8], variables: &mut Variables<'a>, errors: &mut Vec<Error<'a>>) -> Parsed<'a, ()> {
    let block = parse_block(text, false, None, variables)?;
    let (Some(id), Some(expression)) = (block.defines, block.expression) else {
        return fail(&text[text.len()..], "missing operand in expression");
    };
    match expression.evaluate(variables) {
        Ok(value) => variables.assign(id).number = Some(value),
        Err(problems) => errors.extend(problems.into_iter().map(|problem| problem.into_error(text))),
    }
    Ok(())
}

fn define_string<'a>(definition: &'a [u8], variables: &mut Variables<'a>) -> Parsed<'a, ()> {
    let (written, value) = definition.split_once_str("=").unwrap_or_default();
    let name = parse_name(&mut { written })?;
    if name.starts_with(b"@") || name != written {
        return fail(written, format!("invalid name in string variable definition '{}'", written.as_bstr()));
    }
    let id = variables.define_string(name)?;
    // The first definition of a name stands.
    variables.assign(id).text.get_or_insert(value);
    Ok(())
}
