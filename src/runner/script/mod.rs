//! A test's script: its directives, their conditions, and the substitutions that turn RUN lines into commands.

mod conditional;
mod directives;
mod error;
mod expand;
mod features;
mod substitution;

pub(crate) use directives::Script;
pub use error::ScriptError;
pub(crate) use expand::{Commands, Paths, expand};
pub use features::UsedFeatures;
pub(crate) use features::{evaluate, misspelling, names};
pub use substitution::Substitution;

/// Takes any bytes as a test, as far as commands that are ready to run. It is for fuzzing: nothing may panic or hang.
pub fn read_any_script(source: &[u8]) {
    let Ok(script) = Script::parse(source) else { return };
    let substitutions =
        vec![Substitution::regex(r"%x\((\w*)\)".into(), r"\1\1".into()), Substitution::word("%{y}", "%%")];
    let config = crate::Config { substitutions, recursion_limit: Some(2), ..Default::default() };
    for expression in script.requires.iter().chain(&script.xfails) {
        let _ = (evaluate(expression, &config.features), misspelling(expression, &config.features));
    }
    if let Ok(commands) = expand(&script, &config, &Paths { source: "/a b/c".into(), temp: "/d/e".into() }) {
        for (_, line) in commands.lines {
            let _ = (
                fastlit_shell::parse(&line),
                fastlit_shell::parse_for_bash(&line),
                fastlit_shell::literal::restore_for_posix(&line),
            );
        }
    }
}
