//! Paints the cards.

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Pos2, Rect, vec2};

use super::layout::Place;
use super::motion::Sprite;
use super::paint::{BLUE, Brush, GREEN, WHOLE};
use super::{Pile, Scene, Table};
use crate::rules::Card;
use crate::theme::Side;
use crate::ui::services::textures::DeckTextures;

/// Dims the waste's cards the more the deeper they lie, so that its order and its playable card show.
fn buried_in_waste(depth: u8) -> Color32 {
    let grey = 216 - depth.min(24);
    Color32::from_rgb(grey - 8, grey, grey + 6)
}

impl Table {
    pub(super) fn paint_cards(
        &self,
        brush: &Brush,
        deck: &DeckTextures,
        scene: &Scene,
        hover: Option<Pos2>,
        now: f64,
    ) {
        let sprites = self.motion.sprites(scene.layout, now);
        let dragged = self.pointer.drag(scene.position).map(|(run, _)| run);
        let hovered = hover
            .filter(|_| scene.settings.highlight_relatives && dragged.is_none())
            .and_then(|point| scene.layout.at(point));
        let first_lifted = sprites.iter().position(|sprite| sprite.lift > 0.0);
        let (resting, lifted) = sprites.split_at(first_lifted.unwrap_or(sprites.len()));
        for (index, sprite) in resting.iter().enumerate() {
            let cover =
                resting.get(index + 1).filter(|next| next.width == 1.0).map(|next| next.rect);
            if cover != Some(sprite.rect) {
                brush.card(deck, sprite, cover);
            }
            if let Some(colour) = hovered.and_then(|hovered| kinship(hovered, &sprite.place, scene))
            {
                brush.light(sprite.rect, colour);
            }
        }
        self.paint_targets(brush, scene, dragged);
        lifted.iter().chain(&self.peeked(scene)).for_each(|sprite| brush.card(deck, sprite, None));
    }

    /// The buried card that the right button or the cursor holds up whole.
    fn peeked(&self, scene: &Scene) -> Option<Sprite> {
        let by_cursor = || {
            let cursor = self
                .keyboard
                .cursor
                .filter(|cursor| cursor.pile == Pile::Waste && cursor.depth > 1)?;
            scene.layout.run(cursor.pile, cursor.depth).next()
        };
        let &place =
            self.pointer.peek.and_then(|point| scene.layout.at(point)).or_else(by_cursor)?;
        let sprite = Sprite {
            place: Place { depth: 1, ..place },
            rect: place.rect,
            face_up: true,
            width: 1.0,
            lift: 1.0,
        };
        place.held.face_up.then_some(sprite)
    }
}

/// The colour that marks `other` as the twin of the hovered card, or as one that it builds on.
fn kinship(hovered: &Place, other: &Place, scene: &Scene) -> Option<Color32> {
    let (child, parent) = (hovered.held, other.held);
    if !child.face_up || !parent.face_up || child.id == parent.id {
        None
    } else if child.card == parent.card {
        Some(BLUE)
    } else {
        (other.pile.source().is_some() && scene.position.variant().builds(child.card, parent.card))
            .then_some(GREEN)
    }
}

impl Brush<'_> {
    /// `cover` is the card that is painted next.
    fn card(&self, deck: &DeckTextures, sprite: &Sprite, cover: Option<Rect>) {
        let (size, radius) = (sprite.rect.size(), self.geometry.corner_radius());
        let rect = if sprite.width < 1.0 {
            sprite.rect.scale_from_center2(vec2(sprite.width, 1.0))
        } else {
            sprite.rect
        };
        // Leaving out what is hidden halves a software renderer's work.
        let hidden_from = cover
            .filter(|cover| cover.left() == sprite.rect.left() && cover.top() > rect.top())
            .map(|cover| cover.top() + radius);
        let painter = self
            .painter
            .with_clip_rect(Rect::everything_above(hidden_from.unwrap_or(f32::INFINITY)));
        // The waste's playable card stands a little proud of the rest.
        let is_playable_waste = sprite.place.pile == Pile::Waste && sprite.place.depth == 1;
        let height =
            size.x * (0.012 + 0.05 * sprite.lift.max(if is_playable_waste { 0.7 } else { 0.0 }));
        let shadow = RectShape::filled(
            rect.translate(vec2(0.0, height * 0.6)),
            radius,
            Color32::from_black_alpha(80),
        );
        painter.add(shadow.with_blur_width(size.x * 0.03 + height * 2.0));

        let Place { held, pile, depth, .. } = sprite.place;
        let is_covered = depth > 1 && pile.source().is_some();
        let tint =
            if is_covered && pile == Pile::Waste { buried_in_waste(depth) } else { Color32::WHITE };
        let face = if sprite.face_up { Side::Card(held.card) } else { Side::Back }.index();
        painter.image(deck.pictures[face].id(), rect, WHOLE, tint);
        if let Some(index) = deck.indices.get(face).filter(|_| is_covered && sprite.width == 1.0) {
            let scale = size.y / deck.pictures[face].resolution_vec2().y;
            painter.image(
                index.id(),
                Rect::from_min_size(rect.min, index.resolution_vec2() * scale),
                WHOLE,
                tint,
            );
        }
    }

    pub fn tilted_card(&self, deck: &DeckTextures, card: Card, rect: Rect, angle: f32) {
        let texture = deck.pictures[Side::Card(card).index()].id();
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(
            rect.expand(rect.width() * 0.015),
            WHOLE,
            Color32::from_black_alpha(60),
        );
        mesh.add_rect_with_uv(rect, WHOLE, Color32::WHITE);
        mesh.rotate(Rot2::from_angle(angle), rect.center());
        self.painter.add(mesh);
    }
}
