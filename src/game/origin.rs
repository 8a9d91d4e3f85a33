//! Where a deal came from, and where its game waits.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::rules::Variant;

/// How hard a winnable deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// At least 80% of the crowd win it, and so does the coach.
    Easy,
    /// Careful players win about half the time by rules of thumb. Planning wins, and so does the coach.
    Medium,
    /// At most 10% of the crowd win it, but the coach does.
    Tricky,
    /// A win is proved, but the coach does not find it.
    Hard,
}

impl Level {
    /// The name in commands, which never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Level(Level),
    Random,
    /// Typed, pasted or played again.
    Chosen,
    Daily(Date),
}

impl Origin {
    /// From the two fields that files have for it. A date decides, and a daily deal that has lost
    /// its date is only a chosen one.
    pub fn from_fields(kind: DealKind, daily: Option<Date>) -> Self {
        match (kind, daily) {
            (_, Some(date)) => Self::Daily(date),
            (DealKind::Easy, None) => Self::Level(Level::Easy),
            (DealKind::Medium, None) => Self::Level(Level::Medium),
            (DealKind::Tricky, None) => Self::Level(Level::Tricky),
            (DealKind::Hard, None) => Self::Level(Level::Hard),
            (DealKind::Random, None) => Self::Random,
            (DealKind::Chosen | DealKind::Daily, None) => Self::Chosen,
        }
    }

    pub fn kind(self) -> DealKind {
        match self {
            Self::Level(level) => level.into(),
            Self::Random => DealKind::Random,
            Self::Chosen => DealKind::Chosen,
            Self::Daily(_) => DealKind::Daily,
        }
    }

    pub fn promises_a_win(self) -> bool {
        matches!(self, Self::Level(_) | Self::Daily(_))
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// Where a game waits while another is on the table. Only a new game in its own slot replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The player's own game of a build rule.
    Own(Variant),
    Daily(Variant, Date),
}

impl Slot {
    pub fn of(variant: Variant, origin: Origin) -> Self {
        match origin {
            Origin::Daily(date) => Self::Daily(variant, date),
            Origin::Level(_) | Origin::Random | Origin::Chosen => Self::Own(variant),
        }
    }

    /// Whether a game that is untouched or has its result stays here, for the player to find the
    /// table as they left it. The calendar deals a day's cards again instead.
    pub fn keeps_idle_game(self) -> bool {
        matches!(self, Self::Own(_))
    }
}

/// An origin without its date, as files, settings and filters name it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum DealKind {
    Easy,
    Medium,
    Tricky,
    Hard,
    Random,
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

    pub fn level(self) -> Option<Level> {
        Level::VARIANTS.iter().copied().find(|&level| self == level.into())
    }
}

impl From<Level> for DealKind {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Tricky => Self::Tricky,
            Level::Hard => Self::Hard,
        }
    }
}
