//! Type declarations, procedure declarations, PARAMETER statements and enumerations.

use super::attributes::Gathered;
use super::initializers::Deferred;
use super::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum As {
    Undecided,
    Object,
    Procedure,
}

impl<'a> Resolver<'_, 'a> {
    /// The symbol that a declaration is about. After a conflict it is poisoned, and may be of any class.
    pub(super) fn declare_entity(&mut self, name: &ast::Ident, attrs: Attrs, wanted: As) -> SymbolId {
        let is_new = self.find_here(name.name).is_none();
        let mut id = self.mention(name);
        if is_new {
            self.check_not_read_from_host(name, id);
        }
        if self[id].generic().is_some() && wanted == As::Procedure {
            id = self.declare(name, Class::Procedure(Box::default()));
        }
        self.classify_entity(id, name, attrs, wanted)
    }

    /// 19.5.1.4: a local declaration hides the host's entity in the whole scope, also where that was read earlier.
    pub(super) fn check_not_read_from_host(&self, name: &ast::Ident, id: SymbolId) {
        if let Some(loc) =
            self.part.host_references.get(&name.name).filter(|_| self[self.scope()].kind != ScopeKind::DerivedType)
        {
            error!(self, *loc, "Forward reference to '{name}' is not allowed in the same specification part")
                .unless(Liberty::HostNameBeforeLocal)
                .note(name.loc, format!("Later declaration of '{name}'"))
                .poison(id);
        }
    }

    /// Gives a symbol the class and the attributes that a declaration asks for, unless it is something else already.
    fn classify_entity(&mut self, id: SymbolId, name: &ast::Ident, attrs: Attrs, wanted: As) -> SymbolId {
        match (&self[id].class, wanted) {
            (Class::Unknown | Class::Entity, As::Undecided) => self[id].class = Class::Entity,
            (Class::Unknown | Class::Entity, As::Object) => self[id].class = Class::Object(Box::default()),
            (Class::Unknown | Class::Entity, As::Procedure) => self[id].class = Class::Procedure(Box::default()),
            (Class::Object(_), As::Undecided | As::Object) | (Class::Procedure(_), As::Undecided | As::Procedure) => {}
            _ => {
                self.report_other_class(id, name, attrs, wanted);
                return id;
            }
        }
        self.add_attrs(id, attrs, name);
        id
    }

    /// 19.3.1: a local identifier names one entity.
    fn report_other_class(&mut self, id: SymbolId, name: &ast::Ident, attrs: Attrs, wanted: As) {
        let message = match (&self[id].class, wanted) {
            _ if self.is_poisoned(id) => return,
            (Class::Use { module, .. }, _) => format!(
                "'{name}' is use-associated from module '{}' and cannot be re-declared",
                modules::public_name(&self[*module].name)
            ),
            (Class::Forward { internal }, _) => format!(
                "Declaration of '{name}' conflicts with its use as {} procedure",
                if *internal { "internal" } else { "module" }
            ),
            (Class::Procedure(_), _) => format!("'{name}' is already declared as a procedure"),
            (Class::Object(object), _) if object.common.is_some() || self[id].is(Flags::IN_COMMON) => {
                format!("'{name}' may not be a procedure as it is in a COMMON block")
            }
            (Class::Object(_), _) => format!("'{name}' is already declared as an object"),
            (Class::Subprogram(_) | Class::Host(_), As::Undecided)
                if let Some(ty) = self.type_of(id).filter(|_| {
                    self[id].has(Attrs::EXTERNAL) || self[self.scope()].symbol == Some(self.ultimate(id))
                }) =>
            {
                self.already_declared(name, id);
                format!("The type of '{name}' has already been declared as {}", self.spell_declared_type(ty))
            }
            _ => {
                self.already_declared(name, id);
                return;
            }
        };
        if self.allows(Liberty::FollowOnErrors) {
            self.report_repeated_attrs((self.attrs(id) - Attrs::ACCESS) & attrs, name);
        }
        error!(self, name.loc, "{message}").declared(id).poison(id);
    }

    fn is_entity(&self, id: SymbolId) -> bool {
        matches!(self[id].class, Class::Entity | Class::Object(_) | Class::Procedure(_))
    }

    pub(super) fn set_type(&mut self, id: SymbolId, ty: Type, name: &ast::Ident) {
        if !self.is_entity(id) {
            return;
        }
        match &self[id].ty {
            _ if self[id].procedure().is_some_and(|entity| entity.interface.is_some()) => {
                error!(self, name.loc, "'{name}' has an explicit interface and may not also have a type")
                    .declared(id)
                    .poison(id);
            }
            None => self[id].ty = Some(ty),
            Some(earlier) if !self[id].is(Flags::IMPLICITLY_TYPED) => {
                error!(
                    self,
                    name.loc,
                    "The type of '{name}' has already been declared as {}",
                    self.spell_declared_type(earlier)
                )
                .unless_if(*earlier == ty, Liberty::LaxDeclarations)
                .declared(id)
                .poison(id);
            }
            Some(_) if self.is_poisoned(id) => {}
            Some(earlier) if *earlier != ty => {
                error!(
                    self,
                    name.loc,
                    "The type of '{name}' has already been implicitly declared as {}",
                    self.spell_declared_type(earlier)
                )
                .unless(Liberty::LaxDeclarations)
                .declared(id)
                .poison(id);
            }
            Some(_) => self[id].flags.remove(Flags::IMPLICITLY_TYPED),
        }
    }

    /// A declaration's type, with the `*length` of one of its entities.
    fn entity_type(&mut self, entity: &'a ast::Entity, ty: Option<&Type>) -> Option<Type> {
        match (&entity.length, ty?) {
            (None, ty) => Some(ty.clone()),
            (Some(length), Type::Character(kind, _)) => Some(Type::Character(*kind, self.length(length))),
            (Some(_), ty) => {
                error!(
                    self,
                    entity.name.loc,
                    "A length specifier cannot be used to declare the non-character entity '{}'",
                    entity.name
                );
                Some(ty.clone())
            }
        }
    }

    pub(super) fn declare_object(
        &mut self,
        entity: &'a ast::Entity,
        all: &Gathered<'a>,
        ty: Option<&Type>,
    ) -> SymbolId {
        let name = &entity.name;
        let array = entity.dimensions.as_ref().or(all.dimensions).map(|spec| self.array_spec(spec));
        let coarray = entity.codimensions.as_ref().or(all.codimensions).map(|spec| self.array_spec(spec));
        let ty = self.entity_type(entity, ty);
        let id = self.declare_entity(name, all.attrs, As::Object);

        if let Some(ty) = ty {
            self.set_type(id, ty, name);
        }
        let Some(object) = self[id].object() else { return id };
        let problem = if array.is_some() && object.array.is_array() {
            Some(format!("The dimensions of '{name}' have already been declared"))
        } else if array.is_some() && self[id].is(Flags::INITIALIZED | Flags::IN_DATA) {
            Some(format!("'{name}' was initialized earlier as a scalar"))
        } else if coarray.is_some() && object.coarray.is_array() {
            Some(format!("The codimensions of '{name}' have already been declared"))
        } else {
            None
        };
        if let Some(message) = problem {
            if !self.is_poisoned(id) || !(object.array.is_array() || object.coarray.is_array()) {
                error!(self, name.loc, "{message}").poison(id);
            }
            return id;
        }
        if array.is_some() && self[id].is(Flags::USED_IN_SPECIFICATION) && !self.is_poisoned(id) {
            warn!(
                self,
                "previous-scalar-use",
                name.loc,
                "'{name}' appeared earlier as a scalar actual argument to a specification function"
            );
        }
        let object = self[id].object_mut().expect("checked above");
        object.array = array.unwrap_or(std::mem::take(&mut object.array));
        object.coarray = coarray.unwrap_or(std::mem::take(&mut object.coarray));
        if let Some(cuda) = all.cuda {
            self.set_cuda_attribute(id, cuda, name);
        }
        self.apply_bind(id, all.bind);
        id
    }

    /// An entity of a type declaration that may be a variable or a function.
    fn declare_undecided(&mut self, entity: &'a ast::Entity, all: &Gathered<'a>, ty: Option<&Type>) -> SymbolId {
        let (name, ty) = (&entity.name, self.entity_type(entity, ty));
        let id = self.declare_entity(name, all.attrs, As::Undecided);
        if all.attrs.contains(Attrs::EXTERNAL) && matches!(self[id].class, Class::Entity) {
            self[id].class = Class::Procedure(Box::default());
            all.cuda.inspect(|&cuda| self.set_cuda_attribute(id, cuda, name));
        }
        if let Some(ty) = ty {
            self.set_type(id, ty, name);
        }
        if self[id].procedure().is_some() && self[id].ty.is_some() {
            self[id].flags |= Flags::FUNCTION;
        }
        if all.attrs.contains(Attrs::INTRINSIC) && self.is_entity(id) {
            self.settle_intrinsic(name, id);
        }
        self.apply_bind(id, all.bind);
        id
    }

    /// flang types a dummy argument from its INTEGER declaration before it reads any other, if the kind is a literal.
    /// So it blames an earlier declaration with another type.
    fn retype_dummy_as_integer(&mut self, name: &ast::Ident, integer: &Type, spec: &ast::TypeSpec) {
        let Some(id) = self.find_here(name.name).filter(|&id| self[id].is(Flags::DUMMY) && self.is_entity(id)) else {
            return;
        };
        let has_computed_kind = matches!(&spec.kind, ast::TypeKind::Intrinsic(_, Some(ast::KindSelector::Kind(kind)))
            if !matches!(kind.kind, ast::ExprKind::Integer { .. }));
        if self[id].ty.as_ref().is_some_and(|ty| ty.category() != Category::Integer)
            && !self[id].is(Flags::IMPLICITLY_TYPED)
            && !has_computed_kind
            && self.allows(Liberty::FollowOnErrors)
        {
            let ty = self.spell_declared_type(integer);
            error!(self, self[id].loc, "The type of '{name}' has already been implicitly declared as {ty}").poison(id);
            self[id].ty = Some(integer.clone());
            self[id].flags |= Flags::IMPLICITLY_TYPED;
        }
    }

    pub(super) fn type_declaration(&mut self, declaration: &'a ast::Declaration) {
        let ty = self.declaration_type(&declaration.ty, false);
        let all = self.gather(&declaration.attrs);
        let of_variables = Attrs::ALLOCATABLE | Attrs::ASYNCHRONOUS | Attrs::TARGET | Attrs::VALUE | Attrs::VOLATILE;
        let all_objects = all.dimensions.is_some()
            || all.codimensions.is_some()
            || (all.cuda.is_some() && !all.attrs.contains(Attrs::EXTERNAL))
            || (all.attrs.contains(Attrs::PARAMETER) && !all.attrs.contains(Attrs::EXTERNAL));
        let all_variables =
            all.attrs.intersects(of_variables) && !all.attrs.intersects(Attrs::EXTERNAL | Attrs::INTRINSIC);
        for entity in &declaration.entities {
            let name = &entity.name;
            if let Some(integer @ Type::Integer(_)) = &ty {
                self.retype_dummy_as_integer(name, integer, &declaration.ty);
            }
            let is_variable =
                all_variables && self[self.scope()].get(name.name).is_none_or(|id| self[id].procedure().is_none());
            let id = if all_objects || is_variable || entity.dimensions.is_some() || entity.codimensions.is_some() {
                self.declare_object(entity, &all, ty.as_ref())
            } else {
                self.declare_undecided(entity, &all, ty.as_ref())
            };
            if self.is_entity(id) && !self[id].is(Flags::IMPLICITLY_TYPED) {
                // Messages point at the type declaration rather than at an earlier mention.
                self[id].loc = name.loc;
                self.note_unknown_kind(id, &declaration.ty);
            }
            match &entity.init {
                Some(init) => self.initializer(id, name, init),
                None if all.attrs.contains(Attrs::PARAMETER) => {
                    error!(self, name.loc, "Missing initialization for parameter '{name}'");
                    if !self.allows(Liberty::FollowOnErrors) {
                        self.poison(id);
                    }
                }
                None => {}
            }
        }
    }

    /// The interface that a procedure declaration names, which may be declared later.
    pub(super) fn interface_name(&mut self, name: &'a ast::Ident) -> SymbolId {
        let unit = self.scoping_unit(self.scope());
        let found = match self.find_in(unit, name.name) {
            None => self.find_from(unit, name.name).filter(|_| !self.outline().interface_bodies.contains(&name.name)),
            own => own,
        };
        let id = found.unwrap_or_else(|| {
            let id = self.new_symbol(unit, name.name, name.loc, Class::Unknown);
            if intrinsics::specific(self, name.name).is_some() && !self.outline().interface_bodies.contains(&name.name)
            {
                self.make_procedure(id);
                self.mark_intrinsic(id);
            }
            id
        });
        self.bind(name, id);
        self.defer(Deferred::Interface(name));
        id
    }

    /// flang lets a procedure component hide an inherited one.
    fn hides_procedure_component(&self, name: &ast::Ident) -> bool {
        let other = self[self.scope()].symbol.and_then(|ty| self.find_member(ty, name.name));
        other.is_some_and(|other| self[other].owner != self.scope() && self[other].procedure().is_some())
    }

    /// Whether a component statement of this type declared the name.
    fn is_own_component(&self, id: SymbolId) -> bool {
        self.is_entity(id) && !self[id].is(Flags::PARENT_COMPONENT)
    }

    pub(super) fn procedure_declaration(&mut self, declaration: &'a ast::ProcedureDeclaration) {
        self.procedure_statements.insert(self.statement());
        let in_type = self[self.scope()].kind == ScopeKind::DerivedType;
        let (interface, ty, kind_expr) = match &declaration.interface {
            Some(ast::ProcedureInterface::Name(name)) => (Some(self.interface_name(name)), None, None),
            Some(ast::ProcedureInterface::Type(spec)) => {
                (None, self.declaration_type(spec, false), self.dependent_kind(spec))
            }
            None => (None, None, None),
        };
        let mut all = self.gather(&declaration.attrs);
        if in_type && self[self.scope()].default_private && !all.attrs.contains(Attrs::PUBLIC) {
            all.attrs |= Attrs::PRIVATE;
        }
        self.check_one_per_binding_name(declaration, all.bind);
        for entity in &declaration.entities {
            let name = &entity.name;
            let is_repeated = in_type && self.find_here(name.name).is_some_and(|id| self.is_own_component(id));
            if in_type && !is_repeated && !self.hides_procedure_component(name) && !self.can_add_member(name) {
                continue;
            }
            let id = self.declare_entity(
                name,
                all.attrs | if in_type { Attrs::empty() } else { Attrs::EXTERNAL },
                As::Procedure,
            );
            if self[id].procedure().is_none() {
                continue;
            } else if self.passes(|| self.check_interface_is_new(id, name, interface))
                && let Some(entity) = self[id].procedure_mut()
            {
                (entity.interface, entity.pass) = (interface, all.pass.map(|pass| pass.name));
                entity.kind_expr = kind_expr.clone();
            }
            if let Some(ty) = &ty {
                self.set_type(id, ty.clone(), name);
                self[id].flags |= Flags::FUNCTION;
            }
            self[id].loc = name.loc;
            self.apply_bind(id, all.bind);
            if in_type && !is_repeated {
                self.add_component(id);
            }
            if let Some(init) = &entity.init {
                self.initializer(id, name, init);
            }
        }
    }

    /// C1520
    fn check_one_per_binding_name(&self, declaration: &ast::ProcedureDeclaration, bind: Option<&ast::Bind>) {
        if bind.is_some_and(|bind| bind.name.is_some()) && declaration.entities.len() > 1 {
            error!(
                self,
                self.statement(),
                "A procedure declaration statement with a binding name may not declare multiple procedures"
            );
        }
    }

    /// C815: a procedure gets one interface, or a type.
    fn check_interface_is_new(&self, id: SymbolId, name: &ast::Ident, interface: Option<SymbolId>) {
        let has_type = interface.is_some() && self[id].ty.is_some() && !self[id].is(Flags::IMPLICITLY_TYPED);
        if has_type || self[id].procedure().is_some_and(|entity| entity.interface.is_some()) {
            error!(self, name.loc, "The interface for procedure '{name}' has already been declared")
                .declared(id)
                .poison(id);
        } else if let Some(interface) = interface.filter(|&interface| self.interface_of(interface) == id) {
            self.report_interface_cycle(interface);
        }
    }

    /// C1515: each procedure along a chain of interfaces that leads back to its start.
    fn report_interface_cycle(&self, first: SymbolId) {
        let cycle: Vec<_> = std::iter::successors(Some(first), |&id| self[id].procedure()?.interface).collect();
        for id in cycle {
            error!(self, self[id].loc, "The interface for procedure '{}' is recursively defined", self[id].name)
                .poison(id);
        }
    }

    pub(super) fn parameter(&mut self, name: &'a ast::Ident, value: &'a ast::Expr, old_style: bool) {
        let Some(id) = self.give_attribute(name, Attrs::PARAMETER) else {
            return self.refuse_attribute(name, Attrs::PARAMETER);
        };
        self.note_mention(name.loc, id, true);
        self.resolve(value);
        if self.ultimate(id) != id || !self.make_object(id) || self[id].is(Flags::CRAY_POINTER | Flags::CRAY_POINTEE) {
            self[id].attrs.remove(Attrs::PARAMETER);
            error!(self, name.loc, "PARAMETER attribute not allowed on '{name}'").declared(id);
            return;
        } else if self[id].is(Flags::INITIALIZED | Flags::IN_DATA) {
            error!(self, name.loc, "Named constant '{name}' already has a value");
            self.expect(value, Want::CONSTANT);
            return;
        }
        if old_style {
            if self[id].ty.is_some() {
                error!(self, name.loc, "Alternative style PARAMETER '{name}' must not already have an explicit type")
                    .declared(id)
                    .poison(id);
                return;
            }
            let Some(typed) = self.expect(value, Want::CONSTANT).cloned() else {
                return self.poison(id);
            };
            let problem = match (typed.data_type(), typed.shape.constant()) {
                (None, _) => "must be a constant of known type",
                (Some(ty), _) if ty.is_polymorphic() => "must not be polymorphic",
                (_, None) => "must have constant shape",
                _ if typed.constant().is_none() => "must be a constant of known type",
                (_, Some(extents)) => {
                    self[id].ty = typed.ty.clone();
                    let dimensions = extents
                        .into_iter()
                        .map(|extent| Dimension { lower: Bound::Constant(1), upper: Bound::Constant(extent) });
                    self[id].object_mut().expect("made an object").array.dimensions = dimensions.collect();
                    ""
                }
            };
            if !problem.is_empty() {
                error!(self, value.loc, "The expression {problem}").poison(id);
                return;
            }
        }
        self.require_type(id);
        self[id].flags |= Flags::INITIALIZED;
        self.initial_value(id, value);
    }

    /// `ENUM, BIND(C)` (7.6)
    pub(super) fn enumeration(&mut self, body: &'a [ast::Stmt]) {
        const C_INT: u8 = 4;
        let mut next = Some(0);
        for stmt in body {
            let ast::StmtKind::Enumerator(entities) = &stmt.kind else { continue };
            self.set_statement(stmt.loc);
            for entity in entities {
                if let Some(ast::Initializer::Value(value)) = &entity.init {
                    self.resolve(value);
                    next = match self.typed(value).map(|typed| &typed.kind) {
                        Some(Kind::Boz(bits)) => Some(*bits as i64),
                        _ => self.expect(value, Want::SCALAR_INTEGER | Want::CONSTANT).and_then(Expr::to_i64),
                    };
                    if next.is_none() {
                        error!(self, stmt.loc, "Enumerator value could not be computed from the given expression");
                    }
                }
                let init = next.map(|value| Expr::integer((value as i32).into(), C_INT));
                let id = self.declare(&entity.name, Class::Object(Box::new(Object { init, ..Object::default() })));
                self[id].attrs |= Attrs::PARAMETER;
                self[id].flags |= Flags::INITIALIZED;
                self[id].ty = Some(Type::Integer(C_INT));
                next = next.map(|value| value.wrapping_add(1));
            }
        }
    }
}
