use std::fmt;

use super::notation::{NotationError, joined};
use super::{CARD_COUNT, Card, shuffle};

/// A PySolFC deal number, from 1 to twenty nines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u128);

impl DealNumber {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(99_999_999_999_999_999_999);

    pub fn new(number: u128) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    pub const fn get(self) -> u128 {
        self.0
    }

    /// A number of at most nine digits, short enough to read out to a friend.
    pub(crate) fn random(rng: &mut impl rand::Rng) -> Self {
        Self(rand::RngExt::random_range(rng, 1..1_000_000_000))
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Exactly two packs, in dealing order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenDeal(Box<[Card; CARD_COUNT]>);

impl TryFrom<&[Card]> for WrittenDeal {
    type Error = NotationError;

    fn try_from(cards: &[Card]) -> Result<Self, NotationError> {
        let all: [Card; CARD_COUNT] =
            cards.try_into().map_err(|_| NotationError::CardCount(cards.len()))?;
        let mut copies = [0; 52];
        for (index, &card) in all.iter().enumerate() {
            copies[card.index()] += 1;
            if copies[card.index()] > 2 {
                return Err(NotationError::ThirdCopy { card, place: index + 1 });
            }
        }
        Ok(Self(Box::new(all)))
    }
}

/// The order of the cards, by number or written out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Deal {
    Numbered(DealNumber),
    Written(WrittenDeal),
}

impl Deal {
    /// The columns row by row, then the stock in the order in which it is turned.
    pub fn cards(&self) -> [Card; CARD_COUNT] {
        match self {
            Self::Numbered(number) => shuffle::shuffled(number.0),
            Self::Written(written) => *written.0,
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => number.fmt(f),
            Self::Written(written) => f.write_str(&joined(written.0.iter())),
        }
    }
}
