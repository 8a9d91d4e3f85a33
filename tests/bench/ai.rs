//! The AI's work that a player can wait for.

use std::time::Instant;

use alternation::internal::{
    Cancel, Level, Member, PlayedLine, Playout, Progress, Review, winnable_deal,
};
use alternation::rules::{Position, Variant};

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

/// Games of the crowd on Medium deals, won and lost, of up to 250 moves.
pub fn review() {
    const MOVES: usize = 250;
    for variant in Variant::ALL {
        let deals = (2000..2004)
            .filter_map(|seed| winnable_deal(variant, Level::Medium, seed, &Cancel::default()));
        let times = deals.zip(0..).filter_map(|(made, member)| {
            let opening = Position::new(variant, &made.deal);
            let mut moves = Playout::of(&opening).moves_of(Member(member));
            moves.truncate(MOVES);
            let (length, line, start) =
                (moves.len(), PlayedLine::new(&opening, moves).ok()?, Instant::now());
            std::hint::black_box(Review::of(&line, &Progress::default(), &Cancel::default()));
            Some(format!("{:.2?} for {length}", start.elapsed()))
        });
        println!("  reviewing moves: {variant:<12} {}", times.collect::<Vec<_>>().join(", "));
    }
}
