use super::{DealKey, Origin, Slot};
use crate::rules::{Deal, Move, Position, Variant};

/// A deal, how it was picked, and what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub deal: Deal,
    pub origin: Origin,
    /// A line that wins from the opening position.
    pub known_win: Option<Vec<Move>>,
}

impl Setup {
    pub fn chosen(variant: Variant, deal: Deal) -> Self {
        Self { variant, deal, origin: Origin::Chosen, known_win: None }
    }

    /// Another try at a deal. A daily deal counts for its day again, and any other is now chosen.
    pub fn again(variant: Variant, deal: Deal, origin: Origin) -> Self {
        Self {
            origin: origin.date().map_or(Origin::Chosen, Origin::Daily),
            ..Self::chosen(variant, deal)
        }
    }

    /// Another try at a level's deal counts as chosen, but keeps the promise with its win.
    pub fn promises_a_win(&self) -> bool {
        self.origin.promises_a_win() || self.known_win.is_some()
    }

    pub fn slot(&self) -> Slot {
        Slot::of(self.variant, self.origin)
    }

    pub fn key(&self) -> DealKey {
        DealKey::of(self.variant, &self.deal)
    }

    pub fn opening(&self) -> Position {
        Position::new(self.variant, &self.deal)
    }
}
