//! What a move achieves, read from the moves that follow from it. It names only cards in view.

use crate::rules::{Card, Column, Move, Source, Target};

use super::cards::Face;
use super::view::View;

/// A player can follow so many moves in their head.
const LONGEST_CHAIN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// A face-down card turns over.
    TurnsCard,
    /// There is one more empty column than before.
    EmptiesColumn,
    /// Another card gets to a foundation.
    SendsHome(Card),
    /// Another card gets out of the waste, to a column.
    ClearsWaste(Card),
    /// Another card, in a column, gets a place to move to.
    MakesPlace(Card),
}

/// At most two, in the order in which they come about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains(pub [Option<Gain>; 2]);

impl Gain {
    fn worth(self) -> u8 {
        match self {
            Self::EmptiesColumn => 4,
            Self::TurnsCard => 3,
            Self::SendsHome(_) => 2,
            Self::ClearsWaste(_) => 1,
            Self::MakesPlace(_) => 0,
        }
    }
}

impl Gains {
    /// Of the first move of a legal `line`. Later moves count only if they depend on it, and only
    /// as far as the next card that cannot be foreseen.
    pub fn of(start: &View, line: &[Move]) -> Self {
        let (mut view, mut opened, mut gains) = (start.clone(), Opened::default(), Vec::new());
        let mut chain = 0;
        for (&mv, is_first) in line.iter().zip([true].into_iter().chain(std::iter::repeat(false))) {
            let Move::Transfer { from, to, count } = mv else { break };
            let Some(head) = view.under(from, count - 1) else { break };
            let follows = is_first || opened.enables(from, to, head);
            let gaps = view.empty_columns();
            view.play(mv);
            if follows {
                opened.add(from, to, head);
                if view.turning().is_some() {
                    gains.push(Gain::TurnsCard);
                } else if view.empty_columns() > gaps.max(start.empty_columns()) {
                    gains.push(Gain::EmptiesColumn);
                }
                if !is_first
                    && let Some(card) = head.card()
                    && Some(head) != opened.first
                {
                    let place = gains.len().saturating_sub(usize::from(view.turning().is_some()));
                    gains.insert(
                        place,
                        match (from, to) {
                            (_, Target::Foundation) => Gain::SendsHome(card),
                            (Source::Waste, _) => Gain::ClearsWaste(card),
                            (Source::Column(_), _) => Gain::MakesPlace(card),
                        },
                    );
                }
                chain += 1;
            }
            if chain == LONGEST_CHAIN || view.turning().is_some() {
                break;
            }
        }
        // A place that is only mentioned for what moves there is no gain if that came from under the card.
        gains.retain(|gain| !matches!(gain, Gain::MakesPlace(card) if opened.was_uncovered.contains(&(*card).into())));
        Self::best_of(gains)
    }

    fn best_of(mut gains: Vec<Gain>) -> Self {
        let mut seen = Vec::new();
        gains.retain(|gain| {
            let is_new = !seen.contains(&gain.worth());
            seen.push(gain.worth());
            is_new
        });
        seen.sort_unstable();
        seen.dedup();
        let least = seen.iter().rev().take(2).min().copied().unwrap_or_default();
        let mut kept = gains.into_iter().filter(|gain| gain.worth() >= least);
        Self([kept.next(), kept.next()])
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }
}

/// What a chain of moves has made possible.
#[derive(Default)]
struct Opened {
    first: Option<Face>,
    /// Piles whose top card the chain has uncovered.
    uncovered: Vec<Source>,
    /// Columns that have another top card than before, or none.
    changed: Vec<Column>,
    sent_home: Vec<Face>,
    /// Cards that moved because the chain had uncovered them, to a place that was there before.
    was_uncovered: Vec<Face>,
}

impl Opened {
    fn enables(&self, from: Source, to: Target, head: Face) -> bool {
        self.uncovered.contains(&from) || self.makes_place(to, head)
    }

    fn makes_place(&self, to: Target, head: Face) -> bool {
        match to {
            Target::Column(column) => self.changed.contains(&column),
            Target::Foundation => self.sent_home.contains(&Face::new(head.rank() - 1, head.suit())),
        }
    }

    fn add(&mut self, from: Source, to: Target, head: Face) {
        if !self.makes_place(to, head) {
            self.was_uncovered.push(head);
        }
        self.first.get_or_insert(head);
        self.uncovered.push(from);
        if let Source::Column(column) = from {
            self.changed.push(column);
        }
        match to {
            Target::Column(column) => self.changed.push(column),
            Target::Foundation => self.sent_home.push(head),
        }
    }
}
