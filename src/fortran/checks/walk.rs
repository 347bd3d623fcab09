//! The walk over every statement of a file.

use fastlit_fortran_sema::{Context, ast};

/// Where a statement stands.
pub struct Place<'a> {
    pub unit: &'a ast::Unit,
    /// The constructs around it, outermost first.
    pub constructs: Vec<&'a ast::Stmt>,
    /// The statements after it in its block.
    pub following: &'a [ast::Stmt],
}

/// Visits the statements of each unit and then those of its subprograms, but not those of interface bodies.
pub fn each_statement<'a>(cx: &Context<'a>, visit: &mut dyn FnMut(&'a ast::Stmt, &Place<'a>)) {
    each_unit(cx, &cx.parsed.units, &mut |unit| {
        block(cx, &unit.body, &mut Place { unit, constructs: Vec::new(), following: &[] }, visit);
    });
}

/// Visits the units whose names were resolved, hosts first.
pub fn each_unit<'a>(cx: &Context, units: &'a [ast::Unit], visit: &mut dyn FnMut(&'a ast::Unit)) {
    for unit in units.iter().filter(|unit| cx.unit_scope(unit).is_some()) {
        visit(unit);
        each_unit(cx, &unit.subprograms, visit);
    }
}

fn block<'a>(
    cx: &Context,
    body: &'a [ast::Stmt],
    place: &mut Place<'a>,
    visit: &mut dyn FnMut(&'a ast::Stmt, &Place<'a>),
) {
    for (index, stmt) in body.iter().enumerate() {
        place.following = &body[index + 1..];
        cx.enter(stmt);
        visit(stmt, place);
        stmt.for_each_block(&mut |inner| {
            place.constructs.push(stmt);
            block(cx, inner, place, visit);
            place.constructs.pop();
        });
    }
}
