//! The `fastlit` binary.

mod cli;

fn main() {
    std::process::exit(cli::main())
}
