//! What is remembered of a finished game.

use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{DealKind, Origin};
use crate::document::AsText;
use crate::rules::{Deal, Variant};

/// Tells one attempt from every other, so that its result is counted once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// For a copy that was saved at some time. Every computer that finds it gives it the same id.
    pub fn of_copy(self, saved: Timestamp) -> Self {
        Self(self.0.wrapping_add(saved.as_nanosecond() as u64 | 1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Hint,
    /// The coach was watched.
    Coach,
    /// The solver said whether the game could still be won.
    Check,
    /// A winning line was shown.
    Solution,
    /// The game began with pasted moves.
    Pasted,
    /// The try's own moves were reviewed.
    Review,
}

impl Help {
    /// Whether it shows the whole answer, and so stays with the deal in every later try.
    pub fn shows_answer(self) -> bool {
        matches!(self, Self::Coach | Self::Solution)
    }

    /// The name in CSV, which never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
}

impl Outcome {
    /// The name in CSV, which never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// The result of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredRecord", into = "StoredRecord")]
pub struct Record {
    pub id: GameId,
    pub finished: Timestamp,
    pub variant: Variant,
    pub deal: Deal,
    pub origin: Origin,
    pub outcome: Outcome,
    pub cards_home: u8,
    pub moves: u32,
    pub seconds: u32,
    pub undos: u32,
    pub help: BTreeSet<Help>,
}

impl Record {
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// Tells one result from every other. A try that was copied can have one on each computer.
    pub fn key(&self) -> (Timestamp, GameId) {
        (self.finished, self.id)
    }

    /// Which try at its cards it was, from 1.
    pub fn try_among(&self, records: &[Self]) -> usize {
        let cards = self.deal.cards();
        let has_same_cards = |other: &Self| match (&self.deal, &other.deal) {
            (Deal::Numbered(own), Deal::Numbered(other)) => own == other,
            (_, deal) => deal.cards() == cards,
        };
        let earlier = records.iter().filter(|other| other.key() < self.key());
        earlier.filter(|other| other.variant == self.variant && has_same_cards(other)).count() + 1
    }

    pub fn dealt(&self) -> (Variant, &Deal, Origin) {
        (self.variant, &self.deal, self.origin)
    }

    /// The kinds of help used, such as "hint check".
    pub fn help_keys(&self) -> String {
        self.help.iter().map(|help| help.key()).collect::<Vec<_>>().join(" ")
    }
}

/// A record as files have it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Record")]
struct StoredRecord {
    #[serde(with = "AsText")]
    id: GameId,
    finished: Timestamp,
    #[serde(with = "AsText")]
    game: Variant,
    #[serde(with = "AsText")]
    deal: Deal,
    kind: DealKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    result: Outcome,
    cards_home: u8,
    moves: u32,
    seconds: u32,
    undos: u32,
    help: BTreeSet<Help>,
}

impl From<StoredRecord> for Record {
    fn from(stored: StoredRecord) -> Self {
        let StoredRecord { id, finished, deal, cards_home, moves, seconds, undos, help, .. } =
            stored;
        let (variant, outcome) = (stored.game, stored.result);
        let origin = Origin::from_fields(stored.kind, stored.daily);
        Self {
            id,
            finished,
            variant,
            deal,
            origin,
            outcome,
            cards_home,
            moves,
            seconds,
            undos,
            help,
        }
    }
}

impl From<Record> for StoredRecord {
    fn from(record: Record) -> Self {
        let Record { id, finished, deal, cards_home, moves, seconds, undos, help, .. } = record;
        let (game, result) = (record.variant, record.outcome);
        let (kind, daily) = (record.origin.kind(), record.origin.date());
        Self {
            id,
            finished,
            game,
            deal,
            kind,
            daily,
            result,
            cards_home,
            moves,
            seconds,
            undos,
            help,
        }
    }
}
