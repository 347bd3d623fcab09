//! The Python process that evaluates lit's configuration files and hands back plain data.

use super::{ConfigOptions, complete, defaults, temp_variables};
use crate::script::Commands;
use crate::suite::{Format, Kind};
use crate::{Config, Custom, Error, Origin, Outcome, Substitution, Suite, Test, Verdict, scratch};
use fastlit_shell::{Failure, literal};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;

/// The program, and what it takes for lit's package on a machine that has none.
const HOST: [(&str, &str); 2] = [
    ("fastlit_package", include_str!("python/fastlit_package.py")),
    ("fastlit_host", include_str!("python/fastlit_host.py")),
];
/// Few suites need this part, and compiling it takes time.
const FORMATS: &str = include_str!("python/fastlit_formats.py");
const STAND_IN: [(&str, &str); 5] = [
    ("util", include_str!("python/stand_in/util.py")),
    ("Test", include_str!("python/stand_in/Test.py")),
    ("formats", include_str!("python/stand_in/formats.py")),
    ("TestingConfig", include_str!("python/stand_in/TestingConfig.py")),
    ("LitConfig", include_str!("python/stand_in/LitConfig.py")),
];

const BOOTSTRAP: &str = "\
import gc, sys
gc.disable()
if sys.path[0] == '': del sys.path[0]
import json
for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f'<{name}>', 'exec'), vars(module))
module.main()";

/// A connection that carries one line of JSON each way at a time.
struct Channel(BufReader<UnixStream>);

#[derive(Deserialize)]
enum Answer<Reply> {
    Ok(Reply),
    Err(String),
}

impl Channel {
    fn ask<Reply: DeserializeOwned>(&mut self, request: Value) -> Result<Reply, Error> {
        let mut line = Vec::new();
        let sent = self.0.get_mut().write_all(literal::restore(&format!("{request}\n")).as_bytes());
        if !sent.and_then(|()| self.0.read_until(b'\n', &mut line)).is_ok_and(|count| count > 0) {
            return Err(Error::PythonEnded);
        }
        match serde_json::from_str(&literal::decode(&line)).map_err(Error::WrongType)? {
            Answer::Ok(reply) => Ok(reply),
            Answer::Err(message) => Err(Error::Raised(message)),
        }
    }
}

pub(crate) struct Python {
    child: Child,
    channel: Channel,
    /// Where workers connect, for a test format written in Python.
    pub socket: PathBuf,
}

#[derive(Deserialize)]
struct Exported {
    handle: usize,
    name: String,
    source_root: Option<String>,
    exec_root: Option<String>,
    suffixes: Vec<String>,
    excludes: Vec<String>,
    features: Vec<String>,
    limit_to_features: Vec<String>,
    substitutions: Vec<(String, String)>,
    environment: BTreeMap<String, String>,
    unsupported: bool,
    pipefail: bool,
    standalone: bool,
    retries: Option<u32>,
    timeout: f64,
    recursion_limit: Option<u32>,
    per_test_coverage: bool,
    has_group: bool,
    has_updaters: bool,
    format: Format,
}

fn text(path: impl AsRef<OsStr>) -> String {
    literal::decode(path.as_ref().as_bytes())
}

impl Python {
    pub fn start(options: &ConfigOptions) -> Result<Self, Error> {
        let program = std::env::var_os("FASTLIT_PYTHON").unwrap_or("python3".into());
        let failed = |cause| Error::NoPython { program: program.clone().into(), cause };
        let (ours, theirs) = UnixStream::pair().map_err(failed)?;
        let child = Command::new(&program).args(["-c", BOOTSTRAP]).stdin(OwnedFd::from(theirs)).spawn();
        let mut socket = scratch::RUN_FOLDER.with_extension("socket");
        // A socket's path holds about a hundred bytes.
        if socket.as_os_str().len() > 100 {
            socket = Path::new("/tmp").join(format!("fastlit-{}", socket.file_name().unwrap_or_default().display()));
        }
        let channel = Channel(BufReader::new(ours));
        let mut python = Python { child: child.map_err(failed)?, channel, socket };
        python.channel.ask::<()>(json!(HOST))?;
        let environment: BTreeMap<_, _> =
            defaults::environment(options).iter().map(|(name, value)| (text(name), text(value))).collect();
        let params: BTreeMap<_, _> = options.params.iter().cloned().collect();
        let mut settings = options.lit_settings.clone();
        settings.insert("params".into(), json!(params));
        settings.insert("path".into(), options.path.iter().flat_map(std::path::absolute).map(text).collect());
        settings.insert("config_prefix".into(), options.prefix.as_deref().unwrap_or("lit").into());
        python.channel.ask::<()>(json!(["start", settings, environment, STAND_IN]))?;
        Ok(python)
    }

    pub fn load_suite(&mut self, file: &Path, options: &ConfigOptions) -> Result<Suite, Error> {
        let exported: Exported = self.channel.ask(json!(["load", text(file), null]))?;
        let folder = file.parent().unwrap_or(file);
        let root = |named: &Option<String>| {
            let root = named.as_deref().map_or(folder.into(), |root| PathBuf::from(literal::restore(root)));
            root.canonicalize().or_else(|_| std::path::absolute(&root)).unwrap_or(root)
        };
        let (source_root, exec_root) = (root(&exported.source_root), root(&exported.exec_root));
        let is_named = exported.exec_root.is_some() || !source_root.starts_with(&exec_root);
        let output_root = if is_named && is_writable(&exec_root) {
            exec_root.clone()
        } else {
            scratch::folder_for(&exported.name, file)
        };
        Ok(Suite {
            name: exported.name.clone(),
            origin: Origin::Lit,
            definition: Some(file.into()),
            config: Arc::new(exported.into_config([&source_root, &exec_root], options)),
            source_root,
            exec_root: Some(exec_root),
            output_root,
        })
    }

    pub fn load_local(
        &mut self,
        file: &Path,
        suite: &Suite,
        outer: &Config,
        options: &ConfigOptions,
    ) -> Result<Config, Error> {
        let exported: Exported = self.channel.ask(json!(["load", text(file), outer.handle]))?;
        Ok(exported.into_config([&suite.source_root, suite.exec_root.as_ref().unwrap_or(&suite.source_root)], options))
    }

    /// The tests that a format written in Python finds in a folder, or for a file.
    pub fn list(
        &mut self,
        suite: &Arc<Suite>,
        config: &Arc<Config>,
        path: &str,
        is_file: bool,
    ) -> Result<Vec<Test>, Error> {
        let listed: Vec<(Option<usize>, String)> =
            self.channel.ask(json!(["find", place(suite, config, path), is_file]))?;
        Ok(listed
            .into_iter()
            .map(|(handle, path)| Test::new(suite, config, path, handle.map_or(Kind::File, Kind::Python)))
            .collect())
    }

    /// Puts the tests in their parallelism groups, and starts to serve workers if need be. Gives the groups' sizes and
    /// the number of warnings.
    pub fn finish(&mut self, tests: &mut [Test]) -> Result<(Vec<u32>, u32), Error> {
        let serves = tests.iter().any(Test::needs_python);
        if serves {
            scratch::root()?;
        }
        let mut grouped: Vec<&mut Test> = tests.iter_mut().filter(|test| test.config.has_group).collect();
        let places: Vec<Value> = grouped.iter().map(|test| place(&test.suite, &test.config, &test.path)).collect();
        let (groups, sizes, warnings): (Vec<Option<usize>>, _, _) =
            self.channel.ask(json!(["finish", places, serves.then(|| (FORMATS, text(&self.socket)))]))?;
        grouped.iter_mut().zip(groups).for_each(|(test, group)| test.group = group);
        Ok((sizes, warnings))
    }

    /// Runs the configuration's exit handlers, and does not wait for the process to end.
    pub fn abandon(mut self) {
        let _ = self.channel.ask::<()>(json!(["retire"]));
        std::mem::forget(self);
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        let _ = self.channel.0.get_ref().shutdown(std::net::Shutdown::Both);
        let _ = self.child.wait();
    }
}

fn place(suite: &Suite, config: &Config, path: &str) -> Value {
    json!([suite.config.handle, config.handle, path])
}

/// Whether the folder, or the nearest one above that exists, can be written.
fn is_writable(folder: &Path) -> bool {
    let existing = folder.ancestors().find(|folder| folder.exists()).unwrap_or(folder);
    rustix::fs::access(existing, rustix::fs::Access::WRITE_OK).is_ok()
}

impl Exported {
    fn into_config(self, roots: [&Path; 2], options: &ConfigOptions) -> Config {
        // Configurations paste their own folders into commands unquoted. Each must stay in one word.
        let mut roots = roots.map(|root| (text(root), literal::protect(root)));
        roots.sort_by_key(|(plain, _)| std::cmp::Reverse(plain.len()));
        let mut folders = Vec::new();
        for (plain, protected) in roots {
            let parts = Path::new(&plain).ancestors().zip(Path::new(&protected).ancestors());
            let parts = parts.filter(|(plain, protected)| plain != protected);
            folders
                .extend(parts.map(|(plain, protected)| (plain.display().to_string(), protected.display().to_string())));
        }
        let protect = |value: String| folders.iter().fold(value, |value, (plain, safe)| value.replace(plain, safe));
        let environment =
            self.environment.iter().map(|(name, value)| (literal::restore(name), literal::restore(value)));
        let substitutions = self.substitutions.into_iter();
        let mut config = Config {
            suffixes: self.suffixes,
            excludes: self.excludes,
            features: self.features.into_iter().collect(),
            substitutions: substitutions.map(|(pattern, value)| Substitution::regex(pattern, protect(value))).collect(),
            environment: Arc::new(environment.collect()),
            timeout: Duration::try_from_secs_f64(self.timeout).ok().filter(|timeout| !timeout.is_zero()),
            match_mode: crate::MatchMode::Llvm,
            limit_to_features: self.limit_to_features,
            unsupported: self.unsupported,
            no_pipefail: !self.pipefail,
            standalone: self.standalone,
            retries: self.retries,
            recursion_limit: self.recursion_limit,
            per_test_coverage: self.per_test_coverage,
            has_group: self.has_group,
            has_updaters: self.has_updaters,
            format: self.format,
            handle: self.handle,
        };
        complete(&mut config, options);
        config.format.is_plain_bash &= fastlit_shell::is_plain_bash(&config.environment);
        config
    }
}

/// A copy of the Python process that serves one worker, and shares its process group.
pub(crate) struct PythonWorker(Channel);

impl PythonWorker {
    pub fn connect(socket: &Path) -> Result<Self, Error> {
        let stream = UnixStream::connect(socket).map_err(|error| scratch::about(socket, error))?;
        let mut channel = Channel(BufReader::new(stream));
        channel.ask::<()>(json!([
            "join",
            std::process::id(),
            temp_variables().map(|(name, value)| (text(name), text(value))).collect::<BTreeMap<_, _>>()
        ]))?;
        Ok(PythonWorker(channel))
    }

    pub fn execute(
        &mut self,
        test: &Test,
        expects_failure: Option<bool>,
        excludes_xfail: bool,
    ) -> Result<Outcome, Error> {
        let handle = if let Kind::Python(handle) = test.kind { Some(handle) } else { None };
        let request =
            json!(["execute", place(&test.suite, &test.config, &test.path), handle, expects_failure, excludes_xfail]);
        let (is_failure, log, mut custom): (bool, String, Custom) = self.0.ask(request)?;
        let known = custom.code.as_ref().and_then(|(code, _)| Verdict::from_code(code));
        custom.code.take_if(|_| known.is_some());
        let verdict = known.unwrap_or(if is_failure { Verdict::Fail } else { Verdict::Pass });
        Ok(Outcome { verdict, log, custom: Some(Box::new(custom)), ..Outcome::default() })
    }

    /// Shows failed commands to the suite's `test_updaters`, and gives what the first to act says.
    pub fn update(&mut self, test: &Test, failures: &[Failure], commands: &Commands) -> Result<Option<String>, Error> {
        let failures = failures.iter().map(|Failure { words, status, output, .. }| {
            let [stdout, stderr] = output.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
            json!([Vec::from_iter(words.iter().map(text)), stdout, stderr, status.number()])
        });
        let commands = commands.lines.iter().map(|(_, line)| literal::decode(&literal::restore_for_posix(line)));
        let place = place(&test.suite, &test.config, &test.path);
        self.0.ask(json!(["update", place, Value::from_iter(failures), Value::from_iter(commands)]))
    }
}
