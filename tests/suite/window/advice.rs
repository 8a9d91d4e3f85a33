use alternation::internal::Pile;
use alternation::rules::Variant;
use egui::{Event, Key, Modifiers};

use super::driver::{CTRL, Window, configure};
use crate::reference::{stuck_game, won_game};
use crate::scratch;

#[test]
fn a_hint_can_be_played_and_is_on_record() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.press(Key::H).click("Play it");
    assert!(*window.position() != game.opening() && window.lacks("Play it"));
    assert_eq!(window.chord(CTRL, Key::N).press(Key::Enter).results(), ["lost hint"]);
}

#[test]
fn an_answer_is_never_shown_for_a_position_that_has_changed() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.queue_key(CTRL, Key::K).queue_key(Modifiers::NONE, Key::D).settle();
    assert!(window.lacks("Yes, this can still be won"));
    assert_ne!(*window.position(), game.opening());
}

#[test]
fn the_coach_gives_each_reason_can_be_paused_and_leaves_the_game_alone() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.click("Coach").click("Watch the coach play").expect("The coach: ").skip(1.0).skip(1.0);
    let stopped = window.press(Key::Space).position().clone();
    assert!(stopped != game.opening() && *window.skip(5.0).skip(5.0).position() == stopped);
    assert_ne!(*window.click("Play").skip(1.0).position(), stopped);
    assert_eq!(*window.type_keys("d a").press(Key::Escape).position(), game.opening());
    assert!(window.chord(CTRL, Key::N).results().is_empty(), "the player made no move");
}

#[test]
fn an_easy_deal_can_be_won_and_the_shown_win_is_not_the_players() {
    let config = scratch();
    configure(config.path(), "new_deals: Easy, live_indicator: true");
    let mut window = Window::resume(config.path());
    let opening = window.expect("Easy deal").expect("Outlook: Winnable").position().clone();
    window
        .type_keys("d")
        .chord(CTRL, Key::Z)
        .chord(CTRL, Key::K)
        .expect("Yes, this can still be won")
        .click("Show me a win");
    assert_ne!(
        *window.expect("Move 1 of").click("Next move").expect("Move 2 of").position(),
        opening
    );
    assert_eq!(*window.press(Key::ArrowLeft).position(), opening);
    assert!(window.press(Key::End).position().is_won());
    assert_eq!(*window.press(Key::Escape).position(), opening);
    window
        .chord(CTRL, Key::J)
        .press(Key::End)
        .click("Play from here")
        .expect("will not count as your win")
        .click("Take over")
        .expect("It is not your win");
    assert_eq!(window.click("New game").results(), ["lost check solution"]);
}

#[test]
fn a_lost_game_is_proved_lost() {
    let (config, game) = (scratch(), stuck_game());
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.type_moves(&game.moves).chord(CTRL, Key::K).expect("No, this cannot be won");
}

#[test]
fn hint_again_gives_the_next_best_move() {
    let (config, deal) = (scratch(), crate::reference::deal_with("6H 7S 9C 9C KD KD KH", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let best = window.press(Key::H).press(Key::Enter).position().clone();
    assert!(window.chord(CTRL, Key::Z).press(Key::H).lacks("Next best: "));
    assert_ne!(*window.press(Key::H).expect("Next best: ").press(Key::Enter).position(), best);
}

#[test]
fn pointing_at_another_card_or_picking_it_up_says_how_its_move_compares() {
    let (config, deal) = (scratch(), crate::reference::deal_with("6H 7S 9C 9C KD KD KH", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let stock = window.press(Key::H).expect("6 of Hearts to column 2").spot(Pile::Stock, 1);
    window.queue(Event::PointerMoved(stock)).settle().expect("Turn a stock card").expect("Play it");
    assert!(window.speech().contains("hint"), "{}", window.speech());
    window.queue(Event::PointerMoved(stock - egui::vec2(0.0, 30.0))).settle();
    assert!(window.lacks("Turn a stock card"));
}

#[test]
fn on_a_deal_with_a_promise_a_hint_says_when_no_win_is_left_and_offers_the_way_back() {
    let config = scratch();
    configure(config.path(), "new_deals: Hard");
    let mut window = Window::resume(config.path());
    window.type_keys(&"d".repeat(55)).press(Key::H).expect("No win is left from here");
    window.click("Back to where it could be won").press(Key::H).expect("Play it");
}
