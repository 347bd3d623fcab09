//! `--time-tests`: the slowest tests, and a histogram.

use crate::{Console, Entry};
use fastlit_runner::Verdict;

pub fn time_table(console: &mut Console, entries: &[Entry], slowest: usize) {
    let ran = entries.iter().filter(|(_, outcome)| outcome.verdict > Verdict::Skipped);
    let mut times: Vec<(f64, String)> = ran.map(|(test, it)| (it.elapsed.as_secs_f64(), test.name())).collect();
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let Some(longest) = times.first().map(|first| first.0.max(1e-6)) else { return };
    let (rule, total) = ("-".repeat(74), times.len());
    writeln!(console, "Slowest Tests ({} of {total}):\n{rule}", slowest.min(total));
    let lines = times.iter().take(slowest).map(|(seconds, name)| format!("{seconds:.2}s: {name}\n"));
    write!(console, "{}", lines.collect::<String>());

    let scale = 10f64.powf((longest / 10.0).log10().floor());
    let step = [5.0, 2.0].map(|factor| factor * scale).into_iter().find(|step| longest / step >= 10.0).unwrap_or(scale);
    let mut counts = vec![0; (longest / step) as usize + 1];
    times.iter().for_each(|(seconds, _)| counts[(seconds / step) as usize] += 1);
    let decimals = (-step.log10().floor()).max(0.0) as usize + 1;
    let width = format!("{:.decimals$}", longest + step).len();
    writeln!(console, "\nTest Times ({total}):\n{rule}");
    writeln!(console, "[{:^1$}] :: [{2:^40}] :: [Count]\n{rule}", "Range", 2 * width + 3, "Percentage");
    for (bucket, count) in counts.into_iter().enumerate().rev() {
        let (from, to, bar) = (bucket as f64 * step, (bucket + 1) as f64 * step, "*".repeat(40 * count / total));
        writeln!(console, "[{from:width$.decimals$}s,{to:width$.decimals$}s) :: [{bar:40}] :: [{count}/{total}]");
    }
    writeln!(console, "{rule}");
}
