//! Program units, subprograms and interface bodies.

use super::*;

impl Printer<'_, '_> {
    pub(super) fn directives_before(&mut self, loc: Loc) {
        let (earlier, later) = self.loose_directives.split_at(self.loose_directives.partition_point(|it| it.loc < loc));
        self.loose_directives = later;
        self.block(earlier);
    }

    pub(super) fn unit(&mut self, unit: &Unit) {
        self.directives_before(unit.loc);
        self.cx.inspect(|cx| cx.unit_scope(unit).into_iter().for_each(|scope| cx.set_scope(scope)));
        if unit.kind != UnitKind::Program || unit.name.is_some() {
            self.label(unit.label);
            self.first_statement(unit);
            self.end_line();
        }
        self.indented(&unit.body);
        if let Some(contains) = &unit.contains {
            self.end(contains, "CONTAINS");
            self.depth += 1;
            unit.subprograms.iter().for_each(|inner| self.unit(inner));
            self.directives_before(unit.end.loc);
            self.depth -= 1;
        }
        self.label(unit.end.label);
        put!(self, "END ", if unit.kind == UnitKind::ModuleProcedure { "PROCEDURE" } else { unit.kind.text() });
        unit.end.name.inspect(|name| self.unit_name(unit, name));
        self.finish_line(self.depth + 1, self.depth + usize::from(unit.end.label.is_some()));
    }

    /// flang tells a main program's name from others by its capitals.
    fn unit_name(&mut self, unit: &Unit, name: &Ident) {
        match unit.kind {
            UnitKind::Program if self.cx.is_some() => {
                self.verbatim(format_args!(" {}", name.name.to_ascii_uppercase()))
            }
            _ => self.verbatim(format_args!(" {name}")),
        }
    }

    fn first_statement(&mut self, unit: &Unit) {
        let prefixes = unit.prefixes.iter().map(|it| (it.loc, it as &dyn Print));
        let mut parts: Vec<_> = prefixes.chain(unit.types.iter().map(|it| (it.loc, it as &dyn Print))).collect();
        parts.sort_by_key(|(loc, _)| *loc);
        parts.into_iter().for_each(|(_, part)| put!(self, part, " "));
        put!(self, unit.kind.text());
        match unit.kind {
            UnitKind::Program => {
                let symbol = self.cx.and_then(|cx| cx[cx.unit_scope(unit)?].symbol);
                self.annotator.iter_mut().zip(symbol).for_each(|(annotator, id)| annotator.note_symbol(id));
                unit.name.inspect(|name| self.unit_name(unit, name));
            }
            UnitKind::Submodule => {
                let scope = self.cx.and_then(|cx| Some((cx, cx.unit_scope(unit)?)));
                let ancestor = scope.and_then(|(cx, scope)| cx[cx[scope].symbol?].module()?.ancestor);
                let parent = scope.and_then(|(cx, scope)| cx[cx[scope].parent?].symbol);
                let named = |name: Option<Ident>, id| name.map(|name| with(move |printer| printer.name_for(&name, id)));
                put!(
                    self,
                    " (",
                    named(unit.ancestor, ancestor),
                    unit.parent.and(Some(":")),
                    named(unit.parent, parent),
                    ")",
                    unit.name
                );
            }
            UnitKind::Function => {
                put!(self, " ", unit.name, "(", list(&unit.dummies), ")");
                put!(self, enclosed(" RESULT(", &unit.result, "", ")"), after(" ", &unit.bind));
            }
            UnitKind::Subroutine => {
                put!(self, " ", unit.name, enclosed(" (", &unit.dummies, ", ", ")"));
                put!(self, after(if unit.dummies.is_empty() { " () " } else { " " }, &unit.bind));
            }
            _ => put!(self, after(" ", &unit.name)),
        }
    }
}

impl Print for Dummy {
    fn print(&self, printer: &mut Printer) {
        match self {
            Dummy::Name(name) => put!(printer, name),
            Dummy::Star(_) => put!(printer, "*"),
        }
    }
}

impl Print for Signature {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.name, "(", list(&self.dummies), ")");
        put!(printer, enclosed(" RESULT(", &self.result, "", ")"), after(" ", &self.bind));
    }
}
