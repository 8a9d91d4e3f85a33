//! Decides whether a position can be won, seeing every card. `docs/ai.md` has the methods.

mod beam;
mod board;
mod budget;
mod crowd;
mod face;
mod family;
mod hashing;
mod layout;
mod line;
mod memo;
mod prover;
mod score;
mod sets;
#[cfg(test)]
mod tests;
mod tidy;

use std::time::{Duration, Instant};

use self::budget::{Budget, Stopped};
use self::layout::Layout;
use self::prover::{Proof, Prover};
use crate::ai::Cancel;
use crate::rules::{Move, Position, Variant};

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

/// Searches for a win and for a proof that there is none, in turns, on the calling thread.
pub fn solve(position: &Position, time_limit: Duration, cancel: &Cancel) -> Verdict {
    let deadline = Instant::now().checked_add(time_limit);
    decide(position, &mut Budget::until(deadline, cancel))
}

/// Searches for a win among at most `node_budget` boards. The same input gives the same answer.
pub fn find_win(position: &Position, node_budget: usize, cancel: &Cancel) -> Option<Vec<Move>> {
    let layout = Layout::new(position)?;
    let mut budget = Budget::of_nodes(node_budget, cancel);
    let mut searches = beam::widths().map(|width| beam::search(&layout, width, &mut budget));
    let steps = searches.find_map(Result::transpose)?.ok()?;
    line::winning_moves(position, &layout, &steps)
}

fn decide(position: &Position, budget: &mut Budget) -> Verdict {
    let Some(layout) = Layout::new(position) else { return Verdict::Unknown };
    match take_turns(&layout, budget) {
        Ok(Proof::Win(steps)) => line::winning_moves(position, &layout, &steps)
            .map_or(Verdict::Unknown, Verdict::Winnable),
        Ok(Proof::Loss) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    }
}

/// Each turn is twice as long as the last. After the widest beam, the prover goes on alone.
fn take_turns(layout: &Layout, budget: &mut Budget) -> Result<Proof, Stopped> {
    let mut prover = Prover::new(layout);
    let mut widths = beam::widths();
    let mut turn = first_proving_turn(layout.variant);
    loop {
        if let Some(width) = widths.next()
            && let Some(steps) = beam::search(layout, width, budget)?
        {
            return Ok(Proof::Win(steps));
        }
        if let Some(proof) = prover.attempt(turn, budget)? {
            return Ok(proof);
        }
        turn = turn.saturating_mul(2);
    }
}

/// In boards. Most of the time goes to the search that is the likelier to succeed.
const fn first_proving_turn(variant: Variant) -> u64 {
    match variant {
        Variant::Alternation | Variant::Breakwater => 400,
        Variant::Interchange => 8_000,
    }
}
