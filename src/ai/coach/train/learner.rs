//! Fits the network to examples: cross-entropy loss, backpropagation and the Adam optimiser.

use std::array::from_fn;

use super::self_play::Example;
use crate::ai::coach::network::{
    Network, OUTPUT, ROW_COUNT, Row, SECOND_BIAS, SECOND_LAYER, WIDTH, add_scaled, chance, dot,
};
use crate::ai::stable_rng::{Mt, StableRng};

/// Adam's β₁ is 0.9 and its β₂ 0.998.
const ONE_MINUS_BETA_1: f32 = 0.1;
const ONE_MINUS_BETA_2: f32 = 0.002;
/// The mean square to begin with, which keeps the first steps short.
const FIRST_SQUARE: f32 = 0.01;
/// Gradients well below this move a weight in proportion, so that rare facts are not overfitted.
const EPSILON: f32 = 0.005;
/// The pull of every weight towards zero, as a share of the learning rate.
const WEIGHT_DECAY: f32 = 0.01;
/// The range of the random weights to begin with. Feature rows start small, as many are summed.
const FEATURE_SPREAD: f32 = 0.05;
const LAYER_SPREAD: f32 = 0.5;
/// Added to every gradient, so that the means of unused rows do not decay into subnormal numbers,
/// which are slow.
const FLOOR: f32 = 1e-12;

pub(super) struct Learner {
    pub network: Network,
    gradient: Vec<Row>,
    mean: Vec<Row>,
    mean_square: Vec<Row>,
}

impl Learner {
    pub fn new(rng: &mut Mt) -> Self {
        let rows = (0..ROW_COUNT).map(|row| {
            let spread = if row < SECOND_LAYER { FEATURE_SPREAD } else { LAYER_SPREAD };
            from_fn(|_| (rng.fraction() - 0.5) * spread)
        });
        Self {
            network: Network { rows: rows.collect() },
            gradient: vec![[0.0; WIDTH]; ROW_COUNT],
            mean: vec![[0.0; WIDTH]; ROW_COUNT],
            mean_square: vec![[FIRST_SQUARE; WIDTH]; ROW_COUNT],
        }
    }

    /// Takes one step of gradient descent.
    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Example>, rate: f32) {
        self.gradient.fill([FLOOR; WIDTH]);
        batch.for_each(|example| self.add_gradient(example));
        let weights = self.network.rows.as_flattened_mut().iter_mut();
        let means =
            self.mean.as_flattened_mut().iter_mut().zip(self.mean_square.as_flattened_mut());
        let keep = 1.0 - rate * WEIGHT_DECAY;
        for ((weight, gradient), (mean, square)) in
            weights.zip(self.gradient.as_flattened()).zip(means)
        {
            *mean += ONE_MINUS_BETA_1 * (gradient - *mean);
            *square += ONE_MINUS_BETA_2 * (gradient * gradient - *square);
            *weight = *weight * keep - rate * *mean / (square.sqrt() + EPSILON);
        }
    }

    fn add_gradient(&mut self, example: &Example) {
        let rows = &self.network.rows;
        let layers = self.network.run(&example.features);
        let error = chance(layers.log_odds) - example.target;
        let if_active = |unit: f32, error: f32| if unit > 0.0 { error } else { 0.0 };
        let second: Row = from_fn(|i| if_active(layers.second[i], error * rows[OUTPUT][i]));
        let first: Row =
            from_fn(|i| if_active(layers.first[i], dot(&second, &rows[SECOND_LAYER + i])));

        add_scaled(&mut self.gradient[OUTPUT], &layers.second, error);
        add_scaled(&mut self.gradient[SECOND_BIAS], &second, 1.0);
        for (row, unit) in self.gradient[SECOND_LAYER..].iter_mut().zip(layers.first) {
            add_scaled(row, &second, unit);
        }
        for feature in &example.features {
            add_scaled(&mut self.gradient[feature.index()], &first, 1.0);
        }
    }
}
