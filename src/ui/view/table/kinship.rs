//! What a card has to do with the others: where it could go, and where its twin is.

use super::layout::Place;
use super::paint::{BLUE, Brush, GOLD, GREEN};
use super::{Layout, Pile};
use crate::rules::{Card, Column, Position, TableCard};

/// A face-up card that the player is pointing at.
#[derive(Clone, Copy)]
pub struct Kinship<'a> {
    pub place: Place,
    pub position: &'a Position,
}

/// The piles that would take a card now, if it were free.
pub fn piles_for(card: Card, position: &Position) -> impl Iterator<Item = Pile> {
    let columns = Column::ALL
        .into_iter()
        .filter(move |&column| position.check_column_takes(column, card).is_ok());
    position.foundation_for(card).map(Pile::Foundation).into_iter().chain(columns.map(Pile::Column))
}

/// The pile that has the other copy of a card, if that is face up.
pub fn pile_of_twin(held: TableCard, position: &Position) -> Option<Pile> {
    Pile::all().find(|pile| pile.cards(position).iter().any(|other| is_twin(held, *other)))
}

fn is_twin(held: TableCard, other: TableCard) -> bool {
    other.face_up && other.card == held.card && other.id != held.id
}

impl Brush<'_> {
    /// Marks `other` if it is the card's twin, or a covered card that it builds on.
    pub fn relation(&self, kinship: Kinship, other: &Place) {
        let (own, is_covered) = (kinship.place.held, other.depth > 1);
        let is_parent = other.held.face_up
            && matches!(other.pile, Pile::Column(_))
            && kinship.position.variant().builds(own.card, other.held.card);
        if is_twin(own, other.held) {
            self.dashed_outline(other.rect, BLUE);
        } else if is_parent && is_covered {
            self.thin_outline(other.rect, GREEN);
        } else if *other == kinship.place && other.is_buried_in_waste() {
            self.outline(other.rect, GOLD);
        }
    }

    pub fn places_for(&self, kinship: Kinship, layout: &Layout) {
        for pile in piles_for(kinship.place.held.card, kinship.position) {
            self.light(layout.outline(pile, 1), GREEN);
        }
    }
}
