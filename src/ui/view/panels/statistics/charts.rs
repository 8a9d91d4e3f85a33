//! The win rate over time, and how far games got.

use egui::{Align, FontId, Layout, RichText, Sense, Stroke, Ui, Vec2, vec2};
use egui_plot::{Bar, BarChart, GridInput, GridMark, HoverPosition, Line, Plot, Points};

use crate::game::Record;
use crate::rules::CARD_COUNT;
use crate::stats::Statistics;
use crate::text::{self, t};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::tile;

pub fn show(ui: &mut Ui, records: &[Record], statistics: &Statistics, height: f32) {
    let size = vec2(((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor(), height);
    let window = statistics.trend_window.min(statistics.games.len());
    ui.horizontal_top(|ui| {
        card(ui, &t!(chart_trend, games = window), size, |ui| trend(ui, records, statistics));
        card(ui, &t!(chart_home), size, |ui| cards_home(ui, statistics));
    });
}

fn card(ui: &mut Ui, title: &str, size: Vec2, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        tile(ui).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.label(RichText::new(title).font(strong(13.0)));
            content(ui);
        });
    });
}

/// A plot that is only to be looked at, with the names of what goes `across` it and `up` it.
pub fn still<'a>(ui: &mut Ui, across: String, up: String) -> Plot<'a> {
    ui.style_mut().text_styles.insert(egui::TextStyle::Body, FontId::proportional(11.5));
    let weak = |name: &String| RichText::new(name).color(palette(ui).weak);
    Plot::new((&across, &up))
        .x_axis_label(weak(&across))
        .y_axis_label(weak(&up))
        .reset()
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_background(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .grid_color(palette(ui).border)
        .y_axis_min_width(34.0)
}

/// Marks at `values`. Each claims the whole axis as its step, so that none is faded out.
pub fn marks(values: Vec<f64>) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |input| {
        values
            .iter()
            .map(|&value| GridMark { value, step_size: input.bounds.1 - input.bounds.0 })
            .collect()
    }
}

/// The least round number of which so many `steps` reach `most`.
fn round_step(most: usize, steps: usize) -> usize {
    let mut round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    round.find(|step| step * steps >= most).unwrap_or(most)
}

/// The first game, and round numbers up to `last`.
pub fn game_numbers(last: usize) -> Vec<f64> {
    let step = round_step(last, 5);
    let round = (step.max(2)..=last).step_by(step);
    [1].into_iter().chain(round).map(|game| game as f64).collect()
}

fn trend(ui: &mut Ui, records: &[Record], statistics: &Statistics) {
    /// A few games leave room for the next, rather than stretch across the chart.
    const FEWEST_GAMES: usize = 10;
    let (colour, last) = (palette(ui).good, statistics.games.len().max(FEWEST_GAMES));
    let date = |game: f64| {
        let index = statistics.games.get((game.round() as usize).saturating_sub(1));
        index.map(|&index| text::day(records[index].finished)).unwrap_or_default()
    };
    let points: Vec<[f64; 2]> =
        statistics.trend.iter().map(|point| [(point.game + 1) as f64, point.win_rate]).collect();
    let plot = still(ui, t!(axis_game_number), t!(figure_rate))
        .default_x_bounds(1.0 - 0.04 * last as f64, 1.06 * last as f64)
        .default_y_bounds(-12.0, 114.0)
        .x_grid_spacer(marks(game_numbers(last)))
        .y_grid_spacer(marks(vec![0.0, 50.0, 100.0]))
        .x_axis_formatter(|mark, _| text::count(mark.value as u32))
        .y_axis_formatter(|mark, _| t!(percent, whole = mark.value))
        .label_formatter(|hover| match hover {
            HoverPosition::NearDataPoint { position, .. } => Some(t!(
                named_value,
                name = date(position.x),
                value = text::percent(Some(position.y))
            )),
            HoverPosition::Elsewhere { .. } => None,
        });
    let shown = plot.show(ui, |plot| {
        plot.points(
            Points::new("", points.last().copied().into_iter().collect::<Vec<_>>())
                .radius(3.5)
                .color(colour),
        );
        plot.line(Line::new("", points).width(2.0).color(colour).fill(0.0).fill_alpha(0.12));
    });
    shown.response.accessible_name(t!(
        chart_trend_spoken,
        rate = text::percent(statistics.trend.last().map(|point| point.win_rate))
    ));
}

fn cards_home(ui: &mut Ui, statistics: &Statistics) {
    const BAND: usize = Statistics::BAND_WIDTH;
    let palette = palette(ui);
    let bar = |(band, &games): (usize, &u32)| {
        let least = band * BAND;
        let (name, colour) = if least == CARD_COUNT {
            (t!(chart_home_all, games = games), palette.good)
        } else {
            (
                t!(chart_home_band, least = least, most = least + BAND - 1, games = games),
                palette.bad,
            )
        };
        Bar::new(least as f64, games.into())
            .name(name)
            .width(BAND as f64 * 0.8)
            .fill(colour)
            .stroke(Stroke::NONE)
    };
    let bars: Vec<Bar> = statistics.cards_home.iter().enumerate().map(bar).collect();
    let spoken: Vec<String> =
        bars.iter().filter(|bar| bar.value > 0.0).map(|bar| bar.name.clone()).collect();
    let most = statistics.cards_home.iter().copied().max().unwrap_or_default().max(2) as usize;
    let step = round_step(most, 3);
    let top = most.next_multiple_of(step);
    let (lines, top) = ((0..=top).step_by(step).map(|games| games as f64).collect(), top as f64);
    let plot = still(ui, t!(axis_cards_home), t!(axis_games))
        .default_x_bounds(-(BAND as f64), (CARD_COUNT + BAND) as f64)
        .default_y_bounds(-0.12 * top, 1.14 * top)
        .x_grid_spacer(marks(vec![0.0, 24.0, 48.0, 72.0, CARD_COUNT as f64]))
        .y_grid_spacer(marks(lines))
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| text::count(mark.value as u32));
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(
            BarChart::new("", bars).element_formatter(Box::new(|bar, _| bar.name.clone())),
        )
    });
    shown.response.accessible_name(text::list(spoken));
}
