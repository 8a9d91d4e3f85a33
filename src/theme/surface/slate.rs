//! Riven slate: thin sheets that broke off along ragged steps, lit from above.

use super::canvas::Canvas;
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, smoothstep, split};

const SHEETS: Noise = Noise::new(30);
const RIPPLES: Noise = Noise::new(31);
const MINERALS: Noise = Noise::new(32);
const GRIT: Noise = Noise::new(33);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let depth = Field::new(canvas, 360, |x, y| {
        let (along, across) = bedding(x, y);
        19.0 * across + 4.2 * SHEETS.fractal(1.3 * along, 3.2 * across, 6, 0.55)
    });
    let ripples = Field::new(canvas, 360, |x, y| {
        let (along, across) = bedding(x, y);
        RIPPLES.fractal(14.0 * along, 40.0 * across, 3, 1.0)
    });
    let minerals = Field::new(canvas, 180, |x, y| {
        let (along, across) = bedding(x, y);
        MINERALS.fractal(1.5 * along, 4.0 * across, 5, 0.65)
    });
    let step_width = (38.0 * canvas.pixel_size()).clamp(0.025, 0.25);
    let grit_per_pixel = 0.7 / canvas.grain_size();
    canvas.render(0.32, |pixel| {
        let grit = GRIT.value(0.7 * grit_per_pixel * pixel.column, grit_per_pixel * pixel.row);
        let (sheet, rise) = split(depth.at(pixel) + 0.02 * grit);
        // Steps come and go along their length, or they would look like a map's contours.
        let step_height = |sheet| smoothstep(-0.6, 0.8, SHEETS.fork(sheet).wave(5.0 * pixel.x));
        let shadow = step_height(sheet)
            * (0.16 * smoothstep(2.5 * step_width, 0.0, rise) + 0.1 * (1.0 - rise).powi(3));
        let lip = step_height(sheet + 1) * 0.14 * smoothstep(1.0 - 1.6 * step_width, 1.0, rise);
        let light = 1.015 + lip - shadow + 0.035 * ripples.at(pixel) + 0.065 * grit;
        base.mix(accent, 0.35 * minerals.at(pixel)) * light
    })
}

/// Coordinates along and across the slant at which the stone was laid down.
fn bedding(x: f32, y: f32) -> (f32, f32) {
    (0.94 * x - 0.34 * y, 0.34 * x + 0.94 * y)
}
