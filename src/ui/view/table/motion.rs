//! The picture catching up with the game. A move is already made when its cards start to glide.

use egui::emath::easing::cubic_out;
use egui::{Pos2, Rect};

use super::layout::Place;
use super::{Geometry, Layout, Pile};
use crate::rules::{CARD_COUNT, CardId, Move, Position};

// Seconds, at normal speed.
const GLIDE: f64 = 0.24;
const TURN: f64 = 0.2;
const BETWEEN_DEALT_CARDS: f64 = 0.012;
const BETWEEN_MOVES: f64 = 0.09;
const LONGEST_CASCADE: f64 = 2.5;

/// A card as it is to be painted at this instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Where the card belongs.
    pub place: Place,
    pub rect: Rect,
    pub face_up: bool,
    /// The share of its width that shows, less than 1 while it turns over.
    pub width: f32,
    /// How high it is above the table, from 0 to 1.
    pub lift: f32,
}

#[derive(Clone, Copy)]
struct Track {
    from: Pos2,
    to: Pos2,
    pile: Option<Pile>,
    /// It is going to another pile, so it passes over the rest.
    flies: bool,
    departs: f64,
    /// Its place in the painting order until it departs, and afterwards.
    order: [usize; 2],
    face_up: bool,
    turns: f64,
}

/// The table itself, which glides too when a panel takes some of its room or gives it back.
#[derive(Clone, Copy)]
struct Frame {
    /// All that is under the toolbar. When this changes, the window has been resized.
    surface: Rect,
    from: Geometry,
    to: Geometry,
    departs: f64,
}

#[derive(Default)]
pub struct Motion {
    frame: Option<Frame>,
    /// By card id. Empty until there has been a layout.
    tracks: Vec<Track>,
    /// How long each card waits before its next journey, in seconds at normal speed.
    delays: Vec<(CardId, f64)>,
    pace: f64,
}

/// Piles keep their ranges of the painting order however their sizes change.
fn order_of(place: &Place, height: usize) -> usize {
    Pile::all().position(|pile| pile == place.pile).unwrap_or_default() * CARD_COUNT + height
}

/// Seconds from each move of a cascade to the next, at normal speed.
pub fn between_moves(moves: usize) -> f64 {
    BETWEEN_MOVES.min(LONGEST_CASCADE / moves as f64)
}

impl Motion {
    /// The next layout appears at once.
    pub fn jump(&mut self) {
        self.tracks.clear();
    }

    /// The next layout is dealt from the stock.
    pub fn deal(&mut self, layout: &Layout) {
        self.jump();
        let surface = self.frame.map_or(Rect::NOTHING, |frame| frame.surface);
        self.follow(&layout.clone().gathered(), surface, f64::MIN, self.pace);
        let dealt = layout.places.iter().filter(|place| matches!(place.pile, Pile::Column(_)));
        self.delays = dealt
            .map(|place| {
                (place.held.id, place.held.id.index().min(48) as f64 * BETWEEN_DEALT_CARDS)
            })
            .collect();
    }

    /// Has the cards of each of some legal moves set off in turn.
    pub fn cascade(&mut self, mut position: Position, moves: &[Move]) {
        let gap = between_moves(moves.len());
        for (index, &mv) in moves.iter().enumerate() {
            let (pile, count) = match mv {
                Move::Draw => (position.stock(), 1),
                Move::Transfer { from, count, .. } => (position.pile(from), count),
            };
            let cards = pile.iter().rev().take(count.into());
            self.delays.extend(cards.map(|held| (held.id, index as f64 * gap)));
            if position.play(mv).is_err() {
                return;
            }
        }
    }

    /// A card is in the player's hand at `corner`, and will glide from there.
    pub fn carry(&mut self, id: CardId, corner: Pos2) {
        if let Some(track) = self.tracks.get_mut(id.index()) {
            *track = Track { from: corner, to: corner, pile: None, departs: f64::MIN, ..*track };
        }
    }

    /// Sets every card on its way to where `layout` has it.
    pub fn follow(&mut self, layout: &Layout, surface: Rect, now: f64, pace: f64) {
        self.pace = pace;
        let at_once = !self.follow_frame(layout.geometry, surface, now)
            || self.tracks.is_empty()
            || pace == 0.0;
        let mut tracks = Vec::with_capacity(CARD_COUNT);
        for pile in layout.places.chunk_by(|one, other| one.pile == other.pile) {
            for (height, place) in pile.iter().enumerate() {
                let (id, order) = (place.held.id, order_of(place, height));
                let mut track = Track {
                    from: place.rect.min,
                    to: place.rect.min,
                    pile: Some(place.pile),
                    flies: false,
                    departs: f64::MIN,
                    order: [order; 2],
                    face_up: place.held.face_up,
                    turns: f64::MIN,
                };
                if !at_once {
                    track = self.redirect(self.tracks[id.index()], track, id, now);
                }
                tracks.push((id.index(), track));
            }
        }
        tracks.sort_unstable_by_key(|(index, _)| *index);
        self.tracks = tracks.into_iter().map(|(_, track)| track).collect();
        self.delays.clear();
    }

    /// Returns whether the cards can glide from the last frame's places.
    fn follow_frame(&mut self, to: Geometry, surface: Rect, now: f64) -> bool {
        let (from, departs) = match self.frame {
            Some(old) if old.to == to => (old.from, old.departs),
            Some(old) if old.surface == surface && old.to.area != to.area => {
                (self.geometry(to, now), now)
            }
            _ => (to, f64::MIN),
        };
        let glides = self.frame.is_some_and(|old| old.to == to || departs == now);
        self.frame = Some(Frame { surface, from, to, departs });
        glides
    }

    /// The table as it is to be painted at this instant, on its way to being `settled`.
    pub fn geometry(&self, settled: Geometry, now: f64) -> Geometry {
        let Some(frame) = self.frame else { return settled };
        match self.progress(frame.departs, GLIDE, now) {
            1.0 => frame.to,
            progress => frame.from.towards(frame.to, cubic_out(progress)),
        }
    }

    /// The track that takes a card from wherever `old` has it now to where `rest` has it.
    fn redirect(&self, old: Track, rest: Track, id: CardId, now: f64) -> Track {
        let mut delays = self
            .delays
            .iter()
            .filter(|(delayed, _)| *delayed == id)
            .map(|(_, delay)| now + delay * self.pace);
        let first = delays.next().unwrap_or(now);
        let mut track =
            Track { order: [old.order[0], rest.order[1]], face_up: rest.face_up, ..old };
        if old.face_up != rest.face_up {
            track.turns = first;
        }
        if (old.to, old.pile) != (rest.to, rest.pile) {
            let in_flight = old.flies && self.progress(old.departs, GLIDE, now) < 1.0;
            (track.from, track.to, track.pile) = (self.corner(&old, now), rest.to, rest.pile);
            track.flies = in_flight || old.pile != rest.pile;
            (track.departs, track.order[0]) = (delays.next_back().unwrap_or(first), old.order[1]);
        }
        track
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.tracks.iter().any(|track| {
            self.progress(track.departs, GLIDE, now).min(self.progress(track.turns, TURN, now))
                < 1.0
        })
    }

    /// All the cards, in the order in which to paint them.
    pub fn sprites(&self, layout: &Layout, now: f64) -> Vec<Sprite> {
        let size = self.geometry(layout.geometry, now).card;
        let sprite = |place: &Place| {
            let track = self.tracks.get(place.held.id.index())?;
            let (glide, turn) =
                (self.progress(track.departs, GLIDE, now), self.progress(track.turns, TURN, now));
            let (waiting, carried) = (now < track.departs, track.pile.is_none());
            let airborne = track.flies && !waiting && glide < 1.0;
            let sprite = Sprite {
                place: *place,
                rect: Rect::from_min_size(self.corner(track, now), size),
                face_up: track.face_up == (turn >= 0.5),
                width: (1.0 - 2.0 * turn).abs(),
                lift: if carried {
                    1.0
                } else if airborne {
                    (glide * std::f32::consts::PI).sin()
                } else {
                    0.0
                },
            };
            Some(((carried, airborne, track.order[usize::from(!waiting)]), sprite))
        };
        let mut sprites: Vec<_> = layout.places.iter().filter_map(sprite).collect();
        sprites.sort_by_key(|(order, _)| *order);
        sprites.into_iter().map(|(_, sprite)| sprite).collect()
    }

    fn corner(&self, track: &Track, now: f64) -> Pos2 {
        match self.progress(track.departs, GLIDE, now) {
            1.0 => track.to,
            progress => track.from.lerp(track.to, cubic_out(progress)),
        }
    }

    fn progress(&self, start: f64, duration: f64, now: f64) -> f32 {
        let duration = duration * self.pace;
        if now >= start + duration { 1.0 } else { ((now - start) / duration).max(0.0) as f32 }
    }
}
