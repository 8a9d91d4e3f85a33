use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::common::{Failure, remark};
use crate::ai::review::{PlayedLine, Review};
use crate::ai::{Cancel, Progress};
use crate::rules::{Deal, DealNumber, Position, Variant, WrittenDeal, parse_moves};
use crate::text;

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
    let review = review_with_progress(&line)?;
    for (place, (position, mv)) in line.turns().enumerate() {
        write!(out, "{}\t{mv}\t{}\t", place + 1, review.outlooks[place + 1].percent())?;
        match review.marks.get(&place) {
            Some(mark) => {
                let judgement: &str = mark.judgement.into();
                writeln!(
                    out,
                    "{judgement}\t{}\t{}",
                    mark.better(),
                    text::mark(position, mv, mark)
                )?;
            }
            None => writeln!(out, "fine\t\t")?,
        }
    }
    Ok(())
}

/// A review that takes a while says how far it has got, on standard error.
fn review_with_progress(line: &PlayedLine) -> Result<Review, Failure> {
    const BETWEEN_REMARKS: Duration = Duration::from_secs(3);
    let (progress, (sender, finished)) = (&Progress::default(), mpsc::channel());
    std::thread::scope(|scope| {
        scope.spawn(move || sender.send(Review::of(line, progress, &Cancel::default())));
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
