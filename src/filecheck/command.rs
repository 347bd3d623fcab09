//! The FileCheck command: from arguments and files to an exit status.

use bstr::ByteSlice;
use fastlit_tool::{Exit, Invocation};

use crate::arguments::{self, Arguments};
use crate::defines::Defines;
use crate::directives::{self, CheckFile, Directive, Kind};
use crate::matching::Run;
use crate::messages::{Error, Printer};
use crate::misuse::Misuse;
use crate::options::{Dump, Options, TOOL};
use crate::pattern::{Patterns, UNMATCHED_BRACKET};
use crate::report::Reporter;
use crate::search::Searcher;
use crate::variables::Variables;
use crate::{canonical, describe, dump};

const IMPLICIT_OPENER: &[u8] = b"-implicit-check-not='";

pub fn filecheck(call: &mut Invocation) -> Exit {
    let from_environment = (call.env)("FILECHECK_OPTS").and_then(|text| shlex::bytes::split(text.as_encoded_bytes()));
    let arguments = match arguments::parse(&TOOL, call, from_environment.unwrap_or_default()) {
        Ok(arguments) => arguments,
        Err(exit) => return exit,
    };
    let (status, messages) = run(call, &arguments).unwrap_or_else(|message| (2, format!("{message}\n").into_bytes()));
    let _ = call.stderr.write_all(&messages);
    Exit::Status(status)
}

/// Gives the status and the messages, or else the one message of a mistake in usage.
fn run(call: &mut Invocation, arguments: &Arguments) -> Result<(i32, Vec<u8>), Misuse> {
    let options = Options::new(arguments);
    if options.dump == Dump::Help {
        let _ = call.stdout.write_all(dump::HELP.as_bytes());
        return Ok((0, Vec::new()));
    }
    let check_name = arguments.operands.first().ok_or(Misuse::NoCheckFile)?;
    let defines = Defines::new(arguments.values("D"))?;
    options.validate_prefixes()?;
    let check_text = read_checks(call, check_name, &options)?;
    let implicit_texts: Vec<_> =
        arguments.values("implicit-check-not").map(|text| [IMPLICIT_OPENER, text, b"'"].concat()).collect();
    let (input, folded);

    let mut printer = Printer::new(arguments.is_on("color"));
    printer.add(shown_name(check_name), &check_text);
    implicit_texts.iter().for_each(|text| printer.add("command line", text));
    printer.add("Global defines", &defines.text);
    let mut patterns = Patterns::new(Variables::new(), options.ignore_case);
    let (implicit, file) = match parse(&defines, &implicit_texts, &check_text, &mut patterns, &options) {
        Ok(parsed) => parsed,
        Err(errors) => {
            errors.iter().for_each(|error| printer.error(error));
            return Ok((if errors[0].message == UNMATCHED_BRACKET { 1 } else { 2 }, printer.out));
        }
    };
    if implicit.is_empty() || !options.has_default_prefix {
        check_prefixes_used(file.unused_prefixes, &options)?;
    }

    let input_name = arguments.values("input-file").last().unwrap_or(b"-");
    input = read(call, input_name, "input", &options)?;
    let input_name = shown_name(input_name);
    if input.is_empty() && !arguments.is_on("allow-empty") {
        let words = std::iter::once(call.program).chain(call.args.iter().map(|word| word.as_os_str()));
        let command: String = words.map(|word| format!(" {}", word.display())).collect();
        return Err(Misuse::EmptyInput { name: input_name, command });
    }
    folded = options.ignore_case.then(|| input.to_ascii_lowercase());
    printer.add(&input_name, &input);
    let searcher = Searcher::new(patterns, &input, folded.as_ref().unwrap_or(&input));
    let reporter = Reporter::new(&options, &mut printer);
    let mut run = Run { options: &options, searcher, reporter, implicit: &implicit };
    let passed = run.check(&file.directives);
    if options.dump == Dump::Always || options.dump == Dump::Fail && !passed {
        run.reporter.dump(&input_name, check_name);
    }
    Ok((i32::from(!passed), printer.out))
}

fn shown_name(name: &[u8]) -> String {
    if name == b"-" { "<stdin>".into() } else { name.to_str_lossy().into_owned() }
}

fn read(call: &mut Invocation, name: &[u8], role: &'static str, options: &Options) -> Result<Vec<u8>, Misuse> {
    let size =
        if name == b"-" { 0 } else { call.cwd.join(name.to_path_lossy()).metadata().map_or(0, |found| found.len()) };
    let text =
        arguments::open(call, name).and_then(|file| canonical::read(file, size as usize, options.strict_whitespace));
    text.map_err(|error| Misuse::Unreadable { role, name: shown_name(name), cause: describe(&error) })
}

fn read_checks(call: &mut Invocation, name: &[u8], options: &Options) -> Result<Vec<u8>, Misuse> {
    let text = read(call, name, "check", options)?;
    fastlit_source::refuse_utf16(&text).map_err(|error| Misuse::Unreadable {
        role: "check",
        name: shown_name(name),
        cause: error.to_string(),
    })?;
    Ok(text)
}

/// Reads the definitions, the implicit patterns and the check file, in that order.
fn parse<'a>(
    defines: &'a Defines,
    implicit_texts: &'a [Vec<u8>],
    check_text: &'a [u8],
    patterns: &mut Patterns<'a>,
    options: &Options<'a>,
) -> Result<(Vec<Directive<'a>>, CheckFile<'a>), Vec<Error<'a>>> {
    let errors = defines.apply(&mut patterns.variables);
    if !errors.is_empty() {
        return Err(errors.into_iter().map(Error::spaced).collect());
    }
    let mut implicit = Vec::new();
    for text in implicit_texts {
        let mut directive =
            Directive::new(Kind::Not, b"IMPLICIT-CHECK", &text[IMPLICIT_OPENER.len()..text.len() - 1], None);
        directive.parse_pattern(patterns, options).map_err(|error| vec![error])?;
        implicit.push(directive);
    }
    Ok((implicit, directives::read(check_text, patterns, options).map_err(|error| vec![error])?))
}

fn check_prefixes_used(mut unused: Vec<&[u8]>, options: &Options) -> Result<(), Misuse> {
    if unused.is_empty() || options.allow_unused_prefixes && unused.len() < options.check_prefixes.len() {
        return Ok(());
    }
    unused.sort();
    let names: Vec<_> = unused.iter().map(|prefix| format!("'{}:'", prefix.as_bstr())).collect();
    Err(Misuse::UnusedPrefixes(names))
}
