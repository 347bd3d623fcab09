//! Inputs on which fuzzing found a panic or a hang.

use crate::sandbox::Sandbox;

#[test]
fn the_fortran_parser_recovers_past_a_nul_byte() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "subroutine s\n  x = = 'a\0b'\n  y = = 1\nend\n");
    sandbox.fastlit(&["tool", "flang", "-fc1", "a.f90"]).exits(1).says("a.f90:2:").says("a.f90:3:");
}
