//! The OpenMP and OpenACC directives that a module's users must know of.

use std::fmt::Write;

use fastlit_fortran_sema::ast::{Acc, ClauseId, Directive, DirectiveId, Omp, StmtKind};
use fastlit_fortran_sema::*;

use super::{Parts, Writer, line};

fn directives(unit: &ast::Unit) -> impl Iterator<Item = &Directive> {
    unit.body.iter().filter_map(|stmt| if let StmtKind::Directive(it) = &stmt.kind { Some(&it.begin) } else { None })
}

impl Writer<'_, '_> {
    pub(super) fn directives(&self, scope: ScopeId, parts: &mut Parts) {
        for directive in directives(self.declarations.units[&scope]) {
            if matches!(directive.id, DirectiveId::Omp(Omp::DeclareReduction | Omp::DeclareMapper)) {
                parts.declarations += &crate::unparse::directive(self.cx, directive);
            }
        }
    }

    /// The `!$acc routine` directives in a subprogram, and those of its host that name it.
    pub(super) fn routine_directives(&self, id: SymbolId, scope: ScopeId, text: &mut String) {
        let cx = self.cx;
        let of = |scope| self.declarations.units.get(&scope).into_iter().flat_map(|unit| directives(unit));
        let names_it =
            |it: &Directive| it.args.first().and_then(|it| it.expr()?.as_name()).map(|it| it.name == cx[id].name);
        let all = of(cx[id].owner)
            .filter(|it| names_it(it) == Some(true))
            .chain(of(scope).filter(|it| names_it(it) != Some(false)));
        for directive in all.filter(|it| it.id == DirectiveId::Acc(Acc::Routine)) {
            *text += "!$acc routine";
            for clause in &directive.clauses {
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
