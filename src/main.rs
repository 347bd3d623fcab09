//! The `fastlit` binary.

mod cli;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let status = cli::main();
    let _ = std::io::Write::flush(&mut std::io::stdout());
    // SAFETY: nothing is left to do. `exit` would have the allocator hand its pages back one by one.
    unsafe { libc::_exit(status) }
}
