//! How far into a game a win is proved to exist, and from where it is proved that none does.

use std::ops::Range;

use super::{Outlook, PlayedLine};
use crate::ai::Cancel;
use crate::ai::solver::{Verdict, solve_within};
use crate::rules::Move;

/// Each round gives a position four times the work of the last, until a review's share is spent.
const FIRST_WORK: usize = 10_000;
const WORK_FOR_A_REVIEW: usize = 2_500_000;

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

    /// Narrows the positions between the last that is known to be winnable and the first that is
    /// known to be lost. Also returns the solver's win from the former, if it took the solver.
    pub(super) fn find(
        line: &PlayedLine,
        by_crowd: Option<usize>,
        known_wins: &[Vec<Move>],
        cancel: &Cancel,
    ) -> (Self, Option<Vec<Move>>) {
        let winnable = by_crowd.map_or(0, |place| place + 1);
        let mut search = Search {
            line,
            proofs: Self { winnable, first_lost: None },
            win: None,
            work_left: WORK_FOR_A_REVIEW,
            cancel,
        };
        for win in known_wins {
            search.take_win(0, win);
        }
        let mut work = FIRST_WORK;
        while !search.open().is_empty() && search.work_left >= work && !cancel.is_cancelled() {
            search.bisect(work);
            work *= 4;
        }
        (search.proofs, search.win)
    }
}

/// How many moves lead to the last position from which a win is proved.
pub fn last_winnable(
    line: &PlayedLine,
    known_wins: &[Vec<Move>],
    cancel: &Cancel,
) -> Option<usize> {
    let is_won_by_crowd =
        |position| !cancel.is_cancelled() && Outlook::of(position) > Outlook::NONE;
    let by_crowd = line.positions.iter().rposition(is_won_by_crowd);
    Proofs::find(line, by_crowd, known_wins, cancel).0.winnable.checked_sub(1)
}

struct Search<'a> {
    line: &'a PlayedLine,
    proofs: Proofs,
    win: Option<Vec<Move>>,
    work_left: usize,
    cancel: &'a Cancel,
}

impl Search<'_> {
    fn open(&self) -> Range<usize> {
        self.proofs.winnable..self.proofs.first_lost.unwrap_or(self.line.positions.len())
    }

    /// A win also covers the later positions for as long as the game followed it.
    fn take_win(&mut self, place: usize, win: &[Move]) {
        let shared = win
            .iter()
            .zip(&self.line.moves[place..])
            .take_while(|(one, other)| one == other)
            .count();
        if place + shared + 1 >= self.proofs.winnable {
            (self.proofs.winnable, self.win) = (place + shared + 1, Some(win[shared..].to_vec()));
        }
    }

    /// The hardest positions are those next to the losing move. So from one that stays unknown, it
    /// looks for a proof among the later ones, and then for a win among the earlier.
    fn bisect(&mut self, work: usize) {
        let mut unknown: Option<Range<usize>> = None;
        loop {
            let open = self.open();
            let parts = match unknown
                .clone()
                .filter(|known| open.start <= known.start && known.end <= open.end)
            {
                Some(unknown) => [open.start..unknown.start, unknown.end..open.end],
                None => {
                    unknown = None;
                    [open, 0..0]
                }
            };
            let Some(part) = parts.into_iter().rfind(|part| !part.is_empty()) else { return };
            if self.work_left < work || self.cancel.is_cancelled() {
                return;
            }
            let probe = part.start + part.len() / 2;
            match solve_within(&self.line.positions[probe], work, self.cancel) {
                Verdict::Winnable(win) => self.take_win(probe, &win),
                Verdict::Unwinnable => self.proofs.first_lost = Some(probe),
                Verdict::Unknown => {
                    let Range { start, end } = unknown.unwrap_or(probe..probe + 1);
                    unknown = Some(start.min(probe)..end.max(probe + 1));
                    self.work_left -= work / 2;
                }
            }
            self.work_left -= work / 2;
        }
    }
}
