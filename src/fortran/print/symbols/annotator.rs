//! The `!DEF:` and `!REF:` comments of `-fdebug-unparse-with-symbols`.

use super::sharing::Sharing;
use fastlit_fortran_sema::ast::Ident;
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Instances, class_name};

use crate::declared::Declarations;

/// A symbol as one scope has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Seen {
    id: SymbolId,
    scope: ScopeId,
    /// For a member of a parameterized type, which of the `Instances` has it.
    instance: Option<usize>,
}

pub(crate) struct Annotator<'c, 'a> {
    cx: &'c Context<'a>,
    declarations: Declarations<'c, 'a>,
    /// Those of the statement at hand.
    named: Vec<Seen>,
    defined: FxHashSet<(String, SymbolId)>,
    sharing: Sharing,
    instances: Instances,
}

impl<'c, 'a> Annotator<'c, 'a> {
    pub fn new(cx: &'c Context<'a>) -> Self {
        Annotator {
            cx,
            declarations: Declarations::new(cx).with_references(),
            named: Vec::new(),
            defined: FxHashSet::default(),
            sharing: Sharing::of(cx),
            instances: Instances::of(cx),
        }
    }

    pub fn note(&mut self, name: &Ident) {
        let cx = self.cx;
        let Some(bound) = cx.symbol_of(name) else { return };
        let id = match cx[bound].class {
            Class::Host(outer) if cx.is_procedure(outer) => cx.ultimate(outer),
            _ => cx
                .lookup(cx.scope(), name.name)
                .filter(|&local| matches!(cx[local].class, Class::Use { .. }) && cx.ultimate(local) == bound)
                .unwrap_or(bound),
        };
        if self.declarations.is_implied_procedure(id) && cx[id].ty.is_none() {
            return self.note_in(id, cx.global_scope());
        }
        let (owner, here) = (cx[id].owner, cx.program_unit(cx.scope()));
        if let Some(inside) = cx[id].scope.filter(|&it| {
            cx[id].subprogram().is_some()
                && owner != cx.global_scope()
                && cx.contains(it, here)
                && name.loc.start > cx[it].loc.end
                && !cx.is_statement_function(it)
        }) {
            return self.note_in(id, inside);
        }
        if let Some(host) = cx[id].module().and(cx[id].scope).and_then(|it| cx[it].parent) {
            return self.note_in(id, host);
        }
        let is_in_host = cx.program_unit(owner) != here
            && cx.contains(owner, here)
            && name.loc != cx[id].loc
            && matches!(cx[cx.program_unit(owner)].kind, ScopeKind::Subprogram | ScopeKind::MainProgram);
        let scope = self.sharing.homes.get(&name.id).copied().unwrap_or(if is_in_host && cx.is_variable_name(id) {
            here
        } else {
            owner
        });
        self.note_in(id, scope);
    }

    /// For a name that flang takes for something else than name resolution does.
    pub fn note_symbol(&mut self, id: SymbolId) {
        let cx = self.cx;
        self.note_in(id, cx[id].module().and(cx[id].scope).and_then(|it| cx[it].parent).unwrap_or(cx[id].owner));
    }

    pub fn note_in(&mut self, id: SymbolId, scope: ScopeId) {
        // MODULE PROCEDURE declares nothing new.
        let unit = self.cx[id].scope.and_then(|scope| self.declarations.units.get(&scope));
        let interface =
            self.cx[id].subprogram().and_then(|it| it.module_interface).filter(|&it| self.cx[it].owner == scope);
        let id = interface.filter(|_| unit.is_some_and(|it| it.kind == ast::UnitKind::ModuleProcedure)).unwrap_or(id);
        self.add(Seen { id, scope, instance: None });
    }

    fn add(&mut self, seen: Seen) {
        if !self.named.contains(&seen) {
            self.named.push(seen);
        }
    }

    /// A component or a type parameter of `ty`, which may be an instance.
    pub fn note_member(&mut self, name: &Ident, ty: &Derived) {
        let cx = self.cx;
        let keyword = || cx.find_member(ty.symbol, name.name).filter(|_| !ty.params().is_empty());
        let id = match cx.symbol_of(name) {
            // A type parameter's keyword stands for the definition's.
            None if let Some(id) = keyword().filter(|&id| cx[id].type_param().is_some()) => {
                return self.note_symbol(id);
            }
            bound => bound.or_else(keyword),
        };
        let id = id.filter(|&id| !ty.params().is_empty() && cx[ty.symbol].scope == Some(cx[id].owner));
        match id.and_then(|id| Some((id, self.instances.find(cx, ty)?))) {
            Some((id, index)) => self.add(Seen { id, scope: self.instances.all[index].scope, instance: Some(index) }),
            None => self.note(name),
        }
    }

    /// The specific procedure or binding that a reference to a generic name turned out to call.
    pub fn specific(&self, name: &Ident, call: &Call) -> Option<SymbolId> {
        let cx = self.cx;
        let generic = cx.declaration(cx.symbol_of(name)?);
        let callee = generic.generic().and(call.callee.symbol())?;
        let Some(ty) =
            cx[generic.owner].symbol.filter(|&ty| cx[ty].derived_type().is_some() && cx[callee].binding().is_none())
        else {
            return Some(callee);
        };
        let object = call
            .args
            .iter()
            .flatten()
            .find(|it| it.passing == Passing::PassedObject)
            .and_then(|it| it.expr()?.ty.as_ref()?.derived());
        let mut members = cx
            .lineage(object.map_or(ty, |it| it.symbol))
            .filter_map(|ty| cx[ty].scope)
            .flat_map(|scope| &cx[scope].symbols);
        members.find(|&&id| cx[id].binding().is_some_and(|it| it.target == callee)).copied()
    }

    pub fn forget_names(&mut self) {
        self.named.clear();
    }

    fn path(&self, scope: ScopeId) -> String {
        let cx = self.cx;
        let Some(parent) = cx[scope].parent else { return String::new() };
        if self.sharing.hidden.contains(&scope) {
            return self.path(parent);
        }
        let parent = cx.ancestors(parent).find(|it| !self.sharing.hidden.contains(it)).unwrap_or(parent);
        let name = match cx[scope].symbol.filter(|&id| !cx[id].name.is_empty()) {
            Some(id) => self.declarations.shown_name(id),
            None => {
                let earlier = self.sharing.children(cx, parent).into_iter().take_while(|&it| it != scope);
                format!(
                    "{}{}",
                    self.sharing.kind_name(cx, scope),
                    1 + earlier
                        .filter(|&it| self.sharing.kind_name(cx, it) == self.sharing.kind_name(cx, scope))
                        .count()
                )
            }
        };
        format!("{}/{name}", self.path(parent))
    }

    pub fn write_notes(&mut self, text: &mut String, depth: usize) {
        let cx = self.cx;
        let is_use_statement = self.named.iter().any(|it| cx[it.id].module().is_some());
        for seen @ Seen { id, scope, instance } in std::mem::take(&mut self.named) {
            let Some(class) = class_name(cx, id) else { continue };
            let hidden = cx.hidden_specific_name(id).filter(|_| !is_use_statement);
            let path = match &hidden {
                Some((name, home)) => format!("{}/{name}", self.path(*home)),
                None if let Some(index) = instance => {
                    format!("{}/DerivedType{}/{}", self.path(scope), self.instances.number(cx, index), cx[id].name)
                }
                None => format!("{}/{}", self.path(scope), self.declarations.shown_name(id)),
            };
            *text += &match self.defined.insert((path.clone(), cx.ultimate(id))) {
                true => format!("{:depth$}!DEF: {path} {}\n", "", self.definition(seen, class, hidden.is_some())),
                false => format!("{:depth$}!REF: {path}\n", ""),
            };
        }
    }

    /// A symbol `is_hidden` if only a generic makes it accessible.
    fn definition(&self, Seen { id, scope, instance }: Seen, class: &str, is_hidden: bool) -> String {
        let (cx, declarations, copy) = (self.cx, &self.declarations, self.sharing.copy_flags(self.cx, scope, id));
        let is_own =
            scope == cx[id].owner || cx[id].module().is_some() || scope == cx.global_scope() || instance.is_some();
        let class =
            if is_hidden || is_passed_on(cx, id) || !is_own && cx.is_module(scope) && !cx.contains(cx[id].owner, scope)
            {
                "Use"
            } else if is_own {
                class
            } else {
                "HostAssoc"
            };
        let flags = copy.clone().unwrap_or_else(|| self.sharing.flags(declarations, id)).join(", ");
        let flags = if is_hidden || flags.is_empty() { String::new() } else { format!("({flags})") };
        let attrs =
            if cx[id].scope == Some(scope) || copy.is_some() { String::new() } else { declarations.shown_attrs(id) };
        let member = instance.and_then(|index| declarations.member_type(id, &self.instances.all[index].ty));
        let ty = member.or(declarations.type_of(id)).filter(|_| declarations.shows_type(id));
        [&attrs, &flags, class, &ty.unwrap_or_default()].iter().filter(|word| !word.is_empty()).join(" ")
    }
}

/// Whether flang's ISO_FORTRAN_ENV has it from another module.
fn is_passed_on(cx: &Context, id: SymbolId) -> bool {
    cx.is_bundled(id)
        && cx.scope_name(cx[id].owner).as_str() == "iso_fortran_env"
        && ["int", "uint", "real", "bfloat", "logical", "atomic_"].iter().any(|it| cx[id].name.starts_with(it))
}
