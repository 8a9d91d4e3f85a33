//! The list of themes and their previews, each drawn when it first comes into view.

use std::collections::HashMap;

use egui::{Context, TextureHandle, Vec2};

use crate::rules::{Card, Rank, Suit};
use crate::theme::{Entry, Library, PixelSize, Pixmap, Rgb, Side, ThemeError, ThemeId};
use crate::ui::services::task::{Pending, Waker, take_finished};
use crate::ui::services::textures::upload;

const SAMPLE_FACES: [Side; 4] = [
    Side::Back,
    Side::Card(Card::new(Rank::ACE, Suit::Spades)),
    Side::Card(Card::new(Rank::JACK, Suit::Diamonds)),
    Side::Card(Card::new(Rank::KING, Suit::Clubs)),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Deck,
    Background,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    kind: Kind,
    id: ThemeId,
    size: PixelSize,
}

/// A few faces, a background, or why there is neither.
pub type Preview = Result<Vec<TextureHandle>, String>;

pub struct Previews {
    pub library: Library,
    waker: Waker,
    entries: HashMap<Kind, Vec<Entry>>,
    listing: Pending<(), HashMap<Kind, Vec<Entry>>>,
    drawn: HashMap<Key, Preview>,
    drawing: Pending<Key, Result<Vec<Pixmap>, ThemeError>>,
}

impl Previews {
    pub fn new(library: Library, waker: Waker) -> Self {
        let mut previews = Self {
            library,
            waker,
            entries: HashMap::new(),
            listing: None,
            drawn: HashMap::new(),
            drawing: None,
        };
        previews.list();
        previews
    }

    pub fn is_busy(&self) -> bool {
        self.listing.is_some() || self.drawing.is_some()
    }

    /// Looks for themes again.
    pub fn list(&mut self) {
        let library = self.library.clone();
        self.listing = Some((
            (),
            self.waker.spawn(move |_| {
                [(Kind::Deck, library.decks()), (Kind::Background, library.backgrounds())].into()
            }),
        ));
    }

    pub fn entries(&self, kind: Kind) -> &[Entry] {
        self.entries.get(&kind).map_or(&[], Vec::as_slice)
    }

    pub fn title(&self, kind: Kind, id: &ThemeId) -> String {
        self.entries(kind)
            .iter()
            .find(|entry| entry.id == *id)
            .map(|entry| entry.title.clone())
            .unwrap_or_default()
    }

    pub fn receive(&mut self, ctx: &Context) {
        if let Some(((), Ok(entries))) = take_finished(&mut self.listing) {
            self.entries = entries;
        }
        if let Some((key, drawn)) = take_finished(&mut self.drawing) {
            let pixmaps = drawn
                .map_err(|crashed| crashed.to_string())
                .and_then(|drawn| drawn.map_err(|error| error.to_string()));
            self.drawn.insert(
                key,
                pixmaps.map(|pixmaps| pixmaps.iter().map(|pixmap| upload(ctx, pixmap)).collect()),
            );
        }
    }

    /// A preview whose pictures fit in `points`. One that is missing is started, unless another
    /// is being drawn: the frame that takes that one in asks again.
    pub fn get(
        &mut self,
        ctx: &Context,
        kind: Kind,
        id: &ThemeId,
        points: Vec2,
    ) -> Option<&Preview> {
        let pixels = points * ctx.pixels_per_point();
        let key = Key { kind, id: id.clone(), size: PixelSize::new(pixels.x, pixels.y) };
        if self.drawing.is_none() && !self.drawn.contains_key(&key) {
            let (library, Key { id, size, .. }) = (self.library.clone(), key.clone());
            let draw = move |_: &_| match kind {
                Kind::Deck => library.render_faces(&id, &SAMPLE_FACES, size),
                Kind::Background => library
                    .render_background(&id, Rgb::BLACK, size)
                    .map(|backdrop| vec![backdrop.pixmap]),
            };
            self.drawing = Some((key.clone(), self.waker.spawn(draw)));
        }
        self.drawn.get(&key)
    }
}
