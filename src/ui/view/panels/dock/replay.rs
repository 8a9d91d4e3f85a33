//! The bar of a replay: what happens next, the buttons that step, and the timeline.

use std::time::Duration;

use egui::{Align2, Order, Rect, vec2};

use super::bar::{Bar, CONTROL_HEIGHT, Control, controls_size, show_controls};
use super::{Dock, review, timeline};
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::replay::{Replay, Stride, Subject};
use crate::ui::view::icons::Icon;

use crate::ui::view::wake_after;

const WIDTH: f32 = 980.0;
/// There is room for the longest caption, so that the bar keeps its height from move to move:
/// two lines, or three where the words have less than `WIDE_TEXT`.
const LINE_HEIGHT: f32 = 18.0;
const WIDE_TEXT: f32 = 640.0;

const GRAPH_HEIGHT: f32 = 52.0;

/// What there is to say about the position on show.
pub fn caption(replay: &Replay) -> Bar {
    if let Some(reviewed) = replay.reviewed() {
        return review::caption(replay, reviewed);
    }
    let (position, shown) = (replay.position(), replay.moves_shown().len());
    let Some(next) = replay.next_move().map(|mv| text::proposal(position, mv)) else {
        let headline = match replay.subject {
            Subject::OwnMoves => {
                return Bar::new(Icon::Clock, t!(own_moves)).detail(t!(own_moves_note));
            }
            _ if position.is_won() => t!(replay_won),
            _ if replay.is_busy() => t!(replay_thinking),
            _ => t!(hint_none),
        };
        return Bar::new(Icon::Coach, headline).detail(t!(replay_untouched));
    };
    match replay.subject {
        Subject::Coach(_) => Bar::new(Icon::Coach, t!(replay_coach, mv = next))
            .detail(replay.reason().map(text::reason).unwrap_or_default()),
        ref subject => {
            let icon = if let Subject::Win = subject { Icon::Trophy } else { Icon::Clock };
            Bar::new(icon, t!(replay_place, number = shown + 1, moves = replay.length()))
                .detail(next)
        }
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
    let (take_over, track_height) = match replay.subject {
        Subject::Review(_) => (t!(review_try), GRAPH_HEIGHT),
        Subject::OwnMoves => (t!(own_moves_go_back), CONTROL_HEIGHT),
        Subject::Win | Subject::Coach(_) => (t!(replay_take_over), CONTROL_HEIGHT),
    };
    let has_marks = replay.reviewed().is_some_and(|reviewed| !reviewed.review.marks.is_empty());
    let next_mark = has_marks
        .then(|| Control::Primary(t!(review_next_mark), Action::StepReplay(Stride::NextMark)));
    let exits: Vec<Control> = next_mark
        .into_iter()
        .chain([
            Control::Plain(take_over, Action::AskToTakeOver),
            Control::Small(Icon::Close, t!(close), Action::CloseReplay),
        ])
        .collect();
    let width = dock.width(WIDTH);
    let text_width = width - controls_size(dock.ui, &exits).x - 8.0;
    let lines = if replay.reviewed().is_some() && text_width < WIDE_TEXT { 3.0 } else { 2.0 };
    let words = caption(replay).words(dock.ui, text_width);
    let text_size = vec2(text_width, words.height().max(lines * LINE_HEIGHT));
    dock.add(
        &t!(replay),
        Order::Middle,
        vec2(width, text_size.y + track_height + 4.0),
        |ui, rect| {
            let upper = Rect::from_min_size(rect.min, vec2(width, text_size.y));
            words.show(ui, Rect::from_min_size(rect.min, text_size));
            let lower = rect.with_min_y(rect.bottom() - track_height);
            let buttons = show_controls(ui, transport, Align2::LEFT_CENTER, lower, actions);
            let track = lower.with_min_x(buttons.right() + 14.0).with_max_x(rect.right() - 8.0);
            actions.extend(timeline::show(ui, track, replay).map(Action::StepReplay));
            show_controls(ui, exits, Align2::RIGHT_BOTTOM, upper.shrink2(vec2(0.0, 2.0)), actions);
        },
    );
}
