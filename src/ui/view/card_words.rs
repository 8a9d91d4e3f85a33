//! Words that name cards, such as "10♠". Each name is set as a scrap of the card, with our own
//! suit sign: the typeface has none, and a system's would be small and of one colour.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Galley, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::icons::Icon;
use super::style::strong;
use crate::rules::{Colour, Suit};
use crate::text::SUIT_SIGNS;

const PAPER: Color32 = Color32::from_rgb(255, 253, 246);
const EDGE: Color32 = Color32::from_black_alpha(70);
const BLACK: Color32 = Color32::from_rgb(0x16, 0x16, 0x1d);
const RED: Color32 = Color32::from_rgb(0xc4, 0x12, 0x2f);
/// Holds the place of a sign. It is never seen, and no word can be parted from it.
const PLACEHOLDER: char = 'W';
/// Between the edge of a scrap and what is on it.
const PADDING: f32 = 3.0;

pub struct CardWords {
    text: String,
    galley: Arc<Galley>,
    /// Each name's characters in the galley, and its suit.
    names: Vec<(std::ops::RangeInclusive<usize>, Suit)>,
    size: f32,
}

fn ink(suit: Suit) -> Color32 {
    if suit.colour() == Colour::Red { RED } else { BLACK }
}

impl CardWords {
    pub fn new(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Self {
        let (size, mut job, mut names) = (font.size, LayoutJob::default(), Vec::new());
        let line_height = Some((size * 1.36).round());
        let format = |font, colour| TextFormat {
            line_height,
            valign: egui::Align::Center,
            ..TextFormat::simple(font, colour)
        };
        let mut gap = 0.0;
        for piece in text.split_inclusive(SUIT_SIGNS) {
            let signed = Suit::ALL
                .into_iter()
                .find_map(|suit| Some((piece.strip_suffix(SUIT_SIGNS[suit.index()])?, suit)));
            let Some((piece, suit)) = signed else {
                job.append(piece, gap, format(font.clone(), colour));
                continue;
            };
            let words = piece.trim_end_matches(|c: char| c.is_ascii_digit() || "AJQK".contains(c));
            job.append(words, gap, format(font.clone(), colour));
            let first = job.text.chars().count();
            job.append(&piece[words.len()..], PADDING, format(strong(size), ink(suit)));
            names.push((first..=job.text.chars().count(), suit));
            job.append(&PLACEHOLDER.to_string(), 1.0, format(strong(size), Color32::TRANSPARENT));
            gap = PADDING - 1.0;
        }
        job.wrap.max_width = width;
        Self { text: text.to_owned(), galley: ui.painter().layout_job(job), names, size }
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    pub fn show(self, ui: &mut Ui, corner: Pos2) {
        let glyphs: Vec<Rect> = self
            .galley
            .rows
            .iter()
            .flat_map(|row| {
                let rect = |glyph: &egui::epaint::text::Glyph| {
                    let left = row.pos.x + glyph.pos.x;
                    Rect::from_x_y_ranges(left..=left + glyph.advance_width, row.rect().y_range())
                        .translate(corner.to_vec2())
                };
                row.glyphs.iter().map(rect).collect::<Vec<_>>()
            })
            .collect();
        for (name, suit) in &self.names {
            let (Some(first), Some(sign)) = (glyphs.get(*name.start()), glyphs.get(*name.end()))
            else {
                continue;
            };
            let scrap =
                first.union(*sign).expand2(vec2(PADDING - 1.0, -0.5)).translate(vec2(-0.5, 0.0));
            ui.painter().rect(scrap, 3, PAPER, (1.0, EDGE), egui::StrokeKind::Inside);
            let side = self.size.round();
            let mark = Rect::from_center_size(sign.center(), Vec2::splat(side));
            Icon::Suit(*suit).image(ui.ctx(), side).tint(ink(*suit)).paint_at(ui, mark);
        }
        ui.allocate_rect(Rect::from_min_size(corner, self.size()), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        ui.painter().galley(corner, self.galley, Color32::PLACEHOLDER);
    }
}
