//! A puzzle on the table.

use crate::ai::puzzles::Puzzle;
use crate::game::Setup;
use crate::ui::model::exercise::{Exercise, Goal};

pub struct Round {
    pub puzzle: Puzzle,
    pub exercise: Exercise,
    /// Which of a lesson's positions it is, from 0, and how many there are. Otherwise it is rated.
    pub step: Option<(usize, usize)>,
    pub(super) is_on_record: bool,
}

impl Round {
    pub fn new(puzzle: Puzzle, step: Option<(usize, usize)>) -> Self {
        let setup = Setup::chosen(puzzle.variant, puzzle.deal.clone());
        let exercise = Exercise::new(&setup, &puzzle.moves, Goal::Reach(puzzle.clone().into()));
        Self { puzzle, exercise, step, is_on_record: false }
    }
}
