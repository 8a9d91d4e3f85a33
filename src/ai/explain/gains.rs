//! What a move achieves, read from the moves that follow from it.

use super::deed::{Deed, Spot};
use crate::rules::{Column, Move, Position, Source, TableCard, Target};

/// A player can follow so many moves in their head.
const LONGEST_CHAIN: usize = 6;
/// With those in between that have nothing to do with it.
const LONGEST_LINE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// A face-down card turns over.
    TurnsCard(Column),
    /// There is one more empty column than before.
    EmptiesColumn(Column),
    /// Another card gets to a foundation.
    SendsHome(TableCard),
    /// Another card gets out of the waste, to a column.
    ClearsWaste(TableCard),
    /// Another card, in a column, gets a place to move to.
    MakesPlace(TableCard),
}

impl Gain {
    fn worth(self) -> u8 {
        match self {
            Self::EmptiesColumn(_) => 4,
            Self::TurnsCard(_) => 3,
            Self::SendsHome(_) => 2,
            Self::ClearsWaste(_) => 1,
            Self::MakesPlace(_) => 0,
        }
    }

    fn is_of_hidden_card(self, start: &Position) -> bool {
        let (Self::SendsHome(held) | Self::MakesPlace(held)) = self else { return false };
        Column::ALL.iter().any(|&column| {
            start.column(column).iter().any(|other| other.id == held.id && !other.face_up)
        })
    }

    /// Whether a player who has one has the other too.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::SendsHome(one), Self::SendsHome(other)) => one.card == other.card,
            (Self::TurnsCard(_), Self::TurnsCard(_))
            | (Self::EmptiesColumn(_), Self::EmptiesColumn(_)) => true,
            _ => self == other,
        }
    }
}

/// The one or two best, in the order in which they come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gains {
    pub first: Gain,
    pub second: Option<Gain>,
    /// Other moves must be made before the first comes about.
    pub are_later: bool,
    /// How many moves of the line bring both about.
    pub moves: usize,
}

impl Gains {
    /// Of the first move of a legal `line`, apart from what a `rival` line gains too. Later moves
    /// count only if they depend on it, and only until the stock is turned.
    pub fn of(start: &Position, line: &[Move], rival: &[Move]) -> Option<Self> {
        let mut links = chain(start, line);
        let shared = chain(start, rival);
        let is_shared = |link: &Link| shared.iter().any(|other| link.gain.is_like(other.gain));
        // What a turned card then does is hindsight, which tells apart only two moves that both turn one.
        if let Some(turn) = links.iter().position(|link| matches!(link.gain, Gain::TurnsCard(_))) {
            let next = links
                .get(turn + 1)
                .filter(|next| is_shared(&links[turn]) && next.gain.is_of_hidden_card(start));
            links.truncate(turn + 1 + usize::from(next.is_some()));
        }
        links.retain(|link| !is_shared(link));
        let mut best: Vec<(usize, Link)> = links.into_iter().enumerate().collect();
        best.sort_by_key(|(_, link)| std::cmp::Reverse(link.gain.worth()));
        best.dedup_by_key(|(_, link)| link.gain.worth());
        best.truncate(2);
        best.sort_by_key(|(place, _)| *place);
        let (first, second) = (best.first()?.1, best.get(1).map(|(_, link)| *link));
        Some(Self {
            first: first.gain,
            second: second.map(|link| link.gain),
            are_later: first.is_later,
            moves: second.unwrap_or(first).moves,
        })
    }
}

#[derive(Clone, Copy)]
struct Link {
    gain: Gain,
    is_later: bool,
    moves: usize,
}

fn chain(start: &Position, line: &[Move]) -> Vec<Link> {
    let (mut position, mut opened, mut links) = (start.clone(), Opened::default(), Vec::new());
    let after_first = line.first().and_then(|&mv| start.after(mv).ok());
    let mut most_gaps = start.empty_columns();
    for (&mv, moves) in line.iter().zip(1..=LONGEST_LINE) {
        let (Move::Transfer { from, to, count }, Some(deed)) = (mv, Deed::of(&position, mv)) else {
            break;
        };
        let had_parent = count < position.run_length(from);
        let turns = position.turns_a_card(mv);
        if opened.deeds.len() == LONGEST_CHAIN || position.play(mv).is_err() {
            break;
        }
        let is_first = moves == 1;
        let has_new_place = opened.makes_place(to, deed);
        if !is_first
            && (!has_new_place && !opened.uncovered.contains(&from) || was_free(deed, start))
        {
            // Whatever follows from a card that this turns is not the first move's doing.
            if turns {
                break;
            }
            continue;
        }
        let is_next = !is_first && after_first.as_ref().is_some_and(|after| deed.is_open_in(after));
        let of_card = match (from, to) {
            _ if opened.deeds.iter().any(|earlier| earlier.card == deed.card) || is_first => None,
            (_, Target::Foundation) => Some(Gain::SendsHome(deed.card)),
            (Source::Waste, _) => Some(Gain::ClearsWaste(deed.card)),
            _ if has_new_place && !opened.covers(deed.card) && !had_parent => {
                Some(Gain::MakesPlace(deed.card))
            }
            _ => None,
        };
        let of_column = match from {
            Source::Column(column) if turns => Some(Gain::TurnsCard(column)),
            Source::Column(column)
                if position.column(column).is_empty() && position.empty_columns() > most_gaps =>
            {
                most_gaps = position.empty_columns();
                Some(Gain::EmptiesColumn(column))
            }
            _ => None,
        };
        links.extend(of_card.map(|gain| Link { gain, is_later: !is_next, moves }));
        links.extend(of_column.map(|gain| Link { gain, is_later: !is_first, moves }));
        opened.add(from, to, deed);
    }
    links
}

/// Whether the card could already go somewhere at least as good.
fn was_free(deed: Deed, start: &Position) -> bool {
    let could_go = |spot| Deed { spot, ..deed }.is_open_in(start);
    could_go(deed.spot)
        || could_go(Spot::Home)
        || deed.spot == Spot::Gap && could_go(Spot::On(deed.card))
}

/// What a chain of moves has made possible.
#[derive(Default)]
struct Opened {
    deeds: Vec<Deed>,
    /// Piles whose top card the chain has uncovered.
    uncovered: Vec<Source>,
    /// Columns that have another top card than before, or none.
    changed: Vec<Column>,
}

impl Opened {
    fn makes_place(&self, to: Target, Deed { card: held, .. }: Deed) -> bool {
        let is_one_lower = |earlier: &Deed| {
            let (lower, card) = (earlier.card.card, held.card);
            (lower.suit(), lower.rank().number() + 1) == (card.suit(), card.rank().number())
        };
        match to {
            Target::Column(column) => self.changed.contains(&column),
            Target::Foundation => {
                self.deeds.iter().any(|deed| deed.spot == Spot::Home && is_one_lower(deed))
            }
        }
    }

    fn covers(&self, card: TableCard) -> bool {
        self.deeds.iter().any(|deed| deed.spot == Spot::On(card))
    }

    fn add(&mut self, from: Source, to: Target, deed: Deed) {
        self.deeds.push(deed);
        self.uncovered.push(from);
        if let Source::Column(column) = from {
            self.changed.push(column);
        }
        if let Target::Column(column) = to {
            self.changed.push(column);
        }
    }
}
