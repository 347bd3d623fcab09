//! From a command as written to the words that run: expansion, and the `env` and `not` in front.

use crate::parse::{Command, Word};
use crate::status::Negation;
use crate::{Abort, Dialect, Environment, Program, Shell, commands, literal};
use fastlit_source::shortage;
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

/// A command with its `env` and `not` prefixes taken off.
pub(crate) struct Prepared {
    pub shown: String,
    pub words: Vec<OsString>,
    pub environment: Environment,
    /// Outermost first.
    pub negations: Vec<Negation>,
    pub has_env: bool,
    pub program: Program,
}

impl Shell<'_> {
    pub(crate) fn prepare(&mut self, command: &Command) -> Result<Prepared, Abort> {
        let mut words = Vec::with_capacity(command.words.len());
        for word in &command.words {
            self.expand(word, &mut words)?;
        }
        let (shown, is_lit) = (literal::join(&words), self.dialect == Dialect::Lit);
        let (mut environment, mut negations, mut has_env) = (self.environment.clone(), Vec::new(), false);
        let mut rest = &words[..];
        let program = loop {
            let is_plain =
                rest[0] == "!" && rest.len() == words.len() || is_lit && (rest[0] == "not" || rest[0] == "!");
            let program = match rest[0].as_bytes() {
                _ if is_plain => Program::Not { words: 1 },
                b"env" if is_lit || commands::all_envs_agree(rest) => {
                    let used = commands::apply_env(rest, &mut environment);
                    if used < rest.len() {
                        (rest, has_env) = (&rest[used..], true);
                        continue;
                    }
                    rest = &rest[..1];
                    Program::External
                }
                _ => self.host.resolve(rest, &environment)?,
            };
            let Program::Not { words: used } = program else { break program };
            let expects_crash = rest[0] != "!" && rest.get(used).is_some_and(|word| word == "--crash");
            if expects_crash {
                environment.set("LLVM_DISABLE_CRASH_REPORT", "1");
                environment.set("LLVM_DISABLE_SYMBOLIZATION", "1");
            }
            negations.push(match (expects_crash, is_plain) {
                (true, _) => Negation::Crash,
                (false, true) => Negation::Plain,
                (false, false) => Negation::Not,
            });
            rest = &rest[used + usize::from(expects_crash)..];
            if rest.is_empty() {
                return Err(Abort::Refused("Error: 'not' requires a subcommand".into()));
            }
        };
        Ok(Prepared { shown, words: rest.to_vec(), environment, negations, has_env, program })
    }

    /// Expands a glob, or each `%{readfile:PATH}`.
    pub(crate) fn expand(&mut self, word: &Word, words: &mut Vec<OsString>) -> Result<(), Abort> {
        if word.is_glob {
            self.host.prepare_directory()?;
            let matches = commands::glob(&word.text, &self.environment.cwd);
            if !matches.is_empty() {
                words.extend(matches);
                return Ok(());
            }
        }
        let (mut bytes, mut rest) = (Vec::new(), &*word.text);
        while rest.contains('%')
            && let Some((before, after)) = rest.split_once("%{readfile:")
            && let Some((path, after)) = after.split_once('}')
        {
            let path = self.environment.cwd.join(literal::restore(path));
            let missing = |_| format!("File specified in readfile substitution does not exist: {}", path.display());
            bytes.extend(literal::restore(before).into_vec());
            bytes.extend(shortage::watch(std::fs::read(&path)).map_err(missing).map_err(Abort::Refused)?);
            rest = after;
        }
        bytes.extend(literal::restore(rest).into_vec());
        words.push(OsString::from_vec(bytes));
        Ok(())
    }
}
