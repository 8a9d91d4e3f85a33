//! What a search proves, and what that means in the real game.

use super::board::Step;
use super::budget::Stopped;
use super::fixed_cards::FixedCards;
use super::line;
use crate::rules::{Move, Position};

pub(super) enum Proof {
    Win(Vec<Step>),
    Loss,
}

/// What the solver found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win; they have been replayed through the rules.
    Winnable(Vec<Move>),
    /// No sequence of moves wins.
    Unwinnable,
    /// Time ran out, or the search was cancelled.
    Unknown,
}

pub(super) fn verdict(
    position: &Position,
    fixed: &FixedCards,
    proof: Result<Proof, Stopped>,
) -> Verdict {
    match proof {
        Ok(Proof::Win(steps)) => {
            line::winning_moves(position, fixed, &steps).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ok(Proof::Loss) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    }
}

impl Verdict {
    pub(crate) fn into_win(self) -> Option<Vec<Move>> {
        if let Self::Winnable(line) = self { Some(line) } else { None }
    }
}
