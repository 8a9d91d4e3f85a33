use std::io::Write;

use super::Failure;
use super::batch::Batch;
use crate::ai::coach::play_out;
use crate::rules::Position;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let variant = arguments.batch.game;
    arguments.batch.run(out, |deal, cancel| {
        let opening = Position::new(variant, deal);
        let line = play_out(&opening, cancel);
        Ok((if opening.is_won_by(&line) { "won" } else { "lost" }, line))
    })
}
