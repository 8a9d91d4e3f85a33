//! What lies under the cards: the background, the slots and the waste's tray.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::paint::{Brush, WHOLE};
use super::{Layout, Pile};
use crate::rules::{Suit, Variant};
use crate::text::{self, t};
use crate::theme::Ink;
use crate::ui::view::icons::Icon;
use crate::ui::view::style;

impl Brush<'_> {
    pub fn background(&self, area: Rect) {
        let Some(background) = self.textures.background() else {
            self.painter.rect_filled(area, 0, style::colour(self.textures.first_colour));
            return;
        };
        // While a resize is being redrawn, the old picture is cropped rather than squeezed.
        let scale = area.size() / background.texture.resolution_vec2();
        let part = Rect::from_center_size(WHOLE.center(), scale / scale.max_elem());
        self.painter.image(background.texture.id(), area, part, Color32::WHITE);
    }

    fn ink(&self) -> Ink {
        let first = self.textures.first_colour;
        self.textures
            .background()
            .map_or_else(|| Ink::between(first, first), |background| background.ink)
    }

    /// Names the waste, and says which way it reads.
    pub fn tray_label(&self, cards: usize) {
        let strip = self.geometry.tray_label();
        let size = (strip.height() * 0.52).round().max(11.0);
        let ink = self.ink().text.map_or_else(
            || {
                self.painter.rect_filled(
                    strip.shrink2(vec2(0.0, 1.0)),
                    size / 2.0,
                    style::DARK.surface,
                );
                style::DARK.text
            },
            style::colour,
        );
        let strip = strip.shrink2(vec2(size * 0.4, 0.0)).translate(vec2(0.0, -1.0));
        let name = t!(waste_label, cards = cards);
        let name = self.painter.text(
            strip.left_center(),
            Align2::LEFT_CENTER,
            name,
            style::strong(size),
            ink,
        );
        let order = self.painter.layout_no_wrap(t!(waste_order), FontId::proportional(size), ink);
        let corner = Align2::RIGHT_CENTER.align_size_within_rect(order.size(), strip).min;
        if cards > 1 && corner.x > name.right() + size {
            self.painter.galley(corner, order, ink);
        }
    }

    /// The game's name and rule, printed on the tray until the waste needs the room.
    pub fn legend(&self, variant: Variant, layout: &Layout) {
        let (tray, Some(ink)) = (self.geometry.tray(), self.ink().text.map(style::colour)) else {
            return;
        };
        let size = (self.geometry.card.x * 0.125).round().max(12.0);
        let mut name = LayoutJob::simple_singleline(
            text::variant(variant).to_uppercase(),
            style::strong(size * 1.25),
            ink,
        );
        name.sections
            .iter_mut()
            .for_each(|section| section.format.extra_letter_spacing = size * 0.25);
        let mut rule =
            LayoutJob::simple(text::rule(variant), FontId::proportional(size), ink, size * 13.5);
        rule.halign = Align::Center;
        let (name, rule) = (self.painter.layout_job(name), self.painter.layout_job(rule));
        let is_band = tray.width() > tray.height() * 1.5;
        let top = tray.lerp_inside(if is_band { vec2(0.75, 0.45) } else { vec2(0.5, 0.66) });
        let rect =
            Rect::from_min_size(top - vec2(size * 7.0, size * 2.0), vec2(size * 14.0, size * 7.0));
        let is_covered = layout.run(Pile::Waste, u8::MAX).any(|place| place.rect.intersects(rect));
        if is_covered || !tray.contains_rect(rect) {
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
        let shade = Color32::BLACK.gamma_multiply(ink.shade);
        self.painter.rect_filled(self.geometry.tray(), radius * 1.6, shade);
        let width = (self.geometry.card.x * 0.012).max(1.5);
        for pile in Pile::all().filter(|&pile| pile != Pile::Waste) {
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
}
