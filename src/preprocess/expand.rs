//! Macro expansion (C11 6.10.3).

use std::rc::Rc;

use fastlit_source::{Sources, Span};

use crate::define::{Builtin, Macro, Role, group_length, opens};
use crate::{Dialect, Kind, MAX_EXPANSION, MAX_NESTING, Preprocessor, Token};

/// What is left to scan: replacement text, last token first, and then the rest of the input.
struct Scan<'t> {
    replaced: Vec<Token>,
    /// The macros being expanded, each with the length of `replaced` at which its text is used up.
    active: Vec<(Rc<Macro>, usize)>,
    input: &'t [Token],
}

impl Scan<'_> {
    fn is_at_parenthesis(&self) -> bool {
        self.replaced.last().or(self.input.first()).is_some_and(|token| token.is(b'('))
    }

    /// Moves the operand of `defined` to `out`, unexpanded.
    fn pass_operand(&mut self, out: &mut Vec<Token>) {
        if self.is_at_parenthesis() {
            out.extend(self.next());
        }
        out.extend(self.next().map(|operand| Token { painted: true, ..operand }));
    }

    /// Puts a macro's replacement before what is left.
    fn push(&mut self, definition: Rc<Macro>, replacement: &[Token]) {
        definition.expanding.set(true);
        self.active.push((definition, self.replaced.len()));
        self.replaced.extend(replacement.iter().rev());
        if let Some(first) = self.replaced.last_mut().filter(|_| !replacement.is_empty()) {
            first.space_before = false;
        }
    }

    fn next(&mut self) -> Option<Token> {
        while let Some((done, _)) = self.active.pop_if(|(_, floor)| *floor >= self.replaced.len()) {
            done.expanding.set(false);
        }
        self.replaced.pop().or_else(|| self.input.split_off_first().copied())
    }
}

#[derive(Clone, Copy)]
struct Context<'a> {
    sources: &'a Sources,
    depth: usize,
    /// In `#if`, the operand of `defined` is left alone.
    in_condition: bool,
}

/// One use of a macro.
struct Call<'a> {
    name: Token,
    variadic: bool,
    arguments: Vec<&'a [Token]>,
    expanded: Vec<Option<Vec<Token>>>,
    /// A blank stands before a part of the body that came to nothing, and no token has followed yet.
    owes_blank: bool,
}

impl Call<'_> {
    /// Whether an argument is `__VA_ARGS__`, and a comma stands `before` it.
    fn is_rest_after_comma(&self, index: usize, before: &[Token]) -> bool {
        self.variadic && index + 1 == self.arguments.len() && before.last().is_some_and(|last| last.is(b','))
    }
}

impl Preprocessor {
    /// Expands the macros in `tokens`.
    pub fn expand(&mut self, sources: &Sources, tokens: &[Token]) -> Vec<Token> {
        self.expand_whole(Context { sources, depth: 0, in_condition: false }, tokens)
    }

    /// Expands onto `out` as far as it can. If `tokens` ends inside a macro's arguments, it gives back that call, for
    /// the caller to try again with more tokens after it.
    pub fn expand_available(&mut self, sources: &Sources, tokens: &[Token], out: &mut Vec<Token>) -> Vec<Token> {
        self.scan(Context { sources, depth: 0, in_condition: false }, tokens, out)
    }

    pub(crate) fn expand_condition(&mut self, sources: &Sources, tokens: &[Token]) -> Vec<Token> {
        self.expand_whole(Context { sources, depth: 0, in_condition: true }, tokens)
    }

    fn expand_whole(&mut self, cx: Context, tokens: &[Token]) -> Vec<Token> {
        let mut out = Vec::with_capacity(tokens.len());
        let unfinished = self.scan(cx, tokens, &mut out);
        match unfinished.first() {
            Some(name) if self.dialect == Dialect::C => {
                self.macro_error(name, name.span, "unterminated function-like macro invocation");
            }
            _ => out.extend(unfinished),
        }
        out
    }

    fn macro_error(&mut self, name: &Token, span: Span, message: &str) {
        self.error(span, message);
        let definition = self.macro_named(name.text).and_then(|found| found.span);
        self.note_in_c(definition, format!("macro '{}' defined here", self.show(name)));
    }

    fn spend(&mut self, tokens: usize, span: Span) {
        self.expanded += tokens;
        if self.expanded > MAX_EXPANSION {
            self.give_up(span, format!("macro expansion exceeds the limit of {MAX_EXPANSION} tokens"));
        }
    }

    fn cost(&self, tokens: &[Token]) -> usize {
        tokens.iter().map(|token| 1 + self.text(token).len() / 16).sum()
    }

    fn next_painted(&self, scan: &mut Scan) -> Option<Token> {
        let mut token = scan.next().filter(|_| !self.stopped)?;
        token.painted |= self.macro_named(token.text).is_some_and(|found| found.expanding.get());
        Some(token)
    }

    fn scan(&mut self, cx: Context, input: &[Token], out: &mut Vec<Token>) -> Vec<Token> {
        let mut scan = Scan { replaced: Vec::new(), active: Vec::new(), input };
        let (mut pending_space, mut written) = (false, Vec::new());
        while let Some(mut name) = self.next_painted(&mut scan) {
            name.space_before |= std::mem::take(&mut pending_space);
            let Some(definition) = self.macro_named(name.text).filter(|_| !name.painted).cloned() else {
                out.push(name);
                if cx.in_condition && self.is_defined_operator(&name) {
                    scan.pass_operand(out);
                }
                continue;
            };
            written.clear();
            if definition.parameters.is_some() || matches!(definition.builtin, Some(Builtin::Has | Builtin::HasInclude))
            {
                if !scan.is_at_parenthesis() {
                    out.push(name);
                    continue;
                }
                written.push(name);
                if !self.read_arguments(&mut scan, &mut written) {
                    return written;
                }
            }
            let inside = written.get(2..written.len().saturating_sub(1)).unwrap_or_default();
            if let Some(builtin) = definition.builtin {
                out.push(self.builtin_value(cx, builtin, &name, inside));
                continue;
            }
            let Some(arguments) = self.split_arguments(&definition, &written, inside) else {
                // flang leaves a call with the wrong number of arguments as it is.
                out.push(Token { painted: true, ..name });
                if self.dialect == Dialect::Fortran {
                    scan.replaced.extend(written[1..].iter().rev());
                }
                continue;
            };
            if let Some(defined) = definition.span.filter(|_| self.dialect == Dialect::C && !name.from_macro) {
                self.macro_uses.push((name.text, name.span, defined));
            }
            let expanded = vec![None; arguments.len()];
            let mut call = Call { name, variadic: definition.variadic, arguments, expanded, owes_blank: false };
            let replacement = self.substitute(cx, &definition.body, &mut call);
            self.spend(1, name.span);
            pending_space = name.space_before;
            scan.push(definition, &replacement);
        }
        Vec::new()
    }

    pub(crate) fn is_defined_operator(&self, token: &Token) -> bool {
        let text = self.text(token);
        self.wording(text == b"defined", text.eq_ignore_ascii_case(b"defined"))
    }

    /// Moves a parenthesised group onto `written`, and says whether it was closed.
    fn read_arguments(&mut self, scan: &mut Scan, written: &mut Vec<Token>) -> bool {
        let mut depth = 0;
        while let Some(token) = self.next_painted(scan) {
            written.push(token);
            depth += opens(&token);
            if depth == 0 {
                break;
            }
        }
        self.spend(written.len(), written[0].span);
        depth == 0 && !self.stopped
    }

    fn split_arguments<'t>(
        &mut self,
        definition: &Macro,
        written: &[Token],
        inside: &'t [Token],
    ) -> Option<Vec<&'t [Token]>> {
        let wanted = definition.parameters.as_ref().map_or(0, Vec::len);
        if wanted == 0 && inside.is_empty() {
            return Some(Vec::new());
        }
        let mut arguments = Vec::with_capacity(wanted);
        let (mut start, mut at) = (0, 0);
        while at < inside.len() && !(definition.variadic && arguments.len() + 1 == wanted) {
            if inside[at].is(b',') && !inside[at].painted {
                arguments.push(&inside[start..at]);
                start = at + 1;
            }
            at += group_length(&inside[at..]).unwrap_or(1);
        }
        arguments.push(&inside[start..]);
        if definition.variadic && arguments.len() + 1 == wanted {
            arguments.push(&[]);
        }
        if arguments.len() != wanted && self.dialect == Dialect::C {
            let amount = if arguments.len() < wanted { "few" } else { "many" };
            let culprit = arguments.get(wanted).and_then(|extra| extra.first()).or(written.last())?;
            let message = format!("too {amount} arguments provided to function-like macro invocation");
            self.macro_error(&written[0], culprit.span, &message);
        }
        (arguments.len() == wanted).then_some(arguments)
    }

    fn expanded_argument<'c>(&mut self, cx: Context, call: &'c mut Call, index: usize) -> &'c [Token] {
        if cx.depth >= MAX_NESTING {
            self.give_up(call.name.span, format!("macro arguments are nested more than {MAX_NESTING} deep"));
            return &[];
        }
        // For flang, an argument may yet become the operand of `defined`. Rescanning expands it otherwise.
        if cx.in_condition && self.dialect == Dialect::Fortran && call.arguments[index].len() == 1 {
            return call.arguments[index];
        }
        let (argument, cx) = (call.arguments[index], Context { depth: cx.depth + 1, ..cx });
        call.expanded[index].get_or_insert_with(|| self.expand_whole(cx, argument))
    }

    fn substitute(&mut self, cx: Context, body: &[(Token, Role)], call: &mut Call) -> Vec<Token> {
        let mut out: Vec<Token> = Vec::with_capacity(2 * body.len());
        let (mut at, mut pasting, mut quoting, mut left_is_empty) = (0, false, None, true);
        let is_pasted = |next: usize| body.get(next).is_some_and(|next| next.1 == Role::Paste);
        while let Some(&(written, role)) = body.get(at).filter(|_| !self.stopped) {
            let token = Token { span: call.name.span, from_macro: true, ..written };
            let start = out.len();
            at += 1;
            match role {
                Role::Paste | Role::Stringize => {
                    (pasting, quoting) = if role == Role::Paste { (true, quoting) } else { (pasting, Some(token)) };
                    continue;
                }
                Role::Plain => out.push(token),
                Role::Optional(length) => {
                    out.extend(self.optional(cx, &body[at + 1..at + length - 1], call));
                    at += length;
                }
                // GNU's `, ## __VA_ARGS__` drops the comma when there is nothing after it, and pastes nothing.
                Role::Parameter(index) if pasting && !left_is_empty && call.is_rest_after_comma(index, &out) => {
                    self.rest_after_comma(call, &mut out);
                    (pasting, left_is_empty) = (false, true);
                    continue;
                }
                Role::Parameter(index) if pasting || quoting.is_some() || is_pasted(at) => {
                    out.extend(call.arguments[index])
                }
                Role::Parameter(index) => out.extend_from_slice(self.expanded_argument(cx, call, index)),
            }
            self.spend(1 + self.cost(&out[start..]), token.span);
            out[start..].iter_mut().for_each(|token| token.in_expansion = true);
            let keeps_blank = !pasting && self.keeps_blank(role, &out[..start]);
            if let Some(first) = out.get_mut(start) {
                first.space_before = token.space_before && quoting.is_none() || keeps_blank && first.space_before;
                first.space_before |= std::mem::take(&mut call.owes_blank) && !pasting && quoting.is_none();
            } else {
                call.owes_blank |= token.space_before && !pasting && quoting.is_none();
            }
            if let Some(hash) = quoting.take() {
                let quoted = self.stringize(hash, &out.split_off(start));
                out.push(quoted);
            }
            let is_empty = out.len() == start;
            if pasting && !left_is_empty && !is_empty {
                let pasted = self.paste(out[start - 1], out[start], call.name.span);
                out.splice(start - 1..=start, pasted);
            }
            left_is_empty = is_empty && (left_is_empty || !pasting);
            pasting = false;
        }
        out
    }

    /// `__VA_OPT__(body)`
    fn optional(&mut self, cx: Context, body: &[(Token, Role)], call: &mut Call) -> Vec<Token> {
        let is_absent = self.expanded_argument(cx, call, call.arguments.len() - 1).is_empty();
        if is_absent { Vec::new() } else { self.substitute(cx, body, call) }
    }

    fn rest_after_comma(&mut self, call: &Call, out: &mut Vec<Token>) {
        let rest = call.arguments[call.arguments.len() - 1];
        out.pop_if(|_| rest.is_empty());
        out.extend(rest.iter().map(|&token| Token { in_expansion: true, ..token }));
        self.spend(self.cost(rest), call.name.span);
    }

    /// In Fortran an argument keeps the blank before it, unless a comment joins it to a name `before` it.
    fn keeps_blank(&self, role: Role, before: &[Token]) -> bool {
        self.dialect == Dialect::Fortran
            && matches!(role, Role::Parameter(_))
            && before.last().is_none_or(|last| last.kind != Kind::Identifier)
    }

    fn stringize(&mut self, hash: Token, tokens: &[Token]) -> Token {
        let mut text = vec![b'"'];
        for (index, token) in tokens.iter().enumerate() {
            self.spend(self.text(token).len(), hash.span);
            if self.stopped {
                break;
            }
            if token.space_before && (index > 0 || self.dialect == Dialect::Fortran) {
                text.push(b' ');
            }
            for &byte in self.text(token) {
                if byte == b'"' || byte == b'\\' && self.dialect == Dialect::C && token.kind != Kind::Punctuator {
                    text.push(self.wording(b'\\', b'"'));
                }
                text.push(byte);
            }
        }
        text.push(b'"');
        Token { kind: Kind::String, text: self.names.intern(&text), ..hash }
    }

    fn paste(&mut self, left: Token, right: Token, span: Span) -> Vec<Token> {
        let text = [self.text(&left), self.text(&right)].concat();
        self.spend(text.len(), span);
        if left.kind == Kind::Identifier && right.kind == Kind::Identifier {
            return vec![Token {
                from_macro: true,
                ..Token::new(left.kind, self.names.intern(&text), span, left.space_before)
            }];
        }
        let mut tokens = if text == b"/*" { Vec::new() } else { self.lex(&text, |_| span) };
        if tokens.len() != 1 && self.dialect == Dialect::C {
            let text = String::from_utf8_lossy(&text);
            self.error(span, format!("pasting formed '{text}', an invalid preprocessing token"));
        }
        let Some(first) = tokens.first_mut() else { return vec![left, right] };
        first.space_before = left.space_before;
        first.from_macro = true;
        tokens
    }

    fn builtin_value(&mut self, cx: Context, builtin: Builtin, name: &Token, operand: &[Token]) -> Token {
        let text = match builtin {
            Builtin::File => {
                let path = self.lines.presumed(cx.sources, name.span).0.to_string_lossy();
                format!(
                    "\"{}\"",
                    self.wording(path.replace('\\', "\\\\").replace('"', "\\\""), path.replace('"', "\"\""))
                )
            }
            Builtin::Line => self.lines.presumed(cx.sources, name.span).1.to_string(),
            Builtin::Counter => {
                self.counter += 1;
                (self.counter - 1).to_string()
            }
            Builtin::IncludeLevel => self.open_includes.len().to_string(),
            Builtin::Text(text) => text.to_owned(),
            Builtin::HasInclude => u8::from(self.has_include(cx.sources, name.span.file, operand)).to_string(),
            Builtin::Has => u8::from((self.has)(self.text(name), &self.spell(operand))).to_string(),
        };
        self.spend(text.len() / 16, name.span);
        let kind = if text.starts_with('"') { Kind::String } else { Kind::Number };
        Token { kind, text: self.names.intern(text.as_bytes()), from_macro: true, ..*name }
    }
}
