//! The constructs of a specification part: derived types, structures, enumerations and interface blocks.

use super::Parser;
use super::block::Place;
use super::declaration::Suffixes;
use crate::Liberty;
use crate::ast::*;

fn is_component_attr(attr: &Attr) -> bool {
    use Attr::*;
    matches!(
        attr,
        Public | Private | Allocatable | Codimension(_) | Dimension(_) | Contiguous | Pointer | Cuda(_) | Kind | Len
    )
}

impl Parser<'_> {
    /// A definition, if one comes next; the outer `None` is a failure.
    pub(super) fn definition(&mut self) -> Option<Option<StmtKind>> {
        match self.peek() {
            b't' if !self.at("type (") && !self.at_type_statement() && self.token("type") => self.derived_type(),
            b'a' if self.token("abstract interface") => self.interface(true),
            b'i' if self.token("interface") => self.interface(false),
            b'e' if self.token("enum , bind ( c )") => self.enumeration(),
            b'e' if self.unchecked_token("enumeration type") => self.enumeration_type(),
            b's' if self.token("structure") => self.structure(),
            _ => return Some(None),
        }
        .map(Some)
    }

    /// Statements of one sort, up to END or CONTAINS.
    fn members(
        &mut self,
        place: Option<Place>,
        mut member: impl FnMut(&mut Self) -> Option<StmtKind>,
    ) -> Option<Block> {
        self.nested(|p| {
            let mut block = Vec::new();
            while p.next_statement() && !p.at_marker("end") && !p.at_marker("contains") {
                let directive = p.peek() == b'!';
                let stmt = p.labelled(place, |p| match directive {
                    true if place.is_some() && p.reports_as_flang() && !p.at("!dir$") => p.fail("expected 'DIR$ '"),
                    true => p.lone_directive(),
                    false => member(p),
                });
                stmt.iter().zip(place).for_each(|(stmt, place)| p.check_strictly(stmt, place));
                block.extend(stmt);
            }
            Some(block)
        })
    }

    /// [[, attribute]... ::] name [( parameters )] ... END TYPE
    fn derived_type(&mut self) -> Option<StmtKind> {
        use Attr::*;
        let attrs = self.attributes(|attr| matches!(attr, Abstract | Public | Private | Bind(_) | Extends(_)));
        self.token("::");
        let name = self.name()?;
        let has_params = self.peek() == b'(';
        let params = self.when(has_params, |p| p.parenthesized(|p| p.list(Self::name)))?.unwrap_or_default();
        self.end_header()?;
        let mut has_components = false;
        let components = self.members(Some(Place::Component), |p| {
            let start = p.start();
            let component = p.component()?;
            let is_parameter = |x: &Declaration| x.attrs.iter().any(|it| matches!(it.attr, Kind | Len));
            let is_integer = |x: &Declaration| {
                matches!(x.ty.kind, crate::ast::TypeKind::Intrinsic(crate::ast::IntrinsicType::Integer, _))
            };
            match &component {
                StmtKind::Declaration(x)
                    if is_parameter(x)
                        && (has_components || !is_integer(x))
                        && !p.features.allows(Liberty::LaxDeclarations) =>
                {
                    p.error(p.loc(start), "type parameter definitions must appear before component declarations");
                }
                StmtKind::Declaration(x) => has_components |= !is_parameter(x),
                StmtKind::Sequence | StmtKind::Access { .. }
                    if has_components && !p.features.allows(Liberty::LaxDeclarations) =>
                {
                    p.error(p.loc(start), "expected component definition")
                }
                _ => {}
            }
            Some(component)
        })?;
        let contains = self.optional_marker("contains");
        let bindings =
            self.when(contains.is_some(), |p| p.members(Some(Place::Binding), Self::binding))?.unwrap_or_default();
        let end = self.end_marker("end type")?;
        Some(StmtKind::DerivedType(Box::new(DerivedType { name, attrs, params, components, contains, bindings, end })))
    }

    fn component(&mut self) -> Option<StmtKind> {
        use Attr::*;
        let kind = if self.word("sequence") {
            StmtKind::Sequence
        } else if self.word("private") {
            StmtKind::Access { public: false, specs: Vec::new() }
        } else if self.features.is_module_file && self.token("attributes") {
            // This is how flang writes a component's CUDA attribute.
            let start = self.start();
            let attr = Cuda(self.parenthesized(|p| p.one_of(CudaDataAttr::ALL, CudaDataAttr::text))?);
            let attr = crate::ast::Attribute { loc: self.loc(start), attr };
            let entities = vec![self.entity(super::declaration::Suffixes::None)?];
            StmtKind::Attribute(Box::new(AttributeStmt { attr, entities, common_blocks: Vec::new() }))
        } else if self.token("procedure") {
            self.procedure_declaration(true, |attr| matches!(attr, Public | Private | NoPass | Pass(_) | Pointer))?
        } else {
            let Some(ty) = self.declaration_type()? else { return self.fail("expected component definition") };
            self.declaration(ty, is_component_attr)?
        };
        Some(kind)
    }

    fn binding(&mut self) -> Option<StmtKind> {
        use Attr::*;
        if self.word("private") {
            Some(StmtKind::Access { public: false, specs: Vec::new() })
        } else if self.token("generic") {
            self.generic("expected names")
        } else if self.token("final") {
            self.token("::");
            self.or_fail("expected names", |p| p.list(Self::name)).map(StmtKind::Final)
        } else {
            self.require("procedure")?;
            let has_interface = self.peek() == b'(';
            if has_interface
                && self.reports_as_flang()
                && self.byte(self.past_blanks(self.past_brackets(self.pos)?)) != b','
            {
                return None;
            }
            self.procedure_declaration(has_interface, |attr| {
                matches!(attr, Public | Private | Deferred | NonOverridable | NoPass | Pass(_))
            })
        }
    }

    /// [/ name /] [entities] ... END STRUCTURE
    fn structure(&mut self) -> Option<StmtKind> {
        let start = self.pos - "structure".len();
        let named = self.peek() == b'/';
        let name = self.when(named, Self::slashed_name)?;
        let has_entities = !self.at_end();
        let entities = self.when(has_entities, |p| p.list(|p| p.entity(Suffixes::All)))?.unwrap_or_default();
        self.fields.extend(entities.iter().map(|entity| entity.name.name));
        self.end_header()?;
        let fields = self.members(None, Self::field)?;
        let end = self.end_marker("end structure")?;
        self.extension(start, "dec-structures", "nonstandard usage: STRUCTURE");
        Some(StmtKind::Structure(Box::new(Structure { name, entities, fields, end })))
    }

    fn field(&mut self) -> Option<StmtKind> {
        if self.token("structure") {
            return self.structure();
        }
        if self.word("union") {
            self.end_header()?;
            let mut maps = Vec::new();
            while self.optional_marker("map").is_some() {
                maps.push(self.members(None, Self::field)?);
                self.end_marker("end map")?;
            }
            return self.end_marker("end union").map(|_| StmtKind::Union(maps));
        }
        let field = self.component()?;
        if let StmtKind::Declaration(declaration) = &field {
            self.fields.extend(declaration.entities.iter().map(|entity| entity.name.name));
        }
        Some(field)
    }

    /// R767. The type's name, which only unchecked statements have, stands as its first enumerator.
    fn enumeration_type(&mut self) -> Option<StmtKind> {
        let _ = self.token(", public") || self.token(", private");
        self.token("::");
        let mut body = Vec::from_iter(self.enumeration_name());
        body.extend(self.enumerators(true)?);
        Some(StmtKind::Enum { body, end: Box::new(self.end_marker("end enumeration type")?) })
    }

    fn enumeration_name(&mut self) -> Option<Stmt> {
        let (id, entity) = (self.stmt_id(), self.entity(Suffixes::None)?);
        Some(Stmt { id, loc: entity.loc, label: None, kind: StmtKind::Enumerator(vec![entity]) })
    }

    fn enumeration(&mut self) -> Option<StmtKind> {
        let name = self.unchecked_token("::").then(|| self.enumeration_name()).flatten();
        let mut body = self.enumerators(false)?;
        body.extend(name);
        Some(StmtKind::Enum { body, end: Box::new(self.end_marker("end enum")?) })
    }

    fn enumerators(&mut self, are_unchecked: bool) -> Option<Block> {
        self.end_header()?;
        self.members(None, |p| {
            p.require("enumerator")?;
            p.unchecked.extend(are_unchecked.then_some(p.pos as u32));
            p.token("::");
            let enumerator = |p: &mut Self| {
                let entity = p.entity(Suffixes::None)?;
                let init = p.after("=", Self::boxed_expr)?.map(Initializer::Value);
                Some(Entity { loc: p.loc(entity.loc.start as usize), init, ..entity })
            };
            p.or_fail("expected enumerators", |p| p.list(enumerator)).map(StmtKind::Enumerator)
        })
    }

    fn interface(&mut self, is_abstract: bool) -> Option<StmtKind> {
        let optional_spec = |p: &mut Self| {
            let present = !p.at_end();
            p.when(present, Self::generic_spec)
        };
        let spec = if is_abstract { None } else { optional_spec(self)? };
        self.end_header()?;
        let body = self.members(None, |p| {
            let module = p.token("module procedure");
            if module || p.token("procedure") {
                p.token("::");
                let names = p.or_fail("expected specific procedure names", |p| p.list(Self::name))?;
                return Some(StmtKind::ModuleProcedure { module, names });
            }
            let start = p.pos;
            let header = p
                .attempt(|p| p.subprogram_header().filter(|_| p.expect_end().is_some()))
                .or_else(|| p.spoilt_header(start))?;
            Some(StmtKind::InterfaceBody(Box::new(p.rest_of_unit(header, true)?)))
        })?;
        let (end, end_spec) = self.marker_with("end interface", optional_spec)?;
        Some(StmtKind::Interface(Box::new(Interface { is_abstract, spec, body, end, end_spec })))
    }
}
