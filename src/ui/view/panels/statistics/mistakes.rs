//! Mistakes a game over the latest games, the habit behind most of them, and the way to drill them.

use egui::accesskit::Role;
use egui::{Align, Layout, RichText, Ui, WidgetInfo, vec2};
use egui_plot::{Bar, BarChart, Line};
use strum::VariantArray;

use super::charts::{game_numbers, marks, still};
use crate::ai::explain::Habit;
use crate::game::Record;
use crate::store::Mistake;
use crate::text::{self, t};
use crate::ui::model::{Actions, MistakesAction, PastMistakes};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{note, primary_button, tile};

const LATEST_GAMES: usize = 60;
const AVERAGED_GAMES: usize = 10;

/// `games` are places in `records`, oldest first.
pub fn show(
    ui: &mut Ui,
    records: &[Record],
    games: &[usize],
    counts: &PastMistakes,
    actions: &mut Actions,
) {
    let latest =
        games[games.len().saturating_sub(LATEST_GAMES)..].iter().map(|&game| &records[game]);
    let uncounted = latest.clone().rfind(|record| !counts.has_looked_at(record.id));
    if !counts.is_busy()
        && let Some(record) = uncounted
    {
        actions.push(MistakesAction::Count(record.clone().into()));
    }
    let counted: Vec<(&Record, f64)> =
        latest.filter_map(|record| Some((record, counts.of(record.id)?.len() as f64))).collect();
    let average = |last: usize| {
        let games = &counted[(last + 1).saturating_sub(AVERAGED_GAMES)..=last];
        games.iter().map(|(_, mistakes)| mistakes).sum::<f64>() / games.len() as f64
    };
    let headline = match counted.len() {
        0 if uncounted.is_none() => t!(mistakes_none),
        0 => t!(mistakes_counting),
        1 => t!(mistakes_lately, mistakes = average(0).to_string(), games = 1),
        games => t!(
            mistakes_lately,
            mistakes = crate::text::with_tenths(average(games - 1)),
            games = games.min(AVERAGED_GAMES)
        ),
    };
    if let Some(habit) =
        costliest_habit(counted.iter().filter_map(|(record, _)| counts.of(record.id)).flatten())
    {
        let habit: &str = habit.into();
        tile(ui).show(ui, |ui| {
            let row = vec2(ui.available_width(), 36.0);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                if primary_button(ui, &t!(drill_start)).clicked() {
                    actions.push(MistakesAction::Drill(
                        counted.iter().map(|&(record, _)| record.clone()).collect(),
                    ));
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(RichText::new(t!(habit_name, habit = habit)).font(strong(15.0)));
                    ui.label(t!(habit_advice, habit = habit));
                });
            });
        });
    }
    ui.label(RichText::new(&headline).font(strong(18.0)));
    note(
        ui,
        if uncounted.is_some() && !counted.is_empty() {
            t!(mistakes_counting)
        } else {
            t!(mistakes_note)
        },
    );
    if counted.is_empty() {
        return;
    }
    let (palette, last) = (palette(ui), counted.len().max(AVERAGED_GAMES));
    let step = counted.iter().map(|&(_, mistakes)| (mistakes / 4.0).ceil()).fold(1.0, f64::max);
    let most = 4.0 * step;
    let bars = counted.iter().enumerate().map(|(place, &(record, mistakes))| {
        let bar = Bar::new((place + 1) as f64, mistakes.max(most / 100.0)).width(0.7);
        if record.is_win() {
            bar.fill(palette.good).stroke(egui::Stroke::NONE)
        } else {
            bar.fill(palette.bad.gamma_multiply(0.12)).stroke((1.5, palette.bad))
        }
    });
    let averages: Vec<[f64; 2]> =
        (0..counted.len()).map(|place| [(place + 1) as f64, average(place)]).collect();
    let plot = still(ui, t!(axis_game_number), t!(statistics_mistakes))
        .show_x(false)
        .show_y(false)
        .default_x_bounds(0.0, last as f64 + 1.0)
        .default_y_bounds(-0.03 * most, 1.08 * most)
        .x_grid_spacer(marks(game_numbers(last)))
        .y_grid_spacer(marks((0..=4).map(|line| f64::from(line) * step).collect()))
        .x_axis_formatter(|mark, _| text::count(mark.value as u32));
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()).allow_hover(false));
        plot.line(Line::new("", averages).width(2.5).color(palette.chart));
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &headline));
}

fn costliest_habit<'a>(mistakes: impl Iterator<Item = &'a Mistake> + Clone) -> Option<Habit> {
    let cost = |habit: Habit| -> u32 {
        let own = mistakes.clone().filter(|mistake| mistake.habit == habit);
        own.map(|mistake| u32::from(mistake.weight())).sum()
    };
    Habit::VARIANTS
        .iter()
        .copied()
        .max_by_key(|&habit| cost(habit))
        .filter(|&habit| cost(habit) > 0)
}
