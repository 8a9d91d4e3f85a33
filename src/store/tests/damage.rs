//! Files that were cut off, garbled, edited by hand or written by a later release.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::{files_in, lost, open, put, recorded, scratch, warnings};
use crate::document::{Document, decode_text};
use crate::game::Author;
use crate::game::tests::{mangled, seeded, started};
use crate::rules::Move;
use crate::store::deal_help::DealHelp;
use crate::store::format::{Format, encode};
use crate::store::results::Page;
use crate::store::saved_game::SavedGame;
use crate::store::{Animation, Folder, Mistakes, ReadyDeals, Results, Settings, WindowFrame};

/// The warning must name the file that holds the original bytes.
fn assert_kept(folder: &Folder, original: &[u8], warning: &str) {
    let is_copy = |(path, bytes): &(std::path::PathBuf, Vec<u8>)| {
        bytes == original && path.to_string_lossy().contains(".damaged-")
    };
    let (path, _) =
        files_in(folder.root()).into_iter().find(is_copy).expect("the original is kept");
    assert!(warning.contains(path.file_name().unwrap().to_str().unwrap()), "{warning}");
}

#[test]
fn settings_edited_by_hand_keep_every_good_value() {
    let text = "\u{feff}// Mine\r\n(\r\n  animation: Slow, /* calm */\r\n  interface_size: 900,\r\n  colour: 3,\r\n  deck: \"pixel\"\r\n  show_clock: nope,\r\n  left_handed: true,\r\n)";
    let (_home, folder) = scratch();
    put(&folder.settings(), text);
    let store = open(&folder);
    let deck = "pixel".to_owned().try_into().unwrap();
    let expected =
        Settings { animation: Animation::Slow, deck, left_handed: true, ..Settings::default() };
    assert_eq!(store.load_settings(), expected);
    let warning = warnings(&store);
    for named in [
        "line 4: interface_size: 900 is not between 75 and 200",
        "line 5: unknown field colour",
        "line 7: show_clock",
    ] {
        assert!(warning.contains(named), "{warning}");
    }
    assert_kept(&folder, text.as_bytes(), &warning);
    assert_eq!((store.load_settings(), warnings(&store)), (expected, String::new()));
}

#[test]
fn empty_garbled_deep_and_huge_files_are_kept_and_the_game_starts() {
    let deep = format!("(deck: {}", "[".repeat(100_000));
    for bytes in
        [Vec::new(), vec![0; 300], vec![0xff, 0xfe, 0x00], deep.into_bytes(), vec![b' '; 17 << 20]]
    {
        let (_home, folder) = scratch();
        for path in [folder.settings(), folder.game(started(1).id())] {
            put(&path, &bytes);
            let store = open(&folder);
            assert_eq!(
                (store.load_settings(), store.resume_latest(None)),
                (Settings::default(), None)
            );
            assert!(warnings(&store).contains(&path.display().to_string()));
        }
        assert_eq!(
            files_in(folder.root())
                .iter()
                .filter(
                    |(path, kept)| **kept == bytes && path.to_string_lossy().contains(".damaged-")
                )
                .count(),
            2
        );
    }
}

#[test]
fn a_game_that_is_cut_off_keeps_the_moves_that_are_left() {
    let (_home, folder) = scratch();
    let mut game = started(5);
    (0..9).for_each(|_| game.play(Author::Player, vec![Move::Draw]).unwrap());
    open(&folder).save_game(&game);
    let text = fs::read_to_string(folder.game(game.id())).unwrap();
    let cut = &text[..text.match_indices("\"d\"").nth(6).unwrap().0 + 1];
    put(&folder.game(game.id()), cut);
    let store = open(&folder);
    let resumed = store.resume_latest(None).unwrap();
    assert_eq!(
        (resumed.id(), resumed.move_count(), resumed.is_in_progress()),
        (game.id(), 6, true)
    );
    assert_kept(&folder, cut.as_bytes(), &warnings(&store));
}

#[test]
fn one_bad_record_costs_no_other() {
    let (_home, folder) = scratch();
    (1..=4).for_each(|number| open(&folder).close_game(lost(number)));
    let page = folder.ron_files(&folder.results()).unwrap().remove(0);
    let text = fs::read_to_string(&page).unwrap().replace("deal:\"2\"", "de\0\0:\"2");
    let damaged = &text[..text.len() - 30];
    put(&page, damaged);
    assert_eq!(recorded(&folder), ["1", "3"]);
    assert_kept(
        &folder,
        damaged.as_bytes(),
        &Results::read_and_repair(&folder).faults[0].to_string(),
    );
    open(&folder).close_game(lost(5));
    assert!(recorded(&folder) == ["1", "3", "5"] && Results::read(&folder).faults.is_empty());
}

#[test]
fn files_from_a_newer_release_are_never_changed() {
    const NEWER: &str = "(version: 99, anything: [1, 2])";
    let (_home, folder) = scratch();
    let paths = [
        folder.settings(),
        folder.window(),
        folder.ready_deals(),
        folder.game(started(1).id()),
        folder.results().join("000001.ron"),
    ];
    paths.iter().for_each(|path| put(path, NEWER));
    let mut store = open(&folder);
    let changed = Settings { left_handed: true, ..Settings::default() };
    store.change_settings(&store.load_settings(), &changed);
    store.save_window(store.load_window());
    let ready = store.claim_ready_deals();
    store.save_ready_deals(&ready);
    store.close_game(lost(2));
    assert!(warnings(&store).contains("newer Alternation (format 99)"));
    assert_eq!(Results::read_and_repair(&folder).records.len(), 1);
    assert!(paths.iter().all(|path| fs::read_to_string(path).unwrap() == NEWER));
}

fn fixture(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/version-1").join(name),
    )
    .unwrap()
}

/// Whatever is recovered must make a sound file.
fn recovers<T: Format>(bytes: &[u8]) -> bool {
    T::decode(&mut Document::parse(&decode_text(bytes))).is_none_or(|value| {
        let text = encode(&value).unwrap();
        let mut document = Document::parse(&text);
        document.version() == T::VERSION
            && T::decode(&mut document).is_some()
            && document.finish().is_empty()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_survives_mangling(
        settings in mangled(fixture("settings.ron")),
        window in mangled(fixture("window.ron")),
        deals in mangled(fixture("ready-deals.ron")),
        game in mangled(fixture("games/00000000000000a1.ron")),
        page in mangled(fixture("results/000001.ron")),
        help in mangled(fixture("../version-4/help/cd19743947f31a5e.ron")),
        mistakes in mangled(fixture("../version-4/mistakes/6b450c9e44f5dd66.ron")),
    ) {
        prop_assert!(recovers::<Settings>(&settings) && recovers::<WindowFrame>(&window) && recovers::<ReadyDeals>(&deals));
        prop_assert!(recovers::<SavedGame>(&game) && recovers::<Page>(&page) && recovers::<DealHelp>(&help));
        prop_assert!(recovers::<Mistakes>(&mistakes));
    }
}
