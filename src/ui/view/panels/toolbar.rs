//! The commands used most, and the state of the game.

use egui::accesskit::Role;
use egui::{
    Align, Frame, Label, Layout, Margin, Panel, Response, RichText, Sense, Ui, WidgetInfo, vec2,
};

use super::menus;
use crate::ai::solver::Verdict;
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::state::State;
use crate::ui::model::words;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{TOOLBAR_HEIGHT, palette, strong};
use crate::ui::view::widgets::{icon, icon_button};

/// The widths, in points, from which buttons have captions: the chief ones, the rest that play,
/// and those that open panels.
const CAPTIONS_FROM: [f32; 3] = [780.0, 1100.0, 1360.0];

pub fn show(ui: &mut Ui, state: &State, actions: &mut Vec<Action>) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(8, 0));
    let [chief, playing, opening] = CAPTIONS_FROM.map(|least| ui.max_rect().width() >= least);
    Panel::top("toolbar").exact_size(TOOLBAR_HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, vec2(8.0, 7.0));
        let mut button = |ui: &mut Ui, command, captioned| {
            if command_button(ui, state, command, captioned).clicked() {
                actions.push(Action::Command(command));
            }
        };
        let row = ui.horizontal_centered(|ui| {
            button(ui, Command::NewGame, chief);
            let deals = opener(ui, Icon::Expand, "Kinds of deal", false);
            button(ui, Command::Restart, playing);
            divider(ui);
            button(ui, Command::Undo, playing);
            button(ui, Command::Redo, playing);
            divider(ui);
            button(ui, Command::Hint, chief);
            let coach = opener(ui, Icon::Coach, "Coach", playing);
            let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let main = command_button(ui, state, Command::Menu, false);
                for command in [Command::Settings, Command::Themes, Command::Statistics] {
                    button(ui, command, opening);
                }
                divider(ui);
                status(ui, state);
                main
            });
            [deals, coach, right.inner]
        });
        let [deals, coach, main] = row.inner;
        menus::deals(&deals, state, actions);
        menus::coach(&coach, state, actions);
        menus::main(&main, state, actions);
    });
}

fn command_button(ui: &mut Ui, state: &State, command: Command, captioned: bool) -> Response {
    let description = command.describe();
    let button = icon_button(
        ui,
        description.icon.unwrap_or(Icon::Menu),
        captioned.then_some(description.label),
    );
    let tip = command
        .shortcut_text(ui.ctx())
        .map_or(description.label.into(), |keys| format!("{} ({keys})", description.label));
    ui.add_enabled(state.allows(command), button)
        .accessible_name(description.label)
        .on_hover_text(tip)
}

fn opener(ui: &mut Ui, icon: Icon, name: &str, captioned: bool) -> Response {
    let mut button = icon_button(ui, icon, captioned.then_some(name));
    let padding = ui.spacing().button_padding;
    if icon == Icon::Expand {
        // It reads as part of the button before it.
        (button, ui.spacing_mut().button_padding.x) = (button.min_size(vec2(22.0, 32.0)), 2.0);
    }
    let response = ui.add(button).accessible_name(name);
    ui.spacing_mut().button_padding = padding;
    if captioned { response } else { response.on_hover_text(name) }
}

fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(11.0, 20.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, palette(ui).border));
}

/// Laid out from the right. The deal's name is left out if there is no room for it.
fn status(ui: &mut Ui, state: &State) {
    const GAP: f32 = 14.0;
    let (game, palette) = (state.game(), palette(ui));
    ui.add_space(6.0);
    if state.session.awaited().is_none() {
        if state.settings.show_clock {
            clock(ui, &crate::text::clock(game.tally().elapsed));
            ui.add_space(GAP);
        }
        ui.label(words::counted(game.move_count(), "move"));
        ui.add_space(GAP);
        if state.settings.live_indicator {
            indicator(ui, state);
            ui.add_space(GAP);
        }
        let deal = crate::text::deal_title(game.setup().kind, &game.setup().deal);
        let deal =
            ui.painter().layout_no_wrap(deal, egui::FontId::proportional(13.0), palette.weak);
        if ui.available_width() > deal.size().x + 110.0 {
            ui.label(deal).on_hover_text(crate::text::deal_promise(game.setup().kind));
            ui.add_space(8.0);
        }
    }
    if ui.available_width() > 40.0 {
        let name =
            Label::new(RichText::new(crate::text::variant(game.variant())).font(strong(14.0)))
                .truncate();
        ui.add(name).on_hover_text(crate::text::rule(game.variant()));
    }
}

/// Its width follows the number of digits, so that nothing beside it shifts each second.
fn clock(ui: &mut Ui, time: &str) {
    let size = vec2(time.len() as f32 * 8.2, 20.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(time).extend()).accessible_name(format!("Time {time}"));
    });
    ui.add_space(3.0);
    icon(ui, Icon::Clock, 15.0, palette(ui).weak);
}

fn indicator(ui: &mut Ui, state: &State) {
    let palette = palette(ui);
    let (text, colour) = match &state.analysis.outlook {
        _ if state.game().position().is_won() => ("Won", palette.good),
        None => ("Checking", palette.weak),
        Some(Verdict::Winnable(_)) => ("Winnable", palette.good),
        Some(Verdict::Unwinnable) => ("Lost", palette.bad),
        Some(Verdict::Unknown) => ("Unknown", palette.weak),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(88.0, 24.0), Sense::hover());
    ui.painter().rect_filled(rect, 12, palette.raised);
    ui.painter().circle_filled(rect.left_center() + vec2(12.0, 0.0), 4.0, colour);
    ui.painter().text(
        rect.center() + vec2(6.0, 0.0),
        egui::Align2::CENTER_CENTER,
        text,
        egui::FontId::proportional(12.5),
        palette.text,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Outlook: {text}")));
    response.on_hover_text("Whether the game can still be won. This uses the hidden cards.");
}
