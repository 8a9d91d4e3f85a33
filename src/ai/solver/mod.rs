//! Decides whether a position can be won, seeing every card. See `docs/solver.md`.

mod beam;
mod board;
mod budget;
mod face;
mod layout;
mod line;
mod memo;
mod prover;
mod score;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use self::board::Board;
use self::budget::Budget;
use self::layout::Layout;
use self::prover::{Prover, Pruning};
use crate::ai::Cancel;
use crate::rules::{Move, Position, Variant};

const WIDEST: usize = 1 << 15;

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
    let layout = Layout::new(position);
    let Some(board) = Board::new(&layout, position) else { return Verdict::Unknown };
    let budget = |nodes| Budget::new(nodes, deadline, cancel);
    let proof_share = if layout.variant == Variant::Interchange { 2000 } else { 100 };
    let mut prover = Prover::new(&layout, Pruning::ALL);
    for width in widths() {
        let steps = match beam::search(&layout, board, width, &mut budget(usize::MAX)) {
            Ok(Some(steps)) => steps,
            Ok(None) => match prover.decide(board, &mut budget(width * proof_share)) {
                Ok(Some(steps)) => steps,
                Ok(None) => return Verdict::Unwinnable,
                Err(_) => continue,
            },
            Err(_) => break,
        };
        let moves = line::winning_moves(position, &layout, board, &steps);
        return moves.map_or(Verdict::Unknown, Verdict::Winnable);
    }
    Verdict::Unknown
}

/// Searches for a win among at most `node_budget` boards. The same input gives the same answer.
pub fn find_win(position: &Position, node_budget: usize, cancel: &Cancel) -> Option<Vec<Move>> {
    let layout = Layout::new(position);
    let board = Board::new(&layout, position)?;
    let mut budget = Budget::new(node_budget, None, cancel);
    for width in widths() {
        if let Some(steps) = beam::search(&layout, board, width, &mut budget).ok()? {
            return line::winning_moves(position, &layout, board, &steps);
        }
    }
    None
}

fn widths() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(32), |width| Some(WIDEST.min(width * 2)))
}
