//! OpenMP clauses and their modifiers.

use super::super::Parser;
use crate::Liberty;
use crate::ast::*;
use crate::modifiers::{Modifier, TASK_DEPENDENCE_TYPES};

/// What stands between a clause's parentheses, after any modifiers.
#[derive(Clone, Copy)]
enum Form {
    Nothing,
    Objects,
    Object,
    Names,
    Value,
    Values,
    Keyword(&'static [&'static str]),
    /// `kind [, chunk]`
    Schedule,
    DirectiveNames,
    Directive,
    Selectors,
    Statement,
    /// `operation : objects`
    Adjustment,
    /// `interop(types), ...`
    Appended,
    /// Text that is not checked.
    Unparsed,
}

const MEMORY_ORDERS: Form = Form::Keyword(&["acq_rel", "acquire", "relaxed", "release", "seq_cst"]);

/// The form of an OpenMP clause, and whether it may leave out its parentheses.
fn form_of(id: ClauseId) -> Option<(Form, bool)> {
    use ClauseId::*;
    Some(match id {
        AcqRel | Acquire | Capture | Compare | Full | Inbranch | Mergeable | NoOpenmp | NoOpenmpConstructs
        | NoOpenmpRoutines | NoParallelism | Nogroup | Notinbranch | Nowait | OmpxBare | Read | Relaxed | Release
        | SeqCst | Simd | Threads | Untied | Weak | Write => (Form::Nothing, true),
        Affinity | Aligned | Allocate | Copyin | Copyprivate | Depend | Enter | Exclusive | Firstprivate | From
        | HasDeviceAddr | InReduction | Inclusive | IsDevicePtr | Lastprivate | Linear | Link | Map | Private
        | Reduction | Shared | TaskReduction | To | UseDeviceAddr | UseDevicePtr => (Form::Objects, false),
        Destroy => (Form::Object, true),
        Detach | Init | Use => (Form::Object, false),
        Nontemporal | Uniform => (Form::Names, false),
        Align | Allocator | Collapse | Device | DynGroupprivate | Filter | Final | Grainsize | GraphId | Hint
        | Holds | If | Message | Nocontext | Novariants | NumTasks | OmpxDynCgroupMem | Priority | Safelen
        | Simdlen => (Form::Value, false),
        DeviceSafesync | DynamicAllocators | GraphReset | Indirect | Ordered | Partial | Replayable
        | ReverseOffload | SelfMaps | Transparent | UnifiedAddress | UnifiedSharedMemory => (Form::Value, true),
        Looprange | NumTeams | NumThreads | Permutation | Sizes | ThreadLimit => (Form::Values, false),
        Doacross => (Form::Keyword(&["source"]), false),
        At => (Form::Keyword(&["compilation", "execution"]), false),
        Bind => (Form::Keyword(&["parallel", "teams", "thread"]), false),
        Default => (Form::Keyword(&["private", "firstprivate", "none", "shared"]), false),
        Defaultmap => {
            (Form::Keyword(&["alloc", "default", "firstprivate", "from", "none", "present", "to", "tofrom"]), false)
        }
        DeviceType => (Form::Keyword(&["any", "host", "nohost"]), false),
        Order => (Form::Keyword(&["concurrent"]), false),
        ProcBind => (Form::Keyword(&["close", "master", "primary", "spread"]), false),
        Severity => (Form::Keyword(&["fatal", "warning"]), false),
        Threadset => (Form::Keyword(&["omp_pool", "omp_team"]), false),
        Update => {
            (Form::Keyword(&["depobj", "in", "inout", "inoutset", "mutexinoutset", "out", "sink", "source"]), true)
        }
        AtomicDefaultMemOrder | Fail => (MEMORY_ORDERS, false),
        DistSchedule | Schedule => (Form::Schedule, false),
        Absent | Contains => (Form::DirectiveNames, false),
        When => (Form::Directive, false),
        Otherwise => (Form::Directive, true),
        Match => (Form::Selectors, false),
        Combiner | Initializer => (Form::Statement, false),
        AdjustArgs => (Form::Adjustment, false),
        AppendArgs => (Form::Appended, false),
        UsesAllocators => (Form::Unparsed, false),
        _ => return None,
    })
}

fn has_trailing_modifiers(clause: ClauseId) -> bool {
    matches!(clause, ClauseId::Aligned | ClauseId::Defaultmap | ClauseId::Linear)
}

fn moves_data(clause: ClauseId) -> bool {
    matches!(clause, ClauseId::From | ClauseId::Map | ClauseId::To)
}

/// How the clauses start, or the forms of them, that OpenMP has and flang lacks.
const NEW_CLAUSES: [&str; 19] = [
    "apply (",
    "collector (",
    "counts (",
    "induction (",
    "inductor (",
    "interop (",
    "local (",
    "memscope (",
    "mergeable (",
    "nogroup (",
    "nowait (",
    "num_threads ( strict :",
    "reduction ( original (",
    "safesync",
    "untied (",
    "uses_allocators (",
    "map ( self",
    "defaultmap ( self",
    "defaultmap ( storage",
];

impl Parser<'_> {
    /// Passes over a clause that is not checked, if one comes next.
    pub(super) fn skip_new_clause(&mut self) -> bool {
        // `self` may also be a variable.
        let is_next = |pattern: &&str| {
            self.matches(pattern)
                .is_some_and(|end| !pattern.ends_with("self") || b",:)".contains(&self.byte(self.past_blanks(end))))
        };
        if !self.features.allows(Liberty::OmpNewSyntax) || !NEW_CLAUSES.iter().any(is_next) {
            return false;
        }
        self.pos = self.start() + self.next_name().len();
        if self.peek() == b'(' {
            self.pos = self.past_brackets(self.pos).unwrap_or(self.pos);
        }
        true
    }

    pub(super) fn openmp_clause(&mut self, directive: Omp) -> Option<Clause> {
        let start = self.start();
        let mut clause = Clause {
            name: ClauseId::CancellationConstructType,
            loc: Loc::default(),
            modifiers: Vec::new(),
            lacks_comma: false,
            args: Vec::new(),
        };
        let cancels = matches!(directive, Omp::Cancel | Omp::CancellationPoint);
        let first = self.peek();
        let [from, to] = [u8::lt, u8::le]
            .map(|is_before| ClauseId::ALL.partition_point(|id| is_before(&id.text().as_bytes()[0], &first)));
        let candidates: Vec<_> = ClauseId::ALL[from..to].iter().filter_map(|&id| Some((id, form_of(id)?))).collect();
        let is_clause = ClauseId::from_text(self.next_name()).is_some();
        let known =
            if cancels && !is_clause && !self.at("if") { None } else { self.one_of(&candidates, |(id, _)| id.text()) };
        let is_read = match known {
            Some((name, (form, is_optional))) => {
                clause.name = name;
                let form =
                    if name == ClauseId::Default && directive == Omp::Metadirective { Form::Directive } else { form };
                self.continuation(|p| p.rest_of_clause(form, is_optional, &mut clause))?.is_some()
            }
            None => false,
        };
        if !is_read {
            self.pos = start;
            let construct = self.optional(Self::directive_name).or_else(|| self.fail("expected end of line"))?;
            (clause.name, clause.modifiers, clause.args) =
                (ClauseId::CancellationConstructType, Vec::new(), vec![construct]);
        }
        clause.loc = self.loc(start);
        Some(clause)
    }

    fn rest_of_clause(&mut self, form: Form, is_optional: bool, clause: &mut Clause) -> Option<()> {
        let mut arguments = |p: &mut Self| p.nested(|p| p.parenthesized(|p| p.clause_arguments(form, clause)));
        match form {
            Form::Nothing => Some(()),
            _ if !is_optional => arguments(self),
            _ if self.peek() == b'(' => self.continuation(arguments).map(drop),
            _ => Some(()),
        }
    }

    pub(super) fn directive_name(&mut self) -> Option<Term> {
        self.term(|p| Some(TermKind::Word(Name::new(p.openmp_name()?.text()), Vec::new())))
    }

    /// 3.2: [modifiers :]
    fn leading_modifiers(&mut self, clause: &mut Clause) -> Option<()> {
        let name = clause.name;
        if name == ClauseId::When {
            clause.modifiers = self.context_selectors()?;
            self.expect(b':')?;
        } else if name == ClauseId::Linear {
            // The older form is `modifier(list)`.
            let wrapped =
                self.attempt(|p| Some((p.keyword(&["ref", "uval", "val"])?, p.parenthesized(Self::objects)?)));
            (clause.modifiers, clause.args) =
                wrapped.map(|(modifier, list)| (vec![modifier], list)).unwrap_or_default();
        } else if !has_trailing_modifiers(name) {
            clause.modifiers = self.optional(|p| p.modifiers(name).filter(|_| p.eat(b':'))).unwrap_or_default();
            let is_comma = |term: &Term| self.byte(self.past_blanks(term.loc.end as usize)) == b',';
            clause.lacks_comma = !clause.modifiers.iter().rev().skip(1).all(is_comma);
        }
        if matches!(name, ClauseId::Depend | ClauseId::Doacross) && clause.modifiers.is_empty() && self.at("source )") {
            clause.modifiers.push(self.keyword(&["source"])?);
        }
        Some(())
    }

    fn clause_arguments(&mut self, form: Form, clause: &mut Clause) -> Option<()> {
        self.leading_modifiers(clause)?;
        clause.args = match form {
            _ if !clause.args.is_empty() => std::mem::take(&mut clause.args),
            _ if clause.modifier("source").is_some() => Vec::from_iter(self.optional(Self::identifier)),
            _ if clause.modifier("sink").is_some() && self.at_reserved_name() => vec![self.unparsed()?],
            _ if clause.modifier("sink").is_some() => self.values()?,
            Form::Nothing => Vec::new(),
            Form::Objects => self.list(|p| if p.at_reserved_name() { p.identifier() } else { p.object() })?,
            Form::Object if self.features.allows(Liberty::OmpNewSyntax) => self.objects()?,
            Form::Object => vec![self.object()?],
            Form::Names => self.list(|p| p.term(|p| p.name_expr().map(TermKind::Object)))?,
            Form::Value => vec![self.value()?],
            Form::Values => self.values()?,
            Form::Keyword(words) => vec![self.keyword(words)?],
            Form::Schedule => {
                let kind = self.keyword(&["static", "auto", "dynamic", "guided", "runtime"])?;
                [kind].into_iter().chain(self.after(",", Self::value)?).collect()
            }
            Form::DirectiveNames => self.list(Self::directive_name)?,
            Form::Directive if self.peek() == b')' => Vec::new(),
            Form::Directive => vec![self.term(|p| {
                Some(TermKind::Directive(Box::new(
                    p.openmp_directive().filter(|it| it.id != DirectiveId::Omp(Omp::Unknown))?,
                )))
            })?],
            Form::Selectors => self.context_selectors()?,
            Form::Statement => vec![self.reduction_statement()?],
            // Since 6.0 these take positions, ranges and preferences too.
            Form::Adjustment | Form::Appended if self.features.allows(Liberty::OmpNewSyntax) => vec![self.unparsed()?],
            Form::Adjustment => {
                clause.modifiers = vec![self.keyword(&["nothing", "need_device_ptr"])?];
                self.expect(b':').and_then(|()| self.objects())?
            }
            Form::Appended => self.list(Self::appended_argument)?,
            Form::Unparsed => vec![self.unparsed()?],
        };
        if has_trailing_modifiers(clause.name) && self.eat(b':') {
            clause.modifiers.extend(self.modifiers(clause.name)?);
        }
        Some(())
    }

    /// INTEROP ( type [, type]... )
    fn appended_argument(&mut self) -> Option<Term> {
        self.term(|p| {
            p.require("interop")?;
            let types = p.parenthesized(|p| p.list(|p| p.keyword(&["target", "targetsync"])))?;
            Some(TermKind::Word(Name::new("interop"), types))
        })
    }

    /// Whether one of the names comes next that OpenMP reserves for dependences, and flang lacks.
    fn at_reserved_name(&mut self) -> bool {
        self.features.allows(Liberty::OmpNewSyntax)
            && matches!(self.next_name(), "omp_all_memory" | "omp_cur_iteration")
    }

    /// modifier [, modifier]... Those of MAP, TO and FROM may do without the commas.
    fn modifiers(&mut self, clause: ClauseId) -> Option<Vec<Term>> {
        let mut modifiers = vec![self.modifier(clause)?];
        while self.eat(b',') || moves_data(clause) && !self.next_name().is_empty() {
            modifiers.push(self.modifier(clause)?);
        }
        Some(modifiers)
    }

    fn modifier(&mut self, clause: ClauseId) -> Option<Term> {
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
            ClauseId::If => self.directive_name(),
            ClauseId::InReduction | ClauseId::Reduction | ClauseId::TaskReduction => self.reduction_identifier(),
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

    fn type_before_name(&mut self) -> Option<TypeSpec> {
        let start = self.start();
        let word = self.next_name();
        let kind = self.intrinsic_type()??;
        let loc = self.loc(start);
        (loc.end as usize >= start + word.len() && !self.next_name().is_empty()).then_some(TypeSpec { loc, kind })
    }

    /// [type [::]] name = [begin] : [end] [: step]
    fn iterator(&mut self) -> Option<Term> {
        self.term(|p| {
            let ty = p.type_before_colons().or_else(|| p.optional(Self::type_before_name));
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
