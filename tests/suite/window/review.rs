//! Reviews, practice from them, and going back in a game.

use alternation::rules::{Move, Variant};
use egui::Key;

use super::driver::{CTRL, Window};
use crate::reference::won_game;
use crate::scratch;

#[test]
fn a_review_names_a_mistake_and_practice_from_it_leaves_the_game_alone() {
    let (config, deal) = (scratch(), "2".parse().unwrap());
    let mut window = Window::deal(config.path(), Variant::Breakwater, &deal);
    let own = window.type_keys(&"d".repeat(30)).position().clone();
    window.chord(CTRL, Key::B).expect("mistake").expect("A win is proved from here");
    window.press(Key::ArrowDown).expect("was a mistake");
    assert!(window.speech().contains("stock"), "{}", window.speech());
    let marked = window.position().clone();
    window.click("Try from here").expect("Practice: ").type_keys("dd");
    assert_eq!(window.position().stock().len() + 2, marked.stock().len());
    assert_eq!(*window.click("Back to the review").position(), marked);
    window.press(Key::Enter).type_keys("d");
    drop(window);
    let mut window = Window::resume(config.path());
    assert_eq!((window.position(), window.results().len()), (&own, 0));
    window
        .chord(CTRL, Key::N)
        .press(Key::Enter)
        .chord(CTRL, Key::I)
        .click("History")
        .expect("review");
    window.click("Mistakes").expect("mistakes in your last game");
}

#[test]
fn a_finished_game_is_reviewed_from_the_history_and_a_win_in_practice_is_no_result() {
    let (config, game) = (scratch(), won_game(Variant::Interchange));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.type_moves(&game.moves).expect("Try this deal again").click("New deal");
    let (results, next) = (window.results(), window.type_keys("d").position().clone());
    window.chord(CTRL, Key::I).click("History").click("Review: Chosen deal");
    assert_eq!(*window.position(), game.opening());
    let title = egui_kittest::kittest::NodeT::accesskit_node(&window.harness.root()).label();
    assert_eq!(title.as_deref(), Some("Interchange: Chosen deal"));
    window.harness.set_size(egui::vec2(1400.0, 700.0));
    window.settle().expect(&format!("{} moves", game.moves.len()));
    window.press(Key::End).press(Key::ArrowLeft).press(Key::Enter).click("Finish");
    window.expect("Practice: all the cards are home").click("End practice");
    assert_eq!((window.position(), window.results()), (&next, results));
}

#[test]
fn play_goes_back_to_the_last_stock_turn_or_to_any_move() {
    let (config, game) = (scratch(), won_game(Variant::Alternation));
    let after = |length: usize| {
        let mut position = game.opening();
        position.play_all(&game.moves[..length]).unwrap();
        position
    };
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    let draw = game.moves[..40].iter().rposition(|&mv| mv == Move::Draw).unwrap();
    assert_eq!(*window.type_moves(&game.moves[..40]).chord(CTRL, Key::U).position(), after(draw));
    window.chord(CTRL, Key::E).press(Key::Home).press(Key::ArrowRight).click("Go back to here");
    assert_eq!(*window.position(), after(1));
    assert_eq!(*window.chord(CTRL, Key::Y).position(), after(2));
}
