use std::io::Write;
use std::time::Duration;

use super::batch::Batch;
use super::common::Failure;
use crate::ai::solver::{Verdict, solve};
use crate::rules::plain;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,

    /// The time limit for each deal
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = plain(text)
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|seconds| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 1 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.batch.run(out, |start, cancel| match solve(start, arguments.seconds, cancel) {
        Verdict::Winnable(line) => ("winnable", line),
        Verdict::Unwinnable => ("unwinnable", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    })
}
