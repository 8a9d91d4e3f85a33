//! Mistakes a game over the latest games.

use egui::accesskit::Role;
use egui::{RichText, Ui, WidgetInfo};
use egui_plot::{Bar, BarChart, Line};

use super::charts::{game_numbers, marks, still};
use crate::game::Record;
use crate::text::{self, t};
use crate::ui::model::{Actions, MistakesAction, PastMistakes};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::note;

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
