//! `fastlit [OPTIONS] PATH…`: runs tests.

use super::options::Options;
use super::session::Session;
use super::{ABORT_BISECTION, Failure, SKIP_REVISION, listing, say};
use fastlit_report::Console;
use fastlit_runner::{ConfigOptions, Interrupt};
use std::ffi::OsString;

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let options = Options::read(args)?;
    let (status, Failure(message)) = match options.suites.config() {
        Err(missing) => (SKIP_REVISION, missing.into()),
        Ok(config) => match start(&options, ConfigOptions { lit_settings: options.lit_settings(), ..config }) {
            Err(failure) => (ABORT_BISECTION, failure),
            Ok(status) => return Ok(status),
        },
    };
    say(&format!("error: {message}"));
    Ok(if options.workflow.bisect_run { status } else { 2 })
}

fn start(options: &Options, config: ConfigOptions) -> Result<i32, Failure> {
    let output = &options.output;
    if output.resultdb_output.is_some() {
        return Err("--resultdb-output is not supported: its format is LUCI's own; use -o or --xunit-xml-output"
            .to_owned()
            .into());
    }
    let mut session =
        Session { options, config, selection: options.selection()?, console: super::console(output.color) };
    let discovery = session.discover()?;
    let listings = [
        (output.show_suites, listing::suites as fn(&mut Console, &[_])),
        (output.show_tests, listing::tests),
        (output.show_used_features, listing::features),
    ];
    let lists =
        listings.iter().filter(|(is_on, _)| *is_on).map(|(_, list)| list(&mut session.console, &discovery.tests));
    let status = match lists.count() {
        0 if options.workflow.watch => return super::watch::watch(&mut session, discovery),
        0 => session.run(&discovery, &Interrupt::catch()?, &|_| true)?.0,
        _ => 0,
    };
    session.console.finish()?;
    discovery.abandon();
    Ok(status)
}
