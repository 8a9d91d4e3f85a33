//! How a picture covers the table.

use image::{DynamicImage, GenericImageView, Rgba};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

use super::{PixelSize, picture};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    /// Whichever of the others suits the picture.
    #[default]
    Automatic,
    Fill,
    Tile,
    Stretch,
}

/// How much darker a picture is made, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Dimming(u8);

impl Dimming {
    pub const STEPS: [Self; 5] = [Self(0), Self(20), Self(40), Self(60), Self(80)];
}

impl TryFrom<u8> for Dimming {
    type Error = String;

    fn try_from(percent: u8) -> Result<Self, String> {
        (percent <= 100)
            .then_some(Self(percent))
            .ok_or_else(|| format!("{percent} is more than 100"))
    }
}

impl From<Dimming> for u8 {
    fn from(dimming: Dimming) -> Self {
        dimming.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PictureStyle {
    pub fit: Fit,
    pub dim: Dimming,
}

impl PictureStyle {
    /// Opaque: clear parts show mid-grey.
    pub(super) fn lay(self, picture: DynamicImage, size: PixelSize) -> Pixmap {
        let mut pixmap =
            match if self.fit == Fit::Automatic { guess(&picture, size) } else { self.fit } {
                Fit::Tile => tiled(picture, size),
                Fit::Stretch => picture::stretch(picture, size),
                Fit::Fill | Fit::Automatic => picture::cover(&picture, size),
            };
        let light = u16::from(100 - self.dim.0);
        for pixel in pixmap.data_mut().as_chunks_mut::<4>().0 {
            let grey = (255 - pixel[3]) / 2;
            let shown = |channel: u8| (u16::from(channel + grey) * light / 100) as u8;
            *pixel = [shown(pixel[0]), shown(pixel[1]), shown(pixel[2]), 255];
        }
        pixmap
    }
}

fn guess(picture: &DynamicImage, size: PixelSize) -> Fit {
    /// No one wants a picture this small enlarged. Up to the second size, its edges decide.
    const SURELY_A_TILE: u32 = 256;
    const PERHAPS_A_TILE: u32 = 640;
    const STRIP_RATIO: u32 = 8;
    let (width, height) = picture.dimensions();
    match width.max(height) {
        longer if longer >= STRIP_RATIO * width.min(height) && longer > SURELY_A_TILE / 2 => {
            Fit::Stretch
        }
        _ if width as f32 >= size.width() || height as f32 >= size.height() => Fit::Fill,
        ..=SURELY_A_TILE => Fit::Tile,
        ..=PERHAPS_A_TILE if is_seamless(picture) => Fit::Tile,
        _ => Fit::Fill,
    }
}

/// Whether opposite edges differ little more than neighbouring lines do.
fn is_seamless(picture: &DynamicImage) -> bool {
    let (width, height) = picture.dimensions();
    let apart = |one: Rgba<u8>, other: Rgba<u8>| {
        (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum::<u32>()
    };
    let columns = |one, other| {
        (0..height)
            .map(|y| apart(picture.get_pixel(one, y), picture.get_pixel(other, y)))
            .sum::<u32>()
            / height
    };
    let rows = |one, other| {
        (0..width)
            .map(|x| apart(picture.get_pixel(x, one), picture.get_pixel(x, other)))
            .sum::<u32>()
            / width
    };
    columns(0, width - 1) <= 2 * columns(0, 1) + 12 && rows(0, height - 1) <= 2 * rows(0, 1) + 12
}

fn tiled(picture: DynamicImage, size: PixelSize) -> Pixmap {
    let own = PixelSize::new(picture.width() as f32, picture.height() as f32);
    let (tile, mut pixmap) = (picture::stretch(picture, own), size.blank());
    let (row, tile_row) = (4 * pixmap.width() as usize, 4 * tile.width() as usize);
    for (line, source) in
        pixmap.data_mut().chunks_mut(row).zip(tile.data().chunks(tile_row).cycle())
    {
        line.chunks_mut(tile_row).for_each(|part| part.copy_from_slice(&source[..part.len()]));
    }
    pixmap
}
