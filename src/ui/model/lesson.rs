//! One marked move: the player is asked for a better one, and is then shown why it is better.

use crate::ai::review::{Attempt, Judgement, Mark, judge_attempt};
use crate::rules::{IllegalMove, Move, Position};
use crate::ui::services::Seconds;
use crate::ui::services::task::{Task, Waker};

/// So much of the better line is played out.
const MOVES_WATCHED: usize = 8;

pub enum Stage {
    /// With the last try, if there has been one, and why it will not do.
    Asking(Option<(Move, Attempt)>),
    Judging(Move, Task<Attempt>),
    Solved(Move),
    Shown,
    /// So many moves into the better line, with when the next is made.
    Watching(usize, Option<Seconds>),
}

pub struct Lesson {
    /// How many moves of its game come before it.
    pub place: usize,
    pub start: Position,
    pub played: Move,
    pub mark: Mark,
    pub stage: Stage,
    /// Whether the player's first answer was right. Asking to be shown is a wrong one.
    pub was_right: Option<bool>,
    /// What is on the table.
    position: Position,
}

impl Lesson {
    /// Nobody is asked to find what only hindsight shows.
    pub fn new(place: usize, start: Position, played: Move, mark: Mark) -> Self {
        let stage =
            if mark.judgement == Judgement::Mistake { Stage::Asking(None) } else { Stage::Shown };
        Self { place, position: start.clone(), start, played, mark, stage, was_right: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.stage, Stage::Asking(_))
    }

    pub fn is_answered(&self) -> bool {
        !self.is_asking() && !self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Judging(..))
    }

    /// The part of the better line that can be watched.
    pub fn line(&self) -> &[Move] {
        &self.mark.line[..self.mark.line.len().min(MOVES_WATCHED)]
    }

    pub fn next_step(&self) -> Option<Seconds> {
        if let Stage::Watching(_, due) = self.stage { due } else { None }
    }

    pub(super) fn answer(&mut self, mv: Move, waker: &Waker) -> Result<(), IllegalMove> {
        self.start.check(mv)?;
        let (start, played, mark) = (self.start.clone(), self.played, self.mark.clone());
        let task = waker.spawn(move |cancel| judge_attempt(&start, played, &mark, mv, cancel));
        self.stage = Stage::Judging(mv, task);
        Ok(())
    }

    pub(super) fn show(&mut self) {
        self.was_right.get_or_insert(false);
        self.enter(Stage::Shown);
    }

    /// Its first move comes at `due`.
    pub(super) fn watch(&mut self, due: Seconds) {
        self.enter(Stage::Watching(0, Some(due)));
    }

    /// Returns whether there is something new to show.
    pub(super) fn poll(&mut self, now: Seconds, step: Seconds) -> bool {
        let next = match &self.stage {
            Stage::Judging(mv, task) => match task.poll() {
                None => return false,
                Some(Ok(attempt)) => {
                    let is_right = attempt == Attempt::AboutAsGood;
                    self.was_right.get_or_insert(is_right);
                    if is_right { Stage::Solved(*mv) } else { Stage::Asking(Some((*mv, attempt))) }
                }
                Some(Err(_)) => Stage::Shown,
            },
            &Stage::Watching(shown, Some(due)) if due <= now => {
                Stage::Watching(shown + 1, (shown + 1 < self.line().len()).then_some(now + step))
            }
            _ => return false,
        };
        self.enter(next);
        true
    }

    fn enter(&mut self, stage: Stage) {
        let moves = match &stage {
            Stage::Solved(mv) => std::slice::from_ref(mv),
            Stage::Watching(shown, _) => &self.mark.line[..*shown],
            Stage::Asking(_) | Stage::Judging(..) | Stage::Shown => &[],
        };
        let mut position = self.start.clone();
        let played = position.play_all(moves);
        debug_assert!(played.is_ok(), "a lesson holds legal moves");
        (self.position, self.stage) = (position, stage);
    }
}
