//! Kills, full disks and second windows.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering};

use super::{lost, open, put, recorded, scratch, warnings};
use crate::game::Author;
use crate::game::tests::{started, winnable};
use crate::rules::{Move, Variant};
use crate::store::disk::{Disk, RealDisk, patiently, unless_unsupported};
use crate::store::results::RECORDS_PER_PAGE;
use crate::store::{Folder, Report, Results, Settings, read_finished_moves};

/// Does so many operations, then half of one, then none: a kill, a power cut or a full disk.
struct FailingDisk(AtomicIsize);

impl FailingDisk {
    fn under(folder: &Folder, operations: isize) -> (Arc<Self>, Folder) {
        let disk = Arc::new(Self(operations.into()));
        (disk.clone(), Folder::on_disk(folder.root(), disk))
    }

    fn has_failed(&self) -> bool {
        self.0.load(Ordering::SeqCst) < 0
    }

    fn spend(&self) -> io::Result<()> {
        if self.0.fetch_sub(1, Ordering::SeqCst) > 0 {
            Ok(())
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }
}

impl Disk for FailingDisk {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() {
            Ok(())
        } else {
            self.spend().and_then(|()| RealDisk.create_folder(path))
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if !self.has_failed() {
            std::fs::write(path, &bytes[..bytes.len() / 2])?;
        }
        self.spend().and_then(|()| std::fs::write(path, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.spend().and_then(|()| std::fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.spend().and_then(|()| RealDisk.remove(path))
    }

    /// It has no locks either, like NFS with no lock daemon.
    fn lock(&self, _: &std::fs::File) -> io::Result<()> {
        Err(io::Error::other("no locks available"))
    }
}

/// Runs `trial` with a disk that fails after 0, 1, 2… operations, until one trial sees no failure.
fn at_every_instant(trial: impl Fn(&Folder, &Folder)) -> isize {
    let survives = |&operations: &isize| {
        let (_home, folder) = scratch();
        let (disk, failing) = FailingDisk::under(&folder, operations);
        trial(&folder, &failing);
        !disk.has_failed()
    };
    (0..).find(survives).unwrap()
}

#[test]
fn a_kill_at_any_instant_leaves_a_game_in_progress_or_on_record_exactly_once() {
    let (mut nearly_won, line) = winnable();
    nearly_won.play(Author::Player, line[..1].to_vec()).unwrap();
    let (mut won, mut given_up) = (nearly_won.clone(), nearly_won.clone());
    won.play(Author::Player, line[1..].to_vec()).unwrap();
    given_up.leave();
    for finished in [won, given_up] {
        let instants = at_every_instant(|folder, failing| {
            let mut store = open(folder);
            store.close_game(lost(7));
            store.save_game(&nearly_won);
            drop(store);

            let mut killed = open(failing);
            killed.save_game(&finished);
            killed.flush();
            killed.close_game(finished.clone());
            drop(killed);
            let seen_by_cli = Results::read(folder).records;

            let store = open(folder);
            let in_progress = store.resume_latest(None).filter(|game| game.is_in_progress());
            assert_eq!(warnings(&store), "");
            let Results { records, faults, .. } = Results::read(folder);
            assert_eq!((&records, faults.len()), (&seen_by_cli, 0));
            let own: Vec<_> = records.iter().filter(|record| record.id == finished.id()).collect();
            match in_progress {
                Some(game) => assert!(game == nearly_won && own.is_empty()),
                None => {
                    assert_eq!(own, [finished.record().unwrap()]);
                    assert_eq!(
                        read_finished_moves(folder, finished.record().unwrap()).0.as_ref(),
                        Some(finished.history())
                    );
                }
            }
            let on_pages: String = folder
                .ron_files(&folder.results())
                .unwrap()
                .iter()
                .map(|page| std::fs::read_to_string(page).unwrap())
                .collect();
            assert!(own.iter().all(|record| on_pages.contains(&record.id.to_string())));
            assert_eq!(records.len(), 1 + own.len());
        });
        assert!(instants >= 7, "only {instants} operations");
    }
}

#[test]
fn a_kill_at_any_instant_leaves_the_old_settings_or_the_new() {
    let old = Settings { left_handed: true, ..Settings::default() };
    let new = Settings { show_clock: false, ..old.clone() };
    at_every_instant(|folder, failing| {
        open(folder).change_settings(&Settings::default(), &old);
        open(failing).change_settings(&old, &new);
        let store = open(folder);
        assert!([&old, &new].contains(&&store.load_settings()));
        assert_eq!(warnings(&store), "");
    });
}

#[test]
fn a_kill_during_a_reset_or_a_restore_loses_no_result() {
    at_every_instant(|folder, failing| {
        let game = lost(1);
        open(folder).close_game(game.clone());
        let store = open(failing);
        store.reset_results();
        store.flush();
        store.restore_results();
        drop(store);
        open(folder).restore_results();
        assert_eq!(recorded(folder), ["1"]);
        assert_eq!(
            read_finished_moves(folder, game.record().unwrap()).0.as_ref(),
            Some(game.history())
        );
    });
}

#[test]
fn restoring_a_backup_keeps_the_games_played_since() {
    let (_home, folder) = scratch();
    let games = [lost(1), lost(2)];
    let have_moves = || {
        games
            .each_ref()
            .map(|game| read_finished_moves(&folder, game.record().unwrap()).0.is_some())
    };
    open(&folder).close_game(games[0].clone());
    open(&folder).reset_results();
    open(&folder).close_game(games[1].clone());
    assert_eq!(have_moves(), [false, true]);
    assert!(recorded(&folder) == ["2"] && Results::read(&folder).has_backup);
    open(&folder).restore_results();
    assert!(recorded(&folder) == ["1", "2"] && !Results::read(&folder).has_backup);
    assert_eq!(have_moves(), [true, true]);
}

#[test]
fn a_full_disk_gives_one_warning_and_everything_is_saved_afterwards() {
    let (_home, folder) = scratch();
    let (disk, full) = FailingDisk::under(&folder, 0);
    let (mut store, mut game) = (open(&full), started(2));
    store.close_game(lost(1));
    for _ in 0..5 {
        game.play(Author::Player, vec![Move::Draw]).unwrap();
        store.save_game(&game);
        store.flush();
    }
    assert!(matches!(store.reports()[..], [Report::SavingFailed(_)]));
    disk.0.store(isize::MAX, Ordering::SeqCst);
    store.flush();
    assert_eq!(store.reports(), [Report::SavingResumed]);
    drop(store);
    assert_eq!(recorded(&folder), ["1"]);
    assert_eq!(open(&folder).resume_latest(None), Some(game));
}

#[test]
fn a_config_directory_that_cannot_be_made_or_that_vanishes_is_made_when_it_can_be() {
    let (_home, folder) = scratch();
    put(folder.root(), "a file is in the way");
    let (mut store, game) = (open(&folder), started(2));
    assert_eq!(store.load_settings(), Settings::default());
    store.save_game(&game);
    store.flush();
    assert!(matches!(store.reports()[..], [Report::SavingFailed(_)]));
    std::fs::remove_file(folder.root()).unwrap();
    store.flush();
    assert!(folder.game(game.id()).exists());
    // Windows can keep a folder for as long as a lock file in it is open.
    let removal = std::fs::remove_dir_all(folder.root());
    assert!((removal.is_ok() || cfg!(windows)) && !folder.game(game.id()).exists());
    store.save_game(&game);
    drop(store);
    assert_eq!(open(&folder).resume_latest(None), Some(game));
}

#[test]
fn two_windows_keep_each_others_results_and_games() {
    const EACH: u32 = RECORDS_PER_PAGE as u32 / 2 + 5;
    let (_home, folder) = scratch();
    let games = [started(1), started(2)];
    open(&folder).save_game(&games[0]);
    let stores = [open(&folder), open(&folder)];
    assert_eq!(stores[0].resume_latest(None).as_ref(), Some(&games[0]));
    assert_eq!(stores[1].resume_latest(None), None, "the first window has it");
    std::thread::scope(|scope| {
        for (mut store, game) in stores.into_iter().zip(&games) {
            scope.spawn(move || {
                for number in 1..=EACH {
                    store.close_game(lost(number));
                    store.save_game(game);
                    assert_eq!(warnings(&store), "");
                }
            });
        }
    });
    assert_eq!(
        (recorded(&folder).len(), folder.ron_files(&folder.results()).unwrap().len()),
        (2 * EACH as usize, 2)
    );
    let store = open(&folder);
    let resumed = [(); 2].map(|()| store.resume_latest(Some(Variant::Alternation)).unwrap());
    assert!(games.iter().all(|game| resumed.contains(game)));
}

#[test]
fn saving_needs_neither_a_lock_nor_a_sync() {
    let (_home, folder) = scratch();
    let (_, lockless) = FailingDisk::under(&folder, isize::MAX);
    open(&lockless).close_game(lost(1));
    assert_eq!(recorded(&folder), ["1"]);
    for (kind, is_saved) in [
        (io::ErrorKind::Unsupported, true),
        (io::ErrorKind::InvalidInput, true),
        (io::ErrorKind::Other, true),
        (io::ErrorKind::StorageFull, false),
    ] {
        assert_eq!(unless_unsupported(kind.into()).is_ok(), is_saved, "{kind}");
    }
}

#[test]
fn a_failed_save_is_tried_again_unasked() {
    let (_home, folder) = scratch();
    let (disk, full) = FailingDisk::under(&folder, 0);
    let (wake, woken) = std::sync::mpsc::channel();
    let mut store = crate::store::Store::open(full, move || wake.send(()).unwrap_or_default());
    let game = started(1);
    store.save_game(&game);
    woken.recv().unwrap();
    assert!(matches!(store.reports()[..], [Report::SavingFailed(_)]));
    disk.0.store(isize::MAX, Ordering::SeqCst);
    woken.recv().unwrap();
    assert!(store.reports() == [Report::SavingResumed] && folder.game(game.id()).exists());
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (_home, folder) = scratch();
    let (first, second, old) = (open(&folder), open(&folder), Settings::default());
    first.change_settings(&old, &Settings { left_handed: true, ..old.clone() });
    first.flush();
    second.change_settings(&old, &Settings { show_clock: false, ..old.clone() });
    second.flush();
    assert_eq!(first.load_settings(), Settings { left_handed: true, show_clock: false, ..old });
}

#[test]
fn a_prepared_deal_goes_to_one_window_only() {
    let (_home, folder) = scratch();
    let (game, line) = winnable();
    let ready = crate::store::ReadyDeals(vec![crate::game::Setup {
        known_win: Some(line),
        ..game.setup().clone()
    }]);
    let (mut first, mut second) = (open(&folder), open(&folder));
    first.claim_ready_deals();
    first.save_ready_deals(&ready);
    first.flush();
    let seen_by_second = second.claim_ready_deals();
    assert_eq!(seen_by_second.0, []);
    second.save_ready_deals(&seen_by_second);
    drop((first, second));
    assert_eq!(open(&folder).claim_ready_deals(), ready);
}

#[test]
fn a_win_in_hand_outlasts_an_undo_and_a_kill() {
    let (_home, folder) = scratch();
    let (mut game, line) = winnable();
    crate::game::tests::play_to_finish(&mut game, Author::Player, &line);
    game.undo();
    open(&folder).save_game(&game);
    let mut resumed = open(&folder).resume_latest(None).unwrap();
    resumed.leave();
    assert!(resumed.record().unwrap().is_win());
}

#[test]
fn a_rename_that_a_scanner_blocks_is_tried_again_for_a_while() {
    let failing = |mut codes: Vec<i32>| {
        move || codes.pop().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)))
    };
    assert!(patiently(failing(vec![5, 32, 5]), true).is_ok());
    for (codes, is_windows) in [(vec![5; 100], true), (vec![2], true), (vec![5], false)] {
        assert!(patiently(failing(codes), is_windows).is_err());
    }
}
