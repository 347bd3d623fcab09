//! Output that is kept, within a cap.

/// The first and the last bytes of a stream, `half` of each at most.
pub(crate) struct Capped {
    bytes: Vec<u8>,
    half: usize,
    dropped: usize,
}

impl Capped {
    /// What a test's log keeps of one stream of one command.
    pub const LOG: usize = 1 << 20;
    /// What a built-in command may read from a pipe, or write.
    pub const DATA: usize = 512 << 20;

    pub fn new(cap: usize) -> Self {
        Capped { bytes: Vec::new(), half: cap / 2, dropped: 0 }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > 4 * self.half {
            self.trim();
        }
    }

    pub fn is_full(&self) -> bool {
        self.dropped > 0 || self.bytes.len() > 2 * self.half
    }

    fn trim(&mut self) {
        let excess = self.bytes.len().saturating_sub(2 * self.half);
        if excess > 0 {
            self.bytes.drain(self.half..self.half + excess);
            self.dropped += excess;
        }
    }

    pub fn take(&mut self) -> Vec<u8> {
        self.trim();
        if self.dropped > 0 {
            let gap = format!("\n[{} bytes left out]\n", std::mem::take(&mut self.dropped));
            self.bytes.splice(self.half..self.half, gap.into_bytes());
        }
        std::mem::take(&mut self.bytes)
    }
}
