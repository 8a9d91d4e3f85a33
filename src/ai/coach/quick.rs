//! A hasty imitation of the coach, for sifting and shaping deals.

use super::census::Census;
use super::network::Network;
use super::search::Search;
use crate::ai::view::Hidden;
use crate::ai::view::View;
use crate::rules::{CARD_COUNT, Position};

/// How far a game got.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub cards_home: usize,
    /// The runs, face-down cards and waste cards that are left: each takes a move to clear.
    pub obstacles: usize,
}

impl Outcome {
    pub fn is_won(self) -> bool {
        self.cards_home == CARD_COUNT
    }
}

/// Plays each plan to its end, choosing it by the network alone among about `budget` positions.
pub fn quick_game(start: &Position, budget: usize) -> Outcome {
    let mut search = Search::new(Network::trained(start.variant()));
    let (mut view, mut hidden) = (View::of(start), Hidden::of(start));
    while let Some(plan) = search.best_plan(&view, budget) {
        view = plan.end;
        hidden.show_until_choice(&mut view);
    }
    Outcome {
        cards_home: view.cards_home(),
        obstacles: view.waste.len() + Census::of(&view).layers.iter().sum::<usize>(),
    }
}
