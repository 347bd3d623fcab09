//! The grammar of a RUN line.

use std::ffi::OsString;
use std::iter::Peekable;
use std::str::Chars;

/// Pipelines joined by `;`, `&&` and `||`, which bind equally and from the left.
#[derive(Debug, Default, PartialEq)]
pub struct CommandList(pub(crate) Vec<(Condition, Vec<Command>)>);

impl CommandList {
    /// Whether this is one command, with its output piped through none but this program.
    pub fn only_pipes_into(&self, program: &str) -> bool {
        let is_it = |command: &Command| command.words.first().is_some_and(|word| word.text == program);
        matches!(&self.0[..], [(_, pipeline)] if pipeline.iter().skip(1).all(is_it))
    }

    /// The words of each simple command.
    pub fn into_commands(self) -> impl Iterator<Item = Vec<OsString>> {
        let commands = self.0.into_iter().flat_map(|(_, pipeline)| pipeline);
        commands.map(|command| command.words.iter().map(|word| crate::literal::restore(&word.text)).collect())
    }
}

/// When a pipeline runs, by the status of the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    Always,
    Success,
    Failure,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Command {
    pub words: Vec<Word>,
    pub redirects: Vec<Redirect>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Word {
    pub text: String,
    /// It has a `*` or `?` outside quotes.
    pub is_glob: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Redirect {
    /// With its descriptor, if any: `>`, `2>>`, `&>`, `2>&`.
    pub operator: String,
    pub target: Word,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SyntaxError {
    #[error("`{0}` needs a command before it and a file after it")]
    LoneRedirect(String),
    #[error("a command is missing")]
    NoCommand,
    #[error("lit's shell has no background jobs (`&`)")]
    Background,
    #[error("lit's shell has no here-documents (`<<`)")]
    HereDocument,
    #[error("a {0} is not closed")]
    OpenQuote(char),
    #[error("only bash can run it")]
    NeedsBash,
}

pub(crate) enum Token {
    Word(Word),
    Redirect(String),
    Pipe,
    Join(Condition),
}

/// Parses a line as lit does.
pub fn parse(line: &str) -> Result<CommandList, SyntaxError> {
    let mut input = line.chars().peekable();
    parse_tokens(|| token(&mut input))
}

/// list = pipeline { (";" | "&&" | "||") pipeline }; pipeline = command { "|" command }
pub(crate) fn parse_tokens(
    mut token: impl FnMut() -> Result<Option<Token>, SyntaxError>,
) -> Result<CommandList, SyntaxError> {
    let mut list = CommandList::default();
    let (mut condition, mut pipeline, mut command) = (Condition::Always, Vec::new(), Command::default());
    loop {
        match token()? {
            Some(Token::Word(word)) if !word.text.is_empty() || !command.words.is_empty() => command.words.push(word),
            Some(Token::Redirect(operator)) => match token()? {
                Some(Token::Word(target)) if !command.words.is_empty() => {
                    command.redirects.push(Redirect { operator, target });
                }
                _ => return Err(SyntaxError::LoneRedirect(operator)),
            },
            _ if command.words.is_empty() => return Err(SyntaxError::NoCommand),
            Some(Token::Pipe) => pipeline.push(std::mem::take(&mut command)),
            end => {
                pipeline.push(std::mem::take(&mut command));
                list.0.push((condition, std::mem::take(&mut pipeline)));
                let Some(Token::Join(next)) = end else { return Ok(list) };
                condition = next;
            }
        }
    }
}

fn token(input: &mut Peekable<Chars>) -> Result<Option<Token>, SyntaxError> {
    while input.next_if(|next| next.is_whitespace()).is_some() {}
    let Some(&first) = input.peek() else { return Ok(None) };
    if is_operator(first) { operator(first, input) } else { word(input) }.map(Some)
}

pub(crate) fn is_operator(character: char) -> bool {
    matches!(character, '|' | '&' | ';' | '<' | '>')
}

pub(crate) fn operator(first: char, input: &mut Peekable<Chars>) -> Result<Token, SyntaxError> {
    if matches!(first, '<' | '>') {
        return redirect(String::new(), input);
    }
    input.next();
    Ok(match first {
        ';' => Token::Join(Condition::Always),
        '|' if input.next_if_eq(&'|').is_some() => Token::Join(Condition::Failure),
        '|' => Token::Pipe,
        _ if input.next_if_eq(&'&').is_some() => Token::Join(Condition::Success),
        _ if input.next_if_eq(&'>').is_some() => Token::Redirect("&>".into()),
        _ => return Err(SyntaxError::Background),
    })
}

fn redirect(mut operator: String, input: &mut Peekable<Chars>) -> Result<Token, SyntaxError> {
    let arrow = input.next();
    operator.extend(arrow);
    operator.extend(input.next_if(|&next| next == '&' || Some(next) == arrow));
    if operator.ends_with("<<") {
        return Err(SyntaxError::HereDocument);
    }
    Ok(Token::Redirect(operator))
}

fn word(input: &mut Peekable<Chars>) -> Result<Token, SyntaxError> {
    let (mut text, mut is_glob, mut quoted) = (String::with_capacity(128), false, false);
    while let Some(next) = input.next_if(|next| !next.is_whitespace() && !is_operator(*next)) {
        match next {
            '\'' | '"' => {
                quoted = true;
                loop {
                    match input.next().ok_or(SyntaxError::OpenQuote(next))? {
                        close if close == next => break,
                        '\\' if next == '"' => text.push(input.next_if(|c| matches!(c, '"' | '\\')).unwrap_or('\\')),
                        other => text.push(other),
                    }
                }
            }
            // As in lit, a backslash that starts a word is an ordinary character.
            '\\' if quoted || !text.is_empty() => text.extend(input.next()),
            other => {
                is_glob |= matches!(other, '*' | '?');
                text.push(other);
            }
        }
    }
    end_word(Word { text, is_glob }, quoted, input)
}

/// Plain digits before an arrow are a descriptor.
pub(crate) fn end_word(word: Word, quoted: bool, input: &mut Peekable<Chars>) -> Result<Token, SyntaxError> {
    if !quoted && matches!(input.peek(), Some('<' | '>')) && word.text.bytes().all(|byte| byte.is_ascii_digit()) {
        return redirect(word.text, input);
    }
    Ok(Token::Word(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_escapes_are_lits() {
        let list = parse(r#"echo a\ b "a\"b\\c\d" 'a\b' a"b"'c' \$x "" a2>x 2>&1"#).unwrap();
        let command = &list.0[0].1[0];
        let words: Vec<&str> = command.words.iter().map(|word| &*word.text).collect();
        assert_eq!(words, ["echo", "a b", r#"a"b\c\d"#, r"a\b", "abc", r"\$x", "", "a2"]);
        let operators: Vec<&str> = command.redirects.iter().map(|redirect| &*redirect.operator).collect();
        assert_eq!(operators, [">", "2>&"]);
    }

    #[test]
    fn incomplete_lines_are_errors() {
        for line in ["a &&", "a ;", "| a", "a 'b", "a >", "a & b", "a << b", "'' a"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
