//! Expected diagnostics: reading annotations, and comparing them with what a compiler printed.
