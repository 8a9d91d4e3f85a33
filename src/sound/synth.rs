//! Turns a layer into samples, a little differently each time.

use std::f32::consts::{PI, TAU};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::recipes::{Layer, Seconds, Signal};

/// Samples a second.
pub(super) type Rate = u32;

// How far one playing can stray from the recipe, as a share.
const NOISE_PITCH_SPREAD: f32 = 0.1;
/// A few cents, so that the notes stay in tune.
const SINE_PITCH_SPREAD: f32 = 0.003;
const LEVEL_SPREAD: f32 = 0.15;
const LENGTH_SPREAD: f32 = 0.08;

/// A layer has fallen by e to this power at its end.
const DECAY: f32 = 3.5;
/// The inverse of the noise filters' Q.
const DAMPING: f32 = 1.1;

pub(super) struct Voice {
    layer: Layer,
    detune: f32,
    /// From one sample to the next.
    step: Seconds,
    /// Negative until it starts.
    time: Seconds,
    filters: [BandPass; 2],
    rng: Xoshiro256PlusPlus,
}

impl Voice {
    pub(super) fn new(
        layer: Layer,
        delay: Seconds,
        gain: f32,
        rate: Rate,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Self {
        let mut stray = |spread: f32| 1.0 + rng.random_range(-spread..=spread);
        let is_noise = matches!(layer.source, Signal::Noise(..));
        Self {
            layer: Layer {
                level: gain * layer.level * stray(LEVEL_SPREAD),
                length: layer.length * stray(LENGTH_SPREAD),
                ..layer
            },
            detune: stray(if is_noise { NOISE_PITCH_SPREAD } else { SINE_PITCH_SPREAD }),
            step: 1.0 / rate as f32,
            time: -delay - layer.start,
            filters: Default::default(),
            rng: Xoshiro256PlusPlus::from_rng(rng),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.time >= self.layer.length
    }

    pub(super) fn add_to(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if (0.0..self.layer.length).contains(&self.time) {
                *sample += self.source() * self.envelope();
            }
            self.time += self.step;
        }
    }

    /// It starts and ends at nothing, or there would be a click.
    fn envelope(&self) -> f32 {
        let Layer { attack, length, level, .. } = self.layer;
        let (rise, fall) =
            ((self.time / attack).min(1.0), ((self.time - attack) / (length - attack)).max(0.0));
        level * rise * rise * (3.0 - 2.0 * rise) * (-DECAY * fall).exp() * (1.0 - fall)
    }

    fn source(&mut self) -> f32 {
        match self.layer.source {
            Signal::Sine(pitch) => (TAU * pitch * self.detune * self.time).sin(),
            Signal::Noise(from, to) => {
                let pitch = (from + (to - from) * self.time / self.layer.length) * self.detune;
                let cycles = (pitch * self.step).min(0.45);
                // A narrower band passes less of the noise.
                let white = self.rng.random_range(-1.0..1.0) * 0.6 / cycles.sqrt();
                let slope = (PI * cycles).tan();
                self.filters.iter_mut().fold(white, |input, filter| filter.pass(input, slope))
            }
        }
    }
}

/// A state-variable filter, which stays stable while its pitch glides.
#[derive(Default)]
struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    fn pass(&mut self, input: f32, slope: f32) -> f32 {
        let band = (self.band + slope * (input - self.low)) / (1.0 + slope * (slope + DAMPING));
        self.low += 2.0 * slope * band;
        self.band = 2.0 * band - self.band;
        DAMPING * band
    }
}
