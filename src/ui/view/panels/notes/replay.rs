//! The bar of a replay: what happens next, the buttons that step, and the timeline.

use std::time::Duration;

use egui::{Order, Rect, Ui, Vec2, vec2};

use super::controls::{CONTROL_HEIGHT, Control, Controls};
use super::note::{Note, Words, close_corner};
use super::stack::{GAP, Measured, PADDING, stack};
use super::{puzzle, review, timeline};
use crate::text::{self, t};
use crate::ui::model::{
    Actions, Command, Layer, Replay, ReplayAction, ReviewAction, Stride, Subject,
};
use crate::ui::view::icons::Icon;
use crate::ui::view::table::card_width;
use crate::ui::view::wake_after;

const WIDTH: f32 = 980.0;
const COLUMN_WIDTH: f32 = 250.0;
/// With no timeline.
const COLUMN_HEIGHT: f32 = 210.0;
/// A table that is higher can spare the height of a row.
const LOW_TABLE: f32 = 600.0;
/// The bar keeps its height from move to move, so that the cards keep their size. Words that are
/// too long for it are set smaller.
const HEADLINE_HEIGHT: f32 = 34.0;
const LINE_HEIGHT: f32 = 18.0;
const GRAPH_HEIGHT: f32 = 54.0;

/// What there is to say about the position on show.
pub fn caption(layer: &Layer) -> Option<Note> {
    Some(match (layer.exercise(), layer) {
        (_, Layer::Puzzle(round)) => puzzle::caption(round),
        (Some(exercise), _) => {
            review::question(exercise, exercise.goal.lesson_at(&exercise.start)?)
        }
        (None, Layer::Review(reviewed)) => review::caption(reviewed),
        (None, Layer::Drill(drill)) => review::end_of_drill(drill),
        (None, Layer::Replay(replay)) => {
            let find = || Control::Plain(t!(timeline_find), Command::BackToWinnable.into());
            of_replay(replay).controls(matches!(replay.subject, Subject::OwnMoves(None)).then(find))
        }
        (None, Layer::Pause | Layer::Practice(_)) => return None,
    })
}

fn of_replay(replay: &Replay) -> Note {
    let (position, shown) = (replay.line.position(), replay.line.shown().len());
    if matches!(replay.subject, Subject::OwnMoves(Some(last)) if last == shown) {
        return Note::new(Icon::Check, t!(timeline_winnable, moves = shown))
            .detail(t!(own_moves_note));
    }
    let Some(next) = replay.line.next_move().map(|mv| text::proposal(position, mv)) else {
        let headline = match replay.subject {
            Subject::OwnMoves(_) => {
                return Note::new(Icon::Clock, t!(own_moves)).detail(t!(own_moves_note));
            }
            _ if position.is_won() => t!(replay_won),
            _ if replay.is_busy() => t!(replay_thinking),
            _ => t!(hint_none),
        };
        return Note::new(Icon::Coach, headline).detail(t!(replay_untouched));
    };
    match replay.subject {
        Subject::Coach(_) => Note::new(Icon::Coach, t!(replay_coach, mv = next)).detail(
            replay.advice().map(|advice| text::advice(position, advice)).unwrap_or_default(),
        ),
        ref subject => {
            let icon = if let Subject::Win = subject { Icon::Trophy } else { Icon::Clock };
            Note::new(icon, t!(replay_place, number = shown + 1, moves = replay.line.moves.len()))
                .detail(next)
        }
    }
}

/// Stands on the foot of the `table`, or beside it where that leaves larger cards. Returns what is left.
pub fn show(ui: &Ui, layer: &Layer, table: Rect, actions: &mut Actions) -> Rect {
    let Some(mut caption) = caption(layer) else { return table };
    if !matches!(layer, Layer::Replay(replay) if replay.is_busy())
        && let Some(due) = layer.next_step()
    {
        let wait = due - ui.input(|input| input.time);
        wake_after(ui.ctx(), Duration::from_secs_f64(wait.max(0.05)));
    }
    let (lines, track) = match layer {
        Layer::Review(_) => (2.0, GRAPH_HEIGHT),
        Layer::Drill(_) | Layer::Puzzle(_) => (2.0, 0.0),
        _ => (1.0, CONTROL_HEIGHT),
    };
    caption.controls.extend(exits(layer));
    let (room, height) = (table.shrink(GAP), HEADLINE_HEIGHT + lines * LINE_HEIGHT + track + 2.0);
    let over = table.with_max_y(room.bottom() - height - 2.0 * PADDING.y);
    let beside = table.with_max_x(room.right() - COLUMN_WIDTH);
    let is_column =
        table.height() < LOW_TABLE && card_width(beside.size()) > card_width(over.size());
    let room = if is_column { room.with_min_x(beside.right()) } else { room };
    let outer = room.width().min(WIDTH);
    let width = outer - 2.0 * PADDING.x;
    let bar = if is_column {
        let height = (COLUMN_HEIGHT + 3.0 * track).min(room.height().floor() - 2.0 * PADDING.y);
        column(ui, caption, layer, vec2(width, height), track)
    } else {
        row(ui, caption, layer, vec2(width, height), track)
    };
    stack(ui, t!(replay), Order::Middle, vec![bar], room, outer, actions);
    if is_column { beside } else { over }
}

fn row<'a>(ui: &Ui, mut caption: Note, layer: &'a Layer, size: Vec2, track: f32) -> Measured<'a> {
    let exits = Controls::new(ui, std::mem::take(&mut caption.controls), f32::INFINITY);
    let detail = Note::new(caption.icon, String::new()).detail(std::mem::take(&mut caption.detail));
    let headline = fitted(ui, &caption, vec2(size.x - exits.size.x - 8.0, HEADLINE_HEIGHT));
    let detail =
        fitted(ui, &detail, size - vec2(0.0, HEADLINE_HEIGHT + track + 2.0)).without_icon();
    Measured::new(t!(replay), size.y, move |ui, rect, actions| {
        let spare = (HEADLINE_HEIGHT - headline.height()).max(0.0);
        headline.show(ui, rect.min + vec2(0.0, spare / 2.0 - 2.0));
        detail.show(ui, rect.min + vec2(0.0, HEADLINE_HEIGHT - 2.0));
        let corner = rect.right_top() - vec2(exits.size.x, 2.0);
        exits.show(ui, corner, actions);
        if layer.line().is_some() {
            let (lower, transport) = (
                rect.with_min_y(rect.bottom() - track),
                Controls::new(ui, transport(layer), size.x),
            );
            let track = lower
                .with_min_x(lower.left() + transport.size.x + 14.0)
                .with_max_x(rect.right() - 8.0);
            transport.show(ui, lower.left_center() - vec2(0.0, CONTROL_HEIGHT / 2.0), actions);
            timeline::show(ui, track, layer, actions);
        }
    })
}

/// The words are at the top, and what is clicked again and again is at the foot.
fn column<'a>(
    ui: &Ui,
    mut caption: Note,
    layer: &'a Layer,
    size: Vec2,
    track: f32,
) -> Measured<'a> {
    // The last one closes it, and must not come under the pointer as the others change.
    caption.close = caption.controls.pop();
    let exits = Controls::new(ui, std::mem::take(&mut caption.controls), size.x);
    let stepping = if layer.line().is_some() { track + CONTROL_HEIGHT + 3.0 * GAP } else { 0.0 };
    let words = fitted(ui, &caption, size - vec2(0.0, exits.size.y + stepping + GAP));
    Measured::new(t!(replay), size.y, move |ui, rect, actions| {
        words.show(ui, rect.min);
        Controls::new(ui, caption.close, size.x).show(ui, close_corner(rect), actions);
        let corner = rect.left_bottom() - vec2(0.0, stepping + exits.size.y);
        exits.show(ui, corner, actions);
        if layer.line().is_some() {
            let transport = Controls::new(ui, transport(layer), size.x);
            let corner = rect.center_bottom() - vec2(transport.size.x / 2.0, CONTROL_HEIGHT);
            transport.show(ui, corner, actions);
            let heights = corner.y - GAP - track..=corner.y - GAP;
            timeline::show(
                ui,
                Rect::from_x_y_ranges(rect.x_range().shrink(6.0), heights),
                layer,
                actions,
            );
        }
    })
}

fn fitted(ui: &Ui, note: &Note, room: Vec2) -> Words {
    let mut sizes = [1.0, 0.92, 0.85, 0.78].into_iter().map(|scale| note.words(ui, room.x, scale));
    sizes
        .find(|words| words.height() <= room.y + 2.0)
        .unwrap_or_else(|| note.words(ui, room.x, 0.7))
}

fn transport(layer: &Layer) -> [Control; 5] {
    let step =
        |icon, name, stride| Control::Repeating(icon, name, ReplayAction::Step(stride).into());
    let (icon, name) = if layer.next_step().is_some() {
        (Icon::Pause, t!(pause))
    } else {
        (Icon::Play, t!(replay_play))
    };
    [
        step(Icon::First, t!(replay_first), Stride::First),
        step(Icon::Previous, t!(replay_previous), Stride::Back),
        Control::Small(icon, name, ReplayAction::PlayOrPause.into()),
        step(Icon::Next, t!(replay_next), Stride::Forward),
        step(Icon::Last, t!(replay_last), Stride::Last),
    ]
}

fn exits(layer: &Layer) -> impl Iterator<Item = Control> {
    let is_open = layer.exercise().is_some_and(|exercise| !exercise.is_answered());
    let (take_over, has_next) = match layer {
        Layer::Review(reviewed) => (
            (!is_open).then(|| Control::Plain(t!(review_try), ReviewAction::Practise.into())),
            !reviewed.findings.review.marks.is_empty(),
        ),
        Layer::Replay(replay) => {
            let is_own = matches!(replay.subject, Subject::OwnMoves(_));
            let name = if is_own { t!(own_moves_go_back) } else { t!(replay_take_over) };
            (Some(Control::Plain(name, ReplayAction::AskToTakeOver.into())), false)
        }
        _ => (None, layer.exercise().is_some()),
    };
    let next = if is_open { Control::Plain } else { Control::Primary };
    let onward = match layer {
        Layer::Puzzle(_) if is_open => t!(puzzle_skip),
        Layer::Puzzle(_) => t!(puzzle_next),
        _ => t!(review_next_mark),
    };
    let controls = [
        take_over,
        has_next.then(|| next(onward, ReplayAction::Step(Stride::NextMark).into())),
        Some(Control::Small(Icon::Close, t!(close), ReplayAction::Close.into())),
    ];
    controls.into_iter().flatten()
}
