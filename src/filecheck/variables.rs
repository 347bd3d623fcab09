//! String and numeric variables, and their names.

use bstr::ByteSlice;
use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use crate::format::Format;
use crate::messages::{Parsed, fail};

pub type VariableId = usize;

/// `@LINE`
pub const LINE: VariableId = 0;

#[derive(Default)]
pub struct Variable<'a> {
    pub name: &'a [u8],
    /// Some pattern or option defines it as a string.
    pub is_string: bool,
    /// Its format, once it has been defined or used as a number.
    pub format: Option<Format>,
    /// The line of its first numeric definition.
    pub defined_on: Option<usize>,
    /// The last pattern that defines it as a string, by its first piece, and the group there.
    pub captured_in: Option<(usize, usize)>,
    pub text: Option<&'a [u8]>,
    pub number: Option<BigInt>,
}

pub struct Variables<'a> {
    pub all: Vec<Variable<'a>>,
    ids: FxHashMap<&'a [u8], VariableId>,
    /// The variables that have been given a value since the last label.
    assigned: Vec<VariableId>,
}

impl<'a> Variables<'a> {
    pub fn new() -> Self {
        let mut variables = Variables { all: Vec::new(), ids: FxHashMap::default(), assigned: Vec::new() };
        variables.id(b"@LINE");
        variables
    }

    pub fn id(&mut self, name: &'a [u8]) -> VariableId {
        *self.ids.entry(name).or_insert_with(|| {
            self.all.push(Variable { name, ..Variable::default() });
            self.all.len() - 1
        })
    }

    pub fn define_string(&mut self, name: &'a [u8]) -> Parsed<'a, VariableId> {
        let id = self.id(name);
        if self.all[id].format.is_some() {
            return fail(name, format!("numeric variable with name '{}' already exists", name.as_bstr()));
        }
        self.all[id].is_string = true;
        Ok(id)
    }

    /// The variable, for giving it a value.
    pub fn assign(&mut self, id: VariableId) -> &mut Variable<'a> {
        let variable = &mut self.all[id];
        if variable.text.is_none() && variable.number.is_none() {
            self.assigned.push(id);
        }
        variable
    }

    pub fn forget_locals(&mut self) {
        for id in self.assigned.drain(..) {
            let variable = &mut self.all[id];
            if !variable.name.starts_with(b"$") {
                (variable.text, variable.number) = (None, None);
            }
        }
    }
}

/// Takes a name, with any `$` or `@`, off the front of `text`.
pub fn parse_name<'a>(text: &mut &'a [u8]) -> Parsed<'a, &'a [u8]> {
    let sigil = match *text {
        [] => return fail(text, "empty variable name"),
        [b'@'] => return fail(&text[1..], "empty pseudo variable name"),
        [b'$'] => return fail(&text[1..], "empty global variable name"),
        [first, ..] => usize::from(matches!(first, b'@' | b'$')),
    };
    let length = text[sigil..].iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    if length == 0 || text[sigil].is_ascii_digit() {
        return fail(text, "invalid variable name");
    }
    Ok(text.split_off(..sigil + length).unwrap_or_default())
}

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub fn trim_start(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| is_blank(byte)).count()..]
}

pub fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.len() - text.iter().rev().take_while(|byte| is_blank(byte)).count()]
}

pub fn trim(text: &[u8]) -> &[u8] {
    trim_end(trim_start(text))
}
