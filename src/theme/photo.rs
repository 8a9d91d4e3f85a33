//! The player's pictures. A large one is decoded once, and a screen-sized copy serves from then on.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageResult};

use super::folder::{FILE_LIMIT, ThemeFolder};
use super::{Cause, PixelSize, ThemeError, picture};
use crate::document::{list_folder, read_limited};

/// A copy covers at least this many pixels each way, so that resizing seldom needs a new one.
const SCREEN: [f32; 2] = [2560.0, 1600.0];

/// A 50-megapixel photo takes 150 MiB, so only one is in memory at a time.
static DECODING: Mutex<()> = Mutex::new(());

/// A picture with enough detail for `size`. Its copy is kept in the folder `copies`.
pub fn load(
    folder: &ThemeFolder,
    file: &str,
    size: PixelSize,
    copies: &Path,
) -> Result<DynamicImage, ThemeError> {
    let _turn = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    let path = copy_path(folder.subfolder(file).path(), copies);
    let copy = read_limited(&path, FILE_LIMIT).ok().and_then(|bytes| picture::decode(&bytes).ok());
    let covers = |copy: &DynamicImage| {
        copy.width() as f32 >= size.width() && copy.height() as f32 >= size.height()
    };
    if let Some(copy) = copy.filter(covers) {
        return Ok(copy);
    }
    let least = PixelSize::new(size.width().max(SCREEN[0]), size.height().max(SCREEN[1]));
    let decoded = picture::decode_to_cover(&folder.read(file, FILE_LIMIT)?, least);
    let (picture, was_shrunk) = decoded.map_err(|cause| folder.broken(file, cause))?;
    if was_shrunk {
        // Without it the next start is only slower.
        let _ = keep(&picture, &path, folder, copies);
    }
    Ok(picture)
}

/// Whether a picture can be decoded.
pub fn check(bytes: &[u8]) -> Result<(), Cause> {
    let _turn = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
    picture::decode_to_cover(bytes, PixelSize::new(64.0, 64.0)).map(drop)
}

/// The name follows the original's name, size and date, so a changed picture gets a new copy.
fn copy_path(original: &Path, copies: &Path) -> PathBuf {
    let state = original.metadata().map(|metadata| (metadata.len(), metadata.modified().ok()));
    let mut checksum = flate2::Crc::new();
    checksum.update(format!("{:?} {:?}", original.file_name(), state.ok()).as_bytes());
    copies.join(format!("{:08x}", checksum.sum()))
}

/// Also clears away the copies of pictures that have changed or gone.
fn keep(
    picture: &DynamicImage,
    path: &Path,
    originals: &ThemeFolder,
    copies: &Path,
) -> ImageResult<()> {
    let mut bytes = Vec::new();
    if picture.has_alpha() {
        picture.write_with_encoder(PngEncoder::new(&mut bytes))?;
    } else {
        picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 93))?;
    }
    let in_use: Vec<PathBuf> = list_folder(originals.path())
        .unwrap_or_default()
        .iter()
        .map(|original| copy_path(original, copies))
        .collect();
    list_folder(copies)
        .unwrap_or_default()
        .iter()
        .filter(|copy| !in_use.contains(copy))
        .try_for_each(std::fs::remove_file)?;
    let unfinished = path.with_extension("new");
    std::fs::create_dir_all(copies)?;
    std::fs::write(&unfinished, bytes)?;
    Ok(std::fs::rename(unfinished, path)?)
}
