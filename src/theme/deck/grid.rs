//! One picture with all the cards in rows.

use image::{DynamicImage, GrayImage};

/// Cards are no narrower and no wider than this, against their height.
const RATIOS: std::ops::RangeInclusive<f32> = 0.5..=0.9;

/// How a sheet is cut into cells, and how many columns and rows come before the faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub skipped_columns: u32,
    pub skipped_rows: u32,
}

impl Grid {
    /// The likeliest, if the picture has the shape for any, and whether its cards' edges show it.
    pub fn of(picture: &DynamicImage) -> Option<(Self, bool)> {
        let fits = |&(columns, rows): &(u32, u32)| {
            let ratio = (picture.width() * rows) as f32 / (picture.height() * columns) as f32;
            RATIOS.contains(&ratio) && picture.width() >= 8 * columns
        };
        let shapes = [(13, 4), (13, 5), (14, 4), (14, 5), (13, 6), (14, 6)];
        let shapes: Vec<_> = shapes.into_iter().filter(fits).collect();
        let &likeliest = shapes.first()?;
        let grey = picture.thumbnail(picture.width().min(1300), picture.height()).into_luma8();
        let (across, down) = (edges(&grey), edges(&image::imageops::rotate90(&grey)));
        let evident = shapes
            .into_iter()
            .find(|&(columns, rows)| is_parted(&across, columns) && is_parted(&down, rows));
        let (columns, rows) = evident.unwrap_or(likeliest);
        Some((Self { columns, rows, skipped_columns: 0, skipped_rows: 0 }, evident.is_some()))
    }

    /// The cell of each face in reading order, as a row and a column. A row that can hold a suit
    /// holds no more than that, and a shorter one runs on into the next.
    pub fn faces(self) -> impl Iterator<Item = (u32, u32)> {
        let columns = move || (self.skipped_columns..self.columns).take(13);
        (self.skipped_rows..self.rows)
            .flat_map(move |row| columns().map(move |column| (row, column)))
            .take(52)
    }

    pub fn holds_a_pack(self) -> bool {
        self.faces().count() == 52
    }

    pub fn cell(self, picture: &DynamicImage, row: u32, column: u32) -> DynamicImage {
        let [left, right] = [column, column + 1].map(|edge| edge * picture.width() / self.columns);
        let [top, bottom] = [row, row + 1].map(|edge| edge * picture.height() / self.rows);
        picture.crop_imm(left, top, (right - left).max(1), (bottom - top).max(1))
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
