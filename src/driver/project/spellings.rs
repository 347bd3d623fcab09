//! The flags of gfortran, nvfortran and Intel's compilers, in flang's words.

use crate::real_flags::{Compiler, is_among};

/// A flag, with its value if that is a word of its own.
pub type Flag = Vec<String>;

/// The compiler that a project is built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vendor {
    Gnu,
    Nvidia,
    Intel,
    Llvm,
}

const VENDORS: [(Vendor, &str); 4] = [
    (Vendor::Gnu, "gfortran"),
    (Vendor::Nvidia, "nvfortran pgfortran pgf77 pgf90 pgf95"),
    (Vendor::Intel, "ifort ifx"),
    (Vendor::Llvm, "flang"),
];

impl Vendor {
    /// From a name such as `x86_64-linux-gnu-gfortran-13` or `mpiifx`.
    pub fn of_program(name: &str) -> Option<Vendor> {
        VENDORS.iter().find(|(_, names)| names.split(' ').any(|it| name.contains(it))).map(|&(vendor, _)| vendor)
    }

    /// The only compiler that has this flag.
    pub fn of_flag(flag: &str) -> Option<Vendor> {
        let is_nvidias =
            is_among(flag, "-cuda -cudalib* -Mcuda* -acc -acc=* -mp -mp=* -gpu=* -ta=* -stdpar* -Mpreprocess");
        flag.strip_prefix("--compiler=").and_then(Vendor::of_program).or(is_nvidias.then_some(Vendor::Nvidia))
    }

    /// In place of flang's own.
    pub fn macros(self) -> Option<&'static [(&'static str, &'static str)]> {
        Some(match self {
            Vendor::Gnu => &[
                ("__GFORTRAN__", "1"),
                ("__GNUC__", "15"),
                ("__GNUC_MINOR__", "1"),
                ("__GNUC_PATCHLEVEL__", "0"),
                ("__VERSION__", "\"15.1.0\""),
            ],
            Vendor::Nvidia => &[
                ("__NVCOMPILER", "1"),
                ("__NVCOMPILER_MAJOR__", "25"),
                ("__NVCOMPILER_MINOR__", "9"),
                ("__NVCOMPILER_PATCHLEVEL__", "0"),
                ("__PGI", "1"),
                ("__PGIC__", "25"),
                ("__PGIC_MINOR__", "9"),
                ("__PGIC_PATCHLEVEL__", "0"),
            ],
            Vendor::Intel => &[("__INTEL_COMPILER", "20250000"), ("__INTEL_COMPILER_BUILD_DATE", "20250101")],
            Vendor::Llvm => return None,
        })
    }
}

/// Patterns, and what flang says for them.
const MEANINGS: [(&str, &str); 21] = [
    ("-cuda -Mcuda -Mcuda=*", "-xcuda"),
    ("-Mpreprocess -fpp -fpreprocessed -eZ -xf95-cpp-input -xf77-cpp-input", "-cpp"),
    ("-Mfree -Mfreeform -Mnofixed -free -FR -ffree", "-ffree-form"),
    ("-Mfixed -Mnofree -Mnofreeform -fixed -FI -ffixed", "-ffixed-form"),
    ("-Mextend -extend-source* -extend_source* -132", "-ffixed-line-length=132"),
    ("-r8 -Mr8 -real-size64 -autodouble -freal-4-real-8", "-fdefault-real-8 -fdefault-double-8"),
    ("-i8 -Mi8 -integer-size64 -finteger-4-integer-8", "-fdefault-integer-8"),
    ("-acc -acc=* -ta=*", "-fopenacc"),
    ("-noacc", "-fno-openacc"),
    ("-mp -mp=* -qopenmp -fiopenmp -openmp", "-fopenmp"),
    ("-nomp", "-fno-openmp"),
    ("-Mdclchk -implicitnone", "-fimplicit-none"),
    ("-Msave -save", "-fno-automatic"),
    ("-Mdlines -d-lines", "-fd-lines-as-code"),
    ("-Mnobackslash", "-fbackslash"),
    ("-Mbackslash", "-fno-backslash"),
    ("-fcoarray=* -coarray*", "-fcoarray"),
    ("-stdpar -stdpar=gpu", "-gpu=managed"),
    ("-std=f95 -std=f20* -Mstandard", "-std=f2018"),
    ("-pedantic-errors", "-pedantic"),
    (
        "-std=legacy -fallow-argument-mismatch -Wno-argument-mismatch",
        "-Wno-external-interface-mismatch -Wno-incompatible-implicit-interfaces -Wno-known-bad-implicit-interface",
    ),
];

/// Flags that change no diagnostic, besides those that flang or clang knows.
const WITHOUT_EFFECT: &str = "--compiler=* -M* -K* -m* -g* -q* -x* -ax* -std=* -tp* -cudalib* -acclibs -cudaforlibs \
    -c++libs -stdpar=* -static* -traceback -notraceback -dynamic -byteswapio -i4 -r4 -C -ip -ipo -no* -assume* -check* \
    -warn* -stand* -convert* -align* -heap-arrays* -diag-* -debug* -init* -real-size* -integer-size* -pg -rpath* \
    -pgf90libs -pgf77libs -pgc++libs -nvmalloc -soname -target=* --diag_* -pc --coverage -vec* -parallel \
    -shared-intel -sox -zero -auto* -recursive -reentrancy* -threads -names* -pad* -prec-* -wrap-margin";

const WITH_VALUE: &str = "-I -D -U -J -x -o -L -l -MF -MT -MQ -module -module-dir -include -isystem -iquote -target \
    -triple -fintrinsic-modules-path -Xlinker -Xclang -mllvm -mmlir -tp -real-size -integer-size -assume -convert \
    -fp-model -stand -rpath -soname -pc -names -reentrancy";

/// The flags whose value is a path.
const WITH_PATH: [&str; 8] =
    ["-I", "-J", "-module-dir", "-module", "-include", "-isystem", "-iquote", "-fintrinsic-modules-path"];

/// Whether the next word is this flag's value.
pub fn takes_value(flag: &str) -> bool {
    is_among(flag, WITH_VALUE)
}

/// The flags among some words, and the other words.
pub fn split(words: impl IntoIterator<Item = String>) -> (Vec<Flag>, Vec<String>) {
    let (mut flags, mut rest, mut words) = (Vec::new(), Vec::new(), words.into_iter());
    while let Some(word) = words.next() {
        if word.starts_with('-') {
            let value = takes_value(&word).then(|| words.next()).flatten();
            flags.push([word].into_iter().chain(value).collect());
        } else {
            rest.push(word);
        }
    }
    (flags, rest)
}

/// A flag's name and path, if it has one.
fn path_of(flag: &[String]) -> Option<(&'static str, &str)> {
    WITH_PATH.into_iter().find_map(|name| match flag {
        [word, path] if word == name => Some((name, path.as_str())),
        [word] => Some((name, word.strip_prefix(name)?.trim_start_matches([' ', '=']))).filter(|it| !it.1.is_empty()),
        _ => None,
    })
}

/// Makes a flag's path start from `folder`.
pub fn anchor(flag: Flag, folder: &std::path::Path) -> Flag {
    path_of(&flag)
        .map(|(name, path)| vec![name.into(), folder.join(path).to_string_lossy().into_owned()])
        .unwrap_or(flag)
}

/// What the Fortran checker is to be told for a flag, if flang would spell it otherwise.
pub fn in_flangs_words(flag: &[String]) -> Option<Vec<String>> {
    if let Some((name, path)) = path_of(flag) {
        return Some(match name {
            "-include" => Vec::new(),
            "-J" | "-module" | "-module-dir" => vec!["-J".into(), path.into()],
            _ => vec!["-I".into(), path.into()],
        });
    }
    let text = flag.concat();
    let meanings = MEANINGS.iter().filter(|(patterns, _)| is_among(&text, patterns));
    let mut words: Vec<String> = meanings.flat_map(|(_, words)| words.split(' ')).map(String::from).collect();
    if is_among(&text, "-gpu=* -ta=* -Mcuda=*") {
        let memory = text.split(['=', ',', ':']).filter(|item| matches!(*item, "managed" | "unified"));
        words.extend(memory.map(|kind| format!("-gpu={kind}")));
    }
    Some(words).filter(|words| !words.is_empty())
}

/// Whether some compiler takes a flag that the checkers do not.
pub fn is_ignored(flag: &str) -> bool {
    // So many of gcc's start with -f that only the lists can tell a misspelling.
    let is_listed = || Compiler::Flang.knows(flag) || Compiler::Clang.knows(flag);
    match flag.starts_with("-f") {
        true => is_among(flag, GNU_SWITCHES) || is_listed(),
        false => is_among(flag, WITHOUT_EFFECT) || is_listed(),
    }
}

/// gfortran's and others' flags that start with `-f`, and that clang does not know.
const GNU_SWITCHES: &str = "-fno-* -fallow-* -fcheck* -fdec* -ffree-line-length* -finit-* -fmax-* -ffpe-* -ffrontend-* \
    -finline-* -fopenacc-* -fopenmp-* -foffload* -fopt-info* -fpad-source -freal-* -fdefault-* -ftail-call-* -ftree-* \
    -floop-* -fipa-* -fdiagnostics-* -fdump-* -fc-prototypes* -fast* -fp-* -fpe* -fbounds-check -fcx-* -fanalyzer* -ftz \
    -fpre-include=* -ftest-forall-temp -fortranlibs -fltconsistency";
