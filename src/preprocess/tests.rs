use super::*;
use fastlit_source::Sources;

/// The tokens with a space between each two, or else the messages.
fn c(source: &str) -> String {
    let (mut sources, mut stream) = (Sources::default(), Stream::default());
    let file = sources.add("main.c", source.into());
    let mut pp = Preprocessor::new(Dialect::C);
    pp.run(&mut sources, file, &mut stream);
    outcome(&pp, stream.tokens.iter().map(|token| pp.show(token)).collect::<Vec<_>>().join(" "))
}

fn fortran(source: &str) -> String {
    let mut sources = Sources::default();
    let file = sources.add("main.F90", source.into());
    let (mut pp, mut at, mut out) = (Preprocessor::new(Dialect::Fortran), 0, Vec::new());
    while let Some(line) = source[at..].split_inclusive('\n').next() {
        if line.starts_with('#') {
            at = pp.directive(&mut sources, file, at).0;
            continue;
        }
        if !pp.is_skipping() && pp.may_expand(line.as_bytes()) {
            let tokens = pp.lex(line.as_bytes(), |_| Span { file, start: at as u32, end: at as u32 });
            let tokens = pp.expand(&sources, &tokens);
            out.extend(pp.spell(&tokens));
        } else if !pp.is_skipping() {
            out.extend(line.trim_end().bytes());
        }
        at += line.len();
    }
    pp.end_file();
    outcome(&pp, String::from_utf8(out).unwrap())
}

fn outcome(pp: &Preprocessor, text: String) -> String {
    let messages: Vec<_> = pp.diagnostics.iter().map(|diagnostic| diagnostic.message.as_str()).collect();
    if messages.is_empty() { text } else { messages.join("; ") }
}

#[test]
fn a_macro_is_not_expanded_inside_itself() {
    assert_eq!(c("#define a b a\n#define b a\na"), "a a");
    assert_eq!(c("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)"), "2 * 9 * g");
    assert_eq!(c("#define f(x) x\nf(f(1)) f f(f)(2)"), "1 f f ( 2 )");
}

#[test]
fn quoting_and_pasting() {
    assert_eq!(c("#define s(x) #x\ns( a  +\"b\\n\" )"), r#""a +\"b\\n\"""#);
    assert_eq!(c("#define t(x,y,z) x##y##z\nt(1,2,3) t(,4,5) t(6,,7) t(,,) t(<,<,=)"), "123 45 67 <<=");
    assert_eq!(c("#define t(x,y) x##y\nt(+,/)"), "pasting formed '+/', an invalid preprocessing token");
}

#[test]
fn variadic_macros() {
    assert_eq!(c("#define p(f,...) g(f,##__VA_ARGS__)\np(1) p(1,2,3)"), "g ( 1 ) g ( 1 , 2 , 3 )");
    assert_eq!(c("#define p(...) (0 __VA_OPT__(,) __VA_ARGS__)\np() p(1)"), "( 0 ) ( 0 , 1 )");
}

#[test]
fn directives_may_stand_among_arguments() {
    assert_eq!(c("#define f(x) [x]\nf(\n#if 0\n1\n#else\n2\n#endif\n)"), "[ 2 ]");
}

#[test]
fn conditions() {
    assert_eq!(
        c("#if -1 < 0u\na\n#elif 0 && 1/0\nb\n#elif defined __LINE__ ? 'a' == 97 : 0\nc\n#else\nd\n#endif"),
        "c"
    );
    assert_eq!(c("#if 1/0\n#endif\n#endif"), "division by zero in preprocessor expression; #endif without #if");
}

#[test]
fn splices_and_line_numbers() {
    assert_eq!(c("#def\\\r\nine a\\\nb 1 // c\\\nd\nab __LINE__\n#line 40\n__LINE__"), "1 5 40");
}

#[test]
fn fortran_has_its_own_tokens() {
    assert_eq!(fortran("#DEFINE K 8\nx = 1.0_K // 'K''\\' // K"), "x = 1.0_8 // 'K''\\' // 8");
    assert_eq!(fortran("#if .NOT. 1.eq.2 .and. .true. .and. 2**3 == 8\nyes\n#else\nno\n#endif"), "yes");
    assert_eq!(fortran("#define f(a) a\nf(1,2)"), "f(1,2)");
    assert_eq!(fortran("#ifdef X\n"), "#ifdef: missing #endif");
}

#[test]
fn limits_give_an_error() {
    let doubling: String = (0..50).map(|n| format!("#define m{} m{n} m{n}\n", n + 1)).collect();
    assert!(c(&format!("{doubling}m50")).starts_with("macro expansion exceeds"));
    assert!(c(&format!("#if {}\n#endif", "(".repeat(9999))).contains("nested more than"));
    assert!(c(&format!("#define f(x) x\n{}1{}", "f(".repeat(300), ")".repeat(300))).contains("nested more than"));
}
