use alternation::internal::Start;
use alternation::rules::{Deal, Variant};
use egui::{Key, Order, Rect, Vec2, vec2};

use super::driver::{CTRL, Window};
use crate::reference::{long_column_deal, stuck_game, won_game};
use crate::scratch;

const SIZES: [Vec2; 4] =
    [vec2(640.0, 540.0), vec2(800.0, 600.0), vec2(1120.0, 690.0), vec2(700.0, 1000.0)];

fn open(config: &std::path::Path, variant: Variant, deal: Deal, size: Vec2) -> Window {
    Window::open(config, Start { variant: Some(variant), deal: Some(deal) }, size, 1.0)
}

#[track_caller]
fn assert_no_card_is_covered(window: &Window, panels: usize) {
    let areas: Vec<Rect> = window.harness.ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers
            .filter(|layer| layer.order != Order::Background)
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect()
    });
    assert_eq!(areas.len(), panels);
    for place in window.harness.state().layout().places {
        assert!(areas.iter().all(|area| !area.intersects(place.rect)), "{place:?} under {areas:?}");
    }
}

#[test]
fn no_bar_or_panel_covers_a_card() {
    for (size, keys) in
        SIZES.into_iter().flat_map(|size| [(size, "dw1".repeat(12)), (size, "d".repeat(54))])
    {
        let config = scratch();
        let mut window = open(config.path(), Variant::Alternation, long_column_deal(), size);
        assert_no_card_is_covered(window.type_keys(&keys).press(Key::H), 1);
        assert_no_card_is_covered(window.press(Key::U), 2);
        assert_no_card_is_covered(window.chord(CTRL, Key::D).press(Key::Space), 2);
        assert_no_card_is_covered(
            window.press(Key::Escape).press(Key::U).chord(CTRL, Key::Comma),
            1,
        );
    }
    for size in SIZES {
        let (config, game) = (scratch(), stuck_game());
        let mut window = open(config.path(), game.variant, game.deal, size);
        assert_no_card_is_covered(window.type_moves(&game.moves), 1);
    }
}

#[test]
fn a_hint_does_not_resize_cards_that_have_room() {
    let config = scratch();
    let mut window = open(config.path(), Variant::Alternation, long_column_deal(), SIZES[2]);
    let before = window.pictures();
    assert_eq!(window.press(Key::H).expect("Play it").pictures()[..before.len()], before);
}

#[test]
fn buttons_that_are_pressed_again_and_again_keep_their_places() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = open(config.path(), game.variant, game.deal, SIZES[0]);
    let first = window.press(Key::H).place_of("Play it");
    for _ in 0..12 {
        assert_eq!(window.click("Play it").press(Key::H).place_of("Play it"), first);
    }
    let first = window.chord(CTRL, Key::J).place_of("Next move");
    for _ in 0..12 {
        assert_eq!(window.click("Next move").place_of("Next move"), first);
    }
}

#[test]
fn the_toolbar_fits_640_points_counts_the_cards_home_and_switches_the_rule() {
    let config = scratch();
    super::driver::configure(config.path(), "live_indicator: true");
    let game = won_game(Variant::Breakwater);
    let mut window = open(config.path(), game.variant, game.deal.clone(), SIZES[0]);
    let home = window.type_moves(&game.moves[..40]).position().cards_home();
    window.expect(&format!("{home} of 104 cards home"));
    let [coach, rule] = ["Coach", "Build rule: Breakwater"].map(|name| window.place_of(name));
    assert!(coach.right() <= rule.left() && rule.width() > 90.0, "{coach:?} and {rule:?}");
    window.click("Build rule: Breakwater").click("Same suit: Interchange");
    assert_eq!(window.position().variant(), Variant::Interchange);
}

#[test]
fn the_history_shows_every_kind_of_help_whole() {
    let config = scratch();
    crate::put(
        &config.path().join("results/000001.ron"),
        include_str!("../../data/version-1/results/000001.ron"),
    );
    let mut window = Window::open(config.path(), Start::default(), SIZES[0], 1.0);
    let help = window
        .click("Statistics")
        .click("History")
        .place_of("hint, coach, check, solution, pasted");
    assert!(help.height() <= 42.0 && help.right() <= window.place_of("Play again: Deal #3").left());
}
