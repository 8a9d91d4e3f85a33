//! A whole deck in one picture.

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::{DeckArt, PixelSize, STRIP_HEIGHT, Side};
use crate::rules::{Card, Rank, Suit};

const GAP: f32 = 10.0;

/// A row for each suit. The last row has the back, then the strips that a long column shows.
pub fn contact_sheet(art: &DeckArt) -> Pixmap {
    let back = art.picture(Side::Back);
    let (width, height) = (back.width() as f32, back.height() as f32);
    let corner = |column: usize, row: usize| {
        (GAP + column as f32 * (width + GAP), GAP + row as f32 * (height + GAP))
    };
    let (right, bottom) = corner(13, 5);
    let mut sheet = PixelSize::new(right, bottom).blank();
    sheet.fill(Color::from_rgba8(0x1d, 0x5c, 0x3d, 255));
    let mut put = |picture: &Pixmap, (x, y): (f32, f32)| {
        sheet.draw_pixmap(
            x as i32,
            y as i32,
            picture.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    };
    for card in Card::all() {
        put(art.picture(Side::Card(card)), corner(card.index() % 13, card.index() / 13));
    }
    put(back, corner(0, 4));
    for (column, rank) in Rank::all().enumerate().skip(1) {
        let (x, y) = corner(column, 4);
        let at = |place: usize| (x, y + (place as f32 * height * STRIP_HEIGHT).round());
        for card in Suit::ALL.map(|suit| Card::new(rank, suit)) {
            put(art.picture(Side::Card(card)), at(card.suit().index()));
            if let Some(index) = art.indices.get(card.index()) {
                put(index, at(card.suit().index()));
            }
        }
        put(back, at(Suit::ALL.len()));
    }
    sheet
}
