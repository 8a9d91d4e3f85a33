//! Notices that float over the table and never block play.

mod advice;

use std::time::Duration;

use egui::{
    Align, Align2, Area, Color32, Id, Label, Layout, Margin, Order, ProgressBar, Rect, RichText,
    Ui, Vec2, vec2,
};

use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::notices::Notices;
use crate::ui::model::state::{Mode, State};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::table::{self, Pile};
use crate::ui::view::wake_after;
use crate::ui::view::widgets::{icon, note, primary_button, small_button};

const GAP: f32 = 8.0;
const WIDEST_TEXT: f32 = 520.0;

enum Control {
    Primary(&'static str, Action),
    Plain(&'static str, Action),
    Small(Icon, &'static str, Action),
}

impl Control {
    fn plain(command: Command) -> Self {
        Self::Plain(command.describe().label, command.into())
    }

    fn close(action: Action) -> Self {
        Self::Small(Icon::Close, "Dismiss", action)
    }

    /// Roughly, to leave the text the rest.
    fn width(&self) -> f32 {
        match self {
            Self::Primary(text, _) | Self::Plain(text, _) => text.len() as f32 * 7.5 + 32.0,
            Self::Small(..) => 40.0,
        }
    }
}

struct Banner {
    icon: Icon,
    headline: String,
    detail: String,
    progress: Option<f32>,
    controls: Vec<Control>,
}

impl Banner {
    fn new(
        icon: Icon,
        headline: impl Into<String>,
        detail: impl Into<String>,
        controls: Vec<Control>,
    ) -> Self {
        Self { icon, headline: headline.into(), detail: detail.into(), progress: None, controls }
    }
}

pub fn show(
    ui: &Ui,
    state: &State,
    layout: &table::Layout,
    notices: &mut Notices,
    actions: &mut Vec<Action>,
) {
    if state.mode == Mode::Paused {
        return paused(ui, layout.geometry.area);
    }
    let about_game = advice::about_game(state);
    if about_game.as_ref().is_some_and(|banner| banner.progress.is_some()) {
        wake_after(ui.ctx(), Duration::from_millis(200));
    }
    let warning = notices.warnings.first().map(|text| {
        Banner::new(
            Icon::Warning,
            "",
            text,
            vec![Control::close(Action::DismissWarning(text.clone()))],
        )
    });
    let remark = notices.current_remark(ui.input(|input| input.time)).map(|(text, seconds)| {
        wake_after(ui.ctx(), Duration::from_secs_f64(seconds));
        Banner::new(Icon::Info, text, "", Vec::new())
    });
    let mut edges = layout.geometry.area.shrink(GAP * 1.5);
    // News of a file or an export must show over the dialog that it came from.
    for (name, order, banner) in [
        ("advice", Order::Middle, about_game),
        ("warning", Order::Tooltip, warning),
        ("remark", Order::Tooltip, remark),
    ] {
        let Some(banner) = banner else {
            continue;
        };
        let id = Id::unique(name);
        let last = ui.memory(|memory| memory.area_rect(id));
        let size = last.map_or(Vec2::ZERO, |rect| rect.size());
        // It keeps clear of the cards, but never jumps from under the pointer.
        let at_top = match last.filter(|rect| {
            ui.ctx().pointer_hover_pos().is_some_and(|point| rect.contains(point))
                && !banner.controls.is_empty()
        }) {
            Some(rect) => rect.center().y < layout.geometry.area.center().y,
            None => {
                hides_a_column(Align2::CENTER_BOTTOM.align_size_within_rect(size, edges), layout)
            }
        };
        let pivot = if at_top { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let area = Area::new(id)
            .order(order)
            .pivot(pivot)
            .fixed_pos(pivot.pos_in_rect(&edges))
            .accessible_name(name);
        let steady_width = state.analysis.review().is_some() && order == Order::Middle;
        let shown = area
            .interactable(!banner.controls.is_empty())
            .show(ui.ctx(), |ui| draw(ui, banner, edges.width(), steady_width, actions));
        let height = shown.response.rect.height() + GAP;
        if at_top {
            edges.min.y += height
        } else {
            edges.max.y -= height
        }
        if shown.response.rect.size() != size {
            ui.ctx().request_discard("a banner is centred by its size");
        }
    }
}

fn hides_a_column(rect: Rect, layout: &table::Layout) -> bool {
    let indices = layout.places.iter().filter(|place| matches!(place.pile, Pile::Column(_)));
    indices
        .map(|place| place.rect.with_max_y(place.rect.top() + place.rect.height() * 0.4))
        .any(|strip| strip.intersects(rect))
}

fn draw(ui: &mut Ui, banner: Banner, room: f32, steady_width: bool, actions: &mut Vec<Action>) {
    let palette = palette(ui);
    let wrap = (room - 70.0 - banner.controls.iter().map(Control::width).sum::<f32>())
        .clamp(120.0, WIDEST_TEXT);
    let detail_colour = if banner.headline.is_empty() { palette.text } else { palette.weak };
    let lines = [
        (banner.headline, strong(14.0), palette.text),
        (banner.detail, egui::FontId::proportional(13.0), detail_colour),
    ];
    let lines: Vec<_> = lines
        .into_iter()
        .filter(|(text, ..)| !text.is_empty())
        .map(|(text, font, colour)| ui.painter().layout(text, font, colour, wrap))
        .collect();
    let width = if steady_width { wrap.min(400.0) } else { 0.0 };
    let text_size = lines.iter().fold(vec2(width, -2.0), |size, line| {
        vec2(size.x.max(line.size().x), size.y + line.size().y + 2.0)
    });
    let text_size = text_size + vec2(0.0, if banner.progress.is_some() { 10.0 } else { 0.0 });
    floating(ui.ctx(), Margin::symmetric(12, 8)).show(ui, |ui| {
        let row = vec2(room, text_size.y.max(if banner.controls.is_empty() { 22.0 } else { 32.0 }));
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            icon(
                ui,
                banner.icon,
                20.0,
                if banner.icon == Icon::Warning { palette.bad } else { palette.accent },
            );
            ui.allocate_ui_with_layout(text_size, Layout::top_down(Align::Min), |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 0.0);
                ui.set_min_size(text_size);
                lines.into_iter().for_each(|line| drop(ui.add(Label::new(line))));
                if let Some(progress) = banner.progress {
                    ui.add_space(4.0);
                    let bar = ProgressBar::new(progress)
                        .desired_width(text_size.x)
                        .desired_height(4.0)
                        .fill(palette.accent);
                    ui.add(bar).accessible_name("Time used");
                }
            });
            for control in banner.controls {
                let (response, action) = match control {
                    Control::Primary(text, action) => (primary_button(ui, text), action),
                    Control::Plain(text, action) => (ui.button(text), action),
                    Control::Small(icon, name, action) => (small_button(ui, icon, name), action),
                };
                actions.extend(response.clicked().then_some(action));
            }
        });
    });
}

fn paused(ui: &Ui, table: Rect) {
    ui.painter().rect_filled(table, 0, Color32::from_black_alpha(205));
    let area = Area::new(Id::unique("paused"))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(table.center())
        .interactable(false);
    area.accessible_name("Paused").show(ui.ctx(), |ui| {
        floating(ui.ctx(), Margin::symmetric(24, 22)).show(ui, |ui| {
            ui.set_width(200.0);
            ui.vertical_centered(|ui| {
                icon(ui, Icon::Pause, 36.0, palette(ui).accent);
                ui.label(RichText::new("Paused").font(strong(22.0)));
                note(ui, "Press any key or click to go on.");
            });
        });
    });
}
