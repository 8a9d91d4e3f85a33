//! Plain-woven linen, whose uneven threads give it a faint cross-hatch.

use super::canvas::Canvas;
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, lerp, smoothstep, split};

const WARP: Noise = Noise::new(40);
const WEFT: Noise = Noise::new(41);
const DRAPE: Noise = Noise::new(42);
const FUZZ: Noise = Noise::new(43);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let pitch = 3.3 * canvas.grain_size();
    let drift = |noise: Noise| {
        Field::new(canvas, 90, |x, y| {
            0.002 * canvas.height as f32 * noise.fractal(4.0 * x, 4.0 * y, 3, 0.5)
        })
    };
    let (warp_drift, weft_drift) = (drift(WARP), drift(WEFT));
    let drape = Field::new(canvas, 60, |x, y| DRAPE.fractal(2.0 * x + y, 3.0 * y, 3, 0.5));
    canvas.render(0.13, |pixel| {
        let x = (pixel.column + warp_drift.at(pixel)) / pitch;
        let y = (pixel.row + weft_drift.at(pixel)) / pitch;
        let (warp, weft) = (Thread::new(WARP, x, y), Thread::new(WEFT, y, x));
        let (over, under) =
            if (warp.index ^ weft.index) & 1 == 0 { (warp, weft) } else { (weft, warp) };
        let tint = lerp(0.5 * (under.tint + over.tint), over.tint, 0.5 * over.roundness);
        let height = over.roundness * (0.6 + 0.4 * under.roundness) + 0.3 * under.roundness;
        let fuzz = FUZZ.white(pixel.column as i32, pixel.row as i32) - 0.5;
        base.mix(accent, tint) * (0.945 + 0.07 * height + 0.025 * fuzz + 0.012 * drape.at(pixel))
    })
}

struct Thread {
    index: i32,
    /// 1 along the middle of the thread and 0 at its sides.
    roundness: f32,
    tint: f32,
}

impl Thread {
    /// The thread at a place measured in threads.
    #[inline]
    fn new(direction: Noise, across: f32, along: f32) -> Self {
        let (index, offset) = split(across);
        let yarn = direction.fork(index);
        let along = along + 100.0 * yarn.white(0, 1);
        let thickness = yarn.wave(0.03 * along);
        let unevenness = yarn.wave(-0.17 * along);
        let slub = smoothstep(0.8, 1.4, thickness + 0.5 * unevenness);
        Self {
            index,
            roundness: 4.0 * offset * (1.0 - offset),
            tint: 0.3 * thickness + 0.2 * unevenness + 0.5 * slub,
        }
    }
}
