//! What stays the same throughout a search: where each card lay at its start.

use crate::ai::cards::{BuildRule, Face, Foundations};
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
pub(super) struct FixedCards {
    pub(super) variant: Variant,
    pub(super) rule: BuildRule,
    /// Each from its first card dealt to the head of its movable run.
    pub(super) columns: [Vec<Placed>; COLUMNS],
    /// The other cards of the movable runs.
    pub(super) loose: Vec<Face>,
    /// The waste from the bottom up, then the stock in the order in which it is turned.
    pub(super) talon: Vec<Face>,
    pub(super) waste_len: usize,
    pub(super) foundations: Foundations,
}

impl FixedCards {
    /// `None` if a pile is longer than any deal can make it.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let variant = position.variant();
        let mut columns = Column::ALL.map(|column| placed(variant, position.column(column)));
        let mut loose = Vec::new();
        for cards in &mut columns {
            while let Some(card) = cards.pop_if(|card| card.joins_run) {
                loose.push(card.face);
            }
        }
        let talon = position.waste().iter().chain(position.stock().iter().rev());
        let talon: Vec<Face> = talon.map(|held| held.card.into()).collect();
        let fits = talon.len() <= MAX_TALON && columns.iter().all(|cards| cards.len() <= MAX_FIXED);
        fits.then(|| Self {
            variant,
            rule: BuildRule::of(variant),
            columns,
            loose,
            talon,
            waste_len: position.waste().len(),
            foundations: Foundations::of(position),
        })
    }

    pub(super) fn talon_card(&self, index: u8) -> Face {
        self.talon[usize::from(index)]
    }
}

fn placed(variant: Variant, cards: &[TableCard]) -> Vec<Placed> {
    let beneath = std::iter::once(None).chain(cards.iter().map(Some));
    let place = |(held, beneath): (&TableCard, Option<&TableCard>)| Placed {
        face: held.card.into(),
        joins_run: beneath
            .is_some_and(|under| under.face_up && variant.builds(held.card, under.card)),
    };
    cards.iter().zip(beneath).map(place).collect()
}
