//! From a date to its deal.

use jiff::civil::{Date, Weekday};

use super::cards::Rule;
use super::{Band, RatedDeals, WinnableDeal};
use crate::rules::Variant;

/// `None` means that it was cancelled.
pub fn daily_deal(
    variant: Variant,
    date: Date,
    is_cancelled: impl Fn() -> bool,
) -> Option<WinnableDeal> {
    let (least, most) = match date.weekday() {
        Weekday::Monday => (91, 100),
        Weekday::Tuesday => (85, 88),
        Weekday::Wednesday => (46, 49),
        Weekday::Thursday => (41, 44),
        Weekday::Friday => (36, 39),
        Weekday::Saturday => (5, 7),
        Weekday::Sunday => (1, 3),
    };
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let seed = digits.cast_unsigned() << 2 | u64::from(Rule::of(variant).number);
    RatedDeals::new(variant, Band { least, most }, seed, is_cancelled).next()
}
