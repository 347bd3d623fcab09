//! Constant folding.
#![allow(unused)]
use crate::*;
pub fn fold(cx: &Context, expr: Expr, loc: Loc) -> Expr {
    todo!()
}
pub fn substitute(cx: &Context, expr: &Expr, replace: &dyn Fn(&Expr) -> Option<Expr>, loc: Loc) -> Expr {
    todo!()
}
pub fn convert(cx: &Context, expr: Expr, to: &Type, loc: Loc) -> Expr {
    todo!()
}
pub fn initializer(cx: &Context, value: &Expr, array: &ArraySpec) -> Expr {
    todo!()
}
