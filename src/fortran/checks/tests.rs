//! Properties of the whole checker, tried on the project's own tests.

use std::path::{Path, PathBuf};

use fastlit_fortran_sema::{Library, NoModules};
use fastlit_fortran_syntax::{Options, Parsed};
use fastlit_source::Sources;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn test_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let is_free_form = |path: &PathBuf| path.extension().is_some_and(|it| it == "f90" || it == "cuf");
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { test_files(&path) } else { vec![path] })
        .filter(is_free_form)
        .collect()
}

fn parse(text: &str, options: &Options) -> Option<Parsed> {
    let mut sources = Sources::default();
    let file = sources.add(Path::new("test"), text.into());
    fastlit_fortran_syntax::parse(&mut sources, file, options, &mut Vec::new()).ok()
}

/// Calls `visit` with each free-form test that parses, and the options of its first RUN line.
fn each_test(mut visit: impl FnMut(&Path, &str, &Options, &Parsed)) {
    let mut count = 0;
    for path in test_files(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/Semantics"))) {
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let (mut options, run) = (Options::default(), text.lines().find(|line| line.contains("RUN:")).unwrap_or(""));
        let version = run.split_once("-fopenmp-version=").and_then(|(_, rest)| rest[..2].parse().ok());
        options.features.openmp = run.contains("-fopenmp").then(|| version.unwrap_or(31));
        options.features.openacc = run.contains("-fopenacc");
        options.features.cuda = path.extension().is_some_and(|it| it == "cuf");
        options.features.warnings.report_all_usage();
        if let Some(parsed) = parse(&text, &options) {
            visit(&path, &text, &options, &parsed);
            count += 1;
        }
    }
    assert!(count > 50);
}

/// Without blanks, since a message may quote the source.
fn messages(parsed: &Parsed, options: &Options, reorder: &mut dyn FnMut(&mut [usize])) -> Vec<String> {
    let checked =
        super::check_in_order(parsed, &options.features, &Library::default(), &NoModules, reorder, &mut |_| {});
    let mut all: Vec<_> = checked.messages.iter().map(|it| it.text.replace(' ', "").to_lowercase()).collect();
    all.sort();
    all
}

fn assert_same(path: &Path, expected: &[String], actual: &[String]) {
    let only_in = |one: &[String], other: &[String]| -> Vec<String> {
        one.iter().filter(|it| !other.contains(it)).cloned().collect()
    };
    assert!(
        expected == actual,
        "{}: lost {:#?}, gained {:#?}",
        path.display(),
        only_in(expected, actual),
        only_in(actual, expected)
    );
}

#[test]
fn the_order_of_the_rules_changes_no_message() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    each_test(|path, _, options, parsed| {
        let expected = messages(parsed, options, &mut |_| {});
        assert_same(path, &expected, &messages(parsed, options, &mut |order| order.reverse()));
        let mut shuffle = |order: &mut [usize]| {
            (1..order.len()).for_each(|last| order.swap(last, random.next_u32() as usize % (last + 1)))
        };
        assert_same(path, &expected, &messages(parsed, options, &mut shuffle));
    });
}

/// A statement with other blanks, continuations and letter case, and perhaps a label.
fn respelled(line: &str, label: usize, random: &mut TestRng) -> String {
    let code = line.trim_start();
    let is_verbatim = |word: &&str| code.to_lowercase().contains(word);
    if !code.starts_with(|first: char| first.is_ascii_alphabetic())
        || ["&", "format", "include", "%fill"].iter().any(is_verbatim)
    {
        return line.to_owned();
    }
    let (code, rest) = code.split_at(code.find(['\'', '"', '!']).unwrap_or(code.len()));
    if code.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1].eq_ignore_ascii_case(&b'h')) {
        return line.to_owned();
    }
    let mut text = if random.next_u32().is_multiple_of(3) { format!("{label} ") } else { String::new() };
    for (at, letter) in code.char_indices() {
        let gap = ["", "", " ", "  ", " &\n  ", "&\n! a comment\n&"][random.next_u32() as usize % 6];
        // `(/`, `/)` and `%val` are single tokens.
        let starts_word = letter == '%' && code[..at].trim_end().ends_with(['(', ',', '=']);
        let is_joined = starts_word || code[..at].ends_with('/') || code[at + 1..].starts_with('/');
        let is_apart = ",%()[]".contains(letter) && !is_joined;
        match letter {
            _ if is_apart => {
                text += &format!("{gap}{letter}{}", if random.next_u32().is_multiple_of(2) { " " } else { "" })
            }
            _ if random.next_u32().is_multiple_of(2) => text.push(letter.to_ascii_uppercase()),
            _ => text.push(letter),
        }
    }
    text + rest
}

fn respelled_file(text: &str, random: &mut TestRng) -> String {
    let (mut changed, mut is_continued) = (String::new(), false);
    for (number, line) in text.lines().enumerate() {
        changed += &if is_continued { line.to_owned() } else { respelled(line, 70_000 + number, random) };
        changed.push('\n');
        is_continued = line.contains('&') || (is_continued && line.trim_start().starts_with('!'));
    }
    changed
}

#[test]
fn blanks_labels_continuations_and_case_change_no_message() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    each_test(|path, text, options, parsed| {
        let expected = messages(parsed, options, &mut |_| {});
        for _ in 0..2 {
            let changed = respelled_file(text, &mut random);
            let parsed = parse(&changed, options).unwrap_or_else(|| panic!("{} no longer parses", path.display()));
            assert_same(path, &expected, &messages(&parsed, options, &mut |_| {}));
        }
    });
}

/// A test less the lines that have errors, if that leaves a valid file.
fn valid_part(text: &str, options: &Options) -> Option<String> {
    let mut is_wrong = false;
    let is_kept = |line: &&str| {
        let next = line.trim_start().starts_with("!ERROR")
            || (is_wrong && line.trim_start().starts_with('!') && !line.contains("!$"));
        !std::mem::replace(&mut is_wrong, next)
    };
    let text: String = text.split_inclusive('\n').filter(is_kept).collect();
    (!has_errors(&parse(&text, options)?, options)).then_some(text)
}

fn has_errors(parsed: &Parsed, options: &Options) -> bool {
    super::check(parsed, &options.features, &Library::default(), &NoModules).messages.iter().any(|it| it.is_error())
}

#[test]
fn an_unparsed_file_is_valid_and_unparses_to_itself() {
    let (mut random, mut count) = (TestRng::deterministic_rng(RngAlgorithm::ChaCha), 0);
    let unparse = |parsed: &Parsed| {
        fastlit_fortran_print::unparse(parsed, fastlit_fortran_print::Detail::Syntax, &Default::default()).ok()
    };
    each_test(|path, text, options, _| {
        let Some(valid) = valid_part(text, options) else { return };
        let Some(first) = parse(&respelled_file(&valid, &mut random), options).as_ref().and_then(unparse) else {
            return;
        };
        let again =
            parse(&first, options).unwrap_or_else(|| panic!("{} unparses to what does not parse", path.display()));
        assert!(!has_errors(&again, options), "{} unparses to a file with errors", path.display());
        let lines = |text: &str| text.lines().map(String::from).collect::<Vec<_>>();
        assert_same(path, &lines(&first), &lines(&unparse(&again).unwrap()));
        count += 1;
    });
    assert!(count > 40, "only {count} files were tried");
}
