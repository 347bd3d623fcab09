//! The OpenCL C parser, types and rules.
