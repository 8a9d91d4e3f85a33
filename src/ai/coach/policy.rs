//! Chooses one move for a view, so that following the choices never repeats a position.

use super::network::{Network, variance};
use super::search::{Plan, Search, final_value};
use super::trials::race;
use super::vote;
use crate::ai::cards::Face;
use crate::ai::tuning::Tuning;
use crate::ai::view::View;
use crate::rules::{Move, Source, Target, Variant};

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

/// The log-odds by which another plan must beat one that starts by turning a hidden card. Other
/// moves that a player would think of first get a share of this.
const NATURAL: f32 = 0.06;

/// Where the coach would go after a move, as far as the next card that cannot be foreseen.
pub(in crate::ai) struct Prospect {
    pub line: Vec<Move>,
    /// Of winning from its end.
    pub log_odds: f32,
}

/// Gives advice. It keeps only buffers, so no answer depends on an earlier one.
pub(in crate::ai) struct Policy {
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
        let favourite = race(&mut self.search, view, &plans, budget)?.first;
        Some(if needs_vote(view, best) { vote::winner(view, favourite) } else { favourite })
    }

    /// Every first move that has a plan, from the best down, apart from the `chosen` one.
    pub fn runners_up(&mut self, view: &View, chosen: Move) -> Vec<Move> {
        self.plans(view).into_iter().map(|plan| plan.first).filter(|&mv| mv != chosen).collect()
    }

    /// The best plan that starts with a move, even one that the search leaves out.
    pub fn prospect(&mut self, view: &View, mv: Move) -> Prospect {
        let (next, mut line) = (view.after(mv), vec![mv]);
        let chance = if mv == Move::Draw || next.turning().is_some() {
            self.search.value(&next)
        } else {
            let best = self.plans(&next).first().map_or(final_value(&next), |plan| plan.value);
            line.extend(self.search.best_line());
            best
        };
        Prospect { line, log_odds: log_odds(chance) }
    }

    /// The best plan, and any others that are worth a race against it.
    ///
    /// A cycle could hold only reversible moves. Each must raise the value of the best irreversible
    /// plan, which depends on the view alone, so they cannot lead back either.
    pub(super) fn shortlist(&mut self, view: &View) -> Vec<Plan> {
        let mut plans = self.plans(view);
        let current = irreversible_value(view, &plans);
        for plan in &mut plans {
            plan.bias = NATURAL * naturalness(view, plan.first) * variance(plan.value);
        }
        plans.sort_by(|a, b| b.appeal().total_cmp(&a.appeal()));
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
    pub(super) fn plans(&mut self, view: &View) -> Vec<Plan> {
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

/// How readily a player would think of a move, from 0 to 1.
pub(in crate::ai) fn naturalness(view: &View, mv: Move) -> f32 {
    let Move::Transfer { from, to, count } = mv else { return 0.0 };
    match (to, view.under(from, count)) {
        (Target::Column(column), _) if view.columns[column.index()].is_empty() => 0.0,
        (_, Some(Face::DOWN)) => 1.0,
        (_, None) if from != Source::Waste => 0.8,
        _ if view.is_progress(mv) => 0.5,
        _ => 0.0,
    }
}

fn needs_vote(view: &View, best: &Plan) -> bool {
    best.value < AS_GOOD_AS_WON && vote::is_possible(view)
}

fn is_close(best: &Plan, rival: &Plan) -> bool {
    let variance = variance(best.value);
    // With no stock, trials search too little to add anything.
    let can_race = Tuning::of(best.end.variant).tries_out_plans && best.end.stock > 0;
    can_race && variance >= LEAST_VARIANCE && best.appeal() - rival.appeal() <= CLOSE * variance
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

pub(super) fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-12, 1.0 - 1e-6);
    (chance / (1.0 - chance)).ln()
}
