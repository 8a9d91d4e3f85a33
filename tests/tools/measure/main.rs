//! Measures the figures in `docs/ai.md` and `docs/solver.md`. It reads deals as
//! `alternation-cli winnable` prints them: `… | cargo run --release --example measure WHAT GAME`.

mod advice;
mod careful;
mod ordinary;
mod reviews;
mod steps;

use std::error::Error;

use alternation::internal::{Member, Playout, random_play_wins, solve, solve_on_all_cores};
use alternation::rules::{Position, Variant};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments == ["work"] {
        println!("{}", alternation::internal::work_on_fixed_positions());
        return Ok(());
    }
    let [what, variant] = arguments.as_slice() else {
        return Err("give WHAT and GAME, or work".into());
    };
    let (variant, mut openings): (Variant, _) = (variant.parse()?, Vec::new());
    for row in std::io::stdin().lines() {
        openings
            .push(Position::new(variant, &row?.split('\t').next().unwrap_or_default().parse()?));
    }
    match what.as_str() {
        "rates" => rates(&openings),
        "careful" => careful::rates(&openings),
        "midgame" => advice::midgame(&openings, solve),
        "midgame-all-cores" => advice::midgame(&openings, solve_on_all_cores),
        "rescue" => advice::rescue(&openings),
        "guided" => advice::guided(&openings),
        "marks" => reviews::marks(&openings),
        "blunders" => reviews::blunders(&openings),
        "sloppiness" => reviews::sloppiness(&openings),
        _ => {
            return Err(
                "WHAT is rates, careful, midgame, midgame-all-cores, rescue, guided, marks, blunders or sloppiness"
                    .into(),
            );
        }
    }
    Ok(())
}

fn score(is_so: bool) -> f64 {
    100.0 * f64::from(u8::from(is_so))
}

fn percent(games: u64, is_won: impl FnMut(&u64) -> bool) -> f64 {
    100.0 * (0..games).filter(is_won).count() as f64 / games as f64
}

fn report(name: &str, rates: impl Iterator<Item = f64>) {
    let mut rates: Vec<f64> = rates.collect();
    rates.sort_by(f64::total_cmp);
    if let (Some(least), Some(most)) = (rates.first(), rates.last()) {
        let mean = rates.iter().sum::<f64>() / rates.len() as f64;
        println!("{name}: {mean:.1} on average, from {least:.0} to {most:.0}, of {}", rates.len());
    }
}

/// How often members of the crowd who had no part in making a deal win it, and two other players.
fn rates(openings: &[Position]) {
    let mut rng = StdRng::seed_from_u64(0);
    report(
        "crowd",
        openings
            .iter()
            .map(|start| f64::from(Playout::of(start).wins(Member(1 << 60), 2000)) / 20.0),
    );
    report(
        "ordinary",
        openings.iter().map(|start| percent(50, |&seed| ordinary::play(start, seed).1.is_won())),
    );
    report(
        "random",
        openings.iter().map(|start| percent(20, |_| random_play_wins(start.clone(), &mut rng))),
    );
}
