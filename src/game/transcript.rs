//! A game as text, for the clipboard.

use std::fmt;

use super::{Author, Game, GameId, Help, History, Setup, Tally, UndoStep};
use crate::document::SizeLimit;
use crate::rules::{
    Deal, IllegalLine, Move, NotationError, Position, Variant, format_moves, parse_moves,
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

    /// Reads `name: value` lines, whose values may run on, or a bare deal. Text that names no
    /// game is for `variant`.
    pub fn parse(text: &str, variant: Variant) -> Result<Self, TranscriptError> {
        if text.len() as u64 > SIZE_LIMIT.bytes() {
            return Err(TranscriptError::TooLarge(SIZE_LIMIT));
        }
        const NAMES: [&str; 3] = ["game", "deal", "moves"];
        let mut values: [String; 3] = Default::default();
        let mut current = 1;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (mut line, number) in text.split(['\n', '\r']).zip(1..) {
            if let Some((name, value)) = line.split_once(':') {
                let known = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
                current = known.ok_or(TranscriptError::UnknownName(number))?;
                if !values[current].trim().is_empty() {
                    return Err(TranscriptError::Repeated(number));
                }
                line = value;
            }
            values[current].extend([line, "\n"]);
        }
        let [game, deal, moves] = values.each_ref().map(|value| value.trim());
        if deal.is_empty() {
            return Err(TranscriptError::NoDeal);
        }
        let variant = if game.is_empty() { variant } else { game.parse()? };
        let (deal, moves) = (deal.parse()?, parse_moves(moves)?);
        Position::new(variant, &deal).play_all(&moves).map_err(TranscriptError::Illegal)?;
        Ok(Self { variant, deal, moves })
    }

    /// A new game with the moves played. They are not the player's, so it does not count yet.
    pub fn into_game(self) -> Game {
        let setup = Setup::chosen(self.variant, self.deal);
        let mut history = History::new(setup.opening());
        let mut tally = Tally::default();
        for mv in self.moves {
            let pushed = history.push(UndoStep::Moves(Author::Computer, vec![mv]));
            debug_assert!(pushed.is_ok(), "a transcript holds legal moves");
            tally.help.insert(Help::Pasted);
        }
        Game::resume(GameId::random(), setup, history, tally)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "game: {}", self.variant)?;
        writeln!(f, "deal: {}", self.deal)?;
        writeln!(f, "moves: {}", format_moves(&self.moves))
    }
}
