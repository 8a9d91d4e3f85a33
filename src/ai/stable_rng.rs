//! Random numbers from a generator whose output, unlike that of `rand`, is fixed for ever.

use rand_mt::Mt;

pub struct StableRng(Mt);

impl StableRng {
    pub fn new(seed: u32) -> Self {
        Self(Mt::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> u32::BITS) as usize
    }

    /// From 0 to 1.
    pub fn fraction(&mut self) -> f32 {
        self.0.next_u32() as f32 / u32::MAX as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
