//! Resolving a reference to a generic name, operator or binding (15.5.5.2).

use super::*;
use crate::memo::Specifics;

/// What a reference to a generic name means.
pub(super) enum Choice {
    Procedure(SymbolId),
    Intrinsic(Expr),
    Constructor(SymbolId),
}

pub(super) enum Match {
    One(SymbolId),
    Several,
    None,
}

impl Match {
    fn one(&self) -> Option<SymbolId> {
        if let Match::One(id) = *self { Some(id) } else { None }
    }
}

impl Context<'_> {
    /// The best of some specific procedures. `arrange` gives the actual arguments that each would get.
    pub(super) fn best_specific<'g>(
        &self,
        specifics: Vec<SymbolId>,
        is_subroutine: bool,
        arrange: impl Fn(SymbolId) -> Option<std::borrow::Cow<'g, [Argument]>>,
    ) -> Match {
        // A procedure that is not elemental wins, and then the one whose CUDA attributes are the nearest.
        let mut best: Option<((bool, u32), SymbolId)> = None;
        let mut is_tied = false;
        let is_mapped = |id| {
            self.allows(Liberty::ImplicitDeviceData)
                && (self.model.compute_constructs.holds(self.statement())
                    || arrange(id)
                        .is_some_and(|args| args.iter().filter_map(Argument::expr).any(|it| self.is_mapped(it))))
        };
        for id in specifics {
            let Some(interface) = self.characterize(id).filter(|interface| interface.is_function() != is_subroutine)
            else {
                continue;
            };
            let Some(distance) = arrange(id).and_then(|args| self.match_distance(&interface, &args)) else {
                continue;
            };
            let rank = (interface.is_elemental(), distance);
            match best {
                // Data that a directive has mapped fits a host's procedure and a device's equally.
                Some((known, _)) if known == rank && is_mapped(id) => {}
                Some((known, other)) if known == rank => {
                    is_tied |= !self.are_interchangeable(self.ultimate(other), self.ultimate(id))
                }
                Some((known, _)) if known < rank => {}
                _ => (best, is_tied) = (Some((rank, id)), false),
            }
        }
        best.map_or(Match::None, |(_, id)| if is_tied { Match::Several } else { Match::One(id) })
    }

    /// A generic, then each of its name in the scopes around it.
    pub(super) fn generic_chain(&self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        let outer = move |&id: &SymbolId| {
            let (owner, name) = (self[id].owner, self[id].name);
            self.lookup(self[owner].parent.filter(|_| self.can_import(owner, name))?, name)
        };
        std::iter::successors(Some(id), outer).take_while(|&id| self.declaration(id).generic().is_some())
    }

    pub(super) fn choose_in_chain(&self, id: SymbolId, args: &[Argument], is_subroutine: bool) -> Match {
        let choose = |id| self.best_specific(self.plausible_specifics(id, args), is_subroutine, |_| Some(args.into()));
        self.generic_chain(id).map(choose).find(|found| !matches!(found, Match::None)).unwrap_or(Match::None)
    }

    pub(super) fn choose_by_name(
        &self,
        name: &ast::Ident,
        id: SymbolId,
        args: &[Argument],
        is_subroutine: bool,
        loc: Loc,
    ) -> Option<Choice> {
        let found = self.choose_in_chain(id, args, is_subroutine);
        if let Match::One(specific) = found {
            return Some(Choice::Procedure(specific));
        }
        let ty = self
            .generic_chain(id)
            .find_map(|id| self.declaration(id).generic()?.derived_type)
            .filter(|_| !is_subroutine);
        if let (Match::None, Some(ty)) = (&found, ty) {
            return Some(Choice::Constructor(ty));
        }
        let own = self.declaration(id).name;
        let is_intrinsic = if is_subroutine { intrinsics::is_subroutine(own) } else { intrinsics::is_function(own) };
        let mut reasons = Vec::new();
        if (is_intrinsic || self.has(id, Attrs::INTRINSIC)) && matches!(found, Match::None) {
            let (value, messages) = self.capture(|| intrinsics::resolve(self, own, is_subroutine, args, loc));
            match value {
                Some(value) => {
                    self.say_all(messages);
                    return Some(Choice::Intrinsic(value));
                }
                None => reasons = messages,
            }
        }
        if matches!(found, Match::None)
            && self.allows(Liberty::GenericBySequence)
            && let Some(specific) = self.choose_by_sequence(id, args, is_subroutine)
        {
            error!(self, name.loc, "The ranks of the arguments match no specific procedure of generic '{name}'")
                .unless(Liberty::GenericBySequence);
            return Some(Choice::Procedure(specific));
        }
        let specifics = self.declaration(id).generic().into_iter().flat_map(|generic| &generic.specifics);
        let notes = self.incidental_notes(specifics.map(|&(id, _)| (id, args.to_vec())), &found, is_subroutine, loc);
        notes.into_iter().fold(self.report_no_choice(&found, name, is_subroutine), Said::attach);
        self.say_all(reasons);
        None
    }

    /// The first specific that would match if sequence association counted.
    fn choose_by_sequence(&self, id: SymbolId, args: &[Argument], is_subroutine: bool) -> Option<SymbolId> {
        let generics = self.generic_chain(id).filter_map(|id| self.declaration(id).generic());
        generics.flat_map(|generic| &generic.specifics).map(|&(specific, _)| specific).find(|&specific| {
            let interface = self.characterize(specific).filter(|interface| interface.is_function() != is_subroutine);
            interface.is_some_and(|interface| self.match_distance(&interface.with_any_sequences(), args).is_some())
        })
    }

    fn report_no_choice(&self, found: &Match, name: &ast::Ident, is_subroutine: bool) -> Said<'_, '_> {
        match found {
            Match::Several => self.report_ambiguous_choice(&name.name, name.loc),
            _ => {
                error!(
                    self,
                    name.loc,
                    "No specific {} of generic '{name}' matches the actual arguments",
                    if is_subroutine { "subroutine" } else { "function" }
                )
            }
        }
    }

    pub(super) fn report_ambiguous_choice(&self, generic: &str, loc: Loc) -> Said<'_, '_> {
        error!(
            self,
            loc,
            "The actual arguments to the generic procedure '{generic}' matched multiple specific procedures, perhaps due to use of NULL() without MOLD= or an actual procedure with an implicit interface"
        )
    }

    /// Where no specific procedure matches, flang also says why an argument could not be defined by each of them.
    fn incidental_notes(
        &self,
        calls: impl Iterator<Item = (SymbolId, Vec<Argument>)>,
        found: &Match,
        is_subroutine: bool,
        loc: Loc,
    ) -> Vec<Message> {
        const MOST: usize = 64;
        let is_wanted = matches!(found, Match::None) && self.allows(Liberty::FollowOnErrors);
        let complaints = calls.take(if is_wanted { MOST } else { 0 }).filter_map(|(id, args)| {
            let interface = self.characterize(id).filter(|it| it.is_function() != is_subroutine)?;
            Some(self.capture(|| self.check_arguments(&interface, &args, false, loc)).1)
        });
        complaints
            .flatten()
            .filter(Message::is_error)
            .flat_map(|it| it.notes)
            .filter(|it| it.severity == Severity::Because)
            .collect()
    }

    /// The specific bindings of a generic one, the inherited too, each as the type overrides it.
    pub fn generic_bindings(&self, ty: SymbolId, key: Name) -> Specifics {
        if let Some(known) = self.memo.generic_bindings.borrow().get(&(ty, key)) {
            return known.clone();
        }
        let generics = self.lineage(ty).filter_map(|ancestor| self[self[self[ancestor].scope?].get(key)?].generic());
        let overriding = |&(binding, _): &(SymbolId, Loc)| {
            self.find_member(ty, self[binding].name)
                .into_iter()
                .flat_map(|member| std::iter::successors(Some(member), |&it| self.overridden_binding(it)))
                .find(|&member| self[member].binding().is_some() && self.overrides(member, binding))
                .unwrap_or(binding)
        };
        let bindings: Specifics = generics.flat_map(|generic| &generic.specifics).map(overriding).collect();
        if !self.is_in_open_type() {
            self.memo.generic_bindings.borrow_mut().insert((ty, key), bindings.clone());
        }
        bindings
    }

    /// 7.5.7.3: a binding overrides only one that is accessible where its type is defined.
    fn overrides(&self, binding: SymbolId, original: SymbolId) -> bool {
        let lineage = std::iter::successors(Some(binding), |&it| self.overridden_binding(it));
        lineage.take_while(|&it| it != original).all(|it| {
            self.overridden_binding(it).is_some_and(|next| self.inaccessible_from(next, self[it].owner).is_none())
        })
    }

    /// Whether a type definition is being resolved, whose bindings are still to come.
    fn is_in_open_type(&self) -> bool {
        !self.model.is_resolved && self.ancestors(self.scope()).any(|scope| self[scope].kind == ScopeKind::DerivedType)
    }

    /// The specific bindings of a generic one that may accept these arguments.
    fn plausible_bindings(&self, ty: SymbolId, key: Name, args: &[Argument]) -> Vec<SymbolId> {
        let all = self.generic_bindings(ty, key);
        match self.find_member(ty, key).and_then(|member| self[member].generic()).filter(|_| !self.is_in_open_type()) {
            Some(generic) => self.sift_specifics((ty, key), generic.kind, all.len(), |position| all[position], args),
            None => all.to_vec(),
        }
    }

    pub(super) fn choose_binding(
        &self,
        name: &ast::Ident,
        object: &Expr,
        args: &[Argument],
        is_subroutine: bool,
    ) -> Option<SymbolId> {
        let bindings = self.plausible_bindings(object.ty.as_ref()?.derived()?.symbol, name.name, args);
        let arrange = |binding| Some(self.with_passed_object(binding, object, args.to_vec(), name.loc).into());
        match self.best_specific(bindings, is_subroutine, arrange) {
            Match::One(binding) => Some(binding),
            other => {
                let all = self.generic_bindings(object.ty.as_ref()?.derived()?.symbol, name.name);
                let calls = all.iter().map(|&it| (it, self.with_passed_object(it, object, args.to_vec(), name.loc)));
                let notes = self.incidental_notes(calls, &other, is_subroutine, name.loc);
                notes.into_iter().fold(self.report_no_choice(&other, name, is_subroutine), Said::attach);
                None
            }
        }
    }

    /// The procedure that defines an operation or an assignment, by an interface or by a binding of an operand, and
    /// whether there was a generic interface to try.
    pub(super) fn choose_for_operands(&self, key: Name, operands: &[Argument], is_subroutine: bool) -> (Match, bool) {
        let generic = self.lookup(self.scope(), key);
        let found = generic.map_or(Match::None, |generic| self.choose_in_chain(generic, operands, is_subroutine));

        // A binding that is not elemental wins over an elemental procedure of an interface.
        let is_open = match found {
            Match::One(id) => self.is_elemental(id),
            _ => matches!(found, Match::None),
        };
        for (position, operand) in operands.iter().enumerate().filter(|_| is_open) {
            let Some(ty) = operand.expr().and_then(Expr::data_type).and_then(Type::derived) else {
                continue;
            };
            let Some(member) = self.find_member(ty.symbol, key) else { continue };
            if is_subroutine && self.inaccessible_from(member, self.scope()).is_some() {
                continue;
            }

            let arrange =
                |binding| self.passed_object(binding).filter(|&(index, _)| index == position).map(|_| operands.into());
            match self.best_specific(self.plausible_bindings(ty.symbol, key, operands), is_subroutine, arrange) {
                Match::None => {}
                Match::One(id) if self.is_elemental(id) && !matches!(found, Match::None) => {}
                bound => {
                    if let Some(module) = self.inaccessible_from(member, self.scope()) {
                        error!(
                            self,
                            operand.loc,
                            "PRIVATE name '{key}' is accessible only within module '{}'",
                            self.scope_name(module)
                        );
                    }
                    self.check_one_operation(key, &found, operands, is_subroutine);
                    return (bound, true);
                }
            }
        }
        if matches!(found, Match::None) {
            self.doubt_operation(key, operands);
        }
        self.check_one_operation(key, &found, operands, is_subroutine);
        (found, generic.is_some())
    }

    /// C1511 follows up an error in the declarations: no operation means two procedures, by interfaces or by bindings.
    fn check_one_operation(&self, key: Name, by_interface: &Match, operands: &[Argument], is_subroutine: bool) {
        if is_subroutine || !self.has_errors() || !self.allows(Liberty::FollowOnErrors) {
            return;
        }
        let by_binding = |(position, operand): (usize, &Argument)| {
            let ty = operand.expr()?.data_type()?.derived()?.symbol;
            let arrange =
                |binding| self.passed_object(binding).filter(|&(index, _)| index == position).map(|_| operands.into());
            self.best_specific(self.plausible_bindings(ty, key, operands), false, arrange).one()
        };
        let found = operands.iter().enumerate().filter_map(by_binding).chain(by_interface.one());
        let found: rustc_hash::FxHashSet<_> =
            found.filter(|&id| !self.is_elemental(id)).map(|id| self.interface_of(id)).collect();
        if found.len() > 1 {
            error!(
                self,
                operands[0].loc,
                "{} matching accessible generic interfaces for {} were found",
                found.len(),
                operators::spelling(key)
            );
        }
    }

    /// A generic's name as messages have it: `OPERATOR(+)`, `OPERATOR(.op.)`, `name`.
    pub fn spell_generic_name(&self, name: Name) -> String {
        match name.split_once('(') {
            Some(("operator", _)) => name.to_uppercase(),
            Some(_) => name.to_string(),
            None if name.starts_with('.') => format!("OPERATOR({name})"),
            None => name.to_string(),
        }
    }
}
