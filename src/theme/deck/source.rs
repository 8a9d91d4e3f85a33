//! Where a deck is. What is there decides its kind.

use std::path::{Path, PathBuf};

use super::composed::Composed;
use super::manifest::{MANIFEST, Manifest};
use super::name_words::SVG_EXTENSIONS;
use super::pictures::Pictures;
use super::single_svg::{self, KDE_INDEX, SingleSvg};
use super::{Deck, pysol};
use crate::theme::ThemeError;
use crate::theme::folder::{ThemeFolder, has_extension, readable};

/// A folder with more drawings than this is a pack of pictures that lacks some.
const MOST_SHEETS_TRIED: usize = 4;

pub enum DeckSource {
    Folder(ThemeFolder),
    Zip(PathBuf),
    /// One SVG with every card, from anywhere.
    Sheet(ThemeFolder, String),
    AisleriotFile(ThemeFolder, String),
}

impl DeckSource {
    /// What a player has downloaded: a folder, a zip or an SVG.
    pub fn at(path: &Path) -> Option<Self> {
        let name = &readable(path.file_name());
        match () {
            () if path.is_dir() => Some(Self::Folder(ThemeFolder::OnDisk(path.to_owned()))),
            () if !path.is_file() => None,
            () if has_extension(name, &["zip"]) => Some(Self::Zip(path.to_owned())),
            () if has_extension(name, &SVG_EXTENSIONS) => {
                Some(Self::Sheet(ThemeFolder::OnDisk(path.parent()?.to_owned()), name.to_owned()))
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

    pub fn load(&self) -> Result<Deck, ThemeError> {
        Ok(match self {
            Self::Folder(folder) => search(folder)?.0,
            Self::Zip(path) => search(&ThemeFolder::zipped(path)?)?.0,
            Self::Sheet(folder, file) => Deck::SingleSvg(SingleSvg::load_any(folder, file)?.into()),
            Self::AisleriotFile(folder, file) => {
                Deck::SingleSvg(SingleSvg::load_aisleriot(folder, file)?.into())
            }
        })
    }
}

/// The deck in a folder or below it, and the paths of the files that a copy of it needs.
pub fn search(root: &ThemeFolder) -> Result<(Deck, Vec<String>), ThemeError> {
    let listing = match root {
        ThemeFolder::BuiltIn(_) => {
            return Ok((Deck::Composed(Composed::load(root.clone())?.into()), Vec::new()));
        }
        _ => root.files_by_folder(),
    };
    let all_under = |home: &str| {
        let within = listing.iter().filter(|(path, _)| path.starts_with(home));
        within
            .flat_map(|(path, files)| files.iter().map(move |file| format!("{path}{file}")))
            .collect::<Vec<_>>()
    };
    let described = |(home, _): &(String, Vec<String>)| {
        let deck = match root.subfolder(home) {
            folder if folder.has(MANIFEST) => {
                Composed::load(folder).map(|deck| Deck::Composed(deck.into()))
            }
            folder if folder.has(KDE_INDEX) => {
                SingleSvg::load_kde(&folder).map(|deck| Deck::SingleSvg(deck.into()))
            }
            _ => return None,
        };
        Some(deck.map(|deck| (deck, all_under(home))))
    };
    if let Some(found) = listing.first().and_then(described) {
        return found;
    }
    let refusal = match Pictures::load(root, &listing) {
        Ok(deck) => {
            let files = deck.files();
            return Ok((Deck::Pictures(deck.into()), files));
        }
        Err(refusal) => refusal,
    };
    let mut sheets = all_under("");
    sheets.retain(|file| has_extension(file, &SVG_EXTENSIONS));
    let sheet = |path: &String| {
        let (home, file) = path.rsplit_once('/').unwrap_or(("", path));
        Some(Ok((
            Deck::SingleSvg(SingleSvg::load_any(&root.subfolder(home), file).ok()?.into()),
            vec![path.clone()],
        )))
    };
    let among_sheets =
        || sheets.iter().filter(|_| sheets.len() <= MOST_SHEETS_TRIED).find_map(sheet);
    listing.iter().find_map(described).or_else(among_sheets).unwrap_or(Err(refusal))
}
