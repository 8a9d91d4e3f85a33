//! Reviews, practice from them, and going back in a game.

use alternation::internal::{Cancel, play_out};
use alternation::rules::{Move, Variant, parse_moves};
use egui::Key;

use super::driver::{CTRL, Window};
use crate::reference::won_game;
use crate::scratch;

#[test]
fn a_review_names_a_mistake_and_practice_from_it_leaves_the_game_alone() {
    let (config, deal) = (scratch(), "2".parse().unwrap());
    let mut window = Window::deal(config.path(), Variant::Breakwater, &deal);
    let own = window.type_keys(&"d".repeat(30)).position().clone();
    window.chord(CTRL, Key::B).expect("did the most harm").expect("mistake: your chances fell");
    assert!(window.press(Key::H).speech().contains("stock"), "{}", window.speech());
    let marked = window.position().clone();
    window.click("Try from here").expect("Practice: ").type_keys("dd");
    assert_eq!(window.position().stock().len() + 2, marked.stock().len());
    assert_eq!(*window.click("Back to the review").position(), marked);
    window.press(Key::Enter).type_keys("d");
    drop(window);
    let mut window = Window::resume(config.path());
    assert_eq!((window.position(), window.results().len()), (&own, 0));
    window.chord(CTRL, Key::N).press(Key::Enter).chord(CTRL, Key::I).click("History");
    assert_eq!(window.results(), ["lost"], "no move followed the review");
    window.click("Mistakes").expect("Mistakes in your last game");
}

fn lost_game(config: &std::path::Path) -> Window {
    let text = include_str!("../../data/medium-loss.txt");
    let field = |name| text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    let mut window = Window::deal(config, Variant::Alternation, &field("deal: ").parse().unwrap());
    window.harness.set_size(egui::vec2(800.0, 600.0));
    window.type_moves(&parse_moves(field("moves: ")).unwrap());
    window
}

/// Plays the better line at move 80, for as long as it is asked for.
fn answer(window: &mut Window) -> &mut Window {
    for mv in crate::review::medium_loss().lesson(80).mark.line {
        if !window.type_moves(&[mv]).shows("So far, so good") {
            break;
        }
    }
    window
}

#[test]
fn a_review_opens_on_the_decisive_move_and_asks_before_it_shows() {
    let config = scratch();
    let mut window = lost_game(config.path());
    window.click("Review").expect("Move 80 did the most harm, and after move 121 no win was left");
    assert!(window.speech().contains("Can you find a better move?") && window.lacks("Better was"));
    let (start, geometry) = (window.position().clone(), window.harness.state().layout().geometry);
    window.type_keys("w6").expect("used up the last empty column").expect("fall from 24% to 4%");
    assert_ne!(*window.position(), start, "the failure is on the table");
    assert_eq!(*window.press(Key::Enter).position(), start);
    answer(&mut window).expect("Yes, that is better");
    assert_ne!(*window.position(), start);
    assert_eq!(*window.press(Key::Space).expect("The better line").position(), start);
    window.skip(1.0).skip(1.0).press(Key::Space).expect("used up the last empty column");
    window
        .click("Try from here")
        .type_keys("w6")
        .expect("used up the last empty column")
        .click("Take it back");
    let better = window.press(Key::H).expect("Play it").speech();
    assert!(better.contains("more cards to column 6"), "{better}");
    window
        .press(Key::Escape)
        .click("End practice")
        .chord(CTRL, Key::B)
        .click("Next mark")
        .expect("Move 121 lost the game");
    assert_eq!(
        (window.harness.state().layout().geometry, window.clipped_words()),
        (geometry, Vec::new())
    );
}

#[test]
fn one_click_leaves_a_dead_game_for_its_last_winnable_move_and_counts_as_help() {
    let config = scratch();
    let mut window = lost_game(config.path());
    window.click("Back to where it could be won").expect("You are back after move 120");
    window.chord(CTRL, Key::K).expect("Yes, this can still be won");
    window.press(Key::H).press(Key::Enter);
    assert_eq!(window.chord(CTRL, Key::N).press(Key::Enter).results(), ["lost hint check"]);
}

#[test]
fn past_mistakes_are_counted_once_and_drilled_until_they_are_put_right() {
    let config = scratch();
    let mut window = lost_game(config.path());
    window.chord(CTRL, Key::N).chord(CTRL, Key::P);
    window.expect("What costs you most is filling empty columns").click("Practise your mistakes");
    window.expect("Move 70 was").press(Key::H).press(Key::Enter);
    answer(window.expect("Move 80 was")).expect("Yes, that is better").press(Key::Enter);
    window
        .expect("One that you missed")
        .expect("Move 70 was")
        .press(Key::Enter)
        .expect("You put 1 of 2 right");
    drop(window);
    // With the moves gone, only what was kept can give the count.
    std::fs::rename(config.path().join("results/moves"), config.path().join("aside")).unwrap();
    let mut window = Window::resume(config.path());
    window.chord(CTRL, Key::I).click("Mistakes").expect("Mistakes in your last game: 2");
    std::fs::rename(config.path().join("aside"), config.path().join("results/moves")).unwrap();
    window
        .press(Key::Escape)
        .chord(CTRL, Key::P)
        .click("Practise your mistakes")
        .expect("Move 70 was");
    window.press(Key::H).click("Open the lesson").expect("Use an empty column: 1\u{a0}of\u{a0}3");
}

#[test]
fn a_finished_game_is_reviewed_from_the_history_and_a_win_in_practice_is_no_result() {
    let (config, game) = (scratch(), won_game(Variant::Interchange));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.type_moves(&game.moves).expect("Try this deal again").click("New deal");
    let (results, next) = (window.results(), window.type_keys("d").position().clone());
    window.chord(CTRL, Key::I).click("History").click("Review: Chosen deal");
    assert_eq!(*window.press(Key::Home).position(), game.opening());
    let title = egui_kittest::kittest::NodeT::accesskit_node(&window.harness.root()).label();
    assert_eq!(title.as_deref(), Some("Interchange: Chosen deal"));
    window.harness.set_size(egui::vec2(1700.0, 700.0));
    window.settle().expect(" moves");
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

#[test]
fn practice_starts_from_the_position_that_a_watched_line_has_reached() {
    let config = scratch();
    let mut window = lost_game(config.path());
    let start = window.click("Review").press(Key::H).position().clone();
    let shown = window.press(Key::Space).skip(1.0).skip(1.0).position().clone();
    assert!(shown != start && *window.press(Key::Enter).expect("Practice: ").position() == shown);
}

#[test]
fn a_deal_that_could_not_be_won_offers_no_way_back() {
    let (config, deal) = (scratch(), "377065382".parse().unwrap());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let line = play_out(window.position(), &Cancel::default());
    window.type_moves(&line).click("Review").expect("could not be won").press(Key::Escape);
    assert!(window.expect("No useful moves are left").lacks("Back to where it could be won"));
}

#[test]
fn the_timeline_steps_between_stock_turns_and_marks_the_last_winnable_move_when_asked() {
    let config = scratch();
    let mut window = lost_game(config.path());
    let end = window.position().clone();
    assert_eq!(window.chord(CTRL, Key::E).press(Key::ArrowUp).position().stock().len(), 1);
    window.click("When was it last winnable?").expect("It could still be won after move 120");
    assert_ne!(*window.click("Go back to here").position(), end);
    window.chord(CTRL, Key::K).expect("Yes, this can still be won");
}

#[test]
fn a_screen_reader_can_walk_the_table_of_a_review() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &"3".parse().unwrap());
    let shown = window.type_keys("ddd").chord(CTRL, Key::B).press(Key::Home).position().clone();
    let walk = |window: &mut Window| window.chord(egui::Modifiers::SHIFT, Key::ArrowRight).speech();
    assert!(walk(&mut window).starts_with("Column 1, 7 cards"));
    assert!(walk(&mut window).starts_with("Column 2, 7 cards"));
    assert_eq!(*window.position(), shown);
}
