use crate::game::History;
use crate::rules::{IllegalLine, Move, Position, Status};

/// Legal moves from an opening, with every position on the way.
#[derive(Clone, Debug)]
pub struct PlayedLine {
    pub(super) moves: Vec<Move>,
    /// One more than the moves.
    pub(super) positions: Vec<Position>,
}

impl PlayedLine {
    pub fn new(opening: &Position, moves: Vec<Move>) -> Result<Self, IllegalLine> {
        opening.clone().play_all(&moves)?;
        Ok(Self::along(opening, moves))
    }

    /// The moves that are in effect.
    pub(crate) fn of(history: &History) -> Self {
        Self::along(history.opening(), history.line())
    }

    pub(super) fn along(opening: &Position, moves: Vec<Move>) -> Self {
        let positions = moves.iter().scan(opening.clone(), |position, &mv| {
            position.play(mv).ok().map(|()| position.clone())
        });
        Self { positions: [opening.clone()].into_iter().chain(positions).collect(), moves }
    }

    /// Each move, with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    pub fn end_status(&self) -> Status {
        self.positions.last().map_or(Status::Playing, Position::status)
    }
}
