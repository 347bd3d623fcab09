//! The pipe functions (OpenCL C 3.0, 6.15.16).

use super::Call;
use crate::checker::{Checker, Parse};
use crate::expr::Expr;
use crate::types::{Access, Kind, Scalar, Type};

pub fn is_pipe_function(name: &str) -> bool {
    let ungrouped = name.strip_prefix("work_group_").or(name.strip_prefix("sub_group_")).unwrap_or(name);
    matches!(ungrouped, "reserve_read_pipe" | "reserve_write_pipe" | "commit_read_pipe" | "commit_write_pipe")
        || matches!(name, "read_pipe" | "write_pipe" | "get_pipe_num_packets" | "get_pipe_max_packets")
}

impl<'a> Checker<'a> {
    pub fn pipe_function(&mut self, call: &Call<'a>) -> Parse<Type<'a>> {
        let (name, arguments) = (call.name.text, &call.arguments);
        self.require_subgroups(call)?;
        match name {
            "read_pipe" | "write_pipe" if matches!(arguments.len(), 2 | 4) => {}
            "read_pipe" | "write_pipe" => {
                return self.fail(call.name.span, format!("invalid number of arguments to function: '{name}'"));
            }
            _ => self.require_count(call, if name.starts_with("get") { 1 } else { 2 })?,
        }
        let Kind::Pipe(packet, access) = arguments[0].ty.kind() else {
            return self.fail(call.name.span, format!("first argument to '{name}' must be a pipe type"));
        };
        let needed = if name.contains("read") { Access::ReadOnly } else { Access::WriteOnly };
        if name.starts_with("get") {
            return Ok(Type::of(Scalar::UnsignedInt));
        } else if access != needed {
            return self.fail(arguments[0].span, format!("invalid pipe access modifier (expecting {})", needed.name()));
        }
        let (reservation, count) = (Type::new(&Kind::Opaque("reserve_id_t")), Type::of(Scalar::UnsignedInt));
        let pointer = self.make(Kind::Pointer(packet));
        let (wanted, result) = match arguments.len() {
            _ if name.contains("reserve") => (vec![count], reservation),
            _ if name.contains("commit") => (vec![reservation], Type::void()),
            2 => (vec![pointer], Type::int()),
            _ => (vec![reservation, count, pointer], Type::int()),
        };
        let fits = |argument: &Expr<'a>, ty: Type<'a>| match ty.pointee() {
            Some(packet) => {
                argument.ty.pointee().or(argument.ty.element()).is_some_and(|pointee| pointee.matches(packet))
            }
            None => argument.ty.matches(ty) || argument.ty.is_integer() && ty.is_integer(),
        };
        match arguments[1..].iter().zip(wanted).find(|(argument, ty)| !fits(argument, *ty)) {
            Some((argument, ty)) => self.fail(
                call.name.span,
                format!("invalid argument type to function '{name}' (expecting {ty} having {})", argument.ty),
            ),
            None => Ok(result),
        }
    }
}
