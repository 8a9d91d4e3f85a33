//! Reads cards, moves, deals and game names as people type them.

use std::fmt::Display;
use std::str::FromStr;

use super::{Card, Column, Move, Rank, Source, Suit, Target, Variant};

/// Why some text is not what it was given as. Places count items from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("card {place}, \"{item}\": {cause}")]
    Card { item: String, place: usize, cause: ParseCause },
    #[error("move {place}, \"{item}\": {cause}")]
    Move { item: String, place: usize, cause: ParseCause },
    #[error("deal number \"{item}\": {cause}")]
    DealNumber { item: String, cause: ParseCause },
    #[error("a deal has 104 cards, and this has {0}")]
    CardCount(usize),
    #[error("card {place}, \"{card}\": a third copy, and two packs hold only two")]
    ThirdCopy { card: Card, place: usize },
    #[error("\"{0}\" is not a game: choose alternation, breakwater or interchange")]
    Variant(String),
}

/// What is wrong with one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCause {
    #[error("a card ends with its suit: C, S, H or D")]
    NoSuit,
    #[error("a card starts with its rank: A, 2 to 10, T, J, Q or K")]
    NoRank,
    #[error("a move is d, or starts with its source: 1 to 7 or w")]
    NoSource,
    #[error("the source is followed by a target: 1 to 7 or f")]
    NoTarget,
    #[error("only a run's length, x2 to x13, can follow the target")]
    NotALength,
    #[error("it must be one number, on one line")]
    SeveralLines,
    #[error("it must be a whole number of 1 to 20 digits")]
    NotWhole,
    #[error("it must be one whole number; separators go between groups of three digits")]
    BadGroups,
    #[error("deals run from 1 to 99999999999999999999")]
    OutOfRange,
}

/// Text without what keyboards and chats do to it: invisible marks go, and wide letters and other
/// dashes and slashes become the plain ones.
pub(crate) fn plain(text: &str) -> String {
    const TO_WIDE: u32 = '！' as u32 - '!' as u32;
    let plain = |c: char| match c {
        '\u{ad}'
        | '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '\u{feff}' => Some(' '),
        '！'..='～' => char::from_u32(c as u32 - TO_WIDE),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | '﹣' => Some('-'),
        '⁄' | '∕' => Some('/'),
        '、' => Some(','),
        '。' => Some('.'),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// Reads moves such as `d w3 2f 47x3`.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    items(&plain(text))
        .map(|(item, place)| {
            parse_move(item).map_err(|cause| NotationError::Move {
                item: excerpt(item),
                place,
                cause,
            })
        })
        .collect()
}

/// Writes moves as [`parse_moves`] reads them.
pub fn format_moves(moves: &[Move]) -> String {
    joined(moves)
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(" ")
}

pub(super) fn items(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|item| !item.is_empty()).zip(1..)
}

/// The start of an item: enough to find it by, and safe to print.
pub(super) fn excerpt(item: &str) -> String {
    const LONGEST: usize = 40;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut start: String = item.chars().take(LONGEST).map(printable).collect();
    if item.chars().nth(LONGEST).is_some() {
        start.push('…');
    }
    start
}

pub(super) fn parse_card(item: &str) -> Result<Card, ParseCause> {
    // Phones follow a suit symbol with a selector for its emoji or text form.
    let item = item.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).to_ascii_uppercase();
    let mut chars = item.chars();
    let suit = match chars.next_back() {
        Some('C' | '♣' | '♧') => Suit::Clubs,
        Some('S' | '♠' | '♤') => Suit::Spades,
        Some('H' | '♥' | '♡') => Suit::Hearts,
        Some('D' | '♦' | '♢') => Suit::Diamonds,
        _ => return Err(ParseCause::NoSuit),
    };
    let letter = if chars.as_str() == "10" { "T" } else { chars.as_str() };
    let rank = Rank::all().find(|rank| letter.chars().eq([rank.letter()]));
    Ok(Card::new(rank.ok_or(ParseCause::NoRank)?, suit))
}

fn parse_move(item: &str) -> Result<Move, ParseCause> {
    let item = item.to_ascii_lowercase();
    if item == "d" {
        return Ok(Move::Draw);
    }
    let mut chars = item.chars();
    let from = match chars.next() {
        Some('w') => Some(Source::Waste),
        digit => digit.and_then(Column::from_digit).map(Source::Column),
    };
    let from = from.ok_or(ParseCause::NoSource)?;
    let to = match chars.next() {
        Some('f') => Some(Target::Foundation),
        digit => digit.and_then(Column::from_digit).map(Target::Column),
    };
    let to = to.ok_or(ParseCause::NoTarget)?;
    let count = match chars.as_str() {
        "" => 1,
        rest => rest
            .strip_prefix(['x', '×'])
            .filter(|digits| !digits.starts_with('+'))
            .and_then(|digits| digits.parse().ok())
            .filter(|count| (2..=13).contains(count))
            .ok_or(ParseCause::NotALength)?,
    };
    Ok(Move::Transfer { from, to, count })
}

impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = plain(text);
        let item = text.trim();
        parse_card(item).map_err(|cause| NotationError::Card {
            item: excerpt(item),
            place: 1,
            cause,
        })
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = plain(text);
        let name = text.trim();
        let found = Self::ALL.into_iter().find(|variant| variant.key().eq_ignore_ascii_case(name));
        found.ok_or_else(|| NotationError::Variant(excerpt(name)))
    }
}
