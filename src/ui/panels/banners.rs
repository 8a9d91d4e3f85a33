//! Notices that float over the table and never block play.

use std::time::Duration;

use egui::{
    Align, Align2, Area, Color32, Id, Label, Layout, Margin, Order, ProgressBar, Rect, RichText,
    Ui, Vec2, vec2,
};

use crate::ai::solver::Verdict;
use crate::rules::Status;
use crate::ui::action::{Action, NextGame};
use crate::ui::advisor::{Answer, Asked, Question};
use crate::ui::command::Command;
use crate::ui::icons::Icon;
use crate::ui::notices::Notices;
use crate::ui::review::Stride;
use crate::ui::state::{Mode, State};
use crate::ui::style::{floating, palette, strong};
use crate::ui::table::{self, Pile};
use crate::ui::widgets::{icon, note, primary_button, small_button};
use crate::ui::{wake_after, words};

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
    let about_game = about_game(state);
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
        let size = ui.memory(|memory| memory.area_rect(id)).map_or(Vec2::ZERO, |rect| rect.size());
        // Its buttons must not jump about while a review is stepped through.
        let at_top = state.advisor.review().is_none()
            && hides_a_column(Align2::CENTER_BOTTOM.align_size_within_rect(size, edges), layout);
        let pivot = if at_top { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let area = Area::new(id)
            .order(order)
            .pivot(pivot)
            .fixed_pos(pivot.pos_in_rect(&edges))
            .accessible_name(name);
        let steady_width = state.advisor.review().filter(|_| order == Order::Middle).is_some();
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

/// The one thing most worth saying about the position.
fn about_game(state: &State) -> Option<Banner> {
    let advisor = &state.advisor;
    if let Some(kind) = state.session.awaited() {
        let headline = format!(
            "Finding {} deal…",
            if kind == crate::game::DealKind::Easy { "an easy" } else { "a hard" }
        );
        return Some(Banner::new(
            Icon::Cards,
            headline,
            words::deal_promise(kind),
            vec![Control::Plain("Cancel", Action::StopDealing)],
        ));
    }
    if matches!(state.mode, Mode::Watching { .. }) {
        return Some(Banner::new(
            Icon::Coach,
            "The coach is playing",
            "Any key or click stops it.",
            Vec::new(),
        ));
    }
    match (advisor.asked(), &advisor.answer) {
        (Some(asked), _) => working(asked),
        (_, Some(answer)) => Some(answered(answer, state)),
        _ => standing(state).filter(|_| !advisor.notice_closed),
    }
}

fn working(asked: Asked) -> Option<Banner> {
    let headline = match asked.question {
        // It is ready before a banner could be read.
        Question::Hint => return None,
        Question::CanItBeWon | Question::ShowWin => "Looking for a win…",
        Question::FindMistake => "Going back through the game…",
    };
    let banner = Banner::new(
        Icon::Coach,
        headline,
        "",
        vec![Control::Plain("Cancel", Action::DismissAdvice)],
    );
    Some(Banner { progress: Some(asked.progress()), ..banner })
}

fn answered(answer: &Answer, state: &State) -> Banner {
    let step = |icon, name, stride| Control::Small(icon, name, Action::StepReview(stride));
    let (icon, mut controls) = match answer {
        Answer::Hint(Some(advice)) => {
            (Icon::Hint, vec![Control::Plain("Play it", Action::Play(advice.mv))])
        }
        Answer::Verdict(Verdict::Winnable(_)) => {
            (Icon::Check, vec![Control::plain(Command::ShowWin)])
        }
        Answer::Verdict(_) if state.allows(Command::FindMistake) => {
            (Icon::Info, vec![Control::plain(Command::FindMistake)])
        }
        Answer::Review(_) => {
            let controls = vec![
                step(Icon::First, "First move", Stride::First),
                step(Icon::Previous, "Previous move", Stride::Back),
                step(Icon::Next, "Next move", Stride::Forward),
                step(Icon::Last, "Last move", Stride::Last),
                Control::Plain("Play from here", Action::AdoptReview),
            ];
            (Icon::Trophy, controls)
        }
        _ => (Icon::Info, Vec::new()),
    };
    controls.push(Control::close(Action::DismissAdvice));
    let (headline, detail) = words::answer(answer, state.position());
    Banner::new(icon, headline, detail, controls)
}

/// A notice that follows from the position alone.
fn standing(state: &State) -> Option<Banner> {
    let game = state.game();
    let loss = if game.leaving_loses() { "A new game counts this one as lost." } else { "" };
    let new_game =
        Control::Primary("New game", Action::Start(NextGame::Dealt(state.settings.new_deals)));
    let (undo, restart, close) = (
        Control::plain(Command::Undo),
        Control::plain(Command::Restart),
        Control::close(Action::DismissAdvice),
    );
    match game.status() {
        Status::Stuck => {
            let controls = vec![
                Control::Small(Icon::Help, "Where did it go wrong?", Command::FindMistake.into()),
                undo,
                restart,
                new_game,
                close,
            ];
            Some(Banner::new(Icon::Info, "No useful moves are left", loss, controls))
        }
        Status::Won if game.is_players_win() => None,
        Status::Won => Some(Banner::new(
            Icon::Coach,
            "The computer finished this game",
            format!("It is not your win. {loss}"),
            vec![undo, restart, new_game],
        )),
        Status::Playing => game.finishing_moves().map(|_| {
            Banner::new(
                Icon::Finish,
                "The rest plays itself",
                "",
                vec![Control::Primary("Finish", Command::Finish.into())],
            )
        }),
    }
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
                note(ui, "Any key or click goes on.");
            });
        });
    });
}
