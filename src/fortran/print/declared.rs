//! The one printer of declarations: a symbol's type, bounds and attributes.

use fastlit_fortran_sema::ast::{Acc, DirectiveId, LengthForm, Omp, ParamValue, StmtKind, TypeKind};
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// flang gives an ENTRY none of its subprogram's.
pub(crate) const PREFIXES: Attrs =
    Attrs::ELEMENTAL.union(Attrs::IMPURE).union(Attrs::NON_RECURSIVE).union(Attrs::PURE).union(Attrs::RECURSIVE);

pub(crate) struct Declarations<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub speller: Speller<'c, 'a>,
    /// The kind of the integer that gives each character entity its constant length.
    length_kinds: FxHashMap<SymbolId, u8>,
    /// The constant lengths that are negative, which flang keeps as they are.
    negative_lengths: FxHashMap<SymbolId, i64>,
    /// By scope, for those that IMPLICIT gives a character type.
    implicit_length_kinds: FxHashMap<ScopeId, u8>,
    /// The initializers of components of parameterized types.
    pub open_initializers: FxHashMap<SymbolId, &'a ast::Expr>,
    /// The components whose type is an instance of the one that they are in. Its parameters stay as they were written.
    recursive_specs: FxHashMap<SymbolId, &'a ast::DerivedSpec>,
    /// The procedures that a statement gives the EXTERNAL or the INTRINSIC attribute.
    pub said_external: FxHashSet<SymbolId>,
    /// The procedures that get their type after an EXTERNAL statement, and that nothing calls: no functions, to flang.
    pub typed_late: FxHashSet<SymbolId>,
    /// The intrinsic functions that a PROCEDURE statement names as its interface.
    intrinsic_interfaces: FxHashSet<SymbolId>,
    /// The final subroutines.
    finals: FxHashSet<SymbolId>,
    /// The external subprograms and intrinsic procedures that some unit references. The latter must be called.
    pub referenced: FxHashSet<SymbolId>,
    /// For each internal subprogram, the variables of its host that it names.
    pub from_hosts: FxHashMap<ScopeId, FxHashSet<SymbolId>>,
    pub units: FxHashMap<ScopeId, &'a ast::Unit>,
    /// Those of each program unit that govern no statements.
    pub directives: FxHashMap<ScopeId, Vec<&'a ast::Directive>>,
}

fn is_data_object(cx: &Context, id: SymbolId) -> bool {
    cx.is_variable_name(id) || cx.has(id, Attrs::PARAMETER)
}

impl<'c, 'a> Declarations<'c, 'a> {
    pub fn new(cx: &'c Context<'a>) -> Self {
        let (length_kinds, implicit_length_kinds, units, directives) = Default::default();
        let (open_initializers, recursive_specs, said_external, finals, referenced) = Default::default();
        let mut this = Declarations {
            cx,
            speller: cx.speller(),
            length_kinds,
            negative_lengths: FxHashMap::default(),
            implicit_length_kinds,
            open_initializers,
            recursive_specs,
            said_external,
            typed_late: FxHashSet::default(),
            intrinsic_interfaces: FxHashSet::default(),
            finals,
            referenced,
            from_hosts: FxHashMap::default(),
            units,
            directives,
        };
        cx.parsed.units.iter().for_each(|unit| this.unit(unit));
        this
    }

    fn unit(&mut self, unit: &'a ast::Unit) {
        let Some(scope) = self.cx.unit_scope(unit) else { return };
        self.units.insert(scope, unit);
        let result = self.cx.subprogram_of(scope).and_then(|it| it.result);
        self.length_kinds.extend(result.zip(unit.types.first().and_then(|ty| self.length_kind_of(ty))));
        self.block(&unit.body, scope);
        unit.subprograms.iter().for_each(|inner| self.unit(inner));
    }

    fn block(&mut self, block: &'a [ast::Stmt], scope: ScopeId) {
        for stmt in block {
            self.note_externals(&stmt.kind);
            match &stmt.kind {
                StmtKind::Declaration(it) => self.note_lengths(it),
                StmtKind::Implicit(specs) => {
                    let kind = specs.iter().find_map(|it| self.length_kind_of(&it.ty));
                    self.implicit_length_kinds.extend(kind.map(|kind| (scope, kind)));
                }
                StmtKind::DerivedType(it) => self.derived_type(it, scope),
                StmtKind::Structure(it) => self.block(&it.fields, scope),
                StmtKind::Interface(it) => self.block(&it.body, scope),
                StmtKind::InterfaceBody(unit) => self.unit(unit),
                StmtKind::Directive(it) if it.body.is_empty() => {
                    self.directives.entry(scope).or_default().push(&it.begin)
                }
                _ => stmt.for_each_block(&mut |inner| self.block(inner, scope)),
            }
        }
    }

    fn derived_type(&mut self, definition: &'a ast::DerivedType, scope: ScopeId) {
        let cx = self.cx;
        self.block(&definition.components, scope);
        let Some(details) = cx.symbol_of(&definition.name).and_then(|id| cx[id].derived_type()) else { return };
        self.finals.extend(details.finals.iter().map(|it| it.0));
        for stmt in definition.components.iter().filter(|_| !details.params.is_empty()) {
            let StmtKind::Declaration(declaration) = &stmt.kind else { continue };
            for entity in &declaration.entities {
                if let TypeKind::Type(spec) | TypeKind::Class(spec) = &declaration.ty.kind
                    && spec.name.name == definition.name.name
                    && !spec.params.is_empty()
                {
                    self.recursive_specs.extend(cx.symbol_of(&entity.name).map(|id| (id, spec)));
                }
                if let Some(ast::Initializer::Value(value)) = &entity.init {
                    self.open_initializers.extend(cx.symbol_of(&entity.name).map(|id| (id, &**value)));
                }
            }
        }
    }

    /// For the printers of symbols, which alone ask what is referenced.
    pub fn with_references(mut self) -> Self {
        for (scope, unit) in self.units.clone() {
            self.note_references(unit, scope);
            unit.body.iter().for_each(|stmt| _ = self.note_statement_function(stmt, scope));
        }
        self
    }

    /// Its result and dummy arguments take their lengths from the host, as its body takes variables.
    fn note_statement_function(&mut self, stmt: &ast::Stmt, host: ScopeId) -> Option<()> {
        let (cx, StmtKind::Assignment(assignment)) = (self.cx, &stmt.kind) else { return None };
        let function = cx.statement_function(stmt)?;
        let (scope, details) = (cx[function].scope?, cx[function].subprogram()?);
        for &id in details.dummies.iter().flatten().chain(&details.result) {
            let kind = cx[host].get(cx[id].name).and_then(|outer| self.length_kinds.get(&outer).copied());
            self.length_kinds.extend(kind.map(|kind| (id, kind)));
        }
        let is_earlier = |&id: &SymbolId| cx[id].owner == host && cx[id].loc < stmt.loc && is_data_object(cx, id);
        assignment.value.walk(&mut |part| {
            let named = part.first_name().and_then(|name| cx.symbol_of(name));
            self.from_hosts.entry(scope).or_default().extend(named.filter(is_earlier));
        });
        Some(())
    }

    fn note_references(&mut self, unit: &ast::Unit, scope: ScopeId) {
        let cx = self.cx;
        let is_defined_elsewhere = |&id: &SymbolId| {
            let own = cx[id].subprogram().and_then(|it| it.entry_of).or(cx[id].scope);
            cx[id].has(Attrs::INTRINSIC)
                || cx[id].owner == cx.global_scope() && own.is_some_and(|own| !cx.contains(own, scope))
        };
        let mut note = |name: &ast::Ident, is_call: bool| {
            let local = cx.symbol_of(name).filter(|&id| !cx[id].is(Flags::DECLARE_TARGET));
            if let Some(called) = local.filter(|_| is_call) {
                self.typed_late.remove(&cx.ultimate(called));
            }
            let counts = |&id: &SymbolId| is_defined_elsewhere(&id) && (is_call || !cx[id].has(Attrs::INTRINSIC));
            self.referenced.extend(local.map(|id| cx.ultimate(id)).filter(counts));
            let host = cx[scope].parent.filter(|_| cx[scope].symbol.is_some_and(|id| cx.is_internal_procedure(id)));
            if let Some(id) = local.filter(|&id| Some(cx[id].owner) == host && is_data_object(cx, id)) {
                self.from_hosts.entry(scope).or_default().insert(id);
            }
        };
        for stmt in &unit.body {
            stmt.walk(&mut |stmt| {
                if let StmtKind::Call(call) = &stmt.kind {
                    call.procedure.as_name().into_iter().for_each(|name| note(name, true));
                }
                stmt.for_each_expr(&mut |expr| {
                    expr.walk(&mut |part| match &part.kind {
                        ast::ExprKind::Apply { base, .. } if let Some(name) = base.as_name() => note(name, true),
                        ast::ExprKind::Name(name) => note(name, false),
                        _ => {}
                    })
                });
            });
        }
    }

    fn note_externals(&mut self, statement: &StmtKind) {
        let is_external = |it: &ast::Attribute| matches!(it.attr, ast::Attr::External | ast::Attr::Intrinsic);
        let entities = match statement {
            StmtKind::Declaration(it) if it.attrs.iter().any(is_external) => &it.entities,
            StmtKind::Attribute(it) if is_external(&it.attr) => &it.entities,
            StmtKind::Procedure(it) => &it.entities,
            _ => return,
        };
        for (id, entity) in entities.iter().filter_map(|it| self.cx.symbol_of(&it.name).zip(Some(it))) {
            self.said_external.insert(id);
            let interface = self.cx.interface_of(id);
            self.intrinsic_interfaces
                .extend(Some(interface).filter(|&it| it != id && self.cx.has(it, Attrs::INTRINSIC)));
            let is_settled = self.cx.is_module(self.cx[id].owner) && !self.cx[id].has(Attrs::POINTER);
            self.typed_late.extend((!is_settled && self.cx[id].loc > entity.name.loc).then_some(id));
        }
    }

    fn note_lengths(&mut self, declaration: &'a ast::Declaration) {
        let TypeKind::Character { length: shared, .. } = &declaration.ty.kind else { return };
        for entity in &declaration.entities {
            let Some(id) = self.cx.symbol_of(&entity.name) else { continue };
            let own = entity.length.as_ref().map(|length| self.length_kind(length, entity.length_form));
            self.length_kinds.extend(own.or(self.length_kind_of(&declaration.ty)).map(|kind| (id, kind)));
            if let Some(ParamValue::Expr(length)) = entity.length.as_ref().or(shared.as_ref())
                && let Some(value @ ..0) = self.cx.typed(length).and_then(Expr::to_i64)
            {
                self.negative_lengths.insert(id, value);
            }
        }
    }

    fn length_kind_of(&self, ty: &ast::TypeSpec) -> Option<u8> {
        let TypeKind::Character { length, form, .. } = &ty.kind else { return None };
        Some(length.as_ref().map_or(8, |length| self.length_kind(length, *form)))
    }

    fn length_kind(&self, length: &ParamValue, form: LengthForm) -> u8 {
        match length {
            ParamValue::Expr(value) if form != LengthForm::Digits => {
                self.cx.typed(value).and_then(|it| it.ty.as_ref()).map_or(4, Type::kind)
            }
            _ => 8,
        }
    }

    /// The directive of a scope's own that has something at `loc`.
    pub fn directive_at(&self, scope: ScopeId, loc: Loc) -> Option<&'a ast::Directive> {
        self.directives.get(&scope)?.iter().copied().find(|it| (it.loc.start..it.loc.end).contains(&loc.start))
    }

    /// Whether only its use makes an intrinsic procedure of a name of this file's.
    pub fn is_unsaid_intrinsic(&self, id: SymbolId) -> bool {
        self.cx[id].has(Attrs::INTRINSIC) && self.cx.is_local(id) && !self.said_external.contains(&id)
    }

    /// flang types a dummy argument by its first letter before it finds that it is called as a subroutine.
    fn type_of_called_dummy(&self, id: SymbolId) -> Option<Type> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let is_undeclared =
            symbol.is(Flags::DUMMY) && symbol.procedure().is_some() && !self.said_external.contains(&id);
        let category =
            if symbol.name.starts_with(['i', 'j', 'k', 'l', 'm', 'n']) { Category::Integer } else { Category::Real };
        (is_undeclared && cx.is_local(id) && !cx[symbol.owner].implicit_none)
            .then(|| Type::intrinsic(category, cx.defaults.kind(category)))
    }

    /// A specific intrinsic function has a type once it is some procedure's interface.
    fn type_of_intrinsic(&self, id: SymbolId) -> Option<Type> {
        let interface = Some(self.cx.interface_of(id)).filter(|it| self.intrinsic_interfaces.contains(it))?;
        Some(intrinsics::specific(self.cx, self.cx[interface].name)?.interface.result_data()?.ty.clone())
    }

    /// Whether a symbol that has a type shows it. An intrinsic's is shown only if something gave it one.
    pub fn shows_type(&self, id: SymbolId) -> bool {
        let declared = self.cx.declaration(id);
        !declared.has(Attrs::INTRINSIC) || declared.ty.is_some() || self.intrinsic_interfaces.contains(&id)
    }

    /// `REAL(4)`, `CHARACTER(3_4,1)`, `TYPE(t)`.
    pub fn type_of(&self, id: SymbolId) -> Option<String> {
        let cx = self.cx;
        let (named, id) = (id, cx.function_result(id).unwrap_or(cx.ultimate(id)));
        let implied = self.type_of_called_dummy(id).or_else(|| self.type_of_intrinsic(id));
        let ty = cx[id].ty.as_ref().or(cx.type_of(id)).or(implied.as_ref())?;
        let kind = cx[id].kind_expr().map_or_else(
            || ty.kind().to_string(),
            |kind| match (ty, kind.ty.as_ref()) {
                (Type::Character(..), _) | (_, Some(Type::Integer(8))) => self.speller.converted(kind, 8),
                _ => format!("int({},kind=8)", self.speller.expr(kind)),
            },
        );
        Some(match ty {
            Type::Character(_, length) => format!("CHARACTER({},{kind})", self.length_of(id, named, length)),
            Type::Derived(derived) if let Some(written) = self.recursive_specs.get(&id) => {
                let params =
                    written.params.iter().map(|(keyword, value)| self.written_param(*keyword, value)).join(",");
                format!("{}({}({params}))", if derived.polymorphic { "CLASS" } else { "TYPE" }, written.name)
            }
            Type::Derived(derived) if cx[derived.symbol].derived_type().is_some_and(|it| it.is_structure) => {
                format!("RECORD{}", cx[derived.symbol].name)
            }
            Type::Derived(_) if cx.is_bundled(id) && !ty.is_polymorphic() => {
                format!("TYPE({})", self.speller.type_of_value(ty))
            }
            Type::Derived(derived) if !derived.polymorphic => format!("TYPE({})", self.speller.derived(derived)),
            Type::Derived(_) | Type::Unlimited | Type::Assumed => self.speller.ty(ty),
            _ => format!("{}({kind})", ty.category()),
        })
    }

    /// `named` is `id`, or the function whose result that is.
    fn length_of(&self, id: SymbolId, named: SymbolId, length: &Param) -> String {
        let cx = self.cx;
        let implicit = || cx.ancestors(cx[id].owner).find_map(|scope| self.implicit_length_kinds.get(&scope));
        let kind = self
            .length_kinds
            .get(&id)
            .or(self.length_kinds.get(&named))
            .or_else(|| implicit().filter(|_| cx[id].is(Flags::IMPLICITLY_TYPED)));
        match length {
            _ if cx[id].is(Flags::IMPLIED_LENGTH) => "*".to_owned(),
            Param::Explicit(value) => self.speller.expr(value),
            _ if let Some(value) = self.negative_lengths.get(&id) => format!("{value}_{}", kind.unwrap_or(&4)),
            other => self.speller.param(other, kind.copied().unwrap_or(if cx.is_local(id) { 8 } else { 4 })),
        }
    }

    fn written_param(&self, keyword: Option<ast::Ident>, value: &'a ParamValue) -> String {
        let value = match value {
            ParamValue::Expr(value) => self.cx.typed(value).map(|it| self.speller.expr(it)).unwrap_or_default(),
            ParamValue::Star => "*".to_owned(),
            ParamValue::Colon => ":".to_owned(),
        };
        keyword.map(|it| format!("{it}=")).unwrap_or_default() + &value
    }

    /// In each of a generic's interface blocks, the bodies come before the procedures that it names. Those that a
    /// later statement declares come last.
    pub fn specifics(&self, id: SymbolId, generic: &Generic) -> impl Iterator<Item = SymbolId> {
        let body = self.units.get(&self.cx[id].owner).map_or(&[][..], |unit| &unit.body);
        let block = |loc: Loc| body.partition_point(|stmt| stmt.loc.start <= loc.start);
        let blocks = generic.specifics.chunk_by(|one, other| block(one.1) == block(other.1));
        let sorted =
            blocks.flat_map(|block| block.iter().sorted_by_key(|&&(specific, loc)| self.cx[specific].loc != loc));
        let is_late = |&&(specific, loc): &&(SymbolId, Loc)| {
            let is_external = self.cx[specific].owner == self.cx[id].owner && self.cx.is_external(specific);
            is_external && block(self.cx[specific].loc) > block(loc)
        };
        sorted.sorted_by_key(is_late).map(|it| it.0)
    }

    /// Whether an access statement names a generic after its first interface block.
    fn gets_access_late(&self, generic: SymbolId) -> bool {
        let (symbol, unit) = (&self.cx[generic], self.units.get(&self.cx[generic].owner));
        let mut later = unit.into_iter().flat_map(|unit| &unit.body).filter(|stmt| stmt.loc > symbol.loc);
        later.any(|stmt| {
            matches!(&stmt.kind, StmtKind::Access { specs, .. } if specs.iter().any(|it| it.ident.name == symbol.name))
        })
    }

    pub fn directives_of(&self, scope: ScopeId) -> impl Iterator<Item = &'a ast::Directive> {
        self.directives.get(&scope).into_iter().flatten().copied()
    }

    /// Those of a unit's own REQUIRES directives.
    pub fn required_clauses(&self, scope: ScopeId) -> impl Iterator<Item = String> {
        let requires = self.directives_of(scope).filter(|it| it.id == DirectiveId::Omp(Omp::Requires));
        requires
            .flat_map(|it| &it.clauses)
            .map(|it| it.word().map_or(it.name.text().to_owned(), |word| format!("{}({word})", it.name.text())))
    }

    /// The `!$acc routine` directives of a subprogram's host that name it, and those in its `scope`.
    pub fn routine_directives(&self, id: SymbolId, scope: ScopeId) -> impl Iterator<Item = &'a ast::Directive> {
        let name = self.cx[id].name;
        let names_it = move |it: &ast::Directive| Some(it.args.first()?.expr()?.as_name()?.name == name);
        self.directives_of(self.cx[id].owner)
            .filter(move |it| names_it(it) == Some(true))
            .chain(self.directives_of(scope).filter(move |it| names_it(it) != Some(false)))
            .filter(|it| it.id == DirectiveId::Acc(Acc::Routine))
    }

    /// Of a member in one instance of its type. A length stays in terms of the length parameters.
    pub fn member_type(&self, id: SymbolId, instance: &Derived) -> Option<String> {
        let (cx, ty) = (self.cx, self.cx.component_type(id, instance)?);
        let is_length = &mut |part: &Expr| match part.kind {
            Kind::TypeParam { base: None, symbol } => (cx[symbol].type_param()?.is_kind == Some(false)).then_some(()),
            _ => None,
        };
        Some(match cx[id].ty.as_ref().and_then(Type::length) {
            Some(Param::Explicit(length)) if length.find_map(is_length).is_some() => {
                format!("CHARACTER({},{})", self.speller.expr(length), ty.kind())
            }
            _ => cx.spell_declared_type(&ty),
        })
    }

    /// `1_8:n,:`
    pub fn bounds(&self, id: SymbolId, spec: &ArraySpec) -> String {
        let bound =
            |bound: &Bound| if *bound == Bound::Deferred { String::new() } else { self.speller.param(bound, 8) };
        let is_implied = self.cx[id].is(Flags::IMPLIED_SHAPE);
        let has_lower = spec.dimensions.iter().any(|it| it.lower != Bound::Deferred);
        let mut dimensions = spec.dimensions.iter().map(|it| {
            let lower = if has_lower && it.lower == Bound::Deferred { &Bound::Constant(1) } else { &it.lower };
            format!("{}:{}", bound(lower), bound(if is_implied { &Bound::Assumed } else { &it.upper }))
        });
        if spec.assumed_rank { "..".to_owned() } else { dimensions.join(",") }
    }

    /// A device subprogram's dummy arguments are on the device, unless they are values.
    pub fn cuda(&self, id: SymbolId) -> Option<CudaData> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let place = cx[symbol.owner].symbol.and_then(|it| cx[it].subprogram()?.cuda);
        let is_on_device = place.is_some_and(|it| it.is_kernel() || it == CudaProcedure::Device);
        symbol
            .cuda()
            .or((is_on_device && symbol.is(Flags::DUMMY) && !symbol.has(Attrs::VALUE)).then_some(CudaData::Device))
    }

    /// The objects of each, with commas between them.
    pub fn equivalence_sets(&self, scope: ScopeId) -> Vec<String> {
        let statements = self.units.get(&scope).into_iter().flat_map(|unit| &unit.body);
        let sets =
            statements.filter_map(|stmt| if let StmtKind::Equivalence(sets) = &stmt.kind { Some(sets) } else { None });
        let start = |object| Some(equivalenced(self.cx, self.cx.typed(object)?));
        sets.flatten().map(|set| set.iter().filter_map(start).join(",")).collect()
    }

    /// With those that its scope or its use implies.
    pub fn attrs(&self, id: SymbolId) -> Attrs {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let mut attrs = (cx.attrs(id) - Attrs::ACCESS) | (symbol.attrs & Attrs::ACCESS);
        if let Some(interface) = cx
            .declaration(id)
            .procedure()
            .and_then(|it| it.interface)
            .filter(|_| !attrs.contains(Attrs::POINTER) && !symbol.is(Flags::DUMMY))
        {
            attrs |= cx.attrs(cx.interface_of(interface)) & Attrs::BIND_C;
        }
        if symbol.subprogram().is_some_and(|it| it.entry_of.is_some()) {
            attrs -= PREFIXES;
            attrs |= symbol.subprogram().and_then(|it| cx[it.entry_of?].symbol).map_or(attrs, |it| cx[it].attrs)
                & Attrs::BIND_C;
        }
        // flang takes an interface body for a module procedure's, if it is a final subroutine's.
        if self.finals.contains(&id) && symbol.subprogram().is_some_and(|it| it.is_interface) {
            attrs = (attrs - Attrs::EXTERNAL) | Attrs::MODULE;
        }
        // A type that a generic of its name hides has only the accessibility that an earlier statement gives them.
        let hider = cx[symbol.owner].get(symbol.name).filter(|&other| other != id && symbol.derived_type().is_some());
        let is_generic = |other: SymbolId| cx[other].generic().is_some();
        let is_public_generic = |other: SymbolId| is_generic(other) && cx[other].has(Attrs::PUBLIC);
        if symbol.subprogram().is_some() && cx[symbol.owner].get(symbol.name).is_some_and(is_public_generic) {
            attrs = (attrs - Attrs::ACCESS) | Attrs::PUBLIC;
        } else if symbol.subprogram().is_some() && cx[symbol.owner].get(symbol.name).is_some_and(is_generic) {
            // Nor has a procedure that one hides the module's default.
        } else if hider.is_some_and(|generic| self.gets_access_late(generic)) {
            attrs -= Attrs::ACCESS;
        } else if let Some(generic) = hider {
            attrs |= if attrs.intersects(Attrs::ACCESS) { Attrs::empty() } else { cx[generic].attrs & Attrs::ACCESS };
        } else if cx[symbol.owner].kind == ScopeKind::Module
            && !attrs.intersects(Attrs::ACCESS)
            && !matches!(symbol.class, Class::Common(_))
        {
            attrs |= if cx[symbol.owner].default_private { Attrs::PRIVATE } else { Attrs::PUBLIC };
        }
        attrs
    }
}

/// Where an object in an EQUIVALENCE statement starts, in plain numbers.
fn equivalenced(cx: &Context, object: &Expr) -> String {
    match &object.kind {
        Kind::Subscripted { base, subscripts } => {
            let values =
                subscripts.iter().filter_map(|it| if let Subscript::Index(index) = it { index.to_i64() } else { None });
            format!("{}({})", cx.spell(base), values.format(","))
        }
        // flang leaves out a start of 1 only where it was written.
        Kind::Substring { base, lower, .. } => match lower.as_ref().and_then(Expr::to_i64) {
            Some(1) => equivalenced(cx, base),
            start => format!("{}({}:)", equivalenced(cx, base), start.unwrap_or(1)),
        },
        _ => match object.whole_object().and_then(|id| cx.object(id)).filter(|it| it.array.is_array()) {
            Some(array) => format!(
                "{}({})",
                cx.spell(object),
                array.array.dimensions.iter().filter_map(|it| it.lower.constant()).format(",")
            ),
            None => cx.spell(object),
        },
    }
}
