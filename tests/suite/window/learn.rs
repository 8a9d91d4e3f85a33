//! Puzzles and lessons.

use alternation::internal::{Attempt, Cancel, Puzzle};
use alternation::rules::Variant;
use egui::Key;

use super::driver::{CTRL, Window};
use crate::puzzles::bundled;
use crate::scratch;

fn on_table(window: &Window, name: &str) -> Puzzle {
    bundled(Variant::Alternation, name)
        .into_iter()
        .find(|puzzle| puzzle.position() == *window.position())
        .unwrap()
}

fn solve<'a>(window: &'a mut Window, puzzle: &Puzzle) -> &'a mut Window {
    for &mv in &puzzle.solution {
        window.type_moves(&[mv]);
    }
    window.expect("Solved")
}

#[test]
fn a_first_attempt_is_rated_outlasts_the_window_and_touches_no_game() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &"3".parse().unwrap());
    let own = window.type_keys("d").position().clone();
    assert!(!config.path().join("learn").exists());
    window
        .chord(CTRL, Key::P)
        .click("Solve a puzzle")
        .type_keys("d")
        .expect("needs no card from the stock");
    let first = on_table(&window, "puzzles");
    assert!(window.lacks("The theme is"));
    solve(&mut window, &first).expect("The theme is").press(Key::Enter);
    let second = on_table(&window, "puzzles");
    assert!(second.rating > first.rating);
    window.press(Key::H).expect("Look at the ");
    assert_eq!(*solve(&mut window, &second).press(Key::Escape).position(), own);
    assert!(window.results().is_empty());
    drop(window);
    let mut window = Window::resume(config.path());
    window.chord(CTRL, Key::P).expect("Your rating is ").click("Solve a puzzle");
    assert!(![first, second].contains(&on_table(&window, "puzzles")));
    assert_eq!(std::fs::read_dir(config.path().join("learn")).unwrap().count(), 2);
}

#[test]
fn a_lesson_shows_what_is_in_the_way_and_remembers_its_progress() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window
        .chord(CTRL, Key::P)
        .click("Hold a parent back: 0 of 3")
        .expect("never comes back from its foundation");
    assert!(window.speech().contains("never comes back"), "{}", window.speech());
    let puzzle = on_table(&window, "lessons");
    let mut position = puzzle.position();
    for &right in &puzzle.solution {
        let fails =
            |&mv: &_| matches!(puzzle.judge(&position, mv, &Cancel::default()), Attempt::Fails(_));
        if let Some(wrong) = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.to_string().ends_with('f'))
            .find(fails)
        {
            window
                .type_moves(&[wrong])
                .expect("The goal is now out of reach")
                .click("Take it back");
        }
        assert_eq!(*window.position(), position);
        window.type_moves(&[right]);
        position.play(right).unwrap();
    }
    window.expect("Solved").click("Next").expect("Hold a parent back: 2\u{a0}of\u{a0}3");
    window.chord(CTRL, Key::P).expect("Hold a parent back: 1 of 3");
    assert!(window.lacks("Your rating is"));
}
