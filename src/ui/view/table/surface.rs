//! What lies under the cards: the background, the slots and the waste's tray.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::paint::{Brush, WHOLE};
use super::{Layout, Pile};
use crate::rules::{Suit, Variant};
use crate::text;
use crate::theme::Ink;
use crate::ui::view::icons::Icon;
use crate::ui::view::style;

impl Brush<'_> {
    pub fn background(&self) {
        let area = self.geometry.area;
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
        let shade = Color32::BLACK.gamma_multiply(ink.shade);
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
}
