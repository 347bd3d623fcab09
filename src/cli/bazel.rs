//! Bazel's test protocol, as its Test Encyclopedia gives it.

use std::env::var_os;
use std::ffi::OsString;
use std::io;

/// The options that Bazel's variables stand for. Tells Bazel that its shards are understood.
pub fn arguments() -> io::Result<Vec<OsString>> {
    let option = |name: &str, variable| {
        Some([name.as_ref(), &*var_os(variable).filter(|it| !it.is_empty())?].join("=".as_ref()))
    };
    let mut arguments = Vec::from_iter(option("--xunit-xml-output", "XML_OUTPUT_FILE"));
    arguments.extend(option("--filter", "TESTBRIDGE_TEST_ONLY"));
    if let Some((shards, index)) = option("--num-shards", "TEST_TOTAL_SHARDS").zip(var_os("TEST_SHARD_INDEX")) {
        let index: u32 =
            index.to_string_lossy().parse().map_err(|_| io::Error::other("TEST_SHARD_INDEX is not a number"))?;
        arguments.extend([shards, format!("--run-shard={}", u64::from(index) + 1).into()]);
        if let Some(file) = var_os("TEST_SHARD_STATUS_FILE") {
            std::fs::write(&file, "").map_err(|error| io::Error::other(format!("{}: {error}", file.display())))?;
        }
    }
    Ok(arguments)
}
