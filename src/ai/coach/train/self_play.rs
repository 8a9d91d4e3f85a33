//! Plays practice games. They have no deal: each unseen card is drawn by lot as it shows.

use super::Dice;
use crate::ai::coach::features::{Feature, describe};
use crate::ai::coach::network::Network;
use crate::ai::coach::pile::Face;
use crate::ai::coach::search::{Search, final_value};
use crate::ai::coach::view::View;
use crate::rules::{CARD_COUNT, Variant};

/// A view, and what the rest of its game showed it to be worth.
pub(super) struct Example {
    pub features: Box<[Feature]>,
    pub target: f32,
}

pub(super) struct SelfPlay {
    variant: Variant,
    /// Views from earlier games whose outcome was in doubt, to be played again with other luck.
    replays: Vec<View>,
    pub stats: (usize, f32, f32),
}

impl SelfPlay {
    pub fn new(variant: Variant) -> Self {
        Self { variant, replays: Vec::new(), stats: (0, 0.0, 0.0) }
    }

    /// Plays games until they have given at least `count` examples.
    pub fn examples(
        &mut self,
        network: &Network,
        count: usize,
        percent: usize,
        dice: &mut Dice,
    ) -> Vec<Example> {
        let mut search = Search::new(network);
        let mut examples = Vec::new();
        while examples.len() < count {
            let eased = 0.5 + (0.1 - 0.5) * (percent as f32 / 50.0).min(1.0);
            let mut real = false;
            let start = self.replays.pop().unwrap_or_else(|| {
                let head_start = if dice.fraction() < eased { dice.below(50) } else { 0 };
                real = head_start == 0;
                opening(self.variant, head_start, dice)
            });
            let v = self.play(start, &mut search, dice, &mut examples);
            self.stats.0 += 1;
            if real {
                self.stats.1 += 1.0;
                self.stats.2 += v;
            }
        }
        examples
    }

    fn play(
        &mut self,
        mut view: View,
        search: &mut Search,
        dice: &mut Dice,
        examples: &mut Vec<Example>,
    ) -> f32 {
        let mut unseen = unseen_cards(&view);
        let mut plans = Vec::new();
        let mut replay_due = 0.0;
        let mut target = loop {
            if view.awaits_card() {
                view.show(unseen.swap_remove(dice.below(unseen.len())));
            }
            let Some(plan) = search.best_plan(&view, 200) else {
                break final_value(&view);
            };
            let doubt = plan.value * (1.0 - plan.value);
            if doubt < 0.005 && dice.fraction() < 0.1 {
                break plan.value;
            }
            view = plan.end.clone();
            if view.stock > 0 && dice.fraction() < replay_due * doubt {
                self.replays.push(view.clone());
                replay_due = 0.0;
            }
            plans.push(plan);
        };
        let last = target;
        let mut features = Vec::new();
        for plan in plans.iter().rev() {
            describe(&plan.end, &mut features);
            examples.push(Example { features: features.as_slice().into(), target });
            target = plan.value + 0.7 * (target - plan.value);
        }
        last
    }
}

fn unseen_cards(view: &View) -> Vec<Face> {
    view.unseen().flat_map(|(face, copies)| std::iter::repeat_n(face, copies.into())).collect()
}

/// A random opening with `head_start` cards already home, which are missing from the columns and
/// the stock. Wins are rare in full games, and these easier ones show what leads to them.
fn opening(variant: Variant, head_start: usize, dice: &mut Dice) -> View {
    let mut foundations = [[0_u8; 2]; 4];
    let mut heights = [7_usize; 7];
    for _ in 0..head_start {
        let pile = &mut foundations[dice.below(4)][dice.below(2)];
        *pile = (*pile + 1).min(12);
    }
    foundations.iter_mut().for_each(|pair| pair.sort_by(|a, b| b.cmp(a)));
    let mut view = View {
        variant,
        columns: [[].into_iter().collect(); 7],
        waste: [].into_iter().collect(),
        foundations,
        stock: 0,
    };
    for _ in 0..view.cards_home() - dice.below(view.cards_home() / 2 + 1) {
        let standing: Vec<usize> = (0..7).filter(|&column| heights[column] > 0).collect();
        heights[standing[dice.below(standing.len())]] -= 1;
    }
    view.stock = (CARD_COUNT - view.cards_home() - heights.iter().sum::<usize>()) as u8;
    let mut unseen = unseen_cards(&view);
    for (pile, height) in view.columns.iter_mut().zip(heights) {
        for row in 0..height {
            let face_up = row % 2 == 0 || row + 1 == height;
            pile.push(if face_up {
                unseen.swap_remove(dice.below(unseen.len()))
            } else {
                Face::DOWN
            });
        }
    }
    view
}
