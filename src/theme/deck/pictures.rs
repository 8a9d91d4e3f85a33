//! A deck that is a folder of 53 pictures.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;

use super::{Shape, Side, file_names};
use crate::rules::{Card, Rank, Suit};
use crate::theme::folder::{FILE_LIMIT, ThemeFolder};
use crate::theme::{Cause, PixelSize, ThemeError, picture, svg};

pub struct Pictures {
    folder: ThemeFolder,
    /// In the order of [`Side::all`].
    files: Vec<String>,
    pub shape: Shape,
}

enum Art {
    Vector(Box<Tree>),
    Raster(image::DynamicImage),
}

impl Pictures {
    pub fn load(folder: ThemeFolder) -> Result<Self, ThemeError> {
        let mut names = folder.names();
        // Where several files show one face, the plainest name wins: `back.png`, not `back2.png`.
        names.sort_by_key(String::len);
        let mut found = HashMap::new();
        for name in names {
            if let Some(face) = file_names::face_of(&name) {
                found.entry(face).or_insert(name);
            }
        }
        let missing: Vec<Side> = Side::all().filter(|face| !found.contains_key(face)).collect();
        if !missing.is_empty() {
            return Err(ThemeError::broken(folder.path(), Cause::NoPictures(missing)));
        }
        let files = Side::all().filter_map(|face| found.remove(&face)).collect();
        let mut deck = Self { folder, files, shape: Shape::STANDARD };
        deck.shape = match deck.read(Side::Card(Card::new(Rank::ACE, Suit::Clubs)))? {
            Art::Vector(tree) => Shape::of(tree.size().width(), tree.size().height()),
            Art::Raster(picture) => Shape::of(picture.width() as f32, picture.height() as f32),
        };
        Ok(deck)
    }

    pub fn render(&self, face: Side, size: PixelSize) -> Result<Pixmap, ThemeError> {
        Ok(match self.read(face)? {
            Art::Vector(tree) => svg::stretch(&tree, size),
            Art::Raster(art) => picture::stretch(art, size),
        })
    }

    fn read(&self, face: Side) -> Result<Art, ThemeError> {
        let (folder, file) = (&self.folder, &self.files[face.index()]);
        if file.to_lowercase().trim_end_matches('z').ends_with(".svg") {
            return Ok(Art::Vector(svg::parse(&svg::read(folder, file)?, folder, file)?.into()));
        }
        picture::decode(&folder.read(file, FILE_LIMIT)?)
            .map(Art::Raster)
            .map_err(|cause| folder.broken(file, cause))
    }
}
