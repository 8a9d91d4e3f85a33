//! The picture's coordinates, and the lighting that all materials share.

use super::colour::Colour;
use super::noise::Noise;

const DITHER: Noise = Noise::new(0);

/// A picture of at least one pixel.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: u32,
    pub height: u32,
}

/// A place in the picture, in two units.
#[derive(Clone, Copy)]
pub struct Pixel {
    /// In pixels, for grain that stays fine at any size.
    pub column: f32,
    pub row: f32,
    /// In picture heights, for features that grow with the picture.
    pub x: f32,
    pub y: f32,
}

impl Canvas {
    pub fn new([width, height]: [u32; 2]) -> Option<Self> {
        (width > 0 && height > 0).then_some(Self { width, height })
    }

    /// The side of one pixel, in picture heights.
    pub fn pixel_size(self) -> f32 {
        1.0 / self.height as f32
    }

    /// Pixels to one unit of fine grain: more than one on dense screens, where it would vanish.
    pub fn grain_size(self) -> f32 {
        (self.height as f32 / 1080.0).sqrt().max(0.75)
    }

    /// Lights `surface` with a lamp hung a little above the middle.
    ///
    /// `vignette` is roughly the share of brightness that the corners lose.
    pub fn render(self, vignette: f32, mut surface: impl FnMut(Pixel) -> Colour) -> Vec<u8> {
        // Taken off the shade, so that the lamp leaves the average colour alone.
        const MEAN_SHADE: f32 = 0.48;

        let (width, pixel_size) = (self.width as usize, self.pixel_size());
        let mut pixels = vec![[0; 4]; width * self.height as usize];
        for (row, line) in (0..).zip(pixels.chunks_exact_mut(width)) {
            let y = row as f32 * pixel_size;
            for (column, rgba) in (0..).zip(line) {
                let x = column as f32 * pixel_size;
                let across = (column as f32 + 0.5) / self.width as f32 - 0.5;
                let down = y + 0.5 * pixel_size - 0.42;
                let spread = across * across + 0.8 * down * down;
                let shade = 3.6 * spread / (1.0 + 1.2 * spread);
                let colour = surface(Pixel { column: column as f32, row: row as f32, x, y });
                let lit = colour * (1.0 + vignette * (MEAN_SHADE - shade));
                *rgba = lit.dithered(DITHER.white(column, row));
            }
        }
        pixels.into_flattened()
    }
}
