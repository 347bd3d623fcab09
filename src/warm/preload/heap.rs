//! Lets each child's heap grow in huge pages. With small ones, half of a short run's page faults are for its heap.

use crate::system::{MADV_HUGEPAGE, free, madvise, malloc, realloc};
use core::hint::black_box;

const HUGE_PAGE: usize = 2 << 20;
/// Below the 32 MiB up to which glibc moves its thresholds.
const ROOM: usize = 30 << 20;
/// More than the header of the free block that follows the padding.
const HEADER: usize = 64;

/// Leaves untouched room at the top of the heap, from the start of a huge page. Under another allocator or other
/// settings than glibc's own, this only wastes some addresses.
pub fn make_room() {
    // SAFETY: each block is live when it is passed on, and the advice changes no byte.
    unsafe {
        // mallopt(3): once a mapped block has been freed, smaller ones come from the heap, and twice as much stays there.
        free(black_box(malloc(ROOM)));
        let block = black_box(malloc(ROOM - HUGE_PAGE));
        if block.is_null() {
            return;
        }
        let padding = (block.addr() + 2 * HEADER).next_multiple_of(HUGE_PAGE) - block.addr();
        madvise(block.byte_add(padding), ROOM - 3 * HUGE_PAGE, MADV_HUGEPAGE);
        black_box(realloc(block, padding - HEADER));
    }
}
