//! Specification statements.

use super::expressions::{designator, initializer, written};
use super::*;

impl Printer<'_, '_> {
    /// Prints a statement that takes one line, without ending it.
    pub(super) fn specification(&mut self, kind: &StmtKind) {
        use StmtKind::*;
        match kind {
            Use(it) => self.use_statement(it),
            Import(kind, names) => self.import(*kind, names),
            Implicit(specs) => {
                put!(self, "IMPLICIT ", list(specs.iter().map(|it| (&it.ty, "(", list(&it.letters), ")"))))
            }
            ImplicitNone(what) => {
                put!(self, "IMPLICIT NONE", enclosed(" (", what.iter().map(|it| it.text()), ", ", ")"))
            }
            Parameter { old_style, constants } => {
                let (before, behind) = if *old_style { ("PARAMETER ", "") } else { ("PARAMETER(", ")") };
                put!(self, enclosed(before, constants.iter().map(|(name, value)| (name, "=", value)), ", ", behind));
            }
            Declaration(it) => self.declaration(it, false),
            Procedure(it) => self.procedures(it, false),
            Attribute(it) => self.attribute_statement(it),
            Access { public, specs } => {
                put!(self, if *public { "PUBLIC" } else { "PRIVATE" }, after(" :: ", specs.iter().map(accessed)))
            }
            Common(blocks) => {
                put!(self, "COMMON ", joined(blocks.iter().map(|it| ("/", (&it.name, "/"), list(&it.objects))), ", "))
            }
            Equivalence(sets) => {
                put!(self, "EQUIVALENCE ", list(sets.iter().map(|set| ("(", list(set.iter().map(designator)), ")"))))
            }
            Namelist(groups) => {
                put!(self, "NAMELIST", list(groups.iter().map(|it| ("/", &it.name, "/", list(&it.objects)))))
            }
            CrayPointer(pairs) => {
                put!(self, "POINTER ", joined(pairs.iter().map(|it| (("(", &it.pointer), ",", &it.pointee, ")")), ","))
            }
            Generic(it) => self.generic_statement(it),
            Sequence => put!(self, "SEQUENCE"),
            Final(names) => put!(self, "FINAL :: ", list(names)),
            Enumerator(entities) => put!(self, "ENUMERATOR :: ", list(entities)),
            ModuleProcedure { module, names } => {
                put!(self, module.then_some("MODULE "), "PROCEDURE :: ", list(names.iter().map(specific)))
            }
            Data(sets) => put!(
                self,
                "DATA ",
                list(sets.iter().map(|it| (list(it.objects.iter().map(data_object)), "/", list(&it.values), "/")))
            ),
            Entry(signature) => put!(self, "ENTRY ", signature),
            _ => self.unsupported("a kind of statement"),
        }
    }

    fn import(&mut self, kind: ImportKind, names: &[Ident]) {
        match kind {
            ImportKind::Default => put!(self, "IMPORT", after(" :: ", names.iter().map(imported))),
            ImportKind::Only => put!(self, "IMPORT, ONLY: ", list(names.iter().map(imported))),
            ImportKind::None => put!(self, "IMPORT, NONE"),
            ImportKind::All => put!(self, "IMPORT, ALL"),
        }
    }

    fn generic_statement(&mut self, it: &Generic) {
        let scope = self.type_scope.or(self.scope());
        let named = |name: Ident| with(move |printer| printer.name_in(&name, scope));
        let is_name = it.spec.kind == GenericKind::Name;
        put!(self, "GENERIC", after(", ", &it.access), " :: ", is_name.then(|| named(it.spec.ident)));
        put!(self, (!is_name).then_some(&it.spec), " => ", list(it.specifics.iter().copied().map(named)));
    }

    fn use_statement(&mut self, it: &Use) {
        let nature = it.intrinsic.map(|is_intrinsic| if is_intrinsic { ", INTRINSIC" } else { ", NON_INTRINSIC" });
        put!(self, "USE", nature, " :: ", it.module, it.only.then_some(", ONLY:"));
        let module = self.cx.and_then(|cx| cx[cx.symbol_of(&it.module)?].scope);
        let items =
            it.items.iter().map(|item| (item.local.as_ref().map(|local| (local, " => ")), exported(item, module)));
        put!(self, after(if it.only { " " } else { ", " }, items));
    }

    /// `::` stands only where it must, or in a type's definition.
    fn declaration(&mut self, it: &Declaration, is_component: bool) {
        if it.attrs.iter().any(|it| matches!(it.attr, Attr::Kind | Attr::Len)) {
            return put!(self, it.ty, after(", ", &it.attrs), " :: ", list(it.entities.iter().map(type_parameter)));
        }
        let has =
            |test: fn(&Initializer) -> bool| it.entities.iter().any(|entity| entity.init.as_ref().is_some_and(test));
        let is_old = matches!(it.ty.kind, TypeKind::Record(_)) || has(|init| matches!(init, Initializer::Data(_)));
        let is_derived =
            matches!(it.ty.kind, TypeKind::Type(_) | TypeKind::Class(_) | TypeKind::TypeStar | TypeKind::ClassStar);
        let has_colons = !it.attrs.is_empty()
            || has(|init| !matches!(init, Initializer::Data(_)))
            || ((is_component || is_derived) && !is_old);
        put!(self, it.ty, after(", ", &it.attrs), if has_colons { " :: " } else { " " }, list(&it.entities));
    }

    fn procedures(&mut self, it: &ProcedureDeclaration, are_bindings: bool) {
        put!(self, "PROCEDURE");
        match &it.interface {
            Some(ProcedureInterface::Name(name)) => put!(self, "(", name, ")"),
            Some(ProcedureInterface::Type(ty)) => put!(self, "(", ty, ")"),
            None => put!(self, (!are_bindings).then_some("()")),
        }
        if are_bindings && it.interface.is_none() {
            return put!(
                self,
                after(", ", &it.attrs),
                " :: ",
                list(it.entities.iter().map(|entity| with(move |printer| printer.binding(entity))))
            );
        }
        let entities = it.entities.iter().map(|entity| match &entity.init {
            Some(Initializer::Pointer(target)) if is_null(target) => (None, Some((&entity.name, null_target(target)))),
            _ => (Some(entity), None),
        });
        put!(self, after(", ", &it.attrs), " :: ", list(entities));
    }

    fn binding(&mut self, entity: &Entity) {
        let target = self.cx.and_then(|cx| Some(cx[cx.symbol_of(&entity.name)?].binding()?.target));
        match &entity.init {
            Some(Initializer::Pointer(procedure)) if let Some(name) = procedure.as_name() => {
                put!(self, entity.name, " => ");
                self.name_for(name, target);
            }
            _ => self.name_for(&entity.name, target),
        }
    }

    fn attribute_statement(&mut self, it: &AttributeStmt) {
        let entities = it.entities.iter().map(|entity| (entity.loc, (None, Some(entity))));
        let mut items: Vec<_> =
            entities.chain(it.common_blocks.iter().map(|name| (name.loc, (Some(("/", name, "/")), None)))).collect();
        items.sort_by_key(|(loc, _)| *loc);
        let items = items.iter().map(|(_, item)| item);
        match &it.attr.attr {
            Attr::Dimension(_) => put!(self, "DIMENSION"),
            Attr::Codimension(_) => put!(self, "CODIMENSION"),
            Attr::Cuda(attr) => return put!(self, "ATTRIBUTES(", attr.text(), ") ", list(items)),
            _ => put!(self, it.attr),
        }
        put!(self, after(" :: ", items));
    }

    fn members(&mut self, block: &[Stmt], are_bindings: bool) {
        self.depth += 1;
        for stmt in block {
            if !matches!(stmt.kind, StmtKind::Declaration(_) | StmtKind::Procedure(_)) {
                self.statement(stmt);
                continue;
            }
            self.label(stmt.label);
            match &stmt.kind {
                StmtKind::Declaration(it) => self.declaration(it, true),
                StmtKind::Procedure(it) => self.procedures(it, are_bindings),
                _ => {}
            }
            self.end_line();
        }
        self.depth -= 1;
    }

    pub(super) fn derived_type(&mut self, it: &DerivedType) {
        put!(self, "TYPE", after(", ", &it.attrs), " :: ", it.name, enclosed("(", &it.params, ", ", ")"));
        self.end_line();
        let details = self.cx.and_then(|cx| cx[cx.symbol_of(&it.name)?].derived_type());
        self.in_parameterized_type = details.is_some_and(|it| !it.params.is_empty());
        let cx = self.cx.filter(|_| self.in_parameterized_type);
        self.instance = cx
            .and_then(|cx| self.instances.get_or_init(|| Instances::of(cx)).last_of(cx.symbol_of(&it.name)?).cloned());
        self.members(&it.components, false);
        (self.in_parameterized_type, self.instance) = (false, None);
        it.contains.inspect(|contains| self.end(contains, "CONTAINS"));
        self.type_scope = self.cx.and_then(|cx| cx[cx.symbol_of(&it.name)?].scope);
        self.members(&it.bindings, true);
        self.type_scope = None;
        self.end(&it.end, "END TYPE");
    }

    pub(super) fn structure(&mut self, it: &Structure) {
        put!(
            self,
            "STRUCTURE ",
            it.name.map(|name| ("/", name, "/")),
            after(if it.name.is_some() { " " } else { "" }, &it.entities)
        );
        self.end_line();
        self.members(&it.fields, false);
        self.end(&it.end, "END STRUCTURE");
    }

    pub(super) fn union(&mut self, maps: &[Block]) {
        put!(self, "UNION");
        self.end_line();
        self.depth += 1;
        for fields in maps {
            put!(self, "MAP");
            self.end_line();
            self.members(fields, false);
            put!(self, "END MAP");
            self.end_marker();
        }
        self.depth -= 1;
        put!(self, "END UNION");
        self.end_marker();
    }

    pub(super) fn interface(&mut self, it: &Interface) {
        put!(self, it.is_abstract.then_some("ABSTRACT "), "INTERFACE", after(" ", &it.spec));
        self.body(&it.body);
        self.end(&it.end, ("END INTERFACE", after(" ", &it.end_spec)));
    }
}

/// One that has its generic's name stands for the generic.
fn specific(name: &Ident) -> impl Print {
    with(move |printer| {
        let generic = printer.cx.and_then(|cx| cx[cx.scope()].get(name.name).filter(|&id| cx[id].generic().is_some()));
        printer.name_for(name, generic);
    })
}

/// The name that a module has for what a USE statement asks of it.
fn exported(item: &UseItem, module: Option<ScopeId>) -> impl Print {
    let name = with(move |printer| {
        let local = &item.local.as_ref().unwrap_or(&item.remote).ident;
        let own =
            |cx: &Context| cx[module?].get(item.remote.ident.name).or(cx.symbol_of(local).map(|id| cx.ultimate(id)));
        match (printer.cx.and_then(own).zip(module), &mut printer.annotator) {
            (Some((id, module)), Some(annotator)) => {
                annotator.note_in(id, module);
                printer.verbatim(item.remote.ident);
            }
            _ => put!(printer, item.remote.ident),
        }
    });
    with(move |printer| match item.remote.kind {
        GenericKind::Name => put!(printer, name),
        GenericKind::DefinedOperator => put!(printer, "OPERATOR(", name, ")"),
        _ => put!(printer, item.remote),
    })
}

fn imported(name: &Ident) -> impl Print {
    with(move |printer| printer.name_in(name, printer.cx.and_then(|cx| cx[cx.scope()].parent)))
}

fn accessed(spec: &GenericSpec) -> impl Print {
    with(move |printer| match spec.kind {
        GenericKind::Name => printer.name_in(&spec.ident, printer.scope()),
        GenericKind::DefinedOperator => {
            put!(printer, "OPERATOR(");
            printer.name_in(&spec.ident, printer.scope());
            put!(printer, ")");
        }
        _ => put!(printer, spec),
    })
}

/// `=> NULL()`
fn null_target(target: &Expr) -> impl Print {
    with(move |printer| {
        printer.annotator.iter_mut().zip(target.first_name()).for_each(|(annotator, name)| annotator.note(name));
        put!(printer, " => NULL()");
    })
}

fn type_parameter(entity: &Entity) -> impl Print {
    (&entity.name, if let Some(Initializer::Value(value)) = &entity.init { Some(("=", value)) } else { None })
}

fn data_object(object: &Expr) -> impl Print {
    with(move |printer| printer.data_object(object, false))
}

impl Printer<'_, '_> {
    fn data_object(&mut self, object: &Expr, is_in_loop: bool) {
        match &object.kind {
            ExprKind::ImpliedDo(implied) => {
                let objects = implied.values.iter().map(|inner| with(move |printer| printer.data_object(inner, true)));
                put!(self, "(", list(objects), ",", implied.ty.as_ref().map(|ty| (ty, "::")), implied.bounds, ")");
            }
            _ if is_in_loop || !self.shows_values && self.cx.is_some() => put!(self, designator(object)),
            _ => put!(self, object),
        }
    }
}

impl Print for DataValue {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.repeat.as_ref().map(|repeat| (written(repeat), "*")));
        let cx = printer.cx.filter(|_| printer.shows_values);
        let fold =
            |cx: &Context| Some(fastlit_fortran_sema::fold::fold(cx, cx.typed(&self.value)?.clone(), self.value.loc));
        match cx.and_then(|cx| Some(cx.spell(&cx.quietly(|| fold(cx))?))) {
            Some(text) => printer.value(&text),
            None => put!(printer, self.value),
        }
    }
}

impl Print for LetterRange {
    fn print(&self, printer: &mut Printer) {
        printer.verbatim(self.first as char);
        if self.last != self.first {
            printer.verbatim(format_args!("-{}", self.last as char));
        }
    }
}

impl Print for GenericSpec {
    fn print(&self, printer: &mut Printer) {
        match self.kind {
            GenericKind::Name => put!(printer, self.ident),
            GenericKind::DefinedOperator => put!(printer, "OPERATOR(", self.ident, ")"),
            GenericKind::Operator(operator) => put!(printer, "OPERATOR(", operator.text(), ")"),
            _ => put!(printer, self.ident.name.as_str()),
        }
    }
}

/// A type where the grammar has no `TYPE(…)` or `CLASS(…)` around it.
pub(super) fn bare_type(ty: &TypeSpec) -> impl Print {
    with(move |printer| match &ty.kind {
        TypeKind::Type(spec) | TypeKind::Class(spec) => put!(printer, spec),
        _ => put!(printer, ty),
    })
}

impl Print for TypeSpec {
    fn print(&self, printer: &mut Printer) {
        match &self.kind {
            TypeKind::Intrinsic(category, None) => put!(printer, category.text()),
            TypeKind::Intrinsic(category, Some(KindSelector::Kind(kind))) => {
                put!(printer, category.text(), "(KIND=", instantiated(kind), ")")
            }
            TypeKind::Intrinsic(category, Some(KindSelector::Star(size))) => put!(printer, category.text(), "*", size),
            TypeKind::DoublePrecision => put!(printer, "DOUBLE PRECISION"),
            TypeKind::DoubleComplex => put!(printer, "DOUBLE COMPLEX"),
            TypeKind::Character { length, kind: Some(kind), .. } => {
                put!(printer, "CHARACTER(KIND=", kind, after(", LEN=", length), ")")
            }
            TypeKind::Character { length, form, .. } => {
                put!(printer, "CHARACTER", length.as_ref().map(|it| character_length(it, *form)))
            }
            TypeKind::Type(spec) => put!(printer, "TYPE(", spec, ")"),
            TypeKind::Class(spec) => put!(printer, "CLASS(", spec, ")"),
            TypeKind::TypeStar => put!(printer, "TYPE(*)"),
            TypeKind::ClassStar => put!(printer, "CLASS(*)"),
            TypeKind::Record(name) => put!(printer, "RECORD/", name, "/"),
            _ => printer.unsupported("a kind of type"),
        }
    }
}

/// A kind in the definition of a parameterized type has the meaning that it has in the last instance.
fn instantiated(kind: &Expr) -> impl Print {
    with(move |printer| match (printer.cx.zip(printer.instance.clone()), kind.as_name()) {
        (Some((cx, instance)), _)
            if printer.shows_values
                && let Some(value) = cx.typed(kind) =>
        {
            printer.value(&cx.spell(&cx.quietly(|| cx.instantiate(value, &instance, kind.loc))))
        }
        (Some((_, instance)), Some(name)) => printer.member(name, Some(&instance)),
        _ => put!(printer, kind),
    })
}

fn character_length(length: &ParamValue, form: LengthForm) -> impl Print {
    with(move |printer| match (form, length) {
        (LengthForm::Selector, _) => put!(printer, "(LEN=", length, ")"),
        (LengthForm::Digits, ParamValue::Expr(digits)) => put!(printer, "*", written(digits)),
        _ => put!(printer, "*(", length, ")"),
    })
}

impl Print for DerivedSpec {
    fn print(&self, printer: &mut Printer) {
        let scope = printer.cx.and_then(|cx| cx[cx.ultimate(cx.symbol_of(&self.name)?)].scope);
        let named = |keyword: Ident| with(move |printer| printer.name_in(&keyword, scope));
        let params = self.params.iter().map(|(keyword, value)| (keyword.map(|keyword| (named(keyword), "=")), value));
        // A generic hides the type of its name.
        let generic = printer
            .cx
            .and_then(|cx| cx.lookup(cx.scope(), self.name.name).filter(|&id| cx.declaration(id).generic().is_some()));
        printer.name_for(&self.name, generic);
        put!(printer, enclosed("(", params, ",", ")"));
    }
}

impl Print for ParamValue {
    fn print(&self, printer: &mut Printer) {
        match self {
            ParamValue::Expr(value) => put!(printer, value),
            ParamValue::Star => put!(printer, "*"),
            ParamValue::Colon => put!(printer, ":"),
        }
    }
}

impl Print for ArraySpec {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.dims.is_empty().then_some(".."), joined(&self.dims, ","));
    }
}

impl Print for Dimension {
    fn print(&self, printer: &mut Printer) {
        match &self.upper {
            ParamValue::Colon => put!(printer, self.lower, ":"),
            upper => put!(printer, self.lower.as_ref().map(|lower| (lower, ":")), upper),
        }
    }
}

impl Print for Entity {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.name, enclosed("(", &self.dimensions, "", ")"), enclosed("[", &self.codimensions, "", "]"));
        put!(printer, self.length.as_ref().map(|length| character_length(length, self.length_form)));
        match &self.init {
            Some(Initializer::Value(value)) if printer.in_parameterized_type => printer.as_written((" = ", value)),
            Some(Initializer::Value(value)) => put!(printer, " = ", initializer(value)),
            Some(Initializer::Pointer(target)) if is_null(target) && !printer.shows_values => {
                put!(printer, null_target(target))
            }
            Some(Initializer::Pointer(target)) if is_null(target) => {
                put!(printer, " => ", target)
            }
            Some(Initializer::Pointer(target)) => put!(printer, " => ", designator(target)),
            Some(Initializer::Data(values)) => put!(printer, "/", list(values), "/"),
            None => {}
        }
    }
}

impl Print for Bind {
    fn print(&self, printer: &mut Printer) {
        put!(printer, "BIND(C", after(", NAME=", &self.name), self.cdefined.then_some(", CDEFINED"), ")");
    }
}

impl Print for Attribute {
    fn print(&self, printer: &mut Printer) {
        match &self.attr {
            Attr::Bind(bind) => put!(printer, bind),
            Attr::Codimension(spec) => put!(printer, "CODIMENSION[", spec, "]"),
            Attr::Dimension(spec) => put!(printer, "DIMENSION(", spec, ")"),
            Attr::Cuda(attr) => put!(printer, attr.text()),
            Attr::CudaProcedure(attrs) => put!(printer, "ATTRIBUTES(", list(attrs.iter().map(|it| it.text())), ")"),
            Attr::ClusterDims(values) => put!(printer, "CLUSTER_DIMS(", list(values), ")"),
            Attr::LaunchBounds(values) => put!(printer, "LAUNCH_BOUNDS(", list(values), ")"),
            Attr::Extends(parent) => put!(printer, "EXTENDS(", parent, ")"),
            Attr::Intent(intent) => put!(printer, "INTENT(", intent.text(), ")"),
            Attr::Pass(name) => put!(printer, "PASS", enclosed("(", name, "", ")")),
            Attr::NonOverridable => put!(printer, "NON_OVERRIDABLE"),
            Attr::NonRecursive => put!(printer, "NON_RECURSIVE"),
            // The others are named as they are spelt.
            word => put!(printer, format!("{word:?}").as_str()),
        }
    }
}

fn is_null(target: &Expr) -> bool {
    matches!(&target.kind, ExprKind::Apply { base, args } if args.is_empty() && base.as_name().is_some())
}
