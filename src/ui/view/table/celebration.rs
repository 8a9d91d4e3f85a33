//! A win: the cards stream off the foundations into a turning wreath, which comes to rest.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::emath::easing::{cubic_in_out, cubic_out};
use egui::{Rect, Vec2, vec2};

use super::paint::{BLUE, Brush, GOLD, GREEN, ORANGE};
use super::{Layout, Pile};
use crate::rules::CARD_COUNT;
use crate::ui::services::textures::DeckTextures;

/// Seconds. After them nothing moves, so a won game costs no power.
pub const DURATION: f32 = 7.0;
const STREAM: f32 = 2.0;
const FLIGHT: f32 = 0.9;

pub fn paint(brush: &Brush, deck: &DeckTextures, layout: &Layout, time: f32) {
    let (area, card) = (layout.geometry.area, layout.geometry.card);
    let radius = (area.size() - Vec2::splat(card.y * 1.05)) / 2.0;
    let radius = vec2(radius.x.min(radius.y * 1.6), radius.y);
    let spin = (cubic_out((time / DURATION).min(1.0)) - 1.0) * TAU * 0.6;
    let mut cards = Vec::with_capacity(CARD_COUNT);
    for (index, place) in layout.places.iter().enumerate() {
        let Pile::Foundation(pile) = place.pile else {
            continue;
        };
        let departs = (f32::from(place.depth - 1) * 8.0 + pile as f32) / CARD_COUNT as f32 * STREAM;
        let flown = cubic_in_out(((time - departs) / FLIGHT).clamp(0.0, 1.0));
        // Red and black suits take turns round the wreath.
        let seat = [0, 4, 2, 6, 1, 5, 3, 7][pile] * 13 + index % 13;
        let angle = seat as f32 / CARD_COUNT as f32 * TAU + spin - FRAC_PI_2;
        let centre = place.rect.center().lerp(area.center() + Vec2::angled(angle) * radius, flown);
        let outwards = (Vec2::angled(angle) / radius).angle() + FRAC_PI_2;
        let tilt = (outwards + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0;
        let rect = Rect::from_center_size(centre, card * (1.0 - 0.1 * flown));
        cards.push(((flown > 0.0, seat), place.held.card, rect, tilt * flown));
    }
    cards.sort_by_key(|(order, ..)| *order);
    for (_, card, rect, tilt) in cards {
        brush.tilted_card(deck, card, rect, tilt);
    }
    if time < DURATION {
        confetti(brush, area, time);
    }
}

fn confetti(brush: &Brush, area: Rect, time: f32) {
    for piece in 0..160_u8 {
        // Multiples of irrational numbers scatter evenly, with no state to keep.
        let scatter = |step: f32| (f32::from(piece) * step).fract();
        let fallen = (time - scatter(0.754_877_7) * 3.0) / (2.4 + scatter(0.569_840_3) * 1.5);
        if (0.0..1.0).contains(&fallen) {
            let sway = (time * 3.0 + f32::from(piece)).sin() * 0.012;
            let centre = area.lerp_inside(vec2(scatter(0.618_034) + sway, fallen * 1.04 - 0.02));
            let half =
                Vec2::angled(time * (2.0 + 4.0 * scatter(0.414_213_6))) * area.height() * 0.007;
            let colour = [GOLD, ORANGE, BLUE, GREEN, egui::Color32::WHITE][usize::from(piece % 5)];
            brush
                .painter
                .line_segment([centre - half, centre + half], (area.height() * 0.007, colour));
        }
    }
}
