//! lit's shell and its small built-in commands.
