//! Wins against losses, the win rate over time, and how far games got.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::accesskit::Role;
use egui::{
    Align, Align2, FontId, Layout, RichText, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use egui_plot::{Bar, BarChart, GridInput, GridMark, HoverPosition, Line, Plot, Points};

use crate::game::Record;
use crate::rules::CARD_COUNT;
use crate::store::{Statistics, Summary};
use crate::text::{self, t};
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::tile;

pub fn show(ui: &mut Ui, records: &[Record], statistics: &Statistics, height: f32) {
    let width = ui.available_width() - 2.0 * ui.spacing().item_spacing.x;
    let size = |share: f32| vec2((width * share).floor(), height);
    ui.horizontal_top(|ui| {
        card(ui, &t!(chart_ring), size(0.24), |ui| ring(ui, &statistics.summary));
        card(ui, &t!(chart_trend, games = statistics.trend_window), size(0.38), |ui| {
            trend(ui, records, statistics)
        });
        card(ui, &t!(chart_home), size(0.38), |ui| cards_home(ui, statistics));
    });
}

fn card(ui: &mut Ui, title: &str, size: Vec2, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        tile(ui).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.label(RichText::new(title).font(strong(13.0)));
            ui.style_mut().text_styles.insert(egui::TextStyle::Body, FontId::proportional(11.5));
            content(ui);
        });
    });
}

fn ring(ui: &mut Ui, summary: &Summary) {
    const LEGEND_HEIGHT: f32 = 22.0;
    let (palette, (rect, response)) =
        (palette(ui), ui.allocate_exact_size(ui.available_size(), Sense::hover()));
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            t!(chart_ring_spoken, won = summary.won, lost = summary.lost),
        )
    });
    let plot = rect.with_max_y(rect.bottom() - LEGEND_HEIGHT);
    let radius = plot.size().min_elem() * 0.41;
    let won = (summary.win_rate().unwrap_or_default() / 100.0) as f32;
    for (from, to, colour) in [(0.0, won, palette.good), (won, 1.0, palette.bad)]
        .into_iter()
        .filter(|(from, to, _)| from < to)
    {
        let point = |step: u8| {
            plot.center()
                + Vec2::angled(egui::lerp(from..=to, f32::from(step) / 64.0) * TAU - FRAC_PI_2)
                    * radius
        };
        ui.painter()
            .add(Shape::line((0..=64).map(point).collect(), Stroke::new(radius * 0.28, colour)));
    }
    let painter = ui.painter();
    painter.text(
        plot.center(),
        Align2::CENTER_CENTER,
        text::percent(summary.win_rate()),
        strong((radius * 0.42).round()),
        palette.text,
    );
    painter.text(
        rect.left_bottom(),
        Align2::LEFT_BOTTOM,
        t!(games_won, games = summary.won),
        strong(12.0),
        palette.good,
    );
    painter.text(
        rect.right_bottom(),
        Align2::RIGHT_BOTTOM,
        t!(games_lost, games = summary.lost),
        strong(12.0),
        palette.bad,
    );
}

/// A plot that is only to be looked at.
pub fn still<'a>(ui: &Ui, name: &str) -> Plot<'a> {
    Plot::new(name)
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
        .y_axis_min_width(30.0)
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

fn trend(ui: &mut Ui, records: &[Record], statistics: &Statistics) {
    let (colour, last) = (palette(ui).chart, (statistics.games.len() - 1).max(1) as f64);
    let date = |game: f64| {
        statistics
            .games
            .get(game.round() as usize)
            .map(|&index| text::day(records[index].finished))
            .unwrap_or_default()
    };
    let points: Vec<[f64; 2]> =
        statistics.trend.iter().map(|point| [point.game as f64, point.win_rate]).collect();
    let plot = still(ui, "win rate")
        .default_x_bounds(-0.03 * last, 1.03 * last)
        .default_y_bounds(-6.0, 108.0)
        .x_grid_spacer(marks(vec![0.12 * last, 0.5 * last, 0.88 * last]))
        .y_grid_spacer(marks(vec![0.0, 25.0, 50.0, 75.0, 100.0]))
        .x_axis_formatter(|mark, _| date(mark.value))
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
                palette.chart,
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
    let top = f64::from(
        statistics.cards_home.iter().copied().max().unwrap_or_default().next_multiple_of(2).max(2),
    );
    let plot = still(ui, "cards home")
        .default_x_bounds(-(BAND as f64), (CARD_COUNT + BAND) as f64)
        .default_y_bounds(-0.06 * top, 1.08 * top)
        .x_grid_spacer(marks(vec![0.0, 24.0, 48.0, 72.0, CARD_COUNT as f64]))
        .y_grid_spacer(marks(vec![0.0, top / 2.0, top]))
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| mark.value.to_string());
    let shown = plot.show(ui, |plot| {
        plot.bar_chart(
            BarChart::new("", bars).element_formatter(Box::new(|bar, _| bar.name.clone())),
        )
    });
    shown.response.accessible_name(text::list(spoken));
}
