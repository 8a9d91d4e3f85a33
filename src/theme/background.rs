//! The table top: a material, a plain colour or the player's picture.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use super::extensions::{PICTURE_EXTENSIONS, has_extension};
use super::fit::PictureStyle;
use super::folder::ThemeFolder;
use super::surface::{self, Material};
use super::{Ink, PixelSize, Rgb, ThemeError, photo};
use crate::document::{Document, Version};

const VERSION: Version = Version(1);

/// A background, ready to be shown.
pub struct Backdrop {
    /// Opaque. A plain colour is one pixel.
    pub pixmap: Pixmap,
    pub ink: Ink,
    pub warning: Option<ThemeError>,
}

impl Backdrop {
    pub(super) fn plain(colour: Rgb) -> Self {
        let [red, green, blue] = colour.0;
        Self::new(PixelSize::new(1.0, 1.0).pixmap_of(vec![red, green, blue, 255]), None)
    }

    fn new(pixmap: Pixmap, warning: Option<ThemeError>) -> Self {
        // An odd stride, so that the samples do not line up in columns.
        let samples = pixmap.pixels().iter().step_by((pixmap.pixels().len() / 2000) | 1);
        let mut colours: Vec<Rgb> =
            samples.map(|pixel| Rgb([pixel.red(), pixel.green(), pixel.blue()])).collect();
        colours.sort_by_cached_key(|colour| colour.luminance().to_bits());
        // Lone stars and pores do not hide an outline.
        let outliers = colours.len() / 50;
        let ink = Ink::between(colours[outliers], colours[colours.len() - 1 - outliers]);
        Self { pixmap, ink, warning }
    }
}

struct Manifest {
    name: Option<String>,
    material: Material,
    base: Rgb,
    accent: Rgb,
}

impl Manifest {
    fn decode(document: &mut Document) -> Self {
        let base = document.require("base").unwrap_or(Rgb([0x1d, 0x6b, 0x45]));
        Self {
            name: document.get("name"),
            material: document.get("material").unwrap_or(Material::Felt),
            base,
            accent: document.get("accent").unwrap_or(base.towards(Rgb::WHITE, 0.1)),
        }
    }

    fn peek(folder: &ThemeFolder, file: &str) -> Option<Self> {
        let read = has_extension(file, &["ron"])
            .then(|| folder.read_manifest(file, VERSION, Self::decode));
        Some(read?.ok()?.0)
    }
}

pub(super) fn is_background(file: &str) -> bool {
    has_extension(file, &PICTURE_EXTENSIONS) || has_extension(file, &["ron"])
}

pub(super) fn title(folder: &ThemeFolder, file: &str) -> Option<String> {
    Manifest::peek(folder, file)?.name
}

pub(super) fn base_colour(folder: &ThemeFolder, file: &str) -> Option<Rgb> {
    Some(Manifest::peek(folder, file)?.base)
}

pub(super) fn render(
    folder: &ThemeFolder,
    file: &str,
    style: PictureStyle,
    size: PixelSize,
    copies: &Path,
) -> Result<Backdrop, ThemeError> {
    if has_extension(file, &["ron"]) {
        let (Manifest { material, base, accent, .. }, warning) =
            folder.read_manifest(file, VERSION, Manifest::decode)?;
        return Ok(Backdrop::new(
            size.pixmap_of(surface::paint(material, base, accent, size.sides())),
            warning,
        ));
    }
    Ok(Backdrop::new(style.lay(photo::load(folder, file, size, copies)?, size), None))
}
