//! Trains a value network by self-play, with TD(λ) targets.

mod learner;
mod self_play;

use rand_mt::Mt;

use self::learner::Learner;
use self::self_play::{Example, SelfPlay};
use crate::rules::Variant;

const SEED: u32 = 104;
/// Examples in one step of gradient descent.
const BATCH: usize = 256;

/// Returns the contents of a variant's weights file: the same bytes on every run and platform.
/// `report` is told each whole percentage of the work as it is done.
pub fn train(variant: Variant, mut report: impl FnMut(usize)) -> Vec<u8> {
    let mut dice = Dice(Mt::new(SEED));
    let mut learner = Learner::new(&mut dice);
    let mut self_play = SelfPlay::new(variant);
    let mut memory: Vec<Example> = Vec::new();
    let rounds = 100;
    let cap = 100000;
    let mut oldest = 0;
    for percent in 0..100 {
        let rate = 0.004 * (100 - percent) as f32 / 100.0;
        for _ in 0..rounds {
            for example in self_play.examples(&learner.network, 512, percent, &mut dice) {
                if memory.len() < cap {
                    memory.push(example)
                } else {
                    memory[oldest] = example;
                    oldest = (oldest + 1) % cap;
                }
            }
            for _ in 0..3 {
                learner.learn((0..BATCH).map(|_| &memory[dice.below(memory.len())]), rate);
            }
        }
        report(percent + 1);
    }
    learner.network.to_bytes()
}

/// Random numbers from a generator whose output, unlike that of `rand`, is fixed for ever.
struct Dice(Mt);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> u32::BITS) as usize
    }

    /// From 0 to 1.
    fn fraction(&mut self) -> f32 {
        self.0.next_u32() as f32 / u32::MAX as f32
    }
}
