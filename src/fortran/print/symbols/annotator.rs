//! The `!DEF:` and `!REF:` comments of `-fdebug-unparse-with-symbols`.

use fastlit_fortran_sema::ast::{DirectiveConstruct, Ident};
use fastlit_fortran_sema::*;
use rustc_hash::FxHashSet;

use super::{class_name, scope_kind_name};
use crate::Unprintable;
use crate::declared::Declarations;

/// A symbol as one scope has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Seen {
    id: SymbolId,
    scope: ScopeId,
}

pub(crate) struct Annotator<'c, 'a> {
    cx: &'c Context<'a>,
    declarations: Declarations<'c, 'a>,
    /// Those of the statement at hand.
    named: Vec<Seen>,
    defined: FxHashSet<(String, &'static str)>,
    gap: Option<Unprintable>,
}

impl<'c, 'a> Annotator<'c, 'a> {
    pub fn new(cx: &'c Context<'a>) -> Self {
        Annotator {
            cx,
            declarations: Declarations::new(cx),
            named: Vec::new(),
            defined: FxHashSet::default(),
            gap: None,
        }
    }

    pub fn gap(&self) -> Option<Unprintable> {
        self.gap
    }

    pub fn note(&mut self, name: &Ident) {
        let cx = self.cx;
        let Some(id) = cx.symbol_of(name) else { return };
        let (symbol, owner, here) = (&cx[id], cx[id].owner, cx.program_unit(cx.scope()));
        let is_in_procedure =
            |scope| matches!(cx[cx.program_unit(scope)].kind, ScopeKind::Subprogram | ScopeKind::MainProgram);
        let scope = if symbol.procedure().is_some_and(|it| it.interface.is_none())
            && symbol.has(Attrs::EXTERNAL)
            && symbol.is(Flags::GENERATED)
        {
            cx.global_scope()
        } else if cx.program_unit(owner) != here
            && cx.contains(owner, here)
            && is_in_procedure(owner)
            && cx.is_variable_name(id)
            && !cx.is_statement_function(here)
        {
            here
        } else {
            owner
        };
        if !self.named.contains(&Seen { id, scope }) {
            self.named.push(Seen { id, scope });
        }
    }

    pub fn forget_names(&mut self) {
        self.named.clear();
    }

    pub fn enter(&mut self, _: &DirectiveConstruct) {}

    pub fn leave(&mut self, _: &DirectiveConstruct) {}

    fn path(&self, scope: ScopeId) -> String {
        let cx = self.cx;
        let Some(parent) = cx[scope].parent else { return String::new() };
        let name = match cx[scope].symbol.filter(|&id| !cx[id].name.is_empty()) {
            Some(id) => self.declarations.shown_name(id),
            None => {
                let siblings = cx[parent]
                    .children
                    .iter()
                    .filter(|&&it| cx[it].kind == cx[scope].kind && (cx[it].loc, it) <= (cx[scope].loc, scope));
                format!("{}{}", scope_kind_name(cx[scope].kind), siblings.count())
            }
        };
        format!("{}/{name}", self.path(parent))
    }

    pub fn write_notes(&mut self, text: &mut String, depth: usize) {
        let (cx, declarations) = (self.cx, &self.declarations);
        for Seen { id, scope } in std::mem::take(&mut self.named) {
            let Some(own_class) = class_name(cx, id) else { continue };
            let is_from_host = scope != cx[id].owner && scope != cx.global_scope();
            let class = if is_from_host { "HostAssoc" } else { own_class };
            let path = format!("{}/{}", self.path(scope), declarations.shown_name(id));
            let mut words = vec![path.clone()];
            let is_new = self.defined.insert((path, class));
            if is_new {
                let flags = declarations.shown_flags(id).join(", ");
                let ty =
                    declarations.type_of(id).filter(|_| cx[id].generic().is_none() && !cx.has(id, Attrs::INTRINSIC));
                words.extend([
                    declarations.shown_attrs(id),
                    if flags.is_empty() { flags } else { format!("({flags})") },
                    class.to_owned(),
                    ty.unwrap_or_default(),
                ]);
                words.retain(|word| !word.is_empty());
            }
            *text += &format!("{:depth$}!{}: {}\n", "", if is_new { "DEF" } else { "REF" }, words.join(" "));
        }
    }
}
