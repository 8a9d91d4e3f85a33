//! The signs by which a player could tell a stacked deal of Interchange from a shuffled one.

use crate::rules::{CARD_COUNT, Card, Column, Rank};

const COLUMNS: usize = Column::ALL.len();
const ROWS: usize = 7;
const TABLE_CARDS: usize = COLUMNS * ROWS;
const STOCK_CARDS: usize = CARD_COUNT - TABLE_CARDS;
const MIDDLE_RANK: i32 = 7;

type Cards = [Card; CARD_COUNT];

/// A measure that making a deal winnable tends to push one way.
struct Sign {
    measure: fn(&Cards) -> i32,
    /// How far it may move: about half its standard deviation over real shuffles.
    leeway: u32,
}

const SIGNS: [Sign; 14] = [
    Sign { measure: |cards| rank_slope(table(cards)), leeway: 26 },
    Sign { measure: |cards| rank_slope(stock(cards)), leeway: 220 },
    Sign { measure: |cards| table(cards).map(|(_, card)| height(card)).sum(), leeway: 9 },
    Sign { measure: |cards| lateness(table(cards), Rank::ACE), leeway: 2 },
    Sign { measure: |cards| lateness(table(cards), Rank::KING), leeway: 2 },
    Sign { measure: |cards| lateness(stock(cards), Rank::ACE), leeway: 16 },
    Sign { measure: |cards| lateness(stock(cards), Rank::KING), leeway: 16 },
    Sign { measure: |cards| count(table(cards), Rank::ACE), leeway: 0 },
    Sign { measure: |cards| count(table(cards), Rank::KING), leeway: 0 },
    Sign { measure: |cards| top_row(cards).map(|(_, card)| height(card)).sum(), leeway: 5 },
    Sign { measure: |cards| count(top_row(cards), Rank::ACE), leeway: 0 },
    Sign { measure: |cards| pairs(cards, 1, same_suit), leeway: 2 },
    Sign { measure: |cards| pairs(cards, 1, in_sequence), leeway: 1 },
    Sign { measure: |cards| pairs(cards, 2, in_sequence), leeway: 1 },
];

/// The measure of each sign for one deal.
pub(super) struct Looks([i32; SIGNS.len()]);

impl Looks {
    pub fn of(cards: &Cards) -> Self {
        Self(SIGNS.map(|sign| (sign.measure)(cards)))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let gaps = self.0.iter().zip(other.0).map(|(own, other)| own.abs_diff(other));
        gaps.zip(SIGNS).all(|(gap, sign)| gap <= sign.leeway)
    }
}

/// The cards of the columns, each with its row counted from the middle one.
fn table(cards: &Cards) -> impl Iterator<Item = (i32, Card)> {
    let rows = (-(ROWS as i32) / 2..).zip(cards[..TABLE_CARDS].chunks(COLUMNS));
    rows.flat_map(|(row, cards)| cards.iter().map(move |&card| (row, card)))
}

/// The cards that can be played at the start.
fn top_row(cards: &Cards) -> impl Iterator<Item = (i32, Card)> {
    table(cards).skip(TABLE_CARDS - COLUMNS)
}

/// The cards of the stock, each with its place counted from the middle one.
fn stock(cards: &Cards) -> impl Iterator<Item = (i32, Card)> {
    (-(STOCK_CARDS as i32) / 2..).zip(cards[TABLE_CARDS..].iter().copied())
}

fn height(card: Card) -> i32 {
    i32::from(card.rank().number()) - MIDDLE_RANK
}

/// Positive if high cards were dealt later than low ones.
fn rank_slope(placed: impl Iterator<Item = (i32, Card)>) -> i32 {
    placed.map(|(place, card)| place * height(card)).sum()
}

/// Positive if the cards of a rank were dealt late.
fn lateness(placed: impl Iterator<Item = (i32, Card)>, rank: Rank) -> i32 {
    placed.filter(|(_, card)| card.rank() == rank).map(|(place, _)| place).sum()
}

fn count(placed: impl Iterator<Item = (i32, Card)>, rank: Rank) -> i32 {
    placed.map(|(_, card)| i32::from(card.rank() == rank)).sum()
}

/// How many pairs of cards that lie `gap` apart, in a column or in the stock, are `related`.
fn pairs(cards: &Cards, gap: usize, related: fn(Card, Card) -> bool) -> i32 {
    let (table, stock) = cards.split_at(TABLE_CARDS);
    let pairs = table.iter().zip(&table[gap * COLUMNS..]).chain(stock.iter().zip(&stock[gap..]));
    pairs.map(|(&one, &other)| i32::from(related(one, other))).sum()
}

fn same_suit(one: Card, other: Card) -> bool {
    one.suit() == other.suit()
}

fn in_sequence(one: Card, other: Card) -> bool {
    same_suit(one, other) && height(one).abs_diff(height(other)) == 1
}
