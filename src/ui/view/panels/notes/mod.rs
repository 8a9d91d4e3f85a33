//! Hints, verdicts, tips and warnings. They have a part of the table in which no card ever lies,
//! and scroll if they outgrow it.

pub mod advice;
mod controls;
mod note;
mod overview;
pub mod puzzle;
pub mod replay;
mod review;
mod stack;
mod timeline;
pub mod tips;
pub mod unseen;

use std::time::Duration;

use egui::{Order, Rect, Ui};

use self::note::Note;
use self::stack::{Measured, PADDING, height, stack};
use crate::rules::TableCard;
use crate::store::Tip;
use crate::text::t;
use crate::ui::model::{Actions, Model, ShellAction};
use crate::ui::view::icons::Icon;
use crate::ui::view::wake_after;

const WIDEST: f32 = 700.0;

/// Returns what they take of `room`.
pub fn show(ui: &Ui, model: &Model, room: Rect, actions: &mut Actions) -> Rect {
    let width = room.width().min(WIDEST);
    let inner = width - 2.0 * PADDING.x;
    let mut notes = Vec::new();
    if model.shell.panels.dialog.is_none() {
        notes.extend(news(ui, model, inner));
    } else {
        // News of a file must show over the dialog that it came from, which hides the cards anyway.
        let (screen, width) = (ui.ctx().content_rect().shrink(12.0), 460.0);
        let news = news(ui, model, width - 2.0 * PADDING.x);
        stack(ui, t!(bar_warning), Order::Tooltip, news, screen, width, actions);
    }
    notes.extend(advice::comparison(model).map(|note| note.measure(ui, t!(remark), inner)));
    let advice = pressing_advice(ui, model).or_else(|| tips::note(model));
    notes.extend(advice.map(|note| note.measure(ui, t!(bar_advice), inner)));
    notes.extend(
        model
            .layers
            .question()
            .and_then(puzzle::lesson_for)
            .map(|note| note.measure(ui, t!(learn_lessons), inner)),
    );
    notes.extend(model.layers.watched().and_then(|layer| overview::measure(ui, layer, inner)));
    if model.shell.panels.shows_unseen && !model.layers.is_paused() && !model.shell.is_dealing() {
        notes.push(unseen::measure(model.position(), inner));
        if model.shell.panels.unseen_is_latest && height(&notes) > room.height() {
            notes.rotate_right(1);
        }
    }
    stack(ui, t!(notes), Order::Middle, notes, room, width, actions)
}

/// Those that the sentence in view names.
pub fn named_cards(model: &Model) -> Vec<TableCard> {
    let caption = model.layers.watched().and_then(replay::caption);
    let note = caption.or_else(|| advice::comparison(model)).or_else(|| advice::about_game(model));
    note.map(|note| note.cards).unwrap_or_default()
}

/// What takes the place of any tip.
fn pressing_advice(ui: &Ui, model: &Model) -> Option<Note> {
    advice::about_wait(model, ui.input(|input| input.time)).or_else(|| advice::about_game(model))
}

/// The tip that can be read now, and so may point at a pile.
pub fn tip_in_view(ui: &Ui, model: &Model) -> Option<Tip> {
    model.tips.shown().filter(|_| model.is_in_play() && pressing_advice(ui, model).is_none())
}

/// A passing remark, and the oldest warning.
fn news(ui: &Ui, model: &Model, width: f32) -> Vec<Measured<'static>> {
    let mut news = Vec::new();
    if let Some((remark, seconds)) =
        model.shell.notices.current_remark(ui.input(|input| input.time))
    {
        wake_after(ui.ctx(), Duration::from_secs_f64(seconds));
        news.push(Note::new(Icon::Info, String::new()).detail(remark.to_owned()).measure(
            ui,
            t!(remark),
            width,
        ));
    }
    if let Some(warning) = model.shell.notices.warnings().next() {
        let note = Note::new(Icon::Warning, String::new()).detail(warning.to_owned());
        news.push(note.closed_by(ShellAction::DismissWarning(warning.to_owned()).into()).measure(
            ui,
            t!(bar_warning),
            width,
        ));
    }
    news
}
