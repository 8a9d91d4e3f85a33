//! A line of play to step through or watch. It never touches the game.

use super::Seconds;
use crate::ai::coach::{Advice, Reason, View, advise};
use crate::rules::{Move, Position};
use crate::ui::services::task::{Pending, Waker, take_finished};

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    First,
    Back,
    Forward,
    Last,
    /// To the position after this many moves.
    To(usize),
}

pub enum Subject {
    Win,
    /// A win from where the player went another way.
    TurningPoint {
        played: Move,
        first_lost: Option<usize>,
    },
    Coach(CoachLine),
}

/// The coach's line grows as it is watched.
#[derive(Default)]
pub struct CoachLine {
    /// One for each move so far.
    reasons: Vec<Reason>,
    thinking: Pending<(), Option<Advice>>,
    has_ended: bool,
}

pub struct Replay {
    pub subject: Subject,
    /// How many of the game's moves come before the line.
    pub branches_after: usize,
    start: Position,
    line: Vec<Move>,
    cursor: usize,
    position: Position,
    /// When the next move is made, while it plays by itself.
    next_step: Option<Seconds>,
}

impl Replay {
    /// `line` must be legal from `start`.
    pub fn new(subject: Subject, start: Position, branches_after: usize, line: Vec<Move>) -> Self {
        Self {
            subject,
            branches_after,
            position: start.clone(),
            start,
            line,
            cursor: 0,
            next_step: None,
        }
    }

    pub fn of_coach(start: Position, branches_after: usize) -> Self {
        Self::new(Subject::Coach(CoachLine::default()), start, branches_after, Vec::new())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves_shown(&self) -> &[Move] {
        &self.line[..self.cursor]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.line.get(self.cursor).copied()
    }

    /// Why the coach makes the next move.
    pub fn reason(&self) -> Option<Reason> {
        let Subject::Coach(coach) = &self.subject else { return None };
        coach.reasons.get(self.cursor).copied()
    }

    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn next_step(&self) -> Option<Seconds> {
        self.next_step
    }

    /// Whether the next move is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.next_move().is_none()
            && matches!(&self.subject, Subject::Coach(coach) if !coach.has_ended)
    }

    pub(super) fn step(&mut self, stride: Stride) {
        self.next_step = None;
        self.seek(match stride {
            Stride::First => 0,
            Stride::Back => self.cursor.saturating_sub(1),
            Stride::Forward => self.cursor + 1,
            Stride::Last => usize::MAX,
            Stride::To(cursor) => cursor,
        });
    }

    /// If it plays, its first move comes at `due`.
    pub(super) fn play_or_pause(&mut self, due: Seconds) {
        self.next_step = self.next_step.xor(Some(due));
        if self.next_step.is_some() && self.next_move().is_none() && !self.is_busy() {
            self.seek(0);
        }
    }

    /// Thinks, and makes a move that is due. Returns whether there is something new to show.
    pub(super) fn poll(&mut self, now: Seconds, step: Seconds, waker: &Waker) -> bool {
        let was_busy = self.is_busy();
        let is_due = self.next_step.is_some_and(|due| due <= now) && !was_busy;
        if is_due {
            self.seek(self.cursor + 1);
            self.next_step = (self.next_move().is_some() || self.is_busy()).then_some(now + step);
        }
        self.think(waker);
        (is_due || was_busy) && !self.is_busy()
    }

    /// Keeps the coach a move ahead of the one on show.
    fn think(&mut self, waker: &Waker) {
        let Subject::Coach(coach) = &mut self.subject else { return };
        match take_finished(&mut coach.thinking) {
            Some(((), Ok(Some(Advice { mv, reason })))) => {
                self.line.push(mv);
                coach.reasons.push(reason);
            }
            Some(_) => coach.has_ended = true,
            None => {}
        }
        if !coach.has_ended && coach.thinking.is_none() && self.line.len() < self.cursor + 2 {
            let mut end = self.position.clone();
            coach.has_ended = end.play_all(&self.line[self.cursor..]).is_err();
            coach.thinking = Some(((), waker.spawn(move |_| advise(&View::of(&end)))));
        }
    }

    fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.line.len());
        self.position = self.start.clone();
        let replayed = self.position.play_all(&self.line[..self.cursor]);
        debug_assert!(replayed.is_ok(), "a replay holds legal moves");
    }
}
