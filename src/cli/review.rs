use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::common::{Failure, remark};
use crate::ai::Progress;
use crate::ai::review::PlayedLine;
use crate::engine::{Criticism, ReviewedMove, review_line};
use crate::rules::{Deal, DealNumber, Position, Variant, WrittenDeal, parse_moves};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").args(["deal", "cards"]).required(true))]
pub struct Arguments {
    /// alternation, breakwater or interchange
    #[arg(long, default_value_t)]
    game: Variant,
    /// A PySolFC deal number
    #[arg(long, value_name = "N")]
    deal: Option<DealNumber>,
    /// 104 cards in dealing order
    #[arg(long)]
    cards: Option<WrittenDeal>,
    /// The moves that were played, such as "d w3 47x3"
    #[arg(long)]
    moves: String,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let deal = arguments.deal.map(Deal::Numbered).or(arguments.cards.map(Deal::Written));
    let deal = deal.ok_or_else(|| Failure::Other("give --deal or --cards".into()))?;
    let line =
        PlayedLine::new(&Position::new(arguments.game, &deal), parse_moves(&arguments.moves)?)?;
    for (reviewed, number) in review_with_progress(&line)?.into_iter().zip(1..) {
        write!(out, "{number}\t{}\t{}\t", reviewed.mv, reviewed.chances)?;
        match reviewed.criticism {
            Some(Criticism { judgement, better, reason }) => {
                writeln!(out, "{}\t{better}\t{reason}", <&str>::from(judgement))?
            }
            None => writeln!(out, "fine\t\t")?,
        }
    }
    Ok(())
}

/// A review that takes a while says how far it has got, on standard error.
fn review_with_progress(line: &PlayedLine) -> Result<Vec<ReviewedMove>, Failure> {
    const BETWEEN_REMARKS: Duration = Duration::from_secs(3);
    let (progress, (sender, finished)) = (&Progress::default(), mpsc::channel());
    std::thread::scope(|scope| {
        scope.spawn(move || sender.send(review_line(line, progress)));
        loop {
            match finished.recv_timeout(BETWEEN_REMARKS) {
                Ok(review) => return Ok(review),
                Err(RecvTimeoutError::Timeout) => {
                    remark(format_args!(
                        "reviewing: {:.0}% (Ctrl+C stops it)",
                        100.0 * progress.share()
                    ));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::Other("the review failed".into()));
                }
            }
        }
    })
}
