//! Suites that ask for bash.

use crate::diagnostics::{COMPILER, RUN};
use crate::sandbox::{Sandbox, seeded};
use crate::suites::lit_suite;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;

fn suite() -> Sandbox {
    lit_suite("config.test_format = lit.formats.ShTest(True)")
}

/// No glob matches `f3`, which the end of a pipeline makes meanwhile, and no `cd` leaves the test's own folder.
const WORDS: &str = r#"a|b.c|-n|-e|-E|-ne|--|''|""|'a b'|"a b"|a\ b|\a|\\|'\'|"\\"|"\a"|"\""|"\$"|"a$"|'$A'|$A|"$A"|a"b"'c'|'a\nb'|'\101'|{}|{a}|{a,b}|'{'a,b}|{1..2}|{{.}}|a=b|a=~|~|a~|a#b|#a|!|a!b|%%|^|@|é|?1|'*'|[f]1|2|]|a,b|--help"#;
const NAMES: &str = "echo|echo|echo|words|words|words|./words|cat|true|false|:|missing|no-shebang|unreadable|sort|exits 3|exits 127|diff f1 f2|\
    env A=2 printenv A|env -u A printenv A|env -i printenv|env A=2 echo|env missing|printenv A|A=3 printenv A|export A=4|export A|\
    cd sub|cd link|cd sub/|cd missing|cd link/..|printenv PWD|ls sub|rm f1|rm sub|mkdir sub|! true|! false|! missing|'echo'|test a|pwd";
const REDIRECTS: &str =
    "> f1|>f2|>> f1|< f1|<f2|< missing|2>&1|2> f2|2>> f2|&> f2|>&2|1>&2|1>f1|> sub|> /dev/null|3> f2|>& f2|<<< a";

fn script() -> impl Strategy<Value = String> {
    let one_of = |list: &'static str| select(list.split('|').collect::<Vec<_>>());
    let some_of = |list, most| prop::collection::vec(one_of(list), 0..most).prop_map(|parts| parts.join(" "));
    let command = (one_of(NAMES), some_of(WORDS, 3), some_of(REDIRECTS, 3)).prop_map(|(name, words, redirects)| {
        let takes_words = name.ends_with("echo") || name.ends_with("words");
        // A file is either written or read, so that no command races with itself.
        let reads = name == "cat" || name == "sort" || name.starts_with("diff");
        format!(
            "{name} {} {}",
            if takes_words { &words } else { "" },
            if reads && redirects.contains('>') { "" } else { &redirects }
        )
    });
    let end = one_of("||| > f3| 2>&1 > f3")
        .prop_map(|end| if end.is_empty() { String::new() } else { format!(" | cat{end}") });
    let joined = (command, end, select(vec![" && ", " || ", "; ", "&&", "\nRUN: "]));
    prop::collection::vec(joined, 1..4).prop_map(|parts| {
        let text: String = parts.iter().flat_map(|(command, end, joint)| [command, end, *joint]).collect();
        format!("RUN: cd %s.d\nRUN: {text} printenv PWD > end\n")
    })
}

#[test]
fn a_script_means_the_same_in_our_shell_as_in_bash() {
    let count = std::env::var("FASTLIT_SCRIPTS").map_or(250, |count| count.parse().unwrap());
    let mut runner = seeded(count);
    let scripts: Vec<String> = (0..count).map(|_| script().new_tree(&mut runner).unwrap().current()).collect();
    let sandbox = lit_suite(
        "config.test_format = lit.formats.ShTest(True)
config.environment.update(A='1', PATH=os.path.dirname(__file__) + '/bin:/usr/bin:/bin')",
    );
    sandbox
        .write("bin/words", "#!/bin/sh\nprintf '<%s>' \"$@\"; echo said >&2")
        .write("bin/exits", "#!/bin/sh\nexit $1");
    sandbox.write("bin/unreadable", "").write("bin/no-shebang", "#!\necho script");
    let mut results = Vec::new();
    // A subshell is left to bash, and so is all of its script.
    for first_line in ["RUN: true\n", "RUN: (true)\n"] {
        let _ = std::fs::remove_dir_all(sandbox.root.join("t"));
        for (index, script) in scripts.iter().enumerate() {
            sandbox.write(&format!("t/{index}.t"), [first_line, script].concat());
            sandbox.write(&format!("t/{index}.t.d/f1"), "1\n").write(&format!("t/{index}.t.d/sub/f1"), "2\n");
            std::os::unix::fs::symlink("sub", sandbox.root.join(format!("t/{index}.t.d/link"))).unwrap();
        }
        let ran = sandbox.fastlit(&["-a", "--timeout=60", "t"]);
        let verdicts: std::collections::BTreeMap<_, _> = ran.results().into_iter().collect();
        let state = |index: usize| {
            let names = ["f1", "f2", "f3", "end", "sub/f1", "sub/f2", "sub/f3", "sub/end"];
            let files =
                names.map(|name| std::fs::read_to_string(sandbox.root.join(format!("t/{index}.t.d/{name}"))).ok());
            // Each shell has its own words for a command that cannot start.
            let is_output = |line: &&str| !line.contains(".script: line ");
            let files =
                files.map(|text| text.map(|text| text.split_inclusive('\n').filter(is_output).collect::<String>()));
            (verdicts[&*format!("t/{index}.t")].to_owned(), files)
        };
        results.push((
            (0..scripts.len()).map(state).collect::<Vec<_>>(),
            ran.stdout.matches(".t.script\n# executed").count(),
        ));
    }
    for ((ours, bashs), script) in results[0].0.iter().zip(&results[1].0).zip(&scripts) {
        assert_eq!(ours, bashs, "{script}");
    }
    assert!(results[0].1 < scripts.len() * 2 / 3 && results[1].1 == scripts.len(), "{} went to bash", results[0].1);
}

#[test]
fn a_plain_script_gets_diffs_and_updates() {
    let sandbox = suite();
    sandbox.write("flang", COMPILER).write("a.f90", format!("{RUN}say error: a\n"));
    sandbox.fastlit(&["--flang=./flang", "."]).exits(1).says("actual:   error: a");
    sandbox.fastlit(&["--flang=./flang", "--update", "."]).has_verdicts(&[("a.f90", "FIXED")]);
}

#[test]
fn a_failure_in_bash_names_its_line() {
    let sandbox = suite();
    sandbox.write("a.t", "RUN: x=1\nRUN: echo \"a $x\" | FileCheck %s\nRUN: true\nCHECK: a 2");
    sandbox.fastlit(&["."]).exits(1).says("RUN at line 2: bash exited with status 1").says("input 1:    a 1");
    let whole_line = format!("# | echo \"a $x\" | FileCheck {}/a.t # RUN: at line 2\n", sandbox.root.display());
    sandbox.fastlit(&["-v", "."]).says(&whole_line);
}

#[test]
fn a_file_is_read_into_a_line_or_the_line_fails() {
    let sandbox = suite();
    sandbox
        .write("a b/a.t", "RUN: echo hello > %t\nRUN: test %{readfile:%t} = hello")
        .write("b.t", "RUN: echo %{readfile:%t}");
    sandbox.fastlit(&["."]).has_verdicts(&[("a b/a.t", "PASS"), ("b.t", "FAIL")]);
}
