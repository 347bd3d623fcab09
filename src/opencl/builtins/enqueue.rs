//! Enqueuing kernels, and the queries on blocks (OpenCL C 3.0, 6.15.17).

use super::Call;
use crate::checker::{Checker, Failed, Parse};
use crate::expr::{Expr, Shape};
use crate::types::{Kind, Scalar, Space, Type};

pub fn is_enqueue_function(name: &str) -> bool {
    matches!(
        name,
        "enqueue_kernel"
            | "get_kernel_work_group_size"
            | "get_kernel_preferred_work_group_size_multiple"
            | "get_kernel_max_sub_group_size_for_ndrange"
            | "get_kernel_sub_group_count_for_ndrange"
    )
}

impl<'a> Checker<'a> {
    pub fn enqueue_function(&mut self, call: &Call<'a>) -> Parse<Type<'a>> {
        if call.name.text == "enqueue_kernel" {
            return self.enqueue_kernel(call).map(|()| Type::int());
        }
        let has_range = call.name.text.ends_with("ndrange");
        self.require_count(call, 1 + usize::from(has_range))?;
        self.require_subgroups(call)?;
        if has_range {
            self.require_range(call, 0)?;
        }
        self.require_block(call, usize::from(has_range)).map(|_| Type::of(Scalar::UnsignedInt))
    }

    fn require(
        &mut self,
        call: &Call<'a>,
        index: usize,
        what: &str,
        fits: impl Fn(&Self, &Expr<'a>) -> bool,
    ) -> Parse<()> {
        let argument = &call.arguments[index];
        if fits(self, argument) {
            Ok(())
        } else {
            self.fail(argument.span, format!("illegal call to '{}', expected {what} argument type", call.name.text))
        }
    }

    fn require_range(&mut self, call: &Call<'a>, index: usize) -> Parse<()> {
        self.require(call, index, "'ndrange_t'", |_, argument| argument.ty.unqualified().spell() == "ndrange_t")
    }

    /// A block whose parameters are all `local void *`. Gives their number.
    fn require_block(&mut self, call: &Call<'a>, index: usize) -> Parse<usize> {
        self.require(call, index, "block", |_, argument| argument.ty.is_block())?;
        let block = call.arguments[index];
        let (parameters, mut outcome) = (block.ty.signature().ok_or(Failed)?.parameters, Ok(()));
        for (position, ty) in parameters.iter().enumerate() {
            if !ty.pointee().is_some_and(|pointee| pointee.is_void() && pointee.space() == Space::Local) {
                let written = if let Shape::Block(declared) = block.shape { declared[position].span } else { None };
                outcome = self.fail(
                    written.unwrap_or(block.span),
                    "blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'",
                );
            }
        }
        outcome.map(|()| parameters.len())
    }

    /// `count, events, event`
    fn require_events(&mut self, call: &Call<'a>) -> Parse<()> {
        let is_event = |ty: Option<Type>| ty.is_some_and(|ty| matches!(ty.kind(), Kind::Opaque("clk_event_t")));
        self.require(call, 3, "integer", |_, argument| argument.ty.is_integer())?;
        self.require(call, 4, "'clk_event_t *'", |this, list| {
            this.is_null(list) || is_event(list.ty.pointee().or(Some(list.ty.base_element())))
        })?;
        self.require(call, 5, "'clk_event_t *'", |this, event| this.is_null(event) || is_event(event.ty.pointee()))
    }

    /// `(queue, flags, range, [count, events, event,] block, sizes…)`
    fn enqueue_kernel(&mut self, call: &Call<'a>) -> Parse<()> {
        let (arguments, span) = (&call.arguments, call.name.span);
        if arguments.len() < 4 {
            return self.fail(
                span,
                format!("too few arguments to function call, expected at least 4, have {}", arguments.len()),
            );
        }
        self.require(call, 0, "'queue_t'", |_, argument| argument.ty.is_opaque("queue_t"))?;
        self.require(call, 1, "'kernel_enqueue_flags_t' (i.e. uint)", |_, argument| argument.ty.is_integer())?;
        self.require_range(call, 2)?;
        let block = match arguments.len() {
            4 => {
                self.require(call, 3, "block", |_, argument| argument.ty.is_block())?;
                if arguments[3].ty.signature().is_some_and(|signature| !signature.parameters.is_empty()) {
                    return self.fail(
                        arguments[3].span,
                        "blocks with parameters are not accepted in this prototype of enqueue_kernel call",
                    );
                }
                3
            }
            _ if arguments[3].ty.is_block() => 3,
            7.. => 6,
            _ => return self.fail(span, "illegal call to enqueue_kernel, incorrect argument types"),
        };
        let (wanted, sizes) = (self.require_block(call, block)?, &arguments[block + 1..]);
        if block == 6 {
            self.require_events(call)?;
        }
        if sizes.len() != wanted && !(block == 6 && sizes.is_empty()) {
            return self.fail(span, "mismatch in number of block parameters and local size arguments passed");
        }
        let (size_type, mut outcome) = (self.size_type(false), Ok(()));
        for size in sizes {
            if size.ty.is_integer() {
                self.check_value_change(Expr { ty: size.ty.unqualified(), ..*size }, size_type);
            } else {
                outcome = self
                    .fail(size.span, "illegal call to enqueue_kernel, parameter needs to be specified as integer type");
            }
        }
        outcome
    }
}
