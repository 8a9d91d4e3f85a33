use std::fmt;

use super::{Card, Rank, Suit};

/// The three games. They differ in the build rule and in what an empty column takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// Build down in alternating colour.
    #[default]
    Alternation,
    /// Build down in any suit.
    Breakwater,
    /// Build down in the same suit; only a King fills an empty column.
    Interchange,
}

/// Which suits may lie on which.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Building {
    OtherColour,
    AnySuit,
    SameSuit,
}

impl Building {
    pub(crate) const fn allows(self, child: Suit, parent: Suit) -> bool {
        match self {
            Self::OtherColour => child.colour() as u8 != parent.colour() as u8,
            Self::AnySuit => true,
            Self::SameSuit => child.index() == parent.index(),
        }
    }
}

/// All that sets one variant's rules apart from another's.
pub(crate) struct Rules {
    key: &'static str,
    pub building: Building,
    pub lowest_in_empty_column: Rank,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Alternation, Self::Breakwater, Self::Interchange];

    pub(crate) const fn rules(self) -> Rules {
        let (key, building, lowest_in_empty_column) = match self {
            Self::Alternation => ("alternation", Building::OtherColour, Rank::ACE),
            Self::Breakwater => ("breakwater", Building::AnySuit, Rank::ACE),
            Self::Interchange => ("interchange", Building::SameSuit, Rank::KING),
        };
        Rules { key, building, lowest_in_empty_column }
    }

    /// Whether `child` may lie on `parent` in a column.
    pub fn builds(self, child: Card, parent: Card) -> bool {
        child.rank().number() + 1 == parent.rank().number()
            && self.rules().building.allows(child.suit(), parent.suit())
    }

    /// Whether `card`, or a run headed by it, may go to an empty column.
    pub fn fills_empty_column(self, card: Card) -> bool {
        card.rank() >= self.rules().lowest_in_empty_column
    }

    /// The name in commands and files, which never changes.
    pub(crate) const fn key(self) -> &'static str {
        self.rules().key
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}
