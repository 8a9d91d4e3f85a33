//! Whether a game in progress can still be won.

use std::time::Duration;

use super::Cancel;
use super::coach::coach_win;
use super::solver::{Verdict, adapted, solve_on_all_cores, solve_within, tidied};
use crate::rules::{Move, Position};

/// A snapshot of a game.
#[derive(Clone, Debug)]
pub struct Inquiry {
    pub opening: Position,
    /// The moves that lead to the position.
    pub played: Vec<Move>,
    pub position: Position,
    /// Lines that win from the opening, the latest first.
    pub known_wins: Vec<Vec<Move>>,
}

impl Inquiry {
    /// About a position that nothing is known of.
    pub fn at(position: &Position) -> Self {
        Self {
            opening: position.clone(),
            played: Vec::new(),
            position: position.clone(),
            known_wins: Vec::new(),
        }
    }

    /// The same, after a long search for the win that the window would have had with the deal.
    pub fn prepared(position: &Position, cancel: &Cancel) -> Self {
        const WORK: [usize; 2] = [300_000, 30_000_000];
        let win = match solve_within(position, WORK[0], cancel) {
            Verdict::Unknown => coach_win(position, cancel)
                .or_else(|| solve_within(position, WORK[1], cancel).into_win()),
            verdict => verdict.into_win(),
        };
        Self { known_wins: Vec::from_iter(win), ..Self::at(position) }
    }

    pub fn verdict(&self, time_limit: Duration, cancel: &Cancel) -> Verdict {
        let position = &self.position;
        if let Some(line) = self.rest_of_known_win() {
            return Verdict::Winnable(tidied(position, line));
        }
        match solve_on_all_cores(position, time_limit, cancel) {
            // The coach wins some deals that the solver does not.
            Verdict::Unknown => coach_win(position, cancel)
                .map_or(Verdict::Unknown, |line| Verdict::Winnable(tidied(position, line))),
            decided => decided,
        }
    }

    /// A known win, mended for where the player has left it.
    pub(super) fn adapted_win(&self) -> Option<Vec<Move>> {
        self.known_wins.iter().take(2).find_map(|win| {
            let shared =
                win.iter().zip(&self.played).take_while(|(one, other)| one == other).count();
            let mut fork = self.opening.clone();
            fork.play_all(&win[..shared]).ok()?;
            adapted(&fork, &win[shared..], &self.position)
        })
    }

    pub(super) fn rest_of_known_win(&self) -> Option<Vec<Move>> {
        self.known_wins.iter().find_map(|line| {
            let mut walker = self.opening.clone();
            let mut rest = line.as_slice();
            while walker != self.position {
                walker.play(*rest.split_off_first()?).ok()?;
            }
            Some(rest.to_vec())
        })
    }
}
