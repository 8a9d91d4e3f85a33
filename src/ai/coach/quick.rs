//! A hasty imitation of the coach, for sifting deals.

use super::network::Network;
use super::search::Search;
use crate::ai::view::{Hidden, View};
use crate::rules::Position;

/// Plays each plan to its end, choosing it by the network alone among about `budget` positions.
/// Returns where the game stops.
pub fn quick_game(start: &Position, budget: usize) -> View {
    let mut search = Search::new(Network::trained(start.variant()));
    let (mut view, mut hidden) = (View::of(start), Hidden::of(start));
    while let Some(plan) = search.best_plan(&view, budget) {
        view = plan.end;
        hidden.show_until_choice(&mut view);
    }
    view
}
