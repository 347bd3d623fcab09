//! Fortran scopes, symbols, types, shapes and constants.
