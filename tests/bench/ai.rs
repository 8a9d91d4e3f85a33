//! The AI's work that a player can wait for.

use std::time::Instant;

use alternation::internal::{Cancel, Level, winnable_deal};
use alternation::rules::Variant;

pub fn deals() {
    const SEEDS: std::ops::Range<u64> = 1000..1016;
    for variant in Variant::ALL {
        for level in [Level::Easy, Level::Medium, Level::Tricky, Level::Hard] {
            let start = Instant::now();
            let made = SEEDS
                .filter_map(|seed| winnable_deal(variant, level, seed, &Cancel::default()))
                .count();
            let name = format!("making a deal: {variant}, {}", level.key());
            println!("  {name:<44} mean {:>9.2?}  of {made}", start.elapsed() / made as u32);
        }
    }
}
