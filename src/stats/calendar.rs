//! How one variant's daily deals have gone.
//!
//! It goes by each deal's own date and never by when it was played, so neither midnight, a time
//! zone nor a clock set back can move or lose a day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;

use crate::game::{Game, Medal, Record};
use crate::rules::Variant;

#[derive(Default)]
pub struct Calendar {
    /// The first win of each day that earned its best medal.
    pub wins: BTreeMap<Date, Record>,
    /// Days with a game that was lost or is unfinished.
    pub tried: BTreeSet<Date>,
    pub unfinished: BTreeSet<Date>,
    /// Days on which the deal of any variant was won.
    any_won: BTreeSet<Date>,
}

impl Calendar {
    /// `records` must be oldest first.
    pub fn of<'a>(
        records: &[Record],
        games: impl IntoIterator<Item = &'a Game>,
        variant: Variant,
    ) -> Self {
        let games =
            games.into_iter().filter(|game| game.variant() == variant && game.is_unfinished());
        let unfinished: BTreeSet<Date> =
            games.filter_map(|game| game.setup().origin.date()).collect();
        let any_won = records
            .iter()
            .filter(|record| record.is_win())
            .filter_map(|record| record.origin.date())
            .collect();
        let mut calendar =
            Self { tried: unfinished.clone(), unfinished, any_won, wins: BTreeMap::new() };
        for record in records.iter().filter(|record| record.variant == variant) {
            match record.origin.date() {
                Some(date) if record.is_win() => {
                    if Medal::of(record) > calendar.medal(date) {
                        calendar.wins.insert(date, record.clone());
                    }
                }
                date => calendar.tried.extend(date),
            }
        }
        calendar
    }

    pub fn medal(&self, date: Date) -> Option<Medal> {
        Medal::of(self.wins.get(&date)?)
    }

    /// The month that a `day` is in.
    pub fn month(&self, day: Date) -> Month {
        let dates =
            day.first_of_month().series(1.day()).take_while(|date| date.month() == day.month());
        Month(dates.map(|date| (date, self.medal(date))).collect())
    }

    /// The days won in a row, in any variant, round `today`, which does not break the run until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let run = |first: Option<Date>, step: fn(Date) -> Option<Date>| {
            std::iter::successors(first, |&day| step(day))
                .take_while(|day| self.any_won.contains(day))
                .count()
        };
        run(today.yesterday().ok(), |day| day.yesterday().ok())
            + run(Some(today), |day| day.tomorrow().ok())
    }
}

/// Each day of a month, with its medal.
pub struct Month(pub Vec<(Date, Option<Medal>)>);

impl Month {
    pub fn count(&self, medal: Medal) -> usize {
        self.0.iter().filter(|(_, own)| *own == Some(medal)).count()
    }

    pub fn days_won(&self) -> usize {
        self.0.iter().filter(|(_, medal)| medal.is_some()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.days_won() == self.0.len()
    }
}
