use super::{DealKind, Game, Origin, Setup};
use crate::rules::{Deal, Variant};

/// A game that the player has asked to start.
#[derive(Clone)]
pub enum NextGame {
    Dealt(DealKind),
    Given(Box<Game>),
}

impl NextGame {
    pub fn chosen(variant: Variant, deal: Deal) -> Self {
        Self::Given(Game::new(Setup::chosen(variant, deal)).into())
    }

    pub fn again(variant: Variant, deal: Deal, origin: Origin) -> Self {
        Self::Given(Game::new(Setup::again(variant, deal, origin)).into())
    }
}
