//! References to procedures whose interfaces are implicit (15.4.2.2), checked against what the file knows of them.

use super::compatibility::Incompatible;
use crate::Liberty;
use std::rc::Rc;

use super::*;

impl Context<'_> {
    pub(super) fn check_implicit_call(&self, id: SymbolId, procedure: &Procedure, args: &[Argument], loc: Loc) {
        let name = self.declaration(id).name;
        // A library's routine has an interface, though not one that the checker knows.
        if self.is_bundled(self.ultimate(id)) || self.declaration(id).is(Flags::GENERATED) {
            return args.iter().filter_map(|arg| arg.expr()?.first_symbol()).for_each(|id| self.note_defined(id));
        }
        if !procedure.implicit_interface
            && let Some(why) = procedure.why_explicit(self)
        {
            error!(self, loc, "References to the procedure '{name}' require an explicit interface")
                .unless(Liberty::LaxArguments)
                .because(Message::new(Severity::Because, loc, why.to_owned()));
        }
        let is_sound = self.passes(|| args.iter().for_each(|arg| self.check_implicit_argument(arg)));
        if !is_sound && !self.allows(Liberty::FollowOnErrors) {
            return;
        }
        let definition = self
            .is_external(id)
            .then(|| self[self.global_scope()].get(name))
            .flatten()
            .filter(|&global| self[global].subprogram().is_some());
        if definition.is_none() && self.is_external(id) && self.allows(Liberty::CallsAcrossFiles) {
            self.note_external_call(name, procedure, args, loc);
        }
        match definition.and_then(|global| self.characterize(global)) {
            Some(_) if !is_sound => {}
            Some(known) => {
                let (_, messages) = self.capture(|| self.check_arguments(&known, args, true, loc));
                if messages.iter().any(Message::is_error) {
                    let said = warn!(
                        self,
                        "known-bad-implicit-interface",
                        loc,
                        "If the procedure's interface were explicit, this reference would be in error"
                    );
                    messages.into_iter().for_each(|reason| _ = said.because(Message { flag: None, ..reason }));
                } else {
                    self.say_all(messages);
                }
            }
            // flang compares the references only to a procedure that nothing declares.
            None if self.declaration(id).owner == self.global_scope() => {
                self.compare_with_first_call(name, procedure, args, loc)
            }
            None => {}
        }
    }

    fn check_implicit_argument(&self, arg: &Argument) {
        let loc = arg.loc;
        if let Some(keyword) = arg.keyword {
            error!(
                self,
                loc, "Keyword '{keyword}=' may not appear in a reference to a procedure with an implicit interface"
            );
        }
        let Some(actual) = arg.expr() else { return };
        actual.first_symbol().inspect(|&id| self.note_defined(id));
        match actual.data_type() {
            _ if actual.is_boz() => {
                _ = error!(self, loc, "BOZ argument {} requires an explicit interface", self.spell(actual))
            }
            _ if matches!(actual.kind, Kind::Null(_)) => {
                _ = error!(self, loc, "Null pointer argument '{}' requires an explicit interface", self.spell(actual))
            }
            Some(Type::Assumed) => _ = error!(self, loc, "Assumed type actual argument requires an explicit interface"),
            Some(Type::Unlimited) => {
                _ = error!(self, loc, "Unlimited polymorphic actual argument requires an explicit interface")
                    .unless(Liberty::GnuArguments)
            }
            Some(Type::Derived(derived)) if !derived.params().is_empty() => {
                _ = error!(self, loc, "Parameterized derived type actual argument requires an explicit interface")
            }
            Some(_) => {}
            None => _ = self.check_passable(actual, loc),
        }
        self.check_percent_val(arg);
        self.check_implicit_attributes(actual, loc);
    }

    /// The attributes of a variable that ask for an explicit interface.
    fn check_implicit_attributes(&self, actual: &Expr, loc: Loc) {
        let Some(id) = actual.whole_object_or_component() else { return };
        let name = self[id].name;
        if actual.shape.assumed_rank && actual.ty != Some(Type::Assumed) {
            error!(self, loc, "Assumed rank argument '{name}' requires an explicit interface");
        }
        // The standard has no such rule.
        for attr in (self.attrs(id) & (Attrs::ASYNCHRONOUS | Attrs::VOLATILE))
            .iter()
            .filter(|_| !self.allows(Liberty::VolatileWithoutInterface))
        {
            error!(self, loc, "{attr} argument '{name}' requires an explicit interface");
        }
        if self.cuda_of(id).is_some() {
            warn!(
                self,
                "cuda-usage",
                loc,
                "Actual argument '{}' with CUDA data attributes should be passed via an explicit interface",
                self.spell(actual)
            )
            .unless(Liberty::NoAdvice);
        }
    }

    /// Two references to one external procedure should imply the same interface.
    fn compare_with_first_call(&self, name: Name, procedure: &Procedure, args: &[Argument], loc: Loc) {
        const FLAG: &str = "incompatible-implicit-interfaces";
        if !self.features.warns(FLAG) || name.starts_with("mpi_") && self.allows(Liberty::MpiWithoutInterface) {
            return;
        }
        let implied = |arg: &Argument| {
            let kind = match arg.expr() {
                None => DummyKind::AlternateReturn,
                Some(actual) if self.is_procedure_expr(actual) => {
                    DummyKind::Procedure(self.characterize_expr(actual)?, Attrs::empty())
                }
                Some(actual) => {
                    let ty = actual.ty.as_ref()?.monomorphic();
                    // By sequence association an element of a contiguous array, or a string, suits a scalar and an array.
                    let starts_sequence = ty.length().is_some()
                        || (self.is_array_element(actual)
                            && actual
                                .parts()
                                .find(|part| part.rank() > 0)
                                .is_some_and(|array| self.is_simply_contiguous(array)));
                    let shape =
                        if starts_sequence { Shape::assumed_rank() } else { Shape::of_rank(actual.rank().min(1)) };
                    DummyKind::Data(Data { form: ArrayForm::Explicit, ..Data::new(ty, shape, Attrs::empty()) })
                }
            };
            Some(Dummy { name: None, pass: false, kind })
        };
        let Some(dummies) = args.iter().map(implied).collect() else { return };
        let this = Rc::new(Procedure { dummies, ..procedure.clone() });
        let (first_loc, first) =
            self.model.implicit_calls.borrow_mut().entry(name).or_insert((loc, this.clone())).clone();
        if first_loc != loc
            && let Err(Incompatible(why)) =
                self.compare_interfaces(&this, &first, Leniency { elemental: true, implicit: true })
        {
            warn!(
                self,
                FLAG, loc, "Reference to the procedure '{name}' has an implicit interface that is distinct from another reference: {why}"
            )
            .note(first_loc, format!("previous reference to '{name}'"));
        }
    }
}
