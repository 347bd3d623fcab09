//! LLVM's FileCheck, `count` and `split-file`, as built-in commands.

mod arguments;
mod canonical;
mod command;
mod count;
mod defines;
mod directives;
mod dump;
mod expression;
mod format;
mod haystack;
mod matching;
mod messages;
mod misuse;
mod options;
mod pattern;
mod regex;
mod report;
mod search;
mod split_file;
mod template;
mod variables;

pub use command::filecheck;
pub use count::count;
pub use haystack::Haystack;
pub use split_file::split_file;
pub use template::Template;

/// How deeply a regular or numeric expression may nest.
const MAX_NESTING: usize = 256;

/// An I/O error as C's `strerror` words it.
fn describe(error: &std::io::Error) -> String {
    fastlit_source::shortage::note(error);
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}
