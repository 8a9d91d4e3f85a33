//! Settles close calls by playing on from each plan with guesses at the unseen cards.

use super::guesses::Guesses;
use super::network::variance;
use super::search::{Plan, Search, final_value};
use crate::ai::view::{Hidden, View};

/// Choices made in one trial. Longer trials add more luck than knowledge.
const TRIAL_LENGTH: usize = 6;
/// Positions searched for each of them.
const TRIAL_BREADTH: usize = 30;
/// The network's own opinion of a plan counts as this many trials.
const PRIOR_TRIALS: f32 = 6.0;
/// No plan is dropped after fewer trials than this.
const FEWEST_TRIALS: usize = 8;
/// A plan is dropped when it is this many standard errors short of beating the leader by `TRIFLE`.
const CONFIDENCE: f32 = 1.3;
/// A difference in log-odds that is not worth more trials.
const TRIFLE: f32 = 0.02;

/// The plan from `view` that does best on the same guesses, within about `budget` positions.
pub(super) fn race<'a>(
    search: &mut Search,
    view: &View,
    plans: &'a [Plan],
    budget: usize,
) -> Option<&'a Plan> {
    let mut runners: Vec<_> =
        plans.iter().map(|plan| Runner { plan, values: Vec::new() }).collect();
    let mut guesses = Guesses::new(view);
    let limit = search.work() + budget;
    while runners.len() > 1 && search.work() < limit {
        let hidden = guesses.deal();
        for runner in &mut runners {
            runner.values.push(trial(search, runner.plan.clone(), hidden.clone()));
        }
        runners.sort_by(|a, b| b.mean().total_cmp(&a.mean()));
        if matches!(&runners[..], [leader, .., last] if last.has_lost_to(leader)) {
            runners.pop();
        }
    }
    runners.first().map(|runner| runner.plan)
}

/// What a plan has come to a few cards later. Each choice on the way sees only a view.
fn trial(search: &mut Search, mut plan: Plan, mut hidden: Hidden) -> f32 {
    for _ in 0..TRIAL_LENGTH {
        hidden.show_until_choice(&mut plan.end);
        match search.best_plan(&plan.end, TRIAL_BREADTH) {
            Some(next) => plan = next,
            None => return final_value(&plan.end),
        }
    }
    plan.value
}

struct Runner<'a> {
    plan: &'a Plan,
    /// One for each trial.
    values: Vec<f32>,
}

impl Runner<'_> {
    fn mean(&self) -> f32 {
        let sum = PRIOR_TRIALS * self.plan.value + self.values.iter().sum::<f32>();
        self.plan.bias + sum / (PRIOR_TRIALS + self.values.len() as f32)
    }

    fn has_lost_to(&self, leader: &Self) -> bool {
        let gap = leader.mean() - self.mean();
        let misses = leader.values.iter().zip(&self.values).map(|(lead, own)| lead - own - gap);
        let error = misses.map(|miss| miss * miss).sum::<f32>().sqrt() / self.values.len() as f32;
        self.values.len() >= FEWEST_TRIALS
            && gap + TRIFLE * variance(leader.mean()) > CONFIDENCE * error
    }
}
