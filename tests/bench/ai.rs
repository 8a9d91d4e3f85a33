//! The AI's work that a player can wait for.

use std::time::Instant;

use alternation::internal::{
    Basis, Cancel, Inquiry, Level, Member, PlayedLine, Playout, Progress, Review, follow_guide,
    make_puzzle, winnable_deal,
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

pub fn puzzles() {
    for variant in Variant::ALL {
        let start = Instant::now();
        let made =
            (4000..4020).filter_map(|seed| make_puzzle(variant, seed, &Cancel::default())).count();
        println!(
            "  {:<44} mean {:>9.2?}  of {made}",
            format!("making a puzzle: {variant}"),
            start.elapsed() / made as u32
        );
    }
}

/// Each hint of whole games, with no time to work ahead.
pub fn guide() {
    let cancel = Cancel::default();
    for variant in Variant::ALL {
        let (mut times, mut overruled, mut won) = (Vec::new(), 0, 0);
        let levels = [Level::Medium, Level::Hard, Level::Hard, Level::Hard];
        for made in levels
            .into_iter()
            .zip(3000..)
            .filter_map(|(level, seed)| winnable_deal(variant, level, seed, &cancel))
        {
            let (opening, mut line, mut asked) =
                (Position::new(variant, &made.deal), Vec::new(), Instant::now());
            follow_guide(
                Inquiry { known_wins: vec![made.line], ..Inquiry::at(&opening) },
                &cancel,
                |_, advice| {
                    times.push(std::mem::replace(&mut asked, Instant::now()).elapsed());
                    overruled += usize::from(advice.basis == Basis::Overruled);
                    line.push(advice.mv);
                },
            );
            won += usize::from(opening.is_won_by(&line));
        }
        times.sort();
        let most = times[times.len() * 95 / 100];
        crate::report(&format!("a hint that keeps a win, {variant}"), times);
        println!(
            "    95% within {most:.2?}; {overruled} overrule the coach; {won} of {} games won",
            levels.len()
        );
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
