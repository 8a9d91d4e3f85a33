//! Says why a move is advised. Every reason is read from the cards, so it is true.

use std::fmt;

use super::adviser::Adviser;
use super::pile::Face;
use super::view::View;
use crate::rules::{Card, Column, Move, Source, Target};

/// What an advised move achieves. `Display` puts it in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Draws,
    TurnsCard(Column),
    EmptiesColumn(Column),
    GoesHome(Card),
    /// The move uncovers this card, and a foundation is ready for it.
    FreesForFoundation(Card),
    /// Following the advice turns a card with the second move.
    FirstOfTwoToTurn,
    /// Following the advice turns a card with the third move.
    FirstOfThreeToTurn,
    PlaysWaste(Card),
    Uncovers(Card),
}

impl Reason {
    /// The best thing to say for a legal move.
    pub(super) fn of(mv: Move, view: &View, adviser: &mut Adviser) -> Option<Self> {
        let Move::Transfer { from, to, count } = mv else {
            return Some(Self::Draws);
        };
        let moved = view.under(from, count - 1)?.card()?;
        let mut next = view.clone();
        next.play(mv);
        Some(match (from, view.under(from, count)) {
            (Source::Column(column), Some(Face::DOWN)) => Self::TurnsCard(column),
            (Source::Column(column), None) => Self::EmptiesColumn(column),
            _ if to == Target::Foundation => Self::GoesHome(moved),
            (_, Some(under)) if next.can_go_home(under) => Self::FreesForFoundation(under.card()?),
            (Source::Waste, _) => Self::PlaysWaste(moved),
            (Source::Column(_), Some(under)) => {
                Self::leading_to_turn(next, adviser).unwrap_or(Self::Uncovers(under.card()?))
            }
        })
    }

    /// Follows the advice from the view after the first move, so that the next hints keep the
    /// promise that this one makes.
    fn leading_to_turn(mut view: View, adviser: &mut Adviser) -> Option<Self> {
        for reason in [Self::FirstOfTwoToTurn, Self::FirstOfThreeToTurn] {
            view.play(adviser.choose(&view).filter(|&mv| mv != Move::Draw)?);
            if view.turning().is_some() {
                return Some(reason);
            }
        }
        None
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draws => f.write_str("Turns the next stock card"),
            Self::TurnsCard(column) => write!(f, "Turns a card in column {column}"),
            Self::EmptiesColumn(column) => write!(f, "Empties column {column}"),
            Self::GoesHome(card) => write!(f, "Puts the {} on a foundation", card.name()),
            Self::FreesForFoundation(card) => {
                write!(f, "Frees the {} for a foundation", card.name())
            }
            Self::FirstOfTwoToTurn => f.write_str("First of two moves that turn a card"),
            Self::FirstOfThreeToTurn => f.write_str("First of three moves that turn a card"),
            Self::PlaysWaste(card) => write!(f, "Takes the {} off the waste", card.name()),
            Self::Uncovers(card) => write!(f, "Uncovers the {}", card.name()),
        }
    }
}
