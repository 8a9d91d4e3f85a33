//! Plays practice games. They are shuffled here, so no numbered deal is ever trained on.

use crate::ai::cards::{Face, Foundations, KING, SUITS};
use crate::ai::coach::feature_groups::Feature;
use crate::ai::coach::features::describe;
use crate::ai::coach::network::variance;
use crate::ai::coach::search::{Plan, Search, final_value};
use crate::ai::stable_rng::{Mt, StableRng};
use crate::ai::view::{COLUMNS, Hidden, View};
use crate::rules::{CARD_COUNT, Variant};

/// Positions searched for each plan. More games teach more than deeper searches.
const BUDGET: usize = 60;
const ENDGAME_BUDGET: usize = 100;
/// A game with less variance than this teaches little, and is left with `LEAVING_CHANCE` at each plan.
const SETTLED: f32 = 0.005;
const LEAVING_CHANCE: f32 = 0.1;
/// λ: the share of a target that comes from further on than the next plan.
const LAMBDA: f32 = 0.7;
/// A head start is fewer cards than this.
const HEAD_START_LIMIT: usize = 50;
const DEALT_ROWS: usize = 7;

/// A view, and what the rest of its game showed it to be worth.
pub(super) struct Example {
    pub features: Box<[Feature]>,
    pub target: f32,
}

/// Plays one game, with a head start if it is `eased`. Returns an example for each plan.
pub(super) fn practise(
    variant: Variant,
    eased: bool,
    search: &mut Search,
    rng: &mut Mt,
) -> Vec<Example> {
    let head_start = if eased { rng.below(HEAD_START_LIMIT) } else { 0 };
    let (mut view, mut hidden) = opening(variant, head_start, rng);
    let mut plans = Vec::new();
    let outcome = loop {
        let budget = if view.stock > 0 { BUDGET } else { ENDGAME_BUDGET };
        let Some(plan) = search.best_plan(&view, budget) else {
            break final_value(&view);
        };
        if variance(plan.value) < SETTLED && rng.fraction() < LEAVING_CHANCE {
            break plan.value;
        }
        view = plan.end.clone();
        hidden.show_next(&mut view);
        plans.push(plan);
    };
    examples(&plans, outcome)
}

fn examples(plans: &[Plan], outcome: f32) -> Vec<Example> {
    let mut features = Vec::new();
    let mut target = outcome;
    let examples = plans.iter().rev().map(|plan| {
        describe(&plan.end, &mut features);
        let example = Example { features: features.as_slice().into(), target };
        target = plan.value + LAMBDA * (target - plan.value);
        example
    });
    examples.collect()
}

/// A random opening with about `head_start` cards already home, at least half of them from the
/// columns. Wins are rare in full games, and these easier ones show what leads to them.
fn opening(variant: Variant, head_start: usize, rng: &mut Mt) -> (View, Hidden) {
    let mut foundations = [[0; 2]; SUITS];
    for _ in 0..head_start {
        let height = &mut foundations[rng.below(SUITS)][rng.below(2)];
        *height = (*height + 1).min(KING - 1);
    }
    let mut view = View {
        variant,
        columns: Default::default(),
        waste: Default::default(),
        foundations: Foundations(foundations.map(|[one, other]| [one.max(other), one.min(other)])),
        stock: 0,
    };
    let home = view.cards_home();
    let mut heights = [DEALT_ROWS; COLUMNS];
    for _ in 0..home - rng.below(home / 2 + 1) {
        let standing: Vec<usize> = (0..COLUMNS).filter(|&column| heights[column] > 0).collect();
        heights[standing[rng.below(standing.len())]] -= 1;
    }
    view.stock = (CARD_COUNT - home - heights.iter().sum::<usize>()) as u8;

    let mut cards = view.unseen();
    rng.shuffle(&mut cards);
    view.columns = heights.map(|height| {
        let face_up = |row| row % 2 == 0 || row + 1 == height;
        (0..height)
            .filter_map(|row| if face_up(row) { cards.pop() } else { Some(Face::DOWN) })
            .collect()
    });
    let hidden = Hidden::guess(&view, cards);
    (view, hidden)
}
