//! Namelist groups in data transfer statements (12.6.2.3).

use std::cell::RefCell;
use std::rc::Rc;

use fastlit_fortran_sema::ast::IoKind;
use fastlit_fortran_sema::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Statement;

/// What decides whether a statement may define an object, besides the object: whether it reads, the pure or device
/// subprogram around it, and whether it stands in the group's own scope.
type Setting = (bool, Option<ScopeId>, Option<ScopeId>, bool);

/// The objects of a group that a statement has to look at, so that a large group is gone through once and not for each.
#[derive(Default)]
pub(super) struct Groups(RefCell<FxHashMap<(SymbolId, Setting), Objects>>);

type Objects = Rc<[SymbolId]>;

impl Statement<'_, '_> {
    pub(super) fn check_namelist(&self, source: &ast::Expr) {
        let (cx, loc) = (self.cx, source.loc);
        let Some(group) = source.as_name().and_then(|name| cx.symbol_of(name)) else {
            return;
        };
        let Class::Namelist(objects) = &cx.declaration(group).class else {
            error!(cx, loc, "'{}' is not the name of a namelist group", cx[group].name);
            return;
        };
        if cx.is_poisoned(group) {
            return;
        }
        for &object in self.doubtful_objects(cx.ultimate(group), objects, loc).iter() {
            cx.type_of(object).inspect(|ty| self.check_type(ty, loc));
            if let Some(why) = self.why_not_readable(object, loc) {
                error!(cx, loc, "NAMELIST input group must not contain undefinable item '{}'", cx[object].name)
                    .because(why)
                    .poison(group);
            }
        }
    }

    fn why_not_readable(&self, object: SymbolId, loc: Loc) -> Option<Message> {
        (self.io.kind == IoKind::Read).then(|| self.cx.why_not_definable_symbol(object, Defining::empty(), loc))?
    }

    /// Those that cannot be read, and one of each derived type.
    fn doubtful_objects(&self, group: SymbolId, objects: &[SymbolId], loc: Loc) -> Objects {
        let (cx, scope) = (self.cx, self.cx.scope());
        let is_at_home = cx.contains(cx[group].owner, scope)
            && !cx.ancestors(scope).take_while(|&it| it != cx[group].owner).any(|it| cx[it].kind == ScopeKind::Module);
        let setting =
            (self.io.kind == IoKind::Read, cx.pure_subprogram(scope), cx.device_subprogram(scope), is_at_home);
        let sift = || {
            let mut types = FxHashSet::default();
            let mut has_new_type = |object| {
                let ty = cx.type_of(object).filter(|ty| ty.category() == Category::Derived);
                ty.is_some_and(|ty| types.insert((ty.derived().map(|it| it.symbol), ty.is_polymorphic())))
            };
            objects.iter().copied().filter(|&it| has_new_type(it) | self.why_not_readable(it, loc).is_some()).collect()
        };
        self.groups.0.borrow_mut().entry((group, setting)).or_insert_with(sift).clone()
    }
}
