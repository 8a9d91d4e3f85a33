//! The note beside a review: one sentence for the whole game, and a list of its marks.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Sense, Ui, WidgetInfo, vec2};

use super::controls::Control;
use super::note::Note;
use super::stack::Measured;
use super::timeline::paint_mark;
use crate::text::{self, t};
use crate::ui::model::{Drill, Layer, ReplayAction, Stride, Walkthrough};
use crate::ui::view::card_words::CardWords;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{reveal, text_width};

const ROW: f32 = 22.0;
/// A wide note has several marks side by side.
const NARROWEST_ITEM: f32 = 170.0;

pub(super) fn measure<'a>(ui: &Ui, layer: &'a Layer, width: f32) -> Option<Measured<'a>> {
    let note = match layer {
        Layer::Review(reviewed) if reviewed.findings.is_busy() => Note {
            progress: Some(reviewed.findings.progress.share()),
            ..Note::new(Icon::Review, t!(review_working))
                .controls([Control::Plain(t!(cancel), ReplayAction::Close.into())])
        },
        Layer::Review(reviewed) => {
            return Some(of_review(ui, reviewed, width));
        }
        Layer::Drill(drill) if !drill.is_over => of_drill(drill),
        Layer::Puzzle(round) => super::puzzle::about(round)?,
        _ => return None,
    };
    Some(note.measure(ui, t!(summary), width))
}

fn of_drill(drill: &Drill) -> Note {
    let headline = if drill.is_repeat() { t!(drill_again) } else { t!(drill_title) };
    Note::new(Icon::Coach, headline).detail(t!(drill_left, mistakes = drill.left()))
}

fn of_review<'a>(ui: &Ui, reviewed: &'a Walkthrough, width: f32) -> Measured<'a> {
    let shown = reviewed.line.shown().len();
    let sentence = match reviewed.whole_length() {
        _ if reviewed.findings.has_failed => t!(no_answer, cause = t!(work_crashed)),
        Some(moves) => t!(review_cut_short, kept = reviewed.game.move_count(), moves = moves),
        None => text::review_summary(&reviewed.findings.review, reviewed.game.status()),
    };
    let words = CardWords::new(ui, &sentence, strong(13.0), palette(ui).text, width);
    let (marks, across) =
        (&reviewed.findings.review.marks, ((width / NARROWEST_ITEM) as usize).max(1));
    let top = words.size().y + if marks.is_empty() { 0.0 } else { 4.0 };
    Measured::new(
        t!(summary),
        top + ROW * marks.len().div_ceil(across) as f32,
        move |ui, rect, actions| {
            words.show(ui, rect.min);
            let size = vec2((width + 8.0) / across as f32, ROW);
            for (index, (&place, mark)) in marks.iter().enumerate() {
                let corner = rect.min
                    + vec2(-4.0, top)
                    + vec2((index % across) as f32, (index / across) as f32) * size;
                let (row, palette) = (Rect::from_min_size(corner, size), palette(ui));
                let response = reveal(ui.interact(row, ui.scope_id().with(place), Sense::click()));
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        place == shown,
                        text::mark_headline(place, mark),
                    )
                });
                if place == shown || response.hovered() {
                    ui.painter().rect_filled(
                        row,
                        6,
                        if place == shown { palette.hovered } else { palette.raised },
                    );
                }
                let at = |x: f32| row.left_center() + vec2(x, 0.0);
                paint_mark(ui, at(10.0), mark, 4.0);
                ui.painter().text(
                    at(45.0),
                    Align2::RIGHT_CENTER,
                    place + 1,
                    strong(13.0),
                    palette.text,
                );
                let kind = text::mark_kind(mark);
                let scale =
                    ((size.x - 54.0) / text_width(ui, &kind, FontId::proportional(13.0))).min(1.0);
                ui.painter().text(
                    at(52.0),
                    Align2::LEFT_CENTER,
                    kind,
                    FontId::proportional((13.0 * scale).floor()),
                    palette.weak,
                );
                if response.clicked() {
                    actions.push(ReplayAction::Step(Stride::To(place)));
                }
            }
        },
    )
}
