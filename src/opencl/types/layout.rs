//! Sizes and alignments.

use super::{Kind, Type};

impl Type<'_> {
    /// The size and alignment in bytes, given a pointer's.
    pub fn layout(self, pointer: u64) -> (u64, u64) {
        let natural = |size| (size, size);
        match self.kind() {
            Kind::Error | Kind::Void | Kind::Function(_) | Kind::Typedef(_) => natural(1),
            Kind::Scalar(scalar) => natural(scalar.bytes()),
            // A vector of three has the size of four.
            Kind::Vector { element, lanes, .. } => natural((element.layout(pointer).0 * lanes).next_power_of_two()),
            Kind::Array(element, length) => {
                let (size, alignment) = element.layout(pointer);
                (size.saturating_mul(length.unwrap_or(0)), alignment)
            }
            Kind::Tag(tag) => tag.body.get().map_or(natural(1), |body| (body.size, body.alignment)),
            Kind::Atomic(inner) => inner.layout(pointer),
            Kind::Opaque(_) | Kind::Image(..) | Kind::Pointer(_) | Kind::Block(_) | Kind::Pipe(..) => natural(pointer),
        }
    }
}
