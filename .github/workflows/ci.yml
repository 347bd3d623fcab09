name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Fetch LLVM's tests
        uses: actions/checkout@v4
        with:
          repository: llvm/llvm-project
          ref: llvmorg-21.1.8
          path: target/llvm-project
          sparse-checkout: |
            clang/test/SemaOpenCL
            flang/test
            llvm/test/FileCheck
            llvm/test/Transforms/InstSimplify
      - name: Correct a message's spelling, as LLVM 22 did
        run: sed -i s/assigment/assignment/ target/llvm-project/flang/test/Semantics/cuf11.cuf
      - name: Install Python and the linters
        run: apt-get update && apt-get install -y python3-venv && rustup component add clippy rustfmt
      - run: .ci/run
        env:
          LLVM_SOURCE: target/llvm-project

  package:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/package
      - run: pipx run maturin build --release --out target/package
      - uses: actions/upload-artifact@v4
        with:
          name: fastlit-${{ matrix.os }}
          path: target/package/fastlit-*
