//! The one printer of declarations: a symbol's type, bounds and attributes.

use fastlit_fortran_sema::ast::{LengthForm, ParamValue, StmtKind, TypeKind};
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(crate) struct Declarations<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub speller: Speller<'c, 'a>,
    /// The kind of the integer that gives each character entity its constant length.
    length_kinds: FxHashMap<SymbolId, u8>,
    /// By scope, for those that IMPLICIT gives a character type.
    implicit_length_kinds: FxHashMap<ScopeId, u8>,
    pub units: FxHashMap<ScopeId, &'a ast::Unit>,
    /// Those of each program unit that govern no statements.
    pub directives: FxHashMap<ScopeId, Vec<&'a ast::Directive>>,
}

impl<'c, 'a> Declarations<'c, 'a> {
    pub fn new(cx: &'c Context<'a>) -> Self {
        let (length_kinds, implicit_length_kinds, units, directives) = Default::default();
        let mut this =
            Declarations { cx, speller: cx.speller(), length_kinds, implicit_length_kinds, units, directives };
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
            match &stmt.kind {
                StmtKind::Declaration(it) if matches!(it.ty.kind, TypeKind::Character { .. }) => {
                    for entity in &it.entities {
                        let own = entity.length.as_ref().map(|length| self.length_kind(length, entity.length_form));
                        self.length_kinds
                            .extend(self.cx.symbol_of(&entity.name).zip(own.or(self.length_kind_of(&it.ty))));
                    }
                }
                StmtKind::Implicit(specs) => {
                    let kind = specs.iter().find_map(|it| self.length_kind_of(&it.ty));
                    self.implicit_length_kinds.extend(kind.map(|kind| (scope, kind)));
                }
                StmtKind::DerivedType(it) => self.block(&it.components, scope),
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

    /// `REAL(4)`, `CHARACTER(3_4,1)`, `TYPE(t)`.
    pub fn type_of(&self, id: SymbolId) -> Option<String> {
        let cx = self.cx;
        let id = cx.function_result(id).unwrap_or(cx.ultimate(id));
        let ty = cx[id].ty.as_ref().or(cx.type_of(id))?;
        let kind_expr =
            cx[id].object().map_or_else(|| cx[id].procedure()?.kind_expr.as_ref(), |it| it.kind_expr.as_ref());
        let kind = kind_expr.map_or_else(
            || ty.kind().to_string(),
            |kind| match (ty, kind.ty.as_ref()) {
                (Type::Character(..), _) | (_, Some(Type::Integer(8))) => self.speller.converted(kind, 8),
                _ => format!("int({},kind=8)", self.speller.expr(kind)),
            },
        );
        Some(match ty {
            Type::Character(_, length) => {
                let implicit = || cx.ancestors(cx[id].owner).find_map(|scope| self.implicit_length_kinds.get(&scope));
                let length_kind =
                    self.length_kinds.get(&id).or_else(|| implicit().filter(|_| cx[id].is(Flags::IMPLICITLY_TYPED)));
                let length = match length {
                    _ if cx[id].is(Flags::IMPLIED_LENGTH) => "*".to_owned(),
                    Param::Explicit(value) => self.speller.expr(value),
                    other => {
                        self.speller.param(other, length_kind.copied().unwrap_or(if cx.is_local(id) { 8 } else { 4 }))
                    }
                };
                format!("CHARACTER({length},{kind})")
            }
            Type::Derived(derived) if !derived.polymorphic => format!("TYPE({})", self.speller.derived(derived)),
            Type::Derived(_) | Type::Unlimited | Type::Assumed => self.speller.ty(ty),
            _ => format!("{}({kind})", ty.category()),
        })
    }

    /// `1_8:n,:`
    pub fn bounds(&self, id: SymbolId, spec: &ArraySpec) -> String {
        let bound =
            |bound: &Bound| if *bound == Bound::Deferred { String::new() } else { self.speller.param(bound, 8) };
        let is_implied = self.cx[id].is(Flags::IMPLIED_SHAPE);
        let mut dimensions = spec
            .dimensions
            .iter()
            .map(|it| format!("{}:{}", bound(&it.lower), bound(if is_implied { &Bound::Assumed } else { &it.upper })));
        if spec.assumed_rank { "..".to_owned() } else { dimensions.join(",") }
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
        // A type that a generic of its name hides has only the accessibility that some statement gives them.
        let hider = cx[symbol.owner].get(symbol.name).filter(|&other| other != id && symbol.derived_type().is_some());
        if let Some(generic) = hider {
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
