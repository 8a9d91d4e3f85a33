//! The names of cards.

use super::t;
use crate::rules::{Card, Rank};

/// As a card's corner has it.
pub fn rank_letter(rank: Rank) -> String {
    t!(rank_letter, rank = rank.number())
}

/// Such as "Queen of Hearts".
pub fn card(card: Card) -> String {
    t!(card_name, rank = card.rank().number(), suit = card.suit().key())
}

/// Such as "J♠", for a sentence that names several cards.
pub fn short(card: Card) -> String {
    format!("{}{}", rank_letter(card.rank()), ['♣', '♠', '♥', '♦'][card.suit().index()])
}
