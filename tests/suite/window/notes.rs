use alternation::internal::Start;
use alternation::rules::{Deal, Variant};
use egui::{Key, Order, Rect, Vec2, vec2};

use super::driver::{CTRL, Window, configure};
use crate::reference::{long_column_deal, stuck_game, won_game};
use crate::scratch;

const SIZES: [Vec2; 4] =
    [vec2(640.0, 480.0), vec2(800.0, 600.0), vec2(1120.0, 690.0), vec2(700.0, 1000.0)];

fn open(config: &std::path::Path, variant: Variant, deal: Deal, size: Vec2) -> Window {
    Window::open(config, Start { variant: Some(variant), deal: Some(deal) }, size, 1.0)
}

#[track_caller]
fn assert_no_card_is_covered(window: &Window) {
    let areas: Vec<Rect> = window.harness.ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers
            .filter(|layer| layer.order != Order::Background)
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect()
    });
    assert!(!areas.is_empty() && areas.iter().all(|area| area.height() > 30.0), "{areas:?}");
    let layout = window.harness.state().layout();
    for place in layout.places.iter().chain(&layout.chips) {
        assert!(areas.iter().all(|area| !area.intersects(place.rect)), "{place:?} under {areas:?}");
    }
}

/// At each size, `show` must put something up that leaves every card alone. Then it is put away.
#[track_caller]
fn assert_holds_still(
    window: &mut Window,
    show: impl Fn(&mut Window) -> &mut Window,
    hide: impl Fn(&mut Window) -> &mut Window,
) {
    for size in SIZES {
        window.harness.set_size(size);
        let (layout, words) = (window.settle().harness.state().layout(), window.text());
        assert_ne!(show(window).text(), words);
        assert_eq!(window.harness.state().layout(), layout);
        assert_no_card_is_covered(window);
        assert_eq!(window.clipped_words(), [""; 0]);
        hide(window);
    }
}

fn escape(window: &mut Window) -> &mut Window {
    window.press(Key::Escape)
}

/// The last three have no fonts here, so they show their warning about that, in English.
const LANGUAGES: [&str; 12] =
    ["en", "de", "es", "fr", "it", "nl", "pl", "pt-BR", "ru", "ja", "zh-Hans", "hi"];

#[test]
fn no_hint_count_remark_or_warning_moves_or_covers_a_card_in_any_language() {
    for (tag, keys) in LANGUAGES.into_iter().zip(["dw1".repeat(12), "d".repeat(55)].iter().cycle())
    {
        let config = scratch();
        configure(
            config.path(),
            &format!("language: \"{tag}\", left_handed: {}, nonsense: 1", tag.len() > 2),
        );
        let mut window = open(config.path(), Variant::Alternation, long_column_deal(), SIZES[0]);
        // All of them at once, under the warning about the settings.
        assert_holds_still(
            window.type_keys(keys),
            |window| window.press(Key::H).press(Key::U).press(Key::F),
            |window| escape(window).press(Key::U).skip(10.0),
        );
        let warned = window.harness.state().layout();
        assert_eq!(escape(&mut window).harness.state().layout(), warned);
    }
}

#[test]
fn no_tip_verdict_or_ending_moves_or_covers_a_card_in_any_language() {
    let stuck = stuck_game();
    for tag in &LANGUAGES[..9] {
        let config = scratch();
        configure(
            config.path(),
            &format!(
                "language: \"{tag}\", tips_left: [Building, Stock, EmptyColumn, Waste, HintAndUndo]"
            ),
        );
        let mut window = open(config.path(), stuck.variant, stuck.deal.clone(), SIZES[0]);
        let geometry = window.harness.state().layout().geometry;
        for moves in stuck.moves.chunks(3) {
            assert_eq!(window.type_moves(moves).harness.state().layout().geometry, geometry);
            if window.harness.ctx.memory(|memory| memory.areas().visible_layer_ids().len()) > 1 {
                assert_no_card_is_covered(&window);
                assert_eq!(window.clipped_words(), [""; 0]);
            }
        }
        assert_holds_still(&mut window, |window| window.chord(CTRL, Key::K), escape);
    }
}

#[test]
fn a_replay_or_the_side_panel_rearranges_the_table_once_and_covers_no_card() {
    for (size, keys) in
        SIZES.into_iter().flat_map(|size| [(size, "dw1".repeat(12)), (size, "d".repeat(54))])
    {
        let config = scratch();
        let mut window = open(config.path(), Variant::Alternation, long_column_deal(), size);
        assert_no_card_is_covered(window.type_keys(&keys).press(Key::U).chord(CTRL, Key::E));
        let geometry = window.harness.state().layout().geometry;
        for _ in 0..6 {
            assert_eq!(window.press(Key::ArrowLeft).harness.state().layout().geometry, geometry);
        }
        assert_no_card_is_covered(window.press(Key::Escape).press(Key::U).chord(CTRL, Key::Comma));
    }
}

#[test]
fn the_cards_glide_aside_for_the_side_panel() {
    let config = scratch();
    configure(config.path(), "animation: Slow");
    let mut window = open(config.path(), Variant::Alternation, long_column_deal(), SIZES[2]);
    let last_card = |window: &Window| {
        let cards =
            window.pictures().into_iter().filter(|(rect, _)| rect.height() > rect.width() * 1.3);
        cards.map(|(rect, _)| rect.right()).fold(0.0, f32::max)
    };
    let mut places = vec![last_card(&window)];
    window.queue_key(CTRL, Key::Comma);
    for _ in 0..40 {
        window.frame();
        places.push(last_card(&window));
    }
    let whole_way = places[0] - places[40];
    assert!(
        whole_way > 300.0 && places.windows(2).all(|pair| pair[0] - pair[1] < whole_way / 4.0),
        "{places:?}"
    );
}

#[test]
fn at_the_default_size_the_toolbar_names_the_panels_and_the_level() {
    let config = scratch();
    configure(config.path(), "new_deals: Medium");
    let mut window = Window::open(config.path(), Start::default(), SIZES[2], 1.0);
    let words = window.painted_words();
    assert!(
        ["Statistics\n", "Themes\n", "Settings\n", "Medium\n"]
            .iter()
            .all(|word| words.contains(word)),
        "{words}"
    );
    let top = window.click("Settings").place_of("Build rule").top();
    assert!(window.press(Key::PageDown).place_of("Build rule").top() < top);
    assert_eq!(window.press(Key::Escape).click("Settings").place_of("Build rule").top(), top);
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
    configure(config.path(), "live_indicator: true");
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
        .place_of("hint, coach, check, solution, pasted moves");
    assert!(help.height() <= 42.0 && help.right() <= window.place_of("Play again: Deal #3").left());
}

#[test]
fn where_two_notes_do_not_fit_the_one_last_asked_for_is_whole() {
    let config = scratch();
    let mut window =
        open(config.path(), Variant::Alternation, "3".parse().unwrap(), vec2(800.0, 600.0));
    let tray = window.type_keys(&"d".repeat(55)).harness.state().layout().geometry.tray();
    assert!(tray.contains_rect(window.press(Key::H).press(Key::U).place_of("Cards not yet seen")));
    assert!(tray.contains_rect(window.press(Key::H).place_of("Play it")));
}
