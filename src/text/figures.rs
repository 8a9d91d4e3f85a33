//! Times, dates and rates.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::t;
use crate::game::Outcome;

/// Such as "4:07" or "1:04:07".
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

fn local(time: Timestamp) -> DateTime {
    time.to_zoned_datetime(TimeZone::system()).datetime()
}

/// Such as "7 Mar", in local time.
pub fn day(time: Timestamp) -> String {
    let time = local(time);
    t!(day, day = time.day(), month = t!(month_short, month = time.month()))
}

/// Such as "7 Mar 2027", in local time.
pub fn date(time: Timestamp) -> String {
    calendar_date(local(time).date())
}

pub fn calendar_date(date: Date) -> String {
    t!(date, day = date.day(), month = t!(month_short, month = date.month()), year = date.year())
}

/// Such as "March 2027".
pub fn month(date: Date) -> String {
    t!(month_and_year, month = date.month(), year = date.year())
}

/// Such as "14:05", in local time.
pub fn time_of_day(time: Timestamp) -> String {
    let time = local(time);
    t!(time_of_day, hour = format!("{:02}", time.hour()), minute = format!("{:02}", time.minute()))
}

/// Such as "12,345".
pub fn count(number: u32) -> String {
    match (number / 1000, number % 1000) {
        (0, _) => number.to_string(),
        (thousands, rest) => {
            t!(with_thousands, thousands = count(thousands), rest = format!("{rest:03}"))
        }
    }
}

/// Such as "3.6".
pub fn with_tenths(number: f64) -> String {
    let tenths = (number * 10.0).round() as u32;
    t!(with_tenths, whole = tenths / 10, tenths = tenths % 10)
}

pub fn streak(streak: Option<(Outcome, u32)>) -> String {
    match streak {
        Some((Outcome::Won, games)) => t!(games_won, games = games),
        Some((Outcome::Lost, games)) => t!(games_lost, games = games),
        None => t!(no_figure),
    }
}

/// A rate that is nearly none or nearly all keeps a decimal, so that it is not rounded to either.
pub fn percent(rate: Option<f64>) -> String {
    match rate {
        None => t!(no_figure),
        Some(rate) if rate > 0.0 && rate < 10.0 || rate > 99.0 && rate < 100.0 => {
            let tenths = (rate * 10.0).round() as u32;
            t!(percent_with_tenths, whole = tenths / 10, tenths = tenths % 10)
        }
        Some(rate) => t!(percent, whole = rate.round()),
    }
}
