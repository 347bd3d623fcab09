//! The built-in suite, which a `fastlit.toml` starts from, and the environment that every suite starts from.

use super::ConfigOptions;
use crate::Config;
use fastlit_shell::Variables;
use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::sync::Arc;

const SUFFIXES: &str = ".f .F .ff .FF .for .FOR .f77 .F77 .f90 .F90 .ff90 .FF90 .f95 .F95 .ff95 .FF95 .ftn .FTN .fpp .FPP .f03 .F03 \
    .f08 .F08 .f18 .F18 .cuf .CUF .c .cpp .cl .clcpp .ll .fir .mlir .test";

/// The variables that lit lets through to tests.
const INHERITED: &str = "ADB ADB_SERVER_SOCKET ANDROID_SERIAL ASAN_OPTIONS ASAN_SYMBOLIZER_PATH AVRLIT_BOARD \
    AVRLIT_PORT CLANG CLANG_TOOLCHAIN_PROGRAM_TIMEOUT DFLTCC FILECHECK_OPTS GTEST_FILTER HOME HWASAN_OPTIONS \
    HWASAN_SYMBOLIZER_PATH LD_LIBRARY_PATH LD_PRELOAD LIBRARY_PATH LLDB LLVM_PROFILE_FILE LLVM_SYMBOLIZER_PATH \
    LSAN_OPTIONS LSAN_SYMBOLIZER_PATH MSAN_OPTIONS MSAN_SYMBOLIZER_PATH QEMU_CPU QEMU_LD_PREFIX RTSAN_OPTIONS \
    SANITIZER_IGNORE_CVE_2016_2143 SOURCE_DATE_EPOCH SSH_AUTH_SOCK SYSTEMROOT TEMP TEMPDIR TERM TMP TMPDIR \
    TSAN_OPTIONS TSAN_SYMBOLIZER_PATH UBSAN_OPTIONS UBSAN_SYMBOLIZER_PATH";

pub fn environment(options: &ConfigOptions) -> Variables {
    let inherited = INHERITED.split(' ').filter_map(|name| Some((name.into(), std::env::var_os(name)?)));
    let mut variables: Variables = inherited.filter(|(_, value): &(_, OsString)| !value.is_empty()).collect();
    let mut path = OsString::new();
    for folder in &options.path {
        path.extend([std::path::absolute(folder).as_ref().unwrap_or(folder).as_os_str(), ":".as_ref()]);
    }
    path.push(std::env::var_os("PATH").unwrap_or_default());
    variables.extend([("PATH".into(), path), ("LLVM_DISABLE_CRASH_REPORT".into(), "1".into())]);
    variables
}

pub fn config(options: &ConfigOptions) -> Config {
    let (system, triple) = match OS {
        "macos" => ("darwin", format!("{}-apple-darwin", ARCH.replace("aarch64", "arm64"))),
        _ => (OS, format!("{ARCH}-unknown-{OS}-gnu")),
    };
    let backend = ARCH.trim_end_matches("_64").replace("powerpc64", "powerpc").replace("riscv64", "riscv");
    let host = [format!("system-{system}"), format!("target={triple}"), format!("{backend}-registered-target")];
    Config {
        suffixes: SUFFIXES.split(' ').map(String::from).collect(),
        excludes: vec!["Inputs".into()],
        features: ["shell", "openmp_runtime"].map(String::from).into_iter().chain(host).collect(),
        environment: Arc::new(environment(options)),
        ..Config::default()
    }
}
