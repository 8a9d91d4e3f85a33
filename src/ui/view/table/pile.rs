use crate::rules::{Column, FOUNDATION_COUNT, Position, Source, TableCard};

/// A place on the table where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    Stock,
    Waste,
    /// Its place in the row, from 0.
    Foundation(usize),
    Column(Column),
}

impl Pile {
    pub fn all() -> impl Iterator<Item = Self> {
        let foundations = (0..FOUNDATION_COUNT).map(Self::Foundation);
        [Self::Stock, Self::Waste]
            .into_iter()
            .chain(foundations)
            .chain(Column::ALL.map(Self::Column))
    }

    pub fn source(self) -> Option<Source> {
        match self {
            Self::Waste => Some(Source::Waste),
            Self::Column(column) => Some(Source::Column(column)),
            Self::Stock | Self::Foundation(_) => None,
        }
    }

    pub fn cards(self, position: &Position) -> &[TableCard] {
        match self {
            Self::Stock => position.stock(),
            Self::Waste => position.waste(),
            Self::Foundation(place) => &position.foundations()[place],
            Self::Column(column) => position.column(column),
        }
    }
}

impl From<Source> for Pile {
    fn from(source: Source) -> Self {
        match source {
            Source::Waste => Self::Waste,
            Source::Column(column) => Self::Column(column),
        }
    }
}

/// The card that the arrow keys have reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    pub pile: Pile,
    /// 1 is the top card.
    pub depth: u8,
}
