//! Whether a game in progress can still be won.

use std::time::Duration;

use super::Cancel;
use super::coach::coach_win;
use super::solver::{Verdict, solve_on_all_cores, tidied};
use crate::rules::{Move, Position};

/// A snapshot of a game.
#[derive(Clone, Debug)]
pub struct Inquiry {
    pub opening: Position,
    pub position: Position,
    /// Lines that win from the opening.
    pub known_wins: Vec<Vec<Move>>,
}

impl Inquiry {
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

    fn rest_of_known_win(&self) -> Option<Vec<Move>> {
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
