//! flang's flags, with `-fc1` or without.

use super::actions::{Action, Style};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use fastlit_fortran_syntax::{Macro, Options, Warnings};

use crate::Refusal;
use crate::real_flags::{Compiler, is_among, switch_name};

/// What a command line says.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub inputs: Vec<PathBuf>,
    /// Where module files go, and are looked for after the include directories.
    pub module_dir: Option<PathBuf>,
    /// Remarks on the command line itself.
    pub warnings: Vec<String>,
    /// `None` asks the driver for code, and the front end for a check.
    pub action: Option<Action>,
    pub(super) style: Style,
    /// What `-o` names.
    pub(super) output: Option<PathBuf>,
    options: Options,
    fixed_form: Option<bool>,
    predefine: Option<bool>,
    /// Whether `-x` names CUDA Fortran, if it is given.
    language_is_cuda: Option<bool>,
    target: Option<String>,
}

/// Each version, and its `_OPENMP`.
const OPENMP_VERSIONS: [(u32, &str); 8] = [
    (31, "201107"),
    (40, "201307"),
    (45, "201511"),
    (50, "201811"),
    (51, "202011"),
    (52, "202111"),
    (60, "202411"),
    (61, "201107"),
];

/// Flags that only change the code or the files that a compiler writes.
const WITHOUT_EFFECT: &str = "-O* -g -g0 -g1 -g2 -g3 -gdwarf* -gline-* -gsplit-dwarf* -march=* -mcpu=* -mtune=* -m64 \
    -mframe-pointer=* -mprefer-vector-width=* -mreassociate -mrecip* -menable-no-* -mvscale-* -pthread -pipe -R* \
    -save-temps* -L* -l* -Wl,* -static* -shared -nostdlib -nogpulib --offload-arch=* --offload-targets=* -vectorize-* \
    -pic-is-pie -fconvert=* -ffp-contract=* -fcomplex-arithmetic=* -fdo-concurrent-to-openmp=* -finput-charset=utf-8 \
    -flto* -fopenmp-targets=* -fopenmp-is-target-device -fopenmp-target-debug -fopenmp-force-usm -fopenmp-assume-* \
    -fprofile-* -frepack-arrays-contiguity=* -fveclib=* -fdiagnostics-color* -Qunused-arguments -gpulibc -rdynamic \
    -fsave-optimization-record* -foptimization-record-* -fms-runtime-lib=* --dependent-lib=* --gcc-* --rocm-* -rtlib=* \
    -flang-deprecated-no-hlfir -flang-experimental-hlfir -mcode-object-version=* -mcmodel=* -moutline-atomics \
    -mno-outline-atomics --no-default-config --offloadlib --no-offloadlib -fuse-ld=* -pie -no-pie";

/// Likewise, after `-f` or `-fno-`.
const SWITCHES_WITHOUT_EFFECT: &str = "PIC PIE pic pie approx-func associative-math builtin color-diagnostics \
    experimental-loop-fusion fast-math fast-real-mod fat-lto-objects honor-infinities honor-nans \
    init-global-zero instrument-functions loop-interchange lto omit-frame-pointer ppc-native-vector-element-order \
    realloc-lhs reciprocal-math repack-arrays signed-zeros slp-vectorize stack-arrays stack-repack-arrays \
    strict-overflow underscoring unroll-loops unsafe-cray-pointers vectorize verbose-asm version-loops-for-stride wrapv \
    wrapv-pointer atomic-fine-grained-memory atomic-ignore-denormal-mode \
    atomic-remote-memory debug-pass-manager integrated-as rtlib-add-rpath";

/// Flags without effect that take the next argument.
const VALUED_WITHOUT_EFFECT: &str = "-mllvm -mmlir -module-suffix -mrelocation-model -pic-level -resource-dir \
    -target-cpu -target-feature -tune-cpu -fopenmp-host-ir-file-path -opt-record-* -split-dwarf-* \
    -record-command-line -Xlinker";

/// gfortran's warning flags, which flang's driver takes and leaves unused.
const UNUSED_WARNINGS: &str = "all extra aliasing ampersand array-temporaries character-truncation compare-reals \
    conversion conversion-extra do-subscript function-elimination implicit-interface implicit-procedure intrinsic-shadow \
    intrinsics-std integer-division line-truncation pedantic real-q-constant realloc-lhs realloc-lhs-all surprising \
    tabs target-lifetime underflow unused-parameter use-without-only zerotrip";

/// What is settled only after all the flags are read.
#[derive(Default)]
struct Pending {
    openmp: bool,
    openmp_version: Option<String>,
    double_8: bool,
    standard: bool,
    silent: bool,
    warnings: Vec<String>,
}

impl Flags {
    /// Reads the arguments that follow any `-fc1`.
    pub fn parse(args: &[OsString], is_frontend: bool) -> Result<Flags, Refusal> {
        let mut flags = Flags::default();
        let mut pending = Pending::default();
        let mut args = args.iter();
        let mut is_passed_on = false;
        while let Some(arg) = args.next() {
            let flag = arg.to_string_lossy();
            let compiler = if is_frontend || is_passed_on { Compiler::FlangFrontend } else { Compiler::Flang };
            is_passed_on = flag == "-Xflang" && !is_frontend;
            if !flag.starts_with(['-', '@']) || flag == "-" {
                flags.inputs.push(arg.into());
                continue;
            }
            let mut value = |name: &str| match &flag[name.len()..] {
                "" => args
                    .next()
                    .map(|value| value.to_string_lossy().into_owned())
                    .ok_or_else(|| Refusal::MissingValue(name.into())),
                joined => Ok(joined.strip_prefix('=').unwrap_or(joined).to_owned()),
            };
            let valued =
                ["-D", "-U", "-I", "-J", "-x", "-module-dir", "-fintrinsic-modules-path", "-triple", "--target"];
            if let Some(name) = valued.into_iter().find(|name| flag.starts_with(name)) {
                flags.set_value(name, value(name)?)?;
            } else if flag == "-o" {
                flags.output = Some(value(&flag)?.into());
            } else if flag == "-target" {
                flags.target = Some(value(&flag)?);
            } else if flags.set(&flag, &mut pending)? || is_passed_on {
            } else if !compiler.knows(&flag) {
                return Err(Refusal::of(&flag, compiler));
            } else if is_among(&flag, VALUED_WITHOUT_EFFECT) {
                value(&flag)?;
            } else if !is_among(&flag, WITHOUT_EFFECT)
                && !switch_name(&flag).is_some_and(|name| is_among(name, SWITCHES_WITHOUT_EFFECT))
            {
                return Err(Refusal::of(&flag, compiler));
            }
        }
        flags.settle_warnings(&pending, is_frontend)?;
        flags.settle_dialect(&pending)?;
        if flags.target.as_ref().is_some_and(|target| is_among(target, "powerpc* ppc*")) {
            return Err(Refusal::Unsupported("PowerPC's vector types and intrinsics".into()));
        }
        Ok(flags)
    }

    fn set_value(&mut self, name: &str, value: String) -> Result<(), Refusal> {
        match name {
            "-D" => self.options.macros.push(Macro::Define(value)),
            "-U" => self.options.macros.push(Macro::Undefine(value)),
            "-I" | "-fintrinsic-modules-path" => self.options.include_dirs.push(value.into()),
            "-J" | "-module-dir" => self.module_dir = Some(value.into()),
            "-x" if is_among(&value, "cuda f95 f95-cpp-input") => self.language_is_cuda = Some(value == "cuda"),
            "-x" if is_among(&value, "none ir mlir fir c c++ assembler* cpp-output") => {
                return Err(Refusal::Unsupported(format!("'-x {value}'")));
            }
            "-x" => return Err(Refusal::Invalid(format!("invalid value '{value}' in '-x {value}'"))),
            _ => self.target = Some(value),
        }
        Ok(())
    }

    /// Takes a flag that stands alone, and says whether it is known.
    fn set(&mut self, flag: &str, pending: &mut Pending) -> Result<bool, Refusal> {
        let features = &mut self.options.features;
        match flag.split_once('=').unwrap_or((flag, "")) {
            _ if let Some(action) = Action::of_flag(flag) => self.action = Some(action),
            _ if self.style.set(flag) => {}
            ("-cpp" | "-nocpp", "") => self.predefine = Some(flag == "-cpp"),
            ("-ffixed-form" | "-ffree-form", "") => self.fixed_form = Some(flag == "-ffixed-form"),
            ("-fd-lines-as-code" | "-fd-lines-as-comments", "") => {
                self.options.d_lines_are_code = flag.ends_with("code")
            }
            ("-fdefault-integer-4" | "-fdefault-integer-8", "") => {
                features.integer_kind = if flag.ends_with('8') { 8 } else { 4 }
            }
            ("-fdefault-real-4" | "-fdefault-real-8", "") => {
                features.real_kind = if flag.ends_with('8') { 8 } else { 4 }
            }
            ("-fdefault-double-8", "") => pending.double_8 = true,
            ("-fno-automatic", "") => features.default_save = true,
            ("-fopenmp-version", version) => pending.openmp_version = Some(version.to_owned()),
            ("-fopenmp", _) => pending.openmp = true,
            ("-gpu", "managed") => features.cuda_managed = true,
            ("-gpu", "unified") => features.cuda_unified = true,
            ("-pedantic", "") => features.pedantic = true,
            ("-std", "f2018") => pending.standard = true,
            ("-std", _) => return Err(Refusal::Invalid("Only -std=f2018 is allowed currently.".into())),
            ("-w", "") => pending.silent = true,
            ("-Werror", "") => features.warnings_are_errors = true,
            _ if flag.starts_with("-W") && !flag.starts_with("-Wl,") => pending.warnings.push(flag[2..].to_owned()),
            _ if let Some(length) = flag.strip_prefix("-ffixed-line-length") => {
                self.options.fixed_line_length = match length.get(1..).unwrap_or_default() {
                    "none" | "0" => None,
                    length => Some(length.parse().ok().filter(|&columns| columns >= 7).ok_or_else(|| {
                        Refusal::Invalid(format!(
                            "invalid value '{length}' in 'ffixed-line-length=', value must be '7' or greater"
                        ))
                    })?),
                }
            }
            _ => return Ok(self.set_switch(flag, pending)),
        }
        Ok(true)
    }

    /// `-fname` or `-fno-name`.
    fn set_switch(&mut self, flag: &str, pending: &mut Pending) -> bool {
        let features = &mut self.options.features;
        let Some(name) = switch_name(flag) else { return false };
        *match name {
            "alternative-parameter-statement" => &mut features.old_style_parameter,
            "backslash" => &mut features.backslash,
            "coarray" => &mut features.coarray,
            "implicit-none" => &mut features.implicit_none,
            "implicit-none-ext" => &mut features.implicit_none_external,
            "logical-abbreviations" => &mut features.logical_abbreviations,
            "openacc" => &mut features.openacc,
            "openmp" => &mut pending.openmp,
            "save-main-program" => &mut features.save_main_program,
            "unsigned" => &mut features.unsigned,
            "xor-operator" => &mut features.xor_operator,
            _ => return false,
        } = !flag.starts_with("-fno-");
        true
    }

    fn settle_warnings(&mut self, pending: &Pending, is_frontend: bool) -> Result<(), Refusal> {
        let features = &mut self.options.features;
        if features.pedantic {
            features.warnings.report_all_usage();
        }
        features.pedantic |= pending.standard;
        if features.pedantic {
            features.warnings.report_all_extensions();
        }
        for flag in &pending.warnings {
            let name = flag.strip_prefix("no-").unwrap_or(flag);
            if !is_frontend && is_among(name, UNUSED_WARNINGS) {
                self.warnings
                    .push(format!("argument unused during compilation: '-W{flag}' [-Wunused-command-line-argument]"));
            } else if !features.warnings.set(name, name == flag) && flag != "fatal-errors" {
                return Err(Refusal::Invalid(format!("Unknown diagnostic option: -W{flag}")));
            }
        }
        if pending.silent {
            features.warnings = Warnings::NONE;
        }
        Ok(())
    }

    fn settle_dialect(&mut self, pending: &Pending) -> Result<(), Refusal> {
        let features = &mut self.options.features;
        if pending.double_8 && features.real_kind != 8 {
            return Err(Refusal::Invalid("Use of `-fdefault-double-8` requires `-fdefault-real-8`".into()));
        }
        features.double_kind = if pending.double_8 { 8 } else { 2 * features.real_kind };
        if !pending.openmp {
            return Ok(());
        }
        let text = pending.openmp_version.as_deref().unwrap_or("31");
        let version = text.parse().unwrap_or(0);
        self.warnings.extend(match version {
            31 => None,
            11 | 20 | 25 | 30 => Some(format!("OpenMP version {version} is no longer supported, assuming version 31")),
            40 | 45 | 50..=52 | 60 => Some(format!("OpenMP support for version {version} in flang is still incomplete")),
            61 => Some(
                "The specification for OpenMP version 61 is still under development; the syntax and semantics of new \
                 features may be subject to change"
                    .into(),
            ),
            _ => {
                return Err(Refusal::Invalid(format!(
                    "'{text}' is not a valid OpenMP version in '-fopenmp-version={text}', valid versions are 31, 40, 45, \
                     50, 51, 52, 60, 61"
                )));
            }
        });
        features.openmp = Some(version.max(31));
        Ok(())
    }

    pub fn named_module_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.options.include_dirs.iter().chain(&self.module_dir)
    }

    /// Where flang looks for module files, in order.
    pub fn module_folders(&self, cwd: &Path) -> Vec<PathBuf> {
        let named = self.named_module_folders().map(|folder| cwd.join(folder));
        let all = std::iter::once(cwd.to_owned()).chain(named);
        all.filter(|folder| !folder.starts_with(fastlit_tool::THROWAWAY_DIRECTORY)).collect()
    }

    /// How to read one file, whose suffix decides what the flags leave open.
    pub fn options_for(&self, path: &Path, cwd: &Path) -> Options {
        self.options_with_macros(path, cwd, false)
    }

    /// With `asks_for_macros`, any suffix is taken to ask for `-D` and the predefined macros.
    pub fn options_with_macros(&self, path: &Path, cwd: &Path, asks_for_macros: bool) -> Options {
        let suffix = path.extension().unwrap_or_default().to_string_lossy();
        let mut options = Options {
            cwd: cwd.to_owned(),
            bundled_include: fastlit_fortran_sema::modules::include,
            ..self.options.clone()
        };
        options.fixed_form =
            self.fixed_form.unwrap_or_else(|| is_among(&suffix, "f F ff for FOR ftn FTN fpp FPP f77 F77"));
        options.features.cuda = self.language_is_cuda.unwrap_or_else(|| suffix.eq_ignore_ascii_case("cuf"));
        options.features.targets_windows = self.target.as_ref().is_some_and(|target| target.contains("windows"));
        let suffix_asks = suffix.starts_with(|c: char| c.is_ascii_uppercase()) || suffix == "fpp";
        if self.predefine.unwrap_or(asks_for_macros || suffix_asks || path == "-") {
            options.predefined = self.predefined_macros(&options);
        } else {
            options.macros.clear();
        }
        options
    }

    fn predefined_macros(&self, options: &Options) -> Vec<(&'static str, &'static str)> {
        let mut macros = vec![
            ("__flang__", "1"),
            ("__flang_major__", "22"),
            ("__flang_minor__", "1"),
            ("__flang_patchlevel__", "8"),
        ];
        let host = format!("{}-{}", std::env::consts::ARCH, std::env::consts::OS);
        let target = self.target.as_ref().unwrap_or(&host);
        for (part, name) in [
            ("x86_64", "__x86_64__"),
            ("x86_64", "__x86_64"),
            ("aarch64", "__aarch64__"),
            ("aarch64", "__aarch64"),
            ("powerpc", "__powerpc__"),
            ("linux", "__linux__"),
        ] {
            macros.extend(target.contains(part).then_some((name, "1")));
        }
        let features = &options.features;
        macros.extend(features.cuda.then_some(("_CUDA", "1")));
        macros.extend(features.openacc.then_some(("_OPENACC", "202211")));
        let openmp = OPENMP_VERSIONS.iter().find(|(version, _)| Some(*version) == features.openmp);
        macros.extend(openmp.map(|&(_, date)| ("_OPENMP", date)));
        macros
    }
}
