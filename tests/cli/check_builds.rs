//! Where `fastlit check` gets a project's files and flags from, and how much it says.

use crate::sandbox::{Ran, Sandbox};
use serde_json::json;

const WRONG: &str = "logical flag\nflag = flag + 1\nend\n";

fn check(sandbox: &Sandbox, args: &[&str]) -> Ran {
    sandbox.fastlit(&[&["check"], args].concat())
}

/// A program that is right only where the macro is defined.
fn needing(name: &str) -> String {
    format!("#ifndef {name}\n#error lacks {name}\n#endif\nend\n")
}

#[test]
fn compile_commands_give_the_files_and_each_ones_flags() {
    let sandbox = Sandbox::new();
    let build = sandbox.root.join("build");
    let commands = json!([
        {"directory": build, "file": "../src/a.F90", "command": "/usr/bin/gfortran -DA -Wall -Werror -std=f2008 -fnovel -o a.o -c ../src/a.F90"},
        {"directory": build, "file": "../src/k.f90", "arguments": ["ccache", "nvfortran", "@k.rsp", "-module", "mod", "-c", "../src/k.f90"]},
        {"directory": build, "file": "made.f90", "command": "gfortran -c made.f90"},
        {"directory": build, "file": "../src/c.c", "command": "cc -c ../src/c.c"},
    ]);
    sandbox.write("build/compile_commands.json", commands.to_string()).write("build/k.rsp", "-Mcuda=cc80 -r8");
    sandbox
        .write("build/made.f90", "module made\ninteger*4 n\nend\n")
        .write("src/a.F90", needing("A"))
        .write("src/old.f90", WRONG);
    sandbox.write(
        "src/k.f90",
        "use made\nimplicit none\nreal, device :: x(n / n)\nreal(kind(x) - 4) y\nend\n".replace("n / n", "kind(n)"),
    );
    check(&sandbox, &[])
        .exits(0)
        .says("Checked 3 files: 0 errors, 0 warnings")
        .says("Left out 1 file that build/compile_commands.json");
    check(&sandbox, &["src/k.f90"]).exits(0).says("Checked 1 file: 0 errors, 0 warnings");
    check(&sandbox, &["--no-build"]).exits(1).says("lacks A").says("old.f90:2:");
    std::fs::rename(build.join("compile_commands.json"), sandbox.root.join("src/compile_commands.json")).unwrap();
    check(&sandbox, &["-p", "src", "src/a.F90"]).exits(0);
    check(&sandbox, &["-p", "build"]).exits(2).says("build/compile_commands.json: No such file");
    check(sandbox.write("compile_commands.json", "[{"), &[]).exits(2).says("compile_commands.json: EOF");
}

#[test]
fn a_list_of_commands_that_does_not_fit_the_tree_is_named() {
    let sandbox = Sandbox::new();
    let moved = json!([{"directory": "/nowhere", "file": "a.f90", "command": "gfortran -c a.f90"}]);
    sandbox.write("a.f90", "end\n").write("compile_commands.json", moved.to_string());
    check(&sandbox, &[]).exits(0).says("Could not find 1 file that compile_commands.json builds");
    sandbox.write("compile_commands.json", json!([{"directory": ".", "file": "a.f90"}]).to_string());
    check(&sandbox, &[]).exits(2).says("a.f90 has neither a command nor arguments");
}

#[test]
fn a_note_names_what_was_guessed_or_is_undefined_where_there_are_errors() {
    let sandbox = Sandbox::new();
    sandbox.write("src/a.f90", "include 'sizes'\ncommon a(n)\nend\n").write("tools/sizes", "parameter (m = 1)\n");
    check(&sandbox, &[]).exits(1).says("1 file found by name alone, such as tools/sizes");
    sandbox.write("tools/sizes", "parameter (n = 1)\n").write("k.cl", "constant int n = TILE + other;\n");
    let ran = check(&sandbox, &[]);
    ran.exits(1).says("If the host program defines TILE when");
    assert!(!ran.stdout.contains("by name alone"));
}

#[test]
fn fpm_gives_the_folders_macros_and_dependencies() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "fpm.toml",
        "name = 'p'\n[preprocess.cpp]\nmacros = ['A']\n[dependencies]\nopenmp = '*'\nlib.git = 'x'\n",
    );
    sandbox
        .write("build/dependencies/lib/fpm.toml", "name = 'lib'\n")
        .write("build/dependencies/lib/src/lib.f90", "module lib\nend\n");
    sandbox
        .write(".gitignore", "build\n")
        .write("src/a.f90", needing("A"))
        .write("test/b.F90", needing("_OPENMP"))
        .write("doc/c.f90", WRONG);
    sandbox.write("app/main.f90", "use lib, only: nothing\nend\n");
    check(&sandbox, &["."]).exits(1).says("'nothing' not found in module 'lib'").says("Checked 3 files: 1 error,");
    check(&sandbox, &["doc"]).exits(1).says("c.f90:2:");
}

#[test]
fn other_compilers_spellings_are_understood() {
    let sandbox = Sandbox::new();
    let cases = [
        ("-acc=gpu", "_OPENACC"),
        ("-mp", "_OPENMP"),
        ("-qopenmp", "_OPENMP"),
        ("-Mcuda=cc70", "_CUDA"),
        ("-gpu=cc80,mem:managed", "__NVCOMPILER"),
        ("-ffree-line-length-none", "__GFORTRAN__"),
        ("--compiler=flang", "__flang__"),
    ];
    for (flag, name) in cases {
        check(
            sandbox.write("a.F90", needing(name)),
            &[flag, "-O3", "-Minfo=all", "-std=gnu", "-Wshadow", "-o", "a.o", "a.F90"],
        )
        .exits(0);
    }
    sandbox.write("b.f90", "real(kind(1.) + kind(1d0) + kind(1) - 20) x\nend\n");
    check(&sandbox, &["-r8", "-i8", "b.f90"]).exits(0);
    check(&sandbox, &["--compiler=cc", "b.f90"]).exits(2).says("is not gfortran");
}

#[test]
fn headers_are_found_in_the_tree_nearest_first() {
    let sandbox = Sandbox::new();
    sandbox.write("a/src/a.F90", "#include \"n.h\"\ninclude 'lib/b.inc'\nend\n").write("a/k.cl", "#include <n.h>\n");
    sandbox
        .write("a/include/n.h", "\n")
        .write("b/n.h", "#error wrong\n")
        .write("b/lib/b.inc", "integer i\n")
        .write("a/b.inc", "=\n");
    check(&sandbox, &["a"]).exits(0).says("Checked 2 files: 0 errors, 0 warnings");
}

#[test]
fn the_configuration_has_globs_and_flags_by_folder() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "fastlit.toml",
        "[check]\nexcludes = ['**/*_old.f90', 'a[1]']\n[check.folders]\n'src/gpu' = ['-DA']\n'*/cpu' = ['-DB']\n",
    );
    sandbox
        .write("src/x_old.f90", WRONG)
        .write("a[1]/x.f90", WRONG)
        .write("src/gpu/in/a.F90", needing("A"))
        .write("src/cpu/b.F90", needing("B"));
    check(&sandbox, &[]).exits(0).says("Checked 2 files");
    check(sandbox.write("src/c.F90", needing("A")), &["src"]).exits(1).says("c.F90:2:").says(": 1 error,");
}

#[test]
fn a_missing_flag_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("k.f90", "attributes(global) subroutine k(x)\nreal, device :: x\nend\n");
    sandbox.write("a.f90", "!$OMP parallel\n!$omp end parallel\n! Not !$acc\nend\n");
    let ran = check(&sandbox, &[]);
    ran.exits(1)
        .says("needs -cuda")
        .says(": 1 error,")
        .says("OpenMP directives in 1 file were not checked; add -fopenmp")
        .never_says("OpenACC");
    check(&sandbox, &["-cuda", "-fopenmp"]).exits(0).never_says("not checked");
}

#[test]
fn a_file_shows_fifty_diagnostics_errors_first() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", format!("{}{}end\n", "do i = 1, 2, 0; end do\n".repeat(60), "i = 'a'\n".repeat(20)));
    let ran = check(&sandbox, &["--format=flang"]);
    ran.exits(1).says("a.f90:80:1: error").says("Did not show 30 diagnostics");
    assert_eq!(ran.stdout.lines().count(), 50);
    assert_eq!(check(&sandbox, &["--format=flang", "--max-per-file=0"]).stdout.lines().count(), 80);
    check(&sandbox, &[]).says("20 errors, 60 warnings");
}

#[test]
fn a_comment_allows_a_warning_on_one_line() {
    let sandbox = Sandbox::new();
    let step = "do i = 1, 2, 0; end do";
    sandbox.write("a.f90", format!("{step} ! fastlit: allow(other, zero-do-step)\n{step}\n! fastlit: allow(zero-do-step)\n{step}\n{step} ! fastlit: allow(other)\nend\n"));
    sandbox.write("k.cl", "void f(int i) { i == 1; } // fastlit: allow(unused-comparison)\n");
    check(&sandbox, &["-Werror"]).exits(1).says("a.f90:2:").says("a.f90:5:").says(": 2 errors, 0 warnings");
}

#[test]
fn external_procedures_are_compared_across_files() {
    let sandbox = Sandbox::new();
    sandbox.write("lib.f90", "subroutine add(n, x)\nreal(8) x(n)\nend\nsubroutine get(i)\nintent(out) i\nend\nsubroutine fill(x)\nreal x(:)\nend\nreal(8) function norm()\nnorm = 0\nend\n");
    let cases = [
        ("call add(1)", "reference to 'add' does not match its definition at lib.f90:1: it has 2 arguments, not 1"),
        ("call add(1., [1d0])", "its argument 'n' is INTEGER(4), not REAL(4)"),
        ("call add(1, [1.])", "its argument 'x' is REAL(8), not REAL(4)"),
        ("call get(1)", "its argument 'i' is INTENT(OUT), and is given no variable"),
        ("call fill([1.])", "its argument 'x' needs an explicit interface"),
        ("x = norm()", "its result is REAL(8), not INTEGER(4)"),
        ("call norm()", "it is a function"),
        ("x = get(i)", "it is a subroutine"),
        ("interface\nsubroutine fill(x)\nreal x(*)\nend\nend interface", "interface of 'fill' does not match"),
    ];
    for (statement, message) in cases {
        check(sandbox.write("a.f90", format!("{statement}\nend\n")), &[]).exits(0).says(message).says(" 1 warning");
    }
    sandbox
        .write("a.f90", "complex(8) z(2)\ncall add(4, z(1))\ncall get(i)\ncall add(1)\nend\n")
        .write("other.f90", "subroutine add(n)\nend\n");
    check(&sandbox, &["-Wno-incompatible-implicit-interfaces"]).exits(0).says(" 0 warnings");
}

#[test]
fn an_empty_comment_joins_tokens_and_mpi_may_have_wide_integers() {
    let source = "#define JOIN(a, b) a/**/b\nuse mpi\nimplicit none\ninteger JOIN(i, err), me\n\
                  call mpi_comm_rank(mpi_comm_world, me, ierr)\nend\n";
    Sandbox::new().write("a.F90", source).fastlit(&["check", "-fdefault-integer-8", "a.F90"]).exits(0);
}
