//! Attributes, in declarations and in statements of their own (8.5, 8.6).

use ast::Attr;

use super::*;

/// What a list of attributes says.
#[derive(Default)]
pub(super) struct Gathered<'a> {
    pub attrs: Attrs,
    pub bind: Option<&'a ast::Bind>,
    pub cuda: Option<CudaData>,
    pub pass: Option<&'a ast::Ident>,
    pub extends: Option<&'a ast::Ident>,
    pub dimensions: Option<&'a ast::ArraySpec>,
    pub codimensions: Option<&'a ast::ArraySpec>,
}

fn flag_of(attr: &Attr) -> Attrs {
    match attr {
        Attr::Abstract => Attrs::ABSTRACT,
        Attr::Allocatable => Attrs::ALLOCATABLE,
        Attr::Asynchronous => Attrs::ASYNCHRONOUS,
        Attr::Bind(_) => Attrs::BIND_C,
        Attr::Contiguous => Attrs::CONTIGUOUS,
        Attr::Deferred => Attrs::DEFERRED,
        Attr::Elemental => Attrs::ELEMENTAL,
        Attr::External => Attrs::EXTERNAL,
        Attr::Impure => Attrs::IMPURE,
        Attr::Intent(ast::Intent::In) => Attrs::INTENT_IN,
        Attr::Intent(ast::Intent::Out) => Attrs::INTENT_OUT,
        Attr::Intent(ast::Intent::InOut) => Attrs::INTENT_INOUT,
        Attr::Intrinsic => Attrs::INTRINSIC,
        Attr::Module => Attrs::MODULE,
        Attr::NonOverridable => Attrs::NON_OVERRIDABLE,
        Attr::NonRecursive => Attrs::NON_RECURSIVE,
        Attr::NoPass => Attrs::NOPASS,
        Attr::Optional => Attrs::OPTIONAL,
        Attr::Parameter => Attrs::PARAMETER,
        Attr::Pass(_) => Attrs::PASS,
        Attr::Pointer => Attrs::POINTER,
        Attr::Private => Attrs::PRIVATE,
        Attr::Protected => Attrs::PROTECTED,
        Attr::Public => Attrs::PUBLIC,
        Attr::Pure => Attrs::PURE,
        Attr::Recursive => Attrs::RECURSIVE,
        Attr::Save => Attrs::SAVE,
        Attr::Target => Attrs::TARGET,
        Attr::Value => Attrs::VALUE,
        Attr::Volatile => Attrs::VOLATILE,
        _ => Attrs::empty(),
    }
}

/// The pairs that one list cannot hold, in the order that messages name them.
const EXCLUSIVE: [(Attrs, Attrs); 8] = [
    (Attrs::INTENT_IN, Attrs::INTENT_INOUT),
    (Attrs::INTENT_IN, Attrs::INTENT_OUT),
    (Attrs::INTENT_INOUT, Attrs::INTENT_OUT),
    (Attrs::PASS, Attrs::NOPASS),
    (Attrs::PURE, Attrs::IMPURE),
    (Attrs::PUBLIC, Attrs::PRIVATE),
    (Attrs::RECURSIVE, Attrs::NON_RECURSIVE),
    (Attrs::INTRINSIC, Attrs::EXTERNAL),
];

impl<'a> Resolver<'_, 'a> {
    pub(super) fn gather(&self, attributes: &'a [ast::Attribute]) -> Gathered<'a> {
        let (mut all, loc) = (Gathered::default(), self.statement());
        for attribute in attributes {
            let repeated = |name: &str| _ = error!(self, loc, "Attribute '{name}' cannot be used more than once");
            match &attribute.attr {
                Attr::Bind(bind) => all.bind = all.bind.or(Some(bind)),
                Attr::Pass(name) => all.pass = name.as_ref().or(all.pass),
                Attr::Extends(_) if all.extends.is_some() => repeated("EXTENDS"),
                Attr::Extends(parent) => all.extends = Some(parent),
                Attr::Dimension(spec) if all.dimensions.replace(spec).is_some() => repeated("DIMENSION"),
                Attr::Codimension(spec) if all.codimensions.replace(spec).is_some() => repeated("CODIMENSION"),
                Attr::Cuda(attr) => match (all.cuda, cuda::data_attribute(*attr)) {
                    (Some(first), second) if first != second => {
                        _ = error!(
                            self,
                            loc, "CUDA data attributes '{first:?}' and '{second:?}' may not both be specified"
                        )
                    }
                    (_, attr) => all.cuda = Some(attr),
                },
                _ => {}
            }
            let flag = flag_of(&attribute.attr);
            if flag.intersects(Attrs::ACCESS) && !self.is_module(self.program_unit(self.scope())) {
                error!(self, loc, "{flag} attribute may only appear in the specification part of a module");
            }
            if let Some((first, second)) =
                EXCLUSIVE.iter().find(|&&(a, b)| (a | b).intersects(flag) && all.attrs.intersects((a | b) - flag))
            {
                error!(self, loc, "Attributes '{first}' and '{second}' conflict with each other");
            } else if all.attrs.intersects(flag) {
                warn!(self, "redundant-attribute", loc, "Attribute '{flag}' cannot be used more than once");
            } else {
                all.attrs |= flag;
            }
        }
        all
    }

    /// Adds attributes that a statement gives a name, which no earlier statement may have given it (C815).
    pub(super) fn add_attrs(&mut self, id: SymbolId, attrs: Attrs, ident: &ast::Ident) {
        self.report_repeated_attrs(self[id].attrs & attrs, ident);
        if attrs.contains(Attrs::SAVE) {
            self[id].flags |= Flags::EXPLICIT_SAVE;
            self.part.saved.push((id, ident.loc));
        }
        self[id].attrs |= attrs;
    }

    pub(super) fn report_repeated_attrs(&self, attrs: Attrs, ident: &ast::Ident) {
        for (repeated, _) in attrs.iter_names() {
            if repeated == "SAVE" {
                warn!(self, "redundant-attribute", ident.loc, "SAVE attribute was already specified on '{ident}'");
            } else {
                error!(self, ident.loc, "{repeated} attribute was already specified on '{ident}'");
            }
        }
    }

    /// Gives a symbol with BIND(C) its binding label (18.9.2, 18.10.2).
    pub(super) fn apply_bind(&mut self, id: SymbolId, bind: Option<&'a ast::Bind>) {
        let Some(bind) = bind else { return };
        self[id].flags.set(Flags::CDEFINED, bind.cdefined);
        let label = match &bind.name {
            Some(name) => {
                self.resolve(name);
                self[id].flags |= Flags::EXPLICIT_BIND_NAME;
                let text =
                    self.expect(name, Want::SCALAR | Want::DEFAULT_CHARACTER | Want::CONSTANT).and_then(Expr::to_text);
                text.map(|text| text.trim_matches(' ').to_owned()).filter(|text| !text.is_empty())
            }
            None if self.is_internal_procedure(id)
                || self[id].is(Flags::DUMMY)
                || self[id].has(Attrs::ABSTRACT | Attrs::POINTER) =>
            {
                None
            }
            None => Some(self[id].name.to_string()),
        };
        let Some(label) = label else { return };
        if let Some(earlier) = self[id].bind_name.as_deref().filter(|&earlier| earlier != label) {
            error!(
                self,
                self[id].loc, "The entity '{}' has multiple BIND names ('{earlier}' and '{label}')", self[id].name
            );
        }
        self[id].bind_name = Some(label.into());
    }

    pub(super) fn attribute_statement(&mut self, statement: &'a ast::AttributeStmt) {
        let (attr, scope) = (&statement.attr.attr, self.scope());
        let flag = flag_of(attr);
        if flag == Attrs::SAVE && statement.entities.is_empty() && statement.common_blocks.is_empty() {
            self.part.save_all = Some(self.statement());
            self[scope].saves_all = true;
        }
        for block in &statement.common_blocks {
            if let Attr::Bind(bind) = attr {
                let id = self.common_block(Some(block), block.loc);
                self[id].attrs |= Attrs::BIND_C;
                self.apply_bind(id, Some(bind));
            } else if self.part.saved_commons.iter().any(|saved| saved.name == block.name) {
                warn!(self, "redundant-attribute", block.loc, "SAVE attribute was already specified on '{block}'");
            } else {
                self.part.saved_commons.push(block);
            }
        }
        for entity in &statement.entities {
            let name = &entity.name;
            match attr {
                Attr::Cuda(attr) => self.cuda_attribute_statement(name, cuda::data_attribute(*attr)),
                Attr::Intrinsic => self.declare_intrinsic(name),
                Attr::External => self.declare_external(name),
                Attr::Allocatable | Attr::Target | Attr::Dimension(_) | Attr::Codimension(_) => {
                    _ = self.declare_object(entity, &Gathered { attrs: flag, ..Gathered::default() }, None)
                }
                Attr::Pointer if entity.dimensions.is_some() => {
                    _ = self.declare_object(entity, &Gathered { attrs: flag, ..Gathered::default() }, None)
                }
                Attr::Pointer => self.pointer_attribute(name),
                Attr::Bind(bind) => self.bind_statement(name, bind),
                _ => {
                    self.give_attribute(name, flag);
                }
            }
        }
    }

    /// C819
    fn bind_statement(&mut self, name: &ast::Ident, bind: &'a ast::Bind) {
        let id = self.give_attribute(name, Attrs::BIND_C);
        if id.is_none_or(|id| {
            self.is_procedure(id) || matches!(self[id].class, Class::DerivedType(_) | Class::Namelist(_))
        }) {
            error!(self, name.loc, "Only variable and named common block can be in BIND statement");
            id.filter(|&id| self[id].procedure().is_none() && self[id].derived_type().is_none())
                .inspect(|&id| self.poison(id));
        }
        id.into_iter().for_each(|id| self.apply_bind(id, Some(bind)));
    }

    fn pointer_attribute(&mut self, name: &ast::Ident) {
        let can_be_pointer = |symbol: &Symbol| match &symbol.class {
            Class::Subprogram(subprogram) => subprogram.is_interface,
            class => matches!(
                class,
                Class::Unknown | Class::Entity | Class::Object(_) | Class::Procedure(_) | Class::Use { .. }
            ),
        };
        match self.find_here(name.name) {
            Some(id) if !can_be_pointer(&self[id]) => {
                _ = error!(self, name.loc, "'{name}' cannot have the POINTER attribute")
            }
            _ => _ = self.give_attribute(name, Attrs::POINTER),
        }
    }

    /// Gives a name one attribute, without deciding what it is.
    pub(super) fn give_attribute(&mut self, name: &ast::Ident, flag: Attrs) -> Option<SymbolId> {
        let may_respecify = flag.intersects(Attrs::ASYNCHRONOUS | Attrs::VOLATILE);
        let id = match self.find_here(name.name) {
            Some(id) if matches!(self[id].class, Class::Use { .. } | Class::Ambiguous(_)) && !may_respecify => {
                if self.has(id, flag) {
                    warn!(
                        self,
                        "redundant-attribute",
                        self.statement(),
                        "Use-associated '{name}' already has '{flag}' attribute"
                    );
                } else {
                    let spelling = flag.iter_names().next().map_or("", |(name, _)| name);
                    error!(self, self.statement(), "Cannot change {spelling} attribute on use-associated '{name}'");
                }
                return None;
            }
            Some(id) => {
                self[id].generic().and_then(|generic| generic.specific).filter(|&id| self.is_local(id)).unwrap_or(id)
            }
            None => {
                // 8.6.3, 8.6.17: the name of a host's variable stays that variable.
                let host =
                    if may_respecify && !self.is_interface_body(self.scope()) { self.find(name.name) } else { None };
                let host = host.filter(|_| !self.outline().entities.contains_key(&name.name));
                self.introduce(name, host.map_or(Class::Entity, Class::Host))
            }
        };
        self.bind(name, id);
        if matches!(self[id].class, Class::Unknown) {
            self[id].class = Class::Entity;
        }
        self.add_attrs(id, flag, name);
        Some(id)
    }

    /// Reports that a use-associated name cannot become what an attribute would make it.
    pub(super) fn refuse_attribute(&mut self, name: &ast::Ident, flag: Attrs) {
        let Some(id) = self.find_here(name.name) else { return };
        if flag == Attrs::PARAMETER || self.declaration(id).procedure().is_none() {
            error!(self, name.loc, "{flag} attribute not allowed on '{name}'").declared(id);
        }
    }

    fn declare_external(&mut self, name: &ast::Ident) {
        if let Some(id) =
            self.find_here(name.name).filter(|&id| self[id].subprogram().is_some_and(|body| body.is_interface))
        {
            warn!(self, "redundant-attribute", name.loc, "EXTERNAL attribute was already specified on '{name}'")
                .declared(id);
            return;
        }
        let Some(id) = self.give_attribute(name, Attrs::EXTERNAL) else {
            return self.refuse_attribute(name, Attrs::EXTERNAL);
        };
        if self[id].is(Flags::RESULT) && matches!(self[id].class, Class::Entity) {
            self[id].class = Class::Procedure(Box::default());
        } else if self[id].generic().is_some() {
            self.declare(name, Class::Procedure(Box::default()));
        } else if !self.make_procedure(id) {
            let is_object = self[id].object().is_some();
            self[id].attrs.set(Attrs::EXTERNAL, is_object);
            error!(self, name.loc, "EXTERNAL attribute not allowed on '{name}'").declared(id);
        } else if self[id].has(Attrs::INTRINSIC) {
            error!(self, self[id].loc, "Symbol '{name}' cannot have both INTRINSIC and EXTERNAL attributes");
        }
    }

    fn declare_intrinsic(&mut self, name: &ast::Ident) {
        // An earlier declaration may have called it, or taken it as an interface.
        let is_interface =
            |loc: Loc| self.procedure_statements.iter().any(|it| (it.start..it.end).contains(&loc.start));
        if let Some(id) = self[self.scope()].get(name.name).filter(|&id| {
            self[id].has(Attrs::INTRINSIC) && (self[id].is(Flags::GENERATED) || is_interface(self[id].loc))
        }) {
            self[id].flags.remove(Flags::GENERATED);
            return self.bind(name, id);
        }
        let Some(id) = self.give_attribute(name, Attrs::INTRINSIC) else {
            self.refuse_attribute(name, Attrs::INTRINSIC);
            return self.check_is_intrinsic(name);
        };
        self.settle_intrinsic(name, id);
    }

    fn check_is_intrinsic(&self, name: &ast::Ident) {
        if !intrinsics::is_function(name.name) && !intrinsics::is_subroutine(name.name) {
            error!(self, name.loc, "'{name}' is not a known intrinsic procedure")
                .unless_if(self.is_other_intrinsic(name.name), Liberty::OtherIntrinsics);
            if let Some(id) = self[self.scope()].get(name.name).filter(|_| self.is_other_intrinsic(name.name)) {
                self.doubt_symbol(id, Loc::default());
            };
        }
    }

    /// A name has just been given the INTRINSIC attribute.
    pub(super) fn settle_intrinsic(&mut self, name: &ast::Ident, id: SymbolId) {
        self.check_is_intrinsic(name);
        if self[id].generic().is_some() {
        } else if !self.make_procedure(id) {
            error!(self, name.loc, "INTRINSIC attribute not allowed on '{name}'").declared(id).poison(id);
        } else if self[id].has(Attrs::EXTERNAL) {
            error!(self, self[id].loc, "Symbol '{name}' cannot have both EXTERNAL and INTRINSIC attributes");
        } else {
            if self[id].ty.is_some() && self[id].loc < self.statement() {
                warn!(
                    self,
                    "ignored-intrinsic-function-type",
                    self[id].loc,
                    "Explicit type declaration ignored for intrinsic function '{name}'"
                )
                .note(name.loc, format!("INTRINSIC statement for explicitly-typed '{name}'"));
            }
            self.mark_intrinsic(id);
        }
    }

    pub(super) fn mark_intrinsic(&mut self, id: SymbolId) {
        let name = self[id].name;
        self[id].attrs |= Attrs::INTRINSIC;
        self[id].flags |= match (intrinsics::is_function(name), intrinsics::is_subroutine(name)) {
            (true, false) => Flags::FUNCTION,
            (false, true) => Flags::SUBROUTINE,
            _ => Flags::empty(),
        };
        if let Some(specific) = intrinsics::specific(self, name) {
            self[id].attrs |= specific.interface.attrs & (Attrs::ELEMENTAL | Attrs::PURE);
        }
    }

    pub(super) fn compiler_directive(&mut self, directive: &'a ast::CompilerDirective) {
        use ast::CompilerDirective::*;
        let loc = self.statement();
        match directive {
            IgnoreTkr(_) if !matches!(self[self.scope()].kind, ScopeKind::Subprogram | ScopeKind::Block) => {
                _ = error!(self, loc, "!DIR$ IGNORE_TKR directive must appear in a subroutine or function")
            }
            IgnoreTkr(_) if !self.part.is_open => {
                _ = error!(self, loc, "!DIR$ IGNORE_TKR directive must appear in the specification part")
            }
            IgnoreTkr(items) if items.is_empty() => {
                let dummies = self.subprogram_of(self.scope()).map(|subprogram| subprogram.dummies.clone());
                dummies.into_iter().flatten().flatten().for_each(|dummy| _ = self.set_ignore_tkr(dummy, IGNORE_ALL));
            }
            IgnoreTkr(items) => items.iter().for_each(|item| self.ignore_tkr(item)),
            AssumeAligned(items) => {
                items.iter().for_each(|(item, _)| self.resolve(item));
                warn!(self, "ignored-directive", loc, "Unrecognized compiler directive was ignored")
                    .unless(Liberty::NoAdvice);
            }
            Prefetch(items) => items.iter().for_each(|item| self.resolve(item)),
            NameValues(_) | Unrecognized | LoopCount(_) => {
                _ = warn!(self, "ignored-directive", loc, "Unrecognized compiler directive was ignored")
            }
            Hint(..) => {}
        }
    }

    fn ignore_tkr(&mut self, item: &ast::IgnoreTkr) {
        let (loc, mut set) = (self.statement(), IgnoreTkr::empty());
        let letters = item.letters.map_or("a", |letters| self.text(letters).trim());
        if letters.is_empty() {
            error!(self, loc, "!DIR$ IGNORE_TKR directive may not have an empty parenthesized list of letters");
        }
        for letter in letters.chars().filter(|&letter| letter != ' ') {
            match "tkrdmcp".find(letter) {
                Some(bit) => set |= IgnoreTkr::from_bits_truncate(1 << bit),
                None if letter == 'a' => set |= IGNORE_ALL,
                None => _ = error!(self, loc, "'{letter}' is not a valid letter for !DIR$ IGNORE_TKR directive"),
            }
        }
        if self.find_here(item.name.name).is_none() && self.find(item.name.name).is_some() {
            error!(self, item.name.loc, "'{}' must be local to this subprogram", item.name);
            return;
        }
        let id = self.mention(&item.name);
        if !self.set_ignore_tkr(id, set) {
            error!(self, item.name.loc, "'{}' must be an object", item.name).declared(id);
        }
    }

    fn set_ignore_tkr(&mut self, id: SymbolId, set: IgnoreTkr) -> bool {
        self.ultimate(id) == id
            && self.make_object(id)
            && self[id].object_mut().map(|object| object.ignore_tkr = set).is_some()
    }
}

const IGNORE_ALL: IgnoreTkr = IgnoreTkr::all().difference(IgnoreTkr::CONTIGUOUS).difference(IgnoreTkr::POINTER);
