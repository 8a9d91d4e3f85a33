//! Decides whether a position can be won, seeing every card. `docs/ai.md` has the methods.

mod beam;
mod board;
mod budget;
mod diversity;
mod fixed_cards;
mod hashing;
mod line;
mod memo;
mod prover;
mod score;
mod subtree;
mod team;
#[cfg(test)]
mod tests;
mod tidy;

use std::time::{Duration, Instant};

pub use self::team::solve_on_all_cores;
pub use self::tidy::tidied;

use self::beam::Ending;
use self::budget::{Budget, Stopped};
use self::fixed_cards::FixedCards;
use self::prover::{Proof, Prover};
use crate::ai::Cancel;
use crate::rules::{Move, Position};

// The boards in a turn of the prover, for each subtree in the width of the beam before it.
const PROVING_BY_SUIT: u64 = 1_000;
const PROVING_WHEN_BLOCKED: u64 = 4_000;
const PROVING_WHEN_OPEN: u64 = 200;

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

/// [`solve`] within `node_budget` boards. The same input gives the same answer.
pub fn solve_within(position: &Position, node_budget: usize, cancel: &Cancel) -> Verdict {
    decide(position, &mut Budget::of_nodes(node_budget, cancel))
}

/// Searches for a win among at most `node_budget` boards. The same input gives the same answer.
pub fn find_win(position: &Position, node_budget: usize, cancel: &Cancel) -> Option<Vec<Move>> {
    let fixed = FixedCards::new(position)?;
    let mut budget = Budget::of_nodes(node_budget, cancel);
    let steps = beam::first_win(&fixed, beam::widths(), &mut budget).ok()?;
    line::winning_moves(position, &fixed, &steps)
}

fn decide(position: &Position, budget: &mut Budget) -> Verdict {
    let Some(fixed) = FixedCards::new(position) else { return Verdict::Unknown };
    verdict(position, &fixed, take_turns(&fixed, beam::widths(), budget))
}

fn verdict(position: &Position, fixed: &FixedCards, proof: Result<Proof, Stopped>) -> Verdict {
    match proof {
        Ok(Proof::Win(steps)) => {
            line::winning_moves(position, fixed, &steps).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ok(Proof::Loss) => Verdict::Unwinnable,
        Err(Stopped) => Verdict::Unknown,
    }
}

/// Each turn is twice as long as the last. After the widest beam, the prover goes on alone.
fn take_turns(
    fixed: &FixedCards,
    widths: impl Iterator<Item = usize>,
    budget: &mut Budget,
) -> Result<Proof, Stopped> {
    let mut prover = Prover::new(fixed);
    let mut turn = 0;
    for width in widths {
        // Most of the time goes to the search that is the likelier to succeed. Once a column can
        // be spared there are mostly too many boards for a proof, unless suits can be searched apart.
        let boards_per_width = match beam::search(fixed, width, budget)? {
            Ending::Won(steps) => return Ok(Proof::Win(steps)),
            _ if fixed.rule.keeps_suits_apart() => PROVING_BY_SUIT,
            Ending::Blocked => PROVING_WHEN_BLOCKED,
            Ending::SparedAColumn => PROVING_WHEN_OPEN,
        };
        turn = boards_per_width * width as u64;
        if let Some(proof) = prover.attempt(turn, budget)? {
            return Ok(proof);
        }
    }
    loop {
        turn = turn.saturating_mul(2);
        if let Some(proof) = prover.attempt(turn, budget)? {
            return Ok(proof);
        }
    }
}
