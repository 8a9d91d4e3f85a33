//! What lies under the cards: the background and the slots.

use egui::{Color32, Rect, Stroke, StrokeKind, Vec2};

use super::Pile;
use super::paint::{Brush, WHOLE};
use crate::rules::Suit;
use crate::theme::Ink;
use crate::ui::view::icons::Icon;
use crate::ui::view::style;

impl Brush<'_> {
    pub fn background(&self, area: Rect) {
        // Until there is one, the window is cleared to its colour, which is quicker than painting.
        let Some(background) = self.textures.background() else { return };
        // While a resize is being redrawn, the old picture is cropped rather than squeezed.
        let scale = area.size() / background.texture.resolution_vec2();
        let part = Rect::from_center_size(WHOLE.center(), scale / scale.max_elem());
        self.painter.image(background.texture.id(), area, part, Color32::WHITE);
    }

    pub(super) fn ink(&self) -> Ink {
        let first = self.textures.first_colour;
        self.textures
            .background()
            .map_or_else(|| Ink::between(first, first), |background| background.ink)
    }

    pub fn slots(&self) {
        let ink = self.ink();
        let (line, radius) = (style::colour(ink.line), self.geometry.corner_radius());
        let shade = Color32::BLACK.gamma_multiply(ink.shade);
        self.tray();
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
