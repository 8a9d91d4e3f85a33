//! What stays the same throughout a search: where each card lay at its start.

use super::face::{BuildRule, Face};
use crate::rules::{Column, Position, TableCard, Variant};

pub(super) const COLUMNS: usize = Column::ALL.len();
/// More than the 7 fixed cards that a dealt column can have.
pub(super) const MAX_FIXED: usize = 15;
/// More than the 55 cards of a dealt stock.
pub(super) const MAX_TALON: usize = 60;

/// A card of a column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub(super) face: Face,
    /// It builds on a face-up card, so the two form a run as soon as it is uncovered.
    pub(super) joins_run: bool,
}

/// The cards of the position that a search starts from.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) variant: Variant,
    pub(super) rule: BuildRule,
    /// Each from its first card dealt to its top.
    pub(super) columns: [Vec<Placed>; COLUMNS],
    /// The waste from the bottom up, then the stock in the order in which it is turned.
    pub(super) talon: Vec<Face>,
}

impl Layout {
    pub(super) fn new(position: &Position) -> Self {
        let variant = position.variant();
        let placed = |cards: &[TableCard]| {
            let beneath = std::iter::once(None).chain(cards.iter().map(Some));
            let place = |(held, beneath): (&TableCard, Option<&TableCard>)| Placed {
                face: held.card.into(),
                joins_run: beneath
                    .is_some_and(|under| under.face_up && variant.builds(held.card, under.card)),
            };
            cards.iter().zip(beneath).map(place).collect()
        };
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        Self {
            variant,
            rule: BuildRule::new(variant),
            columns: Column::ALL.map(|column| placed(position.column(column))),
            talon: talon.map(|held| held.card.into()).collect(),
        }
    }
}
