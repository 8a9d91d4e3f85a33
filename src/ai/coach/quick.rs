//! A hasty imitation of the coach, for sifting and shaping deals.

use super::network::Network;
use super::search::Search;
use super::view::View;
use crate::rules::{CARD_COUNT, Column, Position};

/// How far a game got.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub cards_home: usize,
    pub cards_in_waste: usize,
    pub layers: usize,
}

impl Outcome {
    pub fn is_won(self) -> bool {
        self.cards_home == CARD_COUNT
    }
}

/// Plays with the coach's network, but with a small search, and each plan to its end.
pub fn quick_game(start: &Position) -> Outcome {
    let mut search = Search::new(Network::trained(start.variant()));
    let mut view = View::of(start);
    while let Some(plan) = search.best_plan(&view, 200) {
        view = plan.end;
        // Unseen cards never move, so each is still where it was at the start.
        let shown = match view.turning() {
            Some(index) => start.column(Column::ALL[index]).get(view.columns[index].len() - 1),
            None => start.stock()[..view.stock.into()].last(),
        };
        if let Some(shown) = shown {
            view.show(shown.card.into());
        }
    }
    Outcome {
        cards_home: view.cards_home(),
        cards_in_waste: view.waste.len(),
        layers: super::census::Census::of(&view).layers.iter().sum(),
    }
}
