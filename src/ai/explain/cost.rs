//! What a move gives up, read from a line that does better.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::claimant::Claimant;
use super::deed::{Deed, Spot};
use crate::rules::{Card, Column, Move, Position, TableCard};

/// A waste card that the better line plays only later is not why the stock should have waited.
const SOON: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Turning the stock covers a card that the better line plays: to this spot, if at once.
    Buries(TableCard, Option<Spot>),
    /// Turning the stock leaves moves on the table undone.
    DrawsEarly,
    FillsGap {
        card: TableCard,
        is_last: bool,
        needed_by: Option<TableCard>,
    },
    Covers {
        card: TableCard,
        parent: TableCard,
        needed_by: Option<Claimant>,
    },
    /// The card covers one that the better line sends home first.
    CoversHomeward {
        card: TableCard,
        parent: TableCard,
    },
    /// It goes to a column, and the better line sends it home.
    KeepsDown(TableCard, Spot),
    SendsUp {
        card: TableCard,
        needed_by: Option<Claimant>,
    },
    /// Its twin needs the foundation.
    WrongTwin {
        card: TableCard,
        twin: TableCard,
    },
}

/// Costs of one kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Habit {
    Burying,
    Hurrying,
    Filling,
    Covering,
    Sending,
}

impl Cost {
    /// Of a legal move, against a `better` line from the same position.
    pub fn of(position: &Position, played: Move, better: &[Move]) -> Self {
        let deeds = Deed::along(position, better);
        let at_once = deeds.iter().map_while(|deed| *deed);
        let Some(Deed { card, spot }) = Deed::of(position, played) else {
            let top = position.waste().last();
            return match at_once.take(SOON).enumerate().find(|(_, deed)| Some(&deed.card) == top) {
                Some((place, deed)) => Self::Buries(deed.card, (place == 0).then_some(deed.spot)),
                None => Self::DrawsEarly,
            };
        };
        // Once the better line has moved the same card, what follows says nothing against moving it.
        let mut before = deeds.iter().flatten().take_while(|deed| deed.card != card);
        let goes_home = |card| Deed { card, spot: Spot::Home };
        match spot {
            Spot::Gap | Spot::On(_) if deeds.first() == Some(&Some(goes_home(card))) => {
                Self::KeepsDown(card, spot)
            }
            Spot::Gap => {
                let is_last = position.empty_columns() == 1;
                let mut now = position.clone();
                let gaps_after =
                    better.iter().map_while(|&mv| now.play(mv).ok().map(|()| now.empty_columns()));
                let mut taking_last = deeds
                    .iter()
                    .zip(gaps_after)
                    .filter_map(|(deed, gaps)| Some(((*deed)?, gaps)))
                    .take_while(|(deed, _)| deed.card != card)
                    .filter(|&(deed, gaps)| deed.spot == spot && gaps == 0);
                Self::FillsGap {
                    card,
                    is_last,
                    needed_by: taking_last
                        .next()
                        .map(|(deed, _)| deed.card)
                        .filter(|other| !fits_a_parent(position, other.card)),
                }
            }
            Spot::On(parent)
                if at_once
                    .take_while(|deed| deed.spot != spot)
                    .any(|deed| deed == goes_home(parent)) =>
            {
                Self::CoversHomeward { card, parent }
            }
            Spot::On(parent) => {
                // A line that moves the card elsewhere keeps the parent free for what comes after.
                let next = deeds.iter().flatten().find(|deed| deed.spot == spot);
                let needed_by = next.map(|deed| deed.card).filter(|&other| other != card);
                Self::Covers { card, parent, needed_by: needed_by.map(Claimant::Sure) }
            }
            Spot::Home if let Some(child) = child_of(card, &deeds) => {
                Self::SendsUp { card, needed_by: Some(Claimant::Sure(child)) }
            }
            Spot::Home
                if let Some(twin) =
                    before.find(|deed| (deed.card.card, deed.spot) == (card.card, spot))
                    && position
                        .after(played)
                        .is_ok_and(|after| after.foundation_for(card.card).is_none()) =>
            {
                Self::WrongTwin { card, twin: twin.card }
            }
            Spot::Home => Self::SendsUp { card, needed_by: None },
        }
    }

    /// Where the line is too short to show who needs a place, this names a card that may.
    pub fn foreseen(self, position: &Position) -> Self {
        match self {
            Self::Covers { card, parent, needed_by: None }
                if position.foundation_for(parent.card).is_some() =>
            {
                Self::CoversHomeward { card, parent }
            }
            Self::Covers { card, parent, needed_by: None } => {
                Self::Covers { card, parent, needed_by: Claimant::of(position, parent, card) }
            }
            Self::SendsUp { card, needed_by: None } if position.waste().last() != Some(&card) => {
                Self::SendsUp { card, needed_by: Claimant::of(position, card, card) }
            }
            _ => self,
        }
    }

    /// The same cost, with no word of what `secret` could have done.
    pub fn without(self, secret: TableCard) -> Self {
        let is_secret = self.needed_by() == Some(secret);
        match self {
            Self::Buries(card, _) => Self::Buries(card, None),
            Self::FillsGap { card, is_last, .. } if is_secret => {
                Self::FillsGap { card, is_last, needed_by: None }
            }
            Self::Covers { card, parent, .. } if is_secret => {
                Self::Covers { card, parent, needed_by: None }
            }
            Self::CoversHomeward { card, parent } | Self::KeepsDown(card, Spot::On(parent)) => {
                Self::Covers { card, parent, needed_by: None }
            }
            Self::KeepsDown(card, _) => Self::FillsGap { card, is_last: false, needed_by: None },
            Self::SendsUp { card, .. } | Self::WrongTwin { card, .. } if is_secret => {
                Self::SendsUp { card, needed_by: None }
            }
            _ => self,
        }
    }

    /// The card that wants the place which the move takes.
    pub fn needed_by(self) -> Option<TableCard> {
        match self {
            Self::FillsGap { needed_by, .. } => needed_by,
            Self::Covers { needed_by: Some(Claimant::Sure(other)), .. }
            | Self::SendsUp { needed_by: Some(Claimant::Sure(other)), .. }
            | Self::WrongTwin { twin: other, .. } => Some(other),
            _ => None,
        }
    }

    pub fn habit(self) -> Habit {
        match self {
            Self::Buries(..) => Habit::Burying,
            Self::DrawsEarly => Habit::Hurrying,
            Self::FillsGap { .. } => Habit::Filling,
            Self::Covers { .. } | Self::CoversHomeward { .. } | Self::KeepsDown(..) => {
                Habit::Covering
            }
            Self::SendsUp { .. } | Self::WrongTwin { .. } => Habit::Sending,
        }
    }
}

fn fits_a_parent(position: &Position, card: Card) -> bool {
    let mut tops = Column::ALL.into_iter().filter_map(|column| position.column(column).last());
    tops.any(|top| position.variant().builds(card, top.card))
}

/// The first card that is built on `parent`, unless it or its twin goes home before that.
fn child_of(parent: TableCard, deeds: &[Option<Deed>]) -> Option<TableCard> {
    let is_home = |deed: &Deed| (deed.card.card, deed.spot) == (parent.card, Spot::Home);
    let mut while_needed = deeds.iter().flatten().take_while(|deed| !is_home(deed));
    while_needed.find(|deed| deed.spot == Spot::On(parent)).map(|deed| deed.card)
}
