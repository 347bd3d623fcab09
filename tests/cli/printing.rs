//! What the bundled flang prints, and the scripts that read it. The forms themselves are in `tests/Semantics/printing`.

use crate::sandbox::Sandbox;

fn test(script: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("fastlit.toml", "name = 'a'\n")
        .write("a.f90", format!("! RUN: %python %S/{script}.py %s %flang_fc1\n{source}"));
    sandbox
}

#[test]
fn a_wrong_expectation_is_shown_as_a_diff_and_can_be_updated() {
    for (script, source, shown, updated) in [
        (
            "test_modfile",
            "module m\nreal x\nend\n!Expect: m.mod\n!module m\n!real(8)::x\n!end\n",
            "+ real(4)::x",
            "!real(4)::x\n!end\n",
        ),
        ("test_modfile", "module m\nend", "m.mod was written, and no", "end\n\n!Expect: m.mod\n!module m\n!end\n"),
        ("test_modfile", "end\n!Expect: m.mod\n!module m\n", "m.mod was not written", "\nend\n"),
        (
            "test_symbols",
            "!DEF: /n Module\nmodule m ! kept\nend module\n",
            "- !DEF: /n Module",
            "!DEF: /m Module\nmodule m ! kept\n",
        ),
        (
            "test_folding",
            "integer, parameter :: test = huge(1) + 1\nend\n",
            "+ line 2: warning: INTEGER(4) addition",
            "\n!WARN: warning:",
        ),
    ] {
        let sandbox = test(script, source);
        sandbox.fastlit(&["."]).exits(1).says(shown);
        sandbox.fastlit(&["--update", "."]).exits(0);
        assert!(sandbox.read("a.f90").contains(updated), "{}", sandbox.read("a.f90"));
        sandbox.fastlit(&["."]).exits(0);
    }
}

#[test]
fn a_test_that_checks_nothing_or_does_not_compile_fails() {
    let sandbox = test("test_folding", "logical, parameter :: test_sum = 1 + 1 == 3\nend\n");
    sandbox.fastlit(&["."]).exits(1).says("a.f90:2: 'test_sum' is false");
    sandbox.fastlit(&["--update", "."]).exits(1);
    let sandbox = test("test_folding", "end\n");
    sandbox.fastlit(&["."]).exits(1).says("there is nothing to check");
    sandbox.fastlit(&["--match", "llvm", "."]).exits(0);
    for script in ["test_modfile", "test_symbols", "test_folding"] {
        test(script, "x = 'a'\nend\n").fastlit(&["."]).exits(1).says("No intrinsic or user-defined ASSIGNMENT");
    }
}

#[test]
fn a_module_file_is_there_for_whatever_could_read_it() {
    for script in [
        "%flang_fc1 %S/m.inc\n! RUN: %flang_fc1 %s",
        "%flang_fc1 %S/m.inc && %flang_fc1 %s",
        "%flang_fc1 %S/m.inc %s",
        "%flang_fc1 %S/m.inc | FileCheck %s --input-file=m.mod",
        "%flang_fc1 %S/m.inc | sh -c 'cat - m.*' | FileCheck %s",
        "%python test_modfile.py %S/m.inc %flang_fc1 %S/m.inc",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("m.inc", "module m\nend\n!Expect: m.mod\n!module m\n!end\n");
        sandbox.write("a.f90", format!("! RUN: {script}\n! CHECK: module m\nuse m\nend\n"));
        sandbox.fastlit(&["-v", "--match=llvm", "a.f90"]).exits(0);
    }
}

#[test]
fn the_files_of_a_glob_share_one_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("in-1.f90", "module a\nend\n!Expect: a.mod\n!module a\n!end\n");
    sandbox.write("in-2.f90", "module b\nuse a\nend\n!Expect: b.mod\n!module b\n!end\n");
    let run = |pattern| {
        sandbox.fastlit(&["tool", "test_modfile", pattern, env!("CARGO_BIN_EXE_fastlit"), "tool", "flang", "-fc1"])
    };
    run("in-*").exits(0);
    run("out-*").exits(1).says("its input");
}

#[test]
fn a_test_of_what_the_dump_leaves_out_is_unsupported() {
    let (sandbox, run) =
        (Sandbox::new(), "! RUN: %flang_fc1 -fdebug-dump-symbols %s | FileCheck %s\ntype t\nend type\nend\n");
    sandbox.write("a.f90", format!("{run}! CHECK: .dt.t\n")).write("b.f90", format!("{run}! CHECK-NOT: SAVE\n"));
    sandbox.write("c.f90", format!("{run}! CHECK: t: DerivedType\n"));
    sandbox.fastlit(&["."]).has_verdicts(&[("a.f90", "UNSUPPORTED"), ("b.f90", "UNSUPPORTED"), ("c.f90", "PASS")]);
}

#[test]
fn constants_keep_their_values_in_a_module_file() {
    let sandbox = Sandbox::new();
    let values = "character(*), parameter :: text = 'caf\u{e9} \\ \"' // achar(0) // achar(200)\n\
                  real(16), parameter :: third = 1 / 3._16, least = tiny(1._16) / 4\n\
                  integer(1), parameter :: low(2, 1) = reshape([-huge(1_1) - 1_1, 0_1], [2, 1])\n";
    let same = "integer(merge(4, -1, t == text .and. len(t) == len(text) .and. r == third .and. s == least .and. all(l == low))) i";
    sandbox.write("m.f90", format!("module m\n{values}end\n"));
    sandbox.write("user.f90", format!("use m, t => text, r => third, s => least, l => low\n{values}{same}\nend\n"));
    sandbox.fastlit(&["tool", "flang", "-fc1", "m.f90", "user.f90"]).exits(0);
}

#[test]
fn a_module_file_may_name_what_is_private_to_another() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "module a\ntype t\ninteger, private :: i = 3\nend type\nend\nmodule b\nuse a\ntype(t), parameter :: c = t()\nend\n");
    sandbox.write("user.f90", "use b\ninteger(transfer(c, 1) + 1) k\ninteger(transfer(c, 1)) wrong\nend\n");
    sandbox
        .fastlit(&["tool", "flang", "-fc1", "a.f90", "user.f90"])
        .exits(1)
        .says("user.f90:3:1: error: INTEGER(KIND=3)")
        .never_says(":2:");
}

#[test]
fn a_component_keeps_its_cuda_attribute_in_a_module_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cuf", "module a\ntype t\nreal, device, allocatable :: x(:)\nend type\ncontains\nsubroutine host(y)\nreal y(:)\nend\nend\n");
    sandbox.write("user.cuf", "use a\ntype(t) v\ncall host(v%x)\nend\n");
    sandbox.fastlit(&["tool", "flang", "-fc1", "a.cuf", "user.cuf"]).exits(1).says("has ATTRIBUTES(DEVICE)");
}

#[test]
fn compare_shows_where_module_files_differ() {
    let sandbox = Sandbox::new();
    let other = format!("#!/bin/sh\nexec '{}' tool flang \"$@\" -fdefault-real-8\n", env!("CARGO_BIN_EXE_fastlit"));
    sandbox.write("a.f90", "module m\nreal x\nend\n").write("other", other);
    std::fs::set_permissions(sandbox.root.join("other"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.fastlit(&["compare", "--new", "./other", "a.f90"]).exits(0);
    sandbox
        .fastlit(&["compare", "--modules", "--new", "./other", "a.f90"])
        .exits(1)
        .says("m.mod had `real(4)::x`, and has `real(8)::x`");
}

/// Flang writes such a reduction into the file under a name that it then cannot read.
#[test]
fn a_module_file_can_be_read_when_it_uses_the_reduction_of_an_operator() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "module a\ntype t\ninteger i\nend type\n!$omp declare reduction(+:t:omp_out%i=omp_in%i)\nend\nmodule b\nuse a\nend\n");
    sandbox.write("user.f90", "use b\ntype(t) v\nv%i = 1\nend\n");
    sandbox.fastlit(&["tool", "flang", "-fc1", "-fopenmp", "a.f90", "user.f90"]).exits(0);
}
