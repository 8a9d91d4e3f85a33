use crate::rules::Card;

/// One of a deck's 53 pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Card(Card),
    Back,
}

impl Side {
    pub fn all() -> impl Iterator<Item = Self> {
        Card::all().map(Self::Card).chain([Self::Back])
    }

    /// The face's place in [`Side::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Card(card) => card.index(),
            Self::Back => 52,
        }
    }
}
