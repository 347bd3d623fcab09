//! One discovery and run of tests, from the options to the exit status.

use super::options::{Options, Output};
use super::{Failure, INTERRUPTED, SKIP_REVISION, say};
use fastlit_report::{self as report, Baseline, Console, Coverage, Entry, Progress};
use fastlit_runner::{ConfigOptions, Discovery, Interrupt, Run, Selection, Stop, Verdict};

pub struct Session<'a> {
    pub options: &'a Options,
    pub config: ConfigOptions,
    pub selection: Selection,
    pub console: Console,
}

impl Session<'_> {
    pub fn discover(&self) -> Result<Discovery, Failure> {
        let naming = self.options.workflow.baseline.as_deref().map(Baseline::naming).unwrap_or_default();
        let discovery =
            fastlit_runner::discover(&self.options.paths, &ConfigOptions { naming, ..self.config.clone() })?;
        if self.options.output.diagnostic_level() != "error" {
            let empty = discovery.empty_inputs.iter();
            empty.for_each(|path| say(&format!("warning: input '{}' contained no tests", path.display())));
        }
        if discovery.tests.is_empty() {
            let stray = discovery
                .strays
                .first()
                .map(|file| format!("; {} has a RUN line but none of the suite's suffixes", file.display()));
            return Err(format!("did not discover any tests for provided path(s){}", stray.unwrap_or_default()).into());
        }
        Ok(discovery)
    }

    /// Runs the selected tests whose indices are `wanted`, and reports. Gives the exit status and the results.
    pub fn run(
        &mut self,
        discovery: &Discovery,
        interrupt: &Interrupt,
        wanted: &dyn Fn(usize) -> bool,
    ) -> Result<(i32, Run), Failure> {
        let (options, tests, workflow) = (self.options, &discovery.tests, &self.options.workflow);
        let baseline =
            workflow.baseline.as_ref().map(|path| Baseline::read(path, workflow.update_baseline)).transpose()?;
        if baseline.is_some() {
            discovery.require_distinct_names()?;
        }
        let unlimited = Selection { max_tests: None, ..self.selection.clone() };
        let (mut order, filtered, mut timings) = fastlit_runner::select(tests, &unlimited)?;
        order.retain(|&index| wanted(index));
        let coverage = baseline.as_ref().map(|_| Coverage::of(&self.selection, discovery, &order)).transpose()?;
        if let Some((baseline, coverage)) =
            baseline.as_ref().zip(coverage.as_ref()).filter(|_| !workflow.update_baseline)
        {
            baseline.require_its_suites(coverage)?;
        }
        order.truncate(self.selection.max_tests.unwrap_or(usize::MAX));
        if filtered == 0 && !options.execution.allow_empty_runs {
            let advice = "Use '--allow-empty-runs' to suppress this error.";
            return Err(format!("filter did not match any tests (of {} discovered).  {advice}", tests.len()).into());
        }
        let (mut settings, display) = (options.run_options(order.len()), options.output.progress());
        settings.failed_before = timings.failures(tests, &order);
        let sizes = (order.len(), settings.workers);
        let mut progress = Progress::start(&mut self.console, &display, tests, baseline.as_ref(), sizes);
        let mut toolbox = options.suites.toolbox();
        let run =
            fastlit_runner::run(discovery, &order, &settings, &mut toolbox, interrupt, &mut |it| progress.show(it))?;
        progress.erase_bar();
        if !options.execution.skip_test_time_recording && !options.execution.no_execute {
            timings.record(tests, &run.outcomes);
            timings.save();
        }
        let status = self.conclude(discovery, &run, baseline.as_ref().zip(coverage.as_ref()));
        self.console.flush();
        Ok((status?, run))
    }

    fn conclude(
        &mut self,
        discovery: &Discovery,
        run: &Run,
        gate: Option<(&Baseline, &Coverage)>,
    ) -> Result<i32, Failure> {
        let Options { output, workflow, .. } = self.options;
        let (console, entries) = (
            &mut self.console,
            discovery.tests.iter().zip(run.outcomes.iter().map(|it| &**it)).collect::<Vec<Entry>>(),
        );
        if let Some(stop) = run.stop {
            console.flush();
            say(warning(stop));
        }
        if let Some(slowest) = output.time_tests {
            report::time_table(console, &entries, slowest);
        }
        let summary = output.summary(&discovery.strays);
        report::summarise(console, &entries, run.elapsed, gate.map(|(baseline, _)| baseline), &summary);
        let mut blamed: Vec<Entry> = entries.iter().copied().filter(|(_, it)| it.verdict.is_failure()).collect();
        let mut vanished = Vec::new();
        if let Some(((baseline, coverage), path)) = gate.zip(workflow.baseline.as_ref()) {
            if workflow.update_baseline && run.stop.is_none() {
                Baseline::update(path, &entries, coverage)?;
                writeln!(console, "\nBaseline: recorded in {}", path.display());
                blamed.clear();
            } else {
                let comparison = baseline.compare(&entries, coverage);
                comparison.show(console);
                blamed = comparison.regressions.iter().map(|(entry, _)| *entry).collect();
                vanished = comparison.vanished;
            }
        }
        report::annotate_github(console, &entries, &blamed, &vanished)?;
        // The reports of a run's shards must add up, so each leaves out the others' tests.
        let is_reported =
            |(_, outcome): &&Entry| self.selection.shard.is_none() || outcome.verdict != Verdict::Excluded;
        write_reports(output, &Vec::from_iter(entries.iter().filter(is_reported).copied()), run)?;
        console.flush();
        let warnings = discovery.warnings;
        if warnings > 0 && output.diagnostic_level() != "error" {
            say(&format!("{warnings} warning(s) in tests"));
        }
        Ok(self.exit_status(run, blamed.is_empty() && vanished.is_empty()))
    }

    fn exit_status(&self, run: &Run, is_blameless: bool) -> i32 {
        let Options { workflow, execution, .. } = self.options;
        let ran_nothing = run.outcomes.iter().all(|outcome| outcome.verdict <= Verdict::Unsupported);
        let cannot_tell = ran_nothing || run.outcomes.iter().any(|outcome| outcome.findings.lacks_checker);
        match run.stop {
            Some(Stop::Interrupted) => INTERRUPTED,
            _ if workflow.bisect_run && cannot_tell => SKIP_REVISION,
            Some(Stop::MaxTime) => 1,
            None if ran_nothing && !execution.ignore_fail && run.outcomes.iter().any(|it| it.is_refused) => {
                say("error: no test ran, and the bundled checker refused some; use --flang or --clang");
                1
            }
            None if is_blameless => 0,
            _ if execution.ignore_fail => {
                say("exiting with status 0 instead of 1 because '--ignore-fail' was specified");
                0
            }
            _ => 1,
        }
    }
}

fn warning(stop: Stop) -> &'static str {
    match stop {
        Stop::Interrupted => "warning: interrupted by user, skipping remaining tests",
        Stop::MaxTime => "warning: reached timeout, skipping remaining tests",
        Stop::MaxFailures => "warning: reached maximum number of test failures, skipping remaining tests",
    }
}

fn write_reports(output: &Output, entries: &[Entry], run: &Run) -> Result<(), Failure> {
    let reports = [
        (&output.json, report::json_report as fn(&[Entry], _) -> String),
        (&output.xunit_xml_output, report::junit_report),
        (&output.time_trace_output, |entries, _| report::time_trace(entries)),
    ];
    for (path, render) in reports {
        let Some(mut path) = path.clone() else { continue };
        let wanted = entries.iter().copied().filter(|(_, it)| it.verdict.is_failure() || !output.report_failures_only);
        if output.use_unique_output_file_name {
            let unique = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
            path.set_extension(format!("{unique:x}.{}", path.extension().unwrap_or_default().display()));
        }
        fastlit_runner::write_atomically(&path, render(&wanted.collect::<Vec<_>>(), run.elapsed).as_bytes())?;
    }
    Ok(())
}
