//! Chooses one move for a view, so that following the choices never repeats a position.

use super::network::{Network, variance};
use super::search::{Plan, Search};
use super::trials::race;
use crate::ai::view::View;
use crate::rules::{Move, Variant};

/// Positions in a first search, which is enough if it finds a chance above `AS_GOOD_AS_WON`.
const GLANCE: usize = 100;
const AS_GOOD_AS_WON: f32 = 0.998;
/// Positions in a full search.
const BREADTH: usize = 1500;
/// Only this many of the best plans may enter a race, or begin with a reversible move.
const SHORTLIST: usize = 3;
/// A plan is a close call if its log-odds are within about this much of the best.
const CLOSE: f32 = 0.4;
/// With less variance than this about the result, a race is not worth its time.
const LEAST_VARIANCE: f32 = 0.008;
/// Positions in a race for each unit of variance, as the stakes grow with it.
const RACE_PER_VARIANCE: f32 = 300_000.0;
/// The most positions in one race, which bounds the time that a hint takes.
const LONGEST_RACE: usize = 14_000;

/// Gives advice. It keeps only buffers, so no answer depends on an earlier one.
pub(super) struct Policy {
    search: Search<'static>,
}

impl Policy {
    pub fn new(variant: Variant) -> Self {
        Self { search: Search::new(Network::trained(variant)) }
    }

    /// The move to play, unless the game is over.
    pub fn choose(&mut self, view: &View) -> Option<Move> {
        if let Some(mv) = view.safe_move() {
            return Some(mv);
        }
        let plans = self.shortlist(view);
        let Some(best) = plans.first() else { return last_resort(view) };
        let budget = LONGEST_RACE.min((RACE_PER_VARIANCE * variance(best.value)) as usize);
        race(&mut self.search, view, &plans, budget).map(|plan| plan.first)
    }

    /// What [`Self::choose`] will say, if that takes no race to find out.
    pub fn foresee(&mut self, view: &View) -> Option<Move> {
        view.safe_move().or_else(|| match &self.shortlist(view)[..] {
            [only] => Some(only.first),
            _ => None,
        })
    }

    /// The best plan, and any others that are worth a race against it.
    ///
    /// A cycle could hold only reversible moves. Each must raise the value of the best irreversible
    /// plan, which depends on the view alone, so they cannot lead back either.
    fn shortlist(&mut self, view: &View) -> Vec<Plan> {
        let plans = self.plans(view);
        let current = irreversible_value(view, &plans);
        let mut shortlist: Vec<Plan> = Vec::new();
        for (place, plan) in plans.into_iter().enumerate() {
            let is_placed = place < SHORTLIST;
            if shortlist.first().is_some_and(|best| !is_placed || !is_close(best, &plan)) {
                break;
            }
            if view.is_irreversible(plan.first)
                || is_placed && self.irreversible_value_after(view, plan.first) > current
            {
                shortlist.push(plan);
            }
        }
        shortlist
    }

    fn irreversible_value_after(&mut self, view: &View, mv: Move) -> Option<f32> {
        let next = view.after(mv);
        irreversible_value(&next, &self.plans(&next))
    }

    /// The best plan for each first move, the best of them first.
    fn plans(&mut self, view: &View) -> Vec<Plan> {
        let plans = self.search.ranked_plans(view, GLANCE);
        if self.search.was_exhaustive()
            || plans.first().is_some_and(|best| best.value > AS_GOOD_AS_WON)
        {
            return plans;
        }
        self.search.ranked_plans(view, BREADTH)
    }
}

/// The value of the best plan that begins with an irreversible move. `None` is the lowest.
fn irreversible_value(view: &View, ranked: &[Plan]) -> Option<f32> {
    ranked.iter().find(|plan| view.is_irreversible(plan.first)).map(|plan| plan.value)
}

fn is_close(best: &Plan, rival: &Plan) -> bool {
    let variance = variance(best.value);
    // Breakwater stays in doubt too long to afford races, and Interchange deals are made for a
    // player that runs none. With no stock, trials search too little to add anything.
    let can_race = best.end.variant == Variant::Alternation && best.end.stock > 0;
    can_race && variance >= LEAST_VARIANCE && best.value - rival.value <= CLOSE * variance
}

/// For a view with no irreversible plan, where no move gains one: progress, or else a split that
/// allows it. That split is in no cycle, as no reversible move leads to a view with neither.
fn last_resort(view: &View) -> Option<Move> {
    let candidates = view.candidates();
    let progress = candidates.iter().find(|candidate| view.is_progress(candidate.mv));
    progress
        .or_else(|| candidates.iter().find(|candidate| candidate.then.is_some()))
        .map(|candidate| candidate.mv)
}
