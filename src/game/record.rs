//! What is remembered of a finished game.

use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::document::AsText;
use crate::rules::{Deal, Variant};

/// Tells one attempt from every other, so that its result is counted once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub fn random() -> Self {
        Self(rand::random())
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

/// How a deal was picked.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum DealKind {
    /// Most of the crowd of model players win it, and so does the coach.
    Easy,
    /// Something under half of the crowd win it, and so does the coach.
    Medium,
    /// The coach wins it, and few of the crowd do.
    Tricky,
    /// A win is proved, but the coach does not find it.
    Hard,
    Random,
    /// Typed, pasted or played again.
    Chosen,
    Daily,
}

impl DealKind {
    /// The kinds that New game offers.
    pub const DEALT: [Self; 5] = [Self::Easy, Self::Medium, Self::Tricky, Self::Hard, Self::Random];

    /// The name in CSV and commands, which never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Hint,
    /// The coach made moves.
    Coach,
    /// The solver said whether the game could still be won.
    Check,
    /// A winning line was shown.
    Solution,
    /// The game began with pasted moves.
    Pasted,
    /// The game was reviewed before it had a result.
    Review,
}

impl Help {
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

/// The result of one game. The fields are the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    #[serde(with = "AsText")]
    pub id: GameId,
    pub finished: Timestamp,
    #[serde(with = "AsText", rename = "game")]
    pub variant: Variant,
    #[serde(with = "AsText")]
    pub deal: Deal,
    pub kind: DealKind,
    /// The date of a daily deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(rename = "result")]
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

    /// The kinds of help used, such as "hint check".
    pub fn help_keys(&self) -> String {
        self.help.iter().map(|help| help.key()).collect::<Vec<_>>().join(" ")
    }
}
