//! clang's command line. Each flag is applied, known to make no difference to checking, or refused.

use fastlit_opencl::{MacroOption, Options, parse_version};

pub enum FlagError {
    /// Only a real compiler does this.
    Unsupported(String),
    Invalid(String),
}

pub struct ClangFlags {
    pub options: Options,
    pub files: Vec<String>,
    /// The prefixes of `-verify`.
    pub(super) verify: Vec<String>,
    /// The severities of `-verify-ignore-unexpected`.
    pub(super) ignore_unexpected: Vec<String>,
    pub(super) error_limit: usize,
    pub(super) shows_source: bool,
    is_frontend: bool,
    is_syntax_only: bool,
    language: Option<String>,
}

/// These only bear on the code that is generated, or on the look of messages.
const NO_EFFECT: &str = "-ffake-address-space-map -nostdsysteminc -nobuiltininc -nostdinc -nogpulib -nogpuinc -cl-opt-disable \
    -cl-mad-enable -cl-no-signed-zeros -cl-unsafe-math-optimizations -cl-denorms-are-zero -cl-kernel-arg-info \
    -cl-strict-aliasing -cl-uniform-work-group-size -cl-fp32-correctly-rounded-divide-sqrt -frecovery-ast -fno-recovery-ast \
    -fno-color-diagnostics -fno-diagnostics-color -fdiagnostics-show-option -fno-diagnostics-fixit-info -fnative-half-type \
    -fnative-half-arguments-and-returns -disable-llvm-passes -disable-O0-optnone -fno-builtin -fno-rtti -ffast-math -fno-math-errno \
    -fstrict-aliasing -fno-strict-aliasing -fno-inline -funroll-loops -fno-unroll-loops -fcolor-diagnostics -ffreestanding -g -O -O0 -O1 -O2 -O3 -Os -Oz";
/// The same, with a value as the next word.
const NO_EFFECT_WITH_VALUE: &str =
    "-o -target-cpu -target-feature -internal-isystem -internal-externc-isystem -resource-dir -main-file-name";
/// The starts of flags that ask for output, modules or analysis.
const NEEDS_COMPILER: &str = "-emit- -ast- -dump- -fdump- -analyze -fmodule -fixit -include-pch -code-completion -print- -rewrite- \
    -fdiagnostics-parseable-fixits -fimplicit-module -fsycl -fopenmp -fsanitize -fenable-matrix -mllvm";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn items(list: &str) -> impl Iterator<Item = String> {
    list.split(',').filter(|item| !item.is_empty()).map(String::from)
}

impl ClangFlags {
    /// Reads the words after the program's name. Without `-cc1` first, the standard library is declared.
    pub fn parse(words: &[String]) -> Result<Self, FlagError> {
        let is_frontend = words.first().is_some_and(|first| first == "-cc1");
        let mut flags = ClangFlags {
            options: Options { default_header: !is_frontend, ..Options::default() },
            files: Vec::new(),
            verify: Vec::new(),
            ignore_unexpected: Vec::new(),
            error_limit: if is_frontend { 0 } else { 19 },
            shows_source: true,
            is_frontend,
            is_syntax_only: is_frontend,
            language: None,
        };
        let mut words = words[usize::from(is_frontend)..].iter().map(String::as_str).filter(|word| *word != "-Xclang");
        while let Some(word) = words.next() {
            flags.apply(word, &mut words)?;
        }
        Ok(flags)
    }

    fn apply<'w>(&mut self, word: &'w str, rest: &mut impl Iterator<Item = &'w str>) -> Result<(), FlagError> {
        let (name, joined) = match word.split_at_checked(2) {
            Some((name @ ("-D" | "-U" | "-I" | "-x"), joined)) => {
                (name, Some(joined).filter(|joined| !joined.is_empty()))
            }
            _ => word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value))),
        };
        let missing = || FlagError::Invalid(format!("argument to '{name}' is missing (expected 1 value)"));
        let invalid = |value: &str| FlagError::Invalid(format!("invalid value '{value}' in '{word}'"));
        let mut value = || joined.or_else(|| rest.next()).ok_or_else(missing);
        let options = &mut self.options;
        match name {
            _ if word == "-" || !word.starts_with('-') => self.files.push(word.into()),
            "-D" => options.macros.push(MacroOption::Define(value()?.into())),
            "-U" => options.macros.push(MacroOption::Undefine(value()?.into())),
            "-I" | "-isystem" | "-iquote" => options.include_dirs.push(value()?.into()),
            "-include" => options.includes.push(value()?.into()),
            "-x" => self.language = Some(value()?.into()),
            "-triple" | "-target" | "--target" => options.triple = value()?.into(),
            "-cl-std" | "-std" => match value()? {
                standard if standard.contains("++") => {
                    return Err(FlagError::Unsupported("the bundled checker does not check C++ for OpenCL".into()));
                }
                standard if name == "-std" && !standard.to_lowercase().starts_with("cl") => return Err(not_opencl()),
                standard => options.version = parse_version(standard).ok_or_else(|| invalid(standard))?,
            },
            "-cl-ext" => options.extensions.extend(items(value()?)),
            "-ferror-limit" => {
                self.error_limit = value().and_then(|limit| limit.parse().map_err(|_| invalid(limit)))?
            }
            "-verify" => self.verify.extend(items(joined.unwrap_or("expected"))),
            "-verify-ignore-unexpected" => {
                self.ignore_unexpected.extend(items(joined.unwrap_or("error,warning,note,remark")))
            }
            "-fsyntax-only" => self.is_syntax_only = true,
            "-finclude-default-header" => options.default_header = true,
            "-cl-no-stdinc" => options.default_header = false,
            "-fdeclare-opencl-builtins" => options.declare_builtins = true,
            "-fno-spell-checking" => options.no_spell_checking = true,
            "-fblocks" => options.blocks = true,
            "-cl-single-precision-constant" => options.single_precision_constants = true,
            "-cl-fast-relaxed-math" => options.macros.push(MacroOption::Define("__FAST_RELAXED_MATH__".into())),
            "-cl-finite-math-only" => options.macros.push(MacroOption::Define("__FINITE_MATH_ONLY__".into())),
            "-fno-caret-diagnostics" => self.shows_source = false,
            "-pedantic" => options.warnings.push("pedantic".into()),
            "-pedantic-errors" => options.pedantic_errors = true,
            "-w" => options.no_warnings = true,
            _ if word.starts_with("-W") => options.warnings.push(word[2..].into()),
            "-mcpu"
            | "-march"
            | "-fvisibility"
            | "-debug-info-kind"
            | "-ffp-contract"
            | "-fmacro-backtrace-limit"
            | "-fmessage-length"
                if joined.is_some() => {}
            _ if is_among(NO_EFFECT, word) => {}
            _ if is_among(NO_EFFECT_WITH_VALUE, word) => drop(value()?),
            _ if is_among("-S -c -E -M -MM -dM -###", word)
                || NEEDS_COMPILER.split(' ').any(|start| word.starts_with(start)) =>
            {
                return Err(FlagError::Unsupported(format!("the bundled checker does not do '{word}'")));
            }
            _ => return Err(FlagError::Invalid(format!("unknown argument: '{word}'"))),
        }
        Ok(())
    }

    /// Makes sure that the command only asks for OpenCL C to be checked.
    pub(super) fn for_checking(mut self) -> Result<Self, FlagError> {
        if self.files.is_empty() && !self.is_frontend {
            return Err(FlagError::Invalid("no input files".into()));
        } else if self.files.is_empty() {
            self.files.push("-".into());
        }
        let is_opencl = match self.language.as_deref() {
            Some(language) => matches!(language, "cl" | "cl-header"),
            None => self.files.iter().all(|file| file.ends_with(".cl")),
        };
        match (is_opencl, self.is_syntax_only) {
            (true, true) => Ok(self),
            (true, false) => {
                Err(FlagError::Unsupported("the bundled checker generates no code, and needs -fsyntax-only".into()))
            }
            (false, _) => Err(not_opencl()),
        }
    }
}

fn not_opencl() -> FlagError {
    FlagError::Unsupported("the bundled clang only checks OpenCL C, in a .cl file or after -x cl".into())
}
