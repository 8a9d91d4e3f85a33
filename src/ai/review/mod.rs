//! Looks back over a game: how the deal stood after each move, and the moves that mattered.
//!
//! The outlook and the proofs use hindsight. Whether a move is a mistake never does.

mod marks;
mod outlook;
mod proofs;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::marks::{Judgement, Mark, count_mistakes};
pub use self::outlook::Outlook;
pub use self::proofs::{Proofs, Proved};
use super::Cancel;
use crate::game::History;
use crate::rules::{IllegalLine, Move, Position, Status};

/// Legal moves from an opening, with every position on the way.
#[derive(Clone, Debug)]
pub struct PlayedLine {
    moves: Vec<Move>,
    /// One more than the moves.
    positions: Vec<Position>,
}

impl PlayedLine {
    pub fn new(opening: &Position, moves: Vec<Move>) -> Result<Self, IllegalLine> {
        opening.clone().play_all(&moves)?;
        Ok(Self::along(opening, moves))
    }

    /// The moves that are in effect.
    pub(crate) fn of(history: &History) -> Self {
        Self::along(history.opening(), history.line())
    }

    fn along(opening: &Position, moves: Vec<Move>) -> Self {
        let positions = moves.iter().scan(opening.clone(), |position, &mv| {
            position.play(mv).ok().map(|()| position.clone())
        });
        Self { positions: [opening.clone()].into_iter().chain(positions).collect(), moves }
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    fn end_status(&self) -> Status {
        self.positions.last().map_or(Status::Playing, Position::status)
    }
}

/// Positions and moves are both counted by the moves that come before them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// One for each position.
    pub outlooks: Vec<Outlook>,
    pub proofs: Proofs,
    pub marks: BTreeMap<usize, Mark>,
}

impl Review {
    /// The first stage, which has only the outlooks. A cancelled review is worth nothing.
    pub fn estimate(line: &PlayedLine, cancel: &Cancel) -> Self {
        Self {
            outlooks: on_all_cores(|| outlook::of_each(&line.positions, cancel)),
            ..Self::default()
        }
    }

    /// Adds the proofs and the marks. `known_win` is from the opening.
    pub fn completed(
        mut self,
        line: &PlayedLine,
        known_win: Option<&[Move]>,
        cancel: &Cancel,
    ) -> Self {
        let (proofs, marks) = on_all_cores(|| {
            rayon::join(
                || Proofs::find(line, &self.outlooks, known_win, cancel),
                || marks::find(line, &self.outlooks, cancel),
            )
        });
        for (place, outlook) in self.outlooks.iter_mut().enumerate() {
            if proofs.at(place) == Some(Proved::Winnable) {
                *outlook = Outlook::FAINT.max(*outlook);
            }
        }
        Self { proofs, marks, ..self }
    }

    pub fn of(line: &PlayedLine, cancel: &Cancel) -> Self {
        Self::estimate(line, cancel).completed(line, None, cancel)
    }

    pub fn count(&self, judgement: Judgement) -> usize {
        self.marks.values().filter(|mark| mark.judgement == judgement).count()
    }
}

/// Uses threads of its own, as cards that are being drawn must not queue behind a review.
fn on_all_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
