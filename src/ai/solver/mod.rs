//! Decides whether a position can be won, seeing every card. `docs/solver.md` has the methods.

mod beam;
mod board;
mod budget;
mod cdcl;
mod diversity;
mod fixed_cards;
mod hashing;
mod line;
mod order;
mod score;
mod subtree;
mod team;
#[cfg(test)]
mod tests;
mod tidy;
mod verdict;
#[cfg(feature = "internal")]
pub mod workload;

use std::time::{Duration, Instant};

pub use self::team::solve_on_all_cores;
pub use self::tidy::{adapted, tidied};
pub use self::verdict::Verdict;

use self::board::Board;
use self::budget::{Budget, Stopped};
use self::fixed_cards::FixedCards;
use self::order::{Events, Guess, OrderSearch};
use self::verdict::{Proof, verdict};
use crate::ai::Cancel;
use crate::ai::view::{Hidden, View};
use crate::rules::{Move, Position};

/// Narrower beams take less time than the order search takes to start.
const FIRST_WIDTH_FOR_ORDER: usize = 32;
/// The order search's turn, in boards for each subtree in the width of the beam before it. The
/// beam's own turn is about a quarter as long.
const ORDER_TURN: u64 = 1_000;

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

/// Whether a win is found within `node_budget` boards if the unseen cards lie as in `guess`, and
/// how many boards that took. The win is not replayed, so it is an opinion and not a verdict.
pub(super) fn wins_guess(view: &View, guess: &Hidden, node_budget: usize) -> (bool, usize) {
    let never = Cancel::default();
    let mut budget = Budget::of_nodes(node_budget, &never);
    let proof = FixedCards::of(view, guess).map(|fixed| take_turns(&fixed, &mut budget));
    (matches!(proof, Some(Ok(Proof::Win(_)))), budget.spent() as usize)
}

fn decide(position: &Position, budget: &mut Budget) -> Verdict {
    let Some(fixed) = FixedCards::new(position) else { return Verdict::Unknown };
    verdict(position, &fixed, take_turns(&fixed, budget))
}

/// Each turn is twice as long as the last. After the widest beam, the order search goes on alone.
fn take_turns(fixed: &FixedCards, budget: &mut Budget) -> Result<Proof, Stopped> {
    if Board::new(fixed).draws_to_spare_a_column(fixed).is_none() {
        return Ok(Proof::Loss);
    }
    let (events, order) = (Events::of(fixed), &mut None);
    let mut run_order = |budget: &mut Budget| {
        order.get_or_insert_with(|| OrderSearch::new(fixed, &events, Guess::default())).run(budget)
    };
    for width in beam::widths() {
        if let Some(steps) = beam::search(fixed, width, budget)? {
            return Ok(Proof::Win(steps));
        }
        if width >= FIRST_WIDTH_FOR_ORDER
            && let Some(proof) = budget.lend(ORDER_TURN * width as u64, &mut run_order)?
        {
            return Ok(proof);
        }
    }
    run_order(budget)
}
