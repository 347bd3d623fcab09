//! Executable constructs.

use super::declarations::bare_type;
use super::expressions::written;
use super::*;

fn named(name: &Option<Ident>) -> impl Print {
    name.map(|name| (name, ": "))
}

impl Printer<'_, '_> {
    pub(super) fn conditional(&mut self, it: &Conditional, is_if: bool) {
        for (index, branch) in it.branches.iter().enumerate() {
            let condition =
                (enclosed(" (", &branch.condition, "", ")"), (is_if && branch.condition.is_some()).then_some(" THEN"));
            if index == 0 {
                put!(self, named(&it.name), if is_if { "IF" } else { "WHERE" }, condition);
                self.end_line();
            } else {
                let words = if !is_if {
                    "ELSEWHERE"
                } else if branch.condition.is_some() {
                    "ELSE IF"
                } else {
                    "ELSE"
                };
                self.end(&branch.marker, (words, condition));
            }
            self.indented(&branch.body);
        }
        it.end.inspect(|end| self.end(end, if is_if { "END IF" } else { "END WHERE" }));
    }

    /// Analysis turns a labelled loop into a block one.
    pub(super) fn do_construct(&mut self, it: &Do) {
        let terminal = it.terminal.filter(|_| self.cx.is_none() || it.name.is_some());
        put!(self, named(&it.name), "DO ", terminal.map(|label| (label, " ")));
        match &it.control {
            LoopControl::Forever => {}
            LoopControl::Counted(bounds) => put!(self, bounds),
            LoopControl::While(condition) => put!(self, "WHILE (", condition, ")"),
            LoopControl::Concurrent(header, localities) => put!(self, "CONCURRENT", header, joined(localities, "")),
        }
        if terminal.is_some() && it.name.is_none() {
            self.end_line();
            self.block(&it.body);
        } else {
            self.body(&it.body);
        }
        match &it.end {
            Some(end) if terminal.is_some() => {
                self.label(end.label);
                put!(self, "END DO", after(" ", &end.name));
                self.end_line();
            }
            Some(end) if it.terminal.is_some() && end.label.is_some() => {
                self.label(end.label);
                put!(self, "CONTINUE");
                self.finish_line(self.depth + 1, self.depth + 1);
                self.end(&Marker { label: None, ..*end }, "END DO");
            }
            Some(end) => self.end(end, "END DO"),
            None if terminal.is_none() => {
                self.end(&Marker { loc: Loc::default(), label: None, name: it.name }, "END DO")
            }
            None => {}
        }
    }

    pub(super) fn forall(&mut self, it: &Forall) {
        put!(self, named(&it.name), "FORALL", it.header);
        self.body(&it.body);
        it.end.inspect(|end| self.end(end, "END FORALL"));
    }

    pub(super) fn select(&mut self, it: &Select) {
        put!(
            self,
            named(&it.name),
            "SELECT ",
            it.kind.text(),
            " (",
            it.associate.map(|name| with(move |printer| printer.verbatim(format_args!("{name} => ")))),
            it.selector,
            ")"
        );
        self.end_line();
        for case in &it.cases {
            let guard = with(|printer| match &case.guard {
                Guard::Default => {
                    put!(printer, if it.kind == SelectKind::Type { "CLASS" } else { it.kind.text() }, " DEFAULT")
                }
                Guard::Values(values) => put!(printer, "CASE (", list(values), ")"),
                Guard::Rank(rank) => put!(printer, "RANK (", rank, ")"),
                Guard::RankStar => put!(printer, "RANK (*)"),
                Guard::TypeIs(ty) => put!(printer, "TYPE IS (", bare_type(ty), ")"),
                Guard::ClassIs(ty) => put!(printer, "CLASS IS (", bare_type(ty), ")"),
            });
            self.end(&case.marker, guard);
            self.indented(&case.body);
        }
        self.end(&it.end, "END SELECT");
    }

    pub(super) fn associate(&mut self, it: &Associate) {
        put!(
            self,
            named(&it.name),
            "ASSOCIATE (",
            list(it.associations.iter().map(|(name, selector)| (name, " => ", selector))),
            ")"
        );
        self.body(&it.body);
        self.end(&it.end, "END ASSOCIATE");
    }

    pub(super) fn block_construct(&mut self, it: &BlockConstruct) {
        put!(self, named(&it.name), "BLOCK");
        self.body(&it.body);
        self.end(&it.end, "END BLOCK");
    }

    pub(super) fn critical(&mut self, it: &Critical) {
        put!(self, named(&it.name), "CRITICAL (", list(&it.specifiers), ")");
        self.body(&it.body);
        self.end(&it.end, "END CRITICAL");
    }

    pub(super) fn change_team(&mut self, it: &ChangeTeam) {
        let associations = it.associations.iter().map(|(coarray, selector)| (coarray, " => ", selector));
        put!(
            self,
            named(&it.name),
            "CHANGE TEAM (",
            it.team,
            after(", ", associations),
            after(", ", &it.specifiers),
            ")"
        );
        self.body(&it.body);
        self.end(&it.end, ("END TEAM (", list(&it.end_specifiers), ")"));
    }

    pub(super) fn kernel_loop(&mut self, it: &CufKernel) {
        fn extents(values: &[Option<Expr>]) -> impl Print {
            let (before, behind) = if values.len() > 1 { ("(", ")") } else { ("", "") };
            enclosed(before, values.iter().map(|value| (value.is_none().then_some("*"), value)), ",", behind)
        }
        put!(self, "!$CUF KERNEL DO", enclosed(" (", &it.depth, "", ")"));
        if !it.grid.is_empty() {
            put!(self, " <<<", extents(&it.grid), ",", extents(&it.block), after(",STREAM=", &it.stream), ">>>");
        }
        let reductions =
            it.reductions.iter().map(|it| (("REDUCE(", it.op.text()), ":", joined(&it.variables, ","), ")"));
        put!(self, enclosed(" ", reductions, " ", ""));
        self.end_line();
        self.block(it.body.as_slice());
    }
}

impl Print for ConcurrentHeader {
    fn print(&self, printer: &mut Printer) {
        let controls = self
            .controls
            .iter()
            .map(|it| ((written(&it.variable), "="), &it.lower, (":", &it.upper), after(":", &it.step)));
        put!(printer, "(", self.ty.as_ref().map(|ty| (ty, "::")), list(controls), after(", ", &self.mask), ")");
    }
}

impl Print for Locality {
    fn print(&self, printer: &mut Printer) {
        match self {
            Locality::Local(names) => put!(printer, "LOCAL(", list(names), ")"),
            Locality::LocalInit(names) => put!(printer, "LOCAL_INIT(", list(names), ")"),
            Locality::Reduce(operator, names) => put!(printer, "REDUCE(", operator.text(), ":", list(names), ")"),
            Locality::Shared(names) => put!(printer, "SHARED(", list(names), ")"),
            Locality::DefaultNone => put!(printer, "DEFAULT(NONE)"),
        }
    }
}

impl Print for CaseValue {
    fn print(&self, printer: &mut Printer) {
        match self {
            CaseValue::One(value) => put!(printer, value),
            CaseValue::Range(lower, upper) => put!(printer, lower, ":", upper),
        }
    }
}
