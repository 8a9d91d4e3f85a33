//! Baize: a mat of curled fibres, gently mottled where the nap is brushed.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Pixel};
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, split};

const FIBRES: Noise = Noise::new(10);
const NAP: Noise = Noise::new(11);
const TUFTS: Noise = Noise::new(12);
const FUZZ: Noise = Noise::new(13);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    // Drawing fibres all over would be slow. Two mats of coprime sides never line up again.
    let under = Mat::<293>::new(FIBRES.fork(0), canvas.grain_size());
    let over = Mat::<367>::new(FIBRES.fork(1), canvas.grain_size());
    let nap = Field::new(canvas, 200, |x, y| {
        0.06 * NAP.fractal(3.0 * x, 3.0 * y, 3, 0.9)
            + 0.04 * TUFTS.fractal(37.0 * x, 37.0 * y, 2, 1.0)
    });
    canvas.render(0.42, |pixel| {
        let fibres = under.at(pixel) + over.at(pixel);
        let fuzz = FUZZ.white(pixel.column as i32, pixel.row as i32) - 0.5;
        base.mix(accent, nap.at(pixel) + 0.15 * fibres) * (1.0 + 0.03 * fibres + 0.08 * fuzz)
    })
}

/// A square of light and dark fibres that wraps at its edges and averages zero.
struct Mat<const SIDE: usize>(Vec<[f32; SIDE]>);

impl<const SIDE: usize> Mat<SIDE> {
    fn new(noise: Noise, grain_size: f32) -> Self {
        let mut mat = Self(vec![[0.0; SIDE]; SIDE]);
        let count = (SIDE * SIDE) as f32 / (6.0 * grain_size);
        for fibre in 0..count as i32 {
            mat.add_fibre(noise.fork(fibre), grain_size);
        }
        mat
    }

    fn add_fibre(&mut self, fibre: Noise, grain_size: f32) {
        let [mut x, mut y] = [0, 1].map(|axis| fibre.white(axis, 0) * SIDE as f32);
        let [heading, curl, length, sheen] = fibre.white4(0, 1);
        let (mut dy, mut dx) = (heading * TAU).sin_cos();
        let (sin, cos) = ((curl - 0.5) * 0.45 / grain_size).sin_cos();
        // Most fibres are buried in the mat; only a few catch the light or cast a shadow.
        let brightness = (2.0 * sheen - 1.0).powi(3);
        for _ in 0..((5.0 + 14.0 * length * length) * grain_size) as u32 {
            self.add_dot(x, y, brightness);
            (x, y) = (x + dx, y + dy);
            (dx, dy) = (cos * dx - sin * dy, sin * dx + cos * dy);
        }
    }

    fn add_dot(&mut self, x: f32, y: f32, brightness: f32) {
        let neighbours = |position| {
            let (cell, fraction) = split(position);
            let cell = cell.rem_euclid(SIDE as i32) as usize;
            [(cell, 1.0 - fraction), ((cell + 1) % SIDE, fraction)]
        };
        for (row, row_share) in neighbours(y) {
            for (column, column_share) in neighbours(x) {
                self.0[row][column] += brightness * row_share * column_share;
            }
        }
    }

    fn at(&self, pixel: Pixel) -> f32 {
        self.0[pixel.row as usize % SIDE][pixel.column as usize % SIDE]
    }
}
