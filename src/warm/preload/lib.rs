//! The fork server. Preloaded into a program, it waits in place of `main`, and for each request makes a copy of the
//! process that calls the real one.
//!
//! A copy is a child of the server's owner and not of the server, so its status comes from the kernel. When anything
//! goes wrong here the process ends without a word, and the owner starts the program afresh.
#![no_std]
#![cfg(all(target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "aarch64")))]

mod heap;
mod protocol;
mod system;

use core::ffi::{c_char, c_int, c_void};
use core::ptr::null_mut;
use protocol::{ARGUMENT, DESCRIPTORS, FOLDER, MOST_ARGUMENTS, MOST_BYTES, VARIABLE};
use system::*;

type Strings = *mut *mut c_char;
type Main = unsafe extern "C" fn(c_int, Strings, Strings) -> c_int;
type Start = unsafe extern "C" fn(Main, c_int, Strings, usize, usize, usize, usize) -> c_int;

const SOCKET: c_int = 0;

static mut REAL_MAIN: Option<Main> = None;
static mut REQUEST: [u8; MOST_BYTES] = [0; MOST_BYTES];
static mut ARGUMENTS: [*mut c_char; MOST_ARGUMENTS + 1] = [null_mut(); MOST_ARGUMENTS + 1];

fn require(holds: bool) {
    if !holds {
        _exit(1);
    }
}

/// Lets glibc run the program's constructors, and then call [`serve`].
///
/// # Safety
///
/// Only a program's entry point may call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn __libc_start_main(
    main: Main,
    count: c_int,
    arguments: Strings,
    init: usize,
    fini: usize,
    loader_fini: usize,
    stack_end: usize,
) -> c_int {
    // SAFETY: glibc's function of this name has this type, and nothing else uses `REAL_MAIN` yet.
    unsafe {
        REAL_MAIN = Some(main);
        unsetenv(c"LD_PRELOAD".as_ptr());
        unsetenv(c"LD_BIND_NOW".as_ptr());
        let real = core::mem::transmute::<*mut c_void, Option<Start>>(dlsym(RTLD_NEXT, c"__libc_start_main".as_ptr()));
        real.unwrap_or_else(|| _exit(1))(serve, count, arguments, init, fini, loader_fini, stack_end)
    }
}

unsafe extern "C" fn serve(_: c_int, _: Strings, _: Strings) -> c_int {
    // SAFETY: every pointer is to a live local or to one of our statics, which no other thread knows of.
    unsafe {
        let (errno, mut greeting, thread) = (*__errno_location(), 0, Thread::current());
        // The owner looks for output once we have answered. A constructor that read its input took the greeting.
        fflush(null_mut());
        require(recv(SOCKET, &mut greeting, 1, MSG_DONTWAIT) == 1 && write(SOCKET, &greeting, 1) == 1);
        heap::make_room();
        loop {
            let (length, descriptors) = receive();
            if thread.fork() {
                let count =
                    adopt(core::slice::from_raw_parts_mut((&raw mut REQUEST).cast(), length), descriptors, &thread);
                *__errno_location() = errno;
                return REAL_MAIN.unwrap_or_else(|| _exit(1))(count, (&raw mut ARGUMENTS).cast(), environ);
            }
            for descriptor in descriptors {
                close(descriptor);
            }
        }
    }
}

/// Waits for a request, and gives its length and its descriptors.
fn receive() -> (usize, [c_int; DESCRIPTORS]) {
    let (buffer, mut rights) = (Buffer { start: (&raw mut REQUEST).cast(), length: MOST_BYTES }, Rights::default());
    let rights_length = size_of::<Rights>();
    let mut message =
        Message { name: 0, name_length: 0, buffer: &buffer, buffers: 1, rights: &mut rights, rights_length, flags: 0 };
    // SAFETY: the message gives the true sizes of its buffers.
    let length = unsafe { recvmsg(SOCKET, &mut message, 0) };
    require(length > 0 && message.flags == 0 && rights.length == rights_length);
    (length as usize, rights.descriptors)
}

/// Makes this process the one that a request asks for, and says so. Gives the number of arguments.
fn adopt(request: &'static mut [u8], [stdin, stdout, stderr, reply]: [c_int; DESCRIPTORS], thread: &Thread) -> c_int {
    let mut count = 0;
    // SAFETY: each string ends in a zero and is never freed, and the descriptors are ours.
    unsafe {
        for entry in request.split_inclusive_mut(|&byte| byte == 0) {
            let [tag, .., 0] = *entry else { _exit(1) };
            let text = entry.as_mut_ptr().add(1).cast();
            match tag {
                ARGUMENT if count < MOST_ARGUMENTS => (ARGUMENTS[count], count) = (text, count + 1),
                FOLDER => require(chdir(text) == 0),
                VARIABLE => require(putenv(text) == 0),
                _ => _exit(1),
            }
        }
        for (stream, number) in [stdin, stdout, stderr].into_iter().zip(0..) {
            require(dup2(stream, number) == number && close(stream) == 0);
        }
        require(write(reply, thread.id.cast(), size_of::<c_int>()) > 0 && close(reply) == 0);
    }
    count as c_int
}

/// What glibc has told the kernel about the only thread. Its own `fork` tells a child's kernel again, but cannot make
/// a sibling.
struct Thread {
    id: *mut c_int,
    robust_list: (usize, usize),
}

impl Thread {
    fn current() -> Thread {
        let (mut id, mut head, mut length) = (null_mut::<c_int>(), 0usize, 0usize);
        // SAFETY: each call writes one word through each pointer.
        unsafe {
            require(prctl(PR_GET_TID_ADDRESS, &raw mut id) == 0 && !id.is_null());
            require(syscall(SYS_GET_ROBUST_LIST, 0usize, &raw mut head, &raw mut length) == 0);
        }
        Thread { id, robust_list: (head, length) }
    }

    /// Copies the process, and tells whether this is the copy.
    fn fork(&self) -> bool {
        // SAFETY: the owner has checked that there is one thread, so no lock is held. `id` is glibc's own record.
        unsafe {
            let is_copy = syscall(SYS_CLONE, CLONE_PARENT | SIGCHLD, 0usize, 0usize, 0usize, 0usize) == 0;
            if is_copy {
                *self.id = syscall(SYS_SET_TID_ADDRESS, self.id) as c_int;
                syscall(SYS_SET_ROBUST_LIST, self.robust_list.0, self.robust_list.1);
            }
            is_copy
        }
    }
}

#[cfg(standalone)]
#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo) -> ! {
    _exit(1)
}
