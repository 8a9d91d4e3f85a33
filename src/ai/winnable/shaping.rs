//! Makes a shuffle winnable by swapping pairs of cards.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Level;
use super::looks::Looks;
use crate::ai::coach::quick_game;
use crate::rules::{CARD_COUNT, Card, Deal, Position, Variant, WrittenDeal};

pub(super) struct Shaper {
    variant: Variant,
    cards: [Card; CARD_COUNT],
    /// Of the shuffle that the swaps began from.
    looks: Looks,
    score: i32,
    idle: usize,
    kept: usize,
}

impl Shaper {
    pub fn new(variant: Variant, rng: &mut impl Rng) -> Self {
        let mut cards = std::array::from_fn(Card::from_index);
        cards.shuffle(rng);
        Self {
            variant,
            cards,
            looks: Looks::of(variant, &cards),
            score: i32::MIN,
            idle: 0,
            kept: 0,
        }
    }

    /// Tries one swap. Returns the deal when it is worth testing.
    pub fn step(&mut self, _level: Level, rng: &mut impl Rng) -> Option<Deal> {
        if self.idle > 1500 {
            *self = Self::new(self.variant, rng);
        }
        let mut cards = self.cards;
        cards.swap(rng.random_range(0..CARD_COUNT), rng.random_range(0..CARD_COUNT));
        if !Looks::of(self.variant, &cards).is_like(self.looks) {
            self.idle += usize::from(rng.random_range(0..10) == 0);
            return None;
        }
        let deal = Deal::Written(WrittenDeal::try_from(&cards[..]).ok()?);
        let outcome = quick_game(&Position::new(self.variant, &deal));
        let score =
            outcome.cards_home as i32 - outcome.cards_in_waste as i32 - outcome.layers as i32;
        self.idle = if score > self.score { 0 } else { self.idle + 1 };
        if score < self.score {
            return None;
        }
        (self.cards, self.score) = (cards, score);
        self.kept += usize::from(outcome.is_won());
        (outcome.is_won() && self.kept.is_multiple_of(5)).then_some(deal)
    }
}
