//! What a move gave up, read from a line that does better.

use strum::{IntoStaticStr, VariantArray};

use super::PlayedLine;
use crate::rules::{Card, Column, Move, Position, Source, TableCard, Target};

/// Where a move puts its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Home,
    Gap,
    On(TableCard),
}

impl Spot {
    /// The card that a legal move takes, and where it goes. A turn of the stock has neither.
    pub fn of(position: &Position, mv: Move) -> Option<(TableCard, Self)> {
        let Move::Transfer { from, to, count } = mv else { return None };
        position.check(mv).ok()?;
        let head = *position.pile(from).iter().rev().nth(usize::from(count) - 1)?;
        Some((
            head,
            match to {
                Target::Foundation => Self::Home,
                Target::Column(column) => {
                    position.column(column).last().copied().map_or(Self::Gap, Self::On)
                }
            },
        ))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Turning the stock covered a card that the better line plays first.
    Buried(Card, Spot),
    /// Turning the stock left moves on the table undone.
    DrewEarly,
    FilledGap {
        card: Card,
        was_last: bool,
        needed_by: Option<Card>,
    },
    Covered {
        card: Card,
        parent: Card,
        needed_by: Option<Card>,
    },
    /// The card covered one that the better line sends home first.
    CoveredHomeward {
        card: Card,
        parent: Card,
    },
    /// It went to a column, and the better line sends it home.
    KeptDown(Card),
    SentUp {
        card: Card,
        needed_by: Option<Card>,
    },
    /// Its twin needed the foundation.
    WrongTwin(Card),
}

/// Losses of one kind.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Habit {
    Burying,
    Hurrying,
    Filling,
    Covering,
    Sending,
}

impl Loss {
    /// Of a legal move, against a `better` line from the same position.
    pub fn of(position: &Position, played: Move, better: &[Move]) -> Self {
        let line = PlayedLine::along(position, better.to_vec());
        let deeds: Vec<Option<(TableCard, Spot)>> =
            line.turns().map(|(position, mv)| Spot::of(position, mv)).collect();
        let mut at_once = deeds.iter().map_while(|deed| *deed);
        let Some((own, spot)) = Spot::of(position, played) else {
            let top = position.pile(Source::Waste).last();
            return at_once
                .next()
                .filter(|(held, _)| Some(held) == top)
                .map_or(Self::DrewEarly, |(held, spot)| Self::Buried(held.card, spot));
        };
        // Once the better line has moved the same card, what follows says nothing against moving it.
        let mut before = deeds.iter().flatten().take_while(|(held, _)| *held != own);
        let first_to =
            |spot: Spot| before.clone().find(|(_, to)| *to == spot).map(|(held, _)| held.card);
        let card = own.card;
        match spot {
            Spot::Gap | Spot::On(_) if deeds.first() == Some(&Some((own, Spot::Home))) => {
                Self::KeptDown(card)
            }
            Spot::Gap => {
                let gaps = Column::ALL
                    .iter()
                    .filter(|&&column| position.column(column).is_empty())
                    .count();
                Self::FilledGap { card, was_last: gaps == 1, needed_by: first_to(Spot::Gap) }
            }
            Spot::On(parent)
                if at_once
                    .take_while(|&(_, to)| to != spot)
                    .any(|deed| deed == (parent, Spot::Home)) =>
            {
                Self::CoveredHomeward { card, parent: parent.card }
            }
            Spot::On(parent) => {
                Self::Covered { card, parent: parent.card, needed_by: first_to(spot) }
            }
            Spot::Home if let Some(child) = child_of(own, &deeds) => {
                Self::SentUp { card, needed_by: Some(child) }
            }
            Spot::Home if before.any(|(held, to)| (held.card, *to) == (card, Spot::Home)) => {
                Self::WrongTwin(card)
            }
            Spot::Home => Self::SentUp { card, needed_by: None },
        }
    }

    pub fn habit(self) -> Habit {
        match self {
            Self::Buried(..) => Habit::Burying,
            Self::DrewEarly => Habit::Hurrying,
            Self::FilledGap { .. } => Habit::Filling,
            Self::Covered { .. } | Self::CoveredHomeward { .. } | Self::KeptDown(_) => {
                Habit::Covering
            }
            Self::SentUp { .. } | Self::WrongTwin(_) => Habit::Sending,
        }
    }
}

/// The first card that is built on `parent`, unless its twin goes home before that.
fn child_of(parent: TableCard, deeds: &[Option<(TableCard, Spot)>]) -> Option<Card> {
    let mut while_needed = deeds
        .iter()
        .flatten()
        .take_while(|(held, to)| (held.card, *to) != (parent.card, Spot::Home));
    while_needed.find(|(_, to)| *to == Spot::On(parent)).map(|(held, _)| held.card)
}
