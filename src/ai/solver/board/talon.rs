//! The stock and waste as one row of cards, so that turning the stock is no move of its own.

use crate::ai::cards::ones;
use crate::ai::solver::fixed_cards::FixedCards;

/// What is left of [`FixedCards::talon`].
#[derive(Clone, Copy, Debug)]
pub struct Talon {
    /// A bit for each card not yet played.
    unplayed: u64,
    /// Cards with a lower index are covered in the waste.
    reach: u8,
}

impl Talon {
    pub fn new(fixed: &FixedCards) -> Self {
        Self {
            unplayed: (1 << fixed.talon.len()) - 1,
            reach: fixed.waste_len.saturating_sub(1) as u8,
        }
    }

    pub fn unplayed(self) -> u64 {
        self.unplayed
    }

    /// The waste's top card, then the stock.
    pub fn reachable(self) -> impl Iterator<Item = u8> {
        indices(self.unplayed >> self.reach << self.reach)
    }

    /// From the bottom up.
    pub fn waste(self) -> impl Iterator<Item = u8> {
        indices(self.in_waste())
    }

    pub fn waste_top(self) -> Option<u8> {
        self.reachable().next().filter(|&index| index == self.reach)
    }

    /// Turns the stock up to a reachable card.
    pub fn draw_to(&mut self, index: u8) {
        self.reach = index;
    }

    /// Plays a reachable card.
    pub fn take(&mut self, index: u8) {
        self.draw_to(index);
        self.unplayed &= !(1 << index);
        self.reach = self.in_waste().checked_ilog2().unwrap_or(0) as u8;
    }

    fn in_waste(self) -> u64 {
        self.unplayed & !(u64::MAX << (self.reach + 1))
    }
}

fn indices(bits: u64) -> impl Iterator<Item = u8> {
    ones(bits).map(|index| index as u8)
}
