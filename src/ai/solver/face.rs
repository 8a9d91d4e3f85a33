//! Cards as small numbers, and the build rules in terms of them.

use crate::rules::{Card, Rank, Suit, Variant};

pub(super) const SUITS: usize = Suit::ALL.len();
const ACE: u8 = Rank::ACE.number();
pub(super) const KING: u8 = Rank::KING.number();

/// One of the 52 faces, as rank × 4 + suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face(u8);

impl Face {
    /// Every face's and every group's index is below this.
    pub(super) const LIMIT: usize = 64;

    pub(super) const fn new(rank: u8, suit: usize) -> Self {
        Self(rank * SUITS as u8 + suit as u8)
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) const fn rank(self) -> u8 {
        self.0 / SUITS as u8
    }

    pub(super) const fn suit(self) -> usize {
        self.0 as usize % SUITS
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self::new(card.rank().number(), card.suit().index())
    }
}

/// Faces that the build rule cannot tell apart, such as the red Sixes in Alternation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group(Face);

impl Group {
    pub(super) const fn index(self) -> usize {
        self.0.index()
    }
}

/// A variant's rules for the columns, in terms of groups.
#[derive(Clone, Copy, Debug)]
pub(super) struct BuildRule {
    /// The bits of a face that matter in building.
    significant: u8,
    /// The suit bits in which a child differs from its parent.
    flipped: u8,
    lowest_in_empty_column: u8,
}

impl BuildRule {
    pub(super) const fn new(variant: Variant) -> Self {
        const COLOUR: u8 = 0b10;
        const SUIT_IN_COLOUR: u8 = 0b01;
        let (significant, flipped, lowest_in_empty_column) = match variant {
            Variant::Alternation => (!SUIT_IN_COLOUR, COLOUR, ACE),
            Variant::Breakwater => (!(COLOUR | SUIT_IN_COLOUR), 0, ACE),
            Variant::Interchange => (!0, 0, KING),
        };
        Self { significant, flipped, lowest_in_empty_column }
    }

    pub(super) const fn group(self, face: Face) -> Group {
        Group(Face(face.0 & self.significant))
    }

    /// The group that can lie on `parent`. For an Ace it is one of rank 0, which has no cards.
    pub(super) const fn children(self, parent: Face) -> Group {
        self.group(Face(parent.0.wrapping_sub(SUITS as u8) ^ self.flipped))
    }

    pub(super) const fn fills_empty_column(self, group: Group) -> bool {
        group.0.rank() >= self.lowest_in_empty_column
    }
}
