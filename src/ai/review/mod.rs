//! Looks back over a game: how the deal stood after each move, and the moves that mattered.
//!
//! Hindsight decides whether a move cost anything. It never decides whether the player could have
//! known, which is what parts a mistake from bad luck.

mod alternatives;
mod attempt;
mod foresight;
mod grades;
mod line;
mod marks;
mod outlook;
mod proofs;

use std::collections::BTreeMap;

pub use self::attempt::{Attempt, judge_attempt};
pub use self::grades::Grade;
pub use self::line::PlayedLine;
pub use self::marks::{Judgement, Mark};
pub use self::outlook::Outlook;
pub use self::proofs::{Proofs, Proved, last_winnable};
use super::{Cancel, Progress};
use crate::rules::Move;

/// What the second stage takes, in positions of the first.
const SECOND_STAGE: usize = 300;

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
    pub fn estimate(line: &PlayedLine, progress: &Progress, cancel: &Cancel) -> Self {
        progress.expect(line.positions.len() + SECOND_STAGE);
        let outlooks = on_all_cores(|| outlook::of_each(&line.positions, progress, cancel));
        Self { outlooks, ..Self::default() }
    }

    /// Adds the proofs and the marks. `known_wins` are from the opening.
    pub fn completed(
        mut self,
        line: &PlayedLine,
        known_wins: &[Vec<Move>],
        progress: &Progress,
        cancel: &Cancel,
    ) -> Self {
        let by_crowd = self.outlooks.iter().rposition(|&outlook| outlook > Outlook::NONE);
        let (proofs, marks) = on_all_cores(|| {
            let ((proofs, last_win), mut marks) = rayon::join(
                || Proofs::find(line, by_crowd, known_wins, cancel),
                || {
                    let marks = marks::of_falls(line, &self.outlooks, cancel);
                    progress.advance(SECOND_STAGE / 2);
                    marks
                },
            );
            marks.extend(marks::of_lost_win(line, &self.outlooks, proofs, last_win, cancel));
            (proofs, marks)
        });
        for outlook in self.outlooks.iter_mut().take(proofs.winnable) {
            *outlook = Outlook::FAINT.max(*outlook);
        }
        progress.advance(SECOND_STAGE / 2);
        Self { proofs, marks, ..self }
    }

    pub fn of(line: &PlayedLine, progress: &Progress, cancel: &Cancel) -> Self {
        Self::estimate(line, progress, cancel).completed(line, &[], progress, cancel)
    }

    #[cfg(feature = "internal")]
    pub fn count(&self, judgement: Judgement) -> usize {
        self.marks.values().filter(|mark| mark.judgement == judgement).count()
    }

    /// The move that decided the game. Once the chances have all but gone, that is the move which
    /// took them, and not the one which put a win that nobody would find out of reach.
    pub fn decisive(&self) -> Option<(usize, &Mark)> {
        self.marks
            .iter()
            .map(|(&place, mark)| (place, mark))
            .max_by_key(|(_, mark)| mark.grade.weight(mark.outlooks))
    }
}

/// Uses threads of its own, as cards that are being drawn must not queue behind a review.
fn on_all_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
