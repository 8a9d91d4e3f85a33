//! The tests that use the product from outside. They are one program, so that it is linked once.
#![cfg(test)]

mod cli;
mod hints;
mod levels;
mod puzzles;
mod reference;
mod review;
mod rules;
mod sounds;
mod themes;
mod translations;
mod window;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(104), failure_persistence: None, ..Config::default() }
}

/// A folder of its own, whose name is as awkward as a home folder's can be.
fn scratch() -> tempfile::TempDir {
    tempfile::Builder::new().prefix("Zoë 李 ").tempdir().unwrap()
}

/// Writes a file, and the folders above it.
fn put(path: &std::path::Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}
