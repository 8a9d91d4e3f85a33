//! The daily deals: how hard each is, and which day some cards belong to.

use std::collections::HashMap;

use jiff::civil::{Date, Weekday};

use super::{DealKey, Origin};
use crate::rules::{Deal, Variant};

/// How often the model players win a day's deal. It promises nothing that a `Level` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Gentle,
    Moderate,
    Tough,
}

impl Difficulty {
    pub fn of(date: Date) -> Self {
        use Weekday::*;
        match date.weekday() {
            Monday | Tuesday => Self::Gentle,
            Wednesday | Thursday | Friday => Self::Moderate,
            Saturday | Sunday => Self::Tough,
        }
    }

    /// The name in commands, which never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Gentle => "easy",
            Self::Moderate => "medium",
            Self::Tough => "tricky",
        }
    }
}

/// The cards of the days that have been dealt here.
pub struct KnownDays(HashMap<DealKey, Date>);

impl KnownDays {
    pub fn among<'a>(deals: impl IntoIterator<Item = (Variant, &'a Deal, Origin)>) -> Self {
        let dated = deals.into_iter().filter_map(|(variant, deal, origin)| {
            origin.date().map(|date| (DealKey::of(variant, deal), date))
        });
        Self(dated.collect())
    }

    /// A chosen deal that has a day's cards counts for that day.
    pub fn origin_of(&self, variant: Variant, deal: &Deal, origin: Origin) -> Origin {
        if origin != Origin::Chosen || self.0.is_empty() {
            return origin;
        }
        self.0.get(&DealKey::of(variant, deal)).map_or(origin, |&date| Origin::Daily(date))
    }
}
