use std::io::Write;

use super::batch::Batch;
use super::common::Failure;
use crate::ai::Cancel;
use crate::ai::advice::follow_guide;
use crate::ai::coach::play_out;
use crate::ai::inquiry::Inquiry;
use crate::rules::{Move, Position};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// Follow the hints of a deal that can be won, which look at the hidden cards where they must
    #[arg(long)]
    guided: bool,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let play = if arguments.guided { guided_game } else { play_out };
    arguments.batch.run(out, |start, cancel| {
        let line = play(start, cancel);
        (if start.is_won_by(&line) { "won" } else { "lost" }, line)
    })
}

fn guided_game(start: &Position, cancel: &Cancel) -> Vec<Move> {
    let mut line = Vec::new();
    follow_guide(Inquiry::prepared(start, cancel), cancel, |_, advice| line.push(advice.mv));
    line
}
