//! What the commands share: how one fails, and how it speaks on standard error.

use std::io::{self, Write};

use crate::rules::{IllegalLine, NotationError, plain};
use crate::theme::ThemeError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] IllegalLine),
    #[error(transparent)]
    Theme(#[from] ThemeError),
    #[error("the output could not be written: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

/// For a type that has no zero.
pub fn parse_count<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    plain(text).trim().parse().map_err(|_| "give a whole number, 1 or more")
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn remark(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    plain(text).trim().parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}

/// Each is drawn, not counted up, so that seeds 1 and 2 share none.
pub fn seeds(seed: Option<u64>, count: u64) -> impl Iterator<Item = u64> {
    let mut generator = rand_mt::Mt64::new(seed.unwrap_or_else(rand::random));
    (0..count).map(move |_| generator.next_u64())
}
