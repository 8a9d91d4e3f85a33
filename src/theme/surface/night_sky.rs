//! Stars, thickest along a faint band of nebula.

use super::canvas::{Canvas, Pixel};
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, glow, smoothstep, split};

const GAS: Noise = Noise::new(60);
const DUST: Noise = Noise::new(61);
const SWIRL: Noise = Noise::new(62);
const STARS: Noise = Noise::new(63);

const BLUE_STAR: Colour = Colour([185.0, 208.0, 255.0]);
const AMBER_STAR: Colour = Colour([255.0, 226.0, 190.0]);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let aspect = canvas.width as f32 * canvas.pixel_size();
    let nebula = Field::new(canvas, 360, |x, y| {
        let swirl = SWIRL.fractal(2.0 * x, 2.0 * y, 2, 0.5);
        let band = glow(y - 0.85 + 0.7 * x / aspect + 0.08 * swirl, 0.2);
        let gas = GAS.fractal(2.6 * x + 0.25 * swirl, 2.6 * y, 7, 0.64);
        let dust = DUST.fractal(3.0 * x, 4.5 * (y + 0.4 * x) + 0.3 * swirl, 6, 0.63);
        band * (0.75 + 0.4 * gas) * (1.0 - 0.6 * band * smoothstep(-0.2, 0.9, dust))
    });
    let airglow = Field::new(canvas, 90, |x, y| GAS.fork(-1).fractal(1.4 * x, 1.4 * y, 4, 0.55));
    // The same hue turned towards green, so that the sky is not all one colour.
    let [red, green, blue] = accent.0;
    let cool_accent = Colour([0.4 * green, red.max(green), 0.9 * blue]);

    let grain = canvas.grain_size();
    // Small pictures pack their stars closer, or a preview would have none that are bright.
    let gap = (canvas.height as f32 / 1080.0).sqrt().max(0.3);
    let layers = [
        Stars { noise: STARS.fork(0), spacing: 9.0 * grain, radius: 0.6 * grain, peak: 0.24 },
        Stars { noise: STARS.fork(1), spacing: 31.0 * gap, radius: 0.85 * grain, peak: 0.65 },
        Stars { noise: STARS.fork(2), spacing: 127.0 * gap, radius: 1.5 * grain, peak: 0.95 },
    ];
    canvas.render(0.3, |pixel| {
        let (nebula, airglow) = (nebula.at(pixel), airglow.at(pixel));
        let gas_colour = accent.mix(cool_accent, smoothstep(-0.5, 0.7, airglow));
        let sky = base.mix(gas_colour, nebula + 0.08 * airglow - 0.28);
        layers.iter().fold(sky, |sky, stars| stars.shine_on(sky, pixel, 0.35 + 0.8 * nebula))
    })
}

/// At most one star to each square of a grid. Lengths are in pixels.
struct Stars {
    noise: Noise,
    spacing: f32,
    radius: f32,
    peak: f32,
}

impl Stars {
    #[inline]
    fn shine_on(&self, sky: Colour, pixel: Pixel, crowding: f32) -> Colour {
        let (column, x) = split(pixel.column / self.spacing);
        let (row, y) = split(pixel.row / self.spacing);
        let [star_x, star_y, magnitude, warmth] = self.noise.white4(column, row);
        // A star keeps clear of the sides of its square, which would cut off its halo.
        let reach = (5.0 * self.radius).min(0.2 * self.spacing);
        let room = self.spacing - 2.0 * reach;
        let dx = x * self.spacing - reach - star_x * room;
        let dy = y * self.spacing - reach - star_y * room;
        if dx * dx + dy * dy > reach * reach {
            return sky;
        }
        let distance = dx.hypot(dy);
        let shape =
            glow(distance, self.radius).powf(1.5) * smoothstep(reach, 0.4 * reach, distance);
        let brightness = smoothstep(1.0 - crowding, 1.15, magnitude);
        sky.mix(BLUE_STAR.mix(AMBER_STAR, warmth * warmth), self.peak * brightness * shape)
    }
}
