//! The OpenCL C checker, and `-verify`.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let choices = [
        "-cc1 -x cl -verify -pedantic",
        "-cc1 -x cl -cl-std=CL2.0 -Weverything",
        "-cc1 -x cl -cl-std=CL3.0 -finclude-default-header",
        "-cc1 -x cl -cl-std=CL1.1 -triple spir -fblocks -fdeclare-opencl-builtins",
    ];
    fastlit_fuzz::run(fastlit_driver::clang, &fastlit_fuzz::pick(data, &choices), data);
});
