//! The commands used most, and the state of the game.

use egui::accesskit::Role;
use egui::{
    Align, Button, FontId, Frame, Label, Layout, Margin, Panel, Response, RichText, Sense, Ui,
    WidgetInfo, vec2,
};

use strum::VariantArray;

use super::menus;
use crate::ai::solver::Verdict;
use crate::game::{DealKind, Setup};
use crate::rules::{CARD_COUNT, Variant};
use crate::text::{self, t};
use crate::ui::model::{Action, Actions, Command, GamesAction, Model};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{TOOLBAR_HEIGHT, palette, strong};
use crate::ui::view::widgets::{
    icon, icon_button, is_clicked_or_held, spoken_as, text_width, widest,
};

const FONT: FontId = FontId::proportional(14.0);
/// A button with only its icon, and the gap after it.
const BUTTON: f32 = 34.0;
const GAP: f32 = 12.0;

/// What a narrow window goes without.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Themes,
    DealKind,
    DailyCaption,
    Caption(Command),
    PanelCaptions,
    CoachCaption,
    IndicatorWord,
    MoveCount,
}

/// The most missed first. It depends on nothing in the game, so nothing shifts in play.
fn extras_that_fit(ui: &Ui, model: &Model) -> Vec<Extra> {
    let width = |text: String| text_width(ui, &text, FONT) + GAP;
    let captions = |commands: &[Command]| {
        commands.iter().map(|command| width(command.label()) - 8.0).sum::<f32>()
    };
    let if_set = |is_set: bool, width: f32| if is_set { width } else { 0.0 };
    let settings = &model.shell.settings;
    let mut used = 10.0 * BUTTON
        + 24.0
        + 3.0 * 9.0
        + 12.0
        + widest(ui, Variant::ALL.map(text::variant), &strong(14.0))
        + 26.0
        + width(t!(home_count, cards = CARD_COUNT))
        - 4.0
        + if_set(settings.show_clock, width("00:00".into()) + 14.0)
        + if_set(settings.live_indicator, 26.0);
    let caption = |command| (Extra::Caption(command), captions(&[command]));
    let extras = [
        (Extra::Themes, BUTTON),
        (Extra::DealKind, kind_width(ui) + 4.0),
        caption(Command::Hint),
        caption(Command::Undo),
        caption(Command::NewGame),
        (Extra::CoachCaption, width(t!(menu_coach)) - 8.0),
        (Extra::IndicatorWord, if_set(settings.live_indicator, indicator_width(ui) + GAP)),
        (
            Extra::PanelCaptions,
            captions(&[Command::Settings, Command::Themes, Command::Statistics]),
        ),
        (Extra::DailyCaption, width(t!(daily_button)) - 8.0),
        caption(Command::BackToGame),
        (Extra::MoveCount, width(t!(move_count, moves = 888))),
        caption(Command::Redo),
    ];
    let fitting = extras.into_iter().take_while(|(_, width)| {
        used += width;
        used <= ui.max_rect().width()
    });
    fitting.map(|(extra, _)| extra).collect()
}

pub fn show(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(6, 0));
    let fits = extras_that_fit(ui, model);
    Panel::top("toolbar").exact_size(TOOLBAR_HEIGHT).resizable(false).frame(frame).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) = (2.0, vec2(5.0, 7.0));
        let mut button = |ui: &mut Ui, command| {
            if command == Command::Themes && !fits.contains(&Extra::Themes) {
                return;
            }
            let caption = match command {
                Command::Settings | Command::Themes | Command::Statistics => Extra::PanelCaptions,
                _ => Extra::Caption(command),
            };
            let button = command_button(ui, model, command, fits.contains(&caption));
            let repeats = matches!(command, Command::Undo | Command::Redo);
            let closes = matches!(command, Command::Settings | Command::Themes)
                && model.shell.panels.drawer.is_some();
            let is_chosen = if repeats {
                is_clicked_or_held(&button)
            } else {
                button.clicked() && !(closes && button.double_clicked())
            };
            if is_chosen {
                actions.push(command);
            }
        };
        let row = ui.horizontal_centered(|ui| {
            button(ui, Command::NewGame);
            let deals = (!fits.contains(&Extra::DealKind))
                .then(|| opener(ui, Icon::Expand, &t!(menu_deals), false));
            let daily = daily_button(ui, model, fits.contains(&Extra::DailyCaption));
            divider(ui);
            button(ui, Command::Undo);
            button(ui, Command::Redo);
            divider(ui);
            button(ui, Command::Hint);
            let coach =
                opener(ui, Icon::Coach, &t!(menu_coach), fits.contains(&Extra::CoachCaption));
            let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let main = command_button(ui, model, Command::Menu, false);
                for command in [Command::Settings, Command::Themes, Command::Statistics] {
                    button(ui, command);
                }
                divider(ui);
                status(ui, model, &fits);
                let deals = deals.unwrap_or_else(|| deal_button(ui, model));
                let rules = rule_button(ui, model);
                if model.allows(Command::BackToGame) {
                    button(ui, Command::BackToGame);
                }
                [main, rules, deals]
            });
            (daily, coach, right.inner)
        });
        let (daily, coach, [main, rules, deals]) = row.inner;
        actions.0.extend(daily);
        menus::deals(&deals, model, actions);
        menus::coach(&coach, model, actions);
        menus::rules(&rules, model, actions);
        menus::main(&main, model, actions);
    });
}

fn command_button(ui: &mut Ui, model: &Model, command: Command, captioned: bool) -> Response {
    let label = command.label();
    let button =
        icon_button(ui, command.describe().icon.unwrap_or(Icon::Menu), captioned.then_some(&label));
    let response = ui.add_enabled(model.allows(command), button).accessible_name(&label);
    response.on_hover_ui(|ui| {
        let keys = command.shortcut_text(ui.ctx());
        ui.label(keys.map_or(label.clone(), |keys| t!(with_shortcut, name = &label, keys = keys)));
    })
}

/// While today's deal waits it has a dot, and plays that deal. Otherwise it opens the calendar.
fn daily_button(ui: &mut Ui, model: &Model, captioned: bool) -> Option<Action> {
    let (caption, waiting) = (captioned.then(|| t!(daily_button)), model.waiting_day());
    let name = if waiting.is_some() { t!(daily_waiting) } else { t!(daily_title) };
    let button = icon_button(ui, Icon::Calendar, caption.as_deref());
    let response = ui
        .add_enabled(model.allows(Command::Daily), button)
        .accessible_name(&name)
        .on_hover_text(name);
    if waiting.is_some() {
        let dot = response.rect.left_center() + vec2(23.0, -7.5);
        ui.painter().circle(dot, 3.5, palette(ui).accent, (1.5, palette(ui).surface));
    }
    response.clicked().then(|| {
        waiting.map_or(Command::Daily.into(), |day| {
            GamesAction::PlayDaily(model.game().variant(), day).into()
        })
    })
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

/// The game's name, which opens the choice of build rule.
fn rule_button(ui: &mut Ui, model: &Model) -> Response {
    let name = text::variant(model.game().variant());
    chooser(ui, model, RichText::new(&name).font(strong(14.0)), 0.0)
        .accessible_name(t!(rule_button, game = name))
        .on_hover_text(text::rule(model.game().variant()))
}

fn kind_width(ui: &Ui) -> f32 {
    widest(ui, DealKind::VARIANTS.iter().copied().map(text::kind), &FONT)
}

/// The deal's level, which opens the kinds of deal.
fn deal_button(ui: &mut Ui, model: &Model) -> Response {
    let Setup { origin, deal, .. } = model.game().setup();
    let title = text::deal_title(*origin, deal);
    chooser(ui, model, RichText::new(text::kind(origin.kind())), kind_width(ui) + 26.0)
        .accessible_name(t!(named_value, name = t!(menu_deals), value = &title))
        .on_hover_text(title)
        .on_hover_text(text::deal_promise(origin.kind()))
}

fn chooser(ui: &mut Ui, model: &Model, name: RichText, width: f32) -> Response {
    let button = Button::new((name, Icon::Expand.image(ui.ctx(), 14.0)))
        .min_size(vec2(width, 0.0))
        .gap(2.0)
        .image_tint_follows_text_color(true)
        .frame_when_inactive(false);
    ui.add_enabled(model.allows(Command::NewGame), button.truncate())
}

fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(7.0, 20.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, palette(ui).border));
}

/// Laid out from the right.
fn status(ui: &mut Ui, model: &Model, fits: &[Extra]) {
    let (game, weak) = (model.game(), palette(ui).weak);
    if model.shell.settings.show_clock {
        let is_timed = model.layers.practice().is_none() && model.layers.round().is_none();
        let time = if is_timed { text::clock(game.tally().elapsed) } else { t!(no_figure) };
        let clock = steady_label(ui, &time, if fits.is_empty() { "0:00" } else { "00:00" });
        spoken_as(clock, &t!(time_spoken, time = time));
        icon(ui, Icon::Clock, 15.0, weak);
        ui.add_space(GAP - 8.0);
    }
    let home = model.position().cards_home();
    // The narrowest toolbar has no room for a third digit that is there only for the last few moves.
    let widest_count = if fits.is_empty() { 99 } else { CARD_COUNT };
    let spoken = t!(home_spoken, cards = home);
    let count =
        steady_label(ui, &t!(home_count, cards = home), &t!(home_count, cards = widest_count));
    let count = spoken_as(count, &spoken).on_hover_text(spoken);
    let track =
        count.rect.with_min_y(count.rect.bottom() + 1.0).with_max_y(count.rect.bottom() + 3.0);
    ui.painter().rect_filled(track, 1, palette(ui).border);
    let filled = track.with_max_x(track.left() + track.width() * home as f32 / CARD_COUNT as f32);
    ui.painter().rect_filled(filled, 1, palette(ui).accent);
    ui.add_space(GAP - 8.0);
    if fits.contains(&Extra::MoveCount) {
        steady_label(ui, &t!(move_count, moves = game.move_count()), &t!(move_count, moves = 888));
        ui.add_space(GAP - 8.0);
    }
    if model.shell.settings.live_indicator {
        indicator(ui, model, fits.contains(&Extra::IndicatorWord));
    }
}

/// As wide as a `sample` in the widest digits, so that nothing beside it shifts as it counts.
fn steady_label(ui: &mut Ui, text: &str, sample: &str) -> Response {
    let in_zeros = [text, sample].map(|text| text.replace(|c: char| c.is_ascii_digit(), "0"));
    ui.add_sized(vec2(widest(ui, in_zeros, &FONT) + 2.0, 20.0), Label::new(text).extend())
}

fn indicator_width(ui: &Ui) -> f32 {
    widest(
        ui,
        [
            t!(indicator_checking),
            t!(indicator_winnable),
            t!(indicator_won),
            t!(indicator_lost),
            t!(indicator_unknown),
        ],
        &FontId::proportional(12.5),
    )
}

fn indicator(ui: &mut Ui, model: &Model, has_word: bool) {
    let palette = palette(ui);
    let (word, sign, colour) = match &model.analysis.indicator {
        _ if model.game().position().is_won() => (t!(indicator_won), Icon::Check, palette.good),
        None => (t!(indicator_checking), Icon::Clock, palette.weak),
        Some(Verdict::Winnable(_)) => (t!(indicator_winnable), Icon::Check, palette.good),
        Some(Verdict::Unwinnable) => (t!(indicator_lost), Icon::Close, palette.bad),
        Some(Verdict::Unknown) => (t!(indicator_unknown), Icon::Help, palette.weak),
    };
    let width = 24.0 + if has_word { indicator_width(ui) + 8.0 } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    if !model.shows_indicator() {
        return;
    }
    ui.painter().rect_filled(rect, 12, palette.raised);
    let mark = egui::Rect::from_center_size(rect.left_center() + vec2(12.0, 0.0), vec2(16.0, 16.0));
    sign.image(ui.ctx(), mark.width()).tint(colour).paint_at(ui, mark);
    if has_word {
        let start = rect.left_center() + vec2(22.0, 0.0);
        ui.painter().text(
            start,
            egui::Align2::LEFT_CENTER,
            &word,
            FontId::proportional(12.5),
            palette.text,
        );
    }
    let spoken = t!(indicator_spoken, verdict = word);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    response.on_hover_text(&spoken).on_hover_text(t!(indicator_note));
}
