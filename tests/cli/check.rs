//! `fastlit check`, and module files.

use crate::sandbox::{FASTLIT, Ran, Sandbox};
use serde_json::Value;

const SHAPES: &str = "module shapes\ninteger, parameter :: sides = 4\nend\n";
const USER: &str = "use shapes\nimplicit none\nprint *, sides\nend\n";
const WRONG: &str = "logical flag\nflag = flag + 1\nend\n";

fn check(sandbox: &Sandbox, args: &[&str]) -> Ran {
    sandbox.fastlit(&[&["check"], args].concat())
}

#[test]
fn the_examples_are_clean() {
    check(&Sandbox::new(), &[concat!(env!("CARGO_MANIFEST_DIR"), "/examples/cuda")]).exits(0).says(": 0 errors");
}

#[test]
fn modules_and_submodules_are_found_in_any_order_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.f90", "submodule (api:inner) leaf\ncontains\nmodule procedure draw\nprint *, sides, n\nend\nend\n")
        .write("b.f90", "submodule (api) inner\ninteger n\nend\n")
        .write(
            "c.f90",
            "module api\nuse shapes\nimplicit none\ninterface\nmodule subroutine draw\nend\nend interface\nend\n",
        )
        .write("d.f90", "block; use &\n api\ncall draw(sides)\nend block\nend\n")
        .write("e.f90", SHAPES);
    check(&sandbox, &[".", "e.f90"]).exits(1).says("d.f90:3:").says("Checked 5 files: 1 error,");
    assert_eq!(sandbox.root.read_dir().unwrap().count(), 5);
}

#[test]
fn names_pass_down_a_long_chain_of_modules() {
    let sandbox = Sandbox::new();
    sandbox
        .write("m0.f90", "module m0\nuse iso_c_binding\nuse shapes, edges => sides\nend\n")
        .write("shapes.f90", SHAPES);
    for n in 1..300 {
        sandbox.write(&format!("m{n}.f90"), format!("module m{n}\nuse m{}\nend\n", n - 1));
    }
    sandbox.write("main.f90", "use m299\nimplicit none\nprint *, edges, c_int, sides\nend\n");
    check(&sandbox, &["."]).exits(1).says("No explicit type declared for 'sides'").says(": 1 error,");
}

#[test]
fn a_files_own_module_wins_then_its_folders() {
    let sandbox = Sandbox::new();
    sandbox.write("one/shapes.f90", SHAPES).write("one/user.f90", USER);
    sandbox.write("two/shapes.f90", "module shapes\nend\n").write("two/own.f90", [SHAPES, USER].concat());
    check(&sandbox, &["."]).exits(0);
    let ran = check(sandbox.write("user.f90", USER), &["."]);
    ran.exits(0).says("user.f90:1:5: warning: Module 'shapes' is defined in several files").says(" 1 warning");
    ran.says("one/shapes.f90, two/own.f90, two/shapes.f90");
}

#[test]
fn a_cycle_is_one_error_that_names_its_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "module a\nuse b\nend\n").write("b.f90", "module b\nuse a\nend\n");
    check(&sandbox, &["."]).exits(1).says("b.f90 -> a.f90 -> b.f90").says(": 1 error,");
}

#[test]
fn a_misspelt_or_broken_module_gives_one_error() {
    for body in ["use cudafro\nreal(wp) x", "integer :: = 4", "type(absent) sides"] {
        let sandbox = Sandbox::new();
        sandbox.write("shapes.f90", format!("module shapes\n{body}\nend\n")).write("user.f90", USER);
        check(&sandbox, &["."]).exits(1).says("shapes.f90:2:").says(": 1 error,").says("Skipped 1 file ");
    }
}

#[test]
fn an_error_in_a_modules_statements_leaves_its_users_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("shapes.f90", format!("module shapes\ncontains\nsubroutine s\n{WRONG}end\n")).write("user.f90", USER);
    check(&sandbox, &["."]).exits(1).says("Checked 2 files: 2 errors,");
}

#[test]
fn ignored_excluded_and_included_files_are_not_checked_alone() {
    let sandbox = Sandbox::new();
    assert!(sandbox.command("git", &["init", "-q"]).status().unwrap().success());
    sandbox.write(".gitignore", "build/\n").write("build/a.f90", WRONG).write("old/a.f90", WRONG);
    sandbox.write("fastlit.toml", "[check]\nexcludes = ['old']\n");
    sandbox.write("main.f90", "include 'part.f90'\nend\n").write("part.f90", "print *, 1\n");
    check(&sandbox, &["."]).exits(0).says("Checked 1 file:");
    for named in ["build", "build/a.f90", "old/a.f90"] {
        check(&sandbox, &[named]).exits(1).says("a.f90:2:8: error");
    }
}

#[test]
fn flags_come_from_the_configuration_and_then_the_command_line() {
    let sandbox = Sandbox::new();
    sandbox.write("p/fastlit.toml", "[check]\nflags = ['-cpp', '-cuda', '-I', 'inc', '-DN=1', '-cl-std=CL2.0']\n");
    sandbox
        .write("p/inc/n.h", "#if N != 1\n#error no\n#endif\n")
        .write("p/src/a.f90", "#include \"n.h\"\nreal, device :: x\nend\n");
    sandbox.write("p/src/k.cl", "#include \"n.h\"\nkernel void k(global int *p) { generic int *q = p; *q = N; }\n");
    check(&sandbox, &["p/src"]).exits(0).says("Checked 2 files");
    check(&sandbox, &["p/src", "-cl-std=CL1.2"]).exits(1).says("k.cl:2:");
    check(&sandbox, &["--no-config", "p/src"]).exits(1);
    check(&sandbox, &["p/src", "-fwhatever"]).exits(2).says("-fwhatever");
    check(&sandbox, &["p/inc"]).exits(2).says("no Fortran or OpenCL C files");
    check(sandbox.write("p/fastlit.toml", "[check]\nflag = []\n"), &["p/src"]).exits(2).says("unknown field `flag`");
}

#[test]
fn standard_input_stands_in_for_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("shapes.f90", SHAPES).write("user.f90", WRONG);
    sandbox.fastlit_with_input(&["check", "--stdin-name=user.f90", "-", "."], USER).exits(0).says("Checked 2 files");
    sandbox.fastlit_with_input(&["check", "-"], WRONG).exits(1).says("<stdin>:2:8: error");
}

#[test]
fn every_format_gives_the_place_and_the_message() {
    const MESSAGE: &str = "Operands of + must be numeric; have LOGICAL(4) and INTEGER(4)";
    let sandbox = Sandbox::new();
    sandbox.write("a, b.f90", WRONG);
    let output = |format| check(&sandbox, &["--format", format, "."]).exits(1).stdout.clone();
    assert!(output("pretty").contains("2 | flag = flag + 1\n        |        ^^^^^^^^\n"));
    assert_eq!(output("flang"), format!("a, b.f90:2:8: error: {MESSAGE}\n"));
    assert!(output("github").starts_with(&format!("::error file=a%2C b.f90,line=2,col=8::{MESSAGE}\n")));
    let json: Value = serde_json::from_str(&output("json")).unwrap();
    assert_eq!(
        (&json["diagnostics"][0]["message"], &json["diagnostics"][0]["end_column"]),
        (&MESSAGE.into(), &16.into())
    );
    let sarif: Value = serde_json::from_str(&output("sarif")).unwrap();
    let place = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!((&place["artifactLocation"]["uri"], &place["region"]["startLine"]), (&"a%2C%20b.f90".into(), &2.into()));
}

fn module_file(text: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", text).fastlit(&["tool", "flang", "-fc1", "a.f90"]).exits(0);
    sandbox.read("shapes.mod")
}

#[test]
fn flangs_module_files_are_read() {
    let sandbox = Sandbox::new();
    sandbox.write("user.f90", USER).write("lib/shapes.mod", module_file(SHAPES));
    check(&sandbox, &["-Ilib", "user.f90"]).exits(0);
    sandbox.write("lib/shapes.mod", b"\x1f\x8b\x08");
    check(&sandbox, &["-Ilib", "user.f90"]).exits(0).says("Module 'shapes' was not found");
    sandbox.fastlit(&["tool", "flang", "-fc1", "-Ilib", "user.f90"]).exits(1).says("was not written by flang");
}

#[test]
fn the_bundled_flang_keeps_a_module_with_its_dialect() {
    let sandbox = Sandbox::new();
    sandbox.write("m.f", "      module m\n      real x\n      end module m\n");
    sandbox.write("user.f90", "use m\ncall s(x)\ncontains\nsubroutine s(y)\nreal(8) y\nend\nend\n");
    sandbox.fastlit(&["tool", "flang", "-fc1", "-fdefault-real-8", "-module-dir", "out", "m.f"]).exits(0);
    sandbox.fastlit(&["tool", "flang", "-fc1", "-Iout", "user.f90"]).exits(0);
    sandbox.fastlit(&["tool", "flang", "-fc1", "user.f90"]).exits(1).says("'m.mod' was not found");
    assert!(sandbox.read("out/m.mod").contains("real(8)::x"));
}

#[test]
fn mpi_is_bundled_for_both_source_forms() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f", "      implicit none\n      include 'mpif.h'\nC     A comment\n      print *, MPI_SUM, MPI_Wtime()\n      end\n");
    sandbox.write("b.f90", "use mpi\ncall MPI_Barrier(MPI_COMM_WORLD)\nend\n");
    check(&sandbox, &["."]).exits(1).says("b.f90:2:1: error: Dummy argument 'ierror='").says(": 1 error,");
}

#[test]
fn every_checker_refuses_a_source_past_the_size_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", vec![b' '; (64 << 20) + 1]);
    check(&sandbox, &["a.f90"]).exits(1).says("exceeds the limit of 64 MiB").says("1 file not fully checked");
    for command in [&["tool", "flang", "-fc1"][..], &["tool", "clang", "-fsyntax-only", "-x", "cl"]] {
        sandbox.fastlit(&[command, &["a.f90"]].concat()).exits(2).says("exceeds the limit of 64 MiB");
    }
}

#[test]
fn files_that_only_include_each_other_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "include 'b.f90'\nend\n").write("b.f90", "include 'a.f90'\n");
    sandbox.fastlit(&["check", "."]).exits(1).says("Checked 2 files");
}

#[test]
fn a_source_line_is_no_workflow_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "x = = 1 ! ##[error]\nend\n");
    let run = |args| Ran::from(sandbox.command(FASTLIT, args).env("GITHUB_ACTIONS", "true").output().unwrap());
    assert!(run(&["check", "."]).stdout.starts_with("::stop-commands::"));
    run(&["check", "--format=json", "."]).never_says("::stop-commands::");
}

#[test]
fn columns_count_characters_after_lines_with_wide_and_invalid_ones() {
    let sandbox = Sandbox::new();
    let text = ["! 日本語\nprint *, 'é€".as_bytes(), b"\xe9'; i = 'a'\nend\n"].concat();
    std::fs::write(sandbox.root.join("a.f90"), text).unwrap();
    check(&sandbox, &["--format=github", "a.f90"]).exits(1).says("line=2,col=17::");
}

#[test]
fn flang_shows_the_part_of_a_very_long_line_that_a_message_is_about() {
    let sandbox = Sandbox::new();
    let padding = "j = 1; ".repeat(300);
    sandbox.write("a.f90", format!("{padding}i = 'a'; {padding}\nend\n"));
    let (before, after) = (&padding[padding.len() - 100..], &padding[..891]);
    let excerpt = format!("\n  {before}i = 'a'; {after}\n  {}^^^^^^^\n", " ".repeat(100));
    sandbox.fastlit(&["tool", "flang", "-fc1", "a.f90"]).exits(1).says("a.f90:1:2101: error").says(&excerpt);
}

#[test]
fn a_file_that_is_not_fully_checked_fails_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cl", "kernel void k(void) { __auto_type p = 1; }\n");
    for format in ["pretty", "flang", "json", "sarif", "github"] {
        check(&sandbox, &["-w", "--format", format, "."])
            .exits(1)
            .says("Not fully checked: '__auto_type' is not known");
    }
    let json: Value = serde_json::from_str(&check(&sandbox, &["--format=json", "."]).stdout).unwrap();
    assert_eq!(json["incomplete"][0], "a.cl");
}

#[test]
fn a_module_file_in_the_working_directory_is_not_trusted() {
    let sandbox = Sandbox::new();
    sandbox.write("user.f90", USER).write("shapes.mod", module_file(SHAPES));
    check(&sandbox, &["-Werror", "."]).exits(1).says("Module 'shapes' was not found");
    check(&sandbox, &["-Werror", "-I.", "."]).exits(0);
}

#[test]
fn a_lone_carriage_return_ends_a_line_of_opencl_but_not_of_fortran() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cl", "// c\rkernel void k(void) { int x = y; }\r\n").write("b.f90", "! c\r= =\nend\n");
    check(&sandbox, &["."]).exits(1).says("a.cl:2:31: error: use of undeclared identifier 'y'").says(": 1 error,");
}

#[test]
fn annotations_start_from_the_workspace_and_a_files_name_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write("src/::error::##[a.f90", WRONG);
    let run = |format| {
        let mut command = sandbox.command(FASTLIT, &["check", "--format", format, "."]);
        command.current_dir(sandbox.root.join("src")).env("GITHUB_WORKSPACE", &sandbox.root);
        Ran::from(command.env("GITHUB_ACTIONS", "true").output().unwrap())
    };
    run("github").says("::error file=src/%3A%3Aerror");
    assert!(run("flang").stdout.starts_with("::stop-commands::"));
    let json: Value = serde_json::from_str(&run("json").never_says("##[").stdout).unwrap();
    assert_eq!(json["diagnostics"][0]["file"], "::error::##[a.f90");
}

#[test]
fn little_address_space_is_enough() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", WRONG).write("b.f90", format!("x = {}1{}\nend\n", "(".repeat(15_000), ")".repeat(15_000)));
    let mut command = sandbox.command("sh", &["-c", "ulimit -v 200000; exec \"$0\" check .", FASTLIT]);
    Ran::from(command.output().unwrap()).exits(1).says("a.f90:2:8: error").says("1 file not fully checked");
}
