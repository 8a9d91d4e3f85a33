//! Which card wants a place.

use crate::ai::view::View;
use crate::rules::{Card, Column, Position, TableCard};

/// A waste card that lies deeper is too far off to plan for.
const WITHIN_REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claimant {
    /// A line of play puts it there.
    Sure(TableCard),
    /// It lies a little way down the waste.
    Waiting(TableCard),
    /// It has yet to be seen.
    Unseen(Card),
}

impl Claimant {
    /// A card other than `mover` that has nowhere to go but on `parent`.
    pub(super) fn of(position: &Position, parent: TableCard, mover: TableCard) -> Option<Self> {
        let is_needy = |child| is_only_parent(position, parent, child);
        // The waste's top card is either played at once or buried.
        let in_view = position.waste().iter().rev().take(WITHIN_REACH).skip(1);
        let mut waiting = in_view.filter(|held| position.foundation_for(held.card).is_none());
        if let Some(&held) = waiting.find(|&&held| held != mover && is_needy(held.card)) {
            return Some(Self::Waiting(held));
        }
        let mut unseen = View::of(position).unseen().into_iter().filter_map(|face| face.card());
        unseen.find(|&card| card != mover.card && is_needy(card)).map(Self::Unseen)
    }
}

/// Whether `child` fits on `parent`, and on no other column's top card.
pub(super) fn is_only_parent(position: &Position, parent: TableCard, child: Card) -> bool {
    let fits = |top: &TableCard| position.variant().builds(child, top.card);
    let mut tops = Column::ALL.into_iter().filter_map(|column| position.column(column).last());
    fits(&parent) && !tops.any(|top| *top != parent && fits(top))
}
