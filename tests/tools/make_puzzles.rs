//! Writes the lessons' positions, and the puzzles that come with the program, into the source tree:
//! `cargo run --release --example make-puzzles`.

use std::io;
use std::path::Path;

use alternation::internal::{Cancel, Puzzle, make_lessons, make_puzzle};
use alternation::rules::Variant;
use rayon::prelude::*;

/// One in so many is kept, so that the ratings are spread evenly.
const MADE_FOR_ONE: usize = 3;
const KEPT: usize = 30;

fn spread_of_puzzles(variant: Variant) -> Vec<Puzzle> {
    let seeds = (0..KEPT * MADE_FOR_ONE).into_par_iter();
    let mut made: Vec<Puzzle> =
        seeds.filter_map(|seed| make_puzzle(variant, seed as u64, &Cancel::default())).collect();
    made.sort_by_key(|puzzle| puzzle.rating);
    made.into_iter().step_by(MADE_FOR_ONE).collect()
}

fn write(variant: Variant, name: &str, puzzles: &[Puzzle]) -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    eprintln!("{variant}-{name}: {}", puzzles.len());
    std::fs::write(folder.join(format!("{variant}-{name}.tsv")), rows)
}

fn main() -> io::Result<()> {
    Variant::ALL
        .into_par_iter()
        .try_for_each(|variant| write(variant, "lessons", &make_lessons(variant)))?;
    Variant::ALL
        .into_iter()
        .try_for_each(|variant| write(variant, "puzzles", &spread_of_puzzles(variant)))
}
