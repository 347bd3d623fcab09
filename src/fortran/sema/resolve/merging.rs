//! What a name means when USE statements give it several meanings (14.2.2, 15.4.3.4.5).

use super::*;

/// The procedure and the derived type that share a generic's name.
type Homonyms = (Option<SymbolId>, Option<SymbolId>);

impl Resolver<'_, '_> {
    /// Makes a module's symbol accessible by a name, beside whatever that name already means.
    pub(super) fn add_use(
        &mut self,
        scope: ScopeId,
        name: Name,
        loc: Loc,
        symbol: SymbolId,
        module: SymbolId,
    ) -> SymbolId {
        // Along a chain of modules, each name stays one step from its entity.
        let symbol = match self[symbol].class {
            Class::Use { symbol: source, .. } if self[symbol].is_plain_use() => source,
            _ => symbol,
        };
        let (class, theirs) = (Class::Use { symbol, module }, self.ultimate(symbol));
        let Some(local) = self[scope].get(name) else {
            if self[theirs].generic().is_some() {
                self[scope].note_generic(name);
            }
            return self.new_symbol(scope, name, loc, class);
        };
        let ours = self.ultimate(local);
        if ours == theirs || self.merge_generics(scope, local, symbol) {
            return self[scope].names[&name];
        } else if self.yields(theirs) {
            return local;
        } else if self.yields(ours) {
            self[local].class = class;
            return local;
        }
        self.clash_with_use(scope, local, loc, symbol, module);
        local
    }

    /// 14.2.2 (8), (9): two used entities may share a name that is never referenced, but a local one may not.
    fn clash_with_use(&mut self, scope: ScopeId, local: SymbolId, loc: Loc, symbol: SymbolId, module: SymbolId) {
        let (name, ours, theirs) = (self[local].name, self.ultimate(local), self.ultimate(symbol));
        match self[local].class {
            Class::Generic(_) if !self[local].is(Flags::DECLARED_GENERIC) => {
                self[local].class = Class::Ambiguous(vec![(symbol, module, loc)])
            }
            Class::Ambiguous(_) => {
                if let Class::Ambiguous(uses) = &mut self[local].class {
                    uses.push((symbol, module, loc));
                }
            }
            Class::Use { .. } if self.are_interchangeable(ours, theirs) => {}
            Class::Use { symbol: first, module: from } => {
                self[local].class = Class::Ambiguous(vec![(first, from, self[local].loc), (symbol, module, loc)])
            }
            Class::Host(own) if Some(own) == self[scope].symbol => {
                portability!(
                    self,
                    "use-association-into-same-name-subprogram",
                    loc,
                    "'{}' is use-associated into a subprogram of the same name",
                    self[symbol].name
                );
                self[local].class = Class::Ambiguous(vec![(symbol, module, loc)]);
            }
            _ => {
                _ = error!(self, loc, "Cannot use-associate '{name}'; it is already declared in this scope")
                    .unless_if(self[local].is(Flags::DUMMY), Liberty::LaxDeclarations)
                    .declared(local)
            }
        }
    }

    /// Whether a name gives way to any other meaning of it, since the real library may lack it or declare it otherwise.
    pub(super) fn yields(&self, id: SymbolId) -> bool {
        self.allows(Liberty::LibraryNamesYield) && self.is_library_name(id)
    }

    /// What a name means beside any generic, if it can share the name with one.
    pub(super) fn homonyms(&self, id: SymbolId) -> Option<Homonyms> {
        let ultimate = self.ultimate(id);
        match &self[ultimate].class {
            Class::Generic(generic) => Some((generic.specific, generic.derived_type)),
            Class::DerivedType(_) => Some((None, Some(ultimate))),
            Class::Subprogram(_) | Class::Forward { .. } | Class::Procedure(_) => Some((Some(ultimate), None)),
            _ => None,
        }
    }

    /// A generic that means all that a name does.
    pub(super) fn to_generic(&self, id: SymbolId, kind: GenericKind) -> Generic {
        let (specific, derived_type) = self.homonyms(id).unwrap_or_default();
        self.declaration(id).generic().cloned().unwrap_or(Generic { specific, derived_type, ..Generic::new(kind) })
    }

    /// Adds to a generic those of some procedures that it lacks, and tells whether there were any.
    pub(super) fn extend_generic(&mut self, generic: SymbolId, procedures: &[(SymbolId, Loc)]) -> bool {
        let cx = &mut *self.cx;
        let members = self.generic_members.entry(generic).or_insert_with(|| {
            cx[generic].generic().iter().flat_map(|it| &it.specifics).map(|&(id, _)| cx.ultimate(id)).collect()
        });
        let new: Vec<_> = procedures.iter().filter(|&&(id, _)| members.insert(cx.ultimate(id))).collect();
        cx[generic].generic_mut().expect("made as a generic").specifics.extend(new.iter().copied());
        !new.is_empty()
    }

    /// Gives a scope one generic for what a local name and a module's symbol each mean, if either is a generic.
    fn merge_generics(&mut self, scope: ScopeId, local: SymbolId, symbol: SymbolId) -> bool {
        let (ours, theirs) = (self.declaration(local).generic(), self.declaration(symbol).generic());
        let Some(kind) = ours.or(theirs).map(|generic| generic.kind) else { return false };
        let Some(((our_procedure, our_type), (their_procedure, their_type))) =
            self.homonyms(local).zip(self.homonyms(symbol))
        else {
            return false;
        };
        let clash = |ours: Option<SymbolId>, theirs: Option<SymbolId>| {
            ours.zip(theirs).is_some_and(|(a, b)| !self.are_interchangeable(a, b))
        };
        if clash(our_type, their_type) && ours.and(theirs).is_none() {
            return false;
        }

        let lone = our_procedure.xor(their_procedure).filter(|_| {
            if ours.is_some() { theirs.is_none() && our_procedure.is_none() } else { their_procedure.is_none() }
        });
        if lone.is_some_and(|it| !self.may_share_generic_name(it, local, symbol)) {
            return false;
        }
        // Two types behind one generic name are both hidden by it.
        let ty = our_type.or(their_type).filter(|_| !clash(our_type, their_type));
        // Two procedures behind one generic name are hidden by it; only a reference to them as such is ambiguous.
        let specific = if clash(our_procedure, their_procedure) {
            let has_intrinsic =
                [our_procedure, their_procedure].iter().flatten().any(|&id| self[id].has(Attrs::INTRINSIC));
            if ours.and(theirs).is_none() && !has_intrinsic && matches!(self[local].class, Class::Use { .. }) {
                return false;
            }
            our_procedure.filter(|&ours| self[ours].owner == scope)
        } else {
            our_procedure.or(their_procedure)
        };
        let is_dotted = theirs.is_some_and(|generic| generic.is_dotted);
        let added = theirs.map(|generic| generic.specifics.clone()).unwrap_or_default();
        let merged = match self[local].generic() {
            Some(_) => local,
            None => self.replace_with_generic(scope, local, self.to_generic(local, kind), self[local].loc),
        };
        self.extend_generic(merged, &added);
        let generic = self[merged].generic_mut().expect("made as a generic");
        (generic.specific, generic.derived_type) = (specific, ty);
        generic.is_dotted |= is_dotted;
        true
    }

    /// 15.4.3.4.1: a procedure shares a generic's name only as one of its specifics, which this scope may yet make it.
    fn may_share_generic_name(&self, procedure: SymbolId, local: SymbolId, symbol: SymbolId) -> bool {
        self[procedure].has(Attrs::INTRINSIC)
            || (self[local].generic().is_some() && self[local].is(Flags::DECLARED_GENERIC))
            || self.outline().generics.contains(&self[local].name)
            || [procedure, self.ultimate(local), self.ultimate(symbol)].into_iter().any(|id| self.yields(id))
    }

    /// Makes a name mean a generic, in place of `local`.
    pub(super) fn replace_with_generic(
        &mut self,
        scope: ScopeId,
        local: SymbolId,
        generic: Generic,
        loc: Loc,
    ) -> SymbolId {
        let (name, access, class) =
            (self[local].name, self[local].attrs & Attrs::ACCESS, Class::Generic(Box::new(generic)));
        if self.declaration(local).generic().is_none() {
            self[scope].note_generic(name);
        }
        let id = self.new_symbol(scope, name, loc, class);
        self[id].attrs |= access;
        id
    }
}

impl Context<'_> {
    /// Two modules' declarations of one intrinsic, one external procedure, or one SEQUENCE type.
    pub fn are_interchangeable(&self, one: SymbolId, other: SymbolId) -> bool {
        let (a, b) = (&self[one], &self[other]);
        if one == other || a.derived_type().and(b.derived_type()).is_some() {
            return self.same_definition(one, other);
        }
        a.name == b.name
            && ((a.has(Attrs::INTRINSIC) && b.has(Attrs::INTRINSIC))
                || (self.is_external(one) && self.is_external(other) && a.bind_name == b.bind_name && {
                    let characteristics = self.characterize(one).zip(self.characterize(other));
                    characteristics.is_some_and(|(a, b)| {
                        a.implicit_interface == b.implicit_interface && self.why_incompatible(&a, &b).is_none()
                    })
                }))
    }
}
