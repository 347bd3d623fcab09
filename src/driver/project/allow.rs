//! Comments that allow a named warning: `! fastlit: allow(name, other-name)`.

use fastlit_source::{Diagnostic, Sources};

const MARK: &str = "fastlit: allow(";

/// A comment applies to its own line, or to the next if it stands alone.
pub fn is_allowed(sources: &Sources, diagnostic: &Diagnostic) -> bool {
    let (Some(flag), Some(span)) = (diagnostic.flag, diagnostic.span) else { return false };
    let file = &sources[span.file];
    let number = file.position(span.start).0;
    let names_it = |line: &[u8]| {
        let Some(start) = memchr::memmem::find(line, MARK.as_bytes()) else { return false };
        let names = String::from_utf8_lossy(&line[start + MARK.len()..]);
        names.split_once(')').is_some_and(|(names, _)| names.split(',').any(|name| name.trim() == flag))
    };
    let above = file.line(number - 1);
    let is_comment = matches!(above.trim_ascii_start(), [b'!' | b'*', ..] | [b'/', b'/' | b'*', ..])
        || matches!(above, [b'c' | b'C', b' ', ..]);
    names_it(file.line(number)) || is_comment && names_it(above)
}
