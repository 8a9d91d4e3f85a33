use std::fmt;
use std::str::FromStr;

use super::notation::{NotationError, ParseCause, excerpt, items, joined, parse_card, plain};
use super::{CARD_COUNT, Card, shuffle};

/// A PySolFC deal number, from 1 to twenty nines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u128);

impl DealNumber {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(99_999_999_999_999_999_999);

    pub fn new(number: u128) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    pub const fn get(self) -> u128 {
        self.0
    }

    /// A number of at most nine digits, short enough to read out to a friend.
    pub(crate) fn random(rng: &mut impl rand::Rng) -> Self {
        Self(rand::RngExt::random_range(rng, 1..1_000_000_000))
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Exactly two packs, in dealing order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenDeal(Box<[Card; CARD_COUNT]>);

impl TryFrom<&[Card]> for WrittenDeal {
    type Error = NotationError;

    fn try_from(cards: &[Card]) -> Result<Self, NotationError> {
        let all: [Card; CARD_COUNT] =
            cards.try_into().map_err(|_| NotationError::CardCount(cards.len()))?;
        let mut copies = [0; 52];
        for (index, &card) in all.iter().enumerate() {
            copies[card.index()] += 1;
            if copies[card.index()] > 2 {
                return Err(NotationError::ThirdCopy { card, place: index + 1 });
            }
        }
        Ok(Self(Box::new(all)))
    }
}

/// The order of the cards, by number or written out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Deal {
    Numbered(DealNumber),
    Written(WrittenDeal),
}

impl Deal {
    /// The columns row by row, then the stock in the order in which it is turned.
    pub fn cards(&self) -> [Card; CARD_COUNT] {
        match self {
            Self::Numbered(number) => shuffle::shuffled(number.0),
            Self::Written(written) => *written.0,
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => number.fmt(f),
            Self::Written(written) => f.write_str(&joined(written.0.iter())),
        }
    }
}

fn parse_deal_number(text: &str) -> Result<DealNumber, ParseCause> {
    let text = text.strip_prefix('#').unwrap_or(text).trim_start();
    let is_line_end = |c: char| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    if text.contains(is_line_end) {
        return Err(ParseCause::SeveralLines);
    }
    let is_separator = |c: char| matches!(c, ',' | '.' | '_' | '\'' | '’') || c.is_whitespace();
    let groups: Vec<&str> = text.split(is_separator).collect();
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !groups.iter().all(is_digits) {
        return Err(ParseCause::NotWhole);
    }
    // "1.5" and "12 34" are a fraction and a list, not deals 15 and 1234. A tab parts two cells.
    if text.contains('\t') {
        return Err(ParseCause::BadGroups);
    }
    if let [first, rest @ ..] = groups.as_slice()
        && rest.iter().any(|group| group.len() != 3 || first.trim_start_matches('0').len() > 3)
    {
        return Err(ParseCause::BadGroups);
    }
    let number = groups.concat().parse().ok().and_then(DealNumber::new);
    number.ok_or(ParseCause::OutOfRange)
}

impl FromStr for DealNumber {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = plain(text);
        let item = text.trim();
        parse_deal_number(item)
            .map_err(|cause| NotationError::DealNumber { item: excerpt(item), cause })
    }
}

impl FromStr for WrittenDeal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = plain(text);
        let cards = items(&text).map(|(item, place)| {
            parse_card(item).map_err(|cause| NotationError::Card {
                item: excerpt(item),
                place,
                cause,
            })
        });
        Self::try_from(cards.collect::<Result<Vec<_>, _>>()?.as_slice())
    }
}

impl FromStr for Deal {
    type Err = NotationError;

    /// Text with a card anywhere in it is a written-out deal; anything else is a number.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        if items(&plain(text)).any(|(item, _)| parse_card(item).is_ok()) {
            text.parse().map(Self::Written)
        } else {
            text.parse().map(Self::Numbered)
        }
    }
}
