mod broken;
mod built_in;
mod downloaded;
pub mod guessing;
pub mod own;
mod surfaces;

use std::io::{Cursor, Write};
use std::path::Path;

use alternation::internal::{Library, PixelSize, ThemeId};
use image::{ImageFormat, RgbImage};
use resvg::tiny_skia::Pixmap;

fn id(text: &str) -> ThemeId {
    text.to_owned().try_into().unwrap()
}

fn library(config: &Path) -> Library {
    Library::new(config, vec![config.join("share")])
}

fn small() -> PixelSize {
    PixelSize::new(70.0, 98.0)
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn colour_at(picture: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    picture.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap()
}

fn refusal(config: &Path, deck: &str) -> String {
    library(config).render_deck(&id(deck), small()).err().expect("the deck is refused").to_string()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
