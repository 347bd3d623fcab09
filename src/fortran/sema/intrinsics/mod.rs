//! The intrinsic procedures.
#![allow(unused)]
use crate::*;
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntrinsicRef;
impl IntrinsicRef {
    pub fn name(self) -> &'static str {
        todo!()
    }
    pub fn is_elemental(self) -> bool {
        todo!()
    }
    pub fn is_inquiry(self) -> bool {
        todo!()
    }
    pub fn is_transformational(self) -> bool {
        todo!()
    }
    pub fn is_pure(self) -> bool {
        todo!()
    }
    pub fn is_subroutine(self) -> bool {
        todo!()
    }
}
pub struct Specific {
    pub reference: IntrinsicRef,
    pub restricted: bool,
    pub interface: characteristics::Procedure,
}
pub fn is_function(name: Name) -> bool {
    todo!()
}
pub fn is_subroutine(name: Name) -> bool {
    todo!()
}
pub fn specific(cx: &Context, name: Name) -> Option<Specific> {
    todo!()
}
pub fn resolve(cx: &Context, name: Name, subroutine: bool, args: &[Argument], loc: Loc) -> Option<Expr> {
    todo!()
}
pub fn check_call(cx: &Context, call: &Call, loc: Loc) {
    todo!()
}
