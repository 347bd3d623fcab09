//! The flags that LLVM 22's own compilers know. `scripts/list-flags` makes the list.

/// A program that reads flags.
#[derive(Clone, Copy)]
pub enum Compiler {
    Flang,
    FlangFrontend,
    Clang,
    ClangFrontend,
}

impl Compiler {
    pub fn knows(self, flag: &str) -> bool {
        let own = match self {
            Compiler::Flang => "flang",
            Compiler::FlangFrontend => "fc1",
            Compiler::Clang => "clang",
            Compiler::ClangFrontend => "cc1",
        };
        let mut groups = include_str!("real_flags.txt").split("\n\n").filter_map(|group| group.split_once(":\n"));
        groups.any(|(compilers, flags)| is_among(own, compilers) && is_among(flag, flags))
    }
}

/// Blanks separate the patterns. A trailing `*` matches anything.
pub fn is_among(flag: &str, patterns: &str) -> bool {
    let matches = |pattern: &str| pattern.strip_suffix('*').map_or(flag == pattern, |start| flag.starts_with(start));
    patterns.split_ascii_whitespace().any(matches)
}

/// The `name` of `-fname` or `-fno-name`.
pub fn switch_name(flag: &str) -> Option<&str> {
    flag.strip_prefix("-fno-").or(flag.strip_prefix("-f"))
}
