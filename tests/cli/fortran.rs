//! The bundled flang as users meet it. The language's rules are in `tests/Semantics`.

use crate::sandbox::{Ran, Sandbox};

const SUITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/Semantics");

fn flang(source: impl AsRef<[u8]>) -> Ran {
    Sandbox::new().write("a.f90", source).fastlit(&["tool", "flang", "-fc1", "a.f90"])
}

#[test]
fn our_suite_passes() {
    let ran = Sandbox::new().fastlit(&[SUITE]);
    let results = ran.exits(0).results();
    assert!(results.len() >= 30 && results.iter().all(|result| result.1 == "PASS"), "{}", ran.stdout);
}

#[test]
fn a_file_gives_the_same_diagnostics_however_it_was_saved() {
    let clean = "! caf\u{e9}\nlogical flag\nflag = flag + 1\nend\n";
    let latin1: Vec<u8> = clean.chars().map(|letter| letter as u8).collect();
    let saved = [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.trim_end().to_owned()];
    for source in saved.into_iter().map(String::into_bytes).chain([latin1]) {
        flang(source).exits(1).says("a.f90:3:8: error: Operands of + must be numeric; have LOGICAL(4) and INTEGER(4)");
    }
}

#[test]
fn every_bundled_standard_module_loads() {
    for module in ["iso_fortran_env", "iso_c_binding", "ieee_arithmetic", "ieee_exceptions", "ieee_features"] {
        flang(format!("use, intrinsic :: {module}\nend\n")).exits(0);
    }
}
