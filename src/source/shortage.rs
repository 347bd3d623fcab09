//! Tells the machine's failures from a command's own.
//!
//! A built-in that cannot read a file reports an error, and `not` makes a pass of that. Where the cause was a lack of
//! descriptors, processes, memory or space, whoever runs the built-in must learn of it, and give no verdict.

use rustix::io::Errno;
use std::cell::Cell;
use std::io;

thread_local! {
    static SEEN: Cell<Option<String>> = const { Cell::new(None) };
}

pub fn is_shortage(error: &io::Error) -> bool {
    use Errno as E;
    const CAUSES: [Errno; 9] = [E::MFILE, E::NFILE, E::AGAIN, E::NOMEM, E::NOBUFS, E::NOSPC, E::DQUOT, E::FBIG, E::IO];
    error.kind() == io::ErrorKind::OutOfMemory || Errno::from_io_error(error).is_some_and(|it| CAUSES.contains(&it))
}

/// Passes a result on, and remembers it if it is a shortage.
pub fn watch<T>(result: io::Result<T>) -> io::Result<T> {
    result.inspect_err(note)
}

pub fn note(error: &io::Error) {
    if is_shortage(error) {
        SEEN.set(Some(error.to_string()));
    }
}

/// The last shortage that this thread has met since it last asked.
pub fn take() -> Option<String> {
    SEEN.take()
}
