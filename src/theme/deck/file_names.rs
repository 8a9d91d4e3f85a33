//! Tells which card a picture is from its file's name.

use super::Side;
use crate::rules::{Card, Rank, Suit};

const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "svg", "svgz"];
const RANK_WORDS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// Reads `AS.png`, `10h.png`, `01s.gif`, `ace_of_spades.svg`, `cardHearts7.png`, `back01.gif`.
pub fn face_of(file: &str) -> Option<Side> {
    let file = file.to_lowercase();
    let (stem, extension) = file.rsplit_once('.')?;
    if !EXTENSIONS.contains(&extension) {
        return None;
    }
    if stem.contains("back") && !stem.contains("background") {
        return Some(Side::Back);
    }
    let name: String =
        stem.chars().filter(|c| !matches!(c, '_' | '-' | ' ' | '\u{fe0f}')).collect();
    let name = name.strip_prefix("card").unwrap_or(&name).replace("of", "");
    let card = name.char_indices().find_map(|(at, _)| {
        let (first, second) = name.split_at(at);
        rank_of(first).zip(suit_of(second)).or_else(|| rank_of(second).zip(suit_of(first)))
    });
    card.map(|(rank, suit)| Side::Card(Card::new(rank, suit)))
}

fn rank_of(text: &str) -> Option<Rank> {
    let named = Rank::all().zip(RANK_WORDS).find(|(rank, word)| {
        text == *word || text.chars().eq([rank.letter().to_ascii_lowercase()])
    });
    named.map(|(rank, _)| rank).or_else(|| Rank::new(text.parse().ok()?))
}

fn suit_of(text: &str) -> Option<Suit> {
    let named = Suit::ALL.into_iter().zip(["♣", "♠", "♥", "♦"]).find(|(suit, symbol)| {
        let plural = suit.key();
        [plural, plural.trim_end_matches('s'), &plural[..1], symbol].contains(&text)
    });
    named.map(|(suit, _)| suit)
}
