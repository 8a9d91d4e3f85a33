//! The statistics dialog: its filters, its pages and what can be done with the results.

mod charts;
mod filters;
mod history;
mod mistakes;
mod overview;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use crate::stats::Filter;
use crate::store::Results;
use crate::text::t;
use crate::ui::model::{Actions, Dialog, Model, ResultsAction, ShellAction};

use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{icon, icon_button, note, scrolling, segmented};

const FOOTER_HEIGHT: f32 = 32.0;
const LOWEST_CHART: f32 = 150.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Overview,
    History,
    Mistakes,
}

#[derive(Default)]
pub struct StatisticsPanel {
    page: Page,
    filter: Filter,
}

impl StatisticsPanel {
    pub fn tabs(&mut self, ui: &mut Ui) {
        ui.add_space(12.0);
        segmented(
            ui,
            &mut self.page,
            &[
                (Page::Overview, t!(statistics_overview)),
                (Page::History, t!(statistics_history)),
                (Page::Mistakes, t!(statistics_mistakes)),
            ],
            None,
        );
    }

    pub fn show(&mut self, ui: &mut Ui, model: &Model, actions: &mut Actions) {
        let Some((results, statistics)) = model.results.cache.statistics(self.filter) else {
            return empty(ui, t!(statistics_reading), None);
        };
        let body = vec2(
            ui.available_width(),
            ui.available_height() - FOOTER_HEIGHT - ui.spacing().item_spacing.y,
        );
        ui.allocate_ui(body, |ui| {
            ui.set_min_size(body);
            if results.records.is_empty() {
                return empty(ui, t!(statistics_empty), Some(t!(statistics_empty_note)));
            }
            let (records, games) = (&results.records, &statistics.games);
            let none = |ui: &mut Ui| empty(ui, t!(statistics_none), Some(t!(statistics_none_note)));
            if self.page == Page::Overview {
                return scrolling(ui, "overview", false, |ui| {
                    overview::show(ui, &statistics);
                    ui.horizontal_wrapped(|ui| {
                        filters::show(ui, &mut self.filter);
                        ui.add_space(4.0);
                        overview::total(ui, &statistics.overall);
                    });
                    overview::form(ui, &statistics.form);
                    let height = (body.y - ui.min_rect().height() - 10.0).max(LOWEST_CHART);
                    if games.is_empty() {
                        none(ui)
                    } else {
                        charts::show(ui, records, &statistics, height)
                    }
                });
            }
            ui.horizontal_wrapped(|ui| filters::show(ui, &mut self.filter));
            match self.page {
                _ if games.is_empty() => none(ui),
                Page::Mistakes => mistakes::show(ui, records, games, &model.mistakes, actions),
                Page::History | Page::Overview => history::show(ui, records, games, actions),
            }
        });
        footer(ui, results, actions);
    }
}

fn empty(ui: &mut Ui, headline: String, detail: Option<String>) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 70.0).max(0.0));
        icon(ui, Icon::Stats, 48.0, palette(ui).accent);
        ui.label(RichText::new(headline).font(strong(18.0)));
        if let Some(detail) = detail {
            note(ui, detail);
        }
    });
}

fn footer(ui: &mut Ui, results: &Results, actions: &mut Actions) {
    let has_records = !results.records.is_empty();
    ui.horizontal(|ui| {
        let export =
            icon_button(ui, Icon::Export, Some(&t!(statistics_export))).frame_when_inactive(true);
        if ui.add_enabled(has_records, export).clicked() {
            actions.push(ResultsAction::Export);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reset = ui.add_enabled(has_records, Button::new(t!(statistics_reset)));
            if reset.clicked() {
                actions.push(ShellAction::ShowDialog(Some(Dialog::ConfirmReset)));
            }
            if results.has_backup
                && ui
                    .button(t!(statistics_restore))
                    .on_hover_text(t!(statistics_restore_note))
                    .clicked()
            {
                actions.push(ResultsAction::Restore);
            }
        });
    });
}
