//! Files that cannot be read, and folders that are copied over and beside each other.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::{files_in, open, put, recorded, scratch, warnings};
use crate::document::{ReadError, SizeLimit};
use crate::game::tests::{lost, seeded, started};
use crate::game::{Author, Game, Help};
use crate::rules::Move;
use crate::store::disk::{Disk, RealDisk};
use crate::store::{DealHelp, Folder, Results, all_games, read_finished_moves};

/// Its bits say in turn which reads fail.
struct Unreadable(AtomicU32);

impl Unreadable {
    fn under(folder: &Folder, pattern: u32) -> Folder {
        Folder::on_disk(folder.root(), Arc::new(Self(pattern.into())))
    }

    fn allow(&self) -> Result<(), ReadError> {
        let turn = |bits: u32| Some(bits.rotate_right(1));
        match self.0.fetch_update(Ordering::SeqCst, Ordering::SeqCst, turn).unwrap() & 1 {
            0 => Ok(()),
            _ => Err(io::Error::from(io::ErrorKind::PermissionDenied).into()),
        }
    }
}

impl Disk for Unreadable {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        RealDisk.create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        std::fs::write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        std::fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }

    fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>, ReadError> {
        RealDisk.read(path, limit).and_then(|bytes| self.allow().map(|()| bytes))
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
        self.allow().and_then(|()| RealDisk.list(folder))
    }
}

/// Each file replaces its namesake, or lies beside one that differs under the name that `conflict` gives it.
fn copy(from: &Folder, to: &Folder, conflict: Option<&str>) {
    for (path, bytes) in files_in(from.root()) {
        let target = to.root().join(path.strip_prefix(from.root()).unwrap());
        let differs = std::fs::read(&target).is_ok_and(|old| old != bytes);
        match conflict.filter(|_| differs) {
            Some(mark) => put(Path::new(&target.to_string_lossy().replace(".ron", mark)), bytes),
            None => put(&target, bytes),
        }
    }
}

const CONFLICTS: [&str; 3] =
    [" (conflicted copy).ron", ".sync-conflict-20270103-101500-ABCDEFG.ron", ".ron.conflict1"];

#[test]
fn a_folder_that_cannot_be_listed_is_not_empty() {
    let (_home, folder) = scratch();
    (1..=3).for_each(|deal| open(&folder).close_game(lost(deal)));
    let blind = Unreadable::under(&folder, u32::MAX);
    assert!(!Results::read(&blind).is_whole());
    open(&blind).close_game(lost(4));
    drop(open(&folder));
    assert_eq!(recorded(&folder), ["1", "2", "3", "4"]);
}

#[test]
fn a_shown_answer_that_cannot_be_read_gives_a_warning() {
    let ((_home, folder), deal) = (scratch(), started(1).setup().key());
    open(&folder).note_answer_shown(deal, Help::Solution);
    assert_eq!(DealHelp::read(&folder, deal), ([Help::Solution].into(), None));
    assert!(DealHelp::read(&Unreadable::under(&folder, u32::MAX), deal).1.is_some());
}

#[test]
fn a_conflicted_copy_of_a_game_is_a_game_of_its_own_and_both_results_count() {
    for mark in CONFLICTS {
        let [(_home, here), (_away, there)] = [(); 2].map(|()| scratch());
        let original = started(3);
        for (folder, mv) in [(&there, "15"), (&here, "d")] {
            let mut game = original.clone();
            game.play(Author::Player, crate::rules::parse_moves(mv).unwrap()).unwrap();
            open(folder).save_game(&game);
        }
        copy(&there, &here, Some(mark));
        let mut store = open(&here);
        let games = Vec::from_iter(std::iter::from_fn(|| store.resume_latest(None)).take(2));
        assert!(games.len() == 2 && games[0].position() != games[1].position(), "{mark}");
        for mut game in games {
            game.leave();
            store.close_game(game);
        }
        assert_eq!((warnings(&store), recorded(&here).len()), (String::new(), 2));
    }
}

#[test]
fn the_files_that_a_mac_leaves_are_ignored() {
    let ((_home, folder), game) = (scratch(), started(1));
    open(&folder).save_game(&game);
    open(&folder).close_game(lost(2));
    for path in files_in(folder.root()).into_keys() {
        put(
            &path.with_file_name(format!("._{}", path.file_name().unwrap().display())),
            b"\0\x05\x16\x07Mac OS X",
        );
    }
    let store = open(&folder);
    assert_eq!((store.resume_latest(None), warnings(&store)), (Some(game), String::new()));
    assert!(Results::read_and_repair(&folder).faults.is_empty() && recorded(&folder) == ["2"]);
}

#[derive(Clone, Debug)]
enum Step {
    Start,
    Play,
    /// With a disk whose reads fail in this pattern.
    Finish(u32),
    Look(u32),
    CopyOver,
    CopyBeside(&'static str),
    Reset,
}

fn any_step() -> impl Strategy<Value = (usize, Step)> {
    let pattern = || prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
    let step = prop_oneof![
        3 => Just(Step::Start),
        3 => Just(Step::Play),
        3 => pattern().prop_map(Step::Finish),
        2 => pattern().prop_map(Step::Look),
        2 => Just(Step::CopyOver),
        2 => prop::sample::select(&CONFLICTS).prop_map(Step::CopyBeside),
        1 => Just(Step::Reset),
    ];
    (0..2_usize, step)
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_result_of_two_computers_is_there_once_and_no_game_is_hidden(steps in prop::collection::vec(any_step(), 25)) {
        let homes = [(); 2].map(|()| scratch());
        let (mut results, mut deals) = (Vec::new(), BTreeSet::new());
        for ((side, step), deal) in steps.into_iter().zip(1..) {
            let (here, there) = (&homes[side].1, &homes[1 - side].1);
            let unfinished = || all_games(here).into_iter().filter(Game::is_in_progress).min_by_key(|game| game.setup().deal.to_string());
            match (step, unfinished()) {
                (Step::Start, _) => {
                    open(here).save_game(&started(deal));
                    deals.insert(deal.to_string());
                }
                (Step::Play, Some(mut game)) => {
                    game.play(Author::Player, vec![Move::Draw]).unwrap();
                    open(here).save_game(&game);
                }
                (Step::Finish(pattern), _) => {
                    let game = lost(deal);
                    results.extend(game.record().cloned());
                    open(&Unreadable::under(here, pattern)).close_game(game);
                }
                (Step::Look(pattern), _) => {
                    let blind = Unreadable::under(here, pattern);
                    drop((open(&blind), Results::read_and_repair(&blind)));
                }
                (Step::CopyOver, _) => copy(there, here, None),
                (Step::CopyBeside(mark), _) => copy(there, here, Some(mark)),
                (Step::Reset, _) => open(here).reset_results(),
                (Step::Play, None) => {}
            }
        }
        let here = &homes[0].1;
        copy(&homes[1].1, here, Some(CONFLICTS[0]));
        let store = open(here);
        while Results::read(here).has_backup {
            store.restore_results();
            store.flush();
        }
        store.flush();
        prop_assert_eq!(&Results::read_and_repair(here).records, &results);
        prop_assert!(results.iter().all(|record| read_finished_moves(here, record).0.is_some()));
        let waiting = all_games(here).into_iter().filter(Game::is_in_progress);
        prop_assert_eq!(BTreeSet::from_iter(waiting.map(|game| game.setup().deal.to_string())), deals);
    }
}
