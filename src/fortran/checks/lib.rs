//! The rules of Fortran and its extensions, one file a topic.

pub mod format;
pub mod labels;
