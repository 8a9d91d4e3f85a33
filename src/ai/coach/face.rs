//! Cards as single bytes, and the build rules as arithmetic on them.

use crate::rules::{Card, Rank, Suit, TableCard, Variant};

pub(super) const SUITS: usize = Suit::ALL.len();
pub(super) const KING: u8 = Rank::KING.number();

/// What the player sees of one card: its suit and rank, or only that it is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Face(u8);

/// The suit is in the high bits and the rank in the low four.
const SUIT_SHIFT: u8 = 4;
const RANK_BITS: u8 = 0b00_1111;
const COLOUR_BIT: u8 = 0b10_0000;

impl Face {
    /// Its rank is two above a King's, so nothing builds on it and it builds on nothing.
    pub const DOWN: Self = Self(KING + 2);
    /// No card at all.
    pub const BLANK: Self = Self(0);
    /// Every [`Face::index`] and [`Kind::index`] is below this.
    pub const LIMIT: usize = 64;

    pub const fn new(suit: usize, rank: u8) -> Self {
        Self((suit as u8) << SUIT_SHIFT | rank)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Card::all().map(Self::from)
    }

    pub fn card(self) -> Option<Card> {
        Some(Card::new(Rank::new(self.rank())?, Suit::ALL[self.suit()]))
    }

    pub const fn rank(self) -> u8 {
        self.0 & RANK_BITS
    }

    pub const fn suit(self) -> usize {
        self.index() >> SUIT_SHIFT
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }

    /// This face in a set of faces.
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The set of faces that must reach a foundation before this one.
    pub const fn predecessors(self) -> u64 {
        self.bit() - Self(self.0 & !RANK_BITS).bit()
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self::new(card.suit().index(), card.rank().number())
    }
}

impl From<&TableCard> for Face {
    fn from(held: &TableCard) -> Self {
        if held.face_up { held.card.into() } else { Self::DOWN }
    }
}

/// Cards that build alike: one rank, and one colour or suit where the build rule asks for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind(u8);

impl Kind {
    pub const fn index(self) -> usize {
        self.0 as usize % Face::LIMIT
    }
}

/// A variant's build rule, as arithmetic on faces.
#[derive(Clone, Copy)]
pub(super) struct BuildRule {
    /// The bits of a face that matter to building.
    matters: u8,
    /// The suit bits in which a card and its parent differ.
    differs: u8,
}

impl BuildRule {
    pub const fn of(variant: Variant) -> Self {
        match variant {
            Variant::Alternation => Self { matters: COLOUR_BIT | RANK_BITS, differs: COLOUR_BIT },
            Variant::Breakwater => Self { matters: RANK_BITS, differs: 0 },
            Variant::Interchange => Self { matters: u8::MAX, differs: 0 },
        }
    }

    pub const fn kind(self, face: Face) -> Kind {
        Kind(face.0 & self.matters)
    }

    /// The kind that `face` builds on. For a King, no card is of that kind.
    pub const fn parent(self, face: Face) -> Kind {
        Kind((self.kind(face).0 ^ self.differs) + 1)
    }

    /// The kind that builds on `face`. For an Ace, no card is of that kind.
    pub const fn child(self, face: Face) -> Kind {
        Kind((self.kind(face).0 ^ self.differs) - 1)
    }

    pub fn builds(self, child: Face, parent: Face) -> bool {
        self.parent(child) == self.kind(parent)
    }

    /// One face of each kind.
    pub fn examples(self) -> impl Iterator<Item = Face> {
        let suits = (0..SUITS).filter(move |&suit| Face::new(suit, 0).0 & !self.matters == 0);
        suits.flat_map(|suit| (1..KING + 1).map(move |rank| Face::new(suit, rank)))
    }
}
