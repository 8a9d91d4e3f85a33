//! What the player says of a deck whose files do not tell which card is which.

use super::Grid;
use crate::rules::{Rank, Suit};

/// How a suit's pictures follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankOrder {
    AceToKing,
    TwoToAce,
    AceThenKingDown,
    /// Fourteen, as in a Tarock pack. The Knight, between the Jack and the Queen, is left out.
    WithKnights,
}

impl RankOrder {
    pub const OF_THIRTEEN: &[Self] = &[Self::AceToKing, Self::TwoToAce, Self::AceThenKingDown];

    /// The rank at a place, from 0.
    pub fn rank(self, place: u32) -> Option<Rank> {
        Rank::new(match (self, u8::try_from(place).ok()?) {
            (Self::WithKnights, place @ (12 | 13)) => place,
            (Self::WithKnights, 11) | (_, 13..) => return None,
            (Self::TwoToAce, 12) | (Self::AceThenKingDown, 0) => 1,
            (Self::TwoToAce, place) => place + 2,
            (Self::AceThenKingDown, place) => 14 - place,
            (Self::AceToKing | Self::WithKnights, place) => place + 1,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// Which of a download's decks, from 0.
    pub deck: usize,
    /// The suit of each row or number. No two are alike.
    pub suits: [Suit; 4],
    pub ranks: RankOrder,
    /// In one run of 52 numbers, the suits take turns rather than follow each other.
    pub suits_take_turns: bool,
    /// For one picture of all the cards, unless it is cut as it seems to be.
    pub grid: Option<Grid>,
}

impl Answers {
    pub fn swap_suits(&mut self, one: Suit, other: Suit) {
        self.suits = self.suits.map(|suit| match suit {
            _ if suit == one => other,
            _ if suit == other => one,
            _ => suit,
        });
    }
}

impl Default for Answers {
    fn default() -> Self {
        let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
        Self { deck: 0, suits, ranks: RankOrder::AceToKing, suits_take_turns: false, grid: None }
    }
}

/// Which of the answers a deck needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Questions {
    pub suits: bool,
    /// The orders that its names allow, if that is more than one.
    pub ranks: &'static [RankOrder],
    pub turns: bool,
    /// How one picture of all the cards has been cut.
    pub grid: Option<Grid>,
}

impl Questions {
    pub fn are_open(self) -> bool {
        self != Self::default()
    }
}
