use alternation::internal::Start;
use alternation::rules::Variant;
use egui::{Key, Modifiers, vec2};

use egui_kittest::kittest::NodeT;

use super::driver::{CTRL, Window, configure};
use crate::reference::long_column_deal;
use crate::scratch;

#[test]
fn settings_change_the_language_at_once_and_the_files_stay_as_they_are() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Alternation, &long_column_deal());
    window.click("Settings").click("Language: English").click("Deutsch").expect("Einstellungen");
    assert!(window.place_of("Anlegeregel").top() < 0.0, "the panel has jumped to its top");
    let title = window.harness.root().accesskit_node().label().unwrap();
    assert!(window.lacks("Settings") && title.contains("Spiel"), "{title}");
    assert!(window.type_keys("d").speech().contains("gezogen"), "{}", window.speech());
    assert_eq!(window.chord(CTRL, Key::N).press(Key::Enter).results(), ["lost"]);
    drop(window);
    Window::resume(config.path()).expect("Einstellungen");
}

/// These windows have none of the system's fonts.
#[test]
fn a_language_with_no_font_gives_way_to_english_and_says_what_to_install() {
    let config = scratch();
    configure(config.path(), "language: \"ja\"");
    let mut window = Window::resume(config.path());
    window.expect("Japanese needs a font that is not installed").expect("New game");
    window.click("Settings").click("Language: English");
    assert!(window.shows("Hindi") && window.shows("Русский") && !window.shows("日本語"));
    // A move replaces what the screen reader was last told, but leaves any warning up.
    assert!(window.click("Русский").type_keys("d").expect("Настройки").lacks("needs a font"));
}

#[test]
fn a_language_from_a_later_release_is_kept_but_not_used() {
    let config = scratch();
    configure(config.path(), "language: \"tlh\"");
    let mut window = Window::resume(config.path());
    window.press(Key::M).expect("Sound is off").harness.state().flush();
    assert!(
        std::fs::read_to_string(config.path().join("settings.ron")).unwrap().contains("\"tlh\"")
    );
}

/// The other three need the system's fonts.
#[test]
fn no_panel_clips_its_words_in_a_small_window() {
    let bare = Modifiers::NONE;
    let panels =
        [Key::Comma, Key::T, Key::I, Key::L, Key::G, Key::O, Key::N, Key::E].map(|key| (CTRL, key));
    let (panels, mut clipped) = (
        [&panels[..], &[Key::F1, Key::F10, Key::H, Key::U].map(|key| (bare, key))].concat(),
        Vec::new(),
    );
    for tag in ["en", "de", "es", "fr", "it", "nl", "pl", "pt-BR", "ru"] {
        let config = scratch();
        configure(config.path(), &format!("language: \"{tag}\""));
        let start = Start { variant: Some(Variant::Alternation), deal: Some(long_column_deal()) };
        let mut window = Window::open(config.path(), start, vec2(800.0, 600.0), 1.0);
        window.type_keys("d").chord(CTRL, Key::N).press(Key::Enter).type_keys("d");
        for &(modifiers, key) in &panels {
            let words = window.chord(modifiers, key).clipped_words();
            clipped.extend(words.into_iter().map(|words| format!("{tag}, {key:?}: {words}")));
            window.press(Key::Escape);
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn a_name_in_place_of_a_language_tag_is_refused_with_the_reason() {
    let config = scratch();
    configure(config.path(), "language: \"German\"");
    Window::resume(config.path()).expect("\"German\" is not a language tag");
}
