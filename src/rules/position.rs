use std::fmt;

use super::notation::joined;
use super::{
    CARD_COUNT, Card, Column, DEALT_ROWS, Deal, FOUNDATION_COUNT, IllegalLine, IllegalMove, Move,
    Source, Suit, Target, Variant,
};

/// A card's place in the dealing order, which tells it from its twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardId(u8);

impl CardId {
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the 104 cards, as it lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableCard {
    pub card: Card,
    pub face_up: bool,
    pub(crate) id: CardId,
}

/// Whether a game can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// The stock is empty, and no moves turn a card, play a waste card or add to a foundation.
    Stuck,
}

/// Where every card is. In each pile, the last card is the top one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    columns: [Vec<TableCard>; 7],
    stock: Vec<TableCard>,
    waste: Vec<TableCard>,
    foundations: [Vec<TableCard>; FOUNDATION_COUNT],
}

impl Position {
    /// The opening position.
    pub fn new(variant: Variant, deal: &Deal) -> Self {
        let mut cards = (0..).zip(deal.cards()).map(|(id, card)| TableCard {
            card,
            face_up: false,
            id: CardId(id),
        });
        let mut columns: [Vec<TableCard>; 7] = Default::default();
        for row in 0..DEALT_ROWS {
            for (column, card) in columns.iter_mut().zip(&mut cards) {
                column.push(TableCard { face_up: row % 2 == 0, ..card });
            }
        }
        let mut stock: Vec<TableCard> = cards.collect();
        stock.reverse();
        Self { variant, columns, stock, waste: Vec::new(), foundations: Default::default() }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn column(&self, column: Column) -> &[TableCard] {
        &self.columns[column.index()]
    }

    pub fn stock(&self) -> &[TableCard] {
        &self.stock
    }

    pub fn waste(&self) -> &[TableCard] {
        &self.waste
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        self.foundations.iter().map(Vec::len).sum()
    }

    pub fn is_won(&self) -> bool {
        self.cards_home() == CARD_COUNT
    }

    pub fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.is_stuck() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        let Move::Transfer { from, to, count } = mv else {
            self.waste.extend(self.stock.pop().map(|top| TableCard { face_up: true, ..top }));
            return Ok(());
        };
        let pile = match from {
            Source::Column(column) => &mut self.columns[column.index()],
            Source::Waste => &mut self.waste,
        };
        let run = pile.split_off(pile.len() - usize::from(count));
        if let Some(uncovered) = pile.last_mut() {
            uncovered.face_up = true;
        }
        match to {
            Target::Column(column) => self.columns[column.index()].extend(run),
            Target::Foundation => {
                if let Some(slot) = self.foundation_for(run[0].card) {
                    self.foundations[slot].extend(run);
                }
            }
        }
        Ok(())
    }

    /// Plays moves in order, stopping before the first illegal one.
    pub fn play_all(&mut self, moves: &[Move]) -> Result<(), IllegalLine> {
        for (&mv, place) in moves.iter().zip(1..) {
            self.play(mv).map_err(|cause| IllegalLine { mv, place, cause })?;
        }
        Ok(())
    }

    /// The position that a move leads to.
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// Whether `line` is legal from here and wins.
    pub fn is_won_by(&self, line: &[Move]) -> bool {
        let mut position = self.clone();
        position.play_all(line).is_ok() && position.is_won()
    }

    /// The same to look at, with the face-down cards and the stock in the order that `shuffle`
    /// gives them. It gets them sorted, so the result owes nothing to how they really lie.
    pub(crate) fn with_unseen_cards(&self, shuffle: impl FnOnce(&mut [Card])) -> Self {
        let mut other = self.clone();
        let piles = other.columns.iter_mut().chain([&mut other.stock]);
        let mut unseen: Vec<&mut TableCard> =
            piles.flatten().filter(|held| !held.face_up).collect();
        let mut cards: Vec<Card> = unseen.iter().map(|held| held.card).collect();
        cards.sort_by_key(|card| card.index());
        shuffle(&mut cards);
        for (held, card) in unseen.iter_mut().zip(cards) {
            held.card = card;
        }
        other
    }

    /// The cards of a column or of the waste.
    pub fn pile(&self, source: Source) -> &[TableCard] {
        match source {
            Source::Column(column) => self.column(column),
            Source::Waste => &self.waste,
        }
    }

    pub(crate) fn has_unseen_cards(&self) -> bool {
        !self.stock.is_empty() || self.columns.iter().flatten().any(|held| !held.face_up)
    }

    pub(crate) fn empty_columns(&self) -> usize {
        self.columns.iter().filter(|column| column.is_empty()).count()
    }

    pub(crate) fn top(&self, source: Source) -> Option<Card> {
        self.pile(source).last().map(|top| top.card)
    }

    /// Two for each suit, in the order of [`Suit::ALL`].
    pub(crate) fn foundations(&self) -> &[Vec<TableCard>; FOUNDATION_COUNT] {
        &self.foundations
    }

    /// How many cards each of a suit's foundations holds. The first is never the lower.
    pub(crate) fn foundation_heights(&self, suit: Suit) -> [u8; 2] {
        [0, 1].map(|copy| self.foundations[suit.index() * 2 + copy].len() as u8)
    }

    /// The place in [`Position::foundations`] of the pile that takes `card`.
    pub(crate) fn foundation_for(&self, card: Card) -> Option<usize> {
        let heights = self.foundation_heights(card.suit());
        let copy = heights.iter().position(|height| height + 1 == card.rank().number())?;
        Some(card.suit().index() * 2 + copy)
    }
}

impl fmt::Display for TableCard {
    /// Lower case means face down.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.card.to_string();
        f.write_str(&if self.face_up { name } else { name.to_ascii_lowercase() })
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Stuck => "stuck",
        })
    }
}

impl fmt::Display for Position {
    /// A `name: value` line for each column, the stock, the waste and the foundations.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |name: &dyn fmt::Display, cards: String| {
            writeln!(f, "{}", format!("{name}: {cards}").trim_end())
        };
        for column in Column::ALL {
            line(&column, joined(self.column(column)))?;
        }
        line(&"stock", joined(self.stock.iter().rev().map(|held| held.card)))?;
        line(&"waste", joined(&self.waste))?;
        let mut tops: Vec<String> = self
            .foundations
            .iter()
            .filter_map(|pile| pile.last())
            .map(ToString::to_string)
            .collect();
        tops.sort();
        line(&"foundations", joined(tops))
    }
}

#[cfg(test)]
impl Position {
    /// Any position, for tests: columns and waste as `show` prints them, and the stock with its
    /// next card first. Every card that is not named is on the foundations.
    pub(crate) fn sketch(variant: Variant, columns: [&str; 7], stock: &str, waste: &str) -> Self {
        let mut ids = (0..).map(CardId);
        let mut left = [2_u8; 52];
        let mut pile = |text: &str| -> Vec<TableCard> {
            let cards = text.split_whitespace().zip(&mut ids).map(|(name, id)| {
                let card: Card = name.parse().unwrap();
                left[card.index()] -= 1;
                TableCard { card, face_up: name == name.to_uppercase(), id }
            });
            cards.collect()
        };
        let (columns, mut stock, waste) =
            (columns.map(&mut pile), pile(&stock.to_lowercase()), pile(waste));
        stock.reverse();
        let mut position = Self { variant, columns, stock, waste, foundations: Default::default() };
        for card in Card::all() {
            for id in ids.by_ref().take(left[card.index()].into()) {
                let slot = position.foundation_for(card).expect("the lower cards are home too");
                position.foundations[slot].push(TableCard { card, face_up: true, id });
            }
        }
        position
    }
}
