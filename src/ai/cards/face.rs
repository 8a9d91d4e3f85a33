//! A card as one byte.

use crate::rules::{Card, Rank, Suit, TableCard};

pub const SUITS: usize = Suit::ALL.len();
pub const KING: u8 = Rank::KING.number();

/// One of the 52 faces, as rank × 4 + suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(pub(super) u8);

impl Face {
    /// A face-down card. Its rank is two above a King's, so it takes no part in building.
    pub const DOWN: Self = Self::new(KING + 2, 0);
    /// No card at all.
    pub const BLANK: Self = Self(0);
    /// Every face's and every group's index is below this.
    pub const LIMIT: usize = 64;

    pub const fn new(rank: u8, suit: usize) -> Self {
        Self(rank * SUITS as u8 + suit as u8)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// In the order of [`Card::all`].
    pub fn all() -> impl Iterator<Item = Self> {
        Card::all().map(Self::from)
    }

    pub fn card(self) -> Option<Card> {
        Some(Card::new(Rank::new(self.rank())?, Suit::ALL[self.suit()]))
    }

    pub const fn rank(self) -> u8 {
        self.0 / SUITS as u8
    }

    pub const fn suit(self) -> usize {
        self.0 as usize % SUITS
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self::new(card.rank().number(), card.suit().index())
    }
}

/// What the player sees of a card.
impl From<&TableCard> for Face {
    fn from(held: &TableCard) -> Self {
        if held.face_up { held.card.into() } else { Self::DOWN }
    }
}
