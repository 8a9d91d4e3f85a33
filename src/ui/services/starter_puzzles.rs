//! The lessons' positions, and puzzles that come with the program so that the first never waits.
//!
//! Each file is rows of `alternation-cli puzzles`, which the example `make-puzzles` writes.

use include_dir::{Dir, include_dir};

use crate::ai::puzzles::{Idea, Puzzle};
use crate::rules::Variant;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

pub fn puzzles(variant: Variant) -> Vec<Puzzle> {
    read(variant, "puzzles")
}

/// Three for each idea that the game has, the easiest first.
pub fn lessons(variant: Variant) -> Vec<Puzzle> {
    read(variant, "lessons")
}

pub fn has_lesson(variant: Variant, idea: Idea) -> bool {
    rows(variant, "lessons").any(|row| row.split('\t').any(|field| field == idea.key()))
}

fn read(variant: Variant, name: &str) -> Vec<Puzzle> {
    rows(variant, name).filter_map(|row| Puzzle::parse(variant, row)).collect()
}

fn rows(variant: Variant, name: &str) -> std::str::Lines<'static> {
    let file =
        FILES.get_file(format!("{variant}-{name}.tsv")).and_then(|file| file.contents_utf8());
    file.unwrap_or_default().lines()
}
