//! What a server and its owner say to each other, over a packet socket that is the server's standard input.
//!
//! The owner sends one byte before the program starts, and the server sends one when it has reached `main`. Each
//! request is then a packet of C strings, each after a tag, with four descriptors: the child's three streams, and a
//! pipe on which the child writes its process id when only `main` is left to do.

pub const MOST_BYTES: usize = 128 << 10;
pub const MOST_ARGUMENTS: usize = 4095;
pub const DESCRIPTORS: usize = 4;

pub const ARGUMENT: u8 = b'a';
pub const FOLDER: u8 = b'd';
/// `NAME=VALUE`
pub const VARIABLE: u8 = b'v';
