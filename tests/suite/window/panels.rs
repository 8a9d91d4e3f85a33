use std::path::{Path, PathBuf};
use std::sync::Arc;

use alternation::internal::Start;
use alternation::rules::{Position, Variant};
use egui::{Event, Key, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{CTRL, Window, configure};
use crate::reference::deal_with;
use crate::{put, scratch};

fn settings(window: &Window, config: &Path) -> String {
    window.harness.state().flush();
    std::fs::read_to_string(config.join("settings.ron")).unwrap()
}

fn tab_to(window: &mut Window, name: &str) {
    let is_there =
        |window: &Window| window.harness.query_all_by_label(name).any(|node| node.is_focused());
    assert!((0..60).any(|_| is_there(window.press(Key::Tab))), "Tab never reaches {name}");
}

#[test]
fn settings_and_menus_work_without_a_pointer() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    tab_to(window.chord(CTRL, Key::Comma), "Left-handed layout");
    assert!(settings(window.press(Key::Space), config.path()).contains("left_handed: true"));
    assert!(window.position().waste().is_empty(), "that Space was the switch's");
    assert!(window.press(Key::Escape).lacks("Animation"));
    assert_eq!(window.press(Key::Space).position().waste().len(), 1);
    tab_to(window.press(Key::F10), "About");
    window
        .press(Key::Enter)
        .expect(concat!("Version ", env!("CARGO_PKG_VERSION")))
        .expect("MIT License");
    assert_eq!(window.press(Key::Escape).press(Key::Space).position().waste().len(), 2);
}

#[test]
fn a_deal_is_chosen_by_typing() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window
        .chord(CTRL, Key::G)
        .queue(Event::Text("#1,234x".into()))
        .press(Key::Enter)
        .expect("it must be a whole number");
    window.press(Key::Backspace).press(Key::Enter);
    assert_eq!(*window.position(), Position::new(Variant::Alternation, &"1234".parse().unwrap()));
}

#[test]
fn two_pasted_lines_are_not_one_deal_number() {
    let config = scratch();
    Window::resume(config.path())
        .chord(CTRL, Key::G)
        .queue(Event::Paste("100\n200".into()))
        .settle()
        .expect("one number, on one line");
}

#[test]
fn the_help_is_for_the_game_on_the_table() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Interchange, &deal_with("", ""));
    window
        .press(Key::F1)
        .expect("The rules of Interchange")
        .expect("only a King")
        .expect("“Alternations”")
        .expect("Ctrl+N");
    assert!(window.press(Key::F1).lacks("The rules of"));
}

#[test]
fn every_panel_fits_the_smallest_window_at_any_interface_size() {
    for (size, width, height) in [
        (100, 640.0, 540.0),
        (200, 800.0, 540.0),
        (100, 669.0, 370.0),
        (100, 466.0, 1066.0),
        (100, 960.0, 462.0),
    ] {
        let config = scratch();
        configure(config.path(), &format!("interface_size: {size}"));
        let mut window = Window::open(config.path(), Start::default(), vec2(width, height), 1.0);
        window.type_keys("d").chord(CTRL, Key::N).press(Key::Enter);
        for (key, name) in [
            (Key::I, "Statistics"),
            (Key::Comma, "Side panel"),
            (Key::G, "Choose a deal"),
            (Key::L, "Daily deal"),
            (Key::O, "Unfinished games"),
        ] {
            let screen: Rect = window.chord(CTRL, key).harness.ctx.content_rect();
            let layers = window.harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
            let rects: Vec<Rect> = layers
                .iter()
                .filter_map(|layer| window.harness.ctx.memory(|memory| memory.area_rect(layer.id)))
                .collect();
            assert!(
                window.shows(name)
                    && rects.iter().all(|rect| screen.expand(1.0).contains_rect(*rect)),
                "{name} at {size}%: {rects:?}"
            );
            window.press(Key::Escape);
        }
    }
}

#[test]
fn unseen_cards_are_counted_from_those_face_up() {
    let config = scratch();
    // Its second row has a face-down 8 of Clubs, and its first a face-up Ace.
    let mut window = Window::deal(config.path(), Variant::Alternation, &deal_with("KD KD", "8C"));
    window
        .press(Key::U)
        .expect("Not yet seen: 76")
        .expect("King of Diamonds: 0 not seen")
        .expect("Ace of Clubs: 1 not seen");
    window.expect("8 of Clubs: 2 not seen").type_keys("d").expect("8 of Clubs: 1 not seen");
}

#[test]
fn a_theme_is_applied_at_once_and_a_broken_one_leaves_it_in_place() {
    let config = scratch();
    put(&config.path().join("themes/half done/AS.png"), "");
    let mut window = Window::resume(config.path());
    window
        .click("Themes")
        .click("Pixel")
        .click("Half done")
        .expect("half done: there is no picture of the Ace of Clubs");
    assert!(window.harness.get_by_label("Pixel").accesskit_node().toggled() == Some(true.into()));
    let stored =
        settings(window.click("Dismiss").click("Backgrounds").click("Walnut"), config.path());
    assert!(
        stored.contains("deck: \"pixel\"") && stored.contains("background: \"walnut\""),
        "{stored}"
    );
}

#[test]
fn the_plain_colour_is_set_by_keys() {
    let config = scratch();
    configure(config.path(), "plain_colour: \"#000000\"");
    let mut window = Window::resume(config.path());
    tab_to(window.click("Themes").click("Backgrounds"), "Brightness");
    (0..60).for_each(|_| _ = window.press(Key::ArrowRight));
    let stored = settings(&window, config.path());
    assert!(stored.contains("background: \"plain\"") && stored.contains("#ffffff"), "{stored}");
}

#[test]
fn a_theme_that_has_disappeared_falls_back_to_the_default() {
    let config = scratch();
    configure(config.path(), "deck: \"user:gone\"");
    assert!(
        Window::resume(config.path()).expect("The default theme is in use").pictures().len() > 49
    );
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_picture_becomes_the_background_and_outlives_its_original() {
    let (config, pictures) = (scratch(), scratch());
    let (photo, letter) =
        (pictures.path().join("My photo.webp"), pictures.path().join("letter.png"));
    image::RgbImage::from_pixel(40, 30, image::Rgb([200, 30, 30])).save(&photo).unwrap();
    put(&letter, "Dear Sir");
    let mut window = Window::resume(config.path());
    for file in [photo, letter] {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(file)));
        window.settle();
    }
    assert!(
        settings(window.expect("letter.png: it is not a PNG"), config.path())
            .contains("user:My photo.webp")
    );
    drop((window, pictures));
    assert!(Window::resume(config.path()).lacks("The default theme is in use"));
}

#[test]
fn a_dropped_deck_is_seen_added_given_a_back_removed_and_put_back() {
    let (config, downloads) = (scratch(), scratch());
    let (pack, copy) = (downloads.path().join("Nice pack"), config.path().join("themes/Nice pack"));
    crate::themes::own::write_pictures(&pack, [50, 70], "back.png", |card| {
        format!("PNG/{card}.png")
    });
    put(&pack.join("notes.txt"), "not needed");
    let mut window = Window::resume(config.path());
    let drop_pack = |window: &mut Window| {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(pack.clone())))
    };
    drop_pack(&mut window);
    window.settle().expect("Add Nice pack?");
    assert!(!copy.exists());
    assert!(settings(window.click("Add and use it"), config.path()).contains("user:Nice pack"));
    assert!(copy.join("PNG/KD.png").exists() && !copy.join("notes.txt").exists());
    window.chord(CTRL, Key::T).click("Remove Nice pack");
    assert!(!copy.exists() && settings(&window, config.path()).contains("deck: \"classic\""));
    window.click("Put it back").expect("Nice pack").click("Back").click("Midnight");
    assert!(
        copy.join("back.png").exists()
            && settings(&window, config.path()).contains("back: Of(\"midnight\")")
    );
    std::fs::remove_file(pack.join("PNG/KD.png")).unwrap();
    drop_pack(&mut window);
    window.settle().expect("PNG: there is no picture of the King of Diamonds");
}

#[test]
fn a_pictures_fit_and_dimming_are_kept() {
    let config = scratch();
    let picture = config.path().join("backgrounds/red.png");
    put(&picture, "");
    image::RgbImage::from_pixel(40, 30, image::Rgb([200, 30, 30])).save(&picture).unwrap();
    super::driver::configure(config.path(), "background: \"user:red.png\"");
    Window::resume(config.path())
        .chord(CTRL, Key::T)
        .click("Backgrounds")
        .click("Stretch")
        .click("40%");
    let mut window = Window::resume(config.path());
    window.chord(CTRL, Key::T).click("Backgrounds").click("Fill");
    let kept: String = settings(&window, config.path()).split_whitespace().collect();
    assert!(kept.contains("\"user:red.png\":(fit:Fill,dim:40"), "{kept}");
}

#[test]
fn a_quick_tap_on_add_a_deck_shows_its_menu_every_time() {
    let config = scratch();
    let mut window = Window::resume(config.path());
    window.chord(CTRL, Key::T);
    for _ in 0..3 {
        let pos = window.click("Faces").place_of("Add a deck…").center();
        window.queue(Event::PointerMoved(pos));
        for pressed in [true, false] {
            window.queue(Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: egui::Modifiers::NONE,
            });
        }
        let item = window.settle().place_of("From a folder…").center();
        assert_eq!(window.harness.ctx.layer_id_at(item).unwrap().order, egui::Order::Foreground);
        assert_ne!(window.harness.ctx.layer_id_at(item), window.harness.ctx.layer_id_at(pos));
        window.press(Key::Escape);
    }
}

#[test]
fn the_refusal_of_a_picture_goes_when_another_is_added() {
    let (config, pictures) = (scratch(), scratch());
    let (photo, letter) = (pictures.path().join("photo.png"), pictures.path().join("letter.png"));
    image::RgbImage::new(40, 30).save(&photo).unwrap();
    put(&letter, "Dear Sir");
    let mut window = Window::resume(config.path());
    let shown = [letter, photo].map(|file| {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(file)));
        window.settle().painted_words().contains("cannot be the background")
    });
    assert_eq!(shown, [true, false]);
}

#[test]
fn a_dropped_picture_of_all_the_cards_asks_for_their_order() {
    let (config, downloads) = (scratch(), scratch());
    let (sheet, grid) = (downloads.path().join("Sheet.png"), crate::themes::guessing::grid());
    grid.save(&sheet).unwrap();
    let mut window = Window::resume(config.path());
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(sheet.clone())));
    window.settle().expect("Add Sheet?").press(Key::Enter);
    assert!(!config.path().join("themes").exists(), "Enter is no answer");
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(sheet)));
    // The first row is red, so it is not offered as Clubs.
    window
        .settle()
        .click("2 3 … K A")
        .click("Row 4: Diamonds")
        .click("It shows Hearts")
        .click("Add and use it");
    let two_of_hearts = image::open(config.path().join("themes/Sheet/2H.png")).unwrap().into_rgb8();
    assert_eq!(two_of_hearts, image::imageops::crop_imm(&grid, 0, 0, 50, 70).to_image());
}

#[test]
fn the_arrows_keep_the_focused_setting_in_view() {
    let config = scratch();
    let mut window = Window::open(config.path(), Start::default(), vec2(800.0, 500.0), 1.0);
    window.chord(CTRL, Key::Comma);
    for _ in 0..14 {
        let focused = window.press(Key::ArrowDown).harness.get_by(|node| node.is_focused()).rect();
        assert!(window.harness.ctx.content_rect().contains_rect(focused), "{focused:?}");
    }
}
