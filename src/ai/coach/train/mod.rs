//! Trains a value network by self-play, with TD(λ) targets.

mod learner;
mod self_play;

use std::collections::VecDeque;

use self::learner::Learner;
use self::self_play::practise;
use super::search::Search;
use crate::ai::stable_rng::{Mt, StableRng};
use crate::rules::Variant;

const SEED: u32 = 104;
/// Each round plays until it has this many new examples, then learns from `BATCHES` batches.
const NEW_EXAMPLES: usize = 1000;
const BATCHES: usize = 6;
const BATCH: usize = 256;
/// Batches are drawn from this many of the latest examples, so that each mixes many games.
const MEMORY: usize = 200_000;
/// The learning rate falls in a straight line from this to zero.
const FIRST_RATE: f32 = 0.0025;

/// How the coach is trained.
struct Course {
    rounds: usize,
    /// The share of games with a head start falls from half to none over this many rounds.
    eased_rounds: usize,
}

impl Course {
    fn run(&self, variant: Variant, mut report: impl FnMut(usize)) -> Vec<u8> {
        let mut rng = Mt::new(SEED);
        let mut learner = Learner::new(&mut rng);
        let mut memory = VecDeque::new();
        let percent = |round| 100 * round / self.rounds;
        for round in 0..self.rounds {
            let mut search = Search::new(&learner.network);
            let enough = memory.len() + NEW_EXAMPLES;
            while memory.len() < enough {
                let eased = rng.below(2 * self.eased_rounds) >= self.eased_rounds + round;
                memory.extend(practise(variant, eased, &mut search, &mut rng));
            }
            memory.drain(..memory.len().saturating_sub(MEMORY));
            let rate = FIRST_RATE * (self.rounds - round) as f32 / self.rounds as f32;
            for _ in 0..BATCHES {
                learner.learn((0..BATCH).map(|_| &memory[rng.below(memory.len())]), rate);
            }
            if percent(round + 1) > percent(round) {
                report(percent(round + 1));
            }
        }
        learner.network.to_bytes()
    }
}

/// Returns the contents of a variant's weights file: the same bytes on every run and platform.
/// `report` is told each whole percentage of the work as it is done.
pub fn train(variant: Variant, report: impl FnMut(usize)) -> Vec<u8> {
    let course = match variant {
        Variant::Alternation => Course { rounds: 60_000, eased_rounds: 1500 },
        Variant::Breakwater => Course { rounds: 15_000, eased_rounds: 500 },
        // Shuffled games are never won, so head starts last to the end of training.
        Variant::Interchange => Course { rounds: 3000, eased_rounds: 15_000 },
    };
    course.run(variant, report)
}

#[cfg(test)]
mod tests {
    use super::Course;
    use crate::rules::Variant;

    /// If this fails, the committed weights are no longer what training gives: train them again.
    #[test]
    fn a_short_course_gives_the_same_bytes_as_ever() {
        let checksums = Variant::ALL.map(|variant| {
            let file = Course { rounds: 2, eased_rounds: 2 }.run(variant, drop);
            let bytes =
                crate::ai::weights_file::check(crate::ai::coach::network::ARCHITECTURE, &file);
            bytes
                .unwrap()
                .iter()
                .fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        });
        assert_eq!(checksums, [1_867_459_137, 2_938_514_067, 725_765_885]);
    }
}
