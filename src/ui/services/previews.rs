//! The list of themes and their previews, each drawn when it first comes into view.

use std::collections::HashMap;

use egui::{Context, TextureHandle, Vec2};

use crate::rules::{Card, Rank, Suit};
use crate::theme::{Back, Entry, Library, PixelSize, Pixmap, Rgb, Side, ThemeError, ThemeId};
use crate::ui::services::task::{Pending, Waker, take_finished};
use crate::ui::services::textures::upload;

const SAMPLE_FACES: [Side; 4] = [
    Side::Back,
    Side::Card(Card::new(Rank::ACE, Suit::Spades)),
    Side::Card(Card::new(Rank::JACK, Suit::Diamonds)),
    Side::Card(Card::new(Rank::KING, Suit::Clubs)),
];

/// Beyond so many, the previews that have been out of view longest are forgotten.
const MOST_KEPT: usize = 40;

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

#[derive(Default)]
struct Listing {
    decks: Vec<Entry>,
    backgrounds: Vec<Entry>,
    other_sets: usize,
}

pub struct Previews {
    library: Library,
    waker: Waker,
    listed: Listing,
    listing: Pending<(), Listing>,
    /// Each with the frame in which it was last asked for.
    drawn: HashMap<Key, (Preview, u64)>,
    drawing: Pending<Key, Result<Vec<Pixmap>, ThemeError>>,
    backs: Option<(ThemeId, Vec<(Back, TextureHandle)>)>,
    drawing_backs: Pending<ThemeId, Vec<(Back, Pixmap)>>,
}

impl Previews {
    pub fn new(library: Library, waker: Waker) -> Self {
        let mut previews = Self {
            library,
            waker,
            listed: Listing::default(),
            backs: None,
            drawing_backs: None,
            listing: None,
            drawn: HashMap::new(),
            drawing: None,
        };
        previews.list();
        previews
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.listing.is_some() || self.drawing.is_some() || self.drawing_backs.is_some()
    }

    /// Looks for themes again.
    pub fn list(&mut self) {
        let library = self.library.clone();
        self.listing = Some((
            (),
            self.waker.spawn(move |_| {
                let (decks, other_sets) = library.decks_and_other_sets();
                Listing { decks, backgrounds: library.backgrounds(), other_sets }
            }),
        ));
    }

    pub fn entries(&self, kind: Kind) -> &[Entry] {
        if kind == Kind::Deck { &self.listed.decks } else { &self.listed.backgrounds }
    }

    /// How many sets are not listed, for being no packs of playing cards.
    pub fn other_sets(&self) -> usize {
        self.listed.other_sets
    }

    /// The backs that a deck can have, or none until they are drawn.
    pub fn backs(
        &mut self,
        ctx: &Context,
        deck: &ThemeId,
        points: Vec2,
    ) -> &[(Back, TextureHandle)] {
        self.backs.take_if(|(drawn, _)| drawn != deck);
        if self.backs.is_none() && self.drawing_backs.is_none() {
            let (library, id, pixels) =
                (self.library.clone(), deck.clone(), points * ctx.pixels_per_point());
            let draw = move |_: &_| {
                library.render_backs(&id, PixelSize::new(pixels.x, pixels.y)).unwrap_or_default()
            };
            self.drawing_backs = Some((deck.clone(), self.waker.spawn(draw)));
        }
        self.backs.as_ref().map_or(&[], |(_, backs)| backs)
    }

    pub fn title(&self, kind: Kind, id: &ThemeId) -> String {
        self.entries(kind)
            .iter()
            .find(|entry| entry.id == *id)
            .map(crate::text::theme_title)
            .unwrap_or_default()
    }

    pub fn receive(&mut self, ctx: &Context) {
        if let Some(((), Ok(listed))) = take_finished(&mut self.listing) {
            // A name can come to mean another theme, once the first is removed.
            self.drawn.retain(|key, _| {
                [&listed.decks, &listed.backgrounds]
                    .into_iter()
                    .flatten()
                    .any(|entry| entry.id == key.id)
            });
            self.listed = listed;
        }
        if let Some((deck, backs)) = take_finished(&mut self.drawing_backs) {
            let backs = backs
                .unwrap_or_default()
                .into_iter()
                .map(|(back, picture)| (back, upload(ctx, &picture)));
            self.backs = Some((deck, backs.collect()));
        }
        if let Some((key, drawn)) = take_finished(&mut self.drawing) {
            let pixmaps = drawn
                .map_err(|crashed| crashed.to_string())
                .and_then(|drawn| drawn.map_err(|error| error.to_string()));
            let preview =
                pixmaps.map(|pixmaps| pixmaps.iter().map(|pixmap| upload(ctx, pixmap)).collect());
            let now = ctx.cumulative_frame_nr();
            self.drawn.insert(key, (preview, now));
            let stalest = self.drawn.values().map(|&(_, seen)| seen).min();
            if let Some(stalest) =
                stalest.filter(|&seen| self.drawn.len() > MOST_KEPT && seen + 1 < now)
            {
                self.drawn.retain(|_, (_, seen)| *seen > stalest);
            }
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
        let (preview, seen) = self.drawn.get_mut(&key)?;
        *seen = ctx.cumulative_frame_nr();
        Some(preview)
    }
}
