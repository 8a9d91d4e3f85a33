//! The track that a replay is dragged along. In a review it is a graph of the outlook.

use egui::accesskit::Role;
use egui::{
    Mesh, Pos2, Rangef, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use crate::ai::review::{Judgement, Review};
use crate::text::t;
use crate::ui::model::replay::{Replay, Stride};
use crate::ui::view::style::palette;

/// A click this near a mark means the mark.
const SNAP: f32 = 6.0;
const PROOF_BAND: f32 = 4.0;

/// The keys that step work wherever the focus is, so it only takes the pointer.
pub fn show(ui: &Ui, rect: Rect, replay: &Replay) -> Option<Stride> {
    let (palette, shown, moves) =
        (palette(ui), replay.moves_shown().len(), 0.0..=replay.length().max(1) as f32);
    let mut response = ui.interact(
        rect.expand2(vec2(8.0, 0.0)),
        ui.scope_id().with("timeline"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo {
        value: Some(shown as f64),
        ..WidgetInfo::labeled(Role::Slider, true, t!(replay_timeline))
    });
    let x = |place: usize| remap_clamp(place as f32, moves.clone(), rect.x_range());
    let review = replay.reviewed().map(|reviewed| &reviewed.review);
    if let Some(review) = review {
        graph(ui, rect, review, shown, x);
        response = response.on_hover_text(t!(review_legend));
    } else {
        let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 4.0));
        ui.painter().rect_filled(track, 2, palette.hovered);
        ui.painter().rect_filled(track.with_max_x(x(shown)), 2, palette.accent);
        ui.painter().circle_filled(pos2(x(shown), rect.center().y), 7.0, palette.accent);
    }
    let pointer = response.interact_pointer_pos()?.x;
    let distance = |&place: &usize| (x(place) - pointer).abs();
    let marks = review
        .filter(|_| response.clicked())
        .into_iter()
        .flat_map(|review| review.marks.keys().copied());
    let mark = marks
        .filter(|place| distance(place) < SNAP)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let wanted =
        mark.unwrap_or(remap_clamp(pointer, rect.x_range(), moves.clone()).round() as usize);
    (wanted != shown).then_some(Stride::To(wanted))
}

/// What is estimated is the curve. What is proved is the band under it.
fn graph(ui: &Ui, rect: Rect, review: &Review, shown: usize, x: impl Fn(usize) -> f32) {
    let (palette, painter) = (palette(ui), ui.painter());
    let plot = rect.with_max_y(rect.bottom() - PROOF_BAND - 2.0);
    painter.rect_filled(plot, 3, palette.raised);
    let y = |percent: u8| lerp(plot.bottom() - 2.0..=plot.top() + 3.0, f32::from(percent) / 100.0);
    painter.hline(plot.x_range(), y(50), Stroke::new(1.0, palette.border));
    let points: Vec<Pos2> = review
        .outlooks
        .iter()
        .enumerate()
        .map(|(place, outlook)| pos2(x(place), y(outlook.percent())))
        .collect();
    let mut fill = Mesh::default();
    for (point, first) in points.iter().zip((0..).step_by(2)) {
        for corner in [*point, pos2(point.x, plot.bottom())] {
            fill.colored_vertex(corner, palette.chart.gamma_multiply(0.28));
        }
        if first > 0 {
            fill.add_triangle(first - 2, first - 1, first);
            fill.add_triangle(first - 1, first, first + 1);
        }
    }
    painter.add(fill);
    // Separate strokes, as the joins of one line would spike where it turns sharply.
    painter.extend(
        points
            .windows(2)
            .map(|pair| Shape::line_segment([pair[0], pair[1]], Stroke::new(1.5, palette.chart))),
    );
    let band = |span: Rangef, colour| {
        painter.rect_filled(
            Rect::from_x_y_ranges(span, rect.bottom() - PROOF_BAND..=rect.bottom()),
            2,
            colour,
        )
    };
    band(rect.x_range(), palette.border);
    if let Some(last) = review.proofs.winnable.checked_sub(1) {
        band(Rangef::new(rect.left(), x(last).max(rect.left() + PROOF_BAND)), palette.good);
    }
    if let Some(first) = review.proofs.first_lost {
        band(Rangef::new(x(first).min(rect.right() - PROOF_BAND), rect.right()), palette.bad);
    }
    painter.vline(x(shown), rect.y_range(), Stroke::new(2.0, palette.text));
    for (&place, mark) in &review.marks {
        let (fill, rim) = match mark.judgement {
            Judgement::Mistake => (palette.bad, palette.surface),
            Judgement::Unlucky => (palette.surface, palette.accent),
        };
        let radius = if place == shown { 6.0 } else { 4.0 };
        painter.extend(points.get(place).map(|&centre| {
            Shape::Circle(egui::epaint::CircleShape {
                center: centre,
                radius,
                fill,
                stroke: Stroke::new(1.5, rim),
            })
        }));
    }
}
