//! What 3.0.0 stores must open whole in every later release.

use super::{copy_of_fixture, open, warnings};
use crate::ai::puzzles::{Idea, Rating};
use crate::game::{Help, Medal};
use crate::store::{PuzzleAttempt, Results, read_finished_moves};

#[test]
fn every_file_of_version_5_opens_whole() {
    let (_home, folder) = copy_of_fixture("version-5");
    let mut store = open(&folder);
    assert!(store.load_settings().click_picks_up);
    assert_eq!(store.load_window().scale, Some(100));
    assert_eq!(store.claim_ready_deals().0.len(), 5);
    let game = store.resume_latest(None).unwrap();
    assert_eq!(
        (game.move_count(), game.tally().help.len(), &game.tally().help_since),
        (3, 0, &[Help::Hint].into())
    );

    let Results { records, faults, .. } = Results::read(&folder);
    assert_eq!(
        (Vec::from_iter(records.iter().map(Medal::of)), faults),
        (vec![Some(Medal::Silver)], vec![])
    );
    assert!(read_finished_moves(&folder, &records[0]).0.unwrap().position().is_won());

    let (attempts, faults) = PuzzleAttempt::read_all(&folder);
    let facts = attempts.iter().map(|attempt| (attempt.idea, attempt.rating, attempt.solved));
    assert_eq!(
        (Vec::from_iter(facts), faults),
        (vec![(Idea::Shifting, Some(Rating(1000)), false)], vec![])
    );
    assert_eq!(warnings(&store), "");
}

#[test]
fn an_attempt_at_a_puzzle_counts_once_however_it_is_copied() {
    let (_home, folder) = copy_of_fixture("version-5");
    let (attempts, _) = PuzzleAttempt::read_all(&folder);
    let path = attempts[0].path(&folder);
    std::fs::copy(&path, path.with_extension("sync-conflict-1.ron")).unwrap();
    open(&folder).save_attempt(attempts[0].clone());
    assert_eq!(PuzzleAttempt::read_all(&folder), (attempts, vec![]));
}
