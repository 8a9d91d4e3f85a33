//! Deals that are known to be winnable, each with the line that wins it. See `docs/ai.md`.

mod judges;
mod medium;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

#[cfg(feature = "internal")]
pub use self::judges::rates as judges_rates;

use crate::ai::Cancel;
use crate::ai::coach::{coach_win, quick_game};
use crate::ai::frozen::{Band, RatedDeals, WinnableDeal};
use crate::ai::solver::find_win;
use crate::ai::stable_rng::Xoshiro;
use crate::ai::tuning::Tuning;
use crate::game::Level;
use crate::rules::{Deal, DealNumber, Position, Variant};

/// Positions that the solver may spend on one candidate. Trying another is cheaper than more.
const SOLVER_BUDGET: usize = 50_000;
/// Positions for each plan of the hasty games that sift deals for Hard. The coach is slow, so it
/// is asked only about a deal on which each of them gets fewer than `HOPELESS` cards home.
const SIFTING_BUDGETS: [usize; 4] = [12, 30, 80, 200];
const HOPELESS: usize = 16;

// The crowd's rates. They are narrower than what is promised by more than the error of measuring them.
const EASY: Band = Band { least: 85, most: 100 };
const TRICKY: Band = Band { least: 1, most: 6 };

/// Finds or makes a deal. The same seed gives the same one. `None` means that it was cancelled.
pub fn winnable_deal(
    variant: Variant,
    level: Level,
    seed: u64,
    cancel: &Cancel,
) -> Option<WinnableDeal> {
    match level {
        // At the other levels, random moves hardly ever win.
        Level::Easy => {
            rated_deal(variant, EASY, Tuning::of(variant).random_games_lost, seed, cancel)
        }
        Level::Medium => medium::deal(variant, seed, cancel),
        Level::Tricky => rated_deal(variant, TRICKY, 0, seed, cancel),
        Level::Hard => hard_deal(variant, seed, cancel),
    }
}

/// One that the coach wins, and that so many `random_games` all lose.
fn rated_deal(
    variant: Variant,
    band: Band,
    random_games: usize,
    seed: u64,
    cancel: &Cancel,
) -> Option<WinnableDeal> {
    let mut rng = Xoshiro::seed_from_u64(seed);
    RatedDeals::new(variant, band, seed, || cancel.is_cancelled()).find_map(
        |WinnableDeal { deal, .. }| {
            let start = Position::new(variant, &deal);
            if (0..random_games).any(|_| random_play_wins(start.clone(), &mut rng)) {
                return None;
            }
            Some(WinnableDeal { line: coach_win(&start, cancel)?, deal })
        },
    )
}

fn hard_deal(variant: Variant, seed: u64, cancel: &Cancel) -> Option<WinnableDeal> {
    // A coach that was cancelled has not lost.
    let beats_coach =
        |start: &Position| coach_win(start, cancel).is_none() && !cancel.is_cancelled();
    if !Tuning::of(variant).has_hard_shuffles {
        // It is made instead, as one that a few of the crowd win.
        let mut deals = RatedDeals::new(variant, TRICKY, seed, || cancel.is_cancelled());
        return deals.find(|made| beats_coach(&Position::new(variant, &made.deal)));
    }
    let mut rng = Xoshiro::seed_from_u64(seed);
    while !cancel.is_cancelled() {
        let deal = Deal::Numbered(DealNumber::random(&mut rng));
        let start = Position::new(variant, &deal);
        let is_hopeless = |&budget: &usize| quick_game(&start, budget).cards_home() < HOPELESS;
        let (first, rest) = SIFTING_BUDGETS.split_at(1);
        if first.iter().all(is_hopeless)
            && let Some(line) = find_win(&start, SOLVER_BUDGET, cancel)
            && rest.iter().all(is_hopeless)
            && beats_coach(&start)
        {
            return Some(WinnableDeal { deal, line });
        }
    }
    None
}

pub fn random_play_wins(mut position: Position, rng: &mut impl rand::Rng) -> bool {
    /// Moves that undo each other can go on for ever.
    const MOST_MOVES: usize = 2000;
    (0..MOST_MOVES)
        .all(|_| position.legal_moves().choose(rng).is_some_and(|&mv| position.play(mv).is_ok()));
    position.is_won()
}
