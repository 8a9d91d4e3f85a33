//! A move, with all that is to be said for it.

use super::comparison::{self, Comparison, Standing};
use crate::ai::coach::{Policy, View};
use crate::ai::explain::{GapUse, Purpose};
use crate::rules::{Move, Position};

/// What advice rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    CardsInView,
    /// It keeps a win, and the coach's own move was not found to.
    Overruled,
    /// It is the coach's, as a search for a win came to nothing.
    NoWinFound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mv: Move,
    pub basis: Basis,
    /// It is 0 for the best move, 1 for the next best, and so on.
    pub rank: usize,
    /// Turning the stock has none.
    pub purpose: Option<Purpose>,
    pub gap: Option<GapUse>,
    /// The move that a player would be tempted by instead.
    pub rival: Option<Comparison>,
    /// The move, and those that are meant to follow it before the next unseen card.
    pub line: Vec<Move>,
}

impl Advice {
    /// The coach's move at a `rank`, which starts again past the last, or `None` if the game is won
    /// or stuck. Following the best never repeats a position.
    pub fn blind(position: &Position, rank: usize) -> Option<Self> {
        let (view, mut policy) = (View::of(position), Policy::new(position.variant()));
        let mut moves = vec![policy.choose(&view)?];
        if rank > 0 {
            moves.extend(policy.runners_up(&view, moves[0]));
        }
        let rank = rank % moves.len();
        Some(Self::for_move(position, moves[rank], rank, &mut policy))
    }

    pub(super) fn for_move(
        position: &Position,
        mv: Move,
        rank: usize,
        policy: &mut Policy,
    ) -> Self {
        let view = View::of(position);
        let own = policy.prospect(&view, mv);
        let tempting = if rank == 0 { comparison::most_tempting(position, mv) } else { None };
        let other = tempting.map(|other| policy.prospect(&view, other));
        let rival = other.as_ref().map(|other| Comparison::of(position, &own, other));
        let rival_line = match (other, rival) {
            (Some(other), Some(Comparison { standing: Standing::Competes(_), .. })) => other.line,
            _ => Vec::new(),
        };
        Self { rank, rival, ..Self::along(position, own.line, &rival_line) }
    }

    /// For the first move of a legal line that plays no unseen card.
    pub fn along(position: &Position, line: Vec<Move>, rival: &[Move]) -> Self {
        Self {
            mv: line.first().copied().unwrap_or(Move::Draw),
            basis: Basis::CardsInView,
            rank: 0,
            purpose: Purpose::of(position, &line, rival)
                .or_else(|| Purpose::of(position, &line, &[])),
            gap: GapUse::of(position, &line),
            rival: None,
            line,
        }
    }

    /// How another legal move compares, by the cards in view.
    pub fn compare(&self, position: &Position, other: Move) -> Comparison {
        let (view, mut policy) = (View::of(position), Policy::new(position.variant()));
        let [own, other] = [self.mv, other].map(|mv| policy.prospect(&view, mv));
        Comparison::of(position, &own, &other)
    }
}
