//! Random numbers that, unlike those of `rand`'s own methods, are the same for ever.

pub use rand::rngs::Xoshiro256PlusPlus as Xoshiro;
pub use rand_mt::Mt;

/// A generator whose algorithm is fixed by its name.
pub trait StableRng {
    fn bits(&mut self) -> u32;

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> u32::BITS) as usize
    }

    /// From 0 to 1.
    #[cfg(feature = "internal")]
    fn fraction(&mut self) -> f32 {
        self.bits() as f32 / u32::MAX as f32
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl StableRng for Mt {
    fn bits(&mut self) -> u32 {
        self.next_u32()
    }
}
