//! A game as text, for the clipboard.

use std::fmt;

use super::{Author, Game, Help, Setup};
use crate::document::{SizeLimit, decode_text};
use crate::rules::{
    Deal, IllegalLine, Move, NotationError, Position, Variant, format_moves, parse_moves, plain,
};

const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

#[derive(Debug)]
pub enum TranscriptError {
    NoDeal,
    TooLarge(SizeLimit),
    /// With its line, from 1.
    UnknownName(usize),
    Repeated(usize),
    Notation(NotationError),
    Illegal(IllegalLine),
}

impl From<NotationError> for TranscriptError {
    fn from(error: NotationError) -> Self {
        Self::Notation(error)
    }
}

/// A deal and legal moves from its opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    variant: Variant,
    deal: Deal,
    moves: Vec<Move>,
}

impl Transcript {
    pub fn of(game: &Game) -> Self {
        let Setup { variant, deal, .. } = game.setup().clone();
        Self { variant, deal, moves: game.history().line() }
    }

    /// Reads `name: value` fields or a bare deal, however a chat or a mail has wrapped, quoted or
    /// fenced them. Text that names no game is for `variant`.
    pub fn parse(text: &str, variant: Variant) -> Result<Self, TranscriptError> {
        if text.len() as u64 > SIZE_LIMIT.bytes() {
            return Err(TranscriptError::TooLarge(SIZE_LIMIT));
        }
        let text = without_markup(text);
        let [game, deal, moves] = fields(&text)?.map(str::trim);
        if deal.is_empty() {
            return Err(TranscriptError::NoDeal);
        }
        let variant = if game.is_empty() { variant } else { game.parse()? };
        let (deal, moves) = (deal.parse()?, parse_moves(&without_postscript(moves))?);
        Position::new(variant, &deal).play_all(&moves).map_err(TranscriptError::Illegal)?;
        Ok(Self { variant, deal, moves })
    }

    /// A new game with the moves played. They are not the player's, so it does not count yet.
    pub fn into_game(self) -> Game {
        let mut game =
            Game::after(Setup::chosen(self.variant, self.deal), Author::Computer, &self.moves);
        if !self.moves.is_empty() {
            game.note_help(Help::Pasted);
        }
        game
    }
}

/// It has the same lines, with the marks of quotations and of code blanked.
fn without_markup(text: &str) -> String {
    let is_fence = |line: &str| {
        let line = line.trim_matches(|c: char| c == '>' || c.is_whitespace());
        let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
        language.is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let text = plain(&decode_text(text.as_bytes()));
    let lines: Vec<&str> =
        text.lines().map(|line| if is_fence(line) { "" } else { line }).collect();
    lines.join("\n").replace(['>', '`', '*', '"', '“', '”'], " ")
}

/// The moves without a full stop, an emoji, "(edited)" or a signature after them. Whatever could be
/// a mistyped move stays, to be refused.
fn without_postscript(text: &str) -> String {
    /// The letters and digits that a word starts with, if it has no more digits after them.
    fn stem(word: &str) -> &str {
        let end = word.find(|c: char| !c.is_ascii_alphanumeric() && c != '×').unwrap_or(word.len());
        if word[end..].contains(|c: char| c.is_ascii_digit()) { word } else { &word[..end] }
    }
    let is_move = |word: &&str| parse_moves(stem(word)).is_ok_and(|moves| !moves.is_empty());
    let is_like_move = |word: &&str| {
        let stem = stem(word);
        let has_digit = stem.contains(|c: char| c.is_ascii_digit()) && !stem.contains(':');
        stem.len() <= 6 && has_digit
            || stem.len() <= 2 && stem.starts_with(['d', 'D', 'w', 'W', 'f', 'F'])
    };
    let mut words: Vec<&str> = Vec::new();
    for (number, line) in text.lines().enumerate() {
        let line =
            Vec::from_iter(line.split([' ', '\t', '\u{a0}', ',']).filter(|word| !word.is_empty()));
        let goes_on = match &line[..] {
            [] => true,
            [only] => is_like_move(only),
            [first, ..] if is_move(first) && first.contains(char::is_alphabetic) => true,
            [first, second, ..]
                if is_like_move(first) && !second.starts_with(char::is_alphabetic) =>
            {
                true
            }
            all => 2 * all.iter().filter(|word| is_like_move(word)).count() > all.len(),
        };
        if number > 0 && !goes_on {
            break;
        }
        words.extend(line);
    }
    let last = words.iter().rposition(is_move).map_or(0, |last| last + 1);
    let mistyped = words[last..].iter().take_while(|word| is_like_move(word)).count();
    let kept = words[..last + mistyped].iter().enumerate();
    Vec::from_iter(kept.map(|(place, word)| if place + 1 == last { stem(word) } else { word }))
        .join(" ")
}

/// The values of `game`, `deal` and `moves`. What comes before the first name is the deal, unless
/// that is named too: then it is only the sender's words.
fn fields(text: &str) -> Result<[&str; 3], TranscriptError> {
    const NAMES: [&str; 3] = ["game", "deal", "moves"];
    const DEAL: usize = 1;
    const MOVES: usize = 2;
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    // Each field that is named: which it is, and where its name and its value start.
    let mut named: Vec<(usize, usize, usize)> = Vec::new();
    for (colon, _) in text.match_indices(':') {
        let before = text[..colon].trim_end_matches(' ');
        let start = before.trim_end_matches(char::is_alphabetic).len();
        let Some(field) = NAMES.iter().position(|name| name.eq_ignore_ascii_case(&before[start..]))
        else {
            // The sender's words come before the first name, and after the moves.
            if named.last().is_none_or(|&(last, ..)| last == MOVES) {
                continue;
            }
            return Err(TranscriptError::UnknownName(line_at(colon)));
        };
        // "Look at this game:" names nothing.
        named.pop_if(|&mut (last, _, value)| last == field && text[value..start].trim().is_empty());
        if named.iter().any(|&(known, ..)| known == field) {
            return Err(TranscriptError::Repeated(line_at(colon)));
        }
        named.push((field, start, colon + 1));
    }
    let mut starts = named.iter().map(|&(_, start, _)| start).chain([text.len()]);
    let mut values = [""; 3];
    values[DEAL] = &text[..starts.next().unwrap_or_default()];
    for (&(field, _, value), end) in named.iter().zip(starts) {
        values[field] = &text[value..end];
    }
    Ok(values)
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "game: {}", self.variant)?;
        writeln!(f, "deal: {}", self.deal)?;
        writeln!(f, "moves: {}", format_moves(&self.moves))
    }
}
