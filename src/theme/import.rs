//! Checks what a player brings, and works out the files that make it one of their themes.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::PremultipliedColorU8;

use super::archive::ARCHIVE_LIMIT;
use super::deck::{Answers, Back, DeckSource, Grid, Questions};
use super::extensions::{PICTURE_EXTENSIONS, has_extension};
use super::folder::{FILE_LIMIT, ThemeFolder};
use super::id::stays_within;
use super::library::{deck_title, titles_within};
use super::names::readable;
use super::{
    Cause, DeckArt, Library, PixelSize, Side, Supplier, ThemeError, ThemeId, photo, picture,
};
use crate::document::{ReadError, read_limited};
use crate::rules::{Card, Rank, Suit};

/// How files are changed. Each operation also makes the folders that lead to its file.
pub trait Writer {
    fn write(&self, path: &Path, bytes: &[u8]) -> std::io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> std::io::Result<()>;
}

/// A download that has not been added.
pub struct DeckPreview {
    /// One for each of its decks.
    pub titles: Vec<String>,
    /// The rest is about the deck that the answers choose.
    pub questions: Questions,
    pub art: DeckArt,
}

impl DeckPreview {
    /// The answers that it was drawn with, changed so that its red cards are of the red suits.
    pub fn with_suits_by_colour(&self, answers: Answers) -> Answers {
        let redness = |suit: Suit| {
            let is_red =
                |pixel: &&PremultipliedColorU8| pixel.red().saturating_sub(pixel.green()) > 90;
            let cards = Rank::all().take(10).map(|rank| Side::Card(Card::new(rank, suit)));
            cards
                .map(|side| self.art.picture(side).pixels().iter().filter(is_red).count())
                .sum::<usize>()
        };
        let mut answers = answers;
        let mut black = [Suit::Clubs, Suit::Spades].map(|suit| (redness(suit), suit));
        let mut red = [Suit::Hearts, Suit::Diamonds].map(|suit| (redness(suit), suit));
        black.sort_by_key(|&(redness, _)| std::cmp::Reverse(redness));
        red.sort_by_key(|&(redness, _)| redness);
        for ((in_black, black), (in_red, red)) in black.into_iter().zip(red) {
            if self.questions.suits && in_black > 2 * in_red {
                answers.swap_suits(black, red);
            }
        }
        answers
    }
}

/// Whether a dropped file is meant for a deck, rather than a background.
pub fn could_be_a_deck(path: &Path) -> bool {
    if !has_extension(&readable(path.file_name()), &PICTURE_EXTENSIONS) {
        return DeckSource::at(path).is_some();
    }
    let is_wide = |bytes: &Vec<u8>| {
        picture::open(bytes).is_ok_and(|header| {
            let (width, height) = image::ImageDecoder::dimensions(&header);
            2 * width > 3 * height
        })
    };
    let picture = read(path).ok().filter(is_wide).and_then(|bytes| picture::decode(&bytes).ok());
    picture.as_ref().and_then(Grid::of).is_some_and(|(_, is_evident)| is_evident)
}

pub fn preview_deck(
    original: &Path,
    answers: Answers,
    room: PixelSize,
) -> Result<DeckPreview, ThemeError> {
    let source = source_at(original)?;
    let mut decks = source.search(answers)?.all()?;
    let titles = titles_within(&deck_title(&source), &decks);
    let deck = decks.swap_remove(answers.deck.min(decks.len() - 1)).deck;
    Ok(DeckPreview {
        titles,
        questions: deck.questions(),
        art: deck.render_all(&Back::Default, room)?,
    })
}

/// Copies the deck that was previewed among the player's, under a free name.
pub fn import_deck(
    library: &Library,
    original: &Path,
    answers: Answers,
    writer: &impl Writer,
) -> Result<ThemeId, ThemeError> {
    let (source, folder) = (source_at(original)?, ThemeFolder::on_disk(library.user_decks()));
    let search = source.search(answers)?;
    let mut decks = search.all()?;
    let (place, is_alone) = (answers.deck.min(decks.len() - 1), decks.len() == 1);
    let title = titles_within(&deck_title(&source), &decks).swap_remove(place);
    let found = decks.swap_remove(place);
    let is_zip = matches!(source, DeckSource::Zip(_));
    let is_as_it_comes = is_alone && !found.deck.questions().are_open();
    let files = if is_zip && is_as_it_comes { Vec::new() } else { search.copy(&found)? };
    if original.is_file() && is_as_it_comes && files.len() <= 1 {
        let extension = readable(original.extension());
        return copy_file(&folder, original.file_stem(), &extension, &read(original)?, writer);
    }
    let name = match () {
        () if !is_alone => Some(OsStr::new(&title)),
        () if original.is_dir() => original.file_name(),
        () => original.file_stem(),
    };
    let name = free_name(name, "", |name| folder.has(name));
    // It is hidden until it is whole.
    let unfinished = folder.path().join(format!(".adding-{:08x}", rand::random::<u32>()));
    let failed = |error| ThemeError::broken(folder.path(), Cause::library(error));
    let copy = || {
        if files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > ARCHIVE_LIMIT.bytes() {
            return Err(ThemeError::broken(
                original,
                Cause::Unread(ReadError::TooLarge(ARCHIVE_LIMIT)),
            ));
        }
        for (file, bytes) in files.iter().filter(|(file, _)| stays_within(file)) {
            writer.write(&unfinished.join(file), bytes).map_err(failed)?;
        }
        let draw = |deck: super::deck::Deck| {
            deck.render_all(&Back::Default, PixelSize::new(40.0, 56.0)).map(|art| art.pictures)
        };
        let seen = draw(found.deck)?;
        if !source_at(&unfinished)?.load(None).and_then(draw).is_ok_and(|copied| copied == seen) {
            return Err(ThemeError::broken(original, Cause::NotCopied));
        }
        writer.rename(&unfinished, &folder.path().join(&name)).map_err(failed)
    };
    // What is left of a failure only wastes space.
    copy().inspect_err(|_| drop(std::fs::remove_dir_all(&unfinished)))?;
    Ok(ThemeId::new(Supplier::User, &name))
}

/// Checks a picture, and copies it among the player's backgrounds under a free name.
pub fn import_picture(
    library: &Library,
    original: &Path,
    writer: &impl Writer,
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
        &ThemeFolder::on_disk(library.user_backgrounds()),
        original.file_stem(),
        extension,
        &bytes,
        writer,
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
    stem: Option<&OsStr>,
    extension: &str,
    bytes: &[u8],
    writer: &impl Writer,
) -> Result<ThemeId, ThemeError> {
    let is_taken = |name: &str| {
        folder.has(name) && !folder.read(name, FILE_LIMIT).is_ok_and(|known| *known == *bytes)
    };
    let name = free_name(stem, &format!(".{extension}"), is_taken);
    writer
        .write(&folder.path().join(&name), bytes)
        .map_err(|cause| folder.broken(&name, Cause::library(cause)))?;
    Ok(ThemeId::new(Supplier::User, &name))
}

fn free_name(stem: Option<&OsStr>, ending: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = readable(stem);
    let stem: String = stem
        .trim_start_matches('.')
        .chars()
        .filter(|&c| !c.is_control() && !"/\\:*?\"<>|".contains(c))
        .take(50)
        .collect();
    let stem = if stem.is_empty() { "theme" } else { &stem };
    let numbered = (2_u64..).map(|copy| format!("{stem} {copy}{ending}"));
    [format!("{stem}{ending}")]
        .into_iter()
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}
