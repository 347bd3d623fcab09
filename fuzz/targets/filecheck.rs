//! FileCheck, on a file that is its own input, as most of LLVM's tests of it are.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = fastlit_fuzz::file("input", data);
    let choices = [
        "",
        "-vv --color --dump-input=always",
        "--match-full-lines --ignore-case",
        "--strict-whitespace --enable-var-scope -DX=a -D#N=1",
    ];
    let args = [vec!["-", "--input-file", input.to_str().unwrap()], fastlit_fuzz::pick(data, &choices)].concat();
    fastlit_fuzz::run(fastlit_filecheck::filecheck, &args, data);
});
