//! What a puzzle asks for.

use std::fmt;

use crate::ai::cards::Face;
use crate::ai::view::View;
use crate::rules::{Card, Move, Position, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A face-down card is turned.
    Turn,
    /// There is one more empty column than at the start.
    Empty,
    /// So many cards have left the waste, and there are as many empty columns as at the start.
    Waste(u8),
    /// The card goes to a foundation. Its twin is out of sight, or there already.
    Home(Card),
    /// Every card can go straight to its foundation. Nothing is hidden at the start.
    Win,
}

impl Aim {
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("turn", "") => Self::Turn,
            ("empty", "") => Self::Empty,
            ("win", "") => Self::Win,
            ("waste", cards) => Self::Waste(cards.parse().ok()?),
            ("home", card) => Self::Home(card.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn is_reached(self, start: &View, now: &View) -> bool {
        match self {
            Self::Turn => now.turning().is_some(),
            Self::Empty => now.empty_columns() > start.empty_columns(),
            Self::Waste(cards) => {
                now.waste.len() + usize::from(cards) <= start.waste.len()
                    && now.empty_columns() >= start.empty_columns()
            }
            Self::Home(card) => now.copies_home(card.into()) > start.copies_home(card.into()),
            Self::Win => sweep(now).is_some(),
        }
    }

    /// The moves that need no player, from a position in which it is reached.
    pub fn sequel(self, position: &Position) -> Vec<Move> {
        match self {
            Self::Win => sweep(&View::of(position)).unwrap_or_default(),
            _ => Vec::new(),
        }
    }
}

/// The moves that win, if the lowest card that can go home is always enough.
fn sweep(view: &View) -> Option<Vec<Move>> {
    if view.stock > 0 {
        return None;
    }
    let (mut view, mut moves) = (view.clone(), Vec::new());
    while !view.is_won() {
        let (from, _) = Source::all()
            .filter_map(|from| Some((from, view.under(from, 0)?)))
            .filter(|&(_, top)| top != Face::DOWN && view.can_go_home(top))
            .min_by_key(|(_, top)| top.rank())?;
        view.play(Move::to_foundation(from));
        moves.push(Move::to_foundation(from));
    }
    Some(moves)
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn => f.write_str("turn"),
            Self::Empty => f.write_str("empty"),
            Self::Waste(cards) => write!(f, "waste {cards}"),
            Self::Home(card) => write!(f, "home {card}"),
            Self::Win => f.write_str("win"),
        }
    }
}
