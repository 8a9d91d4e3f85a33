//! Moves with a cursor, which can step or play by itself.

use crate::rules::{Move, Position};
use crate::ui::services::Seconds;

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    First,
    Back,
    Forward,
    Last,
    /// To a marked move of a review. Past the last comes the first again.
    NextMark,
    PreviousMark,
    /// To the position after this many moves.
    To(usize),
}

pub struct Line {
    start: Position,
    /// They are legal from the start.
    pub moves: Vec<Move>,
    cursor: usize,
    position: Position,
    /// When the next move is made, while it plays by itself.
    pub next_step: Option<Seconds>,
}

impl Line {
    pub fn new(start: &Position, moves: Vec<Move>) -> Self {
        Self { start: start.clone(), position: start.clone(), moves, cursor: 0, next_step: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn shown(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.cursor).copied()
    }

    /// `marks` are the places of the marked moves, in order.
    pub fn step(&mut self, stride: Stride, marks: &[usize]) {
        let (cursor, mut marks_in_turn) = (self.cursor, marks.iter());
        self.next_step = None;
        self.seek(match stride {
            Stride::First => 0,
            Stride::Back => cursor.saturating_sub(1),
            Stride::Forward => cursor + 1,
            Stride::Last => usize::MAX,
            Stride::NextMark => {
                *marks_in_turn.find(|&&mark| mark > cursor).or(marks.first()).unwrap_or(&cursor)
            }
            Stride::PreviousMark => {
                *marks_in_turn.rfind(|&&mark| mark < cursor).or(marks.last()).unwrap_or(&cursor)
            }
            Stride::To(place) => place,
        });
    }

    /// A line that is at its end for good plays from its start.
    pub fn play_or_pause(&mut self, now: Seconds, may_grow: bool) {
        self.next_step = self.next_step.xor(Some(now));
        if self.next_step.is_some() && self.next_move().is_none() && !may_grow {
            self.seek(0);
        }
    }

    /// Returns whether a move was due, and has been made. Another will be due `next`.
    pub fn advance(&mut self, now: Seconds, next: Seconds, may_grow: bool) -> bool {
        let is_due = self.next_step.is_some_and(|due| due <= now);
        if !is_due || may_grow && self.next_move().is_none() {
            return false;
        }
        self.seek(self.cursor + 1);
        self.next_step = (self.next_move().is_some() || may_grow).then_some(next);
        true
    }

    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.position = self.start.clone();
        let replayed = self.position.play_all(&self.moves[..self.cursor]);
        debug_assert!(replayed.is_ok(), "a line holds legal moves");
    }
}
