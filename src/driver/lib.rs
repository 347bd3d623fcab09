//! flang's and clang's command lines, mapped onto the bundled checkers.
