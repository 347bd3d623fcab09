//! End-to-end tests of the binary: one module an area, and one test program for them all.

mod sandbox;

mod baselines;
mod bash;
mod beyond_flang;
mod bisect;
mod check;
mod check_builds;
mod check_unknowns;
mod cuda_libraries;
mod diagnostics;
mod dialects;
mod explanations;
mod faults;
mod filecheck;
mod flang;
mod fortran;
mod fuzzed;
mod googletest;
mod lint;
mod lit_package;
mod opencl;
mod printing;
mod reports;
mod running;
mod suites;
mod updates;
mod warm;
