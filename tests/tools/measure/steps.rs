//! The moves that the measuring players choose among.

use alternation::rules::{Column, Move, Position, Source, Target};

/// A move on the table, and what it does. Each number is a count, or 1 for yes.
pub struct Step {
    /// With the move to a foundation that is the only point of it, if it parts a run.
    pub moves: Vec<Move>,
    pub end: Position,
    pub rank: i32,
    pub home: i32,
    pub waste: i32,
    pub turns: i32,
    pub hidden: i32,
    pub empties: i32,
    pub fills: i32,
    pub splits: i32,
}

impl Step {
    /// `None` for a turn of the stock, and for a move that gains nothing.
    pub fn of(position: &Position, mv: Move) -> Option<Self> {
        let Move::Transfer { from, to, count } = mv else { return None };
        let pile = position.pile(from);
        let (rest, run) = pile.split_at(pile.len() - usize::from(count));
        let (head, waste, home) = (run[0].card, from == Source::Waste, to == Target::Foundation);
        let is_empty = |column: Column| position.column(column).is_empty();
        let fills = matches!(to, Target::Column(column) if is_empty(column));
        let under = rest.last().filter(|under| under.face_up && !home && !waste);
        let splits = under.is_some_and(|under| position.variant().builds(head, under.card));
        if fills && !waste && rest.is_empty() {
            return None;
        }
        let (mut moves, mut end) = (vec![mv], position.clone());
        if splits {
            moves.push(Move::Transfer { from, to: Target::Foundation, count: 1 });
        }
        end.play_all(&moves).ok()?;
        Some(Self {
            moves,
            end,
            rank: head.rank().number().into(),
            home: home.into(),
            waste: waste.into(),
            turns: rest.last().is_some_and(|under| !under.face_up).into(),
            hidden: rest.iter().filter(|held| !held.face_up).count() as i32,
            empties: (rest.is_empty() && !waste).into(),
            fills: fills.into(),
            splits: splits.into(),
        })
    }

    pub fn all(position: &Position) -> impl Iterator<Item = Self> {
        position.legal_moves().into_iter().filter_map(|mv| Self::of(position, mv))
    }
}
