//! The C preprocessor, for both Fortran and OpenCL C.
