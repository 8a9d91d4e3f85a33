//! What an exercise asks for, and how an answer is judged.

use crate::ai::Cancel;
use crate::ai::review::{Attempt, Mark, judge_attempt};
use crate::rules::{Move, Position};

/// So much of an answer is played out.
const MOVES_WATCHED: usize = 8;

/// A move that a review has marked.
#[derive(Clone)]
pub struct Lesson {
    pub played: Move,
    pub mark: Mark,
}

pub enum Goal {
    /// Find a move that does better.
    Improve(Lesson),
    /// Play on, with any help. At a marked move, the review's answer is the first hint.
    PlayOn(Option<Lesson>),
}

impl Goal {
    pub fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Improve(lesson) => Some(lesson),
            Self::PlayOn(lesson) => lesson.as_ref(),
        }
    }

    /// The part of the answer that can be watched.
    pub fn line(&self) -> &[Move] {
        let line = self.lesson().map_or(&[][..], |lesson| &lesson.mark.line);
        &line[..line.len().min(MOVES_WATCHED)]
    }

    /// What judges a move from `start`, on another thread. With none, every legal move stands.
    pub(super) fn judge(
        &self,
        start: &Position,
    ) -> Option<impl FnOnce(Move, &Cancel) -> Attempt + use<>> {
        let Self::Improve(lesson) = self else { return None };
        let (start, Lesson { played, mark }) = (start.clone(), lesson.clone());
        Some(move |mv, cancel: &Cancel| judge_attempt(&start, played, &mark, mv, cancel))
    }
}
