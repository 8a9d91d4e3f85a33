//! Pebbled hide: small domes parted by creases, with pores and an uneven patina.

use super::canvas::Canvas;
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, glow, smoothstep, split};

const PEBBLES: Noise = Noise::new(70);
const STRETCH: Noise = Noise::new(71);
const PATINA: Noise = Noise::new(72);
const PORES: Noise = Noise::new(73);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let pebble_size = (canvas.height as f32 / 125.0).max(3.2);
    let pebbles_down = canvas.height as f32 / pebble_size;
    // Bends the straight sides of the pebbles and varies their size.
    let stretch = |noise: Noise| {
        Field::new(canvas, 360, |x, y| {
            let (x, y) = (pebbles_down * x, pebbles_down * y);
            1.1 * noise.gradient(0.11 * x, 0.11 * y) + 0.25 * noise.value(0.8 * x, 0.8 * y)
        })
    };
    let (stretch_x, stretch_y) = (stretch(STRETCH.fork(0)), stretch(STRETCH.fork(1)));
    let patina = Field::new(canvas, 180, |x, y| PATINA.fractal(2.4 * x, 2.4 * y, 6, 0.66));
    canvas.render(0.42, |pixel| {
        let x = 0.85 * pixel.column / pebble_size + stretch_x.at(pixel);
        let y = pixel.row / pebble_size + stretch_y.at(pixel);
        let Pebble { to_crease, facing_lamp, tone } = Pebble::under(x, y);
        let slope = smoothstep(0.6, 0.1, to_crease) * smoothstep(0.0, 0.12, to_crease);
        let crease = glow(to_crease, 0.1) * (0.5 + tone);
        let pore = PORES.white(pixel.column as i32, pixel.row as i32).powi(4);
        let sheen = 0.42 * slope * facing_lamp + 0.26 * patina.at(pixel);
        base.mix(accent, sheen) * (1.05 - 0.12 * crease - 0.07 * pore)
    })
}

/// A place on one cell of a Voronoi pattern.
struct Pebble {
    to_crease: f32,
    /// Positive on the upper left side of the dome and negative on the lower right.
    facing_lamp: f32,
    tone: f32,
}

impl Pebble {
    fn under(x: f32, y: f32) -> Self {
        let ((column, x), (row, y)) = (split(x), split(y));
        let (mut nearest, mut second) = (f32::MAX, f32::MAX);
        let (mut facing_lamp, mut tone) = (0.0, 0.0);
        for down in -1..2 {
            for across in -1..2 {
                let [centre_x, centre_y, shade, _] = PEBBLES.white4(column + across, row + down);
                let (dx, dy) = (across as f32 + centre_x - x, down as f32 + centre_y - y);
                let squared = dx * dx + dy * dy;
                second = second.min(squared.max(nearest));
                if squared < nearest {
                    (nearest, facing_lamp, tone) = (squared, 0.5 * dx + dy, shade);
                }
            }
        }
        Self { to_crease: second.sqrt() - nearest.sqrt(), facing_lamp, tone }
    }
}
