name: CI

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # The Rust that Cargo.toml names, so that a new lint cannot stop a change.
      - run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile default
          rustup default "$rust"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/alternation-ci
          key: ci-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - run: .ci/run
