//! Has Linux cache a busy program's code in huge pages. A child maps each page that it touches, and unmaps it at exit,
//! which with small pages is a quarter of a short run.

use crate::maps::Mapping;
use rustix::io::Errno;
use rustix::mm::{MapFlags, ProtFlags};
use std::fs::File;
use std::ops::Range;

const HUGE_PAGE: u64 = 2 << 20;

/// The numbers of the huge pages that lie within a part of a file.
fn pages_in(part: &Range<u64>) -> Range<u64> {
    part.start.div_ceil(HUGE_PAGE)..part.end / HUGE_PAGE
}

fn collapse(file: &File, page: u64) -> Result<(), Errno> {
    // Some kernels do this only for code.
    let (length, access) = (HUGE_PAGE as usize, ProtFlags::READ | ProtFlags::EXEC);
    // SAFETY: a new mapping overlaps nothing, nothing refers to it, and the advice changes no byte.
    unsafe {
        let start = rustix::mm::mmap(std::ptr::null_mut(), length, access, MapFlags::PRIVATE, file, page * HUGE_PAGE)?;
        let failure = (libc::madvise(start, length, libc::MADV_COLLAPSE) != 0).then(std::io::Error::last_os_error);
        rustix::mm::munmap(start, length)?;
        failure.as_ref().and_then(Errno::from_io_error).map_or(Ok(()), Err)
    }
}

/// This is only advice, and it may wait for the disk, so it goes on in the background.
pub(crate) fn gather(mappings: &[Mapping]) {
    let mappings =
        Vec::from_iter(mappings.iter().filter(|it| !it.is_writable && !pages_in(&it.part).is_empty()).cloned());
    let work = move || {
        for Mapping { path, part, .. } in mappings {
            let Ok(file) = File::open(path) else { continue };
            for page in pages_in(&part) {
                // A child may be in the act of mapping one of the small pages.
                let _ = (0..3).find(|_| collapse(&file, page) != Err(Errno::AGAIN));
            }
        }
    };
    let _ = std::thread::Builder::new().spawn(work);
}

#[test]
fn only_whole_huge_pages_are_gathered() {
    assert_eq!(pages_in(&(0..HUGE_PAGE)), 0..1);
    assert_eq!(pages_in(&(4096..4 * HUGE_PAGE - 4096)), 1..3);
    assert!(pages_in(&(4096..HUGE_PAGE + 4096)).is_empty());
}
