//! Which card wants a place.

use crate::ai::view::View;
use crate::rules::{Card, Column, Position, Source, TableCard};

/// A waste card that lies deeper is too far off to plan for.
const WITHIN_REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claimant {
    /// A line of play puts it there.
    Sure(TableCard),
    /// It is in view and has no parent.
    Waiting(TableCard),
    /// It has yet to be seen.
    Unseen(Card),
}

impl Claimant {
    /// A card other than `mover` that has nowhere to go but on `parent`.
    pub(super) fn of(position: &Position, parent: TableCard, mover: TableCard) -> Option<Self> {
        let builds = |child, parent| position.variant().builds(child, parent);
        let tops = Column::ALL.map(|column| position.column(column).last().copied());
        let is_needy = |child: Card| {
            let mut others = tops.iter().flatten().filter(|&&top| top != parent);
            builds(child, parent.card) && !others.any(|top| builds(child, top.card))
        };
        let heads = Column::ALL.into_iter().filter_map(|column| {
            let (pile, run) =
                (position.column(column), position.run_length(Source::Column(column)));
            let head = pile.len().checked_sub(run.into())?;
            pile.get(head).filter(|_| !pile.contains(&parent))
        });
        let in_view = position.waste().iter().rev().take(WITHIN_REACH).chain(heads);
        let mut waiting = in_view.filter(|held| position.foundation_for(held.card).is_none());
        if let Some(&held) = waiting.find(|&&held| held != mover && is_needy(held.card)) {
            return Some(Self::Waiting(held));
        }
        let mut unseen = View::of(position).unseen().into_iter().filter_map(|face| face.card());
        unseen.find(|&card| card != mover.card && is_needy(card)).map(Self::Unseen)
    }
}
