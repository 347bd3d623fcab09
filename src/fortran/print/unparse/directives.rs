//! OpenMP, OpenACC and `!dir$` directives.

use super::declarations::bare_type;
use super::expressions::designator;
use super::*;

impl Printer<'_, '_> {
    pub(super) fn compiler_directive(&mut self, directive: &CompilerDirective, loc: Loc) {
        put!(self, "!DIR$ ");
        match directive {
            CompilerDirective::IgnoreTkr(items) => {
                put!(self, "IGNORE_TKR");
                for (index, item) in items.iter().enumerate() {
                    put!(self, if index == 0 { " " } else { ", " });
                    item.letters.inspect(|&letters| self.verbatim(format_args!("({}) ", self.parsed.text(letters))));
                    put!(self, item.name);
                }
            }
            CompilerDirective::AssumeAligned(items) => {
                put!(self, "ASSUME_ALIGNED  ", list(items.iter().map(|(object, size)| (designator(object), ":", size))))
            }
            CompilerDirective::Prefetch(objects) => put!(self, "PREFETCH ", list(objects.iter().map(designator))),
            CompilerDirective::LoopCount(counts) => put!(self, "LOOP COUNT (", list(counts), ")"),
            CompilerDirective::Hint(Hint::VectorLength, count) => {
                let kind = ["fixed", "scalable"].into_iter().find(|it| self.parsed.text(loc).contains(it));
                put!(self, "VECTOR VECTORLENGTH (", count, count.and(kind).map(|_| ", "), kind, ")")
            }
            CompilerDirective::Hint(hint, count) => put!(self, hint.text(), after(" ", count)),
            CompilerDirective::NameValues(pairs) => {
                put!(self, joined(pairs.iter().map(|(name, value)| (name, after("=", value))), " "))
            }
            CompilerDirective::Unrecognized => {
                put!(self, self.parsed.text(loc).trim_start_matches("!dir$").trim_start())
            }
        }
        self.end_line();
    }

    pub(super) fn directive_construct(&mut self, construct: &DirectiveConstruct) {
        self.directive_line(&construct.begin);
        self.block(&construct.body);
        construct.end.iter().for_each(|end| self.directive_line(end));
    }

    pub(super) fn directive_line(&mut self, directive: &Directive) {
        if directive.id == DirectiveId::Omp(Omp::Unknown) {
            self.unsupported("an invalid directive");
        }
        let sentinel = if matches!(directive.id, DirectiveId::Omp(_)) { "!$OMP " } else { "!$ACC " };
        put!(self, sentinel, directive.is_end.then_some("END "), directive);
        self.annotator.iter_mut().for_each(|annotator| annotator.forget_names());
        self.finish_line(0, 0);
    }

    fn term(&mut self, term: &Term, is_name: bool) {
        match &term.kind {
            TermKind::Value(value) => put!(self, value),
            TermKind::Object(object) => put!(self, designator(object)),
            TermKind::CommonBlock(name) => put!(self, "/", name, "/"),
            TermKind::Word(word, _) if word.is_empty() => self.verbatim(self.parsed.text(term.loc)),
            TermKind::Word(word, args) => {
                if is_name
                    && word.trim_start_matches('.').starts_with(|first: char| first.is_ascii_alphabetic())
                    && !matches!(word.as_str(), ".and." | ".or." | ".eqv." | ".neqv.")
                {
                    self.verbatim(word)
                } else {
                    put!(self, word.as_str())
                }
                let is_name = *word == "mapper";
                put!(
                    self,
                    enclosed("(", args.iter().map(|arg| with(move |printer| printer.term(arg, is_name))), ", ", ")")
                );
            }
            TermKind::Type(ty) => put!(self, bare_type(ty)),
            TermKind::Declared(it) if it.range.lower.is_none() && it.range.upper.is_none() => {
                put!(self, it.ty.as_ref().map(bare_type), "::", it.name)
            }
            TermKind::Declared(it) => {
                put!(self, it.ty.is_none().then_some("INTEGER"), it.ty, " ", it.name, " = ", it.range);
            }
            TermKind::Directive(directive) => put!(self, directive),
            TermKind::Clause(clause) => self.openmp_clause(clause),
            TermKind::Statement(_) => self.verbatim(self.parsed.text(term.loc)),
        }
    }

    fn openmp_arguments(&mut self, id: Omp, args: &[Term]) {
        match (id, args) {
            (_, []) => {}
            (Omp::Flush, _) if self.line.ends_with(' ') => put!(self, " (", list(args), ")"),
            (Omp::Critical, _) => put!(self, "(", list(args.iter().map(name)), ")"),
            (Omp::DeclareReduction, [identifier, rest @ ..]) => {
                let (types, combiner) = rest.split_at(rest.partition_point(|it| matches!(it.kind, TermKind::Type(_))));
                put!(self, "(", name(identifier), ":", list(types), after(": ", combiner), ")");
            }
            (Omp::DeclareVariant, [pair]) if pair.word().is_some() => put!(self, "(", joined(pair.args(), ":"), ")"),
            (Omp::DeclareMapper, _) => {
                put!(self, "(", joined(args.iter().filter(|it| it.word() != Some("default")).map(name), ":"), ")")
            }
            _ => put!(self, "(", list(args), ")"),
        }
    }

    fn openmp_clause(&mut self, clause: &Clause) {
        use ClauseId::*;
        let (modifiers, args) = (&clause.modifiers, &clause.args);
        if clause.name == CancellationConstructType {
            return put!(self, list(args));
        }
        put!(self, clause.name.text());
        if modifiers.is_empty() && args.is_empty() {
            return;
        }
        put!(self, "(");
        match clause.name {
            Aligned | Defaultmap | Linear => {
                put!(self, joined(args, ","), after(if clause.name == Defaultmap { ":" } else { ": " }, modifiers))
            }
            Depend | Doacross if clause.modifier("source").is_some() => put!(self, "SOURCE"),
            When => put!(self, list(modifiers.iter().map(selector_set)), ": ", list(args)),
            Match => put!(self, list(args.iter().map(selector_set))),
            InReduction | Reduction | TaskReduction if let [others @ .., identifier] = &modifiers[..] => {
                put!(self, enclosed("", others, ", ", ", "), name(identifier), ": ", joined(args, ","));
            }
            Order | Schedule => put!(self, enclosed("", modifiers, ", ", ":"), joined(args, ",")),
            Depend | Doacross if clause.modifier("sink").is_some() => put!(self, "SINK: ", list(args)),
            NumTeams if modifiers.iter().all(|it| it.word().is_none()) => {
                put!(self, enclosed("", modifiers, ", ", ":"), list(args))
            }
            DistSchedule | NumTeams | NumThreads | ThreadLimit | Looprange => {
                put!(self, enclosed("", modifiers, ", ", ": "), list(args))
            }
            _ => put!(self, enclosed("", modifiers, ", ", ": "), joined(args, ",")),
        }
        put!(self, ")");
    }

    fn openacc_clause(&mut self, clause: &Clause) {
        let (modifiers, args) = (enclosed("", &clause.modifiers, ",", ":"), &clause.args);
        put!(self, clause.name.text());
        match clause.name {
            _ if args.is_empty() => {}
            ClauseId::Gang => {
                put!(self, "(", joined(args.iter().map(|arg| (arg.word(), ":", list(arg.args()))), ","), ")")
            }
            ClauseId::Bind => put!(self, "(", list(args.iter().map(name)), ")"),
            ClauseId::Default => self.verbatim(format_args!("({})", clause.word().unwrap_or("").to_ascii_uppercase())),
            ClauseId::Wait => put!(self, wait_arguments(args)),
            ClauseId::Vector | ClauseId::Worker => put!(self, "(", list(args), ")"),
            _ => put!(self, "(", modifiers, joined(args, ","), ")"),
        }
    }
}

/// A term in which a word is a name, and no keyword.
fn name(term: &Term) -> impl Print {
    with(move |printer| printer.term(term, true))
}

/// `(DEVNUM:device:queues)`
fn wait_arguments(args: &[Term]) -> impl Print {
    let (device, queues) = args.split_at(usize::from(args.first().and_then(Term::word).is_some()));
    ("(", enclosed("DEVNUM:", device.iter().flat_map(Term::args), "", ":"), joined(queues, ","), ")")
}

/// `set={trait(score(1): property), …}`
fn selector_set(set: &Term) -> impl Print {
    let traits = set.args().iter().map(|selector| {
        let (score, properties) =
            selector.args().split_at(usize::from(selector.args().first().and_then(Term::word) == Some("score")));
        let arguments = ("(", enclosed("", score, "", ": "), list(properties.iter().map(name)), ")");
        (selector.word(), (!properties.is_empty()).then_some(arguments))
    });
    (set.word(), "={", list(traits), "}")
}

impl Print for Term {
    fn print(&self, printer: &mut Printer) {
        printer.term(self, false);
    }
}

impl Print for Directive {
    fn print(&self, printer: &mut Printer) {
        let is_joined = printer.joins_words && matches!(self.id, DirectiveId::Omp(id) if id.leaves().len() == 1);
        put!(printer, self.id.text().replace(' ', if is_joined { "_" } else { " " }).as_str());
        let is_whole_line = printer.line.len() == "!$OMP ".len() + self.id.text().len();
        put!(printer, (self.id == DirectiveId::Omp(Omp::Flush) && is_whole_line).then_some(" "));
        let is_update = self.id == DirectiveId::Acc(Acc::Atomic)
            && !self.is_end
            && self.clauses.iter().all(|it| it.name == ClauseId::If);
        put!(printer, is_update.then_some(" UPDATE"));
        match self.id {
            DirectiveId::Omp(id) => printer.openmp_arguments(id, &self.args),
            DirectiveId::Acc(Acc::Wait) if !self.args.is_empty() => put!(printer, wait_arguments(&self.args)),
            DirectiveId::Acc(_) => put!(printer, enclosed("(", &self.args, ",", ")")),
        }
        for clause in &self.clauses {
            put!(printer, " ");
            match self.id {
                DirectiveId::Omp(_) => printer.openmp_clause(clause),
                DirectiveId::Acc(_) => printer.openacc_clause(clause),
            }
        }
    }
}
