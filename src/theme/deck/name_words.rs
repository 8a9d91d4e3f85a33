//! The words in a picture's name, and the ranks and suits among them.

use super::vocabulary::{Vocabulary, plain};
use crate::rules::{Rank, Suit};
use crate::theme::extensions::{PICTURE_EXTENSIONS, has_extension};

pub const SVG_EXTENSIONS: [&str; 2] = ["svg", "svgz"];

pub fn is_picture(file: &str) -> bool {
    has_extension(file, &PICTURE_EXTENSIONS) || has_extension(file, &SVG_EXTENSIONS)
}

/// In lower case, parted at punctuation, capitals and digits. A size such as `2x` is one word.
pub fn words(mut file: &str) -> Vec<String> {
    while is_picture(file)
        && let Some((stem, _)) = file.rsplit_once('.')
    {
        file = stem;
    }
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in plain(file).chars() {
        let is_size = last.is_ascii_digit() && matches!(letter, 'x' | 'p')
            || last == 'x' && letter.is_ascii_digit();
        let goes_on = is_size
            || letter.is_ascii_digit() && last.is_ascii_digit()
            || letter.is_alphabetic()
                && last.is_alphabetic()
                && !(letter.is_uppercase() && last.is_lowercase());
        match words.last_mut() {
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ if letter.is_alphanumeric() || ('♠'..='♧').contains(&letter) => {
                words.push(letter.to_lowercase().collect())
            }
            _ => {}
        }
        last = letter;
    }
    words
}

#[derive(Clone, Default)]
pub struct Reading {
    /// Those that are given by a word or a letter.
    pub ranks: Vec<Rank>,
    pub numbers: Vec<u32>,
    pub suits: Vec<Suit>,
    pub other_words: Vec<String>,
    pub is_back: bool,
}

impl Reading {
    pub fn of(words: &[String], vocabulary: &Vocabulary) -> Self {
        let mut reading = Self::default();
        for word in words {
            match (word.parse(), vocabulary.rank_and_suit(word)) {
                (Ok(number), _) => reading.numbers.push(number),
                (_, (None, None)) => reading.other_words.push(word.clone()),
                (_, (rank, suit)) => {
                    reading.ranks.extend(rank);
                    reading.suits.extend(suit);
                }
            }
        }
        let names_back = |word: &String| {
            word.contains("back") && !word.contains("background")
                || reading.suits.is_empty() && vocabulary.is_back(word)
        };
        Self { is_back: words.iter().any(names_back), ..reading }
    }

    pub fn only_number(&self) -> Option<u32> {
        if let [number] = self.numbers[..] { Some(number) } else { None }
    }
}

/// Whether a folder is named for a suit, in any language.
pub fn is_suit(name: &str) -> bool {
    let name = plain(name).to_lowercase();
    Vocabulary::all().iter().any(|vocabulary| vocabulary.suit(&name).is_some())
}
