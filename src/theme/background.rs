//! The table top: a material, a plain colour or the player's picture.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use super::folder::{FILE_LIMIT, ThemeFolder};
use super::surface::{self, Material};
use super::{Cause, Ink, Library, Origin, PixelSize, Rgb, ThemeError, ThemeId, photo, picture};
use crate::document::{Document, Version, read_limited};

const VERSION: Version = Version(1);

const PICTURE_EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "gif"];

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

fn has_extension(file: &str, extensions: &[&str]) -> bool {
    file.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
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
    let mut pixmap = picture::cover(&photo::load(folder, file, size, copies)?, size);
    // Clear parts show mid-grey.
    for pixel in pixmap.data_mut().as_chunks_mut::<4>().0 {
        let grey = (255 - pixel[3]) / 2;
        *pixel = [pixel[0] + grey, pixel[1] + grey, pixel[2] + grey, 255];
    }
    Ok(Backdrop::new(pixmap, None))
}

/// Checks a picture, and has `write` copy it among the player's backgrounds under a free name.
pub fn import_picture(
    library: &Library,
    original: &Path,
    write: impl FnOnce(&Path, &[u8]) -> std::io::Result<()>,
) -> Result<ThemeId, ThemeError> {
    let bytes = read_limited(original, FILE_LIMIT)
        .map_err(|cause| ThemeError::broken(original, Cause::Unread(cause)))?;
    photo::check(&bytes).map_err(|cause| ThemeError::broken(original, cause))?;
    let format = image::guess_format(&bytes)
        .map_err(|_| ThemeError::broken(original, Cause::NotAPicture))?;
    let extension = format.extensions_str().first().unwrap_or(&"png");
    let stem = original.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String =
        stem.trim_start_matches('.').chars().filter(|c| !c.is_control()).take(50).collect();
    let stem = if stem.is_empty() { "picture" } else { &stem };
    let folder = ThemeFolder::OnDisk(library.user_backgrounds());
    let mut name = format!("{stem}.{extension}");
    let mut copy = 1;
    while folder.has(&name) && !folder.read(&name, FILE_LIMIT).is_ok_and(|known| *known == *bytes) {
        copy += 1;
        name = format!("{stem} {copy}.{extension}");
    }
    write(&folder.path().join(&name), &bytes)
        .map_err(|cause| folder.broken(&name, Cause::library(cause)))?;
    Ok(ThemeId::new(Origin::User, &name))
}
