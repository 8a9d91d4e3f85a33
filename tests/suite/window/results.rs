use alternation::rules::{Status, Variant};
use egui::Key;
use egui_kittest::kittest::Queryable;

use super::driver::{CTRL, Window, after};
use crate::reference::{long_column_deal, stuck_game, won_game};
use crate::{put, scratch};

#[test]
fn untouched_deals_are_no_games_and_giving_up_is_a_loss_that_is_asked_about() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    for _ in 0..10 {
        let before = window.position().clone();
        assert_ne!(*window.chord(CTRL, Key::N).position(), before);
    }
    let in_progress = window.type_keys("d").position().clone();
    window.chord(CTRL, Key::N).expect("counts it as a loss").type_keys("d").press(Key::Escape);
    assert_eq!((window.position(), window.results().len()), (&in_progress, 0));
    assert_eq!(window.chord(CTRL, Key::N).press(Key::Enter).results(), ["lost"]);
    assert!(window.position().waste().is_empty());
}

#[test]
fn each_rule_keeps_its_game_and_a_new_window_finds_everything_as_it_was_left() {
    let (config, deal) = (scratch(), long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window
        .type_keys("d w1 d")
        .chord(CTRL, Key::Z)
        .click("Settings")
        .click("Same suit: Interchange")
        .click("Show the clock");
    let interchange = window.type_keys("dd").position().clone();
    assert_eq!(interchange.variant(), Variant::Interchange);
    drop(window);
    let mut window = Window::resume(config.path());
    assert!(*window.position() == interchange && window.lacks("Time "));
    window.click("Settings").click("Alternating colour: Alternation");
    assert_eq!(*window.chord(CTRL, Key::Y).position(), after(&deal, "d w1 d"));
    assert!(window.results().is_empty());
}

#[test]
fn a_deal_from_the_command_line_sets_the_game_in_progress_aside() {
    let (config, deal) = (scratch(), long_column_deal());
    Window::deal(config.path(), Variant::Alternation, &deal).type_keys("d w1");
    let mut window = Window::deal(config.path(), Variant::Alternation, &"7".parse().unwrap());
    window.chord(CTRL, Key::O).expect("2 moves").press(Key::Enter);
    assert_eq!((window.position(), window.results().len()), (&after(&deal, "d w1"), 0));
}

#[test]
fn finish_wins_and_so_does_leaving_while_it_is_offered() {
    let (config, game) = (scratch(), won_game(Variant::Alternation));
    let nearly = &game.moves[..game.moves.len() - 6];
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    assert!(window.lacks("Finish"));
    window
        .type_moves(nearly)
        .click("Finish")
        .expect("You won!")
        .chord(CTRL, Key::Z)
        .click("Finish");
    assert_eq!(window.results(), ["won"]);
    drop(window);
    Window::deal(config.path(), game.variant, &game.deal).type_moves(nearly);
    assert_eq!(
        Window::resume(config.path()).expect("The rest plays itself").chord(CTRL, Key::N).results(),
        ["won", "won"]
    );
}

#[test]
fn being_stuck_is_noticed_after_a_move_a_redo_and_a_resume() {
    const STUCK: &str = "A new game counts this one as lost.";
    let (config, game) = (scratch(), stuck_game());
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.type_moves(&game.moves).expect(STUCK);
    while window.position().status() == Status::Stuck {
        window.click("Undo");
    }
    assert!(window.lacks(STUCK));
    window.chord(CTRL, Key::Y).expect(STUCK);
    drop(window);
    assert_eq!(Window::resume(config.path()).expect(STUCK).click("New game").results(), ["lost"]);
}

#[test]
fn statistics_show_filter_replay_reset_and_restore() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.click("Statistics").expect("No games yet").press(Key::Escape);
    window
        .type_moves(&game.moves)
        .click("New deal")
        .type_keys("hd")
        .chord(CTRL, Key::N)
        .click("Give up and deal");
    window.click("Statistics").expect(
        "Breakwater: Played 2, Won 1, Lost 1, Win rate 50%, Current streak 1 lost, Best streak 1",
    );
    window
        .click("With or without help")
        .click("Without help")
        .expect("Overall: Played 1, Won 1, Lost 0")
        .click("All deals")
        .click("Hard")
        .expect("No games of that kind");
    window
        .click("Hard")
        .click("All deals")
        .click("Reset…")
        .press(Key::Enter)
        .expect("Overall: Played 1");
    window.click("Reset…").click("Reset").harness.state().flush();
    window.settle().expect("No games yet").click("Restore backup").harness.state().flush();
    window.settle().click("History").click("Play again: Deal #1");
    assert_eq!(
        (window.position(), window.results()),
        (&game.opening(), vec!["won".into(), "lost hint".into()])
    );
}

#[test]
fn damage_is_reported_and_play_goes_on() {
    let config = scratch();
    put(
        &config.path().join("settings.ron"),
        "(new_deals: Random, tips_left: [],\nanimation: Wobbly)",
    );
    put(&config.path().join("games"), "a file where the folder should be");
    let mut window = Window::resume(config.path());
    window.expect("line 2: animation").type_keys("dd").harness.state().flush();
    window.settle().click("Dismiss").expect("Play on: everything is saved as soon as it can be");
    std::fs::remove_file(config.path().join("games")).unwrap();
    window.harness.state().flush();
    assert!(window.settle().expect("Saving works again").lacks("Play on"));
    drop(window);
    assert_eq!(Window::resume(config.path()).position().waste().len(), 2);
}

#[test]
fn a_loss_is_not_set_against_a_winning_time() {
    let (config, stuck) = (scratch(), stuck_game());
    let won = won_game(stuck.variant);
    Window::deal(config.path(), won.variant, &won.deal).type_moves(&won.moves);
    let mut window = Window::deal(config.path(), stuck.variant, &stuck.deal);
    assert!(window.type_moves(&stuck.moves).expect(" home in ").lacks("Your fastest win"));
}

#[test]
fn while_a_daily_deal_is_made_nothing_speaks_of_the_last_game_and_there_is_a_way_back() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &long_column_deal());
    let own = window.type_keys(&"d".repeat(35)).position().clone();
    assert!(window.painted_words().contains("Waste: 35"));
    window.chord(CTRL, Key::L).click("Previous month");
    window.harness.get_by_label("Play").click();
    while !window.painted_words().contains("Making the daily deal") {
        window.frame();
    }
    assert!(!window.painted_words().contains("Waste: 35"));
    assert_eq!(*window.settle().click("Back to your game").position(), own);
}

#[test]
fn finish_is_offered_for_an_open_ending_that_needs_cards_parked() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window.queue(egui::Event::Paste(include_str!("../../data/open-ending.txt").into())).settle();
    assert_eq!(window.position().cards_home(), 92);
    assert!(window.click("Finish").position().is_won());
}

#[test]
fn a_quick_tap_opens_a_menu_over_its_dialog_and_not_under_it() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Breakwater, &"1".parse().unwrap());
    window.type_keys("d").chord(CTRL, Key::N).press(Key::Enter);
    window.chord(CTRL, Key::I).click("All deals").click("Easy").press(Key::Escape);
    let pos = window.chord(CTRL, Key::I).place_of("Easy").center();
    window.queue(egui::Event::PointerMoved(pos)).settle();
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        window.queue(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    let choice = window.settle().place_of("Tricky").center();
    let layer_at = |point| window.harness.ctx.layer_id_at(point);
    assert_ne!(layer_at(choice), layer_at(pos));
}

#[test]
fn a_menu_in_a_dialog_works_by_keys_and_gives_them_back_to_its_button() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Breakwater, &"1".parse().unwrap());
    window.type_keys("d").chord(CTRL, Key::N).press(Key::Enter).chord(CTRL, Key::I);
    window.harness.get_by_label("All deals").focus();
    window.settle().press(Key::Enter).press(Key::ArrowDown).press(Key::Enter);
    assert!(window.harness.get_by_label("Easy").is_focused());
    window.press(Key::Enter).expect("All deals").press(Key::Escape).expect("History");
    assert!(window.lacks("All deals"));
}
