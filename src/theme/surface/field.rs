//! Slowly changing values, computed on a coarse grid because noise is dear.

use super::canvas::{Canvas, Pixel};
use super::noise::{lerp, split};

pub struct Field {
    values: Vec<f32>,
    columns: usize,
    cells_per_pixel: f32,
}

impl Field {
    /// Samples `value(x, y)`, in picture heights, at most `detail` times down the picture.
    pub fn new(canvas: Canvas, detail: u32, value: impl Fn(f32, f32) -> f32) -> Self {
        let step = canvas.height.div_ceil(detail);
        // The last pixel needs a sample beyond it, and one more in case of rounding.
        let [columns, rows] = [canvas.width, canvas.height].map(|side| (side / step + 2) as usize);
        let spacing = step as f32 * canvas.pixel_size();
        let values = (0..rows * columns)
            .map(|i| value((i % columns) as f32 * spacing, (i / columns) as f32 * spacing))
            .collect();
        Self { values, columns, cells_per_pixel: 1.0 / step as f32 }
    }

    #[inline]
    pub fn at(&self, pixel: Pixel) -> f32 {
        let (column, across) = split(pixel.column * self.cells_per_pixel);
        let (row, down) = split(pixel.row * self.cells_per_pixel);
        let index = row as usize * self.columns + column as usize;
        let along = |i: usize| lerp(self.values[i], self.values[i + 1], across);
        lerp(along(index), along(index + self.columns), down)
    }
}
