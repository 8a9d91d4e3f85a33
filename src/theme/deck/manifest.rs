//! `theme.ron`: a deck's colours, and where its parts go on a card of 250 by 350 units.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::document::{Document, Flaw, Version, excerpt};
use crate::theme::folder::ThemeFolder;
use crate::theme::{Rgb, ThemeError};

pub const MANIFEST: &str = "theme.ron";
const VERSION: Version = Version(1);
pub const CARD_WIDTH: f32 = 250.0;
pub const CARD_HEIGHT: f32 = 350.0;

/// A place or length on the card.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
pub struct Units(pub f32);

impl TryFrom<f32> for Units {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let valid = (0.0..=CARD_HEIGHT).contains(&value).then_some(Self(value));
        valid.ok_or_else(|| format!("{value} is not between 0 and {CARD_HEIGHT}"))
    }
}

/// A square that a part is fitted to: its centre and its side.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    pub x: Units,
    pub y: Units,
    pub size: Units,
}

impl Placement {
    pub const fn new(x: f32, y: f32, size: f32) -> Self {
        Self { x: Units(x), y: Units(y), size: Units(size) }
    }

    fn fill_from(&mut self, document: &mut Document) {
        document.fill("x", &mut self.x);
        document.fill("y", &mut self.y);
        document.fill("size", &mut self.size);
    }
}

#[derive(Clone, Copy)]
pub struct Pips {
    pub size: Units,
    pub spread_x: Units,
    pub spread_y: Units,
    pub ace_size: Units,
}

pub struct Manifest {
    pub name: Option<String>,
    /// The built-in decks that supply whatever this one leaves out, the nearest first.
    pub bases: Vec<ThemeFolder>,
    pub palette: BTreeMap<String, Rgb>,
    pub rank: Placement,
    pub index_pips: Vec<Placement>,
    pub court_pips: Vec<Placement>,
    pub pips: Pips,
    /// One large rank and one large pip, in place of the pips to count.
    pub big_rank: Option<Placement>,
    pub big_pip: Placement,
}

impl Default for Manifest {
    fn default() -> Self {
        let (black, red) = (Rgb([0x16, 0x16, 0x1d]), Rgb([0xc4, 0x12, 0x2f]));
        let suits = [("clubs", black), ("spades", black), ("hearts", red), ("diamonds", red)];
        Self {
            name: None,
            bases: Vec::new(),
            palette: suits.map(|(name, colour)| (name.to_owned(), colour)).into(),
            rank: Placement::new(34.0, 35.0, 48.0),
            index_pips: vec![Placement::new(84.0, 35.0, 42.0)],
            court_pips: Vec::new(),
            pips: Pips {
                size: Units(50.0),
                spread_x: Units(55.0),
                spread_y: Units(82.0),
                ace_size: Units(130.0),
            },
            big_rank: None,
            big_pip: Placement::new(125.0, 242.0, 80.0),
        }
    }
}

impl Manifest {
    pub fn read(folder: &ThemeFolder) -> Result<(Self, Option<ThemeError>), ThemeError> {
        folder.read_manifest(MANIFEST, VERSION, Self::decode)
    }

    fn decode(document: &mut Document) -> Self {
        let mut manifest = Self::inherited(document).unwrap_or_default();
        manifest.name = document.get("name");
        for (name, text) in document.get::<BTreeMap<String, String>>("palette").unwrap_or_default()
        {
            match text.parse() {
                Ok(colour) => drop(manifest.palette.insert(name, colour)),
                Err(cause) => {
                    document.complain_at(
                        "palette",
                        &format!("\"{name}\""),
                        Flaw::Unparsed(excerpt(format!("{name}: {cause}"))),
                    );
                    manifest.palette.entry(name).or_insert(Rgb([128; 3]));
                }
            }
        }
        document.within("rank", |mark| manifest.rank.fill_from(mark));
        document.within("big_pip", |mark| manifest.big_pip.fill_from(mark));
        document.fill("big_rank", &mut manifest.big_rank);
        fill_marks(document, "index_pips", &mut manifest.index_pips);
        fill_marks(document, "court_pips", &mut manifest.court_pips);
        document.within("pips", |pips| {
            pips.fill("size", &mut manifest.pips.size);
            pips.fill("spread_x", &mut manifest.pips.spread_x);
            pips.fill("spread_y", &mut manifest.pips.spread_y);
            pips.fill("ace_size", &mut manifest.pips.ace_size);
        });
        manifest
    }

    fn inherited(document: &mut Document) -> Option<Self> {
        let name: String = document.get("based_on")?;
        let decks = ThemeFolder::built_in("cards");
        if !decks.names().contains(&name) {
            document.complain("based_on", Flaw::NoSuchDeck(excerpt(name)));
            return None;
        }
        let base = decks.subfolder(&name);
        let (mut inherited, _) = Self::read(&base).ok()?;
        inherited.bases.insert(0, base);
        Some(inherited)
    }
}

fn fill_marks(document: &mut Document, name: &'static str, marks: &mut Vec<Placement>) {
    const MOST: usize = 8;
    match document.get::<Vec<Placement>>(name) {
        Some(read) if read.len() > MOST => document.complain(name, Flaw::TooManyMarks(MOST)),
        Some(read) => *marks = read,
        None => {}
    }
}
