//! The bundled clang: its command line, `-verify`, and its limits. The language's rules are in `tests/SemaOpenCL`.

use std::path::Path;

use crate::sandbox::{Ran, Sandbox};

fn clang(source: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    Sandbox::new().write("a.cl", source).fastlit(&[&["tool", "clang", "-cc1", "a.cl"], flags].concat())
}

const SUITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/SemaOpenCL");

#[test]
fn our_suite_passes() {
    let ran = Sandbox::new().fastlit(&[SUITE]);
    assert!(
        ran.exits(0).results().len() > 10 && ran.results().iter().all(|result| result.1 == "PASS"),
        "{}",
        ran.stdout
    );
}

#[test]
fn diagnostics_are_printed_as_clang_prints_them() {
    let shown = "\
a.cl:2:20: error: '__private bool' cannot be used as the type of a kernel parameter
    2 | kernel void k(bool b) { 1; }
      |                    ^
a.cl:2:25: warning: expression result unused [-Wunused-value]
    2 | kernel void k(bool b) { 1; }
      |                         ^
1 warning and 1 error generated.
";
    assert_eq!(clang("\nkernel void k(bool b) { 1; }\n", &[]).exits(1).stderr, shown);
}

#[test]
fn flags_are_applied_or_refused() {
    let unused = "void f(void) { 1; }";
    clang(unused, &["-Werror"]).exits(1).says("[-Werror,-Wunused-value]");
    clang(unused, &["-Werror", "-Wno-unused"]).exits(0);
    clang("constant int a = x, b = y;", &["-ferror-limit", "1"]).exits(1).says("too many errors").never_says("'y'");
    clang(unused, &["-fnonsense"]).exits(1).says("unknown argument: '-fnonsense'");
    for lacking in ["-fwrapv", "-fms-extensions", "@flags.rsp"] {
        clang(unused, &[lacking]).exits(2).says("the bundled checker does not do");
    }
    clang(unused, &["-cl-std=CL3.0", "-cl-ext=-__opencl_c_images"])
        .exits(1)
        .says("requires support of __opencl_c_images");
    let sandbox = Sandbox::new();
    sandbox
        .write("inc/size.h", "#pragma once\nenum { SIZE = N };")
        .write("a.cl", "#include <size.h>\nconstant uint a[SIZE] = {1};");
    sandbox
        .fastlit(&["tool", "clang", "-fsyntax-only", "-Iinc", "-D", "N=2", "-include", "inc/size.h", "a.cl"])
        .exits(0);
}

#[test]
fn what_needs_a_real_compiler_is_unsupported() {
    let sandbox = Sandbox::new();
    sandbox
        .write("code.cl", "// RUN: not %clang_cc1 -emit-llvm %s")
        .write("cpp.cl", "// RUN: %clang_cc1 -cl-std=clc++ %s");
    sandbox.write("target.cl", "// RUN: %clang_cc1 %s\nvoid f(void) { __builtin_amdgcn_s_sleep(1); }");
    sandbox.fastlit(&["."]).has_verdicts(&["code.cl", "cpp.cl", "target.cl"].map(|test| (test, "UNSUPPORTED")));
}

#[test]
fn verify_fails_on_any_difference() {
    let verify = |comment: &str| clang(format!("constant int a = x; // {comment}\n"), &["-verify"]);
    verify("expected-error {{undeclared identifier 'x'}}").exits(0);
    verify("expected-error {{undeclared identifier 'y'}}")
        .exits(1)
        .says("seen but not expected: \n  File a.cl Line 1: use of undeclared identifier 'x'");
    verify("expected-error-re {{identifier '{{[y-z]}}'}}").exits(1);
    verify("expected-error 2 {{undeclared}}").exits(1);
    verify("expected-warning {{undeclared}}").exits(1);
    verify("expected-error@+1 {{undeclared}}").exits(1);
    verify("expected-no-diagnostics").exits(1);
    verify("expected-error {{undeclared}} expected-note undeclared").exits(1).says("cannot find start ('{{')");
    verify("expected-error {{undeclared}} expected-note@#gone {{x}}").exits(1).says("undefined marker '#gone'");
    clang("#if 0\n// expected-no-diagnostics\n#endif\n", &["-verify"]).exits(1).says("no expected directives found");
}

#[test]
fn verify_pairs_off_thousands_of_directives() {
    let code: String = (0..2000).map(|n| format!("name{n}; 1;\n")).collect();
    let expected =
        (0..2000).rev().map(|n| format!("// expected-error@* {{{{'name{n}'}}}} expected-warning@* {{{{unused}}}}\n"));
    let source = format!("void f() {{\n{code}}}\n{}", expected.collect::<String>());
    clang(&source, &["-verify"]).exits(0);
    clang(source.replace("'name7'", "'name8'"), &["-verify"]).exits(1).says("'name7'").says("2 errors generated");
    clang(source + "// expected-warning@* {{unused}}", &["-verify"]).exits(1).says("1 error generated");
}

#[test]
fn a_macro_call_may_hold_thousands_of_directives() {
    let items = "#if 1\n(1),\n#endif\n".repeat(5000);
    let test = "_Static_assert(sizeof a == 20000, \"\");";
    clang(format!("#define ALL(...) __VA_ARGS__\nconstant int a[] = {{ALL(\n{items})}};{test}"), &[]).exits(0);
}

#[test]
fn verify_can_ignore_what_is_unexpected() {
    let source = "void f(void) { 1; x; } // expected-error {{undeclared}}";
    clang(source, &["-verify"]).exits(1);
    clang(source, &["-verify", "-verify-ignore-unexpected=warning"]).exits(0);
}

#[test]
fn a_file_checks_the_same_however_it_was_saved() {
    let source =
        b"\xEF\xBB\xBF#define N \\\r\n\t1 // caf\xE9\r\nconstant int a = N + x; // \\\r\n expected-error {{'x'}}";
    clang(source, &["-verify"]).exits(0);
    clang("// Old line ends\rconstant int a = x;\r", &[]).exits(1).says("a.cl:2:18: error");
    clang("constant int\u{a0}a = 1\u{a0};", &[]).exits(0).says("treating Unicode character as whitespace");
}

#[test]
fn a_limit_of_our_own_leaves_no_verdict() {
    let doubling: String = (0..50).map(|n| format!("#define M{} M{n} M{n}\n", n + 1)).collect();
    let typedefs: String = (0..50).map(|n| format!("typedef void T{}(T{n}, T{n});\n", n + 1)).collect();
    let records: String = (0..2100).map(|n| format!("struct S{} {{ struct S{n} a; }};\n", n + 1)).collect();
    let cases = [
        (format!("constant int a = {}1;", "- ".repeat(200_000)), "code is nested more than 2048 deep"),
        (format!("void f(void) {{ {}; }}", "while (1) ".repeat(200_000)), "nested more than 2048 deep"),
        (format!("int {}a;", "*".repeat(200_000)), "type has more than 4096 parts"),
        (format!("typedef int T0;\n{typedefs}"), "more than 4096 parts"),
        (format!("#define M0 \"{}\"\n{doubling}M50", "x".repeat(100_000)), "macro expansion exceeds"),
        (format!("int {}a;", "__attribute__((unused)) ".repeat(257)), "declaration has more than 256 attributes"),
        (format!("struct S0 {{ int a; }};\n{records}"), "records are nested more than 2048 deep"),
        (format!("constant int a = {};", "(".repeat(200_000)), "brackets are nested more than 256 deep"),
        (";".repeat(5_000_001), "limit of 5000000 tokens"),
        (
            format!("#define M0 {};\n{doubling}void f() {{ M9 }}", "x".repeat(100_000)),
            "too many diagnostics, stopping now",
        ),
        (format!("{doubling}M50"), "macro expansion exceeds"),
        (format!("#if {}1\n#endif\n", "(".repeat(300)), "expression is nested more than 256 deep"),
    ];
    for (source, message) in cases {
        clang(source, &[]).exits(2).says("gave up").says(message);
    }
    clang("#include \"a.cl\"\n#include \"a.cl\"\n", &[]).exits(1).says("fatal error: #include nested too deeply");
    clang("__int128 f(void);", &[]).exits(2).says("'__int128' is not known, so what depends on it is not checked");
    clang("constant char big[2000000000] = {[1999999999] = 1};", &[]).exits(0);
    clang((0..=255).cycle().take(10_000).collect::<Vec<u8>>(), &[]).exits(1);
}

#[test]
fn a_file_cut_off_anywhere_gives_diagnostics() {
    let sandbox = Sandbox::new();
    let mut names = Vec::new();
    for entry in std::fs::read_dir(SUITE).unwrap().flatten().filter(|entry| entry.path().is_file()) {
        let text = std::fs::read(entry.path()).unwrap();
        for length in (0..text.len()).step_by(401) {
            names.push(format!("{}.cl", names.len()));
            sandbox.write(&names[names.len() - 1], &text[..length]);
        }
    }
    let words = ["tool", "clang", "-cc1", "-cl-std=CL2.0"].into_iter().chain(names.iter().map(String::as_str));
    sandbox.fastlit(&words.collect::<Vec<_>>()).exits(1).never_says("panicked");
}

fn texts_under(folder: &Path, texts: &mut Vec<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs" | "cl") if !path.ends_with("header.rs") && !path.ends_with("target.rs") => {
                texts.push(std::fs::read_to_string(&path).unwrap())
            }
            None if path.is_dir() => texts_under(&path, texts),
            _ => {}
        }
    }
}

/// Of each string in Rust source, the longest part that has no placeholder.
fn fixed_parts(source: &str) -> Vec<String> {
    let is_code = |line: &&str| !line.trim_start().starts_with("//") && !line.contains(".expect(\"statements");
    let code = source.lines().filter(is_code).collect::<Vec<_>>().join("\n");
    let code =
        code.replace("'\"'", "").replace("\\\\", "{}").replace("\\\"", "{}").replace("{{", "{}").replace("}}", "{}");
    let longest = |text: &str| {
        let parts = text.split('{').map(|part| part.rsplit('}').next().unwrap_or(part).trim());
        parts.max_by_key(|part| part.len()).unwrap_or_default().to_owned()
    };
    code.split('"').skip(1).step_by(2).map(longest).collect()
}

#[test]
fn every_message_has_a_case() {
    const NO_MESSAGES: [&str; 10] = [
        ": cC",
        "memcpy mem",
        "abs bitreverse",
        "add_sat copy",
        "add and max",
        "ME IME_",
        "clz ctz",
        "fabs sqrt",
        "fmax fmin",
        "unsigned long long",
    ];
    let (mut sources, mut cases) = (Vec::new(), vec![include_str!("opencl.rs").to_owned()]);
    texts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/opencl"), &mut sources);
    texts_under(Path::new(SUITE), &mut cases);
    let is_message = |text: &String| {
        text.matches(' ').count() > 1 && !text.contains('\n') && !NO_MESSAGES.iter().any(|list| text.starts_with(list))
    };
    let messages = sources.iter().flat_map(|source| fixed_parts(source)).filter(is_message);
    let untested: Vec<_> = messages.filter(|text| !cases.iter().any(|case| case.contains(text))).collect();
    assert!(untested.is_empty(), "{untested:#?}");
}

#[test]
fn warnings_in_a_system_header_are_left_out_unless_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("system/lib.h", "int f(void) {}\n").write("a.cl", "#include <lib.h>\n");
    let check = |flags: &[&str]| sandbox.fastlit(&[&["tool", "clang", "-cc1", "-Werror", "a.cl"], flags].concat());
    check(&["-isystem", "system"]).exits(0);
    check(&["-isystem", "system", "-Wsystem-headers", "-Wno-system-headers"]).exits(0);
    check(&["-isystem", "system", "-Wsystem-headers"]).exits(1).says("does not return a value");
    check(&["-I", "system"]).exits(1).says("does not return a value");
}

#[test]
fn intels_bfloat16_conversions_come_with_their_macro() {
    let source = "#ifdef cl_intel_bfloat16_conversions\n\
                  float2 f(float2 x) { return intel_convert_as_bfloat162_float2(intel_convert_bfloat162_as_ushort2(x)); }\n\
                  #else\n#error\n#endif\n";
    Sandbox::new().write("a.cl", source).fastlit(&["check"]).exits(0);
}

#[test]
fn check_only_warns_of_a_pointer_to_another_type() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cl", "float *f(int *p) { return p; }\n").fastlit(&["check"]).exits(0).says("1 warning");
    sandbox.fastlit(&["check", "-Werror=incompatible-pointer-types"]).exits(1);
}

#[test]
fn a_note_names_the_macro_that_an_error_came_from() {
    let source = "#define NEXT(x) \\\n  (x + step)\nint f(void) { return NEXT(1); }\nint g(void) { return NEXT(y); }\n";
    let ran = clang(source, &["-fno-caret-diagnostics"]);
    ran.says("a.cl:3:22: error: use of undeclared identifier 'step'\na.cl:1:9: note: expanded from macro 'NEXT'\n");
    ran.says("error: use of undeclared identifier 'y'\na.cl:4:22: error");
    Sandbox::new().write("a.cl", source).fastlit(&["check", "a.cl"]).exits(1).says("expanded from macro 'NEXT'");
    clang(format!("{source}// expected-error@* 3 {{{{undeclared}}}}\n"), &["-verify"]).exits(0);
}

#[test]
fn with_several_prefixes_a_report_names_the_directive() {
    let source = "// b-error@+1 {{x}}\nint f(void) { return q; } // a-error-re {{y{{.}}}}\n";
    clang(source, &["-verify=b,a"]).exits(1).says(
        "error: diagnostics with 'error' severity expected but not seen: \n  \
         File a.cl Line 2 (directive at a.cl:1) 'b-error': x\n  File a.cl Line 2 'a-error-re': y{{.}}\n",
    );
    clang("", &["-verify=b,a"]).exits(1).says("consider use of 'a-no-diagnostics'");
}
