//! Works through many deals in parallel, printing their rows in order.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::common::{Failure, remark};
use super::deal_list::DealList;
use crate::ai::Cancel;
use crate::rules::{Deal, Move, Position, Variant, WrittenDeal, format_moves, parse_moves};

/// The arguments that `solve` and `play` share.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").args(["deals", "cards"]).required(true))]
pub struct Batch {
    /// alternation, breakwater or interchange
    #[arg(long, default_value_t)]
    game: Variant,
    /// Deal numbers, such as 7 or 1-100,250
    #[arg(long, value_name = "LIST")]
    deals: Option<DealList>,
    /// 104 cards in dealing order
    #[arg(long)]
    cards: Option<WrittenDeal>,
    /// Moves to play first; the moves that are printed start after them
    #[arg(long)]
    moves: Option<String>,
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = super::common::parse_count::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

/// A deal's result as one word, and the moves that go with it.
pub type Finding = (&'static str, Vec<Move>);

impl Batch {
    /// Prints a row for each deal, then counts each result on standard error.
    pub fn run(
        self,
        out: &mut impl Write,
        examine: impl Fn(&Position, &Cancel) -> Finding + Sync,
    ) -> Result<(), Failure> {
        let moves = parse_moves(&self.moves.unwrap_or_default())?;
        self.deals.iter().flat_map(|list| &list.remarks).for_each(remark);
        let count = self.deals.as_ref().map_or(1, DealList::count);
        let deals = self
            .deals
            .into_iter()
            .flat_map(DealList::into_deals)
            .chain(self.cards.map(Deal::Written));
        let mut counts = BTreeMap::<&str, u64>::new();
        let mut total = Duration::ZERO;
        let timed = |deal: Deal, cancel: &Cancel| {
            let (start, mut position) = (Instant::now(), Position::new(self.game, &deal));
            position
                .play_all(&moves)
                .map_err(|error| Failure::Other(format!("deal {deal}: {error}")))?;
            Ok::<_, Failure>((deal, examine(&position, cancel), start.elapsed()))
        };
        in_parallel(deals, count, self.threads, timed, |found| {
            let (deal, (result, moves), time) = found?;
            *counts.entry(result).or_default() += 1;
            total += time;
            Ok(writeln!(out, "{deal}\t{result}\t{}\t{}", time.as_millis(), format_moves(&moves))?)
        })?;
        let share = |(result, found): (&&str, &u64)| {
            format!("{found} {result} ({:.1}%)", 100.0 * *found as f64 / count as f64)
        };
        let shares: Vec<String> = counts.iter().map(share).collect();
        remark(format_args!(
            "{}; {:.0} ms a deal",
            shares.join(", "),
            total.as_secs_f64() * 1000.0 / count as f64
        ));
        Ok(())
    }
}

/// Hands each result to `deliver` in the order of `items`, and stops at its first error.
pub fn in_parallel<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item> + Send,
    count: u64,
    threads: Option<NonZeroUsize>,
    work: impl Fn(Item, &Cancel) -> Done + Sync,
    mut deliver: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    const MOST_THREADS: u64 = 256;
    let threads =
        threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let progress =
        ProgressBar::new(count).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (items, cancel) = (Mutex::new(items.zip(0_u64..)), Cancel::default());
    let (sender, finished) = mpsc::channel();
    let delivered = thread::scope(|scope| {
        for sender in
            std::iter::repeat_n(sender, (threads as u64).min(count).min(MOST_THREADS) as usize)
        {
            let (items, cancel, work) = (&items, &cancel, &work);
            scope.spawn(move || {
                let next = || items.lock().ok()?.next().filter(|_| !cancel.is_cancelled());
                std::iter::from_fn(next)
                    .try_for_each(|(item, place)| sender.send((place, work(item, cancel))).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (place, done) in finished {
            progress.inc(1);
            early.insert(place, done);
            while let Some(done) = early.remove(&due) {
                due += 1;
                progress.suspend(|| deliver(done)).inspect_err(|_| cancel.cancel())?;
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    delivered
}
