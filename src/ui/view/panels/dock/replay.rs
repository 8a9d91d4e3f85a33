//! The bar of a replay: what happens next, the buttons that step, and the timeline.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, Order, Rect, Sense, Ui, WidgetInfo, pos2, remap_clamp, vec2};

use super::Dock;
use super::bar::{Bar, CONTROL_HEIGHT, Control, controls_size, show_controls};
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::replay::{Replay, Stride, Subject};
use crate::ui::view::icons::Icon;
use crate::ui::view::style::palette;
use crate::ui::view::wake_after;

const WIDTH: f32 = 900.0;
/// Two lines, so that the bar keeps its height from move to move.
const LEAST_TEXT_HEIGHT: f32 = 36.0;

/// What there is to say about the position on show.
pub fn caption(replay: &Replay) -> Bar {
    let (position, shown) = (replay.position(), replay.moves_shown().len());
    let Some(next) = replay.next_move().map(|mv| text::proposal(position, mv)) else {
        let headline = match replay.subject {
            _ if position.is_won() => t!(replay_won),
            _ if replay.is_busy() => t!(replay_thinking),
            _ => t!(hint_none),
        };
        return Bar::new(Icon::Coach, headline).detail(t!(replay_untouched));
    };
    match replay.subject {
        Subject::Coach(_) => Bar::new(Icon::Coach, t!(replay_coach, mv = next))
            .detail(replay.reason().map(text::reason).unwrap_or_default()),
        Subject::TurningPoint { played, first_lost } if shown == 0 => {
            let number = replay.branches_after + 1;
            let headline = match first_lost {
                Some(lost) if lost == number => t!(turning_known, number = number),
                Some(lost) => t!(turning_bounded, number = number, lost = lost),
                None => t!(turning_unknown, number = number),
            };
            let played = text::proposal(position, played);
            Bar::new(Icon::Info, headline).detail(t!(turning_moves, played = played, better = next))
        }
        _ => Bar::new(Icon::Trophy, t!(replay_place, number = shown + 1, moves = replay.length()))
            .detail(next),
    }
}

pub(super) fn show(dock: &mut Dock, replay: &Replay, actions: &mut Vec<Action>) {
    if let Some(due) = replay.next_step().filter(|_| !replay.is_busy()) {
        let wait = due - dock.ui.input(|input| input.time);
        wake_after(dock.ui.ctx(), Duration::from_secs_f64(wait.max(0.05)));
    }
    let step = |icon, name, stride| Control::Repeating(icon, name, Action::StepReplay(stride));
    let (icon, name) = if replay.next_step().is_some() {
        (Icon::Pause, t!(pause))
    } else {
        (Icon::Play, t!(replay_play))
    };
    let transport = vec![
        step(Icon::First, t!(replay_first), Stride::First),
        step(Icon::Previous, t!(replay_previous), Stride::Back),
        Control::Small(icon, name, Action::PlayOrPauseReplay),
        step(Icon::Next, t!(replay_next), Stride::Forward),
        step(Icon::Last, t!(replay_last), Stride::Last),
    ];
    let exits = vec![
        Control::Plain(t!(replay_take_over), Action::AskToTakeOver),
        Control::Small(Icon::Close, t!(close), Action::CloseReplay),
    ];
    let width = dock.width(WIDTH);
    let text_width = width - controls_size(dock.ui, &exits).x - 8.0;
    let words = caption(replay).words(dock.ui, text_width);
    let text_size = vec2(text_width, words.height().max(LEAST_TEXT_HEIGHT));
    dock.add(
        &t!(replay),
        Order::Middle,
        vec2(width, text_size.y + CONTROL_HEIGHT + 4.0),
        |ui, rect| {
            let upper = Rect::from_min_size(rect.min, vec2(width, text_size.y));
            words.show(ui, Rect::from_min_size(rect.min, text_size));
            let buttons = show_controls(ui, transport, Align2::LEFT_BOTTOM, rect, actions);
            let track = buttons.with_min_x(buttons.right() + 14.0).with_max_x(rect.right() - 8.0);
            actions.extend(timeline(ui, track, replay).map(Action::StepReplay));
            show_controls(ui, exits, Align2::RIGHT_BOTTOM, upper.shrink2(vec2(0.0, 2.0)), actions);
        },
    );
}

/// The keys that step work wherever the focus is, so it only takes the pointer.
fn timeline(ui: &Ui, rect: Rect, replay: &Replay) -> Option<Stride> {
    let (palette, shown, moves) =
        (palette(ui), replay.moves_shown().len(), 0.0..=replay.length().max(1) as f32);
    let response = ui.interact(
        rect.expand2(vec2(8.0, 0.0)),
        ui.scope_id().with("timeline"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo {
        value: Some(shown as f64),
        ..WidgetInfo::labeled(Role::Slider, true, t!(replay_timeline))
    });
    let knob = pos2(remap_clamp(shown as f32, moves.clone(), rect.x_range()), rect.center().y);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 4.0));
    ui.painter().rect_filled(track, 2, palette.hovered);
    ui.painter().rect_filled(track.with_max_x(knob.x), 2, palette.accent);
    ui.painter().circle_filled(knob, 7.0, palette.accent);
    let wanted =
        remap_clamp(response.interact_pointer_pos()?.x, rect.x_range(), moves).round() as usize;
    (wanted != shown).then_some(Stride::To(wanted))
}
