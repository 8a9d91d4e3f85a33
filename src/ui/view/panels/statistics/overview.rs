//! The figures for each variant, and the charts under them.

use egui::accesskit::Role;
use egui::{Align2, FontId, Sense, Ui, WidgetInfo, pos2, vec2};

use super::charts;
use crate::game::Record;
use crate::rules::Variant;
use crate::store::{Statistics, Summary};
use crate::ui::model::words;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::scrolling;

const HEADINGS: [&str; 9] = [
    "Played",
    "Won",
    "Lost",
    "Win rate",
    "Current\nstreak",
    "Best\nstreak",
    "Best\ntime",
    "Average\ntime",
    "Fewest\nmoves",
];
const NAME_WIDTH: f32 = 92.0;
const ROW_HEIGHT: f32 = 25.0;

pub fn show(ui: &mut Ui, records: &[Record], statistics: &Statistics, chosen: Option<Variant>) {
    let height = ui.available_height();
    scrolling(ui, "overview", false, |ui| {
        let table = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            headings(ui);
            for (variant, summary) in Variant::ALL.into_iter().zip(&statistics.by_variant) {
                row(ui, variant.title(), summary, chosen == Some(variant));
            }
            row(ui, "Overall", &statistics.overall, chosen.is_none());
        });
        charts::show(
            ui,
            records,
            statistics,
            (height - table.response.rect.height() - 10.0).max(170.0),
        );
    });
}

/// The right edge of a figure's column.
fn edge(rect: egui::Rect, column: usize) -> f32 {
    rect.left()
        + NAME_WIDTH
        + (rect.width() - NAME_WIDTH - 12.0) * (column + 1) as f32 / HEADINGS.len() as f32
}

fn headings(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    for (column, heading) in HEADINGS.into_iter().enumerate() {
        for (line, word) in heading.lines().rev().enumerate() {
            let corner = pos2(edge(rect, column), rect.bottom() - 3.0 - line as f32 * 14.0);
            ui.painter().text(
                corner,
                Align2::RIGHT_BOTTOM,
                word,
                FontId::proportional(12.0),
                palette(ui).weak,
            );
        }
    }
}

fn row(ui: &mut Ui, name: &str, summary: &Summary, is_charted: bool) {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".into());
    let figures = [
        summary.played().to_string(),
        summary.won.to_string(),
        summary.lost.to_string(),
        words::percent(summary.win_rate()),
        words::streak(summary.streak),
        summary.best_streak.to_string(),
        or_dash(summary.best_time.map(words::clock)),
        or_dash(summary.average_time().map(words::clock)),
        or_dash(summary.fewest_moves.map(|moves| moves.to_string())),
    ];
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    response.widget_info(|| {
        let spoken = HEADINGS.iter().zip(&figures).map(|(heading, figure)| {
            format!("{} {figure}", heading.replace('\n', " ").to_lowercase())
        });
        WidgetInfo::labeled(
            Role::Label,
            true,
            format!("{name}: {}", spoken.collect::<Vec<_>>().join(", ")),
        )
    });
    let (palette, font) =
        (palette(ui), if is_charted { strong(13.5) } else { FontId::proportional(13.5) });
    if is_charted {
        ui.painter().rect_filled(rect, 7, palette.raised);
    }
    ui.painter().text(
        rect.left_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        font.clone(),
        palette.text,
    );
    for (column, figure) in figures.iter().enumerate() {
        ui.painter().text(
            pos2(edge(rect, column), rect.center().y),
            Align2::RIGHT_CENTER,
            figure,
            font.clone(),
            palette.text,
        );
    }
}
