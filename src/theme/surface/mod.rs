//! Table backgrounds, painted to fit the window so that they never tile or blur.
//!
//! Each material gives the colour of any pixel; the [`Canvas`] lights and dithers it.

mod canvas;
mod colour;
mod felt;
mod field;
mod leather;
mod linen;
mod marble;
mod night_sky;
mod noise;
mod slate;
mod wood;

use crate::theme::Rgb;
use canvas::Canvas;

/// What the table is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Material {
    Felt,
    Wood,
    Slate,
    Linen,
    Marble,
    NightSky,
    Leather,
}

/// Paints `size[0]` by `size[1]` opaque RGBA pixels, row by row, the same on every call.
///
/// `base` is about the average colour; `accent` colours the fibres, grain, veins or nebula.
pub fn paint(material: Material, base: Rgb, accent: Rgb, size: [u32; 2]) -> Vec<u8> {
    let Some(canvas) = Canvas::new(size) else {
        return Vec::new();
    };
    let paint_material = match material {
        Material::Felt => felt::paint,
        Material::Wood => wood::paint,
        Material::Slate => slate::paint,
        Material::Linen => linen::paint,
        Material::Marble => marble::paint,
        Material::NightSky => night_sky::paint,
        Material::Leather => leather::paint,
    };
    paint_material(canvas, base.into(), accent.into())
}
