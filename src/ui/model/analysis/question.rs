//! What the player can ask about a position, and what comes back.

use std::time::{Duration, Instant};

use crate::ai::advice::{Advice, Guidance};
use crate::ai::solver::Verdict;
use crate::rules::Move;
use crate::ui::services::task::Crashed;

pub(super) const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
/// How long a hint may take before the player is told that it is being looked for.
pub const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    CanItBeWon,
    ShowWin,
    /// From which move of the game it could last be won.
    WayBack,
}

pub enum Answer {
    Hint(Option<Advice>),
    /// A hint was asked for, and it is proved that no move wins.
    NoWinLeft,
    Verdict(Verdict),
    NoWayBack,
    Crashed(Crashed),
}

/// What finished work has brought.
pub enum Arrival {
    /// It is in the analysis's `answer`.
    Answer,
    Win(Vec<Move>),
    /// A win is proved after so many of the game's moves.
    WayBack(usize),
}

pub(super) enum Finding {
    Hint(Guidance),
    Verdict(Verdict),
    WayBack(Option<usize>),
}

#[derive(Clone, Copy)]
pub struct Asked {
    pub question: Question,
    pub(super) since: Instant,
}

impl Asked {
    /// A hint is nearly always ready before a word about it could be read.
    pub fn is_worth_showing(self) -> bool {
        self.question != Question::Hint || self.since.elapsed() > PATIENCE
    }

    /// The share of the allowed time that has passed.
    pub fn progress(self) -> f32 {
        self.since.elapsed().div_duration_f32(TIME_TO_ANSWER).min(1.0)
    }
}
