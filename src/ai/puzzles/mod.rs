//! Short puzzles from real games. `docs/ai.md` has the method.

mod aim;
mod graph;
mod idea;
mod mining;
mod rating;

use std::fmt;

pub use self::aim::Aim;
pub use self::idea::Idea;
pub use self::mining::make_puzzle;
pub use self::rating::Rating;
use crate::rules::{Deal, Move, Variant, format_moves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub variant: Variant,
    pub deal: Deal,
    /// They lead from the opening to its position.
    pub moves: Vec<Move>,
    pub aim: Aim,
    pub idea: Idea,
    pub rating: Rating,
    /// One of the shortest. The game can be won after it.
    pub solution: Vec<Move>,
}

/// The row that `alternation-cli puzzles` prints.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { deal, aim, idea, rating, .. } = self;
        let [moves, solution] = [&self.moves, &self.solution].map(|moves| format_moves(moves));
        write!(f, "{deal}\t{moves}\t{aim}\t{}\t{}\t{solution}", idea.key(), rating.0)
    }
}
