use std::io::Write;

use super::batch::Batch;
use super::common::Failure;
use crate::ai::coach::play_out;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.batch.run(out, |start, cancel| {
        let line = play_out(start, cancel);
        (if start.is_won_by(&line) { "won" } else { "lost" }, line)
    })
}
