//! Remembers which boards are won and lost, in bounded memory.

use super::board::Board;
use super::budget::{Budget, Stopped};
use super::hashing::{scramble, slot};
use super::layout::MAX_TALON;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
const MOST_BYTES: usize = 64 << 20;
/// How many buckets move to a larger table between looks at the budget.
const BUCKETS_PER_CHECK: usize = 1 << 10;

const REACH_BITS: u32 = MAX_TALON.ilog2() + 1;
const WON: Entry = 1 << REACH_BITS;
const USED: Entry = WON << 1;
const KEY_SHIFT: u32 = USED.ilog2() + 1;
const _: () = assert!(KEY_SHIFT + Board::KEY_BITS <= Entry::BITS);

/// A board's whole key, its outcome and its reach, so that no two boards are ever confused.
type Entry = u128;
/// The newest entry comes first.
type Bucket = [Entry; WAYS];

/// A cache that grows up to a limit and then forgets its oldest entries.
pub(super) struct Memo {
    buckets: Vec<Bucket>,
    insertions: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { buckets: vec![[0; WAYS]; FIRST_BUCKETS], insertions: 0 }
    }

    /// Whether the board can be won, if that is known. Reaching more of the talon never harms.
    pub(super) fn get(&self, board: &Board) -> Option<bool> {
        let (key, reach) = (board.key(), board.talon.reach());
        let bucket = self.buckets[self.place(key)].iter();
        let mut matches = bucket.filter(|&&entry| entry & USED != 0 && entry >> KEY_SHIFT == key);
        matches.find_map(|entry| {
            let (won, known_reach) = (entry & WON != 0, (entry % WON) as u8);
            (if won { reach <= known_reach } else { reach >= known_reach }).then_some(won)
        })
    }

    pub(super) fn insert(&mut self, board: &Board, won: bool) {
        let outcome = if won { WON } else { 0 };
        self.put(board.key() << KEY_SHIFT | USED | outcome | Entry::from(board.talon.reach()));
        self.insertions = self.insertions.saturating_add(1);
    }

    /// Doubles a table that is half full. Stopping midway only forgets entries.
    pub(super) fn make_room(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let is_largest = size_of_val(self.buckets.as_slice()) >= MOST_BYTES;
        if is_largest || self.insertions < self.buckets.len() * WAYS / 2 {
            return Ok(());
        }
        let larger = vec![[0; WAYS]; self.buckets.len() * 2];
        for buckets in std::mem::replace(&mut self.buckets, larger).chunks(BUCKETS_PER_CHECK) {
            budget.check()?;
            let entries = buckets.as_flattened().iter().filter(|&entry| entry & USED != 0);
            entries.rev().for_each(|&entry| self.put(entry));
        }
        Ok(())
    }

    fn put(&mut self, entry: Entry) {
        let place = self.place(entry >> KEY_SHIFT);
        let bucket = &mut self.buckets[place];
        let outdated = bucket.iter().position(|old| old >> REACH_BITS == entry >> REACH_BITS);
        bucket.copy_within(..outdated.unwrap_or(WAYS - 1), 1);
        bucket[0] = entry;
    }

    fn place(&self, key: u128) -> usize {
        slot(scramble(key), self.buckets.len())
    }
}
