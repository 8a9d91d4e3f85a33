//! Makes any picture look and read like a card.

use resvg::tiny_skia::{
    BlendMode, FillRule, Mask, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::STRIP_HEIGHT;
use crate::theme::{PixelSize, Rgb, Side};

/// The share of a card's width in which a reader looks for its index.
const STRIP_WIDTH: f32 = 0.7;

/// The corner radius, as a share of the width.
const CORNER: f32 = 0.06;

/// A card of `size` from art of some `ratio`, which `draw` gives at any size. Art of another
/// shape keeps it: a face is whole in the middle of the card, and a back is cropped to fill it.
pub fn as_card(
    side: Side,
    ratio: f32,
    size: PixelSize,
    draw: impl FnOnce(PixelSize) -> Pixmap,
) -> Pixmap {
    /// Stretching by this little cannot be seen.
    const UNNOTICED: f32 = 0.07;
    if (ratio * size.height() / size.width() - 1.0).abs() < UNNOTICED {
        return on_paper(draw(size));
    }
    let pick = if side == Side::Back { f32::max } else { f32::min };
    let art = draw(PixelSize::new(
        pick(size.width(), size.height() * ratio),
        pick(size.height(), size.width() / ratio),
    ));
    let mut card = size.blank();
    let centred = |outer: u32, inner: u32| (outer.cast_signed() - inner.cast_signed()) / 2;
    let (left, top) = (centred(card.width(), art.width()), centred(card.height(), art.height()));
    card.draw_pixmap(left, top, art.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    on_paper(card)
}

/// Puts paper behind what is clear, rounds the corners, and draws an edge to part it from the next.
fn on_paper(mut picture: Pixmap) -> Pixmap {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let outline =
        |inset: f32| rounded([inset, inset, width - inset, height - inset], width * CORNER);
    let (Some(outer), Some(inner), Some(mut mask)) =
        (outline(0.0), outline(0.5), Mask::new(picture.width(), picture.height()))
    else {
        return picture;
    };
    let mut paint = Paint { blend_mode: BlendMode::DestinationOver, ..Paint::default() };
    paint.set_color_rgba8(255, 255, 255, 255);
    picture.fill_path(&outer, &paint, FillRule::Winding, Transform::identity(), None);
    mask.fill_path(&outer, FillRule::Winding, true, Transform::identity());
    picture.apply_mask(&mask);
    stroke_edge(&mut picture, &inner, Rgb::WHITE);
    picture
}

/// Fills a picture with a label, for an index to be drawn on.
pub fn draw_label(picture: &mut Pixmap, card_width: f32, paper: Rgb) {
    let Rgb([red, green, blue]) = paper;
    let corners = [0.5, 0.5, picture.width() as f32 - 0.5, picture.height() as f32 - 0.5];
    if let Some(label) = rounded(corners, card_width * CORNER) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        picture.fill_path(&label, &paint, FillRule::Winding, Transform::identity(), None);
        stroke_edge(picture, &label, paper);
    }
}

fn stroke_edge(picture: &mut Pixmap, outline: &Path, paper: Rgb) {
    let (mut paint, grey) = (Paint::default(), if paper.luminance() < 0.2 { 200 } else { 0 });
    paint.set_color_rgba8(grey, grey, grey, 90);
    picture.stroke_path(outline, &paint, &Stroke::default(), Transform::identity(), None);
}

fn rounded([left, top, right, bottom]: [f32; 4], radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}

/// The share of the strip in which the faces of every pair plainly differ.
pub fn strip_difference(pairs: &[[&Pixmap; 2]]) -> f32 {
    let Some([first, _]) = pairs.first() else {
        return 0.0;
    };
    let columns = (first.width() as f32 * STRIP_WIDTH).ceil() as u32;
    let rows = (first.height() as f32 * STRIP_HEIGHT).ceil() as u32;
    let differs = |&(x, y): &(u32, u32)| {
        let mut pixels =
            pairs.iter().filter_map(|[one, other]| one.pixel(x, y).zip(other.pixel(x, y)));
        pixels.all(|(one, other)| one.green().abs_diff(other.green()) > 96)
    };
    let strip = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
    strip.filter(differs).count() as f32 / (rows * columns) as f32
}
