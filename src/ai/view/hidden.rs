//! The cards that a view lacks, for playing on from it.

use super::face_stack::{ColumnPile, LongPile};
use super::{COLUMNS, View};
use crate::ai::cards::Face;
use crate::rules::{Column, Position, TableCard};

/// One way for the unseen cards to lie. In each pile, the next to show is last.
#[derive(Clone, PartialEq)]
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

    /// Deals the unseen cards of `view`, given in any order, to its unseen places.
    pub fn guess(view: &View, cards: impl IntoIterator<Item = Face>) -> Self {
        let mut cards = cards.into_iter();
        let columns = view.columns.each_ref().map(|pile| {
            let face_down = pile.iter().filter(|&&face| face == Face::DOWN).count();
            cards.by_ref().take(face_down).collect()
        });
        Self { columns, stock: cards.collect() }
    }

    /// The face-down cards of a column, from the first one dealt.
    pub fn column(&self, column: Column) -> &[Face] {
        &self.columns[column.index()]
    }

    pub fn stock(&self) -> &[Face] {
        &self.stock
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
