//! Brushes for the table: background, slots, cards, outlines, labels and arrows.

use egui::emath::Rot2;
use egui::epaint::{CubicBezierShape, RectShape};
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::Layout;
use super::motion::Sprite;
use super::{Geometry, Pile};
use crate::rules::{Card, Suit, Variant};
use crate::theme::{Face, Ink};
use crate::ui::art::{Art, DeckTextures};
use crate::ui::icons::Icon;
use crate::ui::style::{self, DARK};
use crate::ui::words;

// Bright colours, always drawn on a dark line, so they show on any card and any background.
pub const GOLD: Color32 = Color32::from_rgb(255, 203, 61);
pub const GREEN: Color32 = Color32::from_rgb(74, 232, 140);
pub const RED: Color32 = Color32::from_rgb(255, 99, 88);
pub const BLUE: Color32 = Color32::from_rgb(84, 196, 255);
const UNDERLINE: Color32 = Color32::from_black_alpha(200);

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub struct Brush<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub geometry: Geometry,
    pub art: &'a Art,
}

impl Brush<'_> {
    pub fn background(&self) {
        let area = self.geometry.area;
        let Some(background) = self.art.background() else {
            self.painter.rect_filled(area, 0, style::colour(self.art.first_colour));
            return;
        };
        // While a resize is being redrawn, the old picture is cropped rather than squeezed.
        let scale = area.size() / background.texture.resolution_vec2();
        let part = Rect::from_center_size(WHOLE.center(), scale / scale.max_elem());
        self.painter.image(background.texture.id(), area, part, Color32::WHITE);
    }

    fn ink(&self) -> Ink {
        let first = self.art.first_colour;
        self.art
            .background()
            .map_or_else(|| Ink::between(first, first), |background| background.ink)
    }

    /// The game's name and rule, printed on the tray until the waste needs the room.
    pub fn legend(&self, variant: Variant, layout: &Layout) {
        let (tray, Some(ink)) = (self.geometry.tray(), self.ink().text.map(style::colour)) else {
            return;
        };
        let size = (self.geometry.card.x * 0.125).round().max(12.0);
        let mut name = LayoutJob::simple_singleline(
            variant.title().to_uppercase(),
            style::strong(size * 1.25),
            ink,
        );
        name.sections
            .iter_mut()
            .for_each(|section| section.format.extra_letter_spacing = size * 0.25);
        let mut rule = LayoutJob::simple(
            words::rule(variant).into(),
            FontId::proportional(size),
            ink,
            size * 13.5,
        );
        rule.halign = Align::Center;
        let (name, rule) = (self.painter.layout_job(name), self.painter.layout_job(rule));
        let top = tray.lerp_inside(vec2(0.5, 0.62));
        let rect = Rect::from_min_size(
            top - vec2(tray.width() / 2.0, size * 2.0),
            vec2(tray.width(), size * 7.0),
        );
        if layout.run(Pile::Waste, u8::MAX).any(|place| place.rect.intersects(rect)) {
            return;
        }
        let side = (size / 3.0).round() * 3.0;
        for (suit, step) in [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds]
            .into_iter()
            .zip([-1.5, -0.5, 0.5, 1.5])
        {
            let mark =
                Rect::from_center_size(top + vec2(step * size * 1.5, -size), Vec2::splat(side));
            Icon::Suit(suit).image(self.ui.ctx(), side).tint(ink).paint_at(self.ui, mark);
        }
        self.painter.galley(top - vec2(name.size().x / 2.0, 0.0), name, ink);
        self.painter.galley(top + vec2(0.0, size * 2.0), rule, ink);
    }

    pub fn slots(&self) {
        let ink = self.ink();
        let (line, radius) = (style::colour(ink.line), self.geometry.corner_radius());
        let is_dark_ink = ink.line.luminance() < 0.18;
        let shade = Color32::from_black_alpha(if ink.halo.is_some() {
            110
        } else if is_dark_ink {
            14
        } else {
            38
        });
        self.painter.rect_filled(self.geometry.tray(), radius * 1.6, shade);
        let width = (self.geometry.card.x * 0.012).max(1.5);
        for pile in Pile::all() {
            // Inside the card's edge, so that none of it shows round a card.
            let rect = self.geometry.slot(pile).shrink(2.0);
            let halo =
                ink.halo.map_or(Stroke::NONE, |halo| Stroke::new(width, style::colour(halo)));
            self.painter.rect(rect, radius, shade, halo, StrokeKind::Outside);
            self.painter.rect_stroke(rect, radius, Stroke::new(width, line), StrokeKind::Inside);
            if let Pile::Foundation(place) = pile {
                // Sizes go in steps, so that resizing does not rasterise an icon for each pixel.
                let side = (rect.width() * 0.42 / 6.0).round().max(1.0) * 6.0;
                let mark = Icon::Suit(Suit::ALL[place / 2])
                    .image(self.ui.ctx(), side)
                    .tint(line.gamma_multiply(0.6));
                mark.paint_at(self.ui, Rect::from_center_size(rect.center(), Vec2::splat(side)));
            }
        }
    }

    pub fn card(&self, deck: &DeckTextures, sprite: &Sprite, tint: Color32) {
        let size = sprite.rect.size();
        let rect = if sprite.width < 1.0 {
            sprite.rect.scale_from_center2(vec2(sprite.width, 1.0))
        } else {
            sprite.rect
        };
        let height = size.x * (0.012 + 0.05 * sprite.lift);
        let shadow = RectShape::filled(
            rect.translate(vec2(0.0, height * 0.6)),
            self.geometry.corner_radius(),
            Color32::from_black_alpha(70),
        );
        self.painter.add(shadow.with_blur_width(size.x * 0.03 + height * 2.0));
        let face = if sprite.face_up { Face::Card(sprite.place.held.card) } else { Face::Back };
        self.painter.image(deck.pictures[face.index()].id(), rect, WHOLE, tint);
        let is_covered = sprite.place.depth > 1 && sprite.place.pile.source().is_some();
        if let Some(index) =
            deck.indices.get(face.index()).filter(|_| is_covered && sprite.width == 1.0)
        {
            let scale = size.y / deck.pictures[face.index()].resolution_vec2().y;
            self.painter.image(
                index.id(),
                Rect::from_min_size(rect.min, index.resolution_vec2() * scale),
                WHOLE,
                tint,
            );
        }
    }

    pub fn tilted_card(&self, deck: &DeckTextures, card: Card, rect: Rect, angle: f32) {
        let texture = deck.pictures[Face::Card(card).index()].id();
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

    fn line_width(&self) -> f32 {
        (self.geometry.card.x * 0.026).max(2.5)
    }

    pub fn outline(&self, rect: Rect, colour: Color32) {
        let (width, radius) = (self.line_width(), self.geometry.corner_radius());
        self.painter.rect_stroke(
            rect,
            radius,
            Stroke::new(width + 2.0, UNDERLINE),
            StrokeKind::Middle,
        );
        self.painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Middle);
    }

    /// An outline with a wash of its colour.
    pub fn light(&self, rect: Rect, colour: Color32) {
        self.painter.rect_filled(rect, self.geometry.corner_radius(), colour.gamma_multiply(0.16));
        self.outline(rect, colour);
    }

    /// Text on an opaque pill, which is readable whatever lies behind it.
    pub fn label(&self, centre: Pos2, text: String) {
        let size = (self.geometry.card.x * 0.115).round().clamp(11.0, 30.0);
        let galley = self.painter.layout_no_wrap(text, style::strong(size), DARK.text);
        let pill = Rect::from_center_size(centre, vec2(galley.size().x + size * 1.1, size * 1.5));
        self.painter.rect(
            pill,
            size,
            DARK.surface,
            Stroke::new(1.0, DARK.border),
            StrokeKind::Inside,
        );
        self.painter.galley(
            Align2::CENTER_CENTER.align_size_within_rect(galley.size(), pill).min,
            galley,
            DARK.text,
        );
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, colour: Color32) {
        let (width, span) = (self.line_width() * 1.3, to - from);
        // It bows downwards, away from the strips that the player is reading.
        let bow = span.rot90() * if span.x < 0.0 { 0.16 } else { -0.16 };
        let controls = [from + span * 0.3 + bow, from + span * 0.7 + bow];
        let along = (to - controls[1]).normalized() * width;
        let base = to - along * 4.0;
        let head = vec![to, base + along.rot90() * 2.2, base - along.rot90() * 2.2];
        for (extra, colour) in [(2.5, UNDERLINE), (0.0, colour)] {
            let (points, stroke) = (
                [from, controls[0], controls[1], base + along],
                Stroke::new(width + extra, colour),
            );
            self.painter.add(CubicBezierShape::from_points_stroke(
                points,
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
            self.painter.circle_filled(from, width * 1.2 + extra / 2.0, colour);
            self.painter.add(Shape::convex_polygon(
                head.clone(),
                colour,
                Stroke::new(extra, colour),
            ));
        }
    }
}
