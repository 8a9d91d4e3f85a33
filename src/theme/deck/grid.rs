//! One picture with all the cards in rows.

use image::{DynamicImage, GrayImage};

/// Cards are no narrower and no wider than this, against their height.
const RATIOS: std::ops::RangeInclusive<f32> = 0.5..=0.9;

/// A row for each suit. A fourteenth column or a fifth row holds jokers and backs.
#[derive(Clone, Copy)]
pub struct Grid {
    columns: u32,
    rows: u32,
    /// The edges of the cards can be seen where it says they are.
    pub is_evident: bool,
}

impl Grid {
    /// The likeliest, if the picture has the shape for any.
    pub fn of(picture: &DynamicImage) -> Option<Self> {
        let fits = |&(columns, rows): &(u32, u32)| {
            let ratio = (picture.width() * rows) as f32 / (picture.height() * columns) as f32;
            RATIOS.contains(&ratio) && picture.width() >= 8 * columns
        };
        let shapes: Vec<_> =
            [(13, 4), (13, 5), (14, 4), (14, 5)].into_iter().filter(fits).collect();
        let &likeliest = shapes.first()?;
        let grey = picture.thumbnail(picture.width().min(1300), picture.height()).into_luma8();
        let (across, down) = (edges(&grey), edges(&image::imageops::rotate90(&grey)));
        let evident = shapes
            .into_iter()
            .find(|&(columns, rows)| is_parted(&across, columns) && is_parted(&down, rows));
        let (columns, rows) = evident.unwrap_or(likeliest);
        Some(Self { columns, rows, is_evident: evident.is_some() })
    }

    pub fn cell(self, picture: &DynamicImage, row: u32, column: u32) -> DynamicImage {
        let [left, right] = [column, column + 1].map(|edge| edge * picture.width() / self.columns);
        let [top, bottom] = [row, row + 1].map(|edge| edge * picture.height() / self.rows);
        picture.crop_imm(left, top, right - left, bottom - top)
    }
}

/// For each column of pixels, the share of it that differs from the next.
fn edges(picture: &GrayImage) -> Vec<f32> {
    let share = |x: u32| {
        let differs = |&y: &u32| picture[(x, y)][0].abs_diff(picture[(x + 1, y)][0]) > 16;
        (0..picture.height()).filter(differs).count() as f32 / picture.height() as f32
    };
    (0..picture.width() - 1).map(share).collect()
}

/// Whether there is a long edge at each line between some equal parts, and not everywhere else too.
fn is_parted(edges: &[f32], parts: u32) -> bool {
    let part = (edges.len() + 1) as f32 / parts as f32;
    let has_edge_near = |line: u32| {
        let centre = line as f32 * part;
        let near = (centre - part * 0.06 - 1.5) as usize..=(centre + part * 0.06) as usize;
        edges.get(near).is_some_and(|near| near.iter().any(|&share| share > 0.6))
    };
    let long_edges = edges.iter().filter(|&&share| share > 0.6).count();
    (1..parts).all(has_edge_near) && 2 * long_edges < edges.len()
}
