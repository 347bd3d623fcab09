//! One symbol's line in `-fdebug-dump-symbols`.

use fastlit_fortran_sema::ast::{self, ClauseId};
use fastlit_fortran_sema::*;
use itertools::Itertools;

use super::class_name;
use super::dump::Dump;
use super::storage::Placement;
use crate::module_file::uses::{Used, declared_spelling};

pub(super) fn marked(marks: &[&str]) -> String {
    if marks.is_empty() { String::new() } else { format!(" ({})", marks.join(", ")) }
}

/// flang's name for the reduction that a scope holds under this one. Any other name stays as it is.
pub(crate) fn directive_name(name: Name) -> String {
    let Some(identifier) = name.strip_prefix("reduction(").and_then(|it| it.strip_suffix(')')) else {
        return name.to_string();
    };
    match identifier {
        ".and." | ".or." | ".eqv." | ".neqv." => format!("op.{}", identifier.trim_matches('.').to_ascii_uppercase()),
        "+" | "-" | "*" | "max" | "min" | "iand" | "ior" | "ieor" => format!("op.{identifier}"),
        _ if identifier.starts_with('.') => format!("op{identifier}"),
        _ => identifier.to_owned(),
    }
}

fn generic_kind(kind: GenericKind, name: Name) -> String {
    match kind {
        GenericKind::DefinedOperator => "DefinedOp".to_owned(),
        GenericKind::Operator(operator) if operator.is_relational() => format!("{operator:?}").to_ascii_uppercase(),
        GenericKind::Operator(operator) => format!("{operator:?}"),
        GenericKind::Io { .. } => name.to_string(),
        _ => format!("{kind:?}"),
    }
}

impl Dump<'_, '_> {
    pub(super) fn name_and_marks(&self, id: SymbolId) -> String {
        let (attrs, flags) = (self.declarations.shown_attrs(id), self.sharing.flags(&self.declarations, id));
        let mut text = match &self.cx[id].class {
            Class::Generic(_) => declared_spelling(self.cx, id).to_string(),
            _ => self.declarations.shown_name(id),
        };
        text.extend((!attrs.is_empty()).then_some([", ", &attrs]).into_iter().flatten());
        text + &marked(&flags)
    }

    fn binding_label(&self, id: SymbolId) -> String {
        let symbol = &self.cx[id];
        let is_implied = (symbol.procedure().is_some() || symbol.subprogram().is_some())
            && self.declarations.attrs(id).contains(Attrs::BIND_C)
            && !symbol.is(Flags::EXPLICIT_BIND_NAME);
        let label = symbol.bind_name.as_deref().or(is_implied.then_some(&symbol.name));
        label.map(|label| format!(" bindName:{label}")).unwrap_or_default()
    }

    /// What an external procedure's name stands for, where nothing but a directive declares it.
    fn global_behind(&self, id: SymbolId) -> Option<SymbolId> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let is_bare = symbol.is(Flags::DECLARE_TARGET) && self.declarations.is_implied_procedure(id);
        cx[cx.global_scope()].get(symbol.name).filter(|_| is_bare)
    }

    pub(super) fn host_associated(&self, name: Name, marks: &[&str], outer: Option<String>) -> String {
        format!("{name}{}: HostAssoc => {}", marked(marks), outer.unwrap_or_default())
    }

    /// A subprogram's name inside it, or an external procedure's where it is called.
    pub(super) fn procedure_name(&self, procedure: SymbolId, scope: ScopeId) -> String {
        let (cx, symbol, outer) = (self.cx, &self.cx[procedure], self.symbol(procedure));
        let entry_of = symbol.subprogram().and_then(|it| it.entry_of);
        let is_function = symbol.subprogram().is_some_and(|it| it.result.is_some());
        if symbol.scope.or(entry_of).is_some_and(|own| cx.contains(own, scope)) {
            let sort = if is_function && entry_of.is_none() { "Function" } else { "Subroutine" };
            let is_bare =
                self.declarations.units.get(&scope).is_some_and(|it| it.kind == ast::UnitKind::ModuleProcedure);
            return self.host_associated(symbol.name, if is_bare { &[] } else { std::slice::from_ref(&sort) }, outer);
        }
        let marks = if is_function && symbol.loc < cx[scope].loc { " (Function)" } else { "" };
        format!("{}, EXTERNAL{marks}: HostAssoc => {}", symbol.name, outer.unwrap_or_default())
    }

    /// A name that a USE statement gives to a scope, whether or not anything has asked for it.
    pub(super) fn used(&self, scope: ScopeId, used: &Used) -> String {
        let (cx, declarations) = (self.cx, &self.declarations);
        let attrs = match cx[scope].get(used.local) {
            Some(id) => declarations.shown_attrs(id),
            None => {
                let access = if cx[scope].default_private { Attrs::PRIVATE } else { Attrs::PUBLIC };
                let access = if cx[scope].kind == ScopeKind::Module { access } else { Attrs::empty() };
                ((declarations.attrs(used.entity) - Attrs::ACCESS - Attrs::SAVE) | access).words().join(", ")
            }
        };
        let marks = self.sharing.flags(declarations, cx[scope].get(used.local).unwrap_or(used.entity));
        let remote = if used.local == used.remote { used.spelling } else { used.remote };
        format!(
            "{}{}{attrs}{}: Use from {} in {}",
            directive_name(used.spelling),
            if attrs.is_empty() { "" } else { ", " },
            marked(&marks),
            directive_name(remote),
            modules::public_name(&cx[used.module].name)
        )
    }

    /// A reduction, a mapper or a construct's name.
    fn special(&self, id: SymbolId) -> Option<String> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let access = if cx[symbol.owner].kind == ScopeKind::Module { ", PUBLIC" } else { "" };
        match &symbol.class {
            Class::Namelist(members) if symbol.is(Flags::GENERATED) => {
                let types =
                    members.iter().filter_map(|&it| Some(cx.spell_declared_type(cx[it].ty.as_ref()?))).join(" ");
                Some(format!("{}{access}: UserReductionDetails {types}", directive_name(symbol.name)))
            }
            Class::ConstructName if self.declarations.directive_at(symbol.owner, symbol.loc).is_some() => {
                Some(format!("{}{access}: MapperDetails", symbol.name))
            }
            Class::ConstructName => Some(format!("{}: Misc ConstructName", symbol.name)),
            _ => None,
        }
    }

    pub(super) fn symbol(&self, id: SymbolId) -> Option<String> {
        let (cx, symbol, place) = (self.cx, &self.cx[id], self.places.get(&id).copied());
        if symbol.name == "default" && self.declarations.directive_at(symbol.owner, symbol.loc).is_some() {
            // It is listed under its type's name.
            return None;
        }
        if let Some(global) = self.global_behind(id) {
            let marks = [self.declarations.shown_flags(global), vec!["OmpDeclareTarget"]].concat();
            return Some(self.host_associated(symbol.name, &marks, self.symbol(global)));
        }
        match symbol.class {
            Class::Host(outer) if cx.is_procedure(outer) && !symbol.is(Flags::DECLARE_TARGET) => {
                return Some(self.procedure_name(cx.ultimate(outer), symbol.owner));
            }
            _ if let Some(line) = self.special(id) => return Some(line),
            _ => {}
        }
        let mut text = self.name_and_marks(id);
        text.extend(place.filter(|it| it.size > 0).map(|it| format!(" size={} offset={}", it.size, it.offset)));
        let is_last = !matches!(symbol.class, Class::Subprogram(_) | Class::Common(_) | Class::Object(_));
        let label = if is_last { self.binding_label(id) } else { String::new() };
        let suffix = if symbol.is(Flags::CDEFINED) { " CDEFINED" } else { "" };
        text.extend([": ", class_name(cx, id)?, &self.details(id, place), &label, suffix]);
        Some(text)
    }

    fn names(&self, ids: &[SymbolId], separator: &str) -> String {
        ids.iter().map(|&it| self.cx[it].name).join(separator)
    }

    fn details(&self, id: SymbolId, place: Option<Placement>) -> String {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let ty = || self.declarations.type_of(id).map(|ty| format!(" type: {ty}")).unwrap_or_default();
        let roles = [(Flags::DUMMY, " dummy"), (Flags::RESULT, " funcResult")];
        let role = roles.iter().find(|it| symbol.is(it.0)).map_or("", |it| it.1);
        let pass = |name: Option<Name>| name.map(|it| format!(" passName:{it}")).unwrap_or_default();
        match &symbol.class {
            Class::Object(object) => [role, &ty(), &self.binding_label(id), &self.object(id, object)].concat(),
            Class::Unknown | Class::Entity => [role, &ty()].concat(),
            Class::Associate(it) => ty() + &self.associate(it),
            Class::Procedure(it) => self.procedure(id, it, &pass(it.pass)),
            Class::Subprogram(it) => self.subprogram(id, it),
            Class::Program if symbol.scope.is_some_and(|it| cx[it].kind == ScopeKind::BlockData) => " ()".to_owned(),
            Class::Host(outer) => format!(" => {}", self.symbol(*outer).unwrap_or_default()),
            Class::Use { symbol, module } => {
                format!(" from {} in {}", cx[*symbol].name, modules::public_name(&cx[*module].name))
            }
            Class::Generic(it) => self.generic(id, it),
            Class::DerivedType(it) => {
                let components =
                    (!it.components.is_empty()).then(|| format!(" components: {}", self.names(&it.components, ",")));
                format!("{}{}", if it.sequence { " sequence" } else { "" }, components.unwrap_or_default())
            }
            Class::TypeParam(it) => ty().replace(": ", ":") + &self.type_param(it),
            Class::Binding(it) => format!(" => {}{}", cx[it.target].name, pass(it.pass)),
            Class::Namelist(members) => format!(": {}", self.names(members, ",")),
            Class::Common(members) => {
                let alignment = place.map_or(1, |it| it.alignment);
                format!("{} alignment={alignment}: {}", self.binding_label(id), self.names(members, " "))
            }
            Class::Module(_) if let Some(scope) = symbol.scope => {
                self.requirements(scope) + if cx[scope].default_private { " isDefaultPrivate" } else { "" }
            }
            _ => String::new(),
        }
    }

    fn associate(&self, associate: &Associate) -> String {
        let rank = associate.rank.map(|case| match case {
            RankCase::Rank(rank) => format!(" RANK({rank})"),
            RankCase::AssumedSize => " RANK(*)".to_owned(),
            RankCase::Default => " RANK DEFAULT".to_owned(),
        });
        let selector = associate.selector.as_ref().map(|it| format!(" expr:{}", self.declarations.speller.expr(it)));
        rank.into_iter().chain(selector).collect()
    }

    fn generic(&self, id: SymbolId, generic: &Generic) -> String {
        let (cx, name) = (self.cx, self.cx[id].name);
        let mut text = format!(" {}", generic_kind(generic.kind, name));
        text.extend(generic.specific.map(|_| " (specific)"));
        text.extend(generic.derived_type.map(|_| " (derivedType)"));
        let origins = self
            .used
            .iter()
            .filter(|it| it.local == name)
            .map(|it| format!("{}->{}", it.spelling, cx.scope_name(cx[it.entity].owner)));
        text.extend(
            Some(origins.format(",").to_string()).filter(|it| !it.is_empty()).map(|it| format!(" (uses: {it})")),
        );
        let specifics: Vec<_> = self.declarations.specifics(id, generic).collect();
        format!("{text} procs: {}", self.names(&specifics, ",")).trim_end().to_owned()
    }

    fn procedure(&self, id: SymbolId, entity: &ProcedureEntity, pass: &str) -> String {
        let (cx, name) = (self.cx, |id: SymbolId| self.cx[id].name.to_string());
        let traced = |it: SymbolId| {
            let is_inside = cx[it].scope.is_some_and(|own| cx.contains(own, cx[id].owner));
            if is_inside || cx.ultimate(it) != it {
                format!("{} -> {}", name(it), cx.declaration(it).name)
            } else {
                name(it)
            }
        };
        let ty = || self.declarations.type_of(id).filter(|_| self.declarations.shows_type(id));
        let interface = entity.interface.map(traced).or_else(ty);
        let init = entity
            .init
            .or_else(|| self.cx.data_value(id)?.symbol().map(Some))
            .map(|target| format!(" => {}", target.map_or("NULL()".to_owned(), name)));
        interface.map(|it| format!(" {it}")).into_iter().chain([pass.to_owned()]).chain(init).collect()
    }

    fn type_param(&self, param: &TypeParam) -> String {
        let default = param.default.as_ref().map(|value| format!(" init:{}", self.declarations.speller.expr(value)));
        format!(" {}{}", if param.is_kind == Some(true) { "Kind" } else { "Len" }, default.unwrap_or_default())
    }

    pub(super) fn object(&self, id: SymbolId, object: &Object) -> String {
        const IGNORED: [&str; 7] = ["Type", "Kind", "Rank", "Device", "Managed", "Contiguous", "Pointer"];
        let mut text = String::new();
        for (word, spec) in [("shape", &object.array), ("coshape", &object.coarray)] {
            text.extend(spec.is_array().then(|| format!(" {word}: {}", self.declarations.bounds(id, spec))));
        }
        let is_declaration = self.cx[id].object().is_some_and(|own| std::ptr::eq(own, object));
        if is_declaration && self.declarations.open_initializers.contains_key(&id) {
            text += " (has unanalyzedPDTComponentInit)";
        } else if let Some(init) =
            self.cx.data_value(id).filter(|it| !matches!(it.kind, Kind::Null(_))).as_ref().or(object.init.as_ref())
        {
            text.extend([" init:", &self.declarations.speller.expr(init)]);
        }
        if !object.ignore_tkr.is_empty() {
            let words = IGNORED.iter().enumerate().filter(|(bit, _)| object.ignore_tkr.bits() >> bit & 1 == 1);
            text += &format!(" {{{}}}", words.map(|it| it.1).format(","));
        }
        text.extend(self.declarations.cuda(id).map(|cuda| format!(" cudaDataAttr: {cuda:?}")));
        text
    }

    fn subprogram(&self, id: SymbolId, details: &Subprogram) -> String {
        let cx = self.cx;
        let typed = |id: SymbolId| self.declarations.type_of(id).into_iter().chain([cx[id].name.to_string()]).join(" ");
        let mut text = String::new();
        text.extend(details.is_interface.then_some(" isInterface"));
        text.extend(cx[id].is(Flags::DUMMY).then_some(" dummy"));
        text += &self.binding_label(id);
        if let Some(result) = details.result {
            text += &format!(" result:{}", typed(result));
            text.extend(cx.attrs(result).words().flat_map(|word| [", ", word]));
        }
        text.extend(details.entry_of.map(|it| format!(" entry in {}", cx.scope_name(it))));
        text += &format!(" ({})", details.dummies.iter().map(|dummy| dummy.map_or("*".to_owned(), typed)).format(","));
        if let Some((body, ty)) = details.body.as_ref().zip(cx.type_of(id)) {
            let converted = cx.quietly(|| cx.convert_for_assignment(body, ty, Loc::default()));
            text += &format!(" -> {}", self.declarations.speller.expr(converted.as_ref().unwrap_or(body)));
        }
        text.extend(
            details.module_interface.and_then(|it| self.symbol(it)).map(|it| format!(" moduleInterface: {it}")),
        );
        text.extend(details.cuda.map(|it| format!(" cudaSubprogramAttrs: {it}")));
        for (word, values) in [("LaunchBounds", &details.launch_bounds), ("ClusterDims", &details.cluster_dims)] {
            text.extend((!values.is_empty()).then(|| format!(" cuda{word}: {}", values.iter().join(" "))));
        }
        let Some(scope) = cx[id].scope else { return text };
        let routines = self.declarations.routine_directives(id, scope).map(|it| self.routine(it)).collect_vec();
        text.extend((!routines.is_empty()).then(|| format!(" openACCRoutineInfos:{}", routines.concat())));
        text + &self.requirements(scope)
    }

    /// What an `!$acc routine` says for every device type, and then for each that it names.
    fn routine(&self, directive: &ast::Directive) -> String {
        let for_each_type = |group: &[ast::Clause]| {
            let Some((types, clauses)) = group.split_first().filter(|it| it.0.name == ClauseId::DeviceType) else {
                return self.routine_clauses(group);
            };
            let names = types.args.iter().filter_map(ast::Term::word).map(|it| if it == "*" { "star" } else { it });
            let clauses = self.routine_clauses(clauses);
            names.map(|it| format!(" deviceType({}{}){clauses}", it[..1].to_ascii_uppercase(), &it[1..])).collect()
        };
        directive.clauses.chunk_by(|_, next| next.name != ClauseId::DeviceType).map(for_each_type).collect()
    }

    fn routine_clauses(&self, clauses: &[ast::Clause]) -> String {
        let value = |term: &ast::Term| self.cx.typed(term.expr()?);
        let clauses = clauses.iter().sorted_by_key(|it| (it.name != ClauseId::Nohost, it.name == ClauseId::Bind));
        let shown = clauses.map(|clause| match (clause.name, clause.args.first()) {
            (ClauseId::Bind, Some(arg)) => {
                let name = arg.word().map(str::to_owned).or_else(|| Some(self.cx.spell(value(arg)?)));
                format!(" bindName({})", name.unwrap_or_default())
            }
            (ClauseId::Gang, arg) => {
                format!(" gang({})", arg.and_then(|it| value(it.args().first()?)?.to_i64()).unwrap_or(0))
            }
            (name, _) => format!(" {}", name.text()),
        });
        shown.collect()
    }

    /// What a unit requires of OpenMP, with the modules of this file that it uses.
    pub(super) fn requirements(&self, scope: ScopeId) -> String {
        let cx = self.cx;
        if cx.features.openmp.is_none() {
            return String::new();
        }
        let (mut scopes, mut next) = (vec![scope], 0);
        while let Some(&user) = scopes.get(next) {
            let used: Vec<_> =
                cx[user].uses.iter().filter_map(|it| cx[it.module].scope).filter(|it| !scopes.contains(it)).collect();
            scopes.extend(used);
            next += 1;
        }
        let clauses = scopes.iter().flat_map(|&it| self.declarations.required_clauses(it)).sorted().dedup().join(",");
        if clauses.is_empty() { clauses } else { format!(" OmpRequirements:({clauses})") }
    }
}
