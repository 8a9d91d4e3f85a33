//! The build rules as arithmetic on faces.

use super::{Face, KING, SUITS};
use crate::rules::{Rank, Variant};

/// Faces that the build rule cannot tell apart, such as the red Sixes in Alternation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(Face);

impl Group {
    pub const fn index(self) -> usize {
        self.0.index()
    }
}

/// A variant's rules for the columns, in terms of groups.
#[derive(Clone, Copy, Debug)]
pub struct BuildRule {
    /// The bits of a face that matter in building.
    significant: u8,
    /// The suit bits in which a child differs from its parent.
    flipped: u8,
    lowest_in_empty_column: u8,
}

impl BuildRule {
    pub const fn of(variant: Variant) -> Self {
        const ACE: u8 = Rank::ACE.number();
        const COLOUR: u8 = 0b10;
        const SUIT_IN_COLOUR: u8 = 0b01;
        let (significant, flipped, lowest_in_empty_column) = match variant {
            Variant::Alternation => (!SUIT_IN_COLOUR, COLOUR, ACE),
            Variant::Breakwater => (!(COLOUR | SUIT_IN_COLOUR), 0, ACE),
            Variant::Interchange => (!0, 0, KING),
        };
        Self { significant, flipped, lowest_in_empty_column }
    }

    pub const fn group(self, face: Face) -> Group {
        Group(Face(face.0 & self.significant))
    }

    /// The group that can lie on `parent`. For an Ace it is one of rank 0, which has no cards.
    pub const fn children(self, parent: Face) -> Group {
        self.group(Face(parent.0.wrapping_sub(SUITS as u8) ^ self.flipped))
    }

    /// The group that `child` can lie on. For a King it has no cards either.
    pub const fn parents(self, child: Face) -> Group {
        self.group(Face((child.0 + SUITS as u8) ^ self.flipped))
    }

    pub fn builds(self, child: Face, parent: Face) -> bool {
        self.parents(child) == self.group(parent)
    }

    pub const fn fills_empty_column(self, group: Group) -> bool {
        group.0.rank() >= self.lowest_in_empty_column
    }

    /// One face of each group.
    pub fn examples(self) -> impl Iterator<Item = Face> {
        let suits = (0..SUITS).filter(move |&suit| suit as u8 & !self.significant == 0);
        suits.flat_map(|suit| (1..KING + 1).map(move |rank| Face::new(rank, suit)))
    }
}
