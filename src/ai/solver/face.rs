//! Cards as small numbers, so that a set of them is one machine word.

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
#[derive(Clone, Copy, Debug)]
pub(super) struct Faces(u64);

impl Faces {
    pub(super) const NONE: Self = Self(0);

    pub(super) const fn contains(self, face: Face) -> bool {
        self.0 >> face.index() & 1 == 1
    }

    pub(super) const fn insert(&mut self, face: Face) {
        self.0 |= 1 << face.index();
    }

    pub(super) const fn remove(&mut self, face: Face) {
        self.0 &= !(1 << face.index());
    }

    pub(super) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds a face that must go home before `face`.
    pub(super) const fn has_lower_in_suit(self, face: Face) -> bool {
        const FIRST_SUIT: u64 = 0x1111_1111_1111_1111;
        self.0 & (FIRST_SUIT << face.suit()) & ((1 << face.index()) - 1) != 0
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Face> {
        ones(self.0).map(|index| Face(index as u8))
    }
}

/// A set of suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Suits(u8);

impl Suits {
    /// Every set but the empty one, the smaller first.
    pub(super) fn all_sets() -> Vec<Self> {
        let mut sets: Vec<Self> = (1..1 << SUITS).map(Self).collect();
        sets.sort_by_key(|set| set.len());
        sets
    }

    pub(super) fn matching(is_member: impl Fn(usize) -> bool) -> Self {
        Self((0..SUITS).map(|suit| u8::from(is_member(suit)) << suit).sum())
    }

    pub(super) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) const fn contains(self, suit: usize) -> bool {
        self.0 >> suit & 1 == 1
    }

    pub(super) const fn is_proper_subset_of(self, other: Self) -> bool {
        self.0 != other.0 && self.0 & other.0 == self.0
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
