//! The tray: the counts of the stock and the waste, and the chips of the cards buried there.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Id, Rect, StrokeKind, TextureHandle, Vec2, vec2};
use jiff::civil::Date;

use super::kinship::Kinship;
use super::paint::{Brush, WHOLE};
use super::{Layout, Pile, Scene};
use crate::game::Medal;
use crate::rules::{Suit, Variant};
use crate::text::{self, t};
use crate::ui::services::textures::DeckTextures;
use crate::ui::view::icons::Icon;
use crate::ui::view::style;

/// Seconds, at normal speed, in which the chips move along by one.
const SLIDE: f64 = 0.18;
/// In points. Smaller words are left out.
const SMALLEST_WORDS: f32 = 8.0;
/// With more than these, the tray has enough on it.
const FEW_CHIPS: usize = 12;
/// Chips are a little duller than cards, as they cannot be played.
const CHIP_TINT: Color32 = Color32::from_gray(244);

impl Brush<'_> {
    /// Over a background that no ink stands out from, it is dark enough for white.
    pub fn tray(&self) {
        let ink = self.ink();
        let fill = Color32::BLACK.gamma_multiply(if ink.text.is_some() { ink.shade } else { 0.6 });
        let edge = (1.0, style::colour(ink.line).gamma_multiply(0.22));
        let radius = self.geometry.corner_radius() * 2.0;
        self.painter.rect(self.geometry.tray(), radius, fill, edge, StrokeKind::Inside);
    }

    fn words_colour(&self) -> Color32 {
        self.ink().text.map_or(Color32::WHITE, style::colour)
    }

    fn words_size(&self) -> f32 {
        let line = self.geometry.heading().height();
        (line * 0.48).max(12.0).min(line * 0.7).round()
    }

    /// Writes the first of some wordings that fits on a `line`.
    fn write(&self, line: Rect, align: Align2, wordings: &[String]) {
        let (size, colour) = (self.words_size(), self.words_colour());
        let fitting = wordings
            .iter()
            .map(|words| {
                self.painter.layout_no_wrap(words.clone(), FontId::proportional(size), colour)
            })
            .find(|words| words.size().x <= line.width());
        if size >= SMALLEST_WORDS
            && let Some(words) = fitting
        {
            self.painter.galley(
                align.align_size_within_rect(words.size(), line).min,
                words,
                colour,
            );
        }
    }

    /// At the foot of the tray, unless chips or notes need the room.
    pub fn day(&self, date: Date, medal: Medal, layout: &Layout, notes: Rect) {
        let (room, side) =
            (self.geometry.free_of_chips(layout.chips.len()), (self.words_size() * 1.6).round());
        let line = room.with_min_y(room.bottom() - side);
        if room.height() >= side && !notes.intersects(line) {
            let badge = line.with_max_x(line.left() + side);
            Icon::Medal(medal).image(self.ui.ctx(), side).paint_at(self.ui, badge);
            let (day, difficulty) = (text::calendar_date(date), text::difficulty(date));
            self.write(
                line.with_min_x(badge.right() + 6.0),
                Align2::LEFT_CENTER,
                &[format!("{day} · {difficulty}"), day],
            );
        }
    }

    pub fn counts(&self, layout: &Layout) {
        for (pile, name) in [(Pile::Stock, t!(pile_stock)), (Pile::Waste, t!(pile_waste))] {
            let cards = layout.run(pile, u8::MAX).count().to_string();
            let named = t!(named_value, name = name, value = &cards);
            self.write(self.geometry.caption(pile), Align2::CENTER_CENTER, &[named, cards]);
        }
    }

    pub fn chips(&self, deck: &DeckTextures, scene: &Scene, kinship: Option<Kinship>) {
        let (chips, heading) = (&scene.layout.chips, self.geometry.heading());
        let (count, seconds) =
            (chips.len() as f32, (SLIDE * scene.settings.animation.pace()) as f32);
        let shown = self.ui.ctx().animate_value_with_time(Id::unique("chips"), count, seconds);
        // After a jump they move along by only one, or they would race through every row.
        let lag = (shown - count).clamp(-1.0, 1.0);
        if !chips.is_empty() {
            self.write(heading.shrink2(vec2(2.0, 0.0)), Align2::LEFT_CENTER, &[t!(waste_order)]);
        }
        for (place, chip) in chips.iter().rev().enumerate() {
            self.chip(&deck.chips[chip.held.card.index()], place as f32 + lag);
        }
        if let Some(kinship) = kinship {
            for chip in chips {
                self.relation(kinship, chip);
            }
        }
    }

    /// Between two places in one row it slides, and between two rows it fades.
    fn chip(&self, texture: &TextureHandle, place: f32) {
        let share = place - place.floor();
        let paint = |rect, opacity| {
            self.painter.image(texture.id(), rect, WHOLE, CHIP_TINT.gamma_multiply(opacity))
        };
        let [from, to] =
            [place.floor(), place.ceil()].map(|place| self.geometry.chip_rect(place as usize));
        if place < 0.0 {
            paint(to, share);
        } else if from.top() == to.top() {
            paint(from.lerp_towards(&to, share), 1.0);
        } else {
            paint(from, 1.0 - share);
            paint(to, share);
        }
    }

    /// The game's name and rule, printed on the tray while nothing else needs the room.
    pub fn legend(&self, variant: Variant, layout: &Layout, notes: Rect) {
        let (room, ink) = (self.geometry.free_of_chips(0), self.words_colour());
        let size = self.words_size();
        let mut name = LayoutJob::simple_singleline(
            text::variant(variant).to_uppercase(),
            style::strong(size * 1.25),
            ink,
        );
        for section in &mut name.sections {
            section.format.extra_letter_spacing = size * 0.25;
        }
        let width = (size * 14.0).min(room.width());
        let mut rule =
            LayoutJob::simple(text::rule(variant), FontId::proportional(size), ink, width);
        rule.halign = Align::Center;
        let (name, rule) = (self.painter.layout_job(name), self.painter.layout_job(rule));
        let rect = Rect::from_center_size(room.center(), vec2(width, size * 3.6 + rule.size().y));
        let is_free = layout.chips.len() <= FEW_CHIPS
            && self.geometry.free_of_chips(layout.chips.len()).contains_rect(rect.shrink(1.0));
        if size < SMALLEST_WORDS || !is_free || notes.intersects(rect) {
            return;
        }
        let (top, side) = (rect.center_top() + vec2(0.0, size * 1.6), (size / 3.0).round() * 3.0);
        let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        for (suit, step) in suits.into_iter().zip([-1.5, -0.5, 0.5, 1.5]) {
            let mark =
                Rect::from_center_size(top + vec2(step * size * 1.5, -size), Vec2::splat(side));
            Icon::Suit(suit).image(self.ui.ctx(), side).tint(ink).paint_at(self.ui, mark);
        }
        self.painter.galley(top - vec2(name.size().x / 2.0, 0.0), name, ink);
        self.painter.galley(top + vec2(0.0, size * 2.0), rule, ink);
    }
}
