//! The bundled flang: its command line, its output, the forms of source that it reads, and its limits. The language's
//! rules are in `tests/Semantics`.

use crate::sandbox::{Ran, Sandbox};

/// The status of a file that needs a real compiler.
const UNSUPPORTED: i32 = 2;

fn flang(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    Sandbox::new().write(name, source).fastlit(&[&["tool", "flang", "-fc1", name], flags].concat())
}

#[test]
fn diagnostics_are_sorted_and_printed_as_flang_prints_them() {
    let shown = "\
error: Semantic errors in a.f90
./a.f90:2:2: error: Label '20' was not found
  \tgo to 20
  \t^^^^^^^^
./a.f90:3:13: error: END PROGRAM name mismatch
  end program other
              ^^^^^
./a.f90:1:9: should be
  program first
          ^^^^^
";
    assert_eq!(flang("a.f90", "program first\n\tgo to 20\nend program other\n", &[]).exits(1).stderr, shown);
}

#[test]
fn positions_follow_includes_and_line_directives() {
    let sandbox = Sandbox::new();
    sandbox.write("a.F90", "include 'b.inc'\n#line 40 \"origin.fypp\"\ngo to 2\nend\n").write("inc/b.inc", "go to 1\n");
    let ran = sandbox.fastlit(&["tool", "flang", "-fsyntax-only", "-Iinc", "a.F90"]);
    ran.exits(1).says("inc/b.inc:1:1: error: Label '1'").says("./a.F90:1:1: error: included here");
    ran.says("origin.fypp:40:1: error: Label '2'");
}

#[test]
fn warnings_follow_their_flags() {
    let source = "real*8 x\nread *, x\nprint *, x\nend\n";
    flang("a.f90", source, &[]).exits(0).never_says("portability");
    flang("a.f90", source, &["-pedantic"]).exits(0).says("portability: nonstandard usage: TYPE*KIND syntax");
    flang("a.f90", source, &["-Wstar-kind", "-Werror"]).exits(1).says("Could not parse a.f90");
    flang("a.f90", source, &["-pedantic", "-Wno-star-kind", "-Werror"]).exits(0);
    flang("a.f90", source, &["-pedantic", "-w", "-Werror"]).exits(0);
}

#[test]
fn no_flag_is_ignored() {
    flang("a.f90", "end\n", &["-fnothing"]).exits(1).says("unknown argument: '-fnothing'");
    flang("a.f90", "end\n", &["-Wnothing"]).exits(1).says("Unknown diagnostic option: -Wnothing");
    flang("a.f90", "end\n", &["-fopenmp", "-fopenmp-version=7"]).exits(1).says("not a valid OpenMP version");
    for lacking in ["-emit-llvm", "-fopenmp-simd", "-flarge-sizes", "@flags.rsp", "-triple=powerpc64le-linux"] {
        flang("a.f90", "end\n", &[lacking]).exits(UNSUPPORTED).says("the bundled checker does not do");
    }
    flang("a.f90", "end\n", &["-fatomic-remote-memory"]).exits(0);
    flang("a.f90", "end\n", &["-fPIC"]).exits(1).says("unknown argument: '-fPIC'");
    Sandbox::new().fastlit(&["tool", "flang", "-fc1", "none.f90"]).exits(1).says("none.f90 does not exist");
}

#[test]
fn standard_input_is_the_default() {
    let ran = Sandbox::new().fastlit_with_input(&["tool", "flang", "-fc1"], "go to 1\nend\n");
    ran.exits(1).says("standard input:1:1: error: Label '1' was not found");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let free = "! caf\u{e9}\nprint *, 'caf\u{e9} &\n  &noir', &\n\t1\ngo to 1\nend\n";
    let fixed = "C caf\u{e9}\n      PRINT *, 'caf\u{e9}\n     1noir',\n\t1 1\n      GO TO 1\n      END\n";
    for (name, clean) in [("a b.f90", free), ("a b.f", fixed)] {
        let latin_1: Vec<u8> = clean.chars().map(|c| c as u8).collect();
        let texts = [clean.into(), clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.trim_end().into()];
        for source in texts.map(String::into_bytes).into_iter().chain([latin_1]) {
            let ran = flang(name, source, &[]);
            assert_eq!(ran.exits(1).says(":5:").stderr.matches(": error:").count(), 1, "{}", ran.stderr);
        }
    }
}

#[test]
fn macros_expand_in_statements_and_make_directives() {
    let source = "\
#define TWICE(x) (2 * (x))
#define OMP !$omp
#define NOTE !
integer, parameter :: n = TWICE(
  WIDTH)
NOTE not continued &
integer(n) :: k
OMP parallel &
OMP nogroup
OMP end parallel
end
";
    let ran = flang("a.F90", source, &["-DWIDTH=4", "-fopenmp"]);
    assert_eq!(ran.says("NOGROUP clause is not allowed").stderr.matches(": error:").count(), 1, "{}", ran.stderr);
    flang("a.F90", source, &["-DWIDTH=4"]).exits(0);
    flang("a.F90", source, &["-DWIDTH=3"]).exits(1).says("INTEGER(KIND=6)");
}

#[test]
fn the_directive_libraries_are_bundled() {
    let fixed =
        "      IMPLICIT NONE\n      INCLUDE 'omp_lib.h'\n      PRINT *, OMP_GET_WTIME(), OMP_SCHED_AUTO\n      END\n";
    flang("a.f", fixed, &["-fopenmp"]).exits(0);
    let free =
        "use openacc\nimplicit none\nreal a(4)\ncall acc_copyin(a, 16)\ncall acc_init(acc_device_host, 1)\nend\n";
    let ran = flang("a.f90", free, &["-fopenacc"]);
    assert_eq!(ran.says("a.f90:5:").stderr.matches(": error:").count(), 1, "{}", ran.stderr);
}

#[test]
fn syntax_errors_are_reported_on_each_line() {
    let ran = flang("a.f90", "x = 1 +\ncall f(1 2)\ninteger k\ndo i = 1, 2\nend\n", &[]);
    ran.exits(1).says("Could not parse").says("a.f90:1:").says("a.f90:2:10: error: expected ')'");
    ran.says("a.f90:5:1: error: expected 'END DO'");
    flang("a.f90", "print *, 'open\nend\n", &[]).exits(1).says("a.f90:1:10: error: Incomplete character literal");
}

#[test]
fn deep_nesting_is_checked_up_to_the_limit_and_refused_past_it() {
    let nested = |depth: usize| format!("x = {}'a'{}\nend\n", "(".repeat(depth), ")".repeat(depth));
    flang("a.f90", nested(3000), &[]).exits(1).says("No intrinsic or user-defined ASSIGNMENT(=)");
    flang("a.f90", nested(30_000), &[]).exits(UNSUPPORTED).says("nested more than 20000 deep");
    flang("a.f90", format!("{}{}end\n", "do\n".repeat(30_000), "end do\n".repeat(30_000)), &[])
        .exits(UNSUPPORTED)
        .says("20000 deep");
    flang("a.f90", format!("x = y{}\nend\n", " + y".repeat(10_000)), &[]).exits(0);
}

#[test]
fn modules_pass_from_one_run_to_the_next() {
    let sandbox = Sandbox::new();
    sandbox.write("kinds.f", "      MODULE KINDS\n      INTEGER, PARAMETER :: WIDE = 8\n      END\n");
    sandbox.write("grid.f90", "module grid\nuse kinds\nreal(wide), protected :: step\nend\n");
    sandbox.write("main.f90", "use grid\nstep = wide\nend\n");
    let check = |args: &[&str]| sandbox.fastlit(&[&["tool", "flang", "-fsyntax-only"], args].concat());
    check(&["main.f90"]).exits(1).says("'grid.mod' was not found");
    check(&["-Jmods", "kinds.f", "grid.f90"]).exits(0);
    check(&["-Imods", "main.f90"]).exits(1).says("'step' is protected in this scope");
    let text = "\u{feff}!mod$ v1 sum:f11f44a38fb37caa\nmodule kinds\ninteger(4),parameter::wide=8_4\nend\n";
    assert_eq!(sandbox.read("mods/kinds.mod"), text);
    sandbox.write("mods/kinds.mod", text.replace("8_4", "4_4"));
    check(&["-Imods", "main.f90"]).exits(1).says("cannot be loaded");
}

#[test]
fn a_long_chain_is_checked_up_to_the_limit_and_refused_past_it() {
    let result = "pure function f@(n)\ninteger, intent(in) :: n\ninteger f@(size(f+(n)))\nf@ = 1\nend\n";
    for (first, link, last) in [
        ("type t0\nend type\n", "type, extends(t@) :: t+\nend type\n", "end\n"),
        ("module m\nend\nsubmodule (m) s0\nend\n", "submodule (m:s@) s+\nend\n", ""),
        ("", "module m@\nuse m+\nend\n", "module m@\nend\n"),
        ("module m\ncontains\n", result, "pure function f@(n)\nvalue n\ninteger f@(n)\nf@ = 1\nend\nend\n"),
    ] {
        let fill = |text: &str, n: usize| text.replace('@', &n.to_string()).replace('+', &(n + 1).to_string());
        let chain = |count| [first.into(), (0..count).map(|n| fill(link, n)).collect(), fill(last, count)].concat();
        flang("a.f90", chain(900), &[]).exits(0);
        flang("a.f90", chain(1100), &[]).exits(UNSUPPORTED).says("more than 1000 deep");
    }
}

#[test]
fn constants_too_large_to_fold_name_their_limit() {
    flang("a.f90", "integer, parameter :: a(*) = [(i, i = 1, 2000000000)]\nend\n", &[])
        .exits(UNSUPPORTED)
        .says("a constant takes more than 2097152");
    let longer: String = (0..120).map(|n| format!("character(*), parameter :: s{} = s{n} // 'x'\n", n + 1)).collect();
    let source = format!("character(*), parameter :: s0 = repeat('x', 1000000)\n{longer}parameter (k = 2 + 2)\nend\n");
    flang("a.f90", source, &[]).exits(UNSUPPORTED).says("8388608 elements together").never_says("'k'");
}

#[test]
fn a_file_past_any_limit_is_not_fully_checked() {
    let repeated = |count: usize, text: &str| -> String {
        (0..count).map(|n| text.replace('@', &n.to_string()).replace('+', &(n + 1).to_string())).collect()
    };
    let types = repeated(250, "type t+\ntype(t@) c\nend type\n");
    let instances = repeated(9, "type t+(k)\ninteger, kind :: k\ntype(t@(2 * k)) c\ntype(t@(2 * k - 1)) d\nend type\n");
    for (source, limit) in [
        ("integer a(2000000)\ndata (a(i), i = 1, 2000001) /2000001 * 1/\n".into(), "1048576 iterations"),
        ("integer a(3000000)\ndata a(1:3000000) /3000001 * 1/\n".into(), "2097152 separate elements"),
        ("integer, parameter :: a(3000000) = 1, n = sum(a)\n".into(), "2097152 elements"),
        ("real, parameter :: a(300, 300) = 1, b(300, 300) = matmul(a, a)\n".into(), "steps to fold"),
        ("real, parameter :: b = bessel_jn(200000, 1.0)\n".into(), "order above 100000"),
        ("i = max(1, 2, a70000=3)\n".into(), "number above 65536"),
        (format!("type t0\nend type\n{types}type(t250) x\nprint *, storage_size(x)\n"), "more than 200 deep"),
        (format!("type t0(k)\ninteger, kind :: k\nend type\n{instances}type(t9(1)) x\n"), "more than 256 such types"),
        (format!("procedure() p0\n{}call p1100\n", repeated(1100, "procedure(p@) p+\n")), "interfaces from others"),
        (format!("interface g\n{}end interface\n", repeated(18, "subroutine s@\nend\n")), "more than 16 others"),
    ] {
        let source: String = source + "end\n";
        flang("a.f90", &source, &[]).exits(UNSUPPORTED).says(limit);
        let checked = Sandbox::new().write("a.f90", source).fastlit(&["check", "a.f90"]);
        checked.exits(1).says(limit);
    }
}

#[test]
fn a_large_namelist_group_is_gone_through_once() {
    let members: String = (0..20_000).map(|n| format!("namelist /g/ a{n}\n")).collect();
    let source =
        format!("subroutine s(a7)\nintent(in) a7\n{members}{}read (*, g)\nend\n", "write (*, g)\n".repeat(20_000));
    flang("a.f90", source, &[]).exits(1).says("undefinable item 'a7'");
}
