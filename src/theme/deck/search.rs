//! Finds the decks in a folder or a zip, however deep they lie.

use super::Deck;
use super::answers::Answers;
use super::composed::Composed;
use super::manifest::MANIFEST;
use super::name_words::{SVG_EXTENSIONS, is_picture};
use super::pictures::Pictures;
use super::single_svg::{KDE_INDEX, SingleSvg};
use crate::theme::extensions::has_extension;
use crate::theme::folder::{FILE_LIMIT, Listing, ThemeFolder};
use crate::theme::{Cause, ThemeError, svg};

/// A folder with more drawings or pictures than this is a pack that lacks some.
const MOST_SHEETS_TRIED: usize = 4;

pub struct Search {
    root: ThemeFolder,
    listing: Listing,
    answers: Answers,
    /// The file that the player chose, if it was one file.
    chosen: Option<String>,
}

pub struct Found {
    /// The path of its one file, or of its folder, which is empty or ends in `/`.
    pub place: String,
    pub deck: Deck,
}

impl Search {
    pub fn new(root: ThemeFolder, answers: Answers) -> Self {
        Self { listing: root.files_by_folder(), root, answers, chosen: None }
    }

    /// For one file, whose neighbours are no part of it.
    pub fn of_file(root: ThemeFolder, file: &str, answers: Answers) -> Self {
        let listing = vec![(String::new(), vec![file.to_owned()])];
        Self { listing, root, answers, chosen: Some(file.to_owned()) }
    }

    /// The deck that the whole download stands for.
    pub fn first(&self) -> Result<Found, ThemeError> {
        if let Some(found) = self.described("") {
            return found;
        }
        let refusal = match self.packs(false) {
            Ok(mut packs) => return Ok(packs.swap_remove(0)),
            Err(refusal) => refusal,
        };
        let mut described = self.listing.iter().filter_map(|(home, _)| self.described(home));
        described.next().or_else(|| self.sheets().next().map(Ok)).unwrap_or_else(|| {
            match &self.chosen {
                Some(file) if is_picture(file) => self.at(file),
                _ => Err(refusal),
            }
        })
    }

    /// Every deck that differs from the rest, starting with [`Self::first`].
    pub fn all(&self) -> Result<Vec<Found>, ThemeError> {
        let mut all = vec![self.first()?];
        if self.is_described("") {
            return Ok(all);
        }
        let described = self.listing.iter().filter_map(|(home, _)| self.described(home)?.ok());
        for found in
            self.packs(true).unwrap_or_default().into_iter().chain(described).chain(self.sheets())
        {
            let is_known = |known: &Found| match (&known.deck, &found.deck) {
                _ if known.place == found.place => true,
                (Deck::Pictures(known), Deck::Pictures(deck)) => known.is_same_deck(deck),
                // A drawing or a picture of all the cards, beside the same cards one by one.
                _ => {
                    !found.place.ends_with('/')
                        && known.place.ends_with('/')
                        && found.place.starts_with(&known.place)
                }
            };
            if !all.iter().any(is_known) {
                all.push(found);
            }
        }
        Ok(all)
    }

    pub fn at(&self, place: &str) -> Result<Found, ThemeError> {
        let (home, file) = place.rsplit_once('/').unwrap_or(("", place));
        let in_grid = || {
            Pictures::in_grid(&self.root, place, &self.listing, self.answers)
                .map(|deck| Deck::Pictures(deck.into()))
        };
        let deck = if has_extension(file, &SVG_EXTENSIONS) {
            match SingleSvg::load_any(&self.root.subfolder(home), file) {
                Ok(deck) => Deck::SingleSvg(deck.into()),
                Err(error @ ThemeError::Broken { cause: Cause::NoElement(..), .. }) => {
                    in_grid().or(Err(error))?
                }
                Err(error) => return Err(error),
            }
        } else if !file.is_empty() {
            in_grid()?
        } else if let Some(found) = self.described(place) {
            return found;
        } else {
            let pack = Pictures::in_folder(&self.root, place, &self.listing, self.answers);
            Deck::Pictures(pack.map_err(|shortfall| self.refusal(place, shortfall.cause))??.into())
        };
        Ok(Found { place: place.to_owned(), deck })
    }

    /// Each file that a copy of a deck needs, by its path in the copy.
    pub fn copy(&self, found: &Found) -> Result<Vec<(String, Vec<u8>)>, ThemeError> {
        if let Deck::Pictures(deck) = &found.deck {
            return deck.copy();
        }
        let mut files = svg::linked_files(&self.root, &found.place)?;
        for file in self.files().filter(|file| file.starts_with(&found.place)) {
            let bytes = self.root.read(&file, FILE_LIMIT)?.into_owned();
            files.push((file, bytes));
        }
        Ok(files)
    }

    fn files(&self) -> impl Iterator<Item = String> {
        self.listing
            .iter()
            .flat_map(|(path, files)| files.iter().map(move |file| format!("{path}{file}")))
    }

    fn is_described(&self, home: &str) -> bool {
        let is_description = |file: &String| {
            [MANIFEST, KDE_INDEX]
                .iter()
                .any(|name| file.eq_ignore_ascii_case(name) && self.root.subfolder(home).has(name))
        };
        self.listing.iter().any(|(path, files)| path == home && files.iter().any(is_description))
    }

    /// The deck of a folder with a manifest or a KDE index.
    fn described(&self, home: &str) -> Option<Result<Found, ThemeError>> {
        let deck = match self.root.subfolder(home) {
            _ if !self.is_described(home) => return None,
            folder if folder.has(MANIFEST) => {
                Composed::load(folder).map(|deck| Deck::Composed(deck.into()))
            }
            folder => SingleSvg::load_kde(&folder).map(|deck| Deck::SingleSvg(deck.into())),
        };
        Some(deck.map(|deck| Found { place: home.to_owned(), deck }))
    }

    /// At least one whole pack of pictures: that of the root itself, and then the sharpest first.
    fn packs(&self, looks_below_root: bool) -> Result<Vec<Found>, ThemeError> {
        let (mut packs, mut shortfalls) = (Vec::new(), Vec::new());
        for (home, _) in &self.listing {
            match Pictures::in_folder(&self.root, home, &self.listing, self.answers) {
                Ok(pack) => packs.push((home, pack?)),
                Err(shortfall) => shortfalls.push((shortfall, home)),
            }
            if home.is_empty() && !packs.is_empty() && !looks_below_root {
                break;
            }
        }
        if packs.is_empty() {
            let nearest = shortfalls.into_iter().min_by_key(|(shortfall, _)| shortfall.missing);
            let (cause, home) =
                nearest.map_or((Cause::NotADeck, ""), |(shortfall, home)| (shortfall.cause, home));
            return Err(self.refusal(home, cause));
        }
        packs.sort_by_key(|(home, pack)| {
            (!home.is_empty(), pack.questions.are_open(), std::cmp::Reverse(pack.height as u32))
        });
        Ok(packs
            .into_iter()
            .map(|(home, pack)| Found { place: home.clone(), deck: Deck::Pictures(pack.into()) })
            .collect())
    }

    /// The drawings, and then the pictures, that each have a whole deck.
    fn sheets(&self) -> impl Iterator<Item = Found> {
        let (drawings, pictures): (Vec<_>, Vec<_>) = self
            .files()
            .filter(|file| is_picture(file))
            .partition(|file| has_extension(file, &SVG_EXTENSIONS));
        // A picture beside a drawing is the drawing's art, or its preview.
        let files = if drawings.is_empty() { pictures } else { drawings };
        let tried = if files.len() <= MOST_SHEETS_TRIED { files } else { Vec::new() };
        tried.into_iter().filter_map(|file| self.at(&file).ok())
    }

    fn refusal(&self, home: &str, cause: Cause) -> ThemeError {
        ThemeError::broken(self.root.subfolder(home).path(), cause)
    }
}
