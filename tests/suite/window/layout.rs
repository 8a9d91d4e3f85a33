use alternation::internal::{Pile, Start};
use alternation::rules::Variant;
use egui::{Key, Rect, Vec2, vec2};

use super::driver::{CTRL, Window, column, configure};
use crate::reference::long_column_deal;
use crate::scratch;

fn open(config: &std::path::Path, size: Vec2, scale: f32) -> Window {
    Window::open(
        config,
        Start { variant: Some(Variant::Alternation), deal: Some(long_column_deal()) },
        size,
        scale,
    )
}

/// The corner with the rank and suit of each face-up card is in the window, with nothing on it.
fn assert_readable(window: &Window, pile: Pile, count: usize) {
    let layout = window.harness.state().layout();
    assert_eq!(layout.run(pile, u8::MAX).count(), count);
    for (index, place) in layout
        .places
        .iter()
        .enumerate()
        .filter(|(_, place)| place.pile == pile && place.held.face_up)
    {
        let corner = Rect::from_min_size(place.rect.min, place.rect.size() * vec2(0.6, 0.165));
        assert!(
            layout.geometry.area.contains_rect(place.rect)
                && corner.height() >= 15.0_f32.min(layout.geometry.area.width() / 52.0)
        );
        assert!(
            layout.places[index + 1..].iter().all(|later| !later.rect.intersects(corner)),
            "{place:?}"
        );
    }
}

#[test]
fn a_19_card_column_and_a_55_card_waste_can_be_read() {
    for (size, settings) in [
        (vec2(800.0, 600.0), ""),
        (vec2(1366.0, 768.0), "left_handed: true"),
        (vec2(800.0, 1200.0), ""),
        (vec2(640.0, 540.0), ""),
        (vec2(640.0, 1000.0), "left_handed: true"),
    ] {
        let config = scratch();
        configure(config.path(), settings);
        assert_readable(open(config.path(), size, 1.0).type_keys(&"dw1".repeat(12)), column(1), 19);
        let layout =
            open(config.path(), size, 1.0).type_keys(&"d".repeat(55)).harness.state().layout();
        assert_eq!(layout.chips.len(), 54);
        for chip in &layout.chips {
            let overlapping = layout
                .chips
                .iter()
                .chain(&layout.places)
                .filter(|other| other.rect.intersects(chip.rect));
            assert!(
                layout.geometry.tray().contains_rect(chip.rect) && chip.rect.height() >= 15.0,
                "{chip:?}"
            );
            assert_eq!(overlapping.count(), 1, "{chip:?} in {size}");
        }
    }
}

#[test]
fn textures_match_physical_pixels_at_every_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let config = scratch();
        let pictures = open(config.path(), vec2(800.0, 600.0), scale).pictures();
        assert!(pictures.len() > 49);
        for (rect, [width, height]) in pictures {
            let error = rect.size() * scale - vec2(width as f32, height as f32);
            assert!(
                error.abs().max_elem() < 0.01,
                "{rect:?} at scale {scale} has a texture of {width} by {height}"
            );
        }
    }
}

#[test]
fn the_left_handed_layout_has_the_stock_on_the_right_and_the_columns_in_order() {
    let config = scratch();
    configure(config.path(), "left_handed: true");
    let window = open(config.path(), vec2(800.0, 600.0), 1.0);
    let lefts =
        [column(1), column(7), Pile::Waste, Pile::Stock].map(|pile| window.rect(pile, 1).left());
    assert!(lefts.is_sorted(), "{lefts:?}");
}

#[test]
fn a_tall_window_has_larger_cards() {
    let config = scratch();
    let [low, tall] = [600.0, 1000.0]
        .map(|height| open(config.path(), vec2(640.0, height), 1.0).rect(column(1), 1));
    assert!(tall.width() > low.width() * 1.2, "{low:?} and {tall:?}");
}

#[test]
fn the_waste_has_one_place_beside_the_stock_and_what_is_under_it_reads_next_first() {
    let config = scratch();
    let mut window = open(config.path(), vec2(1120.0, 690.0), 1.0);
    let (slot, stock) =
        (window.rect(Pile::Waste, 1), window.harness.state().layout().geometry.slot(Pile::Stock));
    assert!(slot.top() == stock.top() && slot.left() - stock.right() < slot.width() / 2.0);
    for _ in 0..30 {
        assert_eq!(window.type_keys("d").rect(Pile::Waste, 1), slot);
    }
    let mut chips = window.harness.state().layout().chips;
    chips.sort_by(|one, other| {
        (one.rect.top(), one.rect.left())
            .partial_cmp(&(other.rect.top(), other.rect.left()))
            .unwrap()
    });
    assert!(chips.iter().map(|chip| &chip.held).eq(window.position().waste().iter().rev().skip(1)));
    assert!(
        chips.iter().zip(&chips[6..]).all(|(chip, below)| chip.rect.left() == below.rect.left())
    );
    let before = window.position().clone();
    window.click_at(chips[3].rect.center()).settle().expect("Only the top card of the waste");
    assert_eq!(*window.position(), before);
}

#[test]
fn the_arrows_walk_the_waste_and_say_where_each_card_could_go() {
    let config = scratch();
    let mut window = open(config.path(), vec2(1120.0, 690.0), 1.0);
    window.type_keys("ddd").press(Key::ArrowLeft).press(Key::ArrowLeft).press(Key::ArrowDown);
    assert!(
        window.speech().starts_with("Jack of Spades, in the waste under 1 card."),
        "{}",
        window.speech()
    );
    let speech = window.press(Key::ArrowRight).speech();
    assert!(
        speech
            .starts_with("Queen of Hearts, in the waste under 2 cards. It would fit on: Column 1"),
        "{speech}"
    );
    assert!(window.press(Key::ArrowUp).press(Key::ArrowUp).speech().starts_with("Waste, 3 cards"));
}

#[test]
fn pointing_at_a_buried_card_lights_the_column_that_would_take_it() {
    let config = scratch();
    let mut window = open(config.path(), vec2(1120.0, 690.0), 1.0);
    let queen = window.type_keys("ddd").harness.state().layout().chips[0].rect;
    assert!(!window.is_ringed(column(1)));
    assert!(window.queue(egui::Event::PointerMoved(queen.center())).settle().is_ringed(column(1)));
}

#[test]
fn large_text_leaves_the_cards_of_a_review_as_large_as_they_were() {
    let [usual, large] = ["", "interface_size: 200"].map(|settings| {
        let config = scratch();
        configure(config.path(), settings);
        let mut window = open(config.path(), vec2(1900.0, 1030.0), 1.0);
        window.harness.set_size(vec2(1900.0, 1030.0) / window.harness.ctx.zoom_factor());
        window.type_keys("ddd").chord(CTRL, Key::B).expect("Timeline");
        assert_eq!(window.clipped_words(), [""; 0]);
        let zoom = window.harness.ctx.zoom_factor();
        (zoom, window.rect(column(1), 1).width() * zoom)
    });
    assert!(large.0 == 2.0 && large.1 >= usual.1, "{usual:?} and {large:?}");
}
