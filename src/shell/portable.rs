//! The part of bash's language that our shell runs with bash's meaning: plain and quoted words, pipes, redirections,
//! `;`, `&&` and `||`, and a few built-ins. Whatever is in doubt is left to bash.

use crate::parse::{self, Command, CommandList, Redirect, SyntaxError, Token, Word};
use crate::{Variables, commands, literal};
use std::iter::Peekable;
use std::os::unix::ffi::OsStrExt;
use std::str::Chars;

/// What `compgen -b -k` lists in bash 5, less those that are run here.
const BASH_WORDS: &str = ". [ [[ ]] { } alias bg bind break builtin caller case command compgen complete compopt continue \
    coproc declare dirs disown do done elif else enable esac eval exec exit fc fg fi for function getopts hash help \
    history if in jobs kill let local logout mapfile popd printf pushd pwd read readarray readonly return select set \
    shift shopt source suspend test then time times trap type typeset ulimit umask unalias unset until wait while";

/// Variables that change what bash does, or that it changes or refuses to.
const BASH_VARIABLES: &str = "_ CDPATH ENV EUID EXECIGNORE GROUPS IFS LINENO OLDPWD OPTIND POSIXLY_CORRECT PPID PS4 PWD \
    RANDOM SECONDS SHELLOPTS SHLVL UID";

fn is_bashs(variable: &[u8]) -> bool {
    variable.starts_with(b"BASH") || BASH_VARIABLES.split(' ').any(|name| name.as_bytes() == variable)
}

/// Whether bash behaves as usual when it starts with these variables.
pub fn is_plain_bash(variables: &Variables) -> bool {
    // Any shell exports these, and bash only sets them anew.
    let is_unusual = |name: &[u8]| is_bashs(name) && !matches!(name, b"_" | b"OLDPWD" | b"PWD" | b"SHLVL");
    variables.contains_key(std::ffi::OsStr::new("PATH")) && !variables.keys().any(|name| is_unusual(name.as_bytes()))
}

/// Parses a line as bash would, unless it needs more of bash than our shell has.
pub fn parse_for_bash(line: &str) -> Option<CommandList> {
    let mut input = line.chars().peekable();
    let token = || {
        while input.next_if(|next| matches!(next, ' ' | '\t')).is_some() {}
        let first = input.peek().copied();
        first
            .map(|first| if parse::is_operator(first) { parse::operator(first, &mut input) } else { word(&mut input) })
            .transpose()
    };
    let list =
        parse::parse_tokens(token).ok().filter(|_| !line.contains(['\n', '\0']) && !line.contains("%{readfile:"))?;
    let is_ours = |pipeline: &[Command]| pipeline.iter().all(|command| is_portable(command, pipeline.len() == 1));
    list.0.iter().all(|(_, pipeline)| is_ours(pipeline)).then_some(list)
}

fn word(input: &mut Peekable<Chars>) -> Result<Token, SyntaxError> {
    let (mut text, mut quoted) = (String::new(), false);
    let (mut has_brace, mut previous) = (false, None);
    while let Some(next) = input.next_if(|next| !matches!(next, ' ' | '\t') && !parse::is_operator(*next)) {
        quoted |= matches!(next, '\'' | '"' | '\\');
        has_brace |= next == '{';
        match (next, previous.replace(next)) {
            ('\'' | '"', _) => quotation(next, input, &mut text)?,
            ('\\', _) => text.push(input.next().ok_or(SyntaxError::NeedsBash)?),
            ('$' | '`' | '(' | ')' | '*' | '?' | '[', _) | ('#', None) | ('~', None | Some('=' | ':')) => {
                return Err(SyntaxError::NeedsBash);
            }
            // `{a,b}` and `{1..3}` expand.
            (',', _) | ('.', Some('.')) if has_brace => return Err(SyntaxError::NeedsBash),
            _ => text.push(next),
        }
    }
    // `{name}>file` names a descriptor, and only a plain `!` negates.
    if has_brace && matches!(input.peek(), Some('<' | '>')) || quoted && text == "!" {
        return Err(SyntaxError::NeedsBash);
    }
    parse::end_word(Word { text, is_glob: false }, quoted, input)
}

fn quotation(quote: char, input: &mut Peekable<Chars>, text: &mut String) -> Result<(), SyntaxError> {
    loop {
        match input.next().ok_or(SyntaxError::OpenQuote(quote))? {
            close if close == quote => return Ok(()),
            '\\' if quote == '"' => text.push(input.next_if(|it| matches!(it, '"' | '\\' | '$' | '`')).unwrap_or('\\')),
            // Before the closing quote a `$` stands for itself, as in a regular expression.
            '$' if input.peek() == Some(&quote) => text.push('$'),
            '$' | '`' if quote == '"' => return Err(SyntaxError::NeedsBash),
            other => text.push(other),
        }
    }
}

fn is_portable(command: &Command, is_alone: bool) -> bool {
    let words: Vec<&str> = command.words.iter().map(|word| &*word.text).collect();
    let words = if is_alone { words.strip_prefix(&["!"]).unwrap_or(&words) } else { &words };
    let changes_shell = is_alone && command.redirects.is_empty() && words.len() == command.words.len();
    command.redirects.iter().all(is_portable_redirect)
        && match *words {
            [] | ["!", ..] => false,
            ["cd", folder] => changes_shell && !folder.starts_with('-') && !folder.is_empty() && !folder.contains(".."),
            ["export", ref assignments @ ..] => {
                changes_shell && !assignments.is_empty() && assignments.iter().all(|it| is_plain_assignment(it))
            }
            ["echo", ref words @ ..] => {
                commands::all_echoes_agree(&Vec::from_iter(words.iter().map(|it| literal::restore(it))))
            }
            [name, ..] => {
                let is_path = name.split('=').next().is_some_and(|before| before.contains('/'));
                let is_special = name.is_empty() || name.starts_with('%') || name.contains('=') && !is_path;
                !is_special && name != "cd" && !BASH_WORDS.split(' ').any(|word| word == name)
            }
        }
}

fn is_plain_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| {
        name.starts_with(|first: char| !first.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && !is_bashs(name.as_bytes())
    })
}

fn is_portable_redirect(Redirect { operator, target }: &Redirect) -> bool {
    match (&**operator, &*target.text) {
        ("2>&", "1") | (">&" | "1>&", "2") => true,
        // To bash, these name its own descriptors.
        (_, path) if path.starts_with("/proc/") || path.starts_with("/dev/") && path != "/dev/null" => false,
        (operator, path) => !path.is_empty() && matches!(operator, "<" | ">" | ">>" | "1>" | "2>" | "2>>" | "&>"),
    }
}
