//! Under `--match exact`, what `fastlit lint` would report fails the test.

use fastlit_expect::Difference;
use fastlit_lint::{Finding, Problem};
use fastlit_runner::Check;
use std::path::Path;

pub fn find(file: &Path, source: &[u8], commands: &[String]) -> Option<Check> {
    let mut findings = fastlit_lint::lint(source, commands);
    // A test beside this one may check these lines.
    let may_be_excused =
        |finding: &Finding| matches!(finding.problem, Problem::UnusedPrefix { .. } | Problem::NoTool { .. });
    let name = file.file_name()?.to_string_lossy();
    let neighbours = findings.iter().any(may_be_excused).then(|| file.parent()?.read_dir().ok()).flatten();
    for other in
        neighbours.into_iter().flatten().flatten().map(|entry| entry.path()).filter(|it| it != file && it.is_file())
    {
        let text = std::fs::read(other).unwrap_or_default();
        findings.retain(|finding| !finding.is_excused_by(&name, &text));
    }
    let (text, mut line, mut counted) = (fastlit_source::split_mark(source).1, 1, 0);
    let problems = findings.into_iter().map(|Finding { place, problem }| {
        line += text[counted..place.start].iter().filter(|&&byte| byte == b'\n').count() as u32;
        counted = place.start;
        (Some(line), problem.to_string())
    });
    let problems: Vec<_> = problems.collect();
    let difference = || Difference::between(&file.to_string_lossy(), b"", &[], &[], |a, b| a == b);
    (!problems.is_empty()).then(|| Check { difference: difference(), problems, repeat: String::new() })
}
