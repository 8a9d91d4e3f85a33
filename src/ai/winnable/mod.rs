//! Deals that are known to be winnable, each with the line that wins it. See `docs/ai.md`.

mod looks;
mod shaping;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::shaping::Shaper;
use crate::ai::Cancel;
use crate::ai::coach::{play_out, quick_game};
use crate::ai::solver::find_win;
use crate::rules::{Deal, DealNumber, Move, Position, Variant};

/// Positions that the solver may spend on one candidate. Trying another is cheaper than more.
const SOLVER_BUDGET: usize = 50_000;
/// Positions for each plan of the game that sifts numbered deals. It is so careless that the coach
/// nearly always wins where it does.
const SIFTING_BUDGET: usize = 12;

/// How hard a winnable deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// The coach wins it without peeking.
    Easy,
    /// A win is proved, but the coach does not find it.
    Hard,
}

/// A deal, and moves that win it from the opening position.
#[derive(Clone, Debug)]
pub struct WinnableDeal {
    pub deal: Deal,
    pub line: Vec<Move>,
}

/// Finds or makes a deal. The same seed gives the same one. `None` means that it was cancelled.
pub fn winnable_deal(
    variant: Variant,
    level: Level,
    seed: u64,
    cancel: &Cancel,
) -> Option<WinnableDeal> {
    let mut rng = StdRng::seed_from_u64(seed);
    // Hardly any numbered deal of Interchange can be won.
    let mut shaper = (variant == Variant::Interchange).then(|| Shaper::new(&mut rng));
    while !cancel.is_cancelled() {
        let candidate = match &mut shaper {
            Some(shaper) => shaper.step(level, &mut rng),
            None => sift(variant, level, DealNumber::random(&mut rng)),
        };
        if let Some(deal) = candidate
            && let Some(line) = prove(&Position::new(variant, &deal), level, cancel)
        {
            return Some(WinnableDeal { deal, line });
        }
    }
    None
}

/// Keeps a numbered deal if a quick game suggests that it has the right level.
fn sift(variant: Variant, level: Level, number: DealNumber) -> Option<Deal> {
    let deal = Deal::Numbered(number);
    let won = quick_game(&Position::new(variant, &deal), SIFTING_BUDGET).is_won();
    (won == (level == Level::Easy)).then_some(deal)
}

/// A winning line, if the deal has that level.
fn prove(start: &Position, level: Level, cancel: &Cancel) -> Option<Vec<Move>> {
    let coach_win = || Some(play_out(start, cancel)).filter(|line| start.is_won_by(line));
    match level {
        Level::Easy => coach_win(),
        // A coach that was cancelled has not lost.
        Level::Hard => find_win(start, SOLVER_BUDGET, cancel)
            .filter(|_| coach_win().is_none() && !cancel.is_cancelled()),
    }
}
