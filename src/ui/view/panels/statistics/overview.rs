//! The figures for each build rule, large and first.

use egui::accesskit::Role;
use egui::{Align, Align2, Color32, FontId, Layout, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use crate::rules::Variant;
use crate::stats::{Form, Statistics, Summary};
use crate::text::{self, t};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{note, section, spoken_as, text_width, tile};

pub fn show(ui: &mut Ui, statistics: &Statistics) {
    ui.columns(Variant::ALL.len(), |columns| {
        for ((ui, variant), summary) in
            columns.iter_mut().zip(Variant::ALL).zip(&statistics.by_variant)
        {
            tile(ui).show(ui, |ui| card(ui, variant, summary));
        }
    });
}

/// A tile for each level that has been played.
pub fn form(ui: &mut Ui, levels: &[Form]) {
    const ACROSS: usize = 6;
    if levels.is_empty() {
        return;
    }
    section(ui, &t!(form_title));
    ui.columns(ACROSS, |columns| {
        for (ui, level) in columns.iter_mut().zip(levels) {
            let (name, rate) = (text::kind(level.kind), text::percent(level.lately));
            let detail = match (level.lately, level.before) {
                (None, _) => t!(form_too_few),
                (_, None) => t!(form_lately),
                (_, before) => t!(form_before, rate = text::percent(before)),
            };
            tile(ui).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let row = pair(
                    ui,
                    22.0,
                    (&name, strong(13.0), palette(ui).text),
                    (&rate, strong(15.0), palette(ui).accent),
                );
                row.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        t!(named_value, name = &name, value = &rate),
                    )
                });
                note(ui, detail);
            });
        }
    });
}

/// The three rules together.
pub fn total(ui: &mut Ui, summary: &Summary) {
    let rate = t!(spoken_figure, name = t!(figure_rate), value = text::percent(summary.win_rate()));
    let figures = [t!(games_won, games = summary.won), t!(games_lost, games = summary.lost), rate];
    let line = t!(named_value, name = t!(figures_overall), value = text::list(figures));
    let label = ui.add(egui::Label::new(RichText::new(line).size(13.0)).extend());
    spoken_as(label, &spoken(t!(figures_overall), summary));
}

/// Each with its heading: the three counts, and then the rest.
fn figures(summary: &Summary) -> [(String, String); 9] {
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

fn spoken(name: String, summary: &Summary) -> String {
    let named = figures(summary).map(|(name, value)| t!(spoken_figure, name = name, value = value));
    t!(named_value, name = name, value = text::list(named))
}

fn card(ui: &mut Ui, variant: Variant, summary: &Summary) {
    let palette = palette(ui);
    let [played, won, lost, rate, streak, best_streak, rest @ ..] = figures(summary);
    let ink = |colour: Color32| if summary.played() == 0 { palette.weak } else { colour };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        let name = text::variant(variant);
        let heading = pair(
            ui,
            26.0,
            (&name, strong(16.0), palette.text),
            (&rate.1, strong(22.0), ink(palette.accent)),
        );

        heading
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(name.clone(), summary)));
        let small = |text| (text, FontId::proportional(12.0), palette.weak);
        pair(ui, 16.0, small(&t!(rule_short, game = variant.key())), small(&rate.0));
        share_bar(ui, summary);
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
        let counts = [(played, palette.text), (won, palette.good), (lost, palette.bad)];
        for (((name, count), colour), across) in counts.into_iter().zip([1.0, 3.0, 5.0]) {
            let (centre, width) =
                (row.lerp_inside(vec2(across / 6.0, 0.0)), row.width() / 3.0 - 2.0);
            let (large, small) = (
                shrunk(ui, &text::count(summary.played()), strong(24.0), width - 10.0),
                shrunk(ui, &name, FontId::proportional(12.0), width),
            );
            ui.painter().text(
                centre + vec2(0.0, 28.0),
                Align2::CENTER_BOTTOM,
                count,
                large,
                ink(colour),
            );
            ui.painter().text(
                centre + vec2(0.0, 28.0),
                Align2::CENTER_TOP,
                name,
                small,
                palette.weak,
            );
        }
        for (name, value) in [streak, best_streak] {
            pair(
                ui,
                21.0,
                (&name, FontId::proportional(13.5), palette.text),
                (&value, strong(15.0), ink(palette.text)),
            );
        }
        ui.add_space(3.0);
        for (name, value) in rest {
            let font = FontId::proportional(12.0);
            pair(ui, 16.0, (&name, font.clone(), palette.weak), (&value, font, palette.weak));
        }
    });
}

fn shrunk(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let scale = (width / text_width(ui, text, font.clone())).min(1.0);
    FontId { size: (font.size * scale * 2.0).floor() / 2.0, ..font }
}

type Words<'a> = (&'a String, FontId, Color32);

/// A row with a name at the left, set smaller if need be, and a figure at the right.
fn pair(ui: &mut Ui, height: f32, (name, font, colour): Words, figure: Words) -> egui::Response {
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let figure =
        ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, figure.0, figure.1, figure.2);
    let font = shrunk(ui, name, font, (figure.left() - row.left() - 6.0).max(20.0));
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, name, font, colour);
    response
}

/// How much of the track is filled is the share that was won.
fn share_bar(ui: &mut Ui, summary: &Summary) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let track = Rect::from_center_size(row.center(), vec2(row.width(), 6.0));
    let won = (summary.win_rate().unwrap_or_default() / 100.0) as f32;
    ui.painter().rect_filled(track, 3, palette(ui).border);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * won),
        3,
        palette(ui).good,
    );
}
