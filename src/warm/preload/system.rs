//! The parts of glibc and Linux that the server uses. It is built with no other crate.

use core::ffi::{c_char, c_int, c_long, c_void};

pub const RTLD_NEXT: *mut c_void = -1isize as _;
pub const MADV_HUGEPAGE: c_int = 14;
pub const MSG_DONTWAIT: c_int = 0x40;
pub const PR_GET_TID_ADDRESS: c_int = 40;
pub const CLONE_PARENT: c_long = 0x8000;
pub const SIGCHLD: c_long = 17;

const fn by_processor(x86_64: c_long, aarch64: c_long) -> c_long {
    if cfg!(target_arch = "x86_64") { x86_64 } else { aarch64 }
}

pub const SYS_CLONE: c_long = by_processor(56, 220);
pub const SYS_SET_TID_ADDRESS: c_long = by_processor(218, 96);
pub const SYS_SET_ROBUST_LIST: c_long = by_processor(273, 99);
pub const SYS_GET_ROBUST_LIST: c_long = by_processor(274, 100);

/// `struct iovec`
#[repr(C)]
pub struct Buffer {
    pub start: *mut u8,
    pub length: usize,
}

/// `struct msghdr`
#[repr(C)]
pub struct Message<'a> {
    pub name: usize,
    pub name_length: u32,
    pub buffer: &'a Buffer,
    pub buffers: usize,
    pub rights: &'a mut Rights,
    pub rights_length: usize,
    pub flags: c_int,
}

/// `struct cmsghdr`, and the descriptors after it.
#[derive(Default)]
#[repr(C)]
pub struct Rights {
    pub length: usize,
    pub level: c_int,
    pub kind: c_int,
    pub descriptors: [c_int; crate::protocol::DESCRIPTORS],
}

#[link(name = "c")]
unsafe extern "C" {
    pub static environ: *mut *mut c_char;

    pub safe fn _exit(status: c_int) -> !;
    pub safe fn __errno_location() -> *mut c_int;
    pub fn chdir(path: *const c_char) -> c_int;
    pub fn close(descriptor: c_int) -> c_int;
    pub fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    pub fn dup2(from: c_int, to: c_int) -> c_int;
    pub fn fflush(stream: *mut c_void) -> c_int;
    pub fn free(block: *mut c_void);
    pub fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
    pub fn malloc(length: usize) -> *mut c_void;
    pub fn prctl(option: c_int, ...) -> c_int;
    pub fn putenv(assignment: *mut c_char) -> c_int;
    pub fn realloc(block: *mut c_void, length: usize) -> *mut c_void;
    pub fn recv(socket: c_int, bytes: *mut u8, length: usize, flags: c_int) -> isize;
    pub fn recvmsg(socket: c_int, message: &mut Message, flags: c_int) -> isize;
    pub fn syscall(number: c_long, ...) -> c_long;
    pub fn unsetenv(name: *const c_char) -> c_int;
    pub fn write(descriptor: c_int, bytes: *const u8, length: usize) -> isize;
}
