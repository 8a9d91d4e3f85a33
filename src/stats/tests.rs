use std::time::Duration;

use super::{Filter, Statistics};
use crate::game::tests::lost;
use crate::game::{DealKind, Help, Level, Origin, Outcome, Record};
use crate::rules::Variant;

/// Won, won, lost, won, won, won, lost, lost. Each takes a minute and ten moves more than the last.
fn records() -> Vec<Record> {
    let base = lost(1).record().cloned().unwrap();
    let record = |(letter, place): (char, u32)| Record {
        outcome: if letter == 'w' { Outcome::Won } else { Outcome::Lost },
        cards_home: if letter == 'w' { 104 } else { 9 },
        variant: if place <= 3 { Variant::Breakwater } else { Variant::Alternation },
        origin: if place % 2 == 0 { Origin::Level(Level::Easy) } else { Origin::Random },
        help: (place == 1).then_some(Help::Hint).into_iter().collect(),
        seconds: 60 * place,
        moves: 100 + 10 * place,
        ..base.clone()
    };
    "wwlwwwll".chars().zip(1..).map(record).collect()
}

#[test]
fn figures_follow_from_the_records() {
    let Statistics { summary, by_variant, cards_home, trend, .. } =
        Statistics::of(&records(), Filter::default());
    assert_eq!(
        (summary.played(), summary.won, summary.lost, summary.win_rate()),
        (8, 5, 3, Some(62.5))
    );
    assert_eq!((summary.streak, summary.best_streak), (Some((Outcome::Lost, 2)), 3));
    assert_eq!(
        (summary.best_time, summary.average_time()),
        (Some(Duration::from_secs(60)), Some(Duration::from_secs(216)))
    );
    assert_eq!(summary.fewest_moves, Some(110));
    assert_eq!(by_variant.map(|summary| summary.played()), [5, 3, 0]);
    assert_eq!((cards_home[1], cards_home[13]), (3, 5));
    assert_eq!((trend[1].win_rate, trend[7].win_rate), (100.0, 62.5));
}

#[test]
fn filters_combine() {
    let games = |filter| Statistics::of(&records(), filter).games;
    assert_eq!(games(Filter { with_help: Some(true), ..Filter::default() }), [0]);
    assert_eq!(
        games(Filter {
            variant: Some(Variant::Breakwater),
            kind: Some(DealKind::Random),
            with_help: Some(false)
        }),
        [2]
    );
    let none =
        Statistics::of(&records(), Filter { kind: Some(DealKind::Hard), ..Filter::default() })
            .summary;
    assert_eq!((none.win_rate(), none.average_time(), none.streak), (None, None, None));
}

#[test]
fn the_streak_goes_by_the_deals_own_dates_whatever_the_clock_says() {
    let day = |day| jiff::civil::date(2027, 3, day);
    let mut records = records();
    // Won: the 1st, 3rd, 4th and 5th. Lost: the 2nd, the 3rd again, and the 7th.
    for (record, date) in records.iter_mut().zip([1, 3, 2, 5, 4, 4, 3, 7]) {
        (record.variant, record.origin) = (Variant::Alternation, Origin::Daily(day(date)));
    }
    let calendar = super::Calendar::of(&records, [], Variant::Alternation);
    assert!(
        calendar.wins.keys().copied().eq([1, 3, 4, 5].map(day)) && calendar.tried.contains(&day(7))
    );
    assert_eq!([4, 5, 6, 7].map(|today| calendar.streak(day(today))), [3, 3, 3, 0]);
}
