use std::fmt;

use super::Card;

/// One of the seven columns. It prints as the player counts it, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The column's place in [`Column::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column that the digit `1` to `7` names.
    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        let index = digit.to_digit(10)?.checked_sub(1)?;
        Self::ALL.get(index as usize).copied()
    }
}

/// A pile that cards can leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Column(Column),
    Waste,
}

impl Source {
    /// The columns, then the waste.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().map(Self::Column).chain([Self::Waste])
    }
}

/// A place that cards can go to. The card decides which foundation takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Column(Column),
    Foundation,
}

impl Target {
    /// The columns, then the foundations.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().map(Self::Column).chain([Self::Foundation])
    }
}

/// A move, legal or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turn a stock card.
    Draw,
    /// Move the top `count` cards of a pile.
    Transfer { from: Source, to: Target, count: u8 },
}

impl Move {
    pub(crate) const fn to_foundation(from: Source) -> Self {
        Self::Transfer { from, to: Target::Foundation, count: 1 }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 + 1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Transfer { from, to, count } = *self else {
            return f.write_str("d");
        };
        match from {
            Source::Column(column) => write!(f, "{column}")?,
            Source::Waste => f.write_str("w")?,
        }
        match to {
            Target::Column(column) => write!(f, "{column}")?,
            Target::Foundation => f.write_str("f")?,
        }
        if count != 1 {
            write!(f, "x{count}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a move was refused, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("The stock is empty, and is turned only once")]
    StockEmpty,
    #[error("There is no card there")]
    NothingToMove,
    #[error("Only the top card of the waste can be played")]
    BuriedInWaste,
    #[error("Only a face-up run that follows the build rule can move")]
    NotARun,
    #[error("The cards are already in that column")]
    SameColumn,
    #[error("Only a King can fill an empty column")]
    NeedsKing,
    #[error("A card must go on one that is one rank higher")]
    WrongRank,
    #[error("Colours must alternate")]
    WrongColour,
    #[error("A card must go on its own suit")]
    WrongSuit,
    #[error("Cards go to the foundations one at a time")]
    RunToFoundation,
    #[error("No foundation is ready for the {}", .0.name())]
    NoFoundation(Card),
}

/// The first illegal move of a line. `place` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {place}, \"{mv}\", is illegal: {cause}")]
#[non_exhaustive]
pub struct IllegalLine {
    pub mv: Move,
    pub place: usize,
    pub cause: IllegalMove,
}
