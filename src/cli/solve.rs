use std::io::Write;
use std::time::Duration;

use super::Failure;
use super::batch::Batch;
use crate::ai::solver::{Verdict, solve};
use crate::rules::{Position, parse_moves};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// Moves to play first; the winning moves then start after them
    #[arg(long)]
    moves: Option<String>,
    /// The time limit for each deal
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim().parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 1 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let (variant, moves) =
        (arguments.batch.game, parse_moves(&arguments.moves.unwrap_or_default())?);
    arguments.batch.run(out, |deal, cancel| {
        let mut position = Position::new(variant, deal);
        position
            .play_all(&moves)
            .map_err(|error| Failure::Other(format!("deal {deal}: {error}")))?;
        Ok(match solve(&position, arguments.seconds, cancel) {
            Verdict::Winnable(line) => ("winnable", line),
            Verdict::Unwinnable => ("unwinnable", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        })
    })
}
