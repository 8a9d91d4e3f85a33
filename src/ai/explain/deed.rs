//! A move told by its cards, so that it can be recognised in another position.

use crate::rules::{Move, Position, TableCard, Target};

/// Where a move puts its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Home,
    Gap,
    On(TableCard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    /// With any run that lies on it.
    pub card: TableCard,
    pub spot: Spot,
}

impl Deed {
    /// Of a legal move. A turn of the stock has none.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let Move::Transfer { from, to, count } = mv else { return None };
        position.check(mv).ok()?;
        let card = *position.pile(from).iter().rev().nth(usize::from(count) - 1)?;
        let spot = match to {
            Target::Foundation => Spot::Home,
            Target::Column(to) => position.column(to).last().copied().map_or(Spot::Gap, Spot::On),
        };
        Some(Self { card, spot })
    }

    /// Of each move of a line, for as long as it is legal.
    pub fn along(start: &Position, line: &[Move]) -> Vec<Option<Self>> {
        let mut position = start.clone();
        let read = |&mv| {
            let deed = Self::of(&position, mv);
            position.play(mv).ok().map(|()| deed)
        };
        line.iter().map_while(read).collect()
    }

    /// The move that does it in a position, if that is legal.
    pub fn move_in(self, position: &Position) -> Option<Move> {
        position.legal_moves().into_iter().find(|&mv| Self::of(position, mv) == Some(self))
    }

    /// Whether the card can go to the same kind of spot in a position.
    pub fn is_open_in(self, position: &Position) -> bool {
        let kind = std::mem::discriminant(&self.spot);
        let mut deeds = position.legal_moves().into_iter().filter_map(|mv| Self::of(position, mv));
        deeds.any(|deed| deed.card == self.card && std::mem::discriminant(&deed.spot) == kind)
    }
}
