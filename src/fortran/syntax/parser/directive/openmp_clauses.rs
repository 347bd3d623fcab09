//! OpenMP clauses and their modifiers.

use super::super::Parser;
use crate::ast::*;
use crate::modifiers::{Modifier, TASK_DEPENDENCE_TYPES};

/// What stands between a clause's parentheses, after any modifiers.
#[derive(Clone, Copy)]
enum Form {
    Nothing,
    Objects,
    Value,
    Values,
    Keyword(&'static [&'static str]),
    /// `kind [, chunk]`
    Schedule,
    DirectiveNames,
    Directive,
    Selectors,
    Statement,
    /// Text that is not checked.
    Unparsed,
}

const MEMORY_ORDERS: Form = Form::Keyword(&["acq_rel", "acquire", "relaxed", "release", "seq_cst"]);

/// The clauses, by their form. Those after a `|` may leave out their parentheses.
const CLAUSES: &[(Form, &str)] = &[
    (
        Form::Nothing,
        "| acq_rel acquire capture compare full inbranch mergeable no_openmp no_openmp_constructs no_openmp_routines \
         no_parallelism nogroup notinbranch nowait ompx_bare read relaxed release seq_cst simd threads untied weak write",
    ),
    (
        Form::Objects,
        "affinity aligned allocate copyin copyprivate depend detach enter exclusive firstprivate from has_device_addr \
         in_reduction inclusive init is_device_ptr lastprivate linear link map nontemporal private reduction shared \
         task_reduction to uniform use use_device_addr use_device_ptr | destroy",
    ),
    (
        Form::Value,
        "align allocator collapse device dyn_groupprivate filter final grainsize graph_id hint holds if message nocontext \
         novariants num_tasks ompx_dyn_cgroup_mem priority safelen simdlen | device_safesync dynamic_allocators \
         graph_reset indirect ordered partial replayable reverse_offload self_maps transparent unified_address \
         unified_shared_memory",
    ),
    (Form::Values, "doacross looprange num_teams num_threads permutation sizes thread_limit"),
    (Form::Keyword(&["compilation", "execution"]), "at"),
    (Form::Keyword(&["parallel", "teams", "thread"]), "bind"),
    (Form::Keyword(&["private", "firstprivate", "none", "shared"]), "default"),
    (Form::Keyword(&["alloc", "default", "firstprivate", "from", "none", "present", "to", "tofrom"]), "defaultmap"),
    (Form::Keyword(&["any", "host", "nohost"]), "device_type"),
    (Form::Keyword(&["concurrent"]), "order"),
    (Form::Keyword(&["close", "master", "primary", "spread"]), "proc_bind"),
    (Form::Keyword(&["fatal", "warning"]), "severity"),
    (Form::Keyword(&["omp_pool", "omp_team"]), "threadset"),
    (Form::Keyword(&["depobj", "in", "inout", "inoutset", "mutexinoutset", "out", "sink", "source"]), "| update"),
    (MEMORY_ORDERS, "atomic_default_mem_order fail"),
    (Form::Schedule, "dist_schedule schedule"),
    (Form::DirectiveNames, "absent contains"),
    (Form::Directive, "when | otherwise"),
    (Form::Selectors, "match"),
    (Form::Statement, "combiner initializer"),
    (Form::Unparsed, "adjust_args append_args uses_allocators"),
];

/// Each clause in alphabetical order, with its form, and whether its parentheses are optional.
static FORMS: std::sync::LazyLock<Vec<(&str, Form, bool)>> = std::sync::LazyLock::new(|| {
    let mut forms = Vec::new();
    for &(form, names) in CLAUSES {
        for (group, names) in names.split('|').enumerate() {
            forms.extend(names.split_whitespace().map(|name| (name, form, group == 1)));
        }
    }
    forms.sort_unstable_by_key(|form| form.0);
    forms
});

fn moves_data(clause: &str) -> bool {
    matches!(clause, "from" | "map" | "to")
}

impl Parser<'_> {
    pub(super) fn openmp_clause(&mut self, directive: Omp) -> Option<Clause> {
        let start = self.start();
        let mut clause = Clause { name: Name::EMPTY, loc: Loc::default(), modifiers: Vec::new(), args: Vec::new() };
        let cancels = matches!(directive, Omp::Cancel | Omp::CancellationPoint);
        let first = self.peek();
        let [from, to] =
            [u8::lt, u8::le].map(|is_before| FORMS.partition_point(|form| is_before(&form.0.as_bytes()[0], &first)));
        let known = if cancels && !self.at("if") { None } else { self.one_of(&FORMS[from..to], |form| form.0) };
        if known.is_none()
            && let Some(construct) = self.optional(Self::directive_name)
        {
            (clause.name, clause.args) = (Name::new("cancellation_construct_type"), vec![construct]);
        } else {
            let Some((name, form, is_optional)) = known else { return self.fail("expected end of line") };
            clause.name = Name::new(name);
            if !matches!(form, Form::Nothing) && (!is_optional || self.peek() == b'(') {
                let form = if name == "default" && directive == Omp::Metadirective { Form::Directive } else { form };
                self.nested(|p| p.parenthesized(|p| p.clause_arguments(form, &mut clause)))?;
            }
        }
        clause.loc = self.loc(start);
        Some(clause)
    }

    pub(super) fn directive_name(&mut self) -> Option<Term> {
        self.term(|p| Some(TermKind::Word(Name::new(p.openmp_name()?.text()), Vec::new())))
    }

    fn clause_arguments(&mut self, form: Form, clause: &mut Clause) -> Option<()> {
        let name = clause.name;
        let name = name.as_str();
        let come_last = matches!(name, "aligned" | "defaultmap" | "linear");
        if name == "when" {
            clause.modifiers = self.context_selectors()?;
            self.expect(b':')?;
        } else if name == "linear" {
            // The older form is `modifier(list)`.
            let wrapped =
                self.attempt(|p| Some((p.keyword(&["ref", "uval", "val"])?, p.parenthesized(Self::objects)?)));
            (clause.modifiers, clause.args) =
                wrapped.map(|(modifier, list)| (vec![modifier], list)).unwrap_or_default();
        } else if !come_last {
            clause.modifiers = self.optional(|p| p.modifiers(name).filter(|_| p.eat(b':'))).unwrap_or_default();
        }
        if matches!(name, "depend" | "doacross") && clause.modifiers.is_empty() && self.at("source )") {
            clause.modifiers.push(self.keyword(&["source"])?);
        }
        clause.args = match form {
            _ if !clause.args.is_empty() => std::mem::take(&mut clause.args),
            _ if clause.modifier("source").is_some() => Vec::from_iter(self.optional(Self::identifier)),
            _ if clause.modifier("sink").is_some() => self.values()?,
            Form::Nothing => Vec::new(),
            Form::Objects => self.objects()?,
            Form::Value => vec![self.value()?],
            Form::Values => self.values()?,
            Form::Keyword(words) => vec![self.keyword(words)?],
            Form::Schedule => {
                let kind = self.keyword(&["static", "auto", "dynamic", "guided", "runtime"])?;
                [kind].into_iter().chain(self.after(",", Self::value)?).collect()
            }
            Form::DirectiveNames => self.list(Self::directive_name)?,
            Form::Directive if self.peek() == b')' => Vec::new(),
            Form::Directive => vec![self.term(|p| Some(TermKind::Directive(Box::new(p.openmp_directive()?))))?],
            Form::Selectors => self.context_selectors()?,
            Form::Statement => vec![self.reduction_statement()?],
            Form::Unparsed => vec![self.unparsed()?],
        };
        if come_last && self.eat(b':') {
            clause.modifiers.extend(self.modifiers(name)?);
        }
        Some(())
    }

    /// modifier [, modifier]... Those of MAP, TO and FROM may do without the commas.
    fn modifiers(&mut self, clause: &str) -> Option<Vec<Term>> {
        let mut modifiers = vec![self.modifier(clause)?];
        while self.eat(b',') || moves_data(clause) && !self.next_name().is_empty() {
            modifiers.push(self.modifier(clause)?);
        }
        Some(modifiers)
    }

    fn modifier(&mut self, clause: &str) -> Option<Term> {
        let keyword = self.attempt(|p| {
            p.term(|p| {
                let words: Vec<_> = Modifier::all_for(clause).flat_map(Modifier::words).copied().collect();
                let word = p.one_of(&words, |word| word)?;
                let has_args = p.peek() == b'(';
                let args = p.when(has_args, |p| p.parenthesized(|p| p.modifier_arguments(word)))?;
                (moves_data(clause) || b",:)".contains(&p.peek()))
                    .then(|| TermKind::Word(Name::new(word), args.unwrap_or_default()))
            })
        });
        keyword.or_else(|| match clause {
            "if" => self.directive_name(),
            "in_reduction" | "reduction" | "task_reduction" => self.reduction_identifier(),
            _ => Modifier::all_for(clause).any(Modifier::is_expression).then(|| self.value())?,
        })
    }

    fn modifier_arguments(&mut self, word: &str) -> Option<Vec<Term>> {
        match word {
            "align" | "allocator" | "dims" | "step" => Some(vec![self.value()?]),
            "attach" | "fallback" | "mapper" => Some(vec![self.identifier()?]),
            "iterator" => self.list(Self::iterator),
            "prefer_type" => Some(vec![self.unparsed()?]),
            _ if TASK_DEPENDENCE_TYPES.contains(&word) => self.objects(),
            _ => None,
        }
    }

    /// [type ::] name = [begin] : [end] [: step]
    fn iterator(&mut self) -> Option<Term> {
        self.term(|p| {
            let ty = p.type_before_colons();
            let name = p.name()?;
            p.expect(b'=')?;
            let has_lower = p.peek() != b':';
            let lower = p.when(has_lower, Self::expr)?;
            (p.peek() == b':').then_some(())?;
            let ArgValue::Triplet(range) = p.triplet(lower)? else { return None };
            Some(TermKind::Declared(Box::new(Declared { ty, name, range: *range })))
        })
    }
}
