//! The Fortran checker, from the prescanner on.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let choices = [
        "-fc1 -ffree-form -pedantic",
        "-fc1 -ffree-form -fopenmp -fopenacc",
        "-fc1 -ffree-form -x cuda",
        "-fc1 -ffixed-form -cpp -fopenmp",
    ];
    fastlit_fuzz::run(fastlit_driver::flang, &fastlit_fuzz::pick(data, &choices), data);
});
