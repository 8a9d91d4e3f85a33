//! A deck that is 52 pictures, or one picture of them all, somewhere in a folder.

use std::sync::{Arc, OnceLock};

use image::{DynamicImage, RgbaImage};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;

use super::answers::{Answers, Questions, RankOrder};
use super::file_names::{self, Clues, Shortfall};
use super::grid::Grid;
use super::likeness::Thumbnail;
use super::name_words::{SVG_EXTENSIONS, is_picture, is_suit};
use super::pysol::{self, Pack};
use super::{Shape, finish};
use crate::rules::{Card, Rank};
use crate::theme::extensions::has_extension;
use crate::theme::folder::{FILE_LIMIT, Listing, ThemeFolder};
use crate::theme::{Cause, PixelSize, Side, ThemeError, picture, svg};

const MOST_BACKS: usize = 60;

/// Files are named by their paths within the folder.
pub struct Pictures {
    folder: ThemeFolder,
    /// In the order of [`Card::all`].
    faces: Vec<Face>,
    /// The default first. There may be none.
    pub backs: Vec<String>,
    /// The path of the folder that has the faces.
    home: String,
    pub shape: Shape,
    /// In pixels. A drawing is as tall as is wanted.
    pub height: f32,
    pub questions: Questions,
    /// A link that cannot be read is only found as its card is drawn.
    pub warning: OnceLock<ThemeError>,
}

#[derive(Clone)]
enum Face {
    File(String),
    Cut(Arc<DynamicImage>),
    /// Nothing tells which picture is this card's.
    Unknown,
}

enum Art {
    Vector(Box<Tree>),
    Raster(DynamicImage),
}

impl Art {
    fn read(
        folder: &ThemeFolder,
        path: &str,
        unread: &OnceLock<ThemeError>,
    ) -> Result<Self, ThemeError> {
        if has_extension(path, &SVG_EXTENSIONS) {
            let (home, file) = path.rsplit_once('/').unwrap_or(("", path));
            return Ok(Self::Vector(
                svg::parse_noting(
                    &svg::read(folder, path)?,
                    &folder.subfolder(home),
                    file,
                    unread,
                )?
                .into(),
            ));
        }
        read_raster(folder, path).map(Self::Raster)
    }

    fn ratio(&self) -> f32 {
        match self {
            Self::Vector(tree) => tree.size().width() / tree.size().height(),
            Self::Raster(picture) => picture.width() as f32 / picture.height() as f32,
        }
    }

    fn stretch(self, size: PixelSize) -> Pixmap {
        match self {
            Self::Vector(tree) => svg::stretch(&tree, size),
            Self::Raster(art) => picture::stretch(art, size),
        }
    }

    fn into_sheet(self) -> DynamicImage {
        /// Enough for thirteen cards on a dense screen.
        const WIDTH: f32 = 3900.0;
        let (ratio, tree) = match self {
            Self::Raster(picture) => return picture,
            Self::Vector(ref tree) => (self.ratio(), tree),
        };
        let drawn =
            svg::stretch(tree, PixelSize::new(WIDTH * ratio.min(1.0), WIDTH / ratio.max(1.0)));
        let (width, height) = (drawn.width(), drawn.height());
        RgbaImage::from_raw(width, height, drawn.take_demultiplied()).unwrap_or_default().into()
    }

    fn into_card(self, side: Side, size: PixelSize) -> Pixmap {
        finish::as_card(side, self.ratio(), size, |size| self.stretch(size))
    }
}

fn read_raster(folder: &ThemeFolder, path: &str) -> Result<DynamicImage, ThemeError> {
    picture::decode(&folder.read(path, FILE_LIMIT)?).map_err(|cause| folder.broken(path, cause))
}

impl Pictures {
    /// The pack in one folder, which may keep each suit in a folder of its own.
    pub fn in_folder(
        root: &ThemeFolder,
        home: &str,
        listing: &Listing,
        answers: Answers,
    ) -> Result<Result<Self, ThemeError>, Shortfall> {
        let folder = root.subfolder(home);
        let pack = pysol::Config::read(&folder).map(|config| config.pack);
        if pack == Some(Pack::Other) {
            return Err(Shortfall { missing: 0, cause: Cause::NotPlayingCards });
        }
        let mut pictures = Vec::new();
        for (path, files) in listing {
            if let Some(rest) = path.strip_prefix(home)
                && (rest.is_empty() || is_suit(rest.trim_end_matches('/')))
            {
                pictures.extend(
                    files
                        .iter()
                        .filter(|file| is_picture(file))
                        .map(|file| format!("{rest}{file}")),
                );
            }
        }
        let thumbnail = |file: &str| {
            Some(Thumbnail::of(
                &Art::read(&folder, file, &OnceLock::new()).ok()?.stretch(Thumbnail::size()),
            ))
        };
        let clues = Clues { is_tarock: pack == Some(Pack::Tarock), thumbnail: &thumbnail, answers };
        let found = file_names::faces(&pictures, &clues)?;
        let faces = found.files.iter().map(|file| Face::File(format!("{home}{file}"))).collect();

        let warning = found
            .doubt
            .map_or_else(OnceLock::new, |cause| ThemeError::broken(folder.path(), cause).into());
        Ok(Self::new(root, home, faces, found.questions)
            .map(|deck| Self { warning, ..deck }.with_backs(listing, &found.files)))
    }

    /// The pack in one picture, with a row for each suit.
    pub fn in_grid(
        root: &ThemeFolder,
        path: &str,
        listing: &Listing,
        answers: Answers,
    ) -> Result<Self, ThemeError> {
        let warning = OnceLock::new();
        let picture = Art::read(root, path, &warning)?.into_sheet();
        let grid =
            answers.grid.filter(|grid| grid.holds_a_pack()).or_else(|| Some(Grid::of(&picture)?.0));
        let grid = grid.ok_or_else(|| root.broken(path, Cause::NotADeck))?;
        let mut faces = vec![Face::Unknown; Card::all().count()];
        for ((row, column), place) in grid.faces().zip(0..) {
            let (suit, rank) = if answers.suits_take_turns && grid.columns < 13 {
                (place % 4, place / 4)
            } else {
                (place / 13, place % 13)
            };
            if let Some(rank) = answers.ranks.rank(rank) {
                faces[Card::new(rank, answers.suits[suit as usize]).index()] =
                    Face::Cut(grid.cell(&picture, row, column).into());
            }
        }
        let questions = Questions {
            suits: true,
            ranks: RankOrder::OF_THIRTEEN,
            turns: grid.columns < 13,
            grid: Some(grid),
        };
        Self::new(root, "", faces, questions)
            .map(|deck| Self { warning, ..deck }.with_backs(listing, &[]))
    }

    fn new(
        folder: &ThemeFolder,
        home: &str,
        faces: Vec<Face>,
        questions: Questions,
    ) -> Result<Self, ThemeError> {
        let (folder, home) = (folder.clone(), home.to_owned());
        let mut deck = Self {
            folder,
            faces,
            backs: Vec::new(),
            home,
            shape: Shape::STANDARD,
            height: f32::INFINITY,
            questions,
            warning: OnceLock::new(),
        };
        if let Some(sample) = deck.art(&deck.faces[0])? {
            deck.shape = Shape::of(sample.ratio(), 1.0);
            if let Art::Raster(picture) = sample {
                deck.height = picture.height() as f32;
            }
        }
        Ok(deck)
    }

    fn with_backs(self, listing: &Listing, faces: &[String]) -> Self {
        /// A back may be so much wider or narrower than the faces, for its height.
        const LEEWAY: f32 = 1.3;
        let fits = |file: &String| {
            // One that cannot be read stays, to be named when it is drawn.
            let art = Art::read(&self.folder, file, &OnceLock::new()).ok();
            art.is_none_or(|art| {
                (1.0 / LEEWAY..LEEWAY).contains(&(art.ratio() / self.shape.ratio()))
            })
        };
        Self { backs: backs_for(&self.folder, &self.home, listing, faces, fits), ..self }
    }

    /// As it is used with nobody to ask. A guess must never draw a wrong card, so where only the
    /// Queens and Kings are in doubt ours stand in, and any greater doubt is a refusal.
    pub fn without_answers(mut self) -> Result<Self, ThemeError> {
        let doubt = |cause| ThemeError::broken(self.folder.subfolder(&self.home).path(), cause);
        if self.questions.ranks.contains(&RankOrder::WithKnights) {
            self.warning = doubt(Cause::CourtsUnknown).into();
            for card in Card::all().filter(|card| card.rank() > Rank::JACK) {
                self.faces[card.index()] = Face::Unknown;
            }
        } else if self.questions.are_open() {
            return Err(doubt(Cause::OrderUnknown));
        }
        Ok(self)
    }

    /// The files of a copy of the deck. Once the player has said which picture is which, the copy's
    /// names say so.
    pub fn copy(&self) -> Result<Vec<(String, Vec<u8>)>, ThemeError> {
        let (mut files, home) = (Vec::new(), &self.home);
        let mut add = |from: &str, to: String| -> Result<(), ThemeError> {
            files.push((to, self.folder.read(from, FILE_LIMIT)?.into_owned()));
            files.extend(svg::linked_files(&self.folder, from)?);
            Ok(())
        };
        let mut cuts = Vec::new();
        for (card, face) in Card::all().zip(&self.faces) {
            match face {
                Face::File(file) if self.questions.are_open() => {
                    add(
                        file,
                        format!("{home}{card}.{}", file.rsplit('.').next().unwrap_or_default()),
                    )?;
                }
                Face::File(file) => add(file, file.clone())?,
                Face::Cut(picture) => cuts.push((
                    format!("{card}.png"),
                    picture::as_png(picture)
                        .map_err(|cause| ThemeError::broken(self.folder.path(), cause))?,
                )),
                Face::Unknown => {}
            }
        }
        let config = format!("{home}{}", pysol::CONFIG);
        for file in self.backs.iter().chain(self.folder.has(&config).then_some(&config)) {
            add(file, file.clone())?;
        }
        files.extend(cuts);
        Ok(files)
    }

    /// `None` for a card whose picture is unknown.
    pub fn render_face(&self, card: Card, size: PixelSize) -> Result<Option<Pixmap>, ThemeError> {
        Ok(self.art(&self.faces[card.index()])?.map(|art| art.into_card(Side::Card(card), size)))
    }

    pub fn render_back(&self, file: &str, size: PixelSize) -> Result<Pixmap, ThemeError> {
        Ok(Art::read(&self.folder, file, &self.warning)?.into_card(Side::Back, size))
    }

    /// Whether the two are one deck, in two sizes or formats.
    pub fn is_same_deck(&self, other: &Self) -> bool {
        let most = if self.height == other.height { 1.0 } else { 14.0 };
        let look_alike = |place: usize| {
            let [one, other] = [self, other].map(|deck| {
                Some(Thumbnail::of(&deck.art(&deck.faces[place]).ok()??.stretch(Thumbnail::size())))
            });
            one.zip(other).is_some_and(|(one, other)| one.distance(&other) < most)
        };
        // An Ace, a Seven and two courts.
        (self.shape.ratio() / other.shape.ratio() - 1.0).abs() < 0.04
            && [13, 6, 37, 51].into_iter().all(look_alike)
    }

    fn art(&self, face: &Face) -> Result<Option<Art>, ThemeError> {
        Ok(match face {
            Face::File(file) => Some(Art::read(&self.folder, file, &self.warning)?),
            Face::Cut(picture) => Some(Art::Raster(DynamicImage::clone(picture))),
            Face::Unknown => None,
        })
    }
}

/// The backs that lie with the `faces`, or else those of the nearest folder that has any.
fn backs_for(
    root: &ThemeFolder,
    home: &str,
    listing: &Listing,
    faces: &[String],
    fits: impl Fn(&String) -> bool,
) -> Vec<String> {
    let backs_in = |(path, files): &(String, Vec<String>)| {
        let pictures: Vec<String> = files.iter().filter(|file| is_picture(file)).cloned().collect();
        let name = path.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let is_for_backs = !file_names::backs(&[name.to_owned()], &[]).is_empty();
        let named = file_names::backs(&pictures, faces);
        let backs = if named.is_empty() && is_for_backs && path != home { pictures } else { named };
        backs
            .into_iter()
            .map(|file| format!("{path}{file}"))
            .take(MOST_BACKS)
            .filter(&fits)
            .collect::<Vec<_>>()
    };
    let mut nearest: Vec<_> = listing.iter().collect();
    nearest.sort_by_key(|(path, _)| {
        let shared = path.chars().zip(home.chars()).take_while(|(one, other)| one == other).count();
        (path != home, std::cmp::Reverse(shared))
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
