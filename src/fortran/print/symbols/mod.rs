//! Symbols as flang's debugging output names and describes them.

mod annotator;
mod details;
mod dump;
mod instances;
mod sharing;
mod storage;

pub(crate) use annotator::Annotator;
pub(crate) use details::directive_name;
pub use dump::dump_symbols;
use fastlit_fortran_sema::*;
pub(crate) use instances::Instances;
use itertools::Itertools;

use crate::declared::Declarations;

/// flang's flags, in its order.
const FLAGS: [(Flags, &str); 14] = [
    (Flags::FUNCTION, "Function"),
    (Flags::SUBROUTINE, "Subroutine"),
    (Flags::STATEMENT_FUNCTION, "StmtFunction"),
    (Flags::IMPLICITLY_TYPED, "Implicit"),
    (Flags::PARENT_COMPONENT, "ParentComp"),
    (Flags::CRAY_POINTER, "CrayPointer"),
    (Flags::CRAY_POINTEE, "CrayPointee"),
    (Flags::LOCAL, "LocalityLocal"),
    (Flags::LOCAL_INIT, "LocalityLocalInit"),
    (Flags::REDUCE, "LocalityReduce"),
    (Flags::SHARED, "LocalityShared"),
    (Flags::IN_DATA, "InDataStmt"),
    (Flags::IN_NAMELIST, "InNamelist"),
    (Flags::IN_COMMON, "InCommonBlock"),
];

impl Declarations<'_, '_> {
    /// A main program's name is in capitals.
    fn shown_name(&self, id: SymbolId) -> String {
        let symbol = &self.cx[id];
        let is_main = matches!(symbol.class, Class::Program)
            && symbol.scope.is_some_and(|it| self.cx[it].kind == ScopeKind::MainProgram);
        if is_main { symbol.name.to_ascii_uppercase() } else { symbol.name.to_string() }
    }

    fn shown_attrs(&self, id: SymbolId) -> String {
        let (cx, symbol, mut attrs) = (self.cx, self.cx.declaration(id), self.attrs(id));
        let is_referenced = self.referenced.contains(&cx.ultimate(id));
        if symbol.has(Attrs::INTRINSIC)
            && (is_referenced || symbol.is(Flags::GENERATED) || self.is_unsaid_intrinsic(cx.ultimate(id)))
        {
            attrs |= intrinsics::attributes(symbol.name);
            // flang's table gives these no class.
            attrs |= match symbol.name.as_str() {
                "chdir" | "etime" | "free" | "getcwd" | "getpid" | "hostnm" | "loc" | "malloc" | "rename"
                | "second" | "system" => Attrs::ELEMENTAL | Attrs::PURE,
                "putenv" | "unlink" => Attrs::PURE,
                name if name.starts_with("atomic_") || name.starts_with("co_") => Attrs::PURE,
                _ => Attrs::empty(),
            };
        } else if symbol.has(Attrs::INTRINSIC) {
            attrs -= Attrs::ELEMENTAL | Attrs::PURE;
        }
        if cx.is_variable_name(id) && self.shares_saved_storage(cx.ultimate(id)) {
            attrs |= Attrs::SAVE;
        }
        if let Some(interface) = symbol.subprogram().and_then(|it| it.module_interface) {
            attrs = (attrs - Attrs::ACCESS) | (self.attrs(interface) & Attrs::ACCESS);
        }
        // An associate name has the attributes of its selector's last part alone.
        if let Some(last) = symbol.associate().and_then(|it| it.selector.as_ref()?.last_symbol()) {
            let mut given = cx.attrs(last);
            given.set(Attrs::TARGET, given.intersects(Attrs::POINTER | Attrs::TARGET));
            attrs -= (Attrs::TARGET | Attrs::VOLATILE | Attrs::ASYNCHRONOUS) - given;
        }
        if symbol.module().is_some_and(|it| it.is_intrinsic) {
            attrs |= Attrs::INTRINSIC;
        }
        attrs.set(
            Attrs::EXTERNAL,
            is_referenced && symbol.subprogram().is_some() && cx.ultimate(id) == id
                || attrs.contains(Attrs::EXTERNAL) && !self.is_called_entity(id),
        );
        if matches!(cx[id].class, Class::Use { .. } | Class::Common(_)) {
            attrs -= Attrs::SAVE;
        } else if matches!(cx[id].class, Class::Host(_)) && cx[id].has(Attrs::VOLATILE | Attrs::ASYNCHRONOUS) {
            attrs = cx[id].attrs;
        } else if symbol.subprogram().is_some()
            && cx[symbol.owner].get(symbol.name).is_some_and(|it| cx[it].generic().is_some())
        {
            attrs -= Attrs::ACCESS - symbol.attrs;
        }
        attrs.words().join(", ")
    }

    /// The result, in the scope of a statement function.
    fn statement_result(&self, scope: ScopeId) -> Option<SymbolId> {
        let function = self.cx[scope].symbol.filter(|&id| self.cx[id].is(Flags::STATEMENT_FUNCTION))?;
        self.cx[function].subprogram()?.result
    }

    /// Whether a variable is in a saved common block or EQUIVALENCE set.
    fn shares_saved_storage(&self, id: SymbolId) -> bool {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let base = |id| cx.equivalence_base(id).map(|it| it.0);
        let in_main = cx[symbol.owner].kind == ScopeKind::MainProgram;
        let is_saved = |it: SymbolId| {
            let is_initialized = cx[it].is(Flags::IN_DATA) || cx[it].object().is_some_and(|it| it.init.is_some());
            if in_main { cx[it].has(Attrs::SAVE) || is_initialized } else { cx.is_saved(it) }
        };
        symbol.common().is_some_and(|it| cx[it].has(Attrs::SAVE)) && !cx.is_module(symbol.owner)
            || symbol.is(Flags::IN_EQUIVALENCE)
                && cx[symbol.owner].symbols.iter().any(|&it| base(it) == base(id) && is_saved(it))
    }

    /// Whether only its use makes a procedure of a name that is no dummy argument.
    fn is_implied_procedure(&self, id: SymbolId) -> bool {
        let symbol = &self.cx[id];
        symbol.procedure().is_some()
            && self.cx.is_local(id)
            && symbol.owner != self.cx.global_scope()
            && !symbol.is(Flags::DUMMY)
            && !symbol.has(Attrs::INTRINSIC)
            && !self.said_external.contains(&id)
    }

    /// A function that only a type declaration declares.
    fn is_called_entity(&self, id: SymbolId) -> bool {
        self.is_implied_procedure(id) && self.cx[id].ty.is_some() && !self.cx[id].is(Flags::IMPLICITLY_TYPED)
    }

    fn shown_flags(&self, id: SymbolId) -> Vec<&'static str> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let mut flags = symbol.flags;
        if let Class::Host(outer) = symbol.class {
            flags |= cx[outer].flags & Flags::IMPLICITLY_TYPED;
        } else if matches!(symbol.class, Class::Use { .. }) {
            let passed_on = Flags::CRAY_POINTER | Flags::CRAY_POINTEE | Flags::IN_NAMELIST | Flags::IN_COMMON;
            flags |= cx.declaration(id).flags & passed_on;
        } else if cx[symbol.owner].kind == ScopeKind::DerivedType {
            flags -= Flags::IN_DATA;
        }
        if cx.has(id, Attrs::INTRINSIC) {
            flags |= if intrinsics::is_function(cx.declaration(id).name) && !symbol.is(Flags::SUBROUTINE) {
                Flags::FUNCTION
            } else {
                Flags::SUBROUTINE
            };
        } else if symbol.binding().is_none() && cx.is_procedure(id) {
            let specific = cx.declaration(id).generic().and_then(|it| it.specifics.first()).map_or(id, |it| it.0);
            let is_bound = cx[specific].binding().is_some();
            let hides_type = cx.declaration(id).generic().is_some_and(|it| it.derived_type.is_some());
            let is_function = cx.is_function(specific) && !is_bound && !self.typed_late.contains(&id);
            flags.set(Flags::FUNCTION, is_function || hides_type);
            // In a module, an external procedure with no type is a subroutine.
            let is_untyped = cx.is_module(symbol.owner)
                && symbol.procedure().is_some_and(|it| it.interface.is_none())
                && symbol.ty.is_none()
                && !symbol.has(Attrs::POINTER);
            flags.set(Flags::SUBROUTINE, is_untyped || cx.is_subroutine(specific) && !is_bound);
        }
        if symbol.is(Flags::RESULT) && self.statement_result(symbol.owner).is_some() {
            flags |= Flags::STATEMENT_FUNCTION;
        }
        let mut all: Vec<_> = FLAGS.iter().filter(|(flag, _)| flags.contains(*flag)).map(|(_, name)| *name).collect();
        all.extend((symbol.module().is_some() && !cx.is_local(id)).then_some("ModFile"));
        let used = matches!(symbol.class, Class::Use { .. }).then(|| cx.ultimate(id));
        let is = |flag| {
            symbol.common().into_iter().chain([id]).chain(used).any(|it| cx[it].is(flag))
                && !matches!(symbol.class, Class::Common(_))
        };
        all.extend(is(Flags::DECLARE_TARGET).then_some("OmpDeclareTarget"));
        all.extend(is(Flags::THREADPRIVATE).then_some("OmpThreadprivate"));
        all
    }
}

/// flang's name for a class of symbol, if it shows them.
fn class_name(cx: &Context, id: SymbolId) -> Option<&'static str> {
    Some(match &cx[id].class {
        Class::Unknown | Class::Entity | Class::Object(_) => "ObjectEntity",
        Class::Procedure(_) => "ProcEntity",
        Class::Subprogram(_) | Class::Forward { .. } => "Subprogram",
        Class::Associate(_) => "AssocEntity",
        Class::Use { .. } => "Use",
        Class::Ambiguous(_) => "UseError",
        Class::Host(_) => "HostAssoc",
        Class::Generic(_) => "Generic",
        Class::DerivedType(_) => "DerivedType",
        Class::TypeParam(_) => "TypeParam",
        Class::Binding(_) => "ProcBinding",
        Class::Namelist(_) => "Namelist",
        Class::Common(_) => "CommonBlockDetails",
        Class::Module(_) => "Module",
        Class::Program if cx[id].scope.is_some_and(|it| cx[it].kind == ScopeKind::MainProgram) => "MainProgram",
        Class::Program => "Subprogram",
        Class::ConstructName | Class::ScopeName => return None,
    })
}

fn scope_kind_name(kind: ScopeKind) -> &'static str {
    match kind {
        ScopeKind::Global => "Global",
        ScopeKind::Module => "Module",
        ScopeKind::MainProgram => "MainProgram",
        ScopeKind::Subprogram => "Subprogram",
        ScopeKind::BlockData => "BlockData",
        ScopeKind::DerivedType => "DerivedType",
        ScopeKind::Block => "BlockConstruct",
        ScopeKind::Forall => "Forall",
        ScopeKind::Construct => "OtherConstruct",
        ScopeKind::ImpliedDo => "ImpliedDos",
    }
}
