//! Makes a Medium deal: a forgiving one, in which one swap of two cards has laid a trap.
//!
//! A deal that is merely less forgiving is won by the players whose habits suit it, and lost by
//! the rest. A trap in a deal that suits them all catches every style alike, and is there to be seen.

use rand::{RngExt, SeedableRng};

use super::judges::{Survey, needs_thought};
use crate::ai::Cancel;
use crate::ai::coach::{coach_win, quick_game};
use crate::ai::frozen::{Band, RatedDeals, WinnableDeal};
use crate::ai::stable_rng::Xoshiro;
use crate::rules::{CARD_COUNT, Deal, Position, Variant};

/// The crowd's rate on the deal to start from.
const FORGIVING: Band = Band { least: 35, most: 100 };
/// After so many swaps have been tried on a deal, at either stage, a new deal is quicker.
const PATIENCE: usize = 1000;
/// Positions for each plan of the hasty game that spares the coach most deals that it would lose.
const SIFTING_BUDGET: usize = 30;

pub fn deal(variant: Variant, seed: u64, cancel: &Cancel) -> Option<WinnableDeal> {
    let mut rng = Xoshiro::seed_from_u64(seed);
    while !cancel.is_cancelled() {
        let first =
            RatedDeals::new(variant, FORGIVING, rng.random(), || cancel.is_cancelled()).next()?;
        if let Some(forgiving) = for_every_style(variant, first.deal, &mut rng, cancel)
            && let Some(made) = with_a_trap(variant, &forgiving, &mut rng, cancel)
        {
            return Some(made);
        }
    }
    None
}

fn with_a_swap(deal: &Deal, rng: &mut Xoshiro) -> Option<Deal> {
    let mut cards = deal.cards();
    cards.swap(rng.random_range(0..CARD_COUNT), rng.random_range(0..CARD_COUNT));
    cards.as_slice().try_into().ok().map(Deal::Written)
}

fn for_every_style(
    variant: Variant,
    mut deal: Deal,
    rng: &mut Xoshiro,
    cancel: &Cancel,
) -> Option<Deal> {
    let mut survey = Survey::of(&Position::new(variant, &deal), rng);
    for _ in (0..PATIENCE).take_while(|_| !cancel.is_cancelled()) {
        if survey.suits_every_style() {
            return Some(deal);
        }
        let other = with_a_swap(&deal, rng)?;
        if let Some(better) = survey.bettered_by(&Position::new(variant, &other), rng) {
            (deal, survey) = (other, better);
        }
    }
    None
}

fn with_a_trap(
    variant: Variant,
    forgiving: &Deal,
    rng: &mut Xoshiro,
    cancel: &Cancel,
) -> Option<WinnableDeal> {
    for _ in (0..PATIENCE).take_while(|_| !cancel.is_cancelled()) {
        let deal = with_a_swap(forgiving, rng)?;
        let start = Position::new(variant, &deal);
        if needs_thought(&start, rng)
            && quick_game(&start, SIFTING_BUDGET).is_won()
            && let Some(line) = coach_win(&start, cancel)
        {
            return Some(WinnableDeal { deal, line });
        }
    }
    None
}
