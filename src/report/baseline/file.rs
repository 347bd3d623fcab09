//! A baseline as text.

use super::Baseline;
use super::error::{BaselineError, Damage};
use fastlit_runner::{Verdict, normalise};
use std::io;
use std::path::Path;

const HEADER: &str = "# fastlit baseline, format ";
const FORMAT: &str = "1";
/// Without it, a file that was cut short would pass for a whole one.
const FOOTER: &str = "# end";
/// These two make the line `# suite INNER is in OUTER :: FOLDER`.
const SUITE: &str = "# suite ";
const IS_IN: &str = " is in ";
/// As in `# suite NAME is at ./FOLDER`.
const IS_AT: &str = " is at .";
/// Before the name of a test that fails by a crash.
const CRASHES: &str = "# crashes: ";

impl Baseline {
    /// A file that does not exist is an error, unless it `may_be_new`.
    pub fn read(path: &Path, may_be_new: bool) -> Result<Self, BaselineError> {
        match fastlit_source::read_unmarked(path) {
            Ok(bytes) => Self::parse(&bytes),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            Err(_) if may_be_new => Ok(Self::default()),
            Err(_) => Err(Damage::Missing),
        }
        .and_then(|baseline| {
            let file = normalise(&std::path::absolute(path)?);
            Ok(Baseline { folder: file.parent().unwrap_or(&file).into(), ..baseline })
        })
        .map_err(|cause| BaselineError::Unusable { path: path.into(), cause })
    }

    fn parse(bytes: &[u8]) -> Result<Self, Damage> {
        let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let mut lines = lines.zip(1..).filter(|(line, _)| !line.is_empty());
        match lines.next().and_then(|(first, _)| first.strip_prefix(HEADER.as_bytes())) {
            Some(format) if format == FORMAT.as_bytes() => {}
            Some(other) => {
                let other = &other[..other.len().min(20)];
                return Err(Damage::OtherFormat { known: FORMAT, found: other.escape_ascii().to_string() });
            }
            None => return Err(Damage::NoHeader([HEADER, FORMAT].concat())),
        }
        let (mut baseline, mut is_whole) = (Baseline::default(), false);
        for (bytes, number) in lines {
            let line = str::from_utf8(bytes).map(str::trim);
            let home = line.ok().and_then(|line| line.strip_prefix(SUITE)?.split_once(IS_IN));
            if let Some((suite, home)) = home.filter(|(_, home)| home.contains(" :: ")) {
                baseline.homes.insert(suite.into(), home.into());
            } else if let Some((suite, place)) = line.ok().and_then(|line| line.strip_prefix(SUITE)?.split_once(IS_AT))
            {
                baseline.places.insert(suite.into(), format!(".{place}").into());
            } else if let Some(name) =
                line.ok().and_then(|line| line.strip_prefix(CRASHES)).filter(|it| it.contains(" :: "))
            {
                baseline.crashes.insert(name.into());
            } else if line == Ok(FOOTER) {
                is_whole = true;
            } else if bytes.starts_with(b"#") {
                baseline.last_comments.extend(bytes.iter().chain(b"\n"));
            } else {
                let line = line.map_err(|_| Damage::NotText(number))?;
                let entry = line.split_once([' ', '\t']).filter(|(_, name)| name.contains(":: "));
                let entry = entry.and_then(|(code, name)| Some((name.trim_start(), Verdict::from_code(code)?)));
                let (name, verdict) = entry.ok_or(Damage::NotEntry(number))?;
                if baseline.verdicts.insert(name.into(), verdict).is_some_and(|earlier| earlier != verdict) {
                    return Err(Damage::SecondVerdict { line: number, name: name.into() });
                } else if !baseline.last_comments.is_empty() {
                    baseline.comments.entry(name.into()).or_default().append(&mut baseline.last_comments);
                }
            }
        }
        if is_whole { Ok(baseline) } else { Err(Damage::CutShort(FOOTER)) }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{HEADER}{FORMAT}\n").into_bytes();
        bytes.extend(self.homes.iter().flat_map(|(suite, home)| format!("{SUITE}{suite}{IS_IN}{home}\n").into_bytes()));
        for (suite, place) in &self.places {
            bytes.extend(format!("{SUITE}{suite}{IS_AT}{}\n", &super::one_line(&place.to_string_lossy())[1..]).bytes());
        }
        // A comment on a test that is gone stays where it was.
        let mut comments = self.comments.iter().peekable();
        for (name, verdict) in &self.verdicts {
            while let Some((_, text)) = comments.next_if(|(below, _)| *below <= name) {
                bytes.extend(text);
            }
            if self.crashes.contains(name) {
                bytes.extend([CRASHES, name, "\n"].concat().bytes());
            }
            bytes.extend([verdict.code(), " ", name, "\n"].concat().bytes());
        }
        bytes.extend(comments.flat_map(|(_, text)| text).chain(&self.last_comments));
        bytes.extend(format!("{FOOTER}\n").bytes());
        bytes
    }
}
