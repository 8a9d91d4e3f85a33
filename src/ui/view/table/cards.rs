//! Paints the cards.

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Pos2, Rect, vec2};

use super::kinship::Kinship;
use super::layout::Place;
use super::motion::Sprite;
use super::paint::{Brush, VIOLET, WHOLE};
use super::{Pile, Scene, Table};
use crate::rules::Card;
use crate::theme::Side;
use crate::ui::services::textures::DeckTextures;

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
        let kinship = if dragged.is_none() { self.pointed_at(scene, hover) } else { None };
        brush.chips(deck, scene, kinship);
        let first_lifted = sprites.iter().position(|sprite| sprite.lift > 0.0);
        let (resting, lifted) = sprites.split_at(first_lifted.unwrap_or(sprites.len()));
        for (index, sprite) in resting.iter().enumerate() {
            let cover =
                resting.get(index + 1).filter(|next| next.width == 1.0).map(|next| next.rect);
            if cover != Some(sprite.rect) {
                brush.card(deck, sprite, cover);
            }
            if scene.names(sprite.place.held) && cover != Some(sprite.rect) {
                let below = cover.filter(|cover| {
                    cover.left() == sprite.rect.left() && cover.top() > sprite.rect.top()
                });
                let foot = below.map_or(sprite.rect.bottom(), |cover| {
                    cover.top() + brush.geometry.corner_radius()
                });
                brush.light(sprite.rect.with_max_y(foot), VIOLET);
            }
            if let Some(kinship) = kinship
                && !sprite.place.is_buried_in_waste()
            {
                brush.relation(kinship, &sprite.place);
            }
        }
        if let Some(kinship) = kinship {
            brush.places_for(kinship, scene.layout);
        }
        self.paint_targets(brush, scene, dragged);
        lifted.iter().chain(&self.peeked(scene)).for_each(|sprite| brush.card(deck, sprite, None));
    }

    /// A chip always shows its card's relatives, and a card does if the player has asked for that.
    fn pointed_at<'a>(&self, scene: &Scene<'a>, hover: Option<Pos2>) -> Option<Kinship<'a>> {
        let by_cursor =
            self.keyboard.cursor.and_then(|cursor| scene.layout.shown(cursor.pile, cursor.depth));
        let &place = by_cursor
            .filter(|place| place.is_buried_in_waste())
            .or_else(|| scene.layout.at(hover?))?;
        let is_in_play = place.held.face_up && place.pile.source().is_some();
        (place.is_buried_in_waste() || is_in_play && scene.settings.highlight_relatives)
            .then_some(Kinship { place, position: scene.position })
    }

    /// The buried card that the right button or a finger holds up whole.
    fn peeked(&self, scene: &Scene) -> Option<Sprite> {
        let (geometry, &place) = (scene.layout.geometry, scene.layout.at(self.pointer.peek?)?);
        let corner = place.rect.min.min(geometry.area.max - geometry.card);
        let sprite = Sprite {
            place: Place { depth: 1, ..place },
            rect: Rect::from_min_size(corner, geometry.card),
            face_up: true,
            width: 1.0,
            lift: 1.0,
        };
        place.held.face_up.then_some(sprite)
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
        let height = size.x * (0.012 + 0.05 * sprite.lift);
        let shadow = RectShape::filled(
            rect.translate(vec2(0.0, height * 0.6)),
            radius,
            Color32::from_black_alpha(80),
        );
        painter.add(shadow.with_blur_width(size.x * 0.03 + height * 2.0));

        let Place { held, pile, depth, .. } = sprite.place;
        let is_covered = depth > 1 && matches!(pile, Pile::Column(_));
        let face = if sprite.face_up { Side::Card(held.card) } else { Side::Back }.index();
        painter.image(deck.pictures[face].id(), rect, WHOLE, Color32::WHITE);
        if is_covered
            && sprite.width == 1.0
            && let Some(index) = deck.indices.get(face)
        {
            let scale = size.y / deck.pictures[face].resolution_vec2().y;
            painter.image(
                index.id(),
                Rect::from_min_size(rect.min, index.resolution_vec2() * scale),
                WHOLE,
                Color32::WHITE,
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
