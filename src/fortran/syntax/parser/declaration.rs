//! Specification statements.

use super::Parser;
use super::cursor::starts_name;
use crate::Liberty;
use crate::ast::*;

/// What may follow the name of an entity.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Suffixes {
    None,
    Bounds,
    All,
}

fn is_entity_attr(attr: &Attr) -> bool {
    use Attr::*;
    !matches!(attr, Abstract | Deferred | Extends(_) | Kind | Len | NonOverridable | NoPass | Pass(_))
}

impl Parser<'_> {
    /// A specification statement that is not a definition, if one comes next; the outer `None` is a failure.
    pub(super) fn specification(&mut self) -> Option<Option<StmtKind>> {
        let start = self.start();
        if let Some(ty) = self.declaration_type()? {
            return self.declaration(ty, is_entity_attr).map(Some);
        }
        let no_bounds = ArraySpec { loc: Loc { start: start as u32, end: start as u32 }, dims: Vec::new() };
        let kind = match self.byte(start) {
            b'a' if self.features.cuda && self.token("attributes (") => {
                let is_lax = self.features.allows(Liberty::CudaSyntax);
                let attr = self.cuda_data_attr().or_else(|| self.plain_attr().filter(|_| is_lax))?;
                self.expect(b')')?;
                self.attribute_stmt(start, attr)
            }
            b'b' if self.token("bind") => self.bind().and_then(|bind| self.attribute_stmt(start, Attr::Bind(bind))),
            b'c' if self.token("codimension") => self.attribute_stmt(start, Attr::Codimension(no_bounds)),
            b'c' if self.token("common") => self.common(),
            b'd' if self.token("data") => self.data(),
            b'd' if self.token("dimension") => self.attribute_stmt(start, Attr::Dimension(no_bounds)),
            b'e' if self.token("entry") => self.entry(),
            b'e' if self.token("equivalence") => {
                self.list(|p| p.parenthesized(|p| p.list(Self::variable))).map(StmtKind::Equivalence)
            }
            b'f' if self.token("format") => self.format(),
            b'g' if self.token("generic") => self.generic("expected specific procedure names"),
            b'i' if self.token("implicit") => self.implicit(),
            b'i' if self.token("import") => self.import(),
            b'i' if self.token("intent") => self.intent().and_then(|it| self.attribute_stmt(start, Attr::Intent(it))),
            b'n' if self.token("namelist") => self.namelist(),
            b'p' if self.token("parameter") => self.parameter(start),
            b'p' if self.at("pointer (") && self.token("pointer") => self.cray_pointers(start),
            b'p' if self.token("procedure") => self.procedure_declaration(true, |attr| {
                use Attr::*;
                matches!(attr, Public | Private | Bind(_) | Intent(_) | Optional | Pointer | Protected | Save)
            }),
            b'u' if self.token("use") => self.use_stmt(),
            _ => match self.plain_attr() {
                Some(attr @ (Attr::Public | Attr::Private)) => self.access(matches!(attr, Attr::Public)),
                Some(attr) => self.attribute_stmt(start, attr),
                None => return Some(None),
            },
        };
        kind.map(Some)
    }

    /// What follows the type: [[, attribute]... ::] entities
    pub(super) fn declaration(&mut self, ty: TypeSpec, allowed: fn(&Attr) -> bool) -> Option<StmtKind> {
        let attrs = self.attributes(allowed);
        let has_colons = self.token("::");
        // With attributes, a comma more likely leads to a bad one.
        let has_comma =
            !has_colons && (attrs.is_empty() || self.reports_as_flang() || !self.statement_has("::")) && self.eat(b',');
        if has_comma {
            self.extension(self.pos - 1, "missing-colons", "nonstandard usage: ',' in place of '::'");
        } else if !has_colons && !attrs.is_empty() {
            self.require("::")?;
        }
        let entities = self.or_fail("expected entity declarations", |p| p.list(|p| p.entity(Suffixes::All)))?;
        // C806
        let is_assigned = |it: &Entity| matches!(it.init, Some(Initializer::Value(_) | Initializer::Pointer(_)));
        let is_bare = !has_colons && !has_comma && !allowed(&Attr::Len);
        if is_bare
            && entities.iter().any(is_assigned)
            && !self.tolerates(Liberty::LaxDeclarations, "An initialization needs '::'")
        {
            return self.fail("expected '::' before an entity that is initialized");
        }
        Some(StmtKind::Declaration(Box::new(Declaration { ty, attrs, entities })))
    }

    fn statement_has(&self, token: &str) -> bool {
        self.text[self.pos..self.past(self.pos, |byte| !matches!(byte, b'\n' | b';' | 0))].contains(token)
    }

    fn entity_length(&mut self, entity: &mut Entity) -> Option<()> {
        if self.eat(b'*') {
            entity.length_form = self.star_length_form();
            entity.length = Some(self.star_length()?);
        }
        Some(())
    }

    /// name [( bounds )] [[ cobounds ]] [* length] [initialization]
    pub(super) fn entity(&mut self, suffixes: Suffixes) -> Option<Entity> {
        let start = self.start();
        let name = if self.token("%fill") {
            self.extension(start, "dec-structures", "nonstandard usage: %FILL");
            self.ident_from(start)
        } else {
            self.name()?
        };
        let mut entity = Entity {
            loc: name.loc,
            name,
            dimensions: None,
            codimensions: None,
            length: None,
            length_form: LengthForm::Digits,
            init: None,
        };
        if suffixes == Suffixes::None || matches!(self.peek(), b',' | b'\n') {
            return Some(entity);
        }
        if suffixes == Suffixes::All {
            self.entity_length(&mut entity)?;
        }
        entity.dimensions = self.optional_dimensions()?;
        entity.codimensions = self.optional_codimensions()?;
        if suffixes == Suffixes::All {
            if entity.length.is_none() {
                self.entity_length(&mut entity)?;
            }
            entity.init = self.initializer()?;
        }
        entity.loc = self.loc(start);
        Some(entity)
    }

    fn initializer(&mut self) -> Option<Option<Initializer>> {
        let start = self.start();
        Some(Some(if self.token("=>") {
            Initializer::Pointer(Box::new(self.variable()?))
        } else if self.eat(b'=') {
            Initializer::Value(self.boxed_expr()?)
        } else if self.peek() == b'/' {
            let values = self.data_values()?;
            self.extension(start, "slash-initialization", "nonstandard usage: /initialization/");
            Initializer::Data(values)
        } else {
            return Some(None);
        }))
    }

    /// What follows PROCEDURE: [( [interface] )] [[, attribute]... ::] name [=> target], ...
    pub(super) fn procedure_declaration(&mut self, parentheses: bool, allowed: fn(&Attr) -> bool) -> Option<StmtKind> {
        let interface = self.when(parentheses, |p| p.parenthesized(Self::procedure_interface))?.flatten();
        let attrs = self.attributes(allowed);
        let (start, has_colons) = (self.start(), self.token("::"));
        if !has_colons && !attrs.is_empty() {
            self.require("::")?;
        }
        let entities = self.or_fail(
            if parentheses { "expected procedure declarations" } else { "expected type bound procedure declarations" },
            |p| {
                p.list(|p| {
                    let mut entity = p.entity(Suffixes::None)?;
                    entity.init = p.after("=>", Self::variable)?.map(|target| Initializer::Pointer(Box::new(target)));
                    entity.loc = p.loc(entity.loc.start as usize);
                    Some(entity)
                })
            },
        )?;
        if !parentheses && !has_colons && entities.iter().any(|entity| entity.init.is_some()) {
            self.extension(start, "missing-colons", "type-bound procedure statement should have '::' if it has '=>'");
        }
        Some(StmtKind::Procedure(Box::new(ProcedureDeclaration { interface, attrs, entities })))
    }

    fn procedure_interface(&mut self) -> Option<Option<ProcedureInterface>> {
        if let Some(ty) = self.attempt(|p| p.declaration_type()?.filter(|_| p.peek() == b')')) {
            return Some(Some(ProcedureInterface::Type(ty)));
        }
        Some(self.optional_name().map(ProcedureInterface::Name))
    }

    /// [::] entities
    fn attribute_stmt(&mut self, start: usize, attr: Attr) -> Option<StmtKind> {
        use Attr::*;
        let has_bounds = matches!(attr, Allocatable | Codimension(_) | Dimension(_) | Pointer | Target);
        let has_blocks = matches!(attr, Save | Bind(_));
        let may_be_empty = matches!(attr, Save);
        let lacking = match attr {
            Allocatable | Target => "expected object declarations",
            Asynchronous | Contiguous | Volatile => "expected object names",
            Bind(_) => "expected bind entities",
            Codimension(_) => "expected codimension declarations",
            Dimension(_) => "expected array specifications",
            Pointer => "expected pointer declarations",
            Save => "expected SAVE entities",
            _ => "expected names",
        };
        let attr = Attribute { loc: self.loc(start), attr };
        let mut stmt = AttributeStmt { attr, entities: Vec::new(), common_blocks: Vec::new() };
        if self.token("::") || !(may_be_empty && self.at_end()) {
            self.or_fail(lacking, |p| {
                p.list(|p| {
                    if has_blocks && p.peek() == b'/' {
                        stmt.common_blocks.push(p.slashed_name()?);
                        return Some(());
                    }
                    let entity = p.entity(if has_bounds { Suffixes::Bounds } else { Suffixes::None })?;
                    match stmt.attr.attr {
                        Dimension(_) if entity.dimensions.is_none() => p.expect(b'(')?,
                        Codimension(_) if entity.codimensions.is_none() => p.expect(b'[')?,
                        _ => stmt.entities.push(entity),
                    }
                    Some(())
                })
            })?;
        }
        Some(StmtKind::Attribute(Box::new(stmt)))
    }

    pub(super) fn slashed_name(&mut self) -> Option<Ident> {
        self.expect(b'/')?;
        let name = self.name()?;
        self.expect(b'/').map(|()| name)
    }

    fn access(&mut self, public: bool) -> Option<StmtKind> {
        let has_list = self.token("::") || !self.at_end();
        let specs = self.when(has_list, |p| p.list(Self::generic_spec))?.unwrap_or_default();
        Some(StmtKind::Access { public, specs })
    }

    /// name | OPERATOR ( op ) | ASSIGNMENT ( = ) | READ ( FORMATTED ) | ...
    pub(super) fn generic_spec(&mut self) -> Option<GenericSpec> {
        const FIXED: [(&str, GenericKind); 5] = [
            ("assignment ( = )", GenericKind::Assignment),
            ("read ( formatted )", GenericKind::ReadFormatted),
            ("read ( unformatted )", GenericKind::ReadUnformatted),
            ("write ( formatted )", GenericKind::WriteFormatted),
            ("write ( unformatted )", GenericKind::WriteUnformatted),
        ];
        let start = self.start();
        if self.token("operator (") {
            let (kind, operator) = self.operator_name()?;
            self.expect(b')')?;
            let ident = if kind == GenericKind::DefinedOperator { operator } else { self.ident_from(start) };
            return Some(GenericSpec { ident, loc: self.loc(start), kind });
        }
        let (kind, ident) = match self.one_of(&FIXED, |(text, _)| text) {
            Some((_, kind)) => (kind, self.ident_from(start)),
            None => (GenericKind::Name, self.name()?),
        };
        Some(GenericSpec { ident, loc: self.loc(start), kind })
    }

    /// An intrinsic or defined operator on its own.
    pub(super) fn operator_name(&mut self) -> Option<(GenericKind, Ident)> {
        let start = self.start();
        let Some((op, length)) = self.next_operator() else { return self.fail("expected an operator") };
        let kind = match op {
            Some(op) => GenericKind::Operator(op),
            None if self.dotted_word().is_some_and(|word| self.is_not(word)) => GenericKind::Not,
            None => GenericKind::DefinedOperator,
        };
        self.pos += length;
        Some((kind, self.ident_from(start)))
    }

    /// What follows GENERIC: [, access] :: spec => names
    pub(super) fn generic(&mut self, missing: &'static str) -> Option<StmtKind> {
        let access = self.attributes(|attr| matches!(attr, Attr::Public | Attr::Private)).pop();
        self.require("::")?;
        let spec = self.generic_spec()?;
        self.require("=>")?;
        let specifics = self.or_fail(missing, |p| p.list(Self::name))?;
        Some(StmtKind::Generic(Box::new(Generic { access, spec, specifics })))
    }

    /// [[, nature] ::] module [, renames | , ONLY : [items]]
    fn use_stmt(&mut self) -> Option<StmtKind> {
        let intrinsic = self.after(",", |p| {
            let intrinsic = !p.token("non_intrinsic") && p.require("intrinsic").is_some();
            p.at("::").then_some(intrinsic)
        })?;
        self.token("::");
        let module = self.name()?;
        let only = self.token(", only :");
        let has_items = if only { !self.at_end() } else { self.eat(b',') };
        let item = |p: &mut Self| {
            let first = p.generic_spec()?;
            if only && !p.at("=>") {
                return Some(UseItem { local: None, remote: first });
            }
            p.require("=>")?;
            Some(UseItem { local: Some(first), remote: p.generic_spec()? })
        };
        let items = self.when(has_items, |p| p.list(item))?.unwrap_or_default();
        Some(StmtKind::Use(Box::new(Use { intrinsic, module, only, items })))
    }

    fn import(&mut self) -> Option<StmtKind> {
        Some(if self.token(", only :") {
            StmtKind::Import(ImportKind::Only, self.list(Self::name)?)
        } else if self.token(", none") {
            StmtKind::Import(ImportKind::None, Vec::new())
        } else if self.token(", all") {
            StmtKind::Import(ImportKind::All, Vec::new())
        } else {
            let has_list = self.token("::") && !self.reports_as_flang() || !self.at_end();
            StmtKind::Import(ImportKind::Default, self.when(has_list, |p| p.list(Self::name))?.unwrap_or_default())
        })
    }

    fn implicit(&mut self) -> Option<StmtKind> {
        if self.token("none") {
            let has_list = self.peek() == b'(';
            let specs =
                self.when(has_list, |p| p.parenthesized_list(|p| p.one_of(ImplicitNone::ALL, ImplicitNone::text)))?;
            return Some(StmtKind::ImplicitNone(specs.unwrap_or_default()));
        }
        let spec = |p: &mut Self| {
            p.in_implicit = !p.at("type");
            let ty = p.declaration_type();
            p.in_implicit = false;
            Some(ImplicitSpec { ty: ty??, letters: p.parenthesized(|p| p.list(Self::letter_range))? })
        };
        self.or_fail("expected IMPLICIT specifications", |p| p.list(spec)).map(StmtKind::Implicit)
    }

    fn letter_range(&mut self) -> Option<LetterRange> {
        let letter = |p: &mut Self| Some(p.peek()).filter(|&letter| starts_name(letter) && p.eat(letter));
        let start = self.start();
        let first = letter(self)?;
        let last = self.after("-", letter)?.unwrap_or(first);
        Some(LetterRange { loc: self.loc(start), first, last })
    }

    fn parameter(&mut self, start: usize) -> Option<StmtKind> {
        let definitions = |p: &mut Self| p.list(|p| Some((p.name()?, p.expect(b'=').and_then(|()| p.expr())?)));
        let old_style = self.features.old_style_parameter && self.peek() != b'(';
        let constants = if old_style { definitions(self)? } else { self.parenthesized(definitions)? };
        if old_style {
            self.extension(start, "old-style-parameter", "nonstandard usage: PARAMETER without parentheses");
        }
        Some(StmtKind::Parameter { old_style, constants })
    }

    /// [/ [name] /] objects [[,] / [name] / objects]...
    fn common(&mut self) -> Option<StmtKind> {
        let mut blocks = Vec::new();
        loop {
            let start = self.start();
            let named = !self.token("/ /") && self.peek() == b'/';
            let name = self.when(named, Self::slashed_name)?;
            let objects = self.or_fail("expected COMMON block objects", |p| p.group(|p| p.entity(Suffixes::Bounds)))?;
            blocks.push(CommonBlock { loc: self.loc(start), name, objects });
            if self.peek() != b'/' {
                return Some(StmtKind::Common(blocks));
            }
        }
    }

    /// A list that ends at the slash of the next group, after any comma.
    fn group<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.peek() == b',' {
            if self.peek_second() == b'/' {
                self.pos += 1;
                break;
            }
            let Some(next) = self.continuation(|p| p.expect(b',').and_then(|()| item(p)))? else { break };
            items.push(next);
        }
        Some(items)
    }

    fn namelist(&mut self) -> Option<StmtKind> {
        let mut groups = Vec::new();
        while groups.is_empty() || self.peek() == b'/' {
            groups.push(NamelistGroup {
                name: self.slashed_name()?,
                objects: self.or_fail("expected names", |p| p.group(Self::name))?,
            });
        }
        Some(StmtKind::Namelist(groups))
    }

    fn cray_pointers(&mut self, start: usize) -> Option<StmtKind> {
        let pairs = self.list(|p| {
            p.parenthesized(|p| {
                let pointer = p.name()?;
                p.expect(b',')?;
                Some(CrayPointer { pointer, pointee: p.entity(Suffixes::Bounds)? })
            })
        })?;
        self.extension(start, "cray-pointer", "nonstandard usage: based POINTER");
        Some(StmtKind::CrayPointer(pairs))
    }

    /// objects / values / [[,] objects / values /]...
    fn data(&mut self) -> Option<StmtKind> {
        let object = |p: &mut Self| if p.peek() == b'(' { p.list_item() } else { p.variable() };
        let mut sets = Vec::new();
        loop {
            let objects = self.or_fail("expected DATA statement objects", |p| p.list(object))?;
            let values = self.or_fail("expected DATA statement value list", Self::data_values)?;
            sets.push(DataSet { objects, values });
            if !self.eat(b',') && self.at_end() {
                return Some(StmtKind::Data(sets));
            }
        }
    }

    /// / [repeat *] constant, ... /
    fn data_values(&mut self) -> Option<Vec<DataValue>> {
        let value = |p: &mut Self| {
            let first = p.data_constant()?;
            if matches!(first.kind, ExprKind::Unary(..)) {
                return Some(DataValue { repeat: None, value: first });
            }
            Some(match p.after("*", Self::data_constant)? {
                Some(value) => DataValue { repeat: Some(first), value },
                None => DataValue { repeat: None, value: first },
            })
        };
        self.expect(b'/')?;
        let values = self.or_fail("expected DATA statement values", |p| p.list(value))?;
        self.expect(b'/').map(|()| values)
    }

    fn data_constant(&mut self) -> Option<Expr> {
        let start = self.start();
        let Some(sign) = self.one_of(&[UnaryOp::Plus, UnaryOp::Minus], UnaryOp::text) else { return self.primary() };
        let value = if self.peek() == b'(' { self.primary()? } else { self.number()? };
        if matches!(value.kind, ExprKind::Complex(..)) {
            self.extension(start, "signed-complex-literal", "nonstandard usage: signed COMPLEX literal");
        }
        Some(self.node(start, ExprKind::Unary(sign, Box::new(value))))
    }
}
