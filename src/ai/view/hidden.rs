//! The cards that a view lacks, for playing on from it.

use super::pile::{ColumnPile, LongPile};
use super::{COLUMNS, View};
use crate::ai::cards::Face;
use crate::rules::{CARD_COUNT, Column, Position, TableCard};

/// One way for the unseen cards to lie. In each pile, the next to show is last.
#[derive(Clone)]
pub(in crate::ai) struct Hidden {
    columns: [ColumnPile; COLUMNS],
    stock: LongPile,
}

impl Hidden {
    /// How they really lie.
    pub fn of(position: &Position) -> Self {
        let face = |held: &TableCard| Face::from(held.card);
        let face_down = |column| position.column(column).iter().filter(|held| !held.face_up);
        Self {
            columns: Column::ALL.map(|column| face_down(column).map(face).collect()),
            stock: position.stock().iter().map(face).collect(),
        }
    }

    /// The opening position of a deal, without the cost of a [`Position`].
    pub fn deal(variant: crate::rules::Variant, cards: &[Face; CARD_COUNT]) -> (View, Self) {
        const ROWS: usize = 7;
        let rows = |column: usize| cards[column..ROWS * COLUMNS].iter().step_by(COLUMNS).copied();
        let shown = |(face, row): (Face, u8)| if row % 2 == 0 { face } else { Face::DOWN };
        let stock: LongPile = cards[ROWS * COLUMNS..].iter().rev().copied().collect();
        let view = View {
            variant,
            columns: std::array::from_fn(|column| rows(column).zip(0..).map(shown).collect()),
            waste: LongPile::default(),
            foundations: Default::default(),
            stock: stock.len() as u8,
        };
        let columns = std::array::from_fn(|column| rows(column).skip(1).step_by(2).collect());
        (view, Self { columns, stock })
    }

    /// Deals the unseen cards of `view`, given in any order, to its unseen places.
    pub fn guess(view: &View, cards: impl IntoIterator<Item = Face>) -> Self {
        let mut cards = cards.into_iter();
        let columns = view.columns.each_ref().map(|pile| {
            let face_down = pile.iter().filter(|&&face| face == Face::DOWN).count();
            cards.by_ref().take(face_down).collect()
        });
        Self { columns, stock: cards.collect() }
    }

    /// Shows the next card, then turns the stock for as long as there is nothing else to do.
    pub fn show_until_choice(&mut self, view: &mut View) {
        self.show_next(view);
        while !self.stock.is_empty() && view.candidates().is_empty() {
            self.show_next(view);
        }
    }

    /// Shows the card that `view` awaits, if there is one.
    pub fn show_next(&mut self, view: &mut View) {
        if let Some(column) = view.turning() {
            if let Some(face) = self.columns[column].pop() {
                view.columns[column].pop();
                view.columns[column].push(face);
            }
        } else if let Some(face) = self.stock.pop() {
            view.stock -= 1;
            view.waste.push(face);
        }
    }
}
