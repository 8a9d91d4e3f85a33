//! The daily deal: the same for everyone, on every system, in every release.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Cancel;
use super::frozen::{WinnableDeal, daily_deal};
use crate::rules::Variant;

/// In the local time zone.
pub fn today() -> Date {
    jiff::Timestamp::now().to_zoned_datetime(TimeZone::system()).date()
}

/// `None` means that it was cancelled.
pub fn deal(variant: Variant, date: Date, cancel: &Cancel) -> Option<WinnableDeal> {
    daily_deal(variant, date, || cancel.is_cancelled())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::ai::frozen::{Member, Playout};
    use crate::rules::Position;

    /// Players share these. If this fails, undo the change: the file must never be remade.
    #[test]
    fn the_deals_of_every_game_and_weekday_never_change() {
        let mut pinned = std::collections::HashSet::new();
        for row in include_str!("../../tests/data/daily-deals.tsv").lines() {
            let [variant, day, name, cards] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let (variant, day): (_, Date) = (variant.parse().unwrap(), day.parse().unwrap());
            let made = deal(variant, day, &Cancel::default()).unwrap();
            assert_eq!(
                (crate::game::Difficulty::of(day).key(), made.deal.to_string().as_str()),
                (name, cards),
                "{variant} {day}"
            );
            assert!(Position::new(variant, &made.deal).is_won_by(&made.line));
            pinned.insert((variant, day.weekday()));
        }
        assert_eq!(pinned.len(), 21);
    }

    #[test]
    fn a_week_grows_harder_from_monday_to_sunday() {
        let wins = [4, 5, 6, 7, 8, 9, 10].map(|day| {
            let made = deal(Variant::Breakwater, date(2027, 1, day), &Cancel::default()).unwrap();
            Playout::of(&Position::new(Variant::Breakwater, &made.deal)).wins(Member(1 << 60), 2000)
        });
        assert!(wins.is_sorted_by(|earlier, later| earlier > later) && wins[6] > 0, "{wins:?}");
    }
}
