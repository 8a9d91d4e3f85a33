//! The game without its reversible moves.
//!
//! A card in a column is *fixed* while it lies where the search found it, and *loose* once it lies
//! on a parent or could be put back in its empty column. Which loose card lies on which parent
//! never matters: when a parent must be uncovered, its run can move to any equal parent that is
//! free. So a board only counts the places that each group has left, and every step is for good.

mod places;
mod relaxation;
mod steps;
mod talon;

use self::places::Places;
pub(super) use self::steps::Step;
pub(super) use self::talon::Talon;
use super::fixed_cards::{COLUMNS, FixedCards, MAX_FIXED, MAX_TALON};
use crate::ai::cards::{Face, Foundations};

/// Enough for the height of a column.
const HEIGHT_BITS: u32 = MAX_FIXED.ilog2() + 1;

/// Every position that differs from another only in how its loose cards are spread.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    /// For each column, a bit for each row that still has its fixed card.
    fixed: [u16; COLUMNS],
    pub(super) talon: Talon,
    pub(super) foundations: Foundations,
    pub(super) places: Places,
}

impl Board {
    /// The board that a search starts from.
    pub(super) fn new(fixed: &FixedCards) -> Self {
        let mut board = Self {
            fixed: fixed.columns.each_ref().map(|cards| (1 << cards.len()) - 1),
            talon: Talon::new(fixed),
            foundations: fixed.foundations,
            places: Places::NONE,
        };
        for column in 0..COLUMNS {
            board.uncover(fixed, column);
        }
        for &face in &fixed.loose {
            board.places.add_loose(fixed.rule, face);
        }
        board
    }

    /// Tells boards apart exactly, but for their reach. The loose cards are all the others.
    pub(super) fn key(&self) -> u128 {
        let table = self.foundations.key() << (COLUMNS as u32 * HEIGHT_BITS) | self.skyline();
        u128::from(table) << MAX_TALON | u128::from(self.talon.unplayed())
    }

    /// The heights of all the columns in one number.
    pub(super) fn skyline(&self) -> u64 {
        (0..COLUMNS).fold(0, |key, column| key << HEIGHT_BITS | self.height(column) as u64)
    }

    pub(super) fn is_won(&self) -> bool {
        self.foundations.are_complete()
    }

    /// The row above a column's top fixed card.
    pub(super) fn height(&self, column: usize) -> usize {
        (u16::BITS - self.fixed[column].leading_zeros()) as usize
    }

    pub(super) fn top_fixed(&self, fixed: &FixedCards, column: usize) -> Option<Face> {
        Some(fixed.columns[column][self.height(column).checked_sub(1)?].face)
    }

    /// Takes the top fixed card off a column that has one.
    fn lift_fixed(&mut self, fixed: &FixedCards, column: usize) -> Face {
        let row = self.height(column) - 1;
        let face = fixed.columns[column][row].face;
        self.fixed[column] &= !(1 << row);
        self.places.remove_parent(fixed.rule, face);
        self.uncover(fixed, column);
        face
    }

    /// Accounts for a column's new top fixed card, first loosening those that already lie well.
    fn uncover(&mut self, fixed: &FixedCards, column: usize) {
        let rule = fixed.rule;
        while let Some(row) = self.height(column).checked_sub(1) {
            let card = fixed.columns[column][row];
            let beneath = self.fixed[column] & !(1 << row);
            let could_return = beneath == 0 && rule.fills_empty_column(rule.group(card.face));
            if !card.joins_run && !could_return {
                self.places.add_parent(rule, card.face);
                return;
            }
            self.fixed[column] = beneath;
            self.places.add_loose(rule, card.face);
        }
        self.places.add_column();
    }
}
