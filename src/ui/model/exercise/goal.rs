//! What an exercise asks for, and how a move is judged.

use crate::ai::Cancel;
use crate::ai::puzzles::Puzzle;
use crate::ai::review::{Attempt, Failure, Lesson};
use crate::rules::{Move, Position};

/// So much of an answer is played out.
const MOVES_WATCHED: usize = 8;

#[derive(Clone)]
pub enum Goal {
    /// Find a way that does better.
    Improve(Box<Lesson>),
    Reach(Box<Puzzle>),
    /// Play on, with any help. At one of the review's marks, its answer is the first hint.
    PlayOn(Vec<Lesson>),
}

impl Goal {
    pub fn lesson_at(&self, position: &Position) -> Option<&Lesson> {
        let lessons = match self {
            Self::Improve(lesson) => std::slice::from_ref(&**lesson),
            Self::Reach(_) => &[],
            Self::PlayOn(lessons) => lessons,
        };
        lessons.iter().find(|lesson| lesson.position == *position)
    }

    /// The part of the answer that can be watched.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Improve(lesson) => &lesson.mark.line[..lesson.mark.line.len().min(MOVES_WATCHED)],
            Self::Reach(puzzle) => &puzzle.solution,
            Self::PlayOn(_) => &[],
        }
    }

    /// The moves that follow by themselves once it is reached.
    pub(super) fn sequel(&self, position: &Position) -> Vec<Move> {
        match self {
            Self::Reach(puzzle) => puzzle.aim.sequel(position),
            Self::Improve(_) | Self::PlayOn(_) => Vec::new(),
        }
    }

    /// Judges a legal move from `before`, which the `earlier` moves have led to from the start.
    pub(super) fn judge(
        &self,
        earlier: &[Move],
        before: &Position,
        mv: Move,
        cancel: &Cancel,
    ) -> Attempt {
        match (self, self.lesson_at(before)) {
            (Self::Improve(lesson), _) => match lesson.judge(&[earlier, &[mv]].concat(), cancel) {
                Attempt::Fails(failure) => Attempt::Fails(failure.discreet()),
                attempt => attempt,
            },
            (Self::Reach(puzzle), _) => puzzle.judge(before, mv, cancel),
            (Self::PlayOn(_), Some(lesson)) => match lesson.judge(&[mv], cancel) {
                Attempt::Succeeds => Attempt::GoesOn,
                attempt => attempt,
            },
            (Self::PlayOn(_), None) => {
                Failure::if_losing(before, mv, cancel).map_or(Attempt::GoesOn, Attempt::Fails)
            }
        }
    }
}
