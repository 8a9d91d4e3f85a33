//! Everything that is shown about past games, derived from their records.

mod calendar;
mod form;
mod skill;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::calendar::{Calendar, Month};
pub use self::form::Form;
pub use self::skill::Skill;
use crate::game::{DealKind, Outcome, Record};
use crate::rules::{CARD_COUNT, Variant};

/// Which games to count. `None` lets all through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub variant: Option<Variant>,
    pub kind: Option<DealKind>,
    pub with_help: Option<bool>,
}

impl Filter {
    pub fn admits(self, record: &Record) -> bool {
        self.variant.is_none_or(|variant| variant == record.variant)
            && self.kind.is_none_or(|kind| kind == record.origin.kind())
            && self.with_help.is_none_or(|with_help| with_help != record.help.is_empty())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub won: u32,
    pub lost: u32,
    /// How the latest game ended, and how many in a row have ended so.
    pub streak: Option<(Outcome, u32)>,
    /// The most wins in a row.
    pub best_streak: u32,
    pub best_time: Option<Duration>,
    pub fewest_moves: Option<u32>,
    winning_time: Duration,
}

impl Summary {
    /// `records` must be oldest first.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut summary = Self::default();
        for record in records {
            summary.add(record);
        }
        summary
    }

    pub fn played(&self) -> u32 {
        self.won + self.lost
    }

    /// In percent.
    pub fn win_rate(&self) -> Option<f64> {
        (self.played() > 0).then(|| 100.0 * f64::from(self.won) / f64::from(self.played()))
    }

    pub fn average_time(&self) -> Option<Duration> {
        self.winning_time.checked_div(self.won)
    }

    fn add(&mut self, record: &Record) {
        let run = match self.streak {
            Some((outcome, length)) if outcome == record.outcome => length + 1,
            _ => 1,
        };
        self.streak = Some((record.outcome, run));
        if !record.is_win() {
            self.lost += 1;
            return;
        }
        let time = Duration::from_secs(record.seconds.into());
        self.won += 1;
        self.winning_time += time;
        self.best_streak = self.best_streak.max(run);
        self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
        self.fewest_moves =
            Some(self.fewest_moves.map_or(record.moves, |fewest| fewest.min(record.moves)));
    }
}

/// The win rate after one game, over that game and those just before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrendPoint {
    /// The game's place in [`Statistics::games`].
    pub game: usize,
    pub win_rate: f64,
}

pub struct Statistics {
    /// The places in the records of the games that pass the filter, oldest first.
    pub games: Vec<usize>,
    pub summary: Summary,
    /// In the order of [`Variant::ALL`], whichever variant the filter names.
    pub by_variant: [Summary; 3],
    /// The three variants together.
    pub overall: Summary,
    /// For the variant that the filter names.
    pub form: Vec<Form>,
    /// Games by cards on the foundations, in steps of [`Self::BAND_WIDTH`]. The last band is 104.
    pub cards_home: [u32; CARD_COUNT / Self::BAND_WIDTH + 1],
    /// How many games each point of the trend averages.
    pub trend_window: usize,
    pub trend: Vec<TrendPoint>,
}

impl Statistics {
    pub const BAND_WIDTH: usize = 8;
    const TREND_POINTS: usize = 200;

    /// `records` must be oldest first.
    pub fn of(records: &[Record], filter: Filter) -> Self {
        let games: Vec<usize> =
            (0..records.len()).filter(|&index| filter.admits(&records[index])).collect();
        let admitted = || games.iter().map(|&index| &records[index]);
        let summary_of = |variant| {
            Summary::of(records.iter().filter(|record| Filter { variant, ..filter }.admits(record)))
        };
        let (by_variant, overall) = (Variant::ALL.map(Some).map(summary_of), summary_of(None));
        let mut cards_home = [0; CARD_COUNT / Self::BAND_WIDTH + 1];
        let mut wins_before = vec![0_u32];
        for (index, record) in admitted().enumerate() {
            cards_home[usize::from(record.cards_home).min(CARD_COUNT) / Self::BAND_WIDTH] += 1;
            wins_before.push(wins_before[index] + u32::from(record.is_win()));
        }
        let trend_window = (games.len() / 200).max(2) * 10;
        let point = |game: usize| {
            let start = (game + 1).saturating_sub(trend_window);
            let wins = wins_before[game + 1] - wins_before[start];
            TrendPoint { game, win_rate: 100.0 * f64::from(wins) / (game + 1 - start) as f64 }
        };
        let stride = games.len().div_ceil(Self::TREND_POINTS).max(1);
        let mut trend: Vec<TrendPoint> =
            (0..games.len()).rev().step_by(stride).map(point).collect();
        trend.reverse();
        Self {
            summary: Summary::of(admitted()),
            games,
            by_variant,
            overall,
            form: Form::of(records, filter.variant),
            cards_home,
            trend_window,
            trend,
        }
    }
}
