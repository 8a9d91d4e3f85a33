//! Remembers which boards are won and lost, in bounded memory.

use super::board::{Board, Conflicts};
use super::budget::{Budget, Stopped};
use super::fixed_cards::MAX_TALON;
use super::hashing::{scramble, slot};

const WAYS: usize = 2;
const FIRST_BUCKETS: usize = 1 << 8;
const MOST_BYTES: usize = 64 << 20;
/// How many buckets move to a larger table between looks at the budget.
const BUCKETS_PER_CHECK: usize = 1 << 10;

const REACH_BITS: u32 = MAX_TALON.ilog2() + 1;
const WON: Tag = 1 << REACH_BITS;
const USED: Tag = WON << 1;
const KEY_SHIFT: u32 = USED.ilog2() + 1;
const _: () = assert!(KEY_SHIFT + Board::KEY_BITS <= Tag::BITS);

/// A board's whole key, its outcome and its reach, so that no two boards are ever confused.
type Tag = u128;

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Won,
    Lost(Conflicts),
}

#[derive(Clone, Copy)]
struct Entry {
    tag: Tag,
    conflicts: Conflicts,
}

/// The newest entry comes first.
type Bucket = [Entry; WAYS];
const EMPTY: Bucket = [Entry { tag: 0, conflicts: Conflicts::NONE }; WAYS];

/// A cache that grows up to a limit and then forgets its oldest entries.
pub(super) struct Memo {
    buckets: Vec<Bucket>,
    insertions: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { buckets: vec![EMPTY; FIRST_BUCKETS], insertions: 0 }
    }

    /// Whether the board can be won, if that is known. Reaching more of the talon never harms.
    pub(super) fn get(&self, board: &Board) -> Option<Outcome> {
        let (key, reach) = (board.key(), board.talon.reach());
        let bucket = self.buckets[self.place(key)].iter();
        let mut matches =
            bucket.filter(|Entry { tag, .. }| tag & USED != 0 && tag >> KEY_SHIFT == key);
        matches.find_map(|entry| {
            let known_reach = (entry.tag % WON) as u8;
            if entry.tag & WON != 0 {
                (reach <= known_reach).then_some(Outcome::Won)
            } else {
                (reach >= known_reach).then_some(Outcome::Lost(entry.conflicts))
            }
        })
    }

    pub(super) fn insert(&mut self, board: &Board, outcome: Outcome) {
        let tag = board.key() << KEY_SHIFT | USED | Tag::from(board.talon.reach());
        self.put(match outcome {
            Outcome::Won => Entry { tag: tag | WON, conflicts: Conflicts::NONE },
            Outcome::Lost(conflicts) => Entry { tag, conflicts },
        });
        self.insertions = self.insertions.saturating_add(1);
    }

    /// Doubles a table that is half full. Stopping midway only forgets entries.
    pub(super) fn make_room(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let is_largest = size_of_val(self.buckets.as_slice()) >= MOST_BYTES;
        if is_largest || self.insertions < self.buckets.len() * WAYS / 2 {
            return Ok(());
        }
        let larger = vec![EMPTY; self.buckets.len() * 2];
        for buckets in std::mem::replace(&mut self.buckets, larger).chunks(BUCKETS_PER_CHECK) {
            budget.check()?;
            let entries = buckets.as_flattened().iter().filter(|entry| entry.tag & USED != 0);
            entries.rev().for_each(|&entry| self.put(entry));
        }
        Ok(())
    }

    fn put(&mut self, entry: Entry) {
        let place = self.place(entry.tag >> KEY_SHIFT);
        let bucket = &mut self.buckets[place];
        let outdated =
            bucket.iter().position(|old| old.tag >> REACH_BITS == entry.tag >> REACH_BITS);
        bucket.copy_within(..outdated.unwrap_or(WAYS - 1), 1);
        bucket[0] = entry;
    }

    fn place(&self, key: u128) -> usize {
        slot(scramble(key), self.buckets.len())
    }
}
