//! Polished marble: cloudy stone crossed by families of wandering veins.

use super::canvas::{Canvas, Pixel};
use super::colour::Colour;
use super::field::Field;
use super::noise::{Noise, glow, smoothstep, split};

const CLOUDS: Noise = Noise::new(50);
const VEINS: Noise = Noise::new(51);
const CRYSTALS: Noise = Noise::new(52);

pub fn paint(canvas: Canvas, base: Colour, accent: Colour) -> Vec<u8> {
    let bold = Veins::new(canvas, VEINS.fork(0), 0.95, 2.6);
    let crossing = Veins::new(canvas, VEINS.fork(1), 1.9, 3.4);
    let fine = Veins::new(canvas, VEINS.fork(2), 0.6, 7.0);
    let clouds = Field::new(canvas, 270, |x, y| {
        CLOUDS.fractal(2.6 * (x - 0.7 * y), 3.8 * (y + 0.7 * x), 6, 0.8)
    });
    let crystals_per_pixel = 0.45 / canvas.grain_size();
    canvas.render(0.11, |pixel| {
        let cloud = clouds.at(pixel);
        let veins = 0.6 * bold.at(pixel, cloud)
            + 0.35 * crossing.at(pixel, cloud)
            + 0.3 * fine.at(pixel, cloud);
        let crystal =
            CRYSTALS.value(crystals_per_pixel * pixel.column, crystals_per_pixel * pixel.row);
        base.mix(accent, veins * (1.0 + 0.15 * crystal) + 0.085 * cloud + 0.03 * crystal - 0.09)
    })
}

/// Roughly parallel veins, one wherever `course` is half way between whole numbers.
struct Veins {
    course: Field,
    strength: Field,
    /// Thinner veins would break into dots.
    least_width: f32,
}

impl Veins {
    /// About `count` veins to a picture height, following one another in the direction `angle`.
    fn new(canvas: Canvas, noise: Noise, angle: f32, count: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let turned = |x: f32, y: f32| (count * (cos * y - sin * x), count * (cos * x + sin * y));
        let course = Field::new(canvas, 270, |x, y| {
            let (along, across) = turned(x, y);
            across + 0.75 * noise.fractal(0.4 * along, 0.6 * across, 6, 0.55)
        });
        let strength = Field::new(canvas, 90, |x, y| {
            let (along, across) = turned(x, y);
            smoothstep(-0.9, 0.8, noise.fork(-1).fractal(0.6 * along, 1.1 * across, 3, 0.6))
        });
        Self { course, strength, least_width: 0.6 * count * canvas.pixel_size() }
    }

    #[inline]
    fn at(&self, pixel: Pixel, cloud: f32) -> f32 {
        let distance = split(self.course.at(pixel)).1 - 0.5;
        let strength = self.strength.at(pixel);
        let core = glow(distance, self.least_width + 0.009 * strength * strength);
        let stain = glow(distance, 0.08) * (1.0 + 0.8 * cloud);
        strength * (0.65 * core + 0.4 * stain)
    }
}
