use std::io::Write;
use std::num::NonZeroU64;
use std::time::Instant;

use super::batch::in_parallel;
use super::common::{Failure, parse_count, parse_seed, remark, seeds};
use crate::ai::puzzles::make_puzzle;
use crate::rules::Variant;

#[derive(clap::Args)]
pub struct Arguments {
    /// alternation, breakwater or interchange
    #[arg(long, default_value_t)]
    game: Variant,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value = "1", value_parser = parse_count::<NonZeroU64>)]
    count: NonZeroU64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S", value_parser = parse_seed)]
    seed: Option<u64>,
}

pub fn run(
    &Arguments { game, count, seed }: &Arguments,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let make = |seed, cancel: &_| {
        let start = Instant::now();
        make_puzzle(game, seed, cancel).map(|puzzle| (puzzle, start.elapsed()))
    };
    let (count, mut seconds) = (count.get(), 0.0);
    in_parallel(seeds(seed, count), count, None, make, |made| {
        if let Some((puzzle, time)) = made {
            seconds += time.as_secs_f64();
            writeln!(out, "{puzzle}")?;
        }
        Ok(())
    })?;
    remark(format_args!("{count} made; {:.0} ms a puzzle", seconds * 1000.0 / count as f64));
    Ok(())
}
