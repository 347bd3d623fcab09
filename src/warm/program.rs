//! What a program's file tells about whether it may start warm.

use memchr::memmem;
use object::read::elf::ElfFile64;
use object::{Architecture, Endianness, Object, ObjectSection, ReadCache};
use std::fs::{File, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// What changes when a file is rebuilt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    device: u64,
    inode: u64,
    changed: SystemTime,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Stamp> {
        path.metadata().ok().map(|file| Stamp { device: file.dev(), inode: file.ino(), changed: changed(&file) })
    }
}

fn changed(file: &Metadata) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

/// Whether a program, or the link that names it, is among tests' files or dates from this run.
pub(crate) fn may_be_a_tests(program: &Path, run_start: SystemTime) -> bool {
    let is_new = |file: std::io::Result<Metadata>| file.ok().is_none_or(|file| changed(&file) >= run_start);
    program.iter().any(|part| part == "Output") || is_new(program.metadata()) || is_new(program.symlink_metadata())
}

type Elf<'a> = ElfFile64<'a, Endianness, &'a ReadCache<File>>;

fn inspect(program: &Path, question: fn(&Elf) -> bool) -> bool {
    File::open(program).map(ReadCache::new).is_ok_and(|file| Elf::parse(&file).is_ok_and(|elf| question(&elf)))
}

fn section<'a>(elf: &Elf<'a>, name: &str) -> &'a [u8] {
    elf.section_by_name(name).and_then(|section| section.data().ok()).unwrap_or_default()
}

fn has(elf: &Elf, name: &str, text: &str) -> bool {
    memmem::find(section(elf, name), text.as_bytes()).is_some()
}

fn has_llvm(elf: &Elf) -> bool {
    // Each of LLVM's tools has this crash message. It is joined here, so that fastlit itself does not.
    has(elf, ".dynstr", "\0libLLVM") || has(elf, ".rodata", &["PLEASE submit a bug", "report to"].join(" "))
}

/// Whether a program that is named `not` is LLVM's. That one has no crash message, but turns off its child's.
pub fn is_llvms_not(program: &Path) -> bool {
    inspect(program, |elf| has(elf, ".rodata", "LLVM_DISABLE_CRASH_REPORT"))
}

/// Sanitizers and profilers set up state for each process before `main`.
fn is_instrumented(elf: &Elf) -> bool {
    const RUNTIMES: &str = "asan dfsan gcov hwasan lsan memprof msan nsan rtsan tsan tysan ubsan";
    let is_runtime = |rest: &[u8]| {
        let name = rest.split(|byte| b"_.\0".contains(byte)).next().unwrap_or_default();
        RUNTIMES.split(' ').any(|runtime| runtime.as_bytes() == name)
    };
    let names = section(elf, ".dynstr");
    ["\0__", "\0lib"]
        .iter()
        .any(|start| memmem::find_iter(names, start).any(|at| is_runtime(&names[at + start.len()..])))
        || ["__llvm_prf_cnts", "xray_instr_map"].iter().any(|name| elf.section_by_name(name).is_some())
        || has(elf, ".dynstr", "monstartup\0")
        || has(elf, ".rodata", "GCOV_PREFIX")
}

/// Whether glibc's loader will give a program the library, and the program can bear it.
pub(crate) fn is_suitable(program: &Path) -> bool {
    const SETS_IDENTITY: u32 = 0o6000;
    let question = |elf: &Elf| {
        elf.architecture() == if cfg!(target_arch = "x86_64") { Architecture::X86_64 } else { Architecture::Aarch64 }
            && has(elf, ".interp", "ld-linux")
            && has(elf, ".dynstr", "__libc_start_main\0")
            && has_llvm(elf)
            && !is_instrumented(elf)
    };
    program.metadata().is_ok_and(|file| file.mode() & SETS_IDENTITY == 0)
        && !Path::new("/etc/ld.so.preload").exists()
        && inspect(program, question)
}
