//! What the coach thinks of a move that someone else played, from the same view.

use super::policy::Policy;
use crate::ai::view::View;
use crate::rules::{Move, Source};

/// The moves that the coach rates above `played`, the best first, each with its lead in log-odds.
/// `None` means that it would have played the same.
pub fn moves_above(view: &View, played: Move) -> Option<Vec<(Move, f32)>> {
    // Nothing is gained by burying a safe card, however little the network thinks is lost.
    if let Some(safe @ Move::Transfer { from: Source::Waste, .. }) = view.safe_move()
        && played == Move::Draw
    {
        return Some(vec![(safe, f32::INFINITY)]);
    }
    let mut policy = Policy::new(view.variant);
    if policy.choose(view) == Some(played) {
        return None;
    }
    let bar = log_odds(policy.value_of(view, played));
    let plans = policy.plans(view).into_iter().filter(|plan| plan.first != played);
    let leads = plans.map(|plan| (plan.first, log_odds(plan.value) - bar));
    Some(leads.filter(|&(_, lead)| lead > 0.0).collect())
}

fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-12, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}
