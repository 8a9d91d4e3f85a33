//! Cards as bytes, and the three games' rules as the crowd learned them.

use crate::rules::{Card, Rank, Suit, Variant};

pub const CARD_COUNT: usize = 104;
pub const ACE: u8 = 1;
pub const KING: u8 = 13;
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];

/// A deal, in dealing order.
pub type DealOrder = [Face; CARD_COUNT];

/// Rank × 4 + suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    /// A face-down card. Its rank is two above a King's, so it takes no part in building.
    pub const DOWN: Self = Self::new(KING + 2, 0);
    /// No card at all.
    pub const BLANK: Self = Self(0);
    /// Every face's and every group's index is below this.
    pub const LIMIT: usize = 64;

    pub const fn new(rank: u8, suit: usize) -> Self {
        Self(rank * 4 + suit as u8)
    }

    pub fn of(card: Card) -> Self {
        let suit = SUITS.iter().take_while(|&&suit| suit != card.suit()).count();
        Self::new(card.rank().number(), suit)
    }

    pub fn card(self) -> Option<Card> {
        Some(Card::new(Rank::new(self.rank())?, SUITS[self.suit()]))
    }

    pub const fn rank(self) -> u8 {
        self.0 / 4
    }

    pub const fn suit(self) -> usize {
        self.0 as usize % 4
    }
}

#[derive(Clone, Copy)]
pub struct Faces(u64);

impl Faces {
    pub const NONE: Self = Self(0);

    pub fn contains(self, face: Face) -> bool {
        self.0 >> face.0 & 1 == 1
    }

    pub fn insert(&mut self, face: Face) {
        self.0 |= 1 << face.0;
    }

    /// Those in both sets, from the lowest rank up.
    pub fn shared_with(self, other: Self) -> impl Iterator<Item = Face> {
        ones(self.0 & other.0).map(|bit| Face(bit as u8))
    }
}

/// The places of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[derive(Clone, Copy)]
pub struct Rule {
    /// The game's part in a daily deal's seed, from 0 to 2.
    pub number: u8,
    /// The crowd can win enough numbered deals for one of any band to be found among them.
    pub has_winnable_shuffles: bool,
    /// The bits of a face that matter in building.
    significant: u8,
    /// The bits in which a child's suit differs from its parent's.
    flipped: u8,
    lowest_in_empty_column: u8,
}

impl Rule {
    pub fn of(variant: Variant) -> Self {
        let (number, has_winnable_shuffles, significant, flipped, lowest_in_empty_column) =
            match variant {
                Variant::Alternation => (0, false, !0b01, 0b10, ACE),
                Variant::Breakwater => (1, true, !0b11, 0, ACE),
                Variant::Interchange => (2, false, !0, 0, KING),
            };
        Self { number, has_winnable_shuffles, significant, flipped, lowest_in_empty_column }
    }

    /// The same for all faces that the rule cannot tell apart.
    pub fn group(self, face: Face) -> usize {
        usize::from(face.0 & self.significant) % Face::LIMIT
    }

    /// The group that can lie on `parent`.
    pub fn children(self, parent: Face) -> usize {
        self.group(Face(parent.0.wrapping_sub(4) ^ self.flipped))
    }

    pub fn builds(self, child: Face, parent: Face) -> bool {
        self.children(parent) == self.group(child)
    }

    pub fn fills_empty_column(self, face: Face) -> bool {
        face.rank() >= self.lowest_in_empty_column
    }
}
