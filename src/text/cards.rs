//! The names of cards.

use fluent_bundle::FluentValue;

use super::bundle::CardName;
use super::t;
use crate::rules::{Card, Rank, Suit};

/// In the order of [`Suit::ALL`].
pub const SUIT_SIGNS: [char; 4] = ['♣', '♠', '♥', '♦'];

/// As a card's corner has it, in every language.
pub fn rank_letter(rank: Rank) -> String {
    match rank.number() {
        1 => "A".into(),
        11 => "J".into(),
        12 => "Q".into(),
        13 => "K".into(),
        pips => pips.to_string(),
    }
}

/// Such as "Queen of Hearts".
pub fn card(card: Card) -> FluentValue<'static> {
    FluentValue::Custom(Box::new(CardName(card)))
}

pub fn suit(suit: Suit) -> String {
    t!(suit, suit = suit.key())
}

/// Such as "J♠", for a sentence that names several cards.
pub fn short(card: Card) -> String {
    format!("{}{}", rank_letter(card.rank()), SUIT_SIGNS[card.suit().index()])
}
