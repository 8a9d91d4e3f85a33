//! What passes between the window and the desktop round it.

use alternation::internal::Start;
use alternation::rules::{Variant, format_moves};
use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::{CTRL, Window, after};
use crate::reference::{deal_with, stuck_game};
use crate::{put, scratch};

fn lets_close(window: &mut Window) -> bool {
    window.viewport().events.push(ViewportEvent::Close);
    assert!(window.frame().contains(&ViewportCommand::CancelClose), "the disk is asked first");
    window.viewport().events.clear();
    window.settle().harness.state().may_close()
}

#[test]
fn quitting_with_unsaved_play_asks_first() {
    let (config, deal) = (scratch(), deal_with("", ""));
    put(&config.path().join("games"), "a file where the folder should be");
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    assert!(lets_close(&mut window), "an untouched deal is no loss");
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    assert!(!lets_close(window.type_keys("ddddd")));
    window
        .settle()
        .expect("Your game is not saved")
        .expect("Try again")
        .click("Copy game")
        .expect("on the clipboard");
    std::fs::remove_file(config.path().join("games")).unwrap();
    assert!(lets_close(&mut window));
    drop(window);
    assert_eq!(*Window::resume(config.path()).position(), after(&deal, "d d d d d"));
}

#[test]
fn the_player_can_quit_anyway() {
    let config = scratch();
    put(&config.path().join("games"), "a file where the folder should be");
    let mut window = Window::resume(config.path());
    assert!(!lets_close(window.type_keys("d")));
    assert!(window.click("Quit anyway").harness.state().may_close());
}

#[test]
fn a_maximised_window_is_asked_for_again_and_stays_on_record_meanwhile() {
    let config = scratch();
    put(&config.path().join("window.ron"), "(width: 900, height: 600, maximised: true)");
    let mut window =
        Window::open_unsettled(config.path(), Start::default(), vec2(900.0, 600.0), 1.0);
    assert!(window.frame().contains(&ViewportCommand::Maximized(true)));
    window.viewport().maximized = Some(true);
    window.skip(2.0).harness.state().flush();
    assert!(
        std::fs::read_to_string(config.path().join("window.ron"))
            .unwrap()
            .contains("maximised: true")
    );
}

#[test]
fn escape_leaves_full_screen_only_when_nothing_else_is_open() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window.viewport().fullscreen = Some(true);
    window.press(Key::H);
    let leaves = [(); 2].map(|()| {
        let commands = window.settle().queue_key(Modifiers::NONE, Key::Escape).frame();
        commands.contains(&ViewportCommand::Fullscreen(false))
    });
    assert_eq!(leaves, [false, true]);
}

#[test]
fn a_screen_reader_hears_the_title_and_what_each_change_was() {
    let (config, game) = (scratch(), stuck_game());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal_with("6H 7S", ""));
    let frame = window.harness.root().accesskit_node().label();
    assert_eq!(frame.as_deref(), Some("Alternation: Chosen deal"));
    assert_eq!(window.press(Key::U).speech(), "Not yet seen: 76");
    assert_eq!(
        window.type_keys("12").chord(CTRL, Key::Z).speech(),
        "Undone: 6 of Hearts to column 2."
    );

    let mut end = game.opening();
    let length = game.moves.iter().take_while(|&&mv| {
        end.status() == alternation::rules::Status::Playing && end.play(mv).is_ok()
    });
    let moves = format_moves(&length.copied().collect::<Vec<_>>());
    let (elsewhere, stuck) = (scratch(), "No useful moves are left");
    let mut window = Window::resume(elsewhere.path());
    window.queue(Event::Paste(format!(
        "game: {}\ndeal: {}\nmoves: {moves}",
        game.variant, game.deal
    )));
    assert!(window.settle().speech().contains(stuck));
    assert!(!window.chord(CTRL, Key::Z).speech().contains(stuck));
    let redone = window.chord(CTRL, Key::Y).speech();
    assert!(redone.starts_with("Redone.") && redone.contains(stuck), "{redone}");
}

#[test]
fn no_texture_is_larger_than_an_old_graphics_card_takes() {
    let config = scratch();
    let mut window = Window::open(config.path(), Start::default(), vec2(1000.0, 700.0), 1.0);
    window.harness.input_mut().max_texture_side = Some(1024);
    window.harness.set_size(vec2(2400.0, 700.0));
    let pictures = window.settle().pictures();
    assert!(pictures.iter().any(|(area, _)| area.width() >= 2400.0), "the table is covered");
    assert!(pictures.iter().all(|(_, [width, height])| *width.max(height) <= 1024));
}

#[test]
fn on_a_mac_a_size_is_remembered_though_the_window_still_claims_to_be_maximised() {
    let config = scratch();
    put(&config.path().join("window.ron"), "(width: 900, height: 600, maximised: true)");
    let mut window =
        Window::open_unsettled(config.path(), Start::default(), vec2(1000.0, 700.0), 1.0);
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.viewport().maximized = Some(true);
    window.skip(2.0).skip(1.0).harness.state().flush();
    let saved = std::fs::read_to_string(config.path().join("window.ron")).unwrap();
    assert!(saved.contains("width: 1000") && saved.contains("maximised: false"), "{saved}");
}

#[test]
fn a_wayland_player_is_not_told_to_drop_files() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window.chord(CTRL, Key::T).expect("You can also drop");
    window.harness.state_mut().set_on_wayland(true);
    assert!(window.settle().lacks("You can also drop"));
    assert!(window.click("Backgrounds").lacks("You can also drop"));
}

#[test]
fn where_the_window_was_moved_to_is_kept_but_not_where_it_lay_unframed() {
    let (config, size) = (scratch(), vec2(900.0, 600.0));
    put(&config.path().join("window.ron"), "(width: 900, height: 600, position: (200,100))");
    let mut window = Window::open_unsettled(config.path(), Start::default(), size, 2.0);
    let mut saved_at = |corner, seconds| {
        window.viewport().outer_rect = Some(egui::Rect::from_min_size(corner, size));
        let mut frames_at_rest = 0;
        while frames_at_rest < 2 {
            window.harness.input_mut().time = Some(seconds);
            window.frame();
            frames_at_rest += u8::from(!window.harness.state().is_busy());
        }
        window.harness.state().flush();
        std::fs::read_to_string(config.path().join("window.ron")).unwrap()
    };
    assert!(saved_at(egui::pos2(101.0, 61.0), 0.5).contains("position: (200,100)"));
    assert!(saved_at(egui::pos2(-40.0, 25.0), 2.0).contains("position: (-80,50)"));
}

#[test]
fn on_wayland_a_window_is_never_shrunk_and_a_first_one_that_may_not_fit_is_maximised() {
    let asked = |saved: Option<&str>, size| {
        let config = scratch();
        if let Some(saved) = saved {
            put(&config.path().join("window.ron"), saved);
        }
        let mut window = Window::open_with(config.path(), Start::default(), size, 1.0, |app| {
            app.set_on_wayland(true)
        });
        window.viewport().monitor_size = Some(vec2(960.0, 540.0));
        let mut commands = window.frame();
        commands.retain(|command| {
            matches!(command, ViewportCommand::InnerSize(_) | ViewportCommand::Maximized(_))
        });
        commands
    };
    assert_eq!(asked(Some("(width: 1400, height: 800)"), vec2(1400.0, 800.0)), []);
    assert_eq!(asked(None, vec2(1120.0, 690.0)), [ViewportCommand::Maximized(true)]);
}
