use std::fmt;

use super::{Card, Rank};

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

impl Variant {
    pub const ALL: [Self; 3] = [Self::Alternation, Self::Breakwater, Self::Interchange];

    /// Whether `child` may lie on `parent` in a column.
    pub fn builds(self, child: Card, parent: Card) -> bool {
        child.rank().number() + 1 == parent.rank().number()
            && match self {
                Self::Alternation => child.suit().colour() != parent.suit().colour(),
                Self::Breakwater => true,
                Self::Interchange => child.suit() == parent.suit(),
            }
    }

    /// Whether `card`, or a run headed by it, may go to an empty column.
    pub fn fills_empty_column(self, card: Card) -> bool {
        self != Self::Interchange || card.rank() == Rank::KING
    }

    /// The name in commands and files, which never changes.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Alternation => "alternation",
            Self::Breakwater => "breakwater",
            Self::Interchange => "interchange",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}
