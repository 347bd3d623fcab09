//! clang's command line. Each flag is applied, known to make no difference to checking, or refused.

use fastlit_opencl::{MacroOption, Options, parse_version};

use crate::Refusal;
use crate::real_flags::{Compiler, is_among, switch_name};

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
const NO_EFFECT: &str = "-ffake-address-space-map -nostdsysteminc -nobuiltininc -nostdinc -nostdlib -nogpulib -nogpuinc \
    -cl-opt-disable -cl-mad-enable -cl-no-signed-zeros -cl-unsafe-math-optimizations -cl-denorms-are-zero \
    -cl-kernel-arg-info -cl-uniform-work-group-size -cl-fp32-correctly-rounded-divide-sqrt -cl-strict-aliasing \
    -fnative-half-type -fnative-half-arguments-and-returns -fnative-int16-type -disable-llvm-* -disable-O0-optnone \
    -disable-free -disable-lifetime-markers -disable-red-zone -discard-value-names -no-enable-noundef-analysis \
    -ffreestanding -g -g0 -g1 -g2 -g3 -ggdb* -gdwarf* -gline-* -O* -mcpu=* -march=* -mtune=* -fvisibility=* \
    -debug-info-kind=* -dwarf-version=* -debugger-tuning=* -ffp-contract=* -fdenormal-fp-math* -fmessage-length=* \
    -fdiagnostics-color* -fno-diagnostics-color -mframe-pointer=* -mcode-object-version=* -menable-no-* -mreassociate \
    -vectorize-* -relaxed-aliasing -pipe -Qunused-arguments -fmacro-backtrace-limit=*";
/// Likewise, after `-f` or `-fno-`.
const SWITCHES_WITHOUT_EFFECT: &str = "PIC PIE pic pie approx-func associative-math asynchronous-unwind-tables builtin \
    color-diagnostics common data-sections diagnostics-fixit-info diagnostics-show-option discard-value-names fast-math \
    function-sections ident inline inline-functions jump-tables lto math-errno omit-frame-pointer \
    optimize-sibling-calls reciprocal-math recovery-ast recovery-ast-type rtti signed-zeros slp-vectorize \
    stack-protector* strict-aliasing unroll-loops unsafe-math-optimizations unwind-tables vectorize verbose-asm";
/// Likewise, with a value as the next word.
const NO_EFFECT_WITH_VALUE: &str = "-o -target-cpu -target-feature -tune-cpu -internal-isystem -internal-externc-isystem \
    -resource-dir -main-file-name -mrelocation-model -pic-level";

fn items(list: &str) -> impl Iterator<Item = String> {
    list.split(',').filter(|item| !item.is_empty()).map(String::from)
}

impl ClangFlags {
    /// Reads the words after the program's name. Without `-cc1` first, the standard library is declared.
    pub fn parse(words: &[String]) -> Result<Self, Refusal> {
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
        let mut words = words[usize::from(is_frontend)..].iter().map(String::as_str);
        while let Some(word) = words.next() {
            let passed_on = if word == "-Xclang" { words.next() } else { None };
            let compiler = if is_frontend || passed_on.is_some() { Compiler::ClangFrontend } else { Compiler::Clang };
            flags.apply(passed_on.unwrap_or(word), compiler, &mut words.by_ref().filter(|word| *word != "-Xclang"))?;
        }
        Ok(flags)
    }

    fn apply<'w>(
        &mut self,
        word: &'w str,
        compiler: Compiler,
        rest: &mut impl Iterator<Item = &'w str>,
    ) -> Result<(), Refusal> {
        let (name, joined) = match word.split_at_checked(2) {
            Some((name @ ("-D" | "-U" | "-I" | "-x"), joined)) => {
                (name, Some(joined).filter(|joined| !joined.is_empty()))
            }
            _ => word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value))),
        };
        let missing = || Refusal::MissingValue(name.into());
        let invalid = |value: &str| Refusal::Invalid(format!("invalid value '{value}' in '{word}'"));
        let mut value = || joined.or_else(|| rest.next()).ok_or_else(missing);
        let options = &mut self.options;
        match name {
            _ if word == "-" || !word.starts_with(['-', '@']) => self.files.push(word.into()),
            "-D" => options.macros.push(MacroOption::Define(value()?.into())),
            "-U" => options.macros.push(MacroOption::Undefine(value()?.into())),
            "-I" | "-iquote" => options.include_dirs.push(value()?.into()),
            "-isystem" => options.system_dirs.push(value()?.into()),
            "-include" => options.includes.push(value()?.into()),
            "-x" => self.language = Some(value()?.into()),
            "-triple" | "-target" | "--target" => options.triple = value()?.into(),
            "-cl-std" | "-std" => match value()? {
                standard if standard.contains("++") => {
                    return Err(Refusal::Unsupported("C++ for OpenCL".into()));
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
            _ if self.switch(word) => {}
            _ if !compiler.knows(word) => return Err(Refusal::of(word, compiler)),
            _ if is_among(word, NO_EFFECT) => {}
            _ if switch_name(word).is_some_and(|name| is_among(name, SWITCHES_WITHOUT_EFFECT)) => {}
            _ if is_among(word, NO_EFFECT_WITH_VALUE) => drop(value()?),
            _ => return Err(Refusal::of(word, compiler)),
        }
        Ok(())
    }

    /// Applies a flag that has no value, and says whether it is one.
    fn switch(&mut self, word: &str) -> bool {
        let options = &mut self.options;
        match word {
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
            _ => return false,
        }
        true
    }

    /// Makes sure that the command only asks for OpenCL C to be checked.
    pub(super) fn for_checking(mut self) -> Result<Self, Refusal> {
        if self.files.is_empty() && !self.is_frontend {
            return Err(Refusal::Invalid("no input files".into()));
        } else if self.files.is_empty() {
            self.files.push("-".into());
        }
        let is_opencl = match self.language.as_deref() {
            Some(language) => matches!(language, "cl" | "cl-header"),
            None => self.files.iter().all(|file| file.ends_with(".cl")),
        };
        match (is_opencl, self.is_syntax_only) {
            (true, true) => Ok(self),
            (true, false) => Err(Refusal::Unsupported("code generation, and needs -fsyntax-only".into())),
            (false, _) => Err(not_opencl()),
        }
    }
}

fn not_opencl() -> Refusal {
    Refusal::Unsupported("languages other than OpenCL C, in a .cl file or after -x cl".into())
}
