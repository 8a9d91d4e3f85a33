//! The brush that paints the table, and its marks: outlines, labels and arrows.

use egui::epaint::CubicBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::Geometry;
use crate::ui::services::textures::Textures;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{self, DARK};

// Bright colours, always drawn on a dark line, so they show on any card and any background.
pub const GOLD: Color32 = Color32::from_rgb(255, 203, 61);
pub const GREEN: Color32 = Color32::from_rgb(74, 232, 140);
// The same two as the panels have for good and bad, which differ for the colour-blind too.
pub const TEAL: Color32 = Color32::from_rgb(70, 226, 240);
pub const ORANGE: Color32 = Color32::from_rgb(255, 122, 56);
pub const BLUE: Color32 = Color32::from_rgb(84, 196, 255);
pub const VIOLET: Color32 = Color32::from_rgb(214, 130, 255);
const UNDERLINE: Color32 = Color32::from_black_alpha(200);

/// All of a texture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

pub struct Brush<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub geometry: Geometry,
    pub textures: &'a Textures,
}

impl Brush<'_> {
    fn line_width(&self) -> f32 {
        (self.geometry.card.x * 0.026).max(2.5)
    }

    pub fn outline(&self, rect: Rect, colour: Color32) {
        self.stroke(rect, self.line_width(), colour);
    }

    fn stroke(&self, rect: Rect, width: f32, colour: Color32) {
        let radius = self.geometry.corner_radius();
        self.painter.rect_stroke(
            rect,
            radius,
            Stroke::new(width + 2.0, UNDERLINE),
            StrokeKind::Middle,
        );
        self.painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Middle);
    }

    pub fn thin_outline(&self, rect: Rect, colour: Color32) {
        self.stroke(rect, self.line_width() * 0.55, colour);
    }

    /// It differs from the other outlines by more than its colour.
    pub fn dashed_outline(&self, rect: Rect, colour: Color32) {
        let (width, radius) = (self.line_width(), self.geometry.corner_radius());
        self.painter.rect(
            rect,
            radius,
            colour.gamma_multiply(0.2),
            Stroke::new(width + 2.0, UNDERLINE),
            StrokeKind::Middle,
        );
        let edge = rect.shrink(radius * 0.6);
        for side in [
            [pos2(edge.left(), rect.top()), pos2(edge.right(), rect.top())],
            [pos2(edge.left(), rect.bottom()), pos2(edge.right(), rect.bottom())],
            [pos2(rect.left(), edge.top()), pos2(rect.left(), edge.bottom())],
            [pos2(rect.right(), edge.top()), pos2(rect.right(), edge.bottom())],
        ] {
            self.painter.extend(Shape::dashed_line(
                &side,
                Stroke::new(width, colour),
                width * 2.6,
                width * 1.3,
            ));
        }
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

    /// A sign on a disc, which says what a colour means.
    pub fn badge(&self, centre: Pos2, sign: Icon, colour: Color32) {
        let side = ((self.geometry.card.x * 0.2 / 2.0).round() * 2.0).max(14.0);
        self.painter.circle(centre, side * 0.66, colour, Stroke::new(1.5, UNDERLINE));
        // Drawn three times, as the icons' own lines are thin.
        for shift in [-0.6, 0.0, 0.6] {
            let rect = Rect::from_center_size(centre + vec2(shift, 0.0), vec2(side, side));
            sign.image(self.ui.ctx(), side).tint(Color32::BLACK).paint_at(self.ui, rect);
        }
    }

    /// Returns its middle.
    pub fn arrow(&self, from: Pos2, to: Pos2, colour: Color32) -> Pos2 {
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
        from + span * 0.5 + bow * 0.75
    }
}
