//! Tells a misspelt name of a module or a file from the name of one that is not part of the project.

/// Libraries whose names are close to one another's, or to those that projects give their wrappers.
const LIBRARIES: [&str; 4] = ["netcdf", "pnetcdf", "cublasxt", "cublaslt"];

/// One slip in a word of some length. Names that differ in a digit or in a short part, as `fft_x` and `fft_y` do, are
/// usually a family.
pub fn is_misspelling(name: &str, known: &str) -> bool {
    let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    name.len().abs_diff(known.len()) <= 1
        && strsim::osa_distance(name, known) == 1
        && without_digits(name) != without_digits(known)
        && !name.eq_ignore_ascii_case(known)
        && !LIBRARIES.iter().any(|library| name.starts_with(library))
        && name
            .split(['_', '.'])
            .zip(known.split(['_', '.']))
            .all(|(one, other)| one == other || one.len().max(other.len()) > 4)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_slip_is_told_from_a_family() {
        for (name, known) in [("cudafro", "cudafor"), ("constant", "constants"), ("m_solvr", "m_solver")] {
            assert!(super::is_misspelling(name, known), "{name}");
        }
        for (name, known) in [("fft_x", "fft_y"), ("fftw3", "fftw"), ("pnetcdf", "netcdf"), ("defs.h", "defs.f")] {
            assert!(!super::is_misspelling(name, known), "{name}");
        }
    }
}
