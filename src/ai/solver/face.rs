//! Cards as small numbers, so that a set of them is one machine word.

use crate::rules::{Card, Variant};

pub(super) const SUITS: usize = 4;
pub(super) const KING: u8 = 13;

/// One of the 52 faces, as rank × 4 + suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Face(u8);

impl Face {
    /// Every face's and every group's index is below this.
    pub(super) const LIMIT: usize = 64;

    pub(super) const fn new(rank: u8, suit: usize) -> Self {
        Self(rank * SUITS as u8 + suit as u8)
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

/// A set of faces. It iterates from the lowest rank up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Faces(u64);

impl Faces {
    pub(super) const fn contains(self, face: Face) -> bool {
        self.0 >> face.index() & 1 == 1
    }

    pub(super) const fn insert(&mut self, face: Face) {
        self.0 |= 1 << face.index();
    }

    pub(super) const fn remove(&mut self, face: Face) {
        self.0 &= !(1 << face.index());
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Face> {
        ones(self.0).map(|index| Face(index as u8))
    }
}

/// The places of the set bits, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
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
        // A suit's higher bit is its colour.
        let (significant, flipped, lowest_in_empty_column) = match variant {
            Variant::Alternation => (!0b01, 0b10, 0),
            Variant::Breakwater => (!0b11, 0, 0),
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
