use alternation::internal::Pile;
use alternation::rules::{Move, Source, Target, Variant};
use egui::{Event, Key, Modifiers, PointerButton, pos2, vec2};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::driver::{CTRL, Window, after, column, configure};
use crate::reference::{deal_with, won_game};
use crate::scratch;

#[test]
fn a_game_is_won_by_dragging() {
    let (config, game) = (scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    for mv in game.moves {
        let Move::Transfer { from, to, count } = mv else {
            window.click_at(window.spot(Pile::Stock, 1));
            continue;
        };
        let source =
            if let Source::Column(column) = from { Pile::Column(column) } else { Pile::Waste };
        // Any foundation takes a card that can go up.
        let target = if let Target::Column(column) = to {
            Pile::Column(column)
        } else {
            Pile::Foundation(5)
        };
        window.drag(window.spot(source, count), window.spot(target, 1));
    }
    assert_eq!(window.settle().expect("You won!").results(), ["won"]);
}

#[test]
fn a_double_click_makes_one_move_but_every_click_on_the_stock_counts() {
    let (config, deal) = (scratch(), deal_with("", "AS AH AD"));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let stock = window.rect(Pile::Stock, 1).center();
    window.click_at(stock).click_at(stock).click_at(stock);
    // The waste's last two cards overlap here.
    let waste = window.rect(Pile::Waste, 1).left_center() + vec2(4.0, 0.0);
    window.click_at(waste).click_at(waste + vec2(2.0, 1.0));
    assert_eq!(*window.position(), after(&deal, "d d d wf"));
    assert_eq!(*window.skip(1.0).click_at(waste).position(), after(&deal, "d d d wf wf"));
}

#[test]
fn a_slow_or_sloppy_click_is_a_click() {
    let (config, deal) = (scratch(), deal_with("6H 7S", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let card = window.rect(column(1), 1).center();
    window.button(PointerButton::Primary, card, true).skip(2.0).button(
        PointerButton::Primary,
        card + vec2(9.0, 5.0),
        false,
    );
    assert_eq!(*window.position(), after(&deal, "12"));
}

#[test]
fn the_legal_pile_that_the_card_overlaps_takes_it_and_a_refusal_says_why() {
    let (config, deal) = (scratch(), deal_with("6H 7H 7S 9C", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let [six, red_seven, black_seven] =
        [1, 2, 3].map(|number| window.rect(column(number), 1).center());
    window.drag(six, red_seven).settle().expect("Colours must alternate");
    assert_eq!(*window.drag(six, red_seven.lerp(black_seven, 0.35)).position(), after(&deal, "13"));
}

#[test]
fn the_right_button_shows_a_buried_card_only_if_it_is_face_up() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal_with("", ""));
    let plain = window.pictures();
    let (face_up, face_down) = (window.spot(column(3), 5), window.spot(column(3), 4));
    let peeking = window.button(PointerButton::Secondary, face_up, true).pictures();
    assert_eq!(
        (peeking.len(), peeking[plain.len()].0),
        (plain.len() + 1, window.rect(column(3), 5))
    );
    assert_eq!(window.button(PointerButton::Secondary, face_up, false).pictures(), plain);
    assert_eq!(window.button(PointerButton::Secondary, face_down, true).pictures(), plain);
}

#[test]
fn hovering_lights_the_twin_and_the_cards_to_build_on() {
    let config = scratch();
    configure(config.path(), "highlight_relatives: true");
    let mut window =
        Window::deal(config.path(), Variant::Alternation, &deal_with("QH KS QH KH", ""));
    window.queue(Event::PointerMoved(window.rect(column(1), 1).center())).settle();
    let lit = [1, 2, 3, 4].map(|number| window.is_ringed(column(number)));
    assert_eq!(lit, [false, true, true, false]);
}

#[test]
fn after_ten_thousand_hasty_inputs_the_picture_equals_a_fresh_one() {
    const KEYS: [Key; 14] = [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
        Key::Num7,
        Key::W,
        Key::F,
        Key::A,
        Key::D,
        Key::Enter,
        Key::ArrowUp,
        Key::ArrowLeft,
    ];
    let (config, mut dice) = (scratch(), StdRng::seed_from_u64(104));
    configure(config.path(), "animation: Slow, auto_foundations: true");
    let mut window = Window::deal(config.path(), Variant::Breakwater, &"1".parse().unwrap());
    for _ in 0..10_000 {
        // Clear of the toolbar, and of banners whose buttons would start another game.
        let pos = pos2(dice.random_range(0.0..1000.0), dice.random_range(130.0..480.0));
        match dice.random_range(0..100) {
            0..45 => window.queue(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: dice.random(),
                modifiers: Modifiers::NONE,
            }),
            45..60 => window.queue(Event::PointerMoved(pos)),
            60..92 => window.queue_key(Modifiers::NONE, KEYS[dice.random_range(0..KEYS.len())]),
            92..98 => window.queue_key(CTRL, Key::Z),
            _ => window.queue_key(CTRL, Key::Y),
        };
        if dice.random_ratio(1, 8) {
            window.harness.step();
            assert_eq!(window.harness.state().layout().places.len(), 104);
        }
    }
    window
        .button(PointerButton::Primary, pos2(1.0, 300.0), false)
        .click_at(pos2(1.0, 300.0))
        .settle()
        .skip(10.0);
    let (position, picture) = (window.position().clone(), window.pictures());
    assert!(position.cards_home() > 0 && picture.len() > 20);
    drop(window);
    let fresh = Window::resume(config.path());
    assert_eq!((fresh.position(), fresh.pictures()), (&position, picture));
}

#[test]
fn with_animation_off_nothing_moves_even_at_a_win() {
    let (config, game) = (scratch(), won_game(Variant::Alternation));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    let (last, rest) = game.moves.split_last().unwrap();
    let source = Key::from_name(&last.to_string()[..1].to_uppercase()).unwrap();
    window
        .type_moves(rest)
        .queue_key(Modifiers::NONE, source)
        .queue_key(Modifiers::NONE, Key::F)
        .harness
        .step();
    let at_once = window.pictures();
    assert_eq!(window.skip(3.0).expect("You won!").pictures(), at_once);
}

#[test]
fn a_slow_double_click_or_a_triple_click_makes_one_move() {
    for pauses in [&[0.4][..], &[0.0, 0.0], &[0.4, 0.4]] {
        let (config, deal) = (scratch(), "3".parse().unwrap());
        let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
        let spot = window.rect(column(1), 1).center();
        let once = window.click_at(spot).position().clone();
        for &pause in pauses {
            window.skip(pause).click_at(spot);
        }
        assert_eq!(*window.position(), once, "{pauses:?}");
        assert_ne!(*window.skip(1.0).click_at(spot).position(), once);
    }
}

#[test]
fn a_click_does_not_send_up_a_card_that_another_needs() {
    let (config, deal) = (scratch(), deal_with("AH 2H 4S 2C KD KD KH", "3H"));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    window.type_keys("1f 2f d");
    window.click_at(window.spot(Pile::Waste, 1));
    assert_eq!(*window.position(), after(&deal, "1f 2f d w3"));
    window.skip(1.0);
    window.click_at(window.spot(column(3), 1));
    assert_eq!(*window.position(), after(&deal, "1f 2f d w3 3f"));
}

#[test]
fn a_held_undo_button_repeats_and_a_slow_press_on_any_button_counts() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    let [undo, hint] = ["Undo", "Hint"].map(|name| window.place_of(name).center());
    window.type_keys("dddddddd").button(PointerButton::Primary, undo, true).settle();
    window.skip(0.5).skip(0.2).skip(0.2).button(PointerButton::Primary, undo, false).settle();
    assert_eq!(window.position().waste().len(), 5);
    window.button(PointerButton::Primary, hint, true).skip(2.0).button(
        PointerButton::Primary,
        hint,
        false,
    );
    window.settle().expect("Play it");
}

#[test]
fn a_cancelled_touch_puts_the_card_back() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal_with("", ""));
    let (at_rest, card) = (window.pictures(), window.rect(column(1), 1).center());
    window
        .button(PointerButton::Primary, card, true)
        .queue(Event::PointerMoved(card + vec2(90.0, 40.0)));
    assert_ne!(window.settle().pictures(), at_rest);
    assert_eq!(window.queue(Event::PointerGone).settle().pictures(), at_rest);
}

#[test]
fn a_finger_that_rests_on_a_buried_card_peeks_at_it_and_moves_nothing() {
    let (config, deal) = (scratch(), crate::reference::long_column_deal());
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let before = window.type_keys("dw1").position().clone();
    let (pos, buried) = (window.spot(column(1), 2), window.rect(column(1), 2));
    let touch = |phase| egui::Event::Touch {
        device_id: egui::TouchDeviceId(1),
        id: egui::TouchId(1),
        phase,
        pos,
        force: None,
    };
    let copies =
        |window: &Window| window.pictures().iter().filter(|(rect, _)| *rect == buried).count();
    window.queue(touch(egui::TouchPhase::Start)).button(egui::PointerButton::Primary, pos, true);
    assert_eq!((copies(&window), copies(window.skip(0.6))), (1, 2));
    window
        .queue(touch(egui::TouchPhase::End))
        .button(egui::PointerButton::Primary, pos, false)
        .settle();
    assert!(copies(&window) == 1 && *window.position() == before && window.lacks("No place for"));
}

#[test]
fn a_whole_game_is_won_by_clicks_that_pick_up_and_put_down() {
    use alternation::rules::{Move, Target, Variant};
    let (config, game) = (scratch(), crate::reference::won_game(Variant::Interchange));
    super::driver::configure(config.path(), "click_picks_up: true");
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    for &mv in &game.moves {
        let (wanted, spots) = (
            window.position().after(mv).unwrap(),
            match mv {
                Move::Draw => vec![(Pile::Stock, 1)],
                Move::Transfer { from, to: Target::Column(to), count } => {
                    vec![(from.into(), count), (Pile::Column(to), 1)]
                }
                Move::Transfer { from, .. } => vec![(from.into(), 1), (Pile::Foundation(0), 1)],
            },
        );
        for (pile, depth) in spots {
            let point = window.spot(pile, depth);
            window.click_at(point);
        }
        assert_eq!(*window.position(), wanted, "{mv}");
    }
    assert_eq!(window.results(), ["won"]);
}

#[test]
fn a_bounce_on_the_stock_turns_one_card_and_a_sliding_or_double_click_opens_the_statistics() {
    let (config, deal) = (scratch(), deal_with("", ""));
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal);
    let stock = window.rect(Pile::Stock, 1).center();
    assert_eq!(*window.drag(stock, stock).drag(stock, stock).position(), after(&deal, "d"));
    let button = window.place_of("Statistics").center();
    window
        .skip(1.0)
        .drag(button - vec2(4.0, 0.0), button + vec2(4.0, 0.0))
        .settle()
        .expect("No games yet");
    window
        .press(egui::Key::Escape)
        .skip(1.0)
        .click_at(button)
        .click_at(button)
        .settle()
        .expect("No games yet");
}
