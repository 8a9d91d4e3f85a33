//! Checks what a player brings, and works out the files that make it one of their themes.

use std::path::{Path, PathBuf};

use super::archive::ARCHIVE_LIMIT;
use super::deck::{self, Back, DeckSource};
use super::folder::{FILE_LIMIT, ThemeFolder, readable};
use super::library::deck_title;
use super::{Cause, DeckArt, Library, PixelSize, Supplier, ThemeError, ThemeId, photo};
use crate::document::{ReadError, read_limited};

/// Writes a whole file, and the folders that lead to it.
pub trait Writer: FnMut(&Path, &[u8]) -> std::io::Result<()> {}
impl<T: FnMut(&Path, &[u8]) -> std::io::Result<()>> Writer for T {}

/// Whether a dropped file is meant for a deck, rather than a background.
pub fn could_be_a_deck(path: &Path) -> bool {
    DeckSource::at(path).is_some()
}

/// The title and the whole of a deck that has not been added.
pub fn preview_deck(original: &Path, room: PixelSize) -> Result<(String, DeckArt), ThemeError> {
    let source = source_at(original)?;
    Ok((deck_title(&source), source.load()?.render_all(&Back::Default, room)?))
}

/// Copies a deck among the player's, under a free name. Of a folder, only what it needs is copied.
pub fn import_deck(
    library: &Library,
    original: &Path,
    mut write: impl Writer,
) -> Result<ThemeId, ThemeError> {
    let decks = ThemeFolder::OnDisk(library.user_decks());
    let failed = |error| ThemeError::broken(decks.path(), Cause::library(error));
    let DeckSource::Folder(folder) = source_at(original)? else {
        let extension = original.extension().unwrap_or_default().to_string_lossy();
        return copy_file(&decks, original.file_stem(), &extension, &read(original)?, write);
    };
    let name = free_name(original.file_name(), "", |name| decks.has(name));
    // It is hidden until it is whole.
    let unfinished = decks.path().join(format!(".adding-{:08x}", rand::random::<u32>()));
    let mut total = 0;
    let copied = deck::search(&folder)?.1.iter().try_for_each(|file| {
        let bytes = folder.read(file, FILE_LIMIT)?;
        total += bytes.len() as u64;
        if total > ARCHIVE_LIMIT.bytes() {
            return Err(ThemeError::broken(
                original,
                Cause::Unread(ReadError::TooLarge(ARCHIVE_LIMIT)),
            ));
        }
        write(&unfinished.join(file), &bytes).map_err(failed)
    });
    let added = copied
        .and_then(|()| std::fs::rename(&unfinished, decks.path().join(&name)).map_err(failed));
    // What is left of a failure only wastes space.
    added.inspect_err(|_| drop(std::fs::remove_dir_all(&unfinished)))?;
    Ok(ThemeId::new(Supplier::User, &name))
}

/// Checks a picture, and copies it among the player's backgrounds under a free name.
pub fn import_picture(
    library: &Library,
    original: &Path,
    write: impl Writer,
) -> Result<ThemeId, ThemeError> {
    let bytes = read(original)?;
    photo::check(&bytes).map_err(|cause| ThemeError::broken(original, cause))?;
    let extension = match image::guess_format(&bytes)
        .map_err(|_| ThemeError::broken(original, Cause::NotAPicture))?
    {
        image::ImageFormat::Pnm => "ppm",
        format => format.extensions_str().first().unwrap_or(&"png"),
    };
    copy_file(
        &ThemeFolder::OnDisk(library.user_backgrounds()),
        original.file_stem(),
        extension,
        &bytes,
        write,
    )
}

/// A path in `folder` that nothing has, with a name like that of `original`.
pub fn free_path(folder: &Path, original: &Path) -> PathBuf {
    let extension =
        original.extension().map(|end| format!(".{}", end.display())).unwrap_or_default();
    folder.join(free_name(original.file_stem(), &extension, |name| folder.join(name).exists()))
}

fn source_at(original: &Path) -> Result<DeckSource, ThemeError> {
    DeckSource::at(original).ok_or_else(|| ThemeError::broken(original, Cause::NotADeck))
}

fn read(original: &Path) -> Result<Vec<u8>, ThemeError> {
    read_limited(original, FILE_LIMIT)
        .map_err(|cause| ThemeError::broken(original, Cause::Unread(cause)))
}

/// A file that is already there is not added twice.
fn copy_file(
    folder: &ThemeFolder,
    stem: Option<&std::ffi::OsStr>,
    extension: &str,
    bytes: &[u8],
    mut write: impl Writer,
) -> Result<ThemeId, ThemeError> {
    let is_taken = |name: &str| {
        folder.has(name) && !folder.read(name, FILE_LIMIT).is_ok_and(|known| *known == *bytes)
    };
    let name = free_name(stem, &format!(".{extension}"), is_taken);
    write(&folder.path().join(&name), bytes)
        .map_err(|cause| folder.broken(&name, Cause::library(cause)))?;
    Ok(ThemeId::new(Supplier::User, &name))
}

fn free_name(
    stem: Option<&std::ffi::OsStr>,
    ending: &str,
    is_taken: impl Fn(&str) -> bool,
) -> String {
    let stem = readable(stem);
    let stem: String =
        stem.trim_start_matches('.').chars().filter(|c| !c.is_control()).take(50).collect();
    let stem = if stem.is_empty() { "theme" } else { &stem };
    let numbered = (2_u64..).map(|copy| format!("{stem} {copy}{ending}"));
    [format!("{stem}{ending}")]
        .into_iter()
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}
