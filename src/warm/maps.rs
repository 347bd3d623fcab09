//! Reads `/proc/PID/maps`.

use std::ops::Range;
use std::path::PathBuf;

/// A part of a file that a process has mapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mapping {
    pub path: PathBuf,
    pub part: Range<u64>,
    pub is_writable: bool,
}

impl Mapping {
    /// A line has addresses, permissions, an offset, a device, an inode and a name.
    pub fn of(line: &str) -> Option<Mapping> {
        let (path, mut fields) = (line[line.find('/')?..].into(), line.split(' '));
        let ((start, end), permissions) = (fields.next()?.split_once('-')?, fields.next()?);
        let [start, end, offset] = [start, end, fields.next()?].map(|digits| u64::from_str_radix(digits, 16).ok());
        Some(Mapping { path, part: offset?..offset? + (end? - start?), is_writable: permissions.contains('w') })
    }
}

#[test]
fn a_line_gives_its_part_of_the_file() {
    let code = Mapping { path: "/a b/opt".into(), part: 0x3000..0x5000, is_writable: false };
    assert_eq!(Mapping::of("7f0000-7f2000 r-xp 00003000 fe:00 12     /a b/opt"), Some(code));
    assert!(Mapping::of("1000-2000 rw-p 00005000 fe:00 12     /opt").is_some_and(|it| it.is_writable));
    assert_eq!(Mapping::of("1000-2000 rw-p 00000000 00:00 0      [heap]"), None);
}
