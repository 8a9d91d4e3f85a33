use std::fmt;

use super::{Aim, Idea, Rating};
use crate::ai::view::View;
use crate::rules::{Deal, Move, Position, Variant, format_moves, parse_moves};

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

impl Puzzle {
    /// From the row that it prints as.
    pub fn parse(variant: Variant, row: &str) -> Option<Self> {
        let [deal, moves, aim, idea, rating, solution] = Vec::from_iter(row.split('\t'))[..] else {
            return None;
        };
        let mut puzzle = Self {
            variant,
            deal: deal.parse().ok()?,
            moves: parse_moves(moves).ok()?,
            aim: Aim::parse(aim)?,
            idea: idea.parse().ok()?,
            rating: Rating(rating.parse().ok()?),
            solution: Vec::new(),
        };
        let start = View::of(&puzzle.position());
        let mut view = start.clone();
        for mv in parse_moves(solution).ok()? {
            if puzzle.aim.is_reached(&start, &view) {
                break;
            }
            view.play(mv);
            puzzle.solution.push(mv);
        }
        Some(puzzle)
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(self.variant, &self.deal);
        let played = position.play_all(&self.moves);
        debug_assert!(played.is_ok(), "a puzzle holds legal moves");
        position
    }
}

/// The row that `alternation-cli puzzles` prints.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { deal, aim, idea, rating, .. } = self;
        let mut end = self.position();
        end.play_all(&self.solution).map_err(|_| fmt::Error)?;
        let solution = [self.solution.clone(), aim.sequel(&end)].concat();
        let [moves, solution] = [&self.moves, &solution].map(|moves| format_moves(moves));
        write!(f, "{deal}\t{moves}\t{aim}\t{}\t{}\t{solution}", idea.key(), rating.0)
    }
}
