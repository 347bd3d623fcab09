//! Fortran source forms, the parser and the syntax tree.
