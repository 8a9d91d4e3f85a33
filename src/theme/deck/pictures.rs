//! A deck that is 52 pictures, somewhere in a folder.

use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;

use super::file_names::{self, FaceFiles, Shortfall};
use super::name_words::{SVG_EXTENSIONS, is_picture, suit_of};
use super::pysol::{self, Pack};
use super::{Shape, Side, finish};
use crate::rules::Card;
use crate::theme::folder::{FILE_LIMIT, ThemeFolder, has_extension};
use crate::theme::{Cause, PixelSize, ThemeError, picture, svg};

const MOST_BACKS: usize = 60;

/// Files are named by their paths within the folder.
pub struct Pictures {
    folder: ThemeFolder,
    /// In the order of [`Card::all`].
    faces: Vec<String>,
    /// The default first. There may be none.
    pub backs: Vec<String>,
    /// The path of the folder that has the faces.
    home: String,
    pub shape: Shape,
    /// In pixels. A drawing is as tall as is wanted.
    pub height: f32,
    pub warning: Option<ThemeError>,
}

enum Art {
    Vector(Box<Tree>),
    Raster(image::DynamicImage),
}

impl Art {
    fn read(folder: &ThemeFolder, path: &str) -> Result<Self, ThemeError> {
        if has_extension(path, &SVG_EXTENSIONS) {
            let (home, file) = path.rsplit_once('/').unwrap_or(("", path));
            return Ok(Self::Vector(
                svg::parse(&svg::read(folder, path)?, &folder.subfolder(home), file)?.into(),
            ));
        }
        picture::decode(&folder.read(path, FILE_LIMIT)?)
            .map(Self::Raster)
            .map_err(|cause| folder.broken(path, cause))
    }

    fn ratio(&self) -> f32 {
        match self {
            Self::Vector(tree) => tree.size().width() / tree.size().height(),
            Self::Raster(picture) => picture.width() as f32 / picture.height() as f32,
        }
    }
}

impl Pictures {
    /// Uses the pack in the folder itself, or else the sharpest whole one below it.
    pub fn load(
        folder: &ThemeFolder,
        listing: &[(String, Vec<String>)],
    ) -> Result<Self, ThemeError> {
        let (mut packs, mut shortfalls) = (Vec::new(), Vec::new());
        for (home, _) in listing {
            match faces_in(folder, home, listing) {
                Ok(faces) => packs.push(Self::new(folder, home, faces, listing)?),
                Err(shortfall) => shortfalls.push((shortfall, home)),
            }
            if home.is_empty() && !packs.is_empty() {
                break;
            }
        }
        packs.into_iter().min_by(|one, other| other.height.total_cmp(&one.height)).ok_or_else(
            || {
                let nearest = shortfalls.into_iter().min_by_key(|(shortfall, _)| shortfall.missing);
                let (cause, home) = nearest
                    .map_or((Cause::NotADeck, ""), |(shortfall, home)| (shortfall.cause, home));
                ThemeError::broken(folder.subfolder(home).path(), cause)
            },
        )
    }

    fn new(
        folder: &ThemeFolder,
        home: &str,
        faces: FaceFiles,
        listing: &[(String, Vec<String>)],
    ) -> Result<Self, ThemeError> {
        let warning =
            faces.doubt.map(|cause| ThemeError::broken(folder.subfolder(home).path(), cause));
        let faces: Vec<String> = faces.files.iter().map(|file| format!("{home}{file}")).collect();
        let sample = Art::read(folder, &faces[0])?;
        let height = if let Art::Raster(picture) = &sample {
            picture.height() as f32
        } else {
            f32::INFINITY
        };
        let (backs, shape) = (backs_for(folder, home, listing), Shape::of(sample.ratio(), 1.0));
        Ok(Self {
            folder: folder.clone(),
            faces,
            backs,
            home: home.to_owned(),
            shape,
            height,
            warning,
        })
    }

    /// Every file that the deck needs.
    pub fn files(&self) -> Vec<String> {
        let config = Some(format!("{}{}", self.home, pysol::CONFIG))
            .filter(|config| self.folder.has(config));
        self.faces.iter().chain(&self.backs).cloned().chain(config).collect()
    }

    pub fn render_face(&self, card: Card, size: PixelSize) -> Result<Pixmap, ThemeError> {
        self.render(Side::Card(card), &self.faces[card.index()], size)
    }

    pub fn render(&self, side: Side, file: &str, size: PixelSize) -> Result<Pixmap, ThemeError> {
        let art = Art::read(&self.folder, file)?;
        Ok(finish::as_card(side, art.ratio(), size, |size| match art {
            Art::Vector(tree) => svg::stretch(&tree, size),
            Art::Raster(art) => picture::stretch(art, size),
        }))
    }
}

/// The pack in one folder, which may keep each suit in a folder of its own.
fn faces_in(
    root: &ThemeFolder,
    home: &str,
    listing: &[(String, Vec<String>)],
) -> Result<FaceFiles, Shortfall> {
    let pack = pysol::Config::read(&root.subfolder(home)).map(|config| config.pack);
    if pack == Some(Pack::Other) {
        return Err(Shortfall { missing: 0, cause: Cause::NotPlayingCards });
    }
    let mut pictures = Vec::new();
    for (path, files) in listing {
        let is_part = |rest: &&str| {
            rest.is_empty() || suit_of(&rest.trim_end_matches('/').to_lowercase()).is_some()
        };
        if let Some(rest) = path.strip_prefix(home).filter(is_part) {
            pictures.extend(
                files.iter().filter(|file| is_picture(file)).map(|file| format!("{rest}{file}")),
            );
        }
    }
    file_names::faces(&pictures, pack == Some(Pack::Tarock))
}

/// The backs that lie with the faces, or else those of the nearest folder that has any.
fn backs_for(root: &ThemeFolder, home: &str, listing: &[(String, Vec<String>)]) -> Vec<String> {
    let backs_in = |(path, files): &(String, Vec<String>)| {
        let pictures: Vec<String> = files.iter().filter(|file| is_picture(file)).cloned().collect();
        let is_for_backs = path
            .trim_end_matches('/')
            .rsplit('/')
            .next()
            .is_some_and(|name| !file_names::backs(&[name.to_owned()]).is_empty());
        let named = file_names::backs(&pictures);
        let backs = if named.is_empty() && is_for_backs && path != home { pictures } else { named };
        backs.into_iter().map(|file| format!("{path}{file}")).collect::<Vec<_>>()
    };
    let mut nearest: Vec<_> = listing.iter().collect();
    nearest.sort_by_key(|(path, _)| {
        (
            path != home,
            std::cmp::Reverse(
                path.chars().zip(home.chars()).take_while(|(one, other)| one == other).count(),
            ),
        )
    });
    let mut backs =
        nearest.into_iter().map(backs_in).find(|backs| !backs.is_empty()).unwrap_or_default();
    let default = pysol::Config::read(&root.subfolder(home)).and_then(|config| config.default_back);
    if let Some(default) = default
        .map(|file| format!("{home}{file}"))
        .filter(|file| is_picture(file) && root.has(file))
    {
        backs.retain(|back| *back != default);
        backs.insert(0, default);
    }
    backs.truncate(MOST_BACKS);
    backs
}
