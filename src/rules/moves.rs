use std::fmt;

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
