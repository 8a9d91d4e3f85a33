//! Knows where themes are kept, lists them, and loads one by its id.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::background::{self, Backdrop};
use super::deck::{self, Back, DeckArt};
use super::fit::PictureStyle;
use super::folder::ThemeFolder;
use super::names::readable;
use super::{PixelSize, Rgb, Side, Supplier, ThemeError, ThemeId};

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
    home: Option<PathBuf>,
}

impl Library {
    pub fn new(config: &Path, data_folders: Vec<PathBuf>) -> Self {
        Self { config: config.to_owned(), data_folders, home: None }
    }

    /// Looks for installed decks in the XDG data directories and the home folder.
    pub fn standard(config: &Path) -> Self {
        let base = directories::BaseDirs::new();
        let own = base.as_ref().map(|base| base.data_dir().to_owned());
        let system = match std::env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty()) {
            Some(list) => std::env::split_paths(&list).collect(),
            None => vec![PathBuf::from("/usr/local/share"), PathBuf::from("/usr/share")],
        };
        let data_folders =
            own.into_iter().chain(system).filter(|path| path.is_absolute()).collect();
        Self {
            home: base.map(|base| base.home_dir().to_owned()),
            ..Self::new(config, data_folders)
        }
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
    #[cfg(feature = "internal")]
    pub fn decks(&self) -> Vec<Entry> {
        self.decks_and_other_sets().0
    }

    /// Also how many sets are left out for being no packs of playing cards.
    pub fn decks_and_other_sets(&self) -> (Vec<Entry>, usize) {
        let mut ids: Vec<ThemeId> =
            BUILT_IN_DECKS.map(|name| ThemeId::new(Supplier::BuiltIn, name)).into();
        for supplier in [Supplier::User, Supplier::Aisleriot, Supplier::Kde, Supplier::PySol] {
            for name in self.deck_folders(supplier).iter().flat_map(ThemeFolder::names) {
                let name = match supplier {
                    Supplier::Aisleriot => name.strip_suffix(".svgz").or(name.strip_suffix(".svg")),
                    _ => Some(name.as_str()),
                };
                ids.extend(name.map(|name| ThemeId::new(supplier, name)));
            }
        }
        let mut seen = HashSet::new();
        ids.retain(|id| seen.insert(id.clone()));
        let found = ids.into_iter().filter_map(|id| Some((self.find_deck(&id).ok()?, id)));
        let (others, decks): (Vec<_>, Vec<_>) =
            found.partition(|(source, _)| source.is_for_another_game());
        (decks.into_iter().flat_map(|(source, id)| entries(&source, &id)).collect(), others.len())
    }

    pub fn backgrounds(&self) -> Vec<Entry> {
        let built_in = BUILT_IN_BACKGROUNDS.map(|name| ThemeId::new(Supplier::BuiltIn, name));
        let mut names = ThemeFolder::on_disk(self.user_backgrounds()).names();
        names.retain(|name| background::is_background(name));
        let entry = |id: ThemeId| {
            let (folder, file) = self.background_file(&id);
            let stem = Path::new(&file).file_stem().unwrap_or_default().to_string_lossy();
            let title = title_or(background::title(&folder, &file), &stem);
            Entry {
                path: (id.supplier == Supplier::User)
                    .then(|| folder.subfolder(&file).path().to_owned()),
                id,
                title,
            }
        };
        built_in
            .into_iter()
            .chain(names.iter().map(|name| ThemeId::new(Supplier::User, name)))
            .map(entry)
            .collect()
    }

    /// Every face and the back, as large as fit in `room`.
    pub fn render_deck(&self, id: &ThemeId, room: PixelSize) -> Result<DeckArt, ThemeError> {
        self.render_deck_with(id, &Back::Default, room)
    }

    pub fn render_deck_with(
        &self,
        id: &ThemeId,
        back: &Back,
        room: PixelSize,
    ) -> Result<DeckArt, ThemeError> {
        self.find_deck(id)?.load(id.place.as_deref())?.render_all(back, room)
    }

    /// The backs that a deck can be shown with: its own, then the built-in ones.
    pub fn render_backs(
        &self,
        id: &ThemeId,
        room: PixelSize,
    ) -> Result<Vec<(Back, super::Pixmap)>, ThemeError> {
        let deck = self.find_deck(id)?.load(id.place.as_deref())?;
        let built_in = BUILT_IN_DECKS.map(|name| ThemeId::new(Supplier::BuiltIn, name));
        let backs = deck
            .own_backs()
            .into_iter()
            .chain(built_in.into_iter().filter(|other| other != id).map(Back::Of));
        Ok(backs
            .filter_map(|back| deck.render_back(&back, room).ok().map(|picture| (back, picture)))
            .collect())
    }

    /// Only some faces, for a preview.
    pub fn render_faces(
        &self,
        id: &ThemeId,
        faces: &[Side],
        room: PixelSize,
    ) -> Result<Vec<super::Pixmap>, ThemeError> {
        self.find_deck(id)?.load(id.place.as_deref())?.render(faces, &Back::Default, room)
    }

    pub fn render_background(
        &self,
        id: &ThemeId,
        plain: Rgb,
        size: PixelSize,
    ) -> Result<Backdrop, ThemeError> {
        self.render_background_with(id, plain, PictureStyle::default(), size)
    }

    pub fn render_background_with(
        &self,
        id: &ThemeId,
        plain: Rgb,
        style: PictureStyle,
        size: PixelSize,
    ) -> Result<Backdrop, ThemeError> {
        if *id == ThemeId::plain() {
            return Ok(Backdrop::plain(plain));
        }
        let (folder, file) = self.background_file(id);
        if !folder.has(&file) {
            return Err(ThemeError::Missing(id.clone()));
        }
        background::render(&folder, &file, style, size, &self.config.join("background-copies"))
    }

    /// A colour to show until a background is ready. It is quick to find.
    pub fn background_colour(&self, id: &ThemeId, plain: Rgb) -> Rgb {
        let (folder, file) = self.background_file(id);
        background::base_colour(&folder, &file).unwrap_or(plain)
    }

    fn background_file(&self, id: &ThemeId) -> (ThemeFolder, String) {
        match id.supplier {
            Supplier::User => (ThemeFolder::on_disk(self.user_backgrounds()), id.name.clone()),
            _ => (ThemeFolder::built_in("backgrounds"), format!("{id}.ron")),
        }
    }

    fn deck_folders(&self, supplier: Supplier) -> Vec<ThemeFolder> {
        let installed = |path: &str| {
            self.data_folders.iter().map(|data| ThemeFolder::on_disk(data.join(path))).collect()
        };
        match supplier {
            Supplier::BuiltIn => vec![ThemeFolder::built_in("cards")],
            Supplier::User => vec![ThemeFolder::on_disk(self.user_decks())],
            Supplier::Aisleriot => installed("aisleriot/cards"),
            Supplier::Kde => installed("carddecks"),
            Supplier::PySol => {
                let own = self.home.iter().map(|home| home.join(".PySolFC"));
                let shared = self
                    .data_folders
                    .iter()
                    .flat_map(|data| ["PySolFC", "games/pysolfc"].map(|path| data.join(path)));
                own.chain(shared)
                    .flat_map(|folder| [folder.join("cardsets"), folder])
                    .map(ThemeFolder::on_disk)
                    .collect()
            }
        }
    }

    fn find_deck(&self, id: &ThemeId) -> Result<deck::DeckSource, ThemeError> {
        let found = self.deck_folders(id.supplier).into_iter().find_map(|folder| {
            let own = folder.subfolder(&id.name);
            match id.supplier {
                Supplier::BuiltIn => folder.has(&id.name).then_some(deck::DeckSource::Folder(own)),
                Supplier::User => deck::DeckSource::at(own.path()),
                Supplier::PySol => {
                    own.has(deck::PYSOL_CONFIG).then_some(deck::DeckSource::Folder(own))
                }
                Supplier::Kde => own.has(deck::KDE_INDEX).then_some(deck::DeckSource::Folder(own)),
                Supplier::Aisleriot => {
                    let file = ["svgz", "svg"]
                        .iter()
                        .map(|end| format!("{}.{end}", id.name))
                        .find(|file| folder.has(file))?;
                    Some(deck::DeckSource::AisleriotFile(folder, file))
                }
            }
        });
        found.ok_or_else(|| ThemeError::Missing(id.clone()))
    }
}

/// One for each deck in one of the player's downloads.
fn entries(source: &deck::DeckSource, id: &ThemeId) -> Vec<Entry> {
    let (title, path) =
        (deck_title(source), (id.supplier != Supplier::BuiltIn).then(|| source.path()));
    let may_hold_several = id.supplier == Supplier::User
        && matches!(source, deck::DeckSource::Folder(_) | deck::DeckSource::Zip(_));
    // A broken one is listed too, and says why when it is drawn.
    let decks = may_hold_several.then(|| source.search(deck::Answers::default())?.all());
    let Some(Ok(decks @ [_, _, ..])) = decks.as_ref().map(Result::as_deref) else {
        return vec![Entry { id: id.clone(), title, path }];
    };
    let entry = |(index, (found, title)): (usize, (&deck::Found, String))| {
        let place = (index > 0).then(|| found.place.clone());
        Entry { id: ThemeId { place, ..id.clone() }, title, path: path.clone() }
    };
    decks.iter().zip(titles_within(&title, decks)).enumerate().map(entry).collect()
}

/// Each is named by the parts of its path that the others do not all share.
pub(super) fn titles_within(title: &str, decks: &[deck::Found]) -> Vec<String> {
    let is_shared =
        |part: &str| decks.iter().all(|found| found.place.split('/').any(|own| own == part));
    let titled = |found: &deck::Found| {
        let own: Vec<&str> =
            found.place.split('/').filter(|part| !part.is_empty() && !is_shared(part)).collect();
        if own.is_empty() { title.to_owned() } else { format!("{title}, {}", own.join(" ")) }
    };
    decks.iter().map(titled).collect()
}

pub(super) fn deck_title(source: &deck::DeckSource) -> String {
    let path = source.path();
    let name =
        if let deck::DeckSource::Folder(_) = source { path.file_name() } else { path.file_stem() };
    title_or(source.title(), &readable(name))
}

/// With no title of its own, "anglo_modern" becomes "Anglo modern".
fn title_or(own: Option<String>, name: &str) -> String {
    if let Some(own) = own.filter(|own| !own.trim().is_empty()) {
        return own;
    }
    let mut chars = name.chars().map(|c| if matches!(c, '_' | '-') { ' ' } else { c });
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
