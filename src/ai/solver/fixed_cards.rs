//! What stays the same throughout a search: where each card lay at its start.

use crate::ai::cards::{BuildRule, Face, Foundations};
use crate::ai::view::{Hidden, View};
use crate::rules::{Column, Position, Variant};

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
    pub(super) fn new(position: &Position) -> Option<Self> {
        Self::of(&View::of(position), &Hidden::of(position))
    }

    /// `None` if a pile is longer than any deal can make it.
    pub(super) fn of(view: &View, hidden: &Hidden) -> Option<Self> {
        let mut columns = Column::ALL.map(|column| {
            placed(view.rule(), &view.columns[column.index()], hidden.column(column))
        });
        let mut loose = Vec::new();
        for cards in &mut columns {
            while let Some(card) = cards.pop_if(|card| card.joins_run) {
                loose.push(card.face);
            }
        }
        let talon: Vec<Face> =
            view.waste.iter().chain(hidden.stock().iter().rev()).copied().collect();
        let fits = talon.len() <= MAX_TALON && columns.iter().all(|cards| cards.len() <= MAX_FIXED);
        fits.then(|| Self {
            variant: view.variant,
            rule: view.rule(),
            columns,
            loose,
            talon,
            waste_len: view.waste.len(),
            foundations: view.foundations,
        })
    }

    pub(super) fn talon_card(&self, index: u8) -> Face {
        self.talon[usize::from(index)]
    }
}

fn placed(rule: BuildRule, shown: &[Face], face_down: &[Face]) -> Vec<Placed> {
    let beneath = std::iter::once(Face::DOWN).chain(shown.iter().copied());
    let mut face_down = face_down.iter();
    let place = |(shown, under): (&Face, Face)| {
        let face = *if *shown == Face::DOWN { face_down.next()? } else { shown };
        Some(Placed { face, joins_run: under != Face::DOWN && rule.builds(face, under) })
    };
    shown.iter().zip(beneath).map_while(place).collect()
}
