//! The OpenMP and OpenACC directives that a module's users must know of.

use itertools::Itertools;
use std::fmt::Write;

use fastlit_fortran_sema::ast::{Acc, ClauseId, Directive, DirectiveId, Omp, TermKind};
use fastlit_fortran_sema::*;

use super::{Place, Writer, line};

impl Writer<'_, '_> {
    /// What the module requires, and so do those that it uses, whose `texts` these are.
    pub(super) fn requirements<'t>(&self, scope: ScopeId, texts: impl Iterator<Item = &'t str>, text: &mut String) {
        const START: &str = "!$omp requires ";
        let own = self.declarations.required_clauses(scope);
        let texts = texts.filter(|_| self.cx.features.openmp.is_some());
        let inherited = texts
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix(START))
            .flat_map(|it| it.split(' '))
            .map(str::to_owned);
        let clauses = own.chain(inherited).sorted().dedup();
        let (orders, others): (Vec<_>, Vec<_>) = clauses.partition(|it| it.ends_with(')'));
        for clauses in [orders, others].iter().filter(|it| !it.is_empty()) {
            line!(text, "{START}{}", clauses.join(" "));
        }
    }

    /// The reductions and mappers that a module declares, in order.
    pub(super) fn definitions(&self, scope: ScopeId) -> Vec<(Place, String)> {
        // Those that flang names itself come after the other entities, in the order of those names.
        let place = |directive: &Directive| {
            let word = directive.args.first()?.word();
            match directive.id {
                DirectiveId::Omp(Omp::DeclareReduction) => {
                    let name = crate::symbols::directive_name(Name::new(&format!("reduction({})", word?)));
                    Some((if name.contains('.') { (1, 0) } else { (0, directive.loc.start) }, name))
                }
                DirectiveId::Omp(Omp::DeclareMapper) => {
                    Some(((1, 0), word.filter(|&it| it != "default").unwrap_or("~").to_owned()))
                }
                _ => None,
            }
        };
        let all = self
            .declarations
            .directives_of(scope)
            .filter_map(|it| Some((place(it)?, crate::unparse::directive(self.cx, it))));
        all.sorted().map(|((place, _), text)| (place, text)).collect()
    }

    /// THREADPRIVATE and OpenACC's DECLARE, for an object or its common block.
    pub(super) fn object_directives(&self, id: SymbolId, text: &mut String) {
        let (cx, name) = (self.cx, self.cx[id].name);
        let is_it = |named: SymbolId| named == id || cx[id].common() == Some(named);
        let all = self.declarations.directives_of(cx[id].owner);
        for clause in all.filter(|it| it.id == DirectiveId::Acc(Acc::Declare)).flat_map(|it| &it.clauses) {
            let mut names = clause.args.iter().filter_map(|term| {
                if let TermKind::CommonBlock(name) = &term.kind { Some(name) } else { term.expr()?.as_name() }
            });
            if names.any(|name| cx.symbol_of(name).is_some_and(is_it)) {
                let modifier = if clause.modifier("readonly").is_some() { "readonly: " } else { "" };
                line!(text, "!$acc declare {}({modifier}{name})", clause.name.text());
            }
        }
        if cx[id].common().into_iter().chain([id]).any(|it| cx[it].is(Flags::THREADPRIVATE)) {
            line!(text, "!$omp threadprivate({name})");
        }
    }

    /// The `!$acc routine` directives in a subprogram, and those of its host that name it.
    pub(super) fn routine_directives(&self, id: SymbolId, scope: ScopeId, text: &mut String) {
        let cx = self.cx;
        for directive in self.declarations.routine_directives(id, scope) {
            *text += "!$acc routine";
            // For each device type, the level comes first.
            let mut group = 0;
            let places = directive.clauses.iter().map(|it| {
                group += usize::from(it.name == ClauseId::DeviceType);
                let order =
                    [ClauseId::DeviceType, ClauseId::Bind, ClauseId::Nohost].iter().position(|&id| id == it.name);
                ((group, order != Some(0), order), it)
            });
            for (_, clause) in places.sorted_by_key(|it| it.0) {
                let argument = clause.args.first().map(|arg| match (arg.word(), clause.name) {
                    (Some(word), ClauseId::Gang) => format!(
                        "{word}: {}",
                        arg.args().first().and_then(|it| cx.typed(it.expr()?)?.to_i64()).unwrap_or(1)
                    ),
                    (Some(word), _) => word.to_owned(),
                    (None, _) => arg.expr().and_then(|it| cx.typed(it)).map(|it| cx.spell(it)).unwrap_or_default(),
                });
                *text +=
                    &format!(" {}{}", clause.name.text(), argument.map(|it| format!("({it})")).unwrap_or_default());
            }
            line!(text, "");
        }
    }
}
