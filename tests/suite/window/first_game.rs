use alternation::internal::Pile;
use alternation::rules::Variant;
use egui::Key;

use super::driver::{CTRL, Window, after, configure};
use crate::reference::{deal_with, won_game};
use crate::{put, scratch};

const FIRST_TIP: &str = "Drag or click a card";

#[test]
fn each_tip_comes_at_its_moment_once_and_takes_no_key() {
    let (config, deal) = (scratch(), deal_with("", ""));
    configure(config.path(), "tips_left: None");
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    assert!(window.expect("red on black").expect(FIRST_TIP).lacks("turned only once"));
    window
        .press(Key::Space)
        .expect("The stock is turned only once")
        .type_keys("ddd")
        .expect("Only the top card of the waste");
    assert_eq!(*window.position(), after(&deal, "d d d d"));
    drop(window);
    let mut window = Window::resume(config.path());
    assert!(window.expect("Only the top card of the waste").lacks(FIRST_TIP));
    window.type_keys(&"d".repeat(14)).expect("Hint and Undo are in the toolbar");
}

#[test]
fn a_tip_stops_pointing_at_its_pile_while_a_hint_has_its_place() {
    let config = scratch();
    configure(config.path(), "tips_left: [Stock]");
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal_with("AS", ""));
    assert!(window.press(Key::Space).expect("turned only once").is_ringed(Pile::Stock));
    assert!(!window.press(Key::H).expect("Play it").is_ringed(Pile::Stock));
    assert!(window.press(Key::Escape).expect("turned only once").is_ringed(Pile::Stock));
}

#[test]
fn the_first_empty_column_is_explained() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    configure(config.path(), "tips_left: [EmptyColumn]");
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    for mv in game.moves {
        let has_gap = alternation::rules::Column::ALL
            .iter()
            .any(|&column| window.position().column(column).is_empty());
        assert_eq!(window.shows("An empty column is precious"), has_gap);
        if has_gap {
            return;
        }
        window.type_moves(&[mv]);
    }
    panic!("a win empties a column");
}

#[test]
fn tips_are_skipped_by_one_click_hidden_from_a_player_with_results_and_come_again_from_the_help() {
    let (newcomer, regular) = (scratch(), scratch());
    for config in [&newcomer, &regular] {
        configure(config.path(), "tips_left: None");
    }
    assert!(
        Window::resume(newcomer.path()).click("Skip tips").type_keys("dddd").lacks("Skip tips")
    );
    put(
        &regular.path().join("results/000001.ron"),
        include_str!("../../data/version-1/results/000001.ron"),
    );
    let mut window = Window::resume(regular.path());
    assert!(window.lacks("Skip tips"));
    window.press(Key::F1).click("Show the tips again").expect(FIRST_TIP);
}

#[test]
fn todays_deal_is_played_from_the_calendar_which_then_shows_it() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Breakwater, &deal_with("", ""));
    window
        .chord(CTRL, Key::L)
        .expect("grow harder from Monday")
        .expect("· Today")
        .press(Key::Enter);
    window
        .expect("Breakwater: Daily deal, ")
        .type_keys("d")
        .chord(CTRL, Key::L)
        .expect("· Tried")
        .expect("Resume");
    window.click("Previous month").expect("· Missed");
}
