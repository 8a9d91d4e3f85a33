//! The figures for each variant, and the charts under them.

use egui::{Align, FontId, Label, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder, TableRow};

use super::charts;
use crate::game::Record;
use crate::rules::Variant;
use crate::store::{Statistics, Summary};
use crate::text::{self, t};
use crate::ui::view::style::strong;
use crate::ui::view::widgets::{scrolling, text_width, widest};

const FIGURES: usize = 9;
const HEADING: FontId = FontId::proportional(12.0);

pub fn show(ui: &mut Ui, records: &[Record], statistics: &Statistics, chosen: Option<Variant>) {
    let height = ui.available_height();
    scrolling(ui, "overview", false, |ui| {
        let used = ui.scope(|ui| table(ui, statistics, chosen)).response.rect.height();
        charts::show(ui, records, statistics, (height - used - 10.0).max(170.0));
    });
}

fn table(ui: &mut Ui, statistics: &Statistics, chosen: Option<Variant>) {
    let variants = Variant::ALL.into_iter().zip(&statistics.by_variant);
    let rows: Vec<_> = variants
        .map(|(variant, summary)| (text::variant(variant), summary, chosen == Some(variant)))
        .chain([(t!(figures_overall), &statistics.overall, chosen.is_none())])
        .collect();
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
    let names = widest(ui, rows.iter().map(|(name, ..)| name.clone()), &strong(13.5));
    let widths = column_widths(
        ui,
        rows.iter().map(|(_, summary, _)| *summary),
        ui.available_width() - names,
    );
    let table = TableBuilder::new(ui)
        .vscroll(false)
        .cell_layout(Layout::right_to_left(Align::Center))
        .column(Column::exact(names));
    let table = widths
        .into_iter()
        .fold(table, |table, width| table.column(Column::exact(width).clip(true)));
    let table = table.header(34.0, |mut row| {
        row.col(|_| {});
        for (heading, _) in figures(&statistics.overall) {
            let heading =
                Label::new(RichText::new(heading).font(HEADING).weak()).halign(Align::Max);
            row.col(|ui| drop(ui.add(heading.wrap())));
        }
    });
    table.body(|mut body| {
        for (name, summary, is_charted) in rows {
            body.row(25.0, |row| cells(row, &name, summary, is_charted));
        }
    });
}

/// Each column gets room for its figures and for each word of its heading, and a share of the rest.
fn column_widths<'a>(
    ui: &Ui,
    summaries: impl Iterator<Item = &'a Summary>,
    room: f32,
) -> [f32; FIGURES] {
    let mut needed = [0.0_f32; FIGURES];
    for summary in summaries {
        for (width, (heading, figure)) in needed.iter_mut().zip(figures(summary)) {
            let word = widest(ui, heading.split(' ').map(String::from), &HEADING);
            *width = width.max(word).max(text_width(ui, &figure, strong(13.5)));
        }
    }
    let margins = ui.visuals().table.cell_margin.sum().x * (FIGURES + 1) as f32;
    let spare = (room - margins - needed.iter().sum::<f32>()) / FIGURES as f32;
    needed.map(|width| (width + spare).floor())
}

/// Each with its heading.
fn figures(summary: &Summary) -> [(String, String); FIGURES] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| t!(no_figure));
    [
        (t!(figure_played), text::count(summary.played())),
        (t!(figure_won), text::count(summary.won)),
        (t!(figure_lost), text::count(summary.lost)),
        (t!(figure_rate), text::percent(summary.win_rate())),
        (t!(figure_streak), text::streak(summary.streak)),
        (t!(figure_best_streak), text::count(summary.best_streak)),
        (t!(figure_best_time), or_dash(summary.best_time.map(text::clock))),
        (t!(figure_average_time), or_dash(summary.average_time().map(text::clock))),
        (t!(figure_fewest_moves), or_dash(summary.fewest_moves.map(|moves| moves.to_string()))),
    ]
}

fn cells(mut row: TableRow, name: &str, summary: &Summary, is_charted: bool) {
    let font = if is_charted { strong(13.5) } else { FontId::proportional(13.5) };
    let figures = figures(summary);
    let named = figures.iter().map(|(name, value)| t!(spoken_figure, name = name, value = value));
    let spoken = t!(named_value, name = name, value = text::list(named));
    row.col(|ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(name).font(font.clone())).accessible_name(spoken);
        });
    });
    for (_, figure) in figures {
        row.col(|ui| drop(ui.label(RichText::new(figure).font(font.clone()))));
    }
}
