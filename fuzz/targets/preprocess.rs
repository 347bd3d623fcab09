//! The preprocessor alone, in both dialects.
#![no_main]

use fastlit_preprocess::{Dialect, Preprocessor, Stream};
use fastlit_source::Sources;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for dialect in [Dialect::C, Dialect::Fortran] {
        let mut sources = Sources::default();
        let file = sources.add("input", data.to_vec());
        Preprocessor::new(dialect).run(&mut sources, file, &mut Stream::default());
    }
});
