//! Knows where themes are kept, lists them, and loads one by its id.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::background::{self, Backdrop};
use super::deck::{self, Deck, DeckArt, Face};
use super::shelf::Shelf;
use super::{Origin, PixelSize, Rgb, ThemeError, ThemeId};

/// The order of the gallery. The default comes first.
const BUILT_IN_DECKS: [&str; 8] =
    ["classic", "modern", "deco", "woodcut", "midnight", "pixel", "four-colour", "large-print"];
const BUILT_IN_BACKGROUNDS: [&str; 11] = [
    "felt-green",
    "felt-blue",
    "felt-burgundy",
    "walnut",
    "oak",
    "leather",
    "slate",
    "night-sky",
    "linen",
    "marble",
    "plain",
];

/// A theme that can be offered. It has not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: ThemeId,
    pub title: String,
    /// `None` for a built-in theme.
    pub path: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Library {
    config: PathBuf,
    /// Where other programs install their decks, the most important first.
    data_folders: Vec<PathBuf>,
}

impl Library {
    pub fn new(config: &Path, data_folders: Vec<PathBuf>) -> Self {
        Self { config: config.to_owned(), data_folders }
    }

    /// Looks for installed decks in the XDG data directories.
    pub fn standard(config: &Path) -> Self {
        let home = directories::BaseDirs::new().map(|base| base.data_dir().to_owned());
        let system = match std::env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty()) {
            Some(list) => std::env::split_paths(&list).collect(),
            None => vec![PathBuf::from("/usr/local/share"), PathBuf::from("/usr/share")],
        };
        Self::new(
            config,
            home.into_iter().chain(system).filter(|path| path.is_absolute()).collect(),
        )
    }

    /// Where the player puts decks.
    pub fn user_decks(&self) -> PathBuf {
        self.config.join("themes")
    }

    /// Where the player's pictures are copied to.
    pub fn user_backgrounds(&self) -> PathBuf {
        self.config.join("backgrounds")
    }

    /// The built-in decks, then the player's, then those of other programs.
    pub fn decks(&self) -> Vec<Entry> {
        let mut ids: Vec<ThemeId> =
            BUILT_IN_DECKS.map(|name| ThemeId::new(Origin::BuiltIn, name)).into();
        for origin in [Origin::User, Origin::Aisleriot, Origin::Kde] {
            for name in self.deck_shelves(origin).iter().flat_map(Shelf::names) {
                let name = match origin {
                    Origin::Aisleriot => name.strip_suffix(".svgz").or(name.strip_suffix(".svg")),
                    _ => Some(name.as_str()),
                };
                ids.extend(name.map(|name| ThemeId::new(origin, name)));
            }
        }
        let mut seen = HashSet::new();
        ids.retain(|id| seen.insert(id.clone()));
        let entry = |id: ThemeId| {
            let source = self.find_deck(&id).ok()?;
            let title = source.title().unwrap_or_else(|| title_from(&id.name));
            Some(Entry { path: (id.origin != Origin::BuiltIn).then(|| source.path()), id, title })
        };
        ids.into_iter().filter_map(entry).collect()
    }

    pub fn backgrounds(&self) -> Vec<Entry> {
        let built_in = BUILT_IN_BACKGROUNDS.map(|name| ThemeId::new(Origin::BuiltIn, name));
        let mut names = Shelf::OnDisk(self.user_backgrounds()).names();
        names.retain(|name| background::is_background(name));
        let entry = |id: ThemeId| {
            let (shelf, file) = self.background_file(&id);
            let stem = Path::new(&file).file_stem().unwrap_or_default().to_string_lossy();
            let title = background::title(&shelf, &file).unwrap_or_else(|| title_from(&stem));
            Entry { path: (id.origin == Origin::User).then(|| shelf.path().join(&file)), id, title }
        };
        built_in
            .into_iter()
            .chain(names.iter().map(|name| ThemeId::new(Origin::User, name)))
            .map(entry)
            .collect()
    }

    /// Every face and the back, as large as fit in `room`.
    pub fn render_deck(&self, id: &ThemeId, room: PixelSize) -> Result<DeckArt, ThemeError> {
        Deck::load(self.find_deck(id)?)?.render_all(room)
    }

    /// Only some faces, for a preview.
    pub fn render_faces(
        &self,
        id: &ThemeId,
        faces: &[Face],
        room: PixelSize,
    ) -> Result<Vec<super::Pixmap>, ThemeError> {
        Deck::load(self.find_deck(id)?)?.render(faces, room)
    }

    pub fn render_background(
        &self,
        id: &ThemeId,
        plain: Rgb,
        size: PixelSize,
    ) -> Result<Backdrop, ThemeError> {
        if *id == ThemeId::plain() {
            return Ok(Backdrop::plain(plain));
        }
        let (shelf, file) = self.background_file(id);
        if !shelf.has(&file) {
            return Err(ThemeError::Missing(id.clone()));
        }
        background::render(&shelf, &file, size)
    }

    /// A colour to show until a background is ready. It is quick to find.
    pub fn background_colour(&self, id: &ThemeId, plain: Rgb) -> Rgb {
        let (shelf, file) = self.background_file(id);
        background::base_colour(&shelf, &file).unwrap_or(plain)
    }

    fn background_file(&self, id: &ThemeId) -> (Shelf, String) {
        match id.origin {
            Origin::User => (Shelf::OnDisk(self.user_backgrounds()), id.name.clone()),
            _ => (Shelf::built_in("backgrounds"), format!("{id}.ron")),
        }
    }

    fn deck_shelves(&self, origin: Origin) -> Vec<Shelf> {
        let installed = |path: &str| {
            self.data_folders.iter().map(|data| Shelf::OnDisk(data.join(path))).collect()
        };
        match origin {
            Origin::BuiltIn => vec![Shelf::built_in("cards")],
            Origin::User => vec![Shelf::OnDisk(self.user_decks())],
            Origin::Aisleriot => installed("aisleriot/cards"),
            Origin::Kde => installed("carddecks"),
        }
    }

    fn find_deck(&self, id: &ThemeId) -> Result<deck::Source, ThemeError> {
        let found = self.deck_shelves(id.origin).into_iter().find_map(|shelf| {
            let folder = shelf.folder(&id.name);
            match id.origin {
                Origin::BuiltIn => shelf.has(&id.name).then_some(deck::Source::Folder(folder)),
                Origin::User => folder.path().is_dir().then_some(deck::Source::Folder(folder)),
                Origin::Kde => folder.has(deck::KDE_INDEX).then_some(deck::Source::Folder(folder)),
                Origin::Aisleriot => {
                    let file = ["svgz", "svg"]
                        .iter()
                        .map(|end| format!("{}.{end}", id.name))
                        .find(|file| shelf.has(file))?;
                    Some(deck::Source::AisleriotFile(shelf, file))
                }
            }
        });
        found.ok_or_else(|| ThemeError::Missing(id.clone()))
    }
}

/// "anglo_modern" becomes "Anglo modern".
fn title_from(name: &str) -> String {
    let mut chars = name.chars().map(|c| if matches!(c, '_' | '-') { ' ' } else { c });
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
