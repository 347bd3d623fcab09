//! Constant values.
#![allow(unused)]
use crate::*;
#[derive(Clone, Debug, PartialEq)]
pub struct Constant;
pub fn spell(cx: &Context, expr: &Expr) -> String {
    todo!()
}
pub fn real_literal(cx: &Context, text: &str, kind: u8, loc: Loc) -> Expr {
    todo!()
}
impl Expr {
    pub fn integer(value: i128, kind: u8) -> Expr {
        todo!()
    }
    pub fn unsigned(value: u128, kind: u8) -> Expr {
        todo!()
    }
    pub fn logical(value: bool, kind: u8) -> Expr {
        todo!()
    }
    pub fn character(value: Vec<u32>, kind: u8) -> Expr {
        todo!()
    }
    pub fn to_i64(&self) -> Option<i64> {
        todo!()
    }
    pub fn to_bool(&self) -> Option<bool> {
        todo!()
    }
    pub fn to_text(&self) -> Option<String> {
        todo!()
    }
    pub fn to_i64s(&self) -> Option<Vec<i64>> {
        todo!()
    }
}
