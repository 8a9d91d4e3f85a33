//! The words in a picture's name, and the ranks and suits among them.

use crate::rules::{Rank, Suit};
use crate::theme::folder::has_extension;

pub const SVG_EXTENSIONS: [&str; 2] = ["svg", "svgz"];
const RANK_WORDS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
/// In the order of [`Suit::ALL`].
const SUIT_WORDS: [[&str; 5]; 4] = [
    ["club", "c", "clover", "♣", "♧"],
    ["spade", "s", "pike", "♠", "♤"],
    ["heart", "h", "cup", "♥", "♡"],
    ["diamond", "d", "tile", "♦", "♢"],
];

pub fn is_picture(file: &str) -> bool {
    has_extension(file, &crate::theme::picture::EXTENSIONS) || has_extension(file, &SVG_EXTENSIONS)
}

/// In lower case, parted at punctuation, capitals and digits. A size such as `2x` is one word.
pub fn words(mut file: &str) -> Vec<String> {
    while let Some((stem, _)) = file.rsplit_once('.').filter(|_| is_picture(file)) {
        file = stem;
    }
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in file.chars() {
        let is_size = last.is_ascii_digit() && matches!(letter, 'x' | 'p')
            || last == 'x' && letter.is_ascii_digit();
        let goes_on = is_size
            || letter.is_ascii_digit() && last.is_ascii_digit()
            || letter.is_alphabetic()
                && last.is_alphabetic()
                && !(letter.is_uppercase() && last.is_lowercase());
        match words.last_mut() {
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ if letter.is_alphanumeric() || suit_of(&letter.to_string()).is_some() => {
                words.push(letter.to_lowercase().collect())
            }
            _ => {}
        }
        last = letter;
    }
    words
}

#[derive(Default)]
pub struct Reading {
    /// Those that are given by a word or a letter.
    pub ranks: Vec<Rank>,
    pub numbers: Vec<u32>,
    pub suits: Vec<Suit>,
    pub other_words: Vec<String>,
    pub is_back: bool,
}

impl Reading {
    pub fn of(words: &[String]) -> Self {
        let mut reading = Self::default();
        for word in words {
            match (word.parse(), rank_and_suit(word)) {
                (Ok(number), _) => reading.numbers.push(number),
                (_, Some((rank, suit))) => {
                    reading.ranks.extend(rank);
                    reading.suits.extend(suit);
                }
                _ => reading.other_words.push(word.clone()),
            }
        }
        let is_short_for_back =
            |word: &str| reading.suits.is_empty() && matches!(word, "b" | "cover" | "reverse");
        let names_back = |word: &String| {
            word.contains("back") && !word.contains("background") || is_short_for_back(word)
        };
        Self { is_back: reading.other_words.iter().any(names_back), ..reading }
    }

    pub fn only_number(&self) -> Option<u32> {
        if let [number] = self.numbers[..] { Some(number) } else { None }
    }
}

/// Reads `king`, `h`, `as` and `cardaceofspades`.
fn rank_and_suit(word: &str) -> Option<(Option<Rank>, Option<Suit>)> {
    let word =
        word.strip_prefix("card").filter(|rest| *rest != "s").unwrap_or(word).replace("of", "");
    let both = word.char_indices().find_map(|(at, _)| {
        let (first, second) = word.split_at(at);
        rank_of(first).zip(suit_of(second)).or_else(|| rank_of(second).zip(suit_of(first)))
    });
    match (rank_of(&word), suit_of(&word)) {
        (None, None) => both.map(|(rank, suit)| (Some(rank), Some(suit))),
        one => Some(one),
    }
}

fn rank_of(text: &str) -> Option<Rank> {
    let named = Rank::all().zip(RANK_WORDS).find(|(rank, word)| {
        text == *word || text.chars().eq([rank.letter().to_ascii_lowercase()])
    });
    named.map(|(rank, _)| rank)
}

pub fn suit_of(text: &str) -> Option<Suit> {
    let singular = text.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(text);
    Suit::ALL
        .into_iter()
        .zip(SUIT_WORDS)
        .find(|(_, words)| words.contains(&singular))
        .map(|(suit, _)| suit)
}
