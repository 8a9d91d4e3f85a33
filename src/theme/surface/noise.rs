//! Hash-based noise: it needs no tables and does not repeat.

/// One of many unrelated random patterns over the plane.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub const fn new(seed: u32) -> Self {
        Self(scramble(seed ^ 0x5bd1_e995))
    }

    /// An unrelated pattern for each `index`: one for every plank, fibre or octave.
    pub const fn fork(self, index: i32) -> Self {
        Self::new(self.0.wrapping_add(index.cast_unsigned()))
    }

    fn hash(self, column: i32, row: i32) -> u32 {
        let column = column.cast_unsigned().wrapping_mul(0x9e37_79b1);
        let row = row.cast_unsigned().wrapping_mul(0x85eb_ca77);
        scramble(column.wrapping_add(row) ^ self.0)
    }

    /// Uniform in 0..1 and unrelated to its neighbours.
    pub fn white(self, column: i32, row: i32) -> f32 {
        (self.hash(column, row) >> 8) as f32 / (1 << 24) as f32
    }

    /// Four coarse values in 0..1 for the price of one.
    pub fn white4(self, column: i32, row: i32) -> [f32; 4] {
        self.hash(column, row).to_le_bytes().map(|byte| f32::from(byte) / 256.0)
    }

    /// Smooth noise in -1..1 along a line.
    #[inline]
    pub fn wave(self, x: f32) -> f32 {
        let (cell, along) = split(x);
        2.0 * lerp(self.white(cell, 0), self.white(cell.wrapping_add(1), 0), ease(along)) - 1.0
    }

    /// Smooth noise in -1..1. Cheap, but its grid shows unless it is fine or stretched.
    #[inline]
    pub fn value(self, x: f32, y: f32) -> f32 {
        2.0 * blend_corners(x, y, |column, row, _, _| self.white(column, row)) - 1.0
    }

    /// Smooth noise in about -1..1 that hides its grid.
    #[inline]
    pub fn gradient(self, x: f32, y: f32) -> f32 {
        3.0 * blend_corners(x, y, |column, row, dx, dy| {
            let [slope_x, slope_y, ..] = self.white4(column, row);
            (slope_x - 0.5) * dx + (slope_y - 0.5) * dy
        })
    }

    /// Clouds in about -1..1; each octave is `roughness` times as strong as the one before.
    pub fn fractal(self, mut x: f32, mut y: f32, octaves: i32, roughness: f32) -> f32 {
        let (mut sum, mut strength) = (0.0, 1.0);
        for octave in 0..octaves {
            sum += strength * self.fork(octave).gradient(x, y);
            strength *= roughness;
            // Turned and shifted as well as doubled, so that the grids never line up.
            (x, y) = (1.6 * x - 1.2 * y + 0.37, 1.2 * x + 1.6 * y + 0.71);
        }
        sum
    }
}

const fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

/// Blends `corner(column, row, dx, dy)` over the four grid points around a place.
#[inline]
fn blend_corners(x: f32, y: f32, corner: impl Fn(i32, i32, f32, f32) -> f32) -> f32 {
    let ((column, dx), (row, dy)) = (split(x), split(y));
    let along = |row, dy| {
        let right = corner(column.wrapping_add(1), row, dx - 1.0, dy);
        lerp(corner(column, row, dx, dy), right, ease(dx))
    };
    lerp(along(row, dy), along(row.wrapping_add(1), dy - 1.0), ease(dy))
}

/// The cell holding `x` and the way across it, in 0..=1, for `x` within four million of zero.
///
/// A whole number may count as the end of the cell before. That is the price of avoiding
/// `floor` and `as i32`, which are slow on baseline x86-64.
pub fn split(x: f32) -> (i32, f32) {
    // Floats this large have no fraction, so the sum is rounded and its low bits count cells.
    const ROUNDER: f32 = (3 << 22) as f32;
    let rounded = x - 0.5 + ROUNDER;
    let cell = rounded.to_bits().wrapping_sub(ROUNDER.to_bits()).cast_signed();
    (cell, x - (rounded - ROUNDER))
}

pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// Goes smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    ease(((x - from) * (to - from).recip()).clamp(0.0, 1.0))
}

/// Falls from 1 at no distance to a half at `width`, with a long soft tail.
pub fn glow(distance: f32, width: f32) -> f32 {
    width * width / (width * width + distance * distance)
}

fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
