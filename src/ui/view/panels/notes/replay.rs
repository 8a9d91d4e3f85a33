//! The bar of a replay: what happens next, the buttons that step, and the timeline.

use std::time::Duration;

use egui::{Order, Rect, Ui, vec2};

use super::controls::{CONTROL_HEIGHT, Control, Controls};
use super::note::Note;
use super::{GAP, Measured, PADDING, review, stack, timeline};
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::replay::{Replay, Stride, Subject};
use crate::ui::view::icons::Icon;

use crate::ui::view::wake_after;

const WIDTH: f32 = 980.0;
/// The bar keeps its height from move to move, so that the cards keep their size. It has two
/// lines for the caption, or three where that has less than `WIDE_TEXT`. A longer one is set smaller.
const LINE_HEIGHT: f32 = 19.5;
const WIDE_TEXT: f32 = 640.0;

const GRAPH_HEIGHT: f32 = 52.0;

/// What there is to say about the position on show.
pub fn caption(replay: &Replay) -> Note {
    if let Some(reviewed) = replay.reviewed() {
        return review::caption(replay, reviewed);
    }
    let (position, shown) = (replay.position(), replay.moves_shown().len());
    let Some(next) = replay.next_move().map(|mv| text::proposal(position, mv)) else {
        let headline = match replay.subject {
            Subject::OwnMoves => {
                return Note::new(Icon::Clock, t!(own_moves)).detail(t!(own_moves_note));
            }
            _ if position.is_won() => t!(replay_won),
            _ if replay.is_busy() => t!(replay_thinking),
            _ => t!(hint_none),
        };
        return Note::new(Icon::Coach, headline).detail(t!(replay_untouched));
    };
    match replay.subject {
        Subject::Coach(_) => Note::new(Icon::Coach, t!(replay_coach, mv = next))
            .detail(replay.reason().map(text::reason).unwrap_or_default()),
        ref subject => {
            let icon = if let Subject::Win = subject { Icon::Trophy } else { Icon::Clock };
            Note::new(icon, t!(replay_place, number = shown + 1, moves = replay.length()))
                .detail(next)
        }
    }
}

/// Stands on the foot of the `table`, and returns what is left of that.
pub fn show(ui: &Ui, replay: &Replay, table: Rect, actions: &mut Vec<Action>) -> Rect {
    if !replay.is_busy()
        && let Some(due) = replay.next_step()
    {
        let wait = due - ui.input(|input| input.time);
        wake_after(ui.ctx(), Duration::from_secs_f64(wait.max(0.05)));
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
    let room = table.shrink(GAP);
    let outer = room.width().min(WIDTH);
    let width = outer - 2.0 * PADDING.x;
    let (exits, transport) = (Controls::new(ui, exits, width), Controls::new(ui, transport, width));
    let lines = if replay.reviewed().is_some() && width < WIDE_TEXT + 300.0 { 3.0 } else { 2.0 };
    let text = vec2(width - exits.size.x - 8.0, lines * LINE_HEIGHT);
    let (caption, sizes) = (caption(replay), [1.0, 0.92, 0.85, 0.78]);
    let fitting = sizes
        .into_iter()
        .map(|scale| caption.words(ui, text.x, scale))
        .find(|words| words.height() <= text.y);
    let words = fitting.unwrap_or_else(|| caption.words(ui, text.x, 0.7));
    let bar = Measured::new(t!(replay), text.y + track_height + 4.0, move |ui, rect, actions| {
        let spare = (text.y - words.height()).max(0.0);
        words.show(ui, rect.min + vec2(0.0, spare / 2.0));
        let lower = rect.with_min_y(rect.bottom() - track_height);
        let track =
            lower.with_min_x(lower.left() + transport.size.x + 14.0).with_max_x(rect.right() - 8.0);
        transport.show(ui, lower.left_center() - vec2(0.0, CONTROL_HEIGHT / 2.0), actions);
        actions.extend(timeline::show(ui, track, replay).map(Action::StepReplay));
        let corner = rect.right_top() + vec2(-exits.size.x, (text.y - exits.size.y) / 2.0);
        exits.show(ui, corner, actions);
    });
    table.with_max_y(stack(ui, t!(replay), Order::Middle, vec![bar], room, outer, actions).top())
}
