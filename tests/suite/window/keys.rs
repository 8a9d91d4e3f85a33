use std::time::Duration;

use alternation::rules::{Deal, Variant};
use egui::{Event, Key, Modifiers, OutputCommand};

use super::driver::{CTRL, Window, after, configure};
use crate::reference::{deal_with, long_column_deal, won_game};
use crate::scratch;

#[test]
fn each_game_is_won_by_keys_typed_faster_than_the_animation() {
    let config = scratch();
    configure(config.path(), "animation: Fast");
    for (variant, count) in Variant::ALL.into_iter().zip(1..) {
        let game = won_game(variant);
        let mut window = Window::deal(config.path(), variant, &game.deal);
        window
            .type_moves(&game.moves)
            .expect("You won!")
            .expect(&format!("Your first win at {variant:?}!"));
        assert_eq!(window.results(), vec!["won"; count]);
    }
}

#[test]
fn a_key_picks_up_shortens_and_puts_back() {
    let (config, deal) = (scratch(), long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window
        .type_keys("dw1")
        .press(Key::Space)
        .type_keys("w1 1")
        .expect("Holding 3 cards, from the King of Spades");
    window.type_keys("1").expect("Holding 2 cards, from the Queen of Hearts");
    window.press(Key::Escape).expect("Put back").type_keys("f").expect("Pick up a card first");
    window.type_keys("1f").expect("No foundation is ready for the Jack of Spades");
    assert_eq!(*window.position(), after(&deal, "d w1 d w1"));
}

#[test]
fn a_held_key_turns_one_card() {
    let (config, deal) = (scratch(), long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    for repeat in [false, true, true] {
        window
            .queue(Event::Key {
                key: Key::D,
                physical_key: None,
                pressed: true,
                repeat,
                modifiers: Modifiers::NONE,
            })
            .settle();
    }
    assert_eq!(*window.position(), after(&deal, "d"));
}

#[test]
fn the_arrow_cursor_moves_cards_and_says_where_it_is() {
    let (config, deal) = (scratch(), deal_with("6H 7S AD", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.press(Key::ArrowDown).expect("Column 1, 7 cards: 6 of Hearts");
    window.press(Key::ArrowUp).expect("Column 1, 7 cards: face down").press(Key::ArrowDown);
    window
        .press(Key::Enter)
        .press(Key::ArrowRight)
        .press(Key::Enter)
        .expect("6 of Hearts to column 2.\nTurned the");
    window.press(Key::ArrowRight).press(Key::Enter).press(Key::Enter);
    assert_eq!(*window.position(), after(&deal, "12 3f"));
}

#[test]
fn no_face_down_card_is_named() {
    let (config, deal) = (scratch(), "3".parse::<Deal>().unwrap());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let named = |window: &Window| {
        window
            .text()
            .lines()
            .filter(|line| {
                ["Clubs", "Spades", "Hearts", "Diamonds"]
                    .iter()
                    .any(|suit| line.contains(&format!(" of {suit}, ")))
            })
            .count()
    };
    assert_eq!(named(&window), 28);
    window
        .expect("Stock, 55 cards")
        .expect("Waste, 0 cards")
        .expect("Column 7, 7 cards")
        .expect("Hearts foundation 2, 0 cards");
    assert_eq!(named(window.type_keys("d 15")), 30);
}

#[test]
fn restart_can_be_taken_back_and_is_no_loss() {
    let (config, deal) = (scratch(), long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.type_keys("d w1 d").chord(CTRL, Key::R);
    assert_eq!(*window.position(), after(&deal, ""));
    assert_eq!(*window.chord(CTRL, Key::Z).position(), after(&deal, "d w1 d"));
    assert_eq!(
        *window
            .chord(CTRL, Key::Z)
            .chord(CTRL, Key::Z)
            .chord(CTRL | Modifiers::SHIFT, Key::Z)
            .position(),
        after(&deal, "d w1")
    );
    assert!(window.results().is_empty());
}

#[test]
fn one_undo_takes_back_a_move_with_its_automatic_followers() {
    let (config, deal) = (scratch(), deal_with("AS AS 2S 9H 9H 9D 9D", ""));
    configure(config.path(), "auto_foundations: true");
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    assert!(window.type_keys("d").position().cards_home() >= 3);
    assert_eq!(*window.chord(CTRL, Key::Z).skip(5.0).position(), after(&deal, ""));
    assert!(window.press(Key::A).position().cards_home() >= 3);
}

#[test]
fn a_game_is_copied_and_pasted_as_text() {
    let (config, deal) = (scratch(), long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.type_keys("d w1").queue(Event::Copy).harness.step();
    let [OutputCommand::CopyText(text)] = &window.harness.output().platform_output.commands[..]
    else {
        panic!("nothing was copied")
    };
    let (text, elsewhere) = (text.clone(), scratch());
    assert_eq!(text, format!("game: alternation\ndeal: {deal}\nmoves: d w1\n"));
    let mut other = Window::resume(elsewhere.path());
    other.queue(Event::Paste("deal: 1\nmoves: d 99".into())).settle().expect("move 2, \"99\"");
    assert_eq!(*other.queue(Event::Paste(text)).settle().position(), after(&deal, "d w1"));
}

#[test]
fn only_a_running_clock_in_view_repaints() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &long_column_deal());
    assert_eq!(window.skip(1.0).repaint_delay(), Duration::MAX, "untouched");
    assert!(window.type_keys("d").repaint_delay() < Duration::from_millis(1100));
    assert_eq!(
        window.press(Key::P).expect("Paused").skip(1.0).repaint_delay(),
        Duration::MAX,
        "paused"
    );
    assert_eq!(window.type_keys("d").position().waste().len(), 1, "that key only ends the pause");
    window.harness.input_mut().focused = false;
    assert_eq!(window.skip(1.0).repaint_delay(), Duration::MAX, "unfocused");
    drop(window);
    configure(config.path(), "show_clock: false");
    assert_eq!(
        Window::resume(config.path()).type_keys("d").skip(1.0).repaint_delay(),
        Duration::MAX,
        "hidden clock"
    );
}

#[test]
fn no_key_changes_the_game_under_a_replay() {
    let (config, deal) = (scratch(), "3".parse::<Deal>().unwrap());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.type_keys("d 15").chord(CTRL, Key::J).expect("Move 1 of");
    (0..4).for_each(|_| _ = window.press(Key::ArrowRight));
    window.type_keys("a d h").chord(CTRL, Key::Z).chord(CTRL, Key::R).expect("Move 5 of");
    assert_eq!(*window.press(Key::Escape).position(), after(&deal, "d 15"));
}

#[test]
fn enter_plays_the_hint_on_show_and_keys_typed_ahead_are_honoured_in_order() {
    let (config, deal) = (scratch(), deal_with("9H 9H 9D 9D 9C 9C AS", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.press(Key::ArrowRight).press(Key::H).press(Key::Enter);
    assert_eq!(*window.position(), after(&deal, "7f"));
    window.chord(CTRL, Key::Z);
    [Key::H, Key::Enter, Key::D]
        .into_iter()
        .for_each(|key| _ = window.queue_key(Modifiers::NONE, key));
    assert_eq!(*window.settle().position(), after(&deal, "7f d"));
    window
        .queue_key(CTRL, Key::N)
        .queue_key(Modifiers::NONE, Key::Enter)
        .queue_key(Modifiers::NONE, Key::D);
    assert_eq!(window.settle().results(), ["lost hint"]);
    assert_eq!(window.position().waste().len(), 1);
}

#[test]
fn a_bare_modifier_does_not_end_a_pause() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window
        .press(Key::P)
        .chord(Modifiers::ALT, Key::AltLeft)
        .chord(Modifiers::ALT, Key::Tab)
        .press(Key::ShiftLeft);
    assert!(window.expect("Press any key").press(Key::X).lacks("Press any key"));
}

#[test]
fn the_keypad_without_num_lock_moves_the_cursor() {
    let (config, deal) = (scratch(), deal_with("6H 7S AD 9C", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let (key, physical_key) = (Key::ArrowLeft, Some(Key::Num4));
    window.queue(Event::Key {
        key,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    assert_eq!(window.settle().speech(), "Column 1, 7 cards: 6 of Hearts");
}

#[test]
fn every_press_counts_on_french_hebrew_and_greek_keyboards() {
    let (config, deal) = (scratch(), deal_with("6H 7S 9C AD", "AS"));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let key = |key, place, pressed, modifiers| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    };
    let tap = |window: &mut Window, [down, up, place]: [Key; 3], modifiers| {
        window.queue(key(down, place, true, modifiers)).queue(key(up, place, false, modifiers));
    };
    for _ in 0..3 {
        // Shift is let go before the 4.
        tap(&mut window, [Key::Num4, Key::Quote, Key::Num4], Modifiers::NONE);
        assert_eq!(*window.type_keys("f").position(), after(&deal, "4f"));
        window.chord(CTRL, Key::Z);
    }
    tap(window.type_keys("d"), [Key::Quote, Key::Quote, Key::W], Modifiers::NONE);
    assert_eq!(*window.type_keys("f").position(), after(&deal, "d wf"));
    for typed in [Key::Slash, Key::Semicolon] {
        let mut window = Window::resume(config.path());
        tap(&mut window, [typed, typed, Key::Q], CTRL);
        assert!(window.settle().harness.state().may_close());
    }
}
