//! The value network: from the facts about a view to the chance of winning from it.
//!
//! It uses only the basic operations on `f32`, in a fixed order. IEEE 754 defines those exactly,
//! so every platform computes the same values.

use std::sync::OnceLock;

use super::feature_groups::{FEATURE_COUNT, Feature, INPUTS};
use crate::ai::cards::ones;
use crate::ai::tuning::Tuning;
use crate::ai::weights_file::{self, Architecture};
use crate::rules::Variant;

/// Units in each of the two hidden layers.
pub(super) const WIDTH: usize = 64;
pub(super) type Row = [f32; WIDTH];

/// The rows are one for each feature, one for each unit of the first layer, then these two.
pub(super) const SECOND_LAYER: usize = FEATURE_COUNT;
pub(super) const SECOND_BIAS: usize = SECOND_LAYER + WIDTH;
pub(super) const OUTPUT: usize = SECOND_BIAS + 1;
#[cfg(feature = "internal")]
pub(super) const ROW_COUNT: usize = OUTPUT + 1;

/// A stored row is an `f32` scale, then a signed byte for each weight.
const STORED_ROW: usize = size_of::<f32>() + WIDTH;

pub(super) const ARCHITECTURE: Architecture = INPUTS.with(WIDTH);

pub(super) struct Network {
    pub rows: Vec<Row>,
}

/// What each layer made of one view.
#[cfg_attr(not(feature = "internal"), expect(dead_code, reason = "training reads the layers"))]
pub(super) struct Activations {
    pub first: Row,
    pub second: Row,
    pub log_odds: f32,
}

impl Network {
    /// The network that the coach plays `variant` with.
    pub fn trained(variant: Variant) -> &'static Self {
        static ALL: [OnceLock<Network>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[variant as usize].get_or_init(|| Self::from_bytes(Tuning::of(variant).weights))
    }

    #[expect(clippy::expect_used, reason = "the files are built in, and the tests load each")]
    fn from_bytes(file: &[u8]) -> Self {
        let bytes = weights_file::check(ARCHITECTURE, file).expect("train the coach again");
        let rows = bytes.as_chunks::<STORED_ROW>().0.iter().map(|&[a, b, c, d, weights @ ..]| {
            let scale = f32::from_le_bytes([a, b, c, d]);
            weights.map(|weight| f32::from(weight.cast_signed()) * scale)
        });
        Self { rows: rows.collect() }
    }

    #[cfg(feature = "internal")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.iter().flat_map(|row| {
            let largest =
                row.iter().fold(f32::EPSILON, |largest, weight| weight.abs().max(largest));
            let scale = largest / f32::from(i8::MAX);
            let weights = row.map(|weight| ((weight / scale).round() as i8).cast_unsigned());
            scale.to_le_bytes().into_iter().chain(weights)
        });
        weights_file::wrap(ARCHITECTURE, &rows.collect::<Vec<u8>>())
    }

    pub fn run(&self, features: &[Feature]) -> Activations {
        let mut first = [0.0; WIDTH];
        for feature in features {
            add_scaled(&mut first, &self.rows[feature.index()], 1.0);
        }
        let first = first.map(rectify);
        let mut second = self.rows[SECOND_BIAS];
        // Most units are 0. A mask of the rest saves a branch for each.
        let active = (0..WIDTH).fold(0, |mask, unit| mask | u64::from(first[unit] > 0.0) << unit);
        for unit in ones(active) {
            add_scaled(&mut second, &self.rows[SECOND_LAYER + unit], first[unit]);
        }
        let second = second.map(rectify);
        Activations { first, second, log_odds: dot(&second, &self.rows[OUTPUT]) }
    }
}

fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

/// Keeps several running sums, which the compiler can add at once.
pub(super) fn dot(left: &Row, right: &Row) -> f32 {
    const LANES: usize = 4;
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

/// The logistic function, strictly between 0 and 1. `f32::exp` differs between platforms, so this
/// takes (1 - x/n)ⁿ for e⁻ˣ.
pub(super) fn chance(log_odds: f32) -> f32 {
    const SQUARINGS: u32 = 8;
    const LEAST: f32 = -30.0;
    /// Much more would round to certainty.
    const MOST: f32 = 14.0;
    let base = 1.0 - log_odds.clamp(LEAST, MOST) / f32::from(1_u16 << SQUARINGS);
    1.0 / (1.0 + squared(base, SQUARINGS))
}

/// Squares a number again and again. `f32::powi` may differ between platforms.
pub(super) fn squared(base: f32, times: u32) -> f32 {
    (0..times).fold(base, |power, _| power * power)
}

/// How much a small change in the log-odds changes a chance: greatest when it is even.
pub(super) fn variance(chance: f32) -> f32 {
    chance * (1.0 - chance)
}
