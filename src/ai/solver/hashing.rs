//! Tables of a fixed size for the search for wins, which can afford to confuse two boards.

/// A hash whose every bit depends on the whole key.
pub(super) fn scramble(key: u128) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |word: u64| {
        let product = u128::from(word) * u128::from(GOLDEN_RATIO);
        (product >> u64::BITS) as u64 ^ product as u64
    };
    fold(fold(key as u64) ^ (key >> u64::BITS) as u64).wrapping_mul(GOLDEN_RATIO)
}

/// Spreads hashes evenly over `0..len`, by their highest bits.
pub(super) fn slot(hash: u64, len: usize) -> usize {
    ((u128::from(hash) * len as u128) >> u64::BITS) as usize
}

/// A set of keys that forgets one when another needs its slot.
pub(super) struct Seen(Vec<u32>);

impl Seen {
    pub(super) fn new(slots: usize) -> Self {
        Self(vec![0; slots])
    }

    /// Whether the key is new.
    pub(super) fn insert(&mut self, key: u128) -> bool {
        let hash = scramble(key);
        let (slot, fingerprint) = (slot(hash, self.0.len()), hash as u32);
        std::mem::replace(&mut self.0[slot], fingerprint) != fingerprint
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// Counts keys. Those that share a slot share a count.
pub(super) struct Counter(Vec<u16>);

impl Counter {
    pub(super) fn new(slots: usize) -> Self {
        Self(vec![0; slots])
    }

    /// The key's count, this time included.
    pub(super) fn add(&mut self, key: u128) -> u16 {
        let slot = slot(scramble(key), self.0.len());
        self.0[slot] = self.0[slot].saturating_add(1);
        self.0[slot]
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }
}
