//! The children of each node, in source order.

use super::*;

type Visit<'v, 'a> = &'v mut dyn FnMut(&'a Expr);

impl Expr {
    /// Visits the direct subexpressions.
    pub fn for_each_child<'a>(&'a self, f: Visit<'_, 'a>) {
        use ExprKind::*;
        match &self.kind {
            Integer { kind, .. }
            | Unsigned { kind, .. }
            | Real { kind, .. }
            | Character { kind, .. }
            | Logical { kind, .. } => kind.as_deref().into_iter().for_each(f),
            Hollerith(_) | Boz { .. } | Name(_) => {}
            Component { base: x, .. } | Parentheses(x) | Unary(_, x) | DefinedUnary(_, x) | PercentLoc(x) => f(x),
            Complex(x, y) | Binary(_, x, y) | DefinedBinary(_, x, y) => {
                f(x);
                f(y);
            }
            Apply { base, args } | Coindex { base, args } => {
                f(base);
                args.iter().for_each(|arg| arg.for_each_expr(f));
            }
            Array { ty, values } => {
                ty.iter().for_each(|ty| ty.for_each_expr(f));
                values.iter().for_each(f);
            }
            ImpliedDo(implied) => {
                implied.values.iter().for_each(&mut *f);
                implied.ty.iter().for_each(|ty| ty.for_each_expr(f));
                implied.bounds.for_each_expr(f);
            }
        }
    }

    /// Visits this expression and all that it holds, parents first.
    pub fn walk<'a>(&'a self, f: Visit<'_, 'a>) {
        f(self);
        self.for_each_child(&mut |child| child.walk(f));
    }
}

impl Arg {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        match &self.value {
            ArgValue::Expr(x) | ArgValue::PercentVal(x) | ArgValue::PercentRef(x) => f(x),
            ArgValue::Triplet(t) => [&t.lower, &t.upper, &t.stride].into_iter().flatten().for_each(f),
            ArgValue::AlternateReturn(_) | ArgValue::Star => {}
        }
    }
}

impl LoopBounds {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        [&self.variable, &self.lower, &self.upper].into_iter().chain(&self.step).for_each(f);
    }
}

impl ConcurrentHeader {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        self.ty.iter().for_each(|ty| ty.for_each_expr(f));
        self.controls.iter().for_each(|control| control.for_each_expr(f));
        self.mask.as_deref().into_iter().for_each(f);
    }
}

impl ParamValue {
    pub fn expr(&self) -> Option<&Expr> {
        match self {
            ParamValue::Expr(expr) => Some(expr),
            _ => None,
        }
    }
}

impl TypeSpec {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        match &self.kind {
            TypeKind::Intrinsic(_, Some(KindSelector::Kind(kind))) => f(kind),
            TypeKind::Character { length, kind, .. } => {
                length.iter().filter_map(ParamValue::expr).chain(kind.as_deref()).for_each(f)
            }
            TypeKind::Type(spec) | TypeKind::Class(spec) => {
                spec.params.iter().filter_map(|(_, value)| value.expr()).for_each(f)
            }
            TypeKind::Vector(Some(element)) => element.for_each_expr(f),
            _ => {}
        }
    }
}

impl ArraySpec {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        self.dims.iter().flat_map(|dim| dim.lower.as_deref().into_iter().chain(dim.upper.expr())).for_each(f);
    }
}

impl Attribute {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        match &self.attr {
            Attr::Bind(Bind { name: Some(name), .. }) => f(name),
            Attr::Dimension(spec) | Attr::Codimension(spec) => spec.for_each_expr(f),
            Attr::LaunchBounds(values) | Attr::ClusterDims(values) => values.iter().for_each(f),
            _ => {}
        }
    }
}

impl Entity {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        self.dimensions.iter().chain(&self.codimensions).for_each(|spec| spec.for_each_expr(f));
        self.length.iter().filter_map(ParamValue::expr).for_each(&mut *f);
        match &self.init {
            Some(Initializer::Value(value) | Initializer::Pointer(value)) => f(value),
            Some(Initializer::Data(values)) => data_values(values, f),
            None => {}
        }
    }
}

impl Term {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        match &self.kind {
            TermKind::Value(expr) | TermKind::Object(expr) => f(expr),
            TermKind::Word(_, args) => args.iter().for_each(|arg| arg.for_each_expr(f)),
            TermKind::Type(ty) => ty.for_each_expr(f),
            TermKind::Declared(x) => {
                x.ty.iter().for_each(|ty| ty.for_each_expr(f));
                [&x.range.lower, &x.range.upper, &x.range.stride].into_iter().flatten().for_each(f);
            }
            TermKind::Directive(directive) => directive.for_each_expr(f),
            TermKind::Clause(x) => x.modifiers.iter().chain(&x.args).for_each(|term| term.for_each_expr(f)),
            TermKind::CommonBlock(_) | TermKind::Statement(_) => {}
        }
    }
}

impl Directive {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        let in_clauses = self.clauses.iter().flat_map(|clause| clause.modifiers.iter().chain(&clause.args));
        self.args.iter().chain(in_clauses).for_each(|term| term.for_each_expr(f));
    }
}

fn data_values<'a>(values: &'a [DataValue], f: Visit<'_, 'a>) {
    values.iter().flat_map(|value| value.repeat.iter().chain([&value.value])).for_each(f);
}

fn specified<'a>(specifiers: &'a [Specifier], f: Visit<'_, 'a>) {
    specifiers.iter().filter_map(Specifier::expr).for_each(f);
}

fn declared<'a>(attrs: &'a [Attribute], entities: &'a [Entity], f: Visit<'_, 'a>) {
    attrs.iter().for_each(|attr| attr.for_each_expr(f));
    entities.iter().for_each(|entity| entity.for_each_expr(f));
}

impl Stmt {
    /// Visits the outermost expressions of this statement and of its ELSE IF, CASE and END statements, but not those
    /// of the blocks that it holds.
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        use StmtKind::*;
        match &self.kind {
            Implicit(specs) => specs.iter().for_each(|spec| spec.ty.for_each_expr(f)),
            Parameter { constants, .. } => constants.iter().for_each(|(_, value)| f(value)),
            Declaration(x) => {
                x.ty.for_each_expr(f);
                declared(&x.attrs, &x.entities, f);
            }
            Procedure(x) => {
                if let Some(ProcedureInterface::Type(ty)) = &x.interface {
                    ty.for_each_expr(f);
                }
                declared(&x.attrs, &x.entities, f);
            }
            Attribute(x) => declared(std::slice::from_ref(&x.attr), &x.entities, f),
            Common(blocks) => blocks.iter().for_each(|block| declared(&[], &block.objects, f)),
            Equivalence(sets) => sets.iter().flatten().for_each(f),
            CrayPointer(pairs) => pairs.iter().for_each(|pair| pair.pointee.for_each_expr(f)),
            Structure(x) => declared(&[], &x.entities, f),
            Enumerator(entities) => declared(&[], entities, f),
            Data(sets) => sets.iter().for_each(|set| {
                set.objects.iter().for_each(&mut *f);
                data_values(&set.values, f);
            }),
            Entry(x) => x.bind.iter().filter_map(|bind| bind.name.as_deref()).for_each(f),
            CompilerDirective(x) => match &**x {
                super::CompilerDirective::AssumeAligned(items) => items.iter().for_each(|(item, _)| f(item)),
                super::CompilerDirective::Prefetch(items) => items.iter().for_each(f),
                _ => {}
            },
            Directive(x) => [&x.begin].into_iter().chain(&x.end).for_each(|directive| directive.for_each_expr(f)),
            Assignment(x) | PointerAssignment(x) => [&x.target, &x.value].into_iter().for_each(f),
            Call(x) => {
                f(&x.procedure);
                if let Some(c) = &x.chevrons {
                    c.grid.iter().chain([&c.block]).chain(&c.bytes).chain(&c.stream).for_each(&mut *f);
                }
                x.args.iter().for_each(|arg| arg.for_each_expr(f));
            }
            Allocate(x) => {
                x.ty.iter().for_each(|ty| ty.for_each_expr(f));
                for allocation in &x.allocations {
                    f(&allocation.object);
                    allocation.dimensions.iter().chain(&allocation.codimensions).for_each(|spec| spec.for_each_expr(f));
                }
                specified(&x.specifiers, f);
            }
            Deallocate { objects, specifiers } => {
                objects.iter().for_each(&mut *f);
                specified(specifiers, f);
            }
            Nullify(objects) => objects.iter().for_each(f),
            Io(x) => {
                specified(&x.specifiers, f);
                x.items.iter().for_each(f);
            }
            ImageControl(x) => {
                x.operands.iter().for_each(&mut *f);
                specified(&x.specifiers, f);
            }
            ComputedGoto { selector: x, .. }
            | Assign { variable: x, .. }
            | AssignedGoto { variable: x, .. }
            | ArithmeticIf { value: x, .. } => f(x),
            Return(x) | Pause(x) => x.as_deref().into_iter().for_each(f),
            Stop { code, specifiers, .. } => {
                code.as_deref().into_iter().for_each(&mut *f);
                specified(specifiers, f);
            }
            If(x) | Where(x) => x.branches.iter().flat_map(|branch| &branch.condition).for_each(f),
            Do(x) => match &x.control {
                LoopControl::Forever => {}
                LoopControl::Counted(bounds) => bounds.for_each_expr(f),
                LoopControl::While(condition) => f(condition),
                LoopControl::Concurrent(header, _) => header.for_each_expr(f),
            },
            Forall(x) => x.header.for_each_expr(f),
            Select(x) => {
                f(&x.selector);
                x.cases.iter().for_each(|case| case.guard.for_each_expr(f));
            }
            Associate(x) => x.associations.iter().for_each(|(_, selector)| f(selector)),
            Critical(x) => specified(&x.specifiers, f),
            ChangeTeam(x) => {
                f(&x.team);
                for (entity, selector) in &x.associations {
                    entity.for_each_expr(f);
                    f(selector);
                }
                specified(&x.specifiers, f);
                specified(&x.end_specifiers, f);
            }
            CufKernel(x) => {
                let launch = x.grid.iter().chain(&x.block).flatten().chain(&x.stream);
                x.depth.iter().chain(launch).chain(x.reductions.iter().flat_map(|r| &r.variables)).for_each(f);
            }
            _ => {}
        }
    }

    /// Visits the blocks that this statement holds directly. An interface body is a unit, not a block.
    pub fn for_each_block<'a>(&'a self, f: &mut dyn FnMut(&'a [Stmt])) {
        use StmtKind::*;
        match &self.kind {
            DerivedType(x) => {
                f(&x.components);
                f(&x.bindings);
            }
            Structure(x) => f(&x.fields),
            Union(maps) => maps.iter().for_each(|map| f(map)),
            Enum { body, .. } => f(body),
            Interface(x) => f(&x.body),
            Directive(x) => f(&x.body),
            If(x) | Where(x) => x.branches.iter().for_each(|branch| f(&branch.body)),
            Do(x) => f(&x.body),
            Forall(x) => f(&x.body),
            Select(x) => x.cases.iter().for_each(|case| f(&case.body)),
            Associate(x) => f(&x.body),
            Block(x) => f(&x.body),
            Critical(x) => f(&x.body),
            ChangeTeam(x) => f(&x.body),
            CufKernel(x) => f(x.body.as_slice()),
            _ => {}
        }
    }

    /// Visits this statement and all that it holds, parents first.
    pub fn walk<'a>(&'a self, f: &mut dyn FnMut(&'a Stmt)) {
        f(self);
        self.for_each_block(&mut |block| block.iter().for_each(|stmt| stmt.walk(f)));
    }

    /// The name before the colon of a construct.
    pub fn construct_name(&self) -> Option<&Ident> {
        use StmtKind::*;
        match &self.kind {
            If(x) | Where(x) => x.name.as_ref(),
            Do(x) => x.name.as_ref(),
            Forall(x) => x.name.as_ref(),
            Select(x) => x.name.as_ref(),
            Associate(x) => x.name.as_ref(),
            Block(x) => x.name.as_ref(),
            Critical(x) => x.name.as_ref(),
            ChangeTeam(x) => x.name.as_ref(),
            _ => None,
        }
    }

    /// The END statement of a construct or a definition.
    pub fn end(&self) -> Option<&Marker> {
        use StmtKind::*;
        match &self.kind {
            If(x) | Where(x) => x.end.as_ref(),
            Do(x) => x.end.as_ref(),
            Forall(x) => x.end.as_ref(),
            Select(x) => Some(&x.end),
            Associate(x) => Some(&x.end),
            Block(x) => Some(&x.end),
            Critical(x) => Some(&x.end),
            ChangeTeam(x) => Some(&x.end),
            DerivedType(x) => Some(&x.end),
            Structure(x) => Some(&x.end),
            Enum { end, .. } => Some(end),
            Interface(x) => Some(&x.end),
            InterfaceBody(x) => Some(&x.end),
            _ => None,
        }
    }

    /// From the first statement of a construct to its last.
    pub fn extent(&self) -> Loc {
        if let Some(end) = self.end() {
            return self.loc.to(end.loc);
        }
        if let StmtKind::Directive(x) = &self.kind
            && let Some(end) = &x.end
        {
            return self.loc.to(end.loc);
        }
        let mut extent = self.loc;
        self.for_each_block(&mut |block| extent = block.last().map_or(extent, |last| extent.to(last.extent())));
        extent
    }
}

impl Guard {
    pub fn for_each_expr<'a>(&'a self, f: Visit<'_, 'a>) {
        match self {
            Guard::Default | Guard::RankStar => {}
            Guard::Values(values) => values.iter().for_each(|value| match value {
                CaseValue::One(value) => f(value),
                CaseValue::Range(lower, upper) => lower.iter().chain(upper).for_each(&mut *f),
            }),
            Guard::Rank(rank) => f(rank),
            Guard::TypeIs(ty) | Guard::ClassIs(ty) => ty.for_each_expr(f),
        }
    }
}

/// What a statement does with a label that it names.
#[derive(Clone, Copy, PartialEq)]
pub enum LabelUse {
    Branch,
    Format,
    /// In ASSIGN, or as the end of a DO loop.
    Other,
}

impl Stmt {
    /// Visits the labels that this statement names, apart from its own.
    pub fn for_each_label(&self, f: &mut dyn FnMut(Label, LabelUse)) {
        use StmtKind::*;
        match &self.kind {
            Goto(label) => f(*label, LabelUse::Branch),
            ComputedGoto { labels, .. } | AssignedGoto { labels, .. } => {
                labels.iter().for_each(|&it| f(it, LabelUse::Branch))
            }
            ArithmeticIf { labels, .. } => labels.iter().for_each(|&label| f(label, LabelUse::Branch)),
            Assign { label, .. } => f(*label, LabelUse::Other),
            Do(x) if x.name.is_none() => x.terminal.into_iter().for_each(|label| f(label, LabelUse::Other)),
            Call(x) => {
                for arg in &x.args {
                    if let ArgValue::AlternateReturn(label) = arg.value {
                        f(label, LabelUse::Branch);
                    }
                }
            }
            Io(x) => {
                for specifier in &x.specifiers {
                    if let SpecifierValue::Label(label) = specifier.value {
                        f(label, if specifier.keyword == Keyword::Fmt { LabelUse::Format } else { LabelUse::Branch });
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether it may only stand in an execution part. A statement function counts, since it looks like an assignment.
    pub fn is_executable(&self) -> bool {
        use StmtKind::*;
        match &self.kind {
            Use(_)
            | Import(..)
            | Implicit(_)
            | ImplicitNone(_)
            | Parameter { .. }
            | Declaration(_)
            | Procedure(_)
            | Attribute(_)
            | Access { .. }
            | Common(_)
            | Equivalence(_)
            | Namelist(_)
            | CrayPointer(_)
            | Generic(_)
            | DerivedType(_)
            | Sequence
            | Final(_)
            | Structure(_)
            | Union(_)
            | Enum { .. }
            | Enumerator(_)
            | Interface(_)
            | InterfaceBody(_)
            | ModuleProcedure { .. }
            | Data(_)
            | Format(_)
            | Entry(_)
            | CompilerDirective(_) => false,
            Directive(x) => !x.is_declarative(),
            _ => true,
        }
    }
}
