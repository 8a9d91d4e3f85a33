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
mod reason;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "internal")]
pub mod train;
mod trials;
mod underneath;
mod vote;

pub use super::view::View;
pub use reason::Reason;

pub(super) use opinion::moves_above;
pub(super) use quick::quick_game;

use self::policy::Policy;
use crate::ai::Cancel;
use crate::rules::{Move, Position};

/// A move, and why to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mv: Move,
    pub reason: Reason,
}

/// The coach's move, or `None` if the game is won or stuck. The same view always gives the same
/// advice, and following it never repeats a position.
pub fn advise(view: &View) -> Option<Advice> {
    let mut policy = Policy::new(view.variant);
    let mv = policy.choose(view)?;
    Some(Advice { mv, reason: Reason::of(mv, view, &mut policy)? })
}

/// The coach's move at a `rank` from 0, the best. Past the last it starts again, so the rank that
/// it has is returned too.
pub fn advise_ranked(view: &View, rank: usize) -> Option<(usize, Advice)> {
    if rank == 0 {
        return Some((0, advise(view)?));
    }
    let mut policy = Policy::new(view.variant);
    let moves = policy.rank(view);
    let rank = rank.checked_rem(moves.len())?;
    let reason = match moves[rank] {
        Move::Draw if rank > 0 => Reason::ShowsNewCard,
        mv => Reason::of(mv, view, &mut policy)?,
    };
    Some((rank, Advice { mv: moves[rank], reason }))
}

/// The moves that following [`advise`] gives, to the end of the game or until cancelled.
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
