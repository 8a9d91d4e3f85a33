use std::io::Write;
use std::num::NonZeroU64;
use std::time::Instant;

use super::batch::in_parallel;
use super::common::{Failure, parse_seed, remark, seeds};
use crate::ai::frozen::WinnableDeal;
use crate::ai::winnable::winnable_deal;
use crate::game::Level;
use crate::rules::{Variant, format_moves, plain};

#[derive(clap::Args)]
pub struct Arguments {
    /// alternation, breakwater or interchange
    #[arg(long, default_value_t)]
    game: Variant,
    /// The coach wins all but hard deals; model players win most easy, some medium and few tricky ones
    #[arg(long, value_name = "easy|medium|tricky|hard", value_parser = parse_level)]
    level: Level,
    /// How many deals to find
    #[arg(long, value_name = "K", default_value = "1", value_parser = super::common::parse_count::<NonZeroU64>)]
    count: NonZeroU64,
    /// The same seed gives the same deals [default: a random one]
    #[arg(long, value_name = "S", value_parser = parse_seed)]
    seed: Option<u64>,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    plain(text).trim().parse().map_err(|_| "choose easy, medium, tricky or hard")
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let &Arguments { game, level, count, seed } = arguments;
    let count = count.get();
    let find = |seed, cancel: &_| {
        let start = Instant::now();
        winnable_deal(game, level, seed, cancel).map(|found| (found, start.elapsed()))
    };
    let mut seconds = 0.0;
    in_parallel(seeds(seed, count), count, None, find, |found| {
        if let Some((WinnableDeal { deal, line }, time)) = found {
            seconds += time.as_secs_f64();
            writeln!(out, "{deal}\t{}", format_moves(&line))?;
        }
        Ok(())
    })?;
    remark(format_args!("{count} found; {:.0} ms a deal", seconds * 1000.0 / count as f64));
    Ok(())
}
