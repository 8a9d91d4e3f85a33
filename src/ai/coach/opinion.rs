//! What the coach thinks of a move that someone else played, from the same view.

use super::policy::{Policy, log_odds};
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
    let bar = policy.prospect(view, played).log_odds;
    let plans = policy.plans(view).into_iter().filter(|plan| plan.first != played);
    let leads = plans.map(|plan| (plan.first, log_odds(plan.value) - bar));
    Some(leads.filter(|&(_, lead)| lead > 0.0).collect())
}
