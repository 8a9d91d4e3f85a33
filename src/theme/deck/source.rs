//! Where a deck is. What is there decides its kind.

use std::path::{Path, PathBuf};

use super::composed::Composed;
use super::manifest::{MANIFEST, Manifest};
use super::name_words::is_picture;
use super::search::Search;
use super::single_svg::{self, KDE_INDEX, SingleSvg};
use super::{Answers, Deck, pysol};
use crate::theme::ThemeError;
use crate::theme::extensions::has_extension;
use crate::theme::folder::ThemeFolder;
use crate::theme::names::readable;

pub enum DeckSource {
    Folder(ThemeFolder),
    Zip(PathBuf),
    /// One SVG or picture with every card, from anywhere.
    Sheet(ThemeFolder, String),
    AisleriotFile(ThemeFolder, String),
}

impl DeckSource {
    /// What a player has downloaded: a folder, a zip, an SVG or a picture.
    pub fn at(path: &Path) -> Option<Self> {
        let name = &readable(path.file_name());
        match () {
            () if path.is_dir() => Some(Self::Folder(ThemeFolder::on_disk(path.to_owned()))),
            () if !path.is_file() => None,
            () if has_extension(name, &["zip"]) => Some(Self::Zip(path.to_owned())),
            () if is_picture(name) => {
                Some(Self::Sheet(ThemeFolder::on_disk(path.parent()?.to_owned()), name.to_owned()))
            }
            () => None,
        }
    }

    pub fn path(&self) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.path().to_owned(),
            Self::Zip(path) => path.clone(),
            Self::Sheet(folder, file) | Self::AisleriotFile(folder, file) => {
                folder.subfolder(file).path().to_owned()
            }
        }
    }

    /// The name that the deck gives itself.
    pub fn title(&self) -> Option<String> {
        match self.unwrapped()? {
            folder if folder.has(MANIFEST) => Manifest::read(&folder).ok()?.0.name,
            folder if folder.has(KDE_INDEX) => single_svg::kde_entry(&folder, "Name").ok(),
            folder => pysol::Config::read(&folder)?.name,
        }
    }

    /// Whether it says that it is for some other kind of game.
    pub fn is_for_another_game(&self) -> bool {
        self.unwrapped()
            .and_then(|folder| pysol::Config::read(&folder))
            .is_some_and(|config| config.pack == pysol::Pack::Other)
    }

    /// Its folder, without the one that a download wraps round it.
    fn unwrapped(&self) -> Option<ThemeFolder> {
        let folder = match self {
            Self::Folder(folder) => folder.clone(),
            Self::Zip(path) => ThemeFolder::zipped(path).ok()?,
            Self::Sheet(..) | Self::AisleriotFile(..) => return None,
        };
        if [MANIFEST, KDE_INDEX, pysol::CONFIG].iter().any(|file| folder.has(file)) {
            return Some(folder);
        }
        Some(match &folder.names()[..] {
            [only] if folder.has_folder(only) => folder.subfolder(only),
            _ => folder,
        })
    }

    pub fn search(&self, answers: Answers) -> Result<Search, ThemeError> {
        Ok(match self {
            Self::Folder(folder) => Search::new(folder.clone(), answers),
            Self::Zip(path) => Search::new(ThemeFolder::zipped(path)?, answers),
            Self::Sheet(folder, file) | Self::AisleriotFile(folder, file) => {
                Search::of_file(folder.clone(), file, answers)
            }
        })
    }

    /// With a `place`, one of several decks in it.
    pub fn load(&self, place: Option<&str>) -> Result<Deck, ThemeError> {
        let found = match (self, place) {
            (Self::Folder(folder @ ThemeFolder::BuiltIn(_)), _) => {
                return Ok(Deck::Composed(Composed::load(folder.clone())?.into()));
            }
            (Self::AisleriotFile(folder, file), _) => {
                return Ok(Deck::SingleSvg(SingleSvg::load_aisleriot(folder, file)?.into()));
            }
            (_, Some(place)) => self.search(Answers::default())?.at(place)?,
            (_, None) => self.search(Answers::default())?.first()?,
        };
        Ok(match found.deck {
            Deck::Pictures(deck) => Deck::Pictures(deck.without_answers()?.into()),
            deck => deck,
        })
    }
}
