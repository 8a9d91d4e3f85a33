//! The track that a replay is dragged along. In a review it is a graph of the outlook.

use egui::accesskit::Role;
use egui::{
    Align2, FontId, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2,
    remap_clamp, vec2,
};

use crate::ai::review::{Judgement, Mark, Review};
use crate::text::t;
use crate::ui::model::{Actions, Layer, ReplayAction, Stride, Subject};
use crate::ui::view::style::palette;
use crate::ui::view::widgets::text_width;

/// A click this near a mark means the mark.
const SNAP: f32 = 6.0;
const PROOF_BAND: f32 = 14.0;
const WORDS: FontId = FontId::proportional(11.0);

/// The keys that step work wherever the focus is, so it only takes the pointer.
pub fn show(ui: &Ui, rect: Rect, layer: &Layer, actions: &mut Actions) {
    let Some(line) = layer.line() else { return };
    let (review, marks, winnable) = match layer {
        Layer::Review(reviewed) => (
            Some(&reviewed.findings.review),
            Vec::from_iter(reviewed.findings.review.marks.keys().copied()),
            None,
        ),
        Layer::Replay(replay) if let Subject::OwnMoves(winnable) = replay.subject => {
            (None, replay.marks(), winnable)
        }
        _ => (None, Vec::new(), None),
    };
    let (palette, shown, moves) =
        (palette(ui), line.shown().len(), 0.0..=line.moves.len().max(1) as f32);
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
    if let Some(review) = review {
        graph(ui, rect, review, shown, x);
        response = response.on_hover_text(t!(review_legend));
    } else {
        let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 4.0));
        ui.painter().rect_filled(track, 2, palette.hovered);
        ui.painter().rect_filled(track.with_max_x(x(shown)), 2, palette.accent);
        for &place in &marks {
            ui.painter().vline(
                x(place),
                track.bottom() + 3.0..=track.bottom() + 9.0,
                (1.0, palette.weak),
            );
        }
        if let Some(place) = winnable {
            ui.painter().vline(x(place), rect.y_range(), (3.0, palette.good));
        }
        ui.painter().circle_filled(pos2(x(shown), rect.center().y), 7.0, palette.accent);
    }
    let Some(Pos2 { x: pointer, .. }) = response.interact_pointer_pos() else { return };
    let distance = |&place: &usize| (x(place) - pointer).abs();
    let mark = marks
        .into_iter()
        .filter(|place| response.clicked() && distance(place) < SNAP)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let wanted =
        mark.unwrap_or(remap_clamp(pointer, rect.x_range(), moves.clone()).round() as usize);
    if wanted != shown {
        actions.push(ReplayAction::Step(Stride::To(wanted)));
    }
}

/// What is estimated is the curve. What is proved is the band under it.
fn graph(ui: &Ui, rect: Rect, review: &Review, shown: usize, x: impl Fn(usize) -> f32) {
    let (palette, painter) = (palette(ui), ui.painter());
    let plot = rect.with_max_y(rect.bottom() - PROOF_BAND - 2.0);
    painter.rect_filled(plot, 3, palette.raised);
    let y = |percent: u8| lerp(plot.bottom() - 2.0..=plot.top() + 3.0, f32::from(percent) / 100.0);
    painter.hline(plot.x_range(), y(50), Stroke::new(1.0, palette.border));
    let point = |place: usize| Some(pos2(x(place), y(review.outlooks.get(place)?.percent())));
    // A long game has more moves than the graph has points.
    let stride = review.outlooks.len() / rect.width().max(1.0) as usize + 1;
    let points: Vec<Pos2> = (0..review.outlooks.len()).step_by(stride).filter_map(point).collect();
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
    let starts_high = review.outlooks.first().is_some_and(|outlook| outlook.percent() > 50);
    let corner = if starts_high { Align2::LEFT_BOTTOM } else { Align2::LEFT_TOP };
    painter.text(
        corner.pos_in_rect(&plot.shrink2(vec2(5.0, 1.0))),
        corner,
        t!(graph_curve),
        WORDS,
        palette.text,
    );

    let winnable = review.proofs.winnable.checked_sub(1).map_or(rect.left(), &x);
    let lost = review.proofs.first_lost.map_or(rect.right(), &x);
    for (span, fill, ink, name) in [
        (rect.left()..=winnable, palette.good, palette.surface, t!(graph_winnable)),
        (winnable..=lost, palette.border, palette.weak, t!(graph_unknown)),
        (lost..=rect.right(), palette.bad, palette.surface, t!(graph_lost)),
    ] {
        let band = Rect::from_x_y_ranges(span, rect.bottom() - PROOF_BAND..=rect.bottom());
        painter.rect_filled(band, 2, fill);
        if text_width(ui, &name, WORDS) + 4.0 < band.width() {
            painter.text(band.center(), Align2::CENTER_CENTER, name, WORDS, ink);
        }
    }
    painter.vline(x(shown), plot.y_range(), Stroke::new(2.0, palette.text));
    for (&place, mark) in &review.marks {
        if let Some(centre) = point(place) {
            paint_mark(ui, centre, mark, if place == shown { 6.0 } else { 4.0 });
        }
    }
}

/// A dot for a mistake, and a ring for bad luck.
pub fn paint_mark(ui: &Ui, centre: Pos2, mark: &Mark, radius: f32) {
    let palette = palette(ui);
    let (fill, rim) = match mark.judgement {
        Judgement::Mistake => (palette.bad, palette.surface),
        Judgement::Unlucky => (palette.surface, palette.text),
    };
    ui.painter().circle(centre, radius, fill, Stroke::new(1.5, rim));
}
