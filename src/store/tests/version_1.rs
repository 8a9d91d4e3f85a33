//! What release 1.0.0 stored must open whole in every later release.

use std::time::Duration;

use super::{copy_of_fixture, files_in, open, put, recorded, scratch, warnings};
use crate::game::{DealKind, Help, Outcome};
use crate::rules::{Variant, format_moves};
use crate::store::{Animation, Appearance, Results, Settings, WindowFrame};
use crate::theme::{Library, PixelSize, Rgb};

#[test]
fn every_file_of_version_1_opens_whole() {
    let (_home, folder) = copy_of_fixture("version-1");
    let mut store = open(&folder);
    let settings = Settings {
        deck: "user:mine".to_owned().try_into().unwrap(),
        background: "user:teal.ron".to_owned().try_into().unwrap(),
        plain_colour: Rgb([0x12, 0x34, 0x56]),
        new_deals: DealKind::Hard,
        animation: Animation::Slow,
        appearance: Appearance::Light,
        interface_size: 125.try_into().unwrap(),
        auto_foundations: true,
        left_handed: true,
        show_clock: false,
        highlight_relatives: true,
        live_indicator: true,
        ..Settings::default()
    };
    assert_eq!(store.load_settings(), settings);
    assert_eq!(
        store.load_window(),
        WindowFrame { width: 1280, height: 800, maximised: true, position: None, scale: None }
    );
    assert_eq!(store.claim_ready_deals().0, [], "its Easy deal is not Easy by today's measure");

    let game = store.resume_latest(None).unwrap();
    assert_eq!(
        (game.variant(), game.setup().deal.to_string(), game.setup().origin.kind()),
        (Variant::Alternation, "3".into(), DealKind::Hard)
    );
    assert_eq!(format_moves(&game.history().line()), "d 15 1f 6f");
    assert!(game.history().can_redo() && game.is_in_progress() && game.setup().known_win.is_some());
    assert_eq!((game.tally().elapsed, game.tally().undos), (Duration::from_millis(61_500), 1));
    assert_eq!(game.tally().help, [Help::Hint, Help::Coach].into());
    assert_eq!(store.resume_latest(None).map(|game| game.variant()), None);

    let Results { records, faults, has_backup } = Results::read(&folder);
    assert!(faults.is_empty() && has_backup);
    let [won, lost, unfiled] = records.as_slice() else { panic!("{records:?}") };
    assert_eq!(
        (won.outcome, won.cards_home, won.moves, won.seconds, won.undos),
        (Outcome::Won, 104, 263, 754, 2)
    );
    assert_eq!(won.finished.to_string(), "2026-12-01T18:30:00Z");
    assert_eq!(
        (lost.variant, lost.deal.to_string().len(), lost.help.len()),
        (Variant::Interchange, 311, 5)
    );
    assert_eq!(lost.origin.kind(), DealKind::Easy);
    assert_eq!((unfiled.outcome, unfiled.origin.kind()), (Outcome::Lost, DealKind::Random));
    let moves = |record| {
        crate::store::read_finished_moves(&folder, record).0.map(|end| format_moves(&end.line()))
    };
    assert_eq!([won, unfiled].map(moves), [None, Some("d".into())]);
    store.restore_results();
    store.flush();
    store.reports();
    assert_eq!(recorded(&folder)[0], "99999999999999999999");

    let (library, size) = (Library::new(folder.root(), Vec::new()), PixelSize::new(50.0, 70.0));
    assert_eq!(library.render_deck(&settings.deck, size).unwrap().warning, None);
    assert_eq!(
        library.render_background(&settings.background, Rgb::BLACK, size).unwrap().warning,
        None
    );
    assert_eq!(warnings(&store), "");
    assert!(files_in(folder.root()).keys().all(|path| !path.to_string_lossy().contains("damaged")));
}

#[test]
fn a_win_that_version_1_left_on_the_table_keeps_its_moves() {
    for undos in [0, 3] {
        let (_home, folder) = scratch();
        let (mut game, line) = crate::game::tests::winnable();
        for &mv in &line {
            game.play(crate::game::Author::Player, vec![mv]).unwrap();
        }
        (0..undos).for_each(|_| game.undo());
        open(&folder).save_game(&game);
        // As version 1 wrote it.
        std::fs::remove_dir_all(folder.results().join("moves")).unwrap();
        let text = std::fs::read_to_string(folder.game(game.id()))
            .unwrap()
            .replace("version: 3", "version: 1")
            .replace(
                &format!("moves:{},", game.record().unwrap().moves),
                &format!("moves:{},", line.len()),
            );
        let is_old = |line: &&str| {
            !line.contains("deciding_steps")
                && !line.contains("help_since")
                && !line.contains("daily")
        };
        put(&folder.game(game.id()), text.lines().filter(is_old).collect::<Vec<_>>().join("\n"));

        let mut store = open(&folder);
        let resumed = store.resume_latest(None).unwrap();
        store.close_game(resumed);
        assert_eq!(warnings(&store), "");
        assert_eq!(
            crate::store::read_finished_moves(&folder, game.record().unwrap()).0.unwrap().line(),
            line
        );
        assert_eq!(recorded(&folder).len(), 1);
    }
}

#[test]
fn a_hard_deal_that_version_1_prepared_is_still_dealt() {
    let (_home, folder) = scratch();
    let prepared = include_str!("../../../tests/data/version-1/ready-deals.ron");
    put(&folder.ready_deals(), prepared.replace("Easy", "Hard"));
    let ready = open(&folder).claim_ready_deals().0;
    assert_eq!(
        (ready.len(), ready[0].variant, ready[0].origin.kind()),
        (1, Variant::Breakwater, DealKind::Hard)
    );
}
