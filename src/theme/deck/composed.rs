//! A deck in this program's own format, composed from paper, ranks, pips and half courts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use super::canvas::{Canvas, off_centre};
use super::manifest::{CARD_HEIGHT, CARD_WIDTH, Manifest, Placement};
use super::{CHIP, STRIP_HEIGHT, finish};
use crate::rules::{Card, Rank, Suit};
use crate::theme::folder::ThemeFolder;
use crate::theme::{Cause, PixelSize, Rgb, Side, ThemeError, svg};

pub struct Composed {
    folder: ThemeFolder,
    manifest: Manifest,
    pub warning: Option<ThemeError>,
    /// A pip or a rank is wanted by many cards.
    parsed: Mutex<HashMap<(String, Suit), Arc<Tree>>>,
    /// Every card of a suit starts from the same paper.
    blanks: Mutex<HashMap<(Suit, PixelSize), Pixmap>>,
}

impl Composed {
    pub fn load(folder: ThemeFolder) -> Result<Self, ThemeError> {
        let (manifest, warning) = Manifest::read(&folder)?;
        Ok(Self { folder, manifest, warning, parsed: Mutex::default(), blanks: Mutex::default() })
    }

    pub fn render(&self, face: Side, size: PixelSize) -> Result<Pixmap, ThemeError> {
        let Side::Card(card) = face else {
            return Ok(svg::stretch(&*self.part(&["back"], Suit::Spades)?, size));
        };
        let (rank, suit) = (card.rank(), card.suit());
        let scale = Transform::from_scale(size.width() / CARD_WIDTH, size.height() / CARD_HEIGHT);
        let mut canvas = Canvas { pixmap: self.blank(suit, size)?, scale };
        let (pip, numeral, manifest) = (self.pip(suit)?, self.rank(card)?, &self.manifest);
        if rank >= Rank::JACK {
            canvas.cover(
                &*self
                    .part(&[&format!("court-{card}"), &format!("court-{}", rank.letter())], suit)?,
            );
            canvas.mirror_upper_half();
            manifest.court_pips.iter().for_each(|&mark| canvas.put_both_ways(&pip, mark));
        } else if rank == Rank::ACE
            && let Some(ace) = self.optional_part(&[&format!("ace-{}", suit.letter())], suit)?
        {
            canvas.cover(&ace);
        } else if let Some(big_rank) = manifest.big_rank {
            canvas.put(&numeral, big_rank);
            canvas.put(&pip, manifest.big_pip);
        } else if rank == Rank::ACE {
            if let Some(ornament) = self.optional_part(&["ace"], suit)? {
                canvas.cover(&ornament);
            }
            canvas.put(&pip, off_centre(0.0, 0.0, manifest.pips.ace_size));
        } else {
            canvas.put_pips(&pip, rank, manifest.pips);
        }
        canvas.put_both_ways(&numeral, manifest.rank);
        manifest.index_pips.iter().for_each(|&mark| canvas.put_both_ways(&pip, mark));
        Ok(canvas.pixmap)
    }

    /// Rank and suit in the colour of the suit `ink`, to lay on another deck's card of `size`.
    pub fn render_index(
        &self,
        card: Card,
        ink: Suit,
        size: PixelSize,
    ) -> Result<Pixmap, ThemeError> {
        const LABEL_WIDTH: f32 = 116.0;
        let scale = size.height() / CARD_HEIGHT;
        let label = PixelSize::new(LABEL_WIDTH * scale, size.height() * STRIP_HEIGHT + 1.0);
        let mut canvas =
            Canvas { pixmap: label.blank(), scale: Transform::from_scale(scale, scale) };
        finish::draw_label(&mut canvas.pixmap, size.width(), Rgb::WHITE);
        let places = [Placement::new(33.0, 32.0, 46.0), Placement::new(84.0, 32.0, 44.0)];
        self.put_index(canvas, card, ink, places)
    }

    /// Rank and suit on a scrap of paper, both in the colours of the suit `ink`.
    pub fn render_chip(
        &self,
        card: Card,
        ink: Suit,
        size: PixelSize,
    ) -> Result<Pixmap, ThemeError> {
        let paper = self.blank(ink, PixelSize::new(9.0, 9.0))?;
        let paper = paper.pixel(4, 4).map(|pixel| pixel.demultiply());
        let paper =
            paper.map_or(Rgb::WHITE, |pixel| Rgb([pixel.red(), pixel.green(), pixel.blue()]));
        let card_width = size.width() / CHIP[0];
        let scale = card_width / CARD_WIDTH;
        let mut canvas =
            Canvas { pixmap: size.blank(), scale: Transform::from_scale(scale, scale) };
        finish::draw_label(&mut canvas.pixmap, card_width, paper);
        let middle = size.height() / scale / 2.0;
        let places = [Placement::new(35.0, middle, 47.0), Placement::new(83.0, middle, 43.0)];
        self.put_index(canvas, card, ink, places)
    }

    fn put_index(
        &self,
        mut canvas: Canvas,
        card: Card,
        ink: Suit,
        [rank, pip]: [Placement; 2],
    ) -> Result<Pixmap, ThemeError> {
        canvas.put(&*self.rank(Card::new(card.rank(), ink))?, rank);
        canvas.put(&*self.part(&[&format!("pip-{}", card.suit().letter())], ink)?, pip);
        Ok(canvas.pixmap)
    }

    fn blank(&self, suit: Suit, size: PixelSize) -> Result<Pixmap, ThemeError> {
        let blanks = || self.blanks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(blank) = blanks().get(&(suit, size)) {
            return Ok(blank.clone());
        }
        let paper = self.part(&[&format!("paper-{}", suit.letter()), "paper"], suit)?;
        let blank = svg::stretch(&paper, size);
        blanks().insert((suit, size), blank.clone());
        Ok(blank)
    }

    fn pip(&self, suit: Suit) -> Result<Arc<Tree>, ThemeError> {
        self.part(&[&format!("pip-{}", suit.letter())], suit)
    }

    fn rank(&self, card: Card) -> Result<Arc<Tree>, ThemeError> {
        self.part(&[&format!("rank-{}", card.rank().letter())], card.suit())
    }

    fn part(&self, names: &[&str], suit: Suit) -> Result<Arc<Tree>, ThemeError> {
        let missing = || {
            // A bad `based_on` is a likely reason.
            let cause = Cause::Absent(self.warning.clone().map(Box::new));
            self.folder.broken(&format!("{}.svg", names.last().unwrap_or(&"")), cause)
        };
        self.optional_part(names, suit)?.ok_or_else(missing)
    }

    /// The first of `names` that the deck has, or else that a deck it is based on has.
    fn optional_part(&self, names: &[&str], suit: Suit) -> Result<Option<Arc<Tree>>, ThemeError> {
        let folders = std::iter::once(&self.folder).chain(&self.manifest.bases);
        let mut files = folders
            .flat_map(|folder| names.iter().map(move |name| (folder, format!("{name}.svg"))));
        let Some((folder, file)) = files.find(|(folder, file)| folder.has(file)) else {
            return Ok(None);
        };
        let parsed = || self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tree) = parsed().get(&(file.clone(), suit)) {
            return Ok(Some(tree.clone()));
        }
        let text = self
            .coloured(&svg::read(folder, &file)?, suit)
            .map_err(|cause| folder.broken(&file, cause))?;
        let tree = Arc::new(svg::parse(&text, folder, &file)?);
        parsed().insert((file, suit), tree.clone());
        Ok(Some(tree))
    }

    /// Puts palette colours in place of `currentColor` and `var(--name)`.
    fn coloured(&self, text: &str, suit: Suit) -> Result<String, Cause> {
        let text = text.replace("currentColor", &format!("var(--{})", suit.key()));
        let mut pieces = text.split("var(--");
        let mut coloured = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(')').ok_or(Cause::UnclosedVariable)?;
            let colour = self.manifest.palette.get(name);
            coloured +=
                &colour.ok_or_else(|| Cause::NoColour(crate::document::excerpt(name)))?.to_string();
            coloured += rest;
        }
        Ok(coloured)
    }
}
