//! Command lines as LLVM's tools read them: one dash or two, `=` or a separate value, and `@file`.

use std::fs::File;
use std::io::Read;

use bstr::ByteSlice;
use fastlit_tool::{Exit, Invocation};

use crate::misuse::BadValue;

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// Nothing, or `=true` or `=false`.
    Switch,
    Text(&'static str),
    Number,
    OneOf(&'static [&'static str]),
    /// A value joined to the name, as in `-DX=1`.
    Joined(&'static str),
}

pub struct Flag {
    pub name: &'static str,
    pub takes: Takes,
    pub help: &'static str,
}

impl Tool {
    fn nearest_flag(&self, name: &[u8]) -> Option<String> {
        self.flags.iter().min_by_key(|flag| strsim::levenshtein(flag.name, &name.to_str_lossy())).map(Flag::spelling)
    }
}

impl Flag {
    fn is_joined(&self) -> bool {
        matches!(self.takes, Takes::Joined(_))
    }

    fn answers_to(&self, name: &[u8]) -> bool {
        name == self.name.as_bytes() || self.is_joined() && name.starts_with(self.name.as_bytes())
    }

    pub const fn new(name: &'static str, takes: Takes, help: &'static str) -> Flag {
        Flag { name, takes, help }
    }

    pub const fn switch(name: &'static str, help: &'static str) -> Flag {
        Flag { name, takes: Takes::Switch, help }
    }

    fn spelling(&self) -> String {
        format!("{}{}", if self.name.len() == 1 { "-" } else { "--" }, self.name)
    }

    /// The value, with a switch's as `1` or `0`.
    fn check(&self, value: Option<&[u8]>) -> Result<Vec<u8>, BadValue> {
        let text = value.unwrap_or_default().to_str_lossy();
        match (self.takes, &*text) {
            (Takes::Switch, "" | "1" | "true" | "True" | "TRUE") => Ok(b"1".into()),
            (Takes::Switch, "0" | "false" | "False" | "FALSE") => Ok(b"0".into()),
            (Takes::Switch, _) => Err(BadValue::NotBoolean(text.into())),
            _ if value.is_none() => Err(BadValue::Missing),
            (Takes::Number, _) if text.parse::<u32>().is_err() => Err(BadValue::NotNumber(text.into())),
            (Takes::OneOf(names), name) if !names.contains(&name) => Err(BadValue::NotListed(text.into())),
            _ => Ok(value.unwrap_or_default().to_vec()),
        }
    }
}

pub struct Tool {
    pub usage: &'static str,
    pub operands: usize,
    pub flags: &'static [Flag],
}

#[derive(Default)]
pub struct Arguments {
    pub flags: Vec<(&'static str, Vec<u8>)>,
    pub operands: Vec<Vec<u8>>,
}

impl Arguments {
    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &[u8]> {
        self.flags.iter().filter(move |flag| flag.0 == name).map(|flag| &flag.1[..])
    }

    pub fn is_on(&self, name: &'static str) -> bool {
        self.values(name).last() == Some(b"1")
    }
}

/// Opens a file operand; `-` is standard input.
pub fn open<'a>(call: &'a mut Invocation, name: &[u8]) -> std::io::Result<Box<dyn Read + 'a>> {
    Ok(if name == b"-" {
        Box::new(&mut call.stdin)
    } else {
        Box::new(File::open(call.cwd.join(name.to_path_lossy()))?)
    })
}

/// Parses `words` and then the call's own arguments. Answers `--help` and `--version`, and reports mistakes.
pub fn parse(tool: &Tool, call: &mut Invocation, mut words: Vec<Vec<u8>>) -> Result<Arguments, Exit> {
    add_own_words(call, &mut words);
    let spelt = call.program.to_string_lossy();
    let program = spelt.rsplit('/').next().unwrap_or_default();
    let (mut arguments, mut errors) = (Arguments::default(), Vec::new());
    let mut words = words.iter().map(Vec::as_slice);
    while let Some(word) = words.next() {
        if word == b"--" {
            arguments.operands.extend(words.by_ref().map(<[u8]>::to_vec));
            break;
        }
        let Some(body) = word.strip_prefix(b"--").or(word.strip_prefix(b"-")).filter(|body| !body.is_empty()) else {
            arguments.operands.push(word.to_vec());
            continue;
        };
        let (name, mut value) = body.split_once_str("=").map_or((body, None), |(name, value)| (name, Some(value)));
        if matches!(name, b"h" | b"help" | b"help-hidden" | b"help-list" | b"help-list-hidden" | b"version") {
            let version =
                format!("{program} (fastlit {}), compatible with LLVM version 22\n", env!("CARGO_PKG_VERSION"));
            let _ = call.stdout.write_all(if name == b"version" { version } else { help(tool, program) }.as_bytes());
            return Err(Exit::Status(0));
        }
        let Some(flag) = tool.flags.iter().find(|flag| flag.answers_to(name)) else {
            errors.push(format!("Unknown command line argument '{}'.  Try: '{spelt} --help'", word.as_bstr()));
            errors.extend(
                tool.nearest_flag(name).map(|flag| format!("Did you mean '{flag}{}'?", body[name.len()..].as_bstr())),
            );
            continue;
        };
        if flag.is_joined() {
            value = Some(&body[flag.name.len()..]).filter(|value| !value.is_empty());
        } else if flag.takes != Takes::Switch {
            value = value.or_else(|| words.next());
        }
        match flag.check(value) {
            Ok(value) => arguments.flags.push((flag.name, value)),
            Err(problem) => errors.push(format!("for the {} option: {problem}", flag.spelling())),
        }
    }
    if arguments.operands.len() > tool.operands {
        errors.push(format!(
            "Too many positional arguments specified!\nCan specify at most {} positional arguments: See: {spelt} --help",
            tool.operands
        ));
    }
    for error in &errors {
        let _ = writeln!(call.stderr, "{program}: {error}");
    }
    if errors.is_empty() { Ok(arguments) } else { Err(Exit::Status(1)) }
}

/// The call's arguments, with the words of each `@file` in its place.
fn add_own_words(call: &Invocation, words: &mut Vec<Vec<u8>>) {
    for word in call.args.iter().map(|word| word.as_encoded_bytes()) {
        let response = word
            .strip_prefix(b"@")
            .and_then(|name| fastlit_source::shortage::watch(std::fs::read(call.cwd.join(name.to_path_lossy()))).ok());
        words.extend(response.and_then(|text| shlex::bytes::split(&text)).unwrap_or_else(|| vec![word.to_vec()]));
    }
}

fn help(tool: &Tool, program: &str) -> String {
    let mut text = format!("USAGE: {program} {}\n\nOPTIONS:\n", tool.usage);
    for flag in tool.flags {
        let value = match flag.takes {
            Takes::Switch => String::new(),
            Takes::Text(what) => format!("=<{what}>"),
            Takes::Number => "=<N>".into(),
            Takes::OneOf(names) => format!("={}", names.join("|")),
            Takes::Joined(what) => format!("<{what}>"),
        };
        text += &format!("  {}{value}\n      {}\n", flag.spelling(), flag.help);
    }
    text
}
