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
    // Fewer in a small picture, where each still needs a few pixels.
    let pebbles_down = (canvas.height as f32 / 3.2).min(140.0);
    // Bends the straight sides of the pebbles and varies their size.
    let stretch = |noise: Noise| {
        Field::new(canvas, 360, |x, y| {
            let (x, y) = (pebbles_down * x, pebbles_down * y);
            1.1 * noise.gradient(0.11 * x, 0.11 * y) + 0.25 * noise.value(0.8 * x, 0.8 * y)
        })
    };
    let (stretch_x, stretch_y) = (stretch(STRETCH.fork(0)), stretch(STRETCH.fork(1)));
    let patina = Field::new(canvas, 180, |x, y| PATINA.fractal(2.4 * x, 2.4 * y, 6, 0.66));
    let mut nearby = Pebbles::around([0, 0]);
    canvas.render(0.42, |pixel| {
        let (column, x) = split(0.85 * pebbles_down * pixel.x + stretch_x.at(pixel));
        let (row, y) = split(pebbles_down * pixel.y + stretch_y.at(pixel));
        if nearby.square != [column, row] {
            nearby = Pebbles::around([column, row]);
        }
        let Spot { to_crease, facing_lamp, depth } = nearby.spot(x, y);
        let slope = smoothstep(0.6, 0.1, to_crease) * smoothstep(0.0, 0.12, to_crease);
        let crease = glow(to_crease, 0.1) * (0.5 + depth);
        let pore = PORES.white(pixel.column as i32, pixel.row as i32).powi(4);
        let sheen = 0.42 * slope * facing_lamp + 0.19 * patina.at(pixel);
        base.mix(accent, sheen) * (1.05 - 0.12 * crease - 0.09 * pore)
    })
}

/// The Voronoi cells of one grid square and its eight neighbours, shared by a run of pixels.
struct Pebbles {
    square: [i32; 2],
    /// Measured from the top left corner of `square`.
    centres: [[f32; 2]; 9],
    depths: [f32; 9],
}

/// A place on one pebble.
struct Spot {
    to_crease: f32,
    /// Positive on the upper left side of the dome and negative on the lower right.
    facing_lamp: f32,
    /// How deeply this pebble's creases are cut, in 0..1.
    depth: f32,
}

impl Pebbles {
    fn around(square @ [column, row]: [i32; 2]) -> Self {
        let (mut centres, mut depths) = ([[0.0; 2]; 9], [0.0; 9]);
        for i in 0..9 {
            let (across, down) = (i as i32 % 3 - 1, i as i32 / 3 - 1);
            let [x, y, depth, _] = PEBBLES.white4(column + across, row + down);
            (centres[i], depths[i]) = ([across as f32 + x, down as f32 + y], depth);
        }
        Self { square, centres, depths }
    }

    fn spot(&self, x: f32, y: f32) -> Spot {
        // Positive floats sort like their bits, and integers are compared without branching.
        let (mut nearest, mut second, mut index) = (u32::MAX, u32::MAX, 0);
        for (i, [centre_x, centre_y]) in self.centres.iter().enumerate() {
            let squared = ((centre_x - x).powi(2) + (centre_y - y).powi(2)).to_bits();
            index = if squared < nearest { i } else { index };
            second = second.min(squared.max(nearest));
            nearest = nearest.min(squared);
        }
        let [centre_x, centre_y] = self.centres[index];
        Spot {
            to_crease: f32::from_bits(second).sqrt() - f32::from_bits(nearest).sqrt(),
            facing_lamp: 0.5 * (centre_x - x) + (centre_y - y),
            depth: self.depths[index],
        }
    }
}
