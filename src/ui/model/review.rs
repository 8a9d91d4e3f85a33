//! Steps through a winning line without touching the game.

use crate::rules::{Move, Position};

#[derive(Clone, Copy)]
pub enum Stride {
    First,
    Back,
    Forward,
    Last,
}

/// What the player did where the line starts.
pub struct Mistake {
    pub played: Move,
    /// What is known of the positions after it.
    pub explanation: String,
}

pub struct Review {
    /// How many of the game's moves come before the line.
    pub branches_after: usize,
    pub mistake: Option<Mistake>,
    line: Vec<Move>,
    /// Before each move of the line, and after the last.
    positions: Vec<Position>,
    cursor: usize,
}

impl Review {
    pub fn new(
        start: Position,
        branches_after: usize,
        line: Vec<Move>,
        mistake: Option<Mistake>,
    ) -> Self {
        let mut moves = line.iter();
        let positions =
            std::iter::successors(Some(start), |position| position.after(*moves.next()?).ok())
                .collect();
        Self { branches_after, mistake, line, positions, cursor: 0 }
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.cursor]
    }

    pub fn moves_shown(&self) -> &[Move] {
        &self.line[..self.cursor]
    }

    pub fn next_move(&self) -> Option<Move> {
        self.line.get(self.cursor).copied()
    }

    pub fn length(&self) -> usize {
        self.line.len()
    }

    /// The mistake, while the position is the one in which it was made.
    pub fn mistake_here(&self) -> Option<&Mistake> {
        self.mistake.as_ref().filter(|_| self.cursor == 0)
    }

    pub fn step(&mut self, stride: Stride) {
        let last = self.positions.len() - 1;
        self.cursor = match stride {
            Stride::First => 0,
            Stride::Back => self.cursor.saturating_sub(1),
            Stride::Forward => last.min(self.cursor + 1),
            Stride::Last => last,
        };
    }
}
