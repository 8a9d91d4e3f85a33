//! Places parts on a card.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::manifest::{CARD_HEIGHT, CARD_WIDTH, Pips, Placement, Units};
use crate::rules::Rank;

/// A card being drawn, in card units.
pub struct Canvas {
    pub pixmap: Pixmap,
    /// From card units to pixels.
    pub scale: Transform,
}

impl Canvas {
    pub fn cover(&mut self, part: &Tree) {
        let fit = self
            .scale
            .pre_scale(CARD_WIDTH / part.size().width(), CARD_HEIGHT / part.size().height());
        resvg::render(part, fit, &mut self.pixmap.as_mut());
    }

    pub fn put(&mut self, part: &Tree, mark: Placement) {
        self.draw(part, mark, self.scale);
    }

    /// Where `mark` is when the card is turned round.
    fn put_turned(&mut self, part: &Tree, mark: Placement) {
        self.draw(
            part,
            mark,
            self.scale.pre_translate(CARD_WIDTH, CARD_HEIGHT).pre_scale(-1.0, -1.0),
        );
    }

    pub fn put_both_ways(&mut self, part: &Tree, mark: Placement) {
        self.put(part, mark);
        self.put_turned(part, mark);
    }

    pub fn put_pips(&mut self, pip: &Tree, rank: Rank, pips: Pips) {
        for (x, y) in pip_places(rank) {
            let (x, y) = (x * pips.spread_x.0, y * pips.spread_y.0);
            if y > 0.0 {
                self.put_turned(pip, off_centre(-x, -y, pips.size));
            } else {
                self.put(pip, off_centre(x, y, pips.size));
            }
        }
    }

    fn draw(&mut self, part: &Tree, mark: Placement, card: Transform) {
        let (width, height) = (part.size().width(), part.size().height());
        let scale = mark.size.0 / width.max(height);
        let fit = card
            .pre_translate(mark.x.0, mark.y.0)
            .pre_scale(scale, scale)
            .pre_translate(-width / 2.0, -height / 2.0);
        resvg::render(part, fit, &mut self.pixmap.as_mut());
    }

    /// Reversing the pixels turns the picture round, with no seam and half the drawing.
    pub fn mirror_upper_half(&mut self) {
        let pixels = self.pixmap.pixels_mut();
        let (upper, lower) = pixels.split_at_mut(pixels.len() / 2);
        lower.iter_mut().rev().zip(upper).for_each(|(low, high)| *low = *high);
    }
}

pub fn off_centre(x: f32, y: f32, size: Units) -> Placement {
    Placement::new(CARD_WIDTH / 2.0 + x, CARD_HEIGHT / 2.0 + y, size.0)
}

/// The columns and rows of the pips, from -1 to 1. Pips below the middle are upside down.
fn pip_places(rank: Rank) -> Vec<(f32, f32)> {
    const THIRD: f32 = 1.0 / 3.0;
    let (sides, middle): (&[f32], &[f32]) = match rank.number() {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        10 => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
        _ => (&[], &[]),
    };
    let sides = sides.iter().flat_map(|&y| [(-1.0, y), (1.0, y)]);
    sides.chain(middle.iter().map(|&y| (0.0, y))).collect()
}
