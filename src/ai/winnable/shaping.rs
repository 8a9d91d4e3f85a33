//! Makes a shuffle winnable at Interchange by swapping pairs of cards.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Level;
use super::looks::Looks;
use crate::ai::coach::quick_game;
use crate::rules::{CARD_COUNT, Card, Deal, Position, Variant, WrittenDeal};

/// Positions for each plan of the game that scores a deal.
const SCORING_BUDGET: usize = 30;
/// After this many games with no better score, a new shuffle is quicker.
const PATIENCE: usize = 1500;
/// The score of a deal that is won.
const WON: isize = CARD_COUNT.cast_signed();
/// Only one won deal in this many is offered as Easy, as the coach tends to lose close kin alike.
const WINS_PER_OFFER: usize = 3;

pub(super) struct Shaper {
    cards: [Card; CARD_COUNT],
    /// Of the shuffle that the swaps began from.
    looks: Looks,
    score: isize,
    games_since_gain: usize,
    wins: usize,
}

impl Shaper {
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut cards = std::array::from_fn(Card::from_index);
        cards.shuffle(rng);
        Self { cards, looks: Looks::of(&cards), score: isize::MIN, games_since_gain: 0, wins: 0 }
    }

    /// Tries one swap, and keeps it unless it lowers the score or changes the looks. Returns a deal
    /// that may have the level: for Easy a won one, for Hard a lost one that is a swap from a win.
    pub fn step(&mut self, level: Level, rng: &mut impl Rng) -> Option<Deal> {
        if self.games_since_gain > PATIENCE {
            *self = Self::new(rng);
        }
        let mut cards = self.cards;
        cards.swap(rng.random_range(0..CARD_COUNT), rng.random_range(0..CARD_COUNT));
        if !Looks::of(&cards).is_like(&self.looks) {
            return None;
        }
        let deal = Deal::Written(WrittenDeal::try_from(&cards[..]).ok()?);
        let outcome = quick_game(&Position::new(Variant::Interchange, &deal), SCORING_BUDGET);
        let score = outcome.cards_home.cast_signed() - outcome.obstacles.cast_signed();
        self.games_since_gain = if score > self.score { 0 } else { self.games_since_gain + 1 };
        if score >= self.score {
            (self.cards, self.score) = (cards, score);
        }
        self.wins += usize::from(outcome.is_won());
        let is_candidate = match level {
            Level::Easy => outcome.is_won() && self.wins.is_multiple_of(WINS_PER_OFFER),
            Level::Hard => !outcome.is_won() && self.score == WON,
        };
        is_candidate.then_some(deal)
    }
}
