//! Colours that keep their precision until they are dithered.

use std::ops::Mul;

use super::noise::lerp;
use crate::theme::Rgb;

/// sRGB channels from 0 to 255, free to stray outside that range while being mixed.
#[derive(Clone, Copy)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    /// Moves towards `other`, or away from it if `amount` is negative.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| lerp(self.0[channel], other.0[channel], amount)))
    }

    /// Rounds up with a chance equal to the fraction, given a `threshold` uniform in 0..1.
    pub fn dithered(self, threshold: f32) -> [u8; 4] {
        let [red, green, blue] = self.0.map(|channel| (channel + threshold) as u8);
        [red, green, blue, u8::MAX]
    }
}

impl From<Rgb> for Colour {
    fn from(rgb: Rgb) -> Self {
        Self(rgb.0.map(f32::from))
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, brightness: f32) -> Self {
        Self(self.0.map(|channel| channel * brightness))
    }
}
