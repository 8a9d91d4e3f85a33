//! The window's place, the help with a deal and a game's mistakes must open whole in every later release.

use std::collections::BTreeSet;

use jiff::civil::date;

use super::{copy_of_fixture, open};
use crate::ai::explain::Habit;
use crate::ai::review::Grade;
use crate::ai::{Cancel, daily};
use crate::game::{DealKey, Help};
use crate::rules::Variant;
use crate::store::{DealHelp, Mistakes, WindowFrame};

#[test]
fn the_window_and_a_deals_help_open_whole() {
    let (_home, folder) = copy_of_fixture("version-4");
    let store = open(&folder);
    let frame = WindowFrame {
        width: 800,
        height: 600,
        maximised: false,
        position: Some((599, 286)),
        scale: None,
    };
    assert_eq!(store.load_window(), frame);

    let helped = daily::deal(Variant::Alternation, date(2026, 12, 29), &Cancel::default()).unwrap();
    let key = DealKey::of(Variant::Alternation, &helped.deal);
    let kept = folder.load::<DealHelp>(&folder.deal_help(key));
    assert_eq!(kept.value.map(|help| help.0), Some([Help::Hint].into()));
    assert_eq!(DealHelp::read(&folder, key), (BTreeSet::new(), None), "a hint belongs to its try");
}

#[test]
fn a_games_mistakes_open_whole_with_the_day_on_which_each_is_due() {
    let (_home, folder) = copy_of_fixture("version-4");
    let (mistakes, fault) = Mistakes::read(&folder, "6b450c9e44f5dd66".parse().unwrap());
    assert!(fault.is_none());
    let today = date(2026, 12, 30);
    let facts = Vec::from_iter(mistakes.unwrap().0.iter().map(|mistake| {
        let mark = mistake.mark().unwrap();
        (mistake.place, mistake.habit, mark.grade, mark.outlooks, mistake.turn(today))
    }));
    assert_eq!(
        facts,
        [
            (69, Habit::Filling, Grade::Small, [33, 22], (today, 0)),
            (79, Habit::Filling, Grade::Serious, [24, 4], (date(2027, 1, 1), 1)),
        ]
    );
}
