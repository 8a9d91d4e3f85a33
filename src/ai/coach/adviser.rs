//! Chooses one move for a view, so that following the choices never repeats a position.

use std::collections::HashMap;

use super::network::Network;
use super::search::{Plan, Search, final_value};
use super::view::View;
use crate::rules::{Move, Variant};

/// The most moves in a row that could be taken back, before one that cannot.
const LONGEST_DETOUR: usize = 3;

/// Gives advice. What it remembers saves time and never changes an answer.
pub(super) struct Adviser {
    search: Search<'static>,
    rankings: HashMap<View, Vec<Move>>,
    expectations: HashMap<View, f32>,
}

impl Adviser {
    pub fn new(variant: Variant) -> Self {
        Self {
            search: Search::new(Network::trained(variant)),
            rankings: HashMap::new(),
            expectations: HashMap::new(),
        }
    }

    /// The move to play, unless the game is over.
    ///
    /// A cycle would hold no one-way move. So it could hold no view from which the favourites lead
    /// to one, nor any view that offers one. Splitting a run offers a move to a foundation, which
    /// leaves only moves that each empty one more column, and those make no cycle.
    pub fn choose(&mut self, view: &View) -> Option<Move> {
        let ranking = self.ranking(view);
        let &favourite = ranking.first()?;
        if self.favourites_lead_on(view.clone()) {
            return Some(favourite);
        }
        let mut steps = Vec::new();
        view.list_steps(&mut steps);
        let mut moves = ranking.into_iter().chain(steps.iter().map(|step| step.mv));
        Some(moves.find(|&mv| view.is_one_way(mv)).unwrap_or(favourite))
    }

    /// Whether playing the best-ranked move again and again soon makes a one-way move.
    fn favourites_lead_on(&mut self, mut view: View) -> bool {
        for _ in 0..=LONGEST_DETOUR {
            match self.ranking(&view).first() {
                Some(&mv) if view.is_one_way(mv) => return true,
                Some(&mv) => view.play(mv),
                None => break,
            }
        }
        false
    }

    /// The moves that begin a plan, the best first.
    fn ranking(&mut self, view: &View) -> Vec<Move> {
        if let Some(ranking) = self.rankings.get(view) {
            return ranking.clone();
        }
        let budget = if view.stock == 0 { 3000 } else { 300 } as usize;
        let mut plans = self.search.ranked_plans(view, budget);
        self.look_ahead(&mut plans);
        let ranking: Vec<Move> = plans.iter().map(|plan| plan.first).collect();
        self.rankings.insert(view.clone(), ranking.clone());
        ranking
    }

    /// Reorders the plans that are too close to call, by trying every card that could show next.
    fn look_ahead(&mut self, plans: &mut [Plan]) {
        let Some(best) = plans.first().map(|plan| plan.value) else { return };
        if !(0.002..=0.995).contains(&best) {
            return;
        }
        let margin = 0.3 * best * (1.0 - best);
        let close = plans.iter().take(3).take_while(|plan| plan.value >= best - margin).count();
        if close > 1 {
            for plan in plans[..close].iter_mut().filter(|plan| plan.end.awaits_card()) {
                plan.value = self.expectation(&plan.end);
            }
            plans[..close].sort_by(|a, b| b.value.total_cmp(&a.value));
        }
    }

    /// The mean value of the best plan after the card that `view` awaits.
    fn expectation(&mut self, view: &View) -> f32 {
        if let Some(&value) = self.expectations.get(view) {
            return value;
        }
        let (mut sum, mut cards) = (0.0, 0.0);
        for (face, copies) in view.unseen() {
            let mut next = view.clone();
            next.show(face);
            let plan = self.search.best_plan(&next, 20);
            sum += f32::from(copies) * plan.map_or_else(|| final_value(&next), |plan| plan.value);
            cards += f32::from(copies);
        }
        self.expectations.insert(view.clone(), sum / cards);
        sum / cards
    }
}
