//! `-fdebug-dump-symbols`, for the file's own scopes. flang's runtime type tables and its own modules are left out.

use super::sharing::Sharing;
use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;

use super::storage::{Placement, Storage};
use super::{class_name, scope_kind_name};
use crate::declared::Declarations;
use crate::module_file::generic_name;

pub fn dump_symbols(cx: &Context) -> String {
    let mut dump = Dump { cx, declarations: Declarations::new(cx), sharing: Sharing::of(cx), text: String::new() };
    dump.scope(cx.global_scope(), 0);
    dump.text
}

struct Dump<'c, 'a> {
    cx: &'c Context<'a>,
    declarations: Declarations<'c, 'a>,
    sharing: Sharing,
    text: String,
}

impl Dump<'_, '_> {
    fn line(&mut self, depth: usize, text: std::fmt::Arguments) {
        writeln!(self.text, "{:width$}{text}", "", width = 2 * depth).expect("a string takes any text");
    }

    fn scope(&mut self, scope: ScopeId, depth: usize) {
        let cx = self.cx;
        cx.set_scope(scope);
        let storage = Storage::of(&self.declarations, scope);
        let name = cx[scope]
            .symbol
            .filter(|&id| !cx[id].name.is_empty())
            .map(|id| format!(" {}", self.declarations.shown_name(id)));
        let length = self.declarations.units.get(&scope).map_or(0, |unit| unit.extent().end - unit.extent().start);
        let (kind, name) = (scope_kind_name(cx[scope].kind), name.unwrap_or_default());
        self.line(
            depth,
            format_args!(
                "{kind} scope:{name} size={} alignment={} sourceRange={length} bytes",
                storage.size, storage.alignment
            ),
        );
        let mut lines: Vec<_> =
            cx[scope].names.values().filter_map(|&id| self.symbol(id, storage.places.get(&id).copied())).collect();
        let own = cx[scope].symbol.filter(|&id| cx[id].subprogram().is_some() && cx[scope].get(cx[id].name).is_none());
        lines.extend(
            own.map(|id| format!("{} ({}): HostAssoc", cx[id].name, self.declarations.shown_flags(id).join(", "))),
        );
        for (&(_, id), marks) in self.sharing.copies.iter().filter(|((home, _), _)| *home == scope) {
            let marks = if marks.is_empty() { String::new() } else { format!(" ({})", marks.join(", ")) };
            lines.push(format!("{}{marks}: HostAssoc => {}", cx[id].name, self.symbol(id, None).unwrap_or_default()));
        }
        lines.sort_by_key(|line| line.split([' ', ',', ':']).next().map(str::to_owned));
        let commons = cx[scope].commons.iter().sorted_by_key(|&&id| cx[id].name);
        lines.extend(commons.filter_map(|&id| self.symbol(id, storage.places.get(&id).copied())));
        lines.iter().for_each(|line| self.line(depth + 1, format_args!("{line}")));
        self.sharing.children(cx, scope).into_iter().for_each(|child| self.scope(child, depth + 1));
    }

    fn symbol(&self, id: SymbolId, place: Option<Placement>) -> Option<String> {
        let (cx, declarations) = (self.cx, &self.declarations);
        let mut text = declarations.shown_name(id);
        text.extend(Some(declarations.shown_attrs(id)).filter(|it| !it.is_empty()).map(|attrs| format!(", {attrs}")));
        text.extend(
            Some(self.sharing.flags(declarations, id))
                .filter(|it| !it.is_empty())
                .map(|flags| format!(" ({})", flags.join(", "))),
        );
        text.extend(place.filter(|it| it.size > 0).map(|it| format!(" size={} offset={}", it.size, it.offset)));
        let details = self.details(id, place);
        let label = cx[id]
            .bind_name
            .as_deref()
            .or((cx[id].procedure().is_some()
                && declarations.attrs(id).contains(Attrs::BIND_C)
                && !cx[id].is(Flags::EXPLICIT_BIND_NAME))
            .then_some(&cx[id].name))
            .map(|label| format!(" bindName:{label}"));
        Some(
            format!("{text}: {}{details}{}", class_name(cx, id)?, label.unwrap_or_default())
                + if cx[id].is(Flags::CDEFINED) { " CDEFINED" } else { "" },
        )
    }

    fn details(&self, id: SymbolId, place: Option<Placement>) -> String {
        let (cx, symbol, speller) = (self.cx, &self.cx[id], &self.declarations.speller);
        let names = |ids: &mut dyn Iterator<Item = SymbolId>, separator| ids.map(|it| cx[it].name).join(separator);
        let ty = || self.declarations.type_of(id).map(|ty| format!(" type: {ty}")).unwrap_or_default();
        let dummy = if symbol.is(Flags::DUMMY) {
            " dummy"
        } else if symbol.is(Flags::RESULT) {
            " funcResult"
        } else {
            ""
        };
        match &symbol.class {
            Class::Object(object) => format!("{dummy}{}{}", ty(), self.object(id, object)),
            Class::Unknown | Class::Entity => format!("{dummy}{}", ty()),
            Class::Associate(it) => format!(
                "{}{}",
                ty(),
                it.selector.as_ref().map(|it| format!(" expr:{}", speller.expr(it))).unwrap_or_default()
            ),
            Class::Procedure(_) if symbol.has(Attrs::INTRINSIC) => String::new(),
            Class::Procedure(it) => {
                let interface =
                    it.interface.map(|it| cx[it].name.to_string()).or_else(|| self.declarations.type_of(id));
                let init = it
                    .init
                    .map(|target| format!(" => {}", target.map_or("NULL()".to_owned(), |it| cx[it].name.to_string())));
                interface.map(|it| format!(" {it}")).into_iter().chain(init).collect()
            }
            Class::Subprogram(it) => self.subprogram(it),
            Class::Use { symbol, module } => {
                format!(" from {} in {}", cx[*symbol].name, modules::public_name(&cx[*module].name))
            }
            Class::Generic(it) if it.kind == GenericKind::Name => {
                format!(" Name procs: {}", names(&mut it.specifics.iter().map(|it| it.0), ","))
            }
            Class::Generic(it) => {
                format!(" {} procs: {}", generic_name(symbol.name), names(&mut it.specifics.iter().map(|it| it.0), ","))
            }
            Class::DerivedType(it) => {
                let components = (!it.components.is_empty())
                    .then(|| format!(" components: {}", names(&mut it.components.iter().copied(), ",")));
                format!("{}{}", if it.sequence { " sequence" } else { "" }, components.unwrap_or_default())
            }
            Class::TypeParam(it) => {
                let default =
                    it.default.as_ref().map(|value| format!(" init:{}", speller.expr(value))).unwrap_or_default();
                format!(
                    "{} {}{default}",
                    ty().replace(": ", ":"),
                    if it.is_kind == Some(true) { "Kind" } else { "Len" }
                )
            }
            Class::Binding(it) => format!(" => {}", cx[it.target].name),
            Class::Namelist(members) => format!(": {}", names(&mut members.iter().copied(), " ")),
            Class::Common(members) => format!(
                " alignment={}: {}",
                place.map_or(1, |it| it.alignment),
                names(&mut members.iter().copied(), " ")
            ),
            Class::Module(_) if symbol.scope.is_some_and(|it| cx[it].default_private) => " isDefaultPrivate".to_owned(),
            _ => String::new(),
        }
    }

    fn object(&self, id: SymbolId, object: &Object) -> String {
        let mut text = String::new();
        for (word, spec) in [("shape", &object.array), ("coshape", &object.coarray)] {
            text.extend(spec.is_array().then(|| format!(" {word}: {}", self.declarations.bounds(id, spec))));
        }
        let from_data = self.cx.data_value(id);
        text.extend(
            from_data
                .as_ref()
                .or(object.init.as_ref())
                .map(|init| format!(" init:{}", self.declarations.speller.expr(init))),
        );
        text.extend(object.cuda.map(|cuda| format!(" cudaDataAttr: {cuda:?}")));
        text
    }

    fn subprogram(&self, details: &Subprogram) -> String {
        let typed =
            |id: SymbolId| self.declarations.type_of(id).into_iter().chain([self.cx[id].name.to_string()]).join(" ");
        let dummies = details.dummies.iter().map(|dummy| dummy.map_or("*".to_owned(), typed)).join(",");
        let result = details.result.map(|result| format!(" result:{}", typed(result))).unwrap_or_default();
        format!("{}{result} ({dummies})", if details.is_interface { " isInterface" } else { "" })
    }
}
