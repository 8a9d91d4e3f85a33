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

pub use self::attempt::{Attempt, Failure, Harm, Lesson};
pub use self::grades::Grade;
pub use self::line::PlayedLine;
pub use self::marks::{Judgement, Mark};
pub use self::outlook::Outlook;
pub use self::proofs::{Proofs, Proved, last_winnable};
use super::coach::coach_win;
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
    decisive: Option<usize>,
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
        for outlook in self.outlooks.iter_mut().take(proofs.first_lost.unwrap_or(usize::MAX)) {
            *outlook = Outlook::FAINT.max(*outlook);
        }
        let marks = marks::sifted(marks, line, &self.outlooks);
        let decisive = decisive(&marks, line, cancel);
        progress.advance(SECOND_STAGE / 2);
        Self { proofs, marks, decisive, ..self }
    }

    pub fn of(line: &PlayedLine, progress: &Progress, cancel: &Cancel) -> Self {
        Self::estimate(line, progress, cancel).completed(line, &[], progress, cancel)
    }

    #[cfg(feature = "internal")]
    pub fn count(&self, judgement: Judgement) -> usize {
        self.marks.values().filter(|mark| mark.judgement == judgement).count()
    }

    /// The move that decided the game.
    pub fn decisive(&self) -> Option<(usize, &Mark)> {
        self.decisive.and_then(|place| Some((place, self.marks.get(&place)?)))
    }
}

/// It is the mistake that lost the game, if the win that it threw away could be found without
/// peeking. Otherwise the chances had all but gone, and it is the move that took them.
fn decisive(marks: &BTreeMap<usize, Mark>, line: &PlayedLine, cancel: &Cancel) -> Option<usize> {
    let (&heaviest, _) = marks.iter().max_by_key(|(_, mark)| mark.grade.weight(mark.outlooks))?;
    let fatal = marks
        .iter()
        .find(|(_, mark)| (mark.grade, mark.judgement) == (Grade::Fatal, Judgement::Mistake));
    let was_findable =
        |&place: &usize| place != heaviest && coach_win(&line.positions[place], cancel).is_some();
    Some(fatal.map(|(&place, _)| place).filter(was_findable).unwrap_or(heaviest))
}

/// Uses threads of its own, as cards that are being drawn must not queue behind a review.
fn on_all_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}
