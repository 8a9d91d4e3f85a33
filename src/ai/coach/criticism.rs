//! What the coach thinks of a move that someone else played, from the same view.

use super::policy::Policy;
use crate::ai::tuning::Tuning;
use crate::ai::view::View;
use crate::rules::{Move, Source};

/// Log-odds make much of nothing near certainty, so chances are moved this far in from the ends.
const DOUBT: f32 = 0.01;
const MOST_BETTER_MOVES: usize = 3;

/// The moves that are so much better than `played` that it is a mistake, the best first. There
/// are none for any move that the coach would think of playing.
pub fn much_better_moves(view: &View, played: Move) -> Vec<Move> {
    match view.safe_move() {
        Some(safe) if safe == played => return Vec::new(),
        // Nothing is gained by burying a safe card, however little the network thinks is lost.
        Some(safe @ Move::Transfer { from: Source::Waste, .. }) if played == Move::Draw => {
            return vec![safe];
        }
        _ => {}
    }
    let mut policy = Policy::new(view.variant);
    let shortlist = policy.shortlist(view);
    if shortlist.is_empty() || shortlist.iter().any(|plan| plan.first == played) {
        return Vec::new();
    }
    let bar = log_odds(policy.value_of(view, played)) + Tuning::of(view.variant).least_mistake;
    if shortlist.iter().all(|plan| log_odds(plan.value) < bar) {
        return Vec::new();
    }
    let others = policy.plans(view).into_iter().filter(|plan| view.is_irreversible(plan.first));
    let mut better = Vec::new();
    for plan in shortlist.into_iter().chain(others) {
        if log_odds(plan.value) >= bar && plan.first != played && !better.contains(&plan.first) {
            better.push(plan.first);
        }
    }
    better.truncate(MOST_BETTER_MOVES);
    better
}

fn log_odds(chance: f32) -> f32 {
    ((chance + DOUBT) / (1.0 - chance + DOUBT)).ln()
}
