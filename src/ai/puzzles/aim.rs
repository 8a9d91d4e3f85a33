//! What a puzzle asks for.

use std::fmt;

use crate::ai::view::View;
use crate::rules::Card;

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
}

impl Aim {
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("turn", "") => Self::Turn,
            ("empty", "") => Self::Empty,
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
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn => f.write_str("turn"),
            Self::Empty => f.write_str("empty"),
            Self::Waste(cards) => write!(f, "waste {cards}"),
            Self::Home(card) => write!(f, "home {card}"),
        }
    }
}
