//! The coach advises from what the player can see, and nothing else.
//!
//! It searches the known cards as far as the next unseen one, and scores where each line ends with
//! a small network that was trained by self-play. Close calls are settled by playing on with
//! guesses at the unseen cards, and once few are unseen the solver votes on such guesses.
//! `docs/ai.md` has the method and the figures.

mod census;
mod feature_groups;
mod features;
mod guesses;
mod network;
mod opinion;
mod policy;
mod quick;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "internal")]
pub mod train;
mod trials;
mod underneath;
mod vote;

pub use super::view::View;

pub(super) use opinion::moves_above;
pub(super) use policy::{Policy, Prospect, naturalness};
pub(super) use quick::quick_game;

use crate::ai::Cancel;
use crate::rules::{Move, Position};

/// The coach's moves, to the end of the game or until cancelled. They never repeat a position.
pub fn play_out(position: &Position, cancel: &Cancel) -> Vec<Move> {
    let mut policy = Policy::new(position.variant());
    let mut position = position.clone();
    let mut line = Vec::new();
    while !cancel.is_cancelled()
        && let Some(mv) = policy.choose(&View::of(&position))
        && position.play(mv).is_ok()
    {
        line.push(mv);
    }
    line
}

/// Those moves, if they win.
pub fn coach_win(start: &Position, cancel: &Cancel) -> Option<Vec<Move>> {
    Some(play_out(start, cancel)).filter(|line| start.is_won_by(line))
}
