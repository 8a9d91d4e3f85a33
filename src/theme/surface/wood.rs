//! Flat-sawn planks: each is a slanting cut through the growth rings of its own log.

use super::canvas::{Canvas, Pixel};
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, smoothstep, split};

const PLANKS: Noise = Noise::new(20);
const PORES: Noise = Noise::new(21);
const WANDER: Noise = Noise::new(22);
const STREAKS: Noise = Noise::new(23);

/// Lengths are in picture heights.
const PLANK_WIDTH: f32 = 0.2;
const PLANK_LENGTH: f32 = 2.3;
const RING_WIDTH: f32 = 0.0062;
/// Keeps joints off the top and bottom edges, where they would look like a border.
const TOP_PLANK_HIDDEN: f32 = 0.3;

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let pixel_size = canvas.pixel_size();
    let pores_per_pixel = 0.93 / canvas.grain_size();
    // Rings too close to be drawn would shimmer, so small pictures get fewer.
    let ring_width = RING_WIDTH.max(2.2 * pixel_size);
    let wander = Field::new(canvas, 360, |x, y| {
        0.008 * WANDER.gradient(2.6 * x, 15.0 * y) + 0.0011 * WANDER.value(16.0 * x, 130.0 * y)
    });
    let streaks = Field::new(canvas, 360, |x, y| STREAKS.gradient(1.5 * x, 42.0 * y));
    canvas.render(0.27, |pixel| {
        let plank = Plank::under(pixel);
        let rings = (plank.distance_from_pith() + wander.at(pixel)) / ring_width;
        let (ring, season) = split(rings + 1.3 * plank.noise.wave(0.31 * rings));
        let late_wood = smoothstep(0.1, 0.85, season) * smoothstep(1.0, 0.82, season);
        let boldness = 0.35 + 0.65 * plank.noise.white(ring, 1);

        let along_pores = 0.055 * pores_per_pixel * pixel.column;
        let fibres = PORES.value(along_pores, pores_per_pixel * pixel.row);
        let pores = smoothstep(0.25, 0.9, fibres) * (0.3 + late_wood);

        let figure = 0.62 * late_wood * boldness + 0.17 * streaks.at(pixel) + 0.33 * pores - 0.21;
        let tone = 0.95 + 0.1 * plank.noise.white(0, 2) - 0.03 * fibres;
        base.mix(accent, figure) * (tone * plank.edge_light(pixel_size))
    })
}

/// A place on one plank, measured from its top left corner.
struct Plank {
    noise: Noise,
    along: f32,
    across: f32,
}

impl Plank {
    fn under(pixel: Pixel) -> Self {
        let (course, across) = split(pixel.y / PLANK_WIDTH + TOP_PLANK_HIDDEN);
        let stagger = 0.41 * course as f32 + 0.1;
        let (index, along) = split(pixel.x / PLANK_LENGTH + stagger);
        Self {
            noise: PLANKS.fork(course).fork(index),
            along: along * PLANK_LENGTH,
            across: across * PLANK_WIDTH,
        }
    }

    fn distance_from_pith(&self) -> f32 {
        let Self { noise, along, across } = *self;
        let [offset, slant, ..] = noise.white4(0, 3);
        let sideways = across - PLANK_WIDTH * (1.2 * offset - 0.1) + 0.02 * noise.wave(1.9 * along);
        let from_end = if slant < 0.5 { along } else { PLANK_LENGTH - along };
        let depth = 0.04 + 0.04 * from_end;
        (sideways * sideways + depth * depth).sqrt()
    }

    /// A dark joint with a lit bevel below it, kept faint so as not to rival a card's outline.
    fn edge_light(&self, pixel_size: f32) -> f32 {
        let gap = pixel_size.max(0.0013);
        let to_side = self.across.min(PLANK_WIDTH - self.across);
        let to_end = self.along.min(PLANK_LENGTH - self.along);
        let joint = smoothstep(1.2 * gap, 0.0, to_side.min(to_end));
        let bevel = smoothstep(gap, 0.0, (self.across - 1.5 * gap).abs());
        1.0 - 0.34 * joint + 0.07 * bevel
    }
}
