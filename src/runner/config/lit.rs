//! The Python process that evaluates lit's configuration files and hands back plain data.

use super::{ConfigOptions, complete, defaults};
use crate::suite::{Format, Kind};
use crate::{Config, Error, Origin, Outcome, Substitution, Suite, Test, Verdict, scratch};
use fastlit_shell::literal;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::ffi::{CString, OsStr};
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;

/// Each may import those before it. The last has `main`.
const MODULES: [(&str, &str); 5] = [
    ("fastlit_util", include_str!("python/fastlit_util.py")),
    ("fastlit_formats", include_str!("python/fastlit_formats.py")),
    ("fastlit_config", include_str!("python/fastlit_config.py")),
    ("fastlit_package", include_str!("python/fastlit_package.py")),
    ("fastlit_host", include_str!("python/fastlit_host.py")),
];

const BOOTSTRAP: &str = "\
import sys
if sys.path[0] == '': del sys.path[0]
import json
for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f'<{name}>', 'exec'), vars(module))
module.main()";

/// A connection that carries one line of JSON each way at a time.
struct Channel(BufReader<UnixStream>);

impl Channel {
    fn ask<Reply: DeserializeOwned>(&mut self, request: Value) -> Result<Reply, Error> {
        let mut line = Vec::new();
        let sent = self.0.get_mut().write_all(literal::restore(&format!("{request}\n")).as_bytes());
        if !sent.and_then(|()| self.0.read_until(b'\n', &mut line)).is_ok_and(|count| count > 0) {
            return Err("the Python process for lit's configuration ended early".into());
        }
        let reply = serde_json::from_str::<Result<Reply, Error>>(&literal::decode(&line));
        reply.map_err(|error| format!("a lit configuration has a value of the wrong type: {error}"))?
    }
}

pub(crate) struct Python {
    child: Child,
    channel: Channel,
    /// Where workers connect, for a test format written in Python.
    pub socket: PathBuf,
    pub complaints: (u32, u32),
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
    format: Format,
}

fn text(path: impl AsRef<OsStr>) -> String {
    literal::decode(path.as_ref().as_bytes())
}

impl Python {
    pub fn start(options: &ConfigOptions) -> Result<Self, Error> {
        let program = std::env::var_os("FASTLIT_PYTHON").unwrap_or("python3".into());
        let failed = |error| format!("a lit configuration needs {} (or FASTLIT_PYTHON): {error}", program.display());
        let (ours, theirs) = UnixStream::pair().map_err(failed)?;
        let child = Command::new(&program).args(["-c", BOOTSTRAP]).stdin(OwnedFd::from(theirs)).spawn();
        let socket = scratch::RUN_FOLDER.with_extension("socket");
        let channel = Channel(BufReader::new(ours));
        let mut python = Python { child: child.map_err(failed)?, channel, socket, complaints: (0, 0) };
        python.channel.ask::<()>(json!(MODULES))?;
        let environment: BTreeMap<_, _> =
            defaults::environment(options).iter().map(|(name, value)| (text(name), text(value))).collect();
        let params: BTreeMap<_, _> = options.params.iter().cloned().collect();
        let mut settings = options.lit_settings.clone();
        settings.insert("params".into(), json!(params));
        settings.insert("path".into(), options.path.iter().map(text).collect());
        settings.insert("config_prefix".into(), options.prefix.as_deref().unwrap_or("lit").into());
        python.channel.ask::<()>(json!(["start", settings, environment, include_str!("python/fastlit_test.py")]))?;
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
        let listed: Vec<(usize, String)> = self.channel.ask(json!(["find", place(suite, config, path), is_file]))?;
        Ok(listed.into_iter().map(|(handle, path)| Test::new(suite, config, path, Kind::Python(handle))).collect())
    }

    /// Puts the tests in their parallelism groups, gives the groups' sizes, and starts to serve workers if need be.
    pub fn finish(&mut self, tests: &mut [Test]) -> Result<Vec<u32>, Error> {
        let serves = tests.iter().any(|test| test.config.format.runs_in_python);
        if serves {
            scratch::root().map_err(|error| error.to_string())?;
        }
        let mut grouped: Vec<&mut Test> = tests.iter_mut().filter(|test| test.config.has_group).collect();
        let places: Vec<Value> = grouped.iter().map(|test| place(&test.suite, &test.config, &test.path)).collect();
        let (groups, sizes, complaints): (Vec<Option<usize>>, _, _) =
            self.channel.ask(json!(["finish", places, serves.then(|| text(&self.socket))]))?;
        grouped.iter_mut().zip(groups).for_each(|(test, group)| test.group = group);
        self.complaints = complaints;
        Ok(sizes)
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
    // SAFETY: the pointer is that of a live C string.
    CString::new(existing.as_os_str().as_bytes())
        .is_ok_and(|path| unsafe { libc::access(path.as_ptr(), libc::W_OK) } == 0)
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
            format: self.format,
            handle: self.handle,
        };
        complete(&mut config, options);
        config
    }
}

/// A copy of the Python process that serves one worker, and shares its process group.
pub(crate) struct PythonWorker(Channel);

impl PythonWorker {
    pub fn connect(socket: &Path) -> Result<Self, Error> {
        let stream = UnixStream::connect(socket).map_err(|error| format!("{}: {error}", socket.display()))?;
        let mut channel = Channel(BufReader::new(stream));
        channel.ask::<()>(json!(["join", std::process::id()]))?;
        Ok(PythonWorker(channel))
    }

    pub fn execute(&mut self, test: &Test, expects_failure: Option<bool>) -> Result<Outcome, Error> {
        let handle = if let Kind::Python(handle) = test.kind { Some(handle) } else { None };
        let (code, is_failure, log, metrics): (String, bool, String, Option<Value>) =
            self.0.ask(json!(["execute", place(&test.suite, &test.config, &test.path), handle, expects_failure]))?;
        let verdict = Verdict::from_code(&code).unwrap_or(if is_failure { Verdict::Fail } else { Verdict::Pass });
        Ok(Outcome { verdict, log, metrics: metrics.map(|metrics| metrics.to_string()), ..Outcome::default() })
    }
}
