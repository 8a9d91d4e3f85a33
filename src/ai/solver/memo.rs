//! Remembers which boards are won and lost, in bounded memory.

use super::board::Board;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;
/// 64 MiB.
const MOST_BUCKETS: usize = 1 << 20;

const REACH_BITS: u32 = 6;
const WON: u128 = 1 << REACH_BITS;
const USED: u128 = WON << 1;
const KEY_SHIFT: u32 = REACH_BITS + 2;

/// A board's whole key, its outcome and its reach, so that no two boards are ever confused.
type Entry = u128;

/// A cache that grows up to a limit and then forgets its oldest entries.
pub(super) struct Memo {
    buckets: Vec<[Entry; WAYS]>,
    insertions: usize,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { buckets: vec![[0; WAYS]; FIRST_BUCKETS], insertions: 0 }
    }

    /// Whether the board can be won, if that is known. Reaching more of the talon never harms.
    pub(super) fn get(&self, board: &Board) -> Option<bool> {
        let key = board.key();
        let bucket = &self.buckets[self.place(key)];
        bucket.iter().filter(|&&entry| entry & USED != 0 && entry >> KEY_SHIFT == key).find_map(
            |entry| {
                let (won, reach) = (entry & WON != 0, (entry % WON) as u8);
                (if won { board.reach() <= reach } else { board.reach() >= reach }).then_some(won)
            },
        )
    }

    pub(super) fn insert(&mut self, board: &Board, won: bool) {
        self.insertions += 1;
        if self.insertions > self.buckets.len() * WAYS / 2 && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        let outcome = if won { WON } else { 0 };
        self.put(board.key() << KEY_SHIFT | USED | outcome | u128::from(board.reach()));
    }

    fn put(&mut self, entry: Entry) {
        let place = self.place(entry >> KEY_SHIFT);
        let bucket = &mut self.buckets[place];
        let outdated = bucket.iter().position(|old| old >> REACH_BITS == entry >> REACH_BITS);
        bucket.copy_within(..outdated.unwrap_or(WAYS - 1), 1);
        bucket[0] = entry;
    }

    fn grow(&mut self) {
        let larger = vec![[0; WAYS]; self.buckets.len() * 2];
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            bucket.into_iter().rev().filter(|&entry| entry != 0).for_each(|entry| self.put(entry));
        }
    }

    fn place(&self, key: u128) -> usize {
        (scramble(key) >> (u64::BITS - self.buckets.len().ilog2())) as usize
    }
}

/// A hash whose every bit depends on the whole key.
pub(super) fn scramble(key: u128) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |word: u64| {
        let product = u128::from(word) * u128::from(ODD);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(key as u64) ^ (key >> 64) as u64).wrapping_mul(ODD)
}
