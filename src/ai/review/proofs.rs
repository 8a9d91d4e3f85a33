//! How far into a game a win is proved to exist, and from where it is proved that none does.

use super::{Outlook, PlayedLine};
use crate::ai::Cancel;
use crate::ai::solver::{Verdict, solve_within};
use crate::rules::Move;

const BOARDS_FOR_EACH_PROBE: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    Winnable,
    Lost,
}

/// Whatever comes before a winnable position is winnable, and whatever follows a lost one is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Proofs {
    /// So many positions, from the opening on, are winnable.
    pub winnable: usize,
    pub first_lost: Option<usize>,
}

impl Proofs {
    pub fn at(self, place: usize) -> Option<Proved> {
        match self.first_lost {
            _ if place < self.winnable => Some(Proved::Winnable),
            Some(lost) if place >= lost => Some(Proved::Lost),
            _ => None,
        }
    }

    /// Starts from the last position that one of the crowd won, and bisects the rest.
    pub(super) fn find(
        line: &PlayedLine,
        outlooks: &[Outlook],
        known_win: Option<&[Move]>,
        cancel: &Cancel,
    ) -> Self {
        let covered_by = |place: usize, win: &[Move]| {
            place
                + 1
                + win
                    .iter()
                    .zip(&line.moves[place..])
                    .take_while(|(one, other)| one == other)
                    .count()
        };
        let by_crowd = outlooks
            .iter()
            .rposition(|&outlook| outlook > Outlook::NONE)
            .map_or(0, |place| place + 1);
        let winnable = by_crowd.max(known_win.map_or(0, |win| covered_by(0, win)));
        let (mut proofs, mut undecided) =
            (Self { winnable, first_lost: None }, winnable..line.positions.len());
        while !undecided.is_empty() {
            let probe = undecided.start + undecided.len() / 2;
            match solve_within(&line.positions[probe], BOARDS_FOR_EACH_PROBE, cancel) {
                Verdict::Winnable(win) => {
                    proofs.winnable = covered_by(probe, &win);
                    undecided.start = proofs.winnable;
                }
                Verdict::Unwinnable => (undecided.end, proofs.first_lost) = (probe, Some(probe)),
                // Later positions are smaller, so a proof is likelier there.
                Verdict::Unknown => undecided.start = probe + 1,
            }
        }
        proofs
    }
}
