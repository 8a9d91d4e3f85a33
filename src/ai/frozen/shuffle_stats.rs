//! The signs by which a player could tell a stacked deal from a shuffled one.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::cards::{ACE, CARD_COUNT, DealOrder, Face, KING, Rule};
use super::rng::Rng;
use super::table::{COLUMNS, ROWS};

const TABLE_CARDS: usize = COLUMNS * ROWS;

/// Measures that making a deal easier tends to push one way.
const SIGNS: [fn(&DealOrder, Rule) -> i32; 23] = [
    |cards, _| slope(table(cards), height),
    |cards, _| slope(stock(cards), height),
    |cards, _| total(table(cards), height),
    |cards, _| total(top_row(cards), height),
    |cards, _| slope(table(cards), is::<ACE>),
    |cards, _| slope(table(cards), is::<KING>),
    |cards, _| slope(stock(cards), is::<ACE>),
    |cards, _| slope(stock(cards), is::<KING>),
    |cards, _| total(table(cards), is::<ACE>),
    |cards, _| total(table(cards), is::<KING>),
    |cards, _| total(top_row(cards), is::<ACE>),
    |cards, _| pairs(cards, 1, |one, other| one.suit() == other.suit()),
    |cards, _| pairs(cards, 1, |one, other| one.suit() / 2 == other.suit() / 2),
    |cards, _| pairs(cards, 1, in_sequence),
    |cards, _| pairs(cards, 2, in_sequence),
    |cards, _| pairs(cards, 1, |one, other| one.rank().abs_diff(other.rank()) == 1),
    |cards, _| pairs(cards, 1, |one, other| one.rank().abs_diff(other.rank()) <= 2),
    |cards, rule| pairs(cards, 2, |one, other| rule.builds(one, other) || rule.builds(other, one)),
    |cards, rule| {
        neighbours(&cards[..TABLE_CARDS], COLUMNS, |under, over| rule.builds(over, under))
    },
    |cards, rule| {
        neighbours(&cards[..TABLE_CARDS], COLUMNS, |under, over| rule.builds(under, over))
    },
    |cards, rule| neighbours(&cards[TABLE_CARDS..], 1, |first, next| rule.builds(next, first)),
    |cards, rule| neighbours(&cards[TABLE_CARDS..], 1, |first, next| rule.builds(first, next)),
    |cards, rule| {
        total(top_row(cards), |card| top_row(cards).any(|(_, top)| rule.builds(card, top)).into())
    },
];

/// What each sign measures in an ordinary shuffle: its mean, give or take a standard deviation.
pub struct ShuffleStats {
    rule: Rule,
    usual: [RangeInclusive<i32>; SIGNS.len()],
}

impl ShuffleStats {
    pub fn of(rule: Rule) -> &'static Self {
        static ALL: [OnceLock<ShuffleStats>; 3] = [const { OnceLock::new() }; 3];
        ALL[usize::from(rule.number)].get_or_init(|| Self::measure(rule))
    }

    /// In whole numbers, so that every system agrees.
    fn measure(rule: Rule) -> Self {
        const SHUFFLES: i64 = 2000;
        let mut rng = Rng::seeded(0);
        let shuffles: Vec<DealOrder> = (0..SHUFFLES).map(|_| shuffled(&mut rng)).collect();
        let usual = SIGNS.map(|sign| {
            let values = shuffles.iter().map(|cards| i64::from(sign(cards, rule)));
            let (sum, squares) =
                values.fold((0, 0), |(sum, squares), value| (sum + value, squares + value * value));
            let spread = (SHUFFLES * squares - sum * sum).isqrt();
            -(spread - sum).div_euclid(SHUFFLES) as i32..=(sum + spread).div_euclid(SHUFFLES) as i32
        });
        Self { rule, usual }
    }

    pub fn are_usual(&self, cards: &DealOrder) -> bool {
        SIGNS.iter().zip(&self.usual).all(|(sign, usual)| usual.contains(&sign(cards, self.rule)))
    }

    /// A shuffle, with as few swaps as it takes to make every sign usual.
    pub fn usual_shuffle(&self, rng: &mut Rng) -> DealOrder {
        let mut cards = shuffled(rng);
        let mut excess = self.excess(&cards);
        while excess > 0 {
            let mut swapped = cards;
            swapped.swap(rng.below(CARD_COUNT), rng.below(CARD_COUNT));
            let next = self.excess(&swapped);
            if next <= excess {
                (cards, excess) = (swapped, next);
            }
        }
        cards
    }

    /// How far the signs lie outside their ranges, in thousandths of those ranges.
    fn excess(&self, cards: &DealOrder) -> i32 {
        let outside = SIGNS.iter().zip(&self.usual).map(|(sign, usual)| {
            let (value, least, most) = (sign(cards, self.rule), *usual.start(), *usual.end());
            (value - value.clamp(least, most)).abs() * 1000 / (most - least + 1)
                + i32::from(!usual.contains(&value))
        });
        outside.sum()
    }
}

fn shuffled(rng: &mut Rng) -> DealOrder {
    let mut cards = std::array::from_fn(|place| Face::new((place % 13) as u8 + 1, place / 13 % 4));
    for last in (1..CARD_COUNT).rev() {
        cards.swap(last, rng.below(last + 1));
    }
    cards
}

/// The cards of the columns, each with its row counted from the middle one.
fn table(cards: &DealOrder) -> impl Iterator<Item = (i32, Face)> {
    (0..TABLE_CARDS).map(|place| ((place / COLUMNS) as i32 - ROWS as i32 / 2, cards[place]))
}

/// The cards that can be played at the start.
fn top_row(cards: &DealOrder) -> impl Iterator<Item = (i32, Face)> {
    cards[TABLE_CARDS - COLUMNS..TABLE_CARDS].iter().map(|&card| (0, card))
}

/// The cards of the stock, each with its place counted from the middle one.
fn stock(cards: &DealOrder) -> impl Iterator<Item = (i32, Face)> {
    (TABLE_CARDS..CARD_COUNT)
        .map(|place| (place as i32 - (TABLE_CARDS + CARD_COUNT) as i32 / 2, cards[place]))
}

/// From the middle rank.
fn height(card: Face) -> i32 {
    i32::from(card.rank()) - 7
}

fn is<const RANK: u8>(card: Face) -> i32 {
    (card.rank() == RANK).into()
}

fn total(placed: impl Iterator<Item = (i32, Face)>, value: impl Fn(Face) -> i32) -> i32 {
    placed.map(|(_, card)| value(card)).sum()
}

/// Positive if the cards of high `value` were dealt late.
fn slope(placed: impl Iterator<Item = (i32, Face)>, value: impl Fn(Face) -> i32) -> i32 {
    placed.map(|(place, card)| place * value(card)).sum()
}

/// How many pairs of cards that lie `gap` apart, in a column or in the stock, are `related`.
fn pairs(cards: &DealOrder, gap: usize, related: impl Fn(Face, Face) -> bool) -> i32 {
    let (table, stock) = cards.split_at(TABLE_CARDS);
    neighbours(table, gap * COLUMNS, &related) + neighbours(stock, gap, &related)
}

fn neighbours(cards: &[Face], gap: usize, related: impl Fn(Face, Face) -> bool) -> i32 {
    cards.iter().zip(&cards[gap..]).map(|(&one, &other)| i32::from(related(one, other))).sum()
}

fn in_sequence(one: Face, other: Face) -> bool {
    one.suit() == other.suit() && one.rank().abs_diff(other.rank()) == 1
}
