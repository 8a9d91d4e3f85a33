//! What is said in a review, in a drill, and in practice from a review.

use super::controls::Control;
use super::note::Note;
use crate::ai::review::{Failure, Judgement, Lesson, Proved};
use crate::rules::{Position, Status};
use crate::text::{self, t};
use crate::ui::model::{
    Command, Drill, Exercise, ExerciseAction, ReviewAction, State, Walkthrough,
};
use crate::ui::view::icons::Icon;

/// In percent. Under this, a win that exists is one that hardly anybody would find.
const SLIM_CHANCE: u8 = 15;

/// At a move with no mark.
pub fn caption(reviewed: &Walkthrough) -> Note {
    let (position, shown, review) =
        (reviewed.line.position(), reviewed.line.shown().len(), &reviewed.findings.review);
    let standing = match (
        review.proofs.at(shown),
        review.outlooks.get(shown).map(|outlook| outlook.percent()),
    ) {
        _ if position.is_won() => t!(replay_won),
        (Some(Proved::Lost), _) => t!(outlook_lost),
        (Some(Proved::Winnable), Some(percent @ ..SLIM_CHANCE)) => {
            t!(outlook_slim, percent = percent)
        }
        (Some(Proved::Winnable), Some(percent)) => t!(outlook_winnable, percent = percent),
        (None, Some(percent)) => t!(outlook_unproved, percent = percent),
        (_, None) => text::game_title(reviewed.game.setup()),
    };
    let headline = match reviewed.line.next_move() {
        _ if reviewed.findings.is_busy() && shown == 0 => t!(review_working),
        Some(played) => t!(review_move, number = shown + 1, mv = text::proposal(position, played)),
        None => t!(review_end),
    };
    Note::new(Icon::Review, headline).detail(standing)
}

pub fn question(exercise: &Exercise, lesson: &Lesson) -> Note {
    let (Lesson { position: start, played, mark }, position) = (lesson, exercise.game.position());
    let icon = if mark.judgement == Judgement::Mistake { Icon::Warning } else { Icon::Cards };
    let marked = Note::new(icon, text::mark_headline(exercise.place, mark));
    let show = Control::Plain(t!(lesson_show), ExerciseAction::ShowAnswer.into());
    let watch = Control::Plain(t!(lesson_watch), ExerciseAction::WatchLine.into());
    match exercise.state {
        State::Open if position != start => {
            Note::new(Icon::Coach, t!(lesson_go_on)).detail(t!(lesson_go_on_note)).controls([show])
        }
        State::Open => marked.detail(text::question(start, *played)).controls([show]),
        State::Judging(_) => marked.controls([show]),
        State::Failed(failure) => failed(position, failure).controls([show]),
        State::Solved => Note::new(Icon::Check, t!(lesson_right))
            .detail(text::success(position, lesson))
            .controls([watch]),
        State::Shown => marked.detail(text::mark(start, *played, mark)).controls([watch]),
        State::Watching(shown, _) => {
            let next = exercise.goal.line().get(shown).map(|&mv| text::proposal(position, mv));
            let headline =
                next.map_or_else(|| t!(lesson_watched), |mv| t!(lesson_watching, mv = mv));
            Note::new(Icon::Play, headline)
                .detail(text::success(position, lesson))
                .controls([watch])
        }
    }
}

pub(super) fn failed(position: &Position, failure: Failure) -> Note {
    Note::new(Icon::Close, t!(lesson_wrong))
        .detail(text::failure(position, failure))
        .controls([Control::Primary(t!(lesson_take_back), Command::Undo.into())])
}

pub fn end_of_drill(drill: &Drill) -> Note {
    Note::new(Icon::Trophy, t!(drill_done)).detail(t!(
        drill_score,
        right = drill.right,
        mistakes = drill.length
    ))
}

pub fn practice(Exercise { game, state, .. }: &Exercise) -> Note {
    let back = Control::Plain(t!(practice_back), Command::Review.into());
    if let State::Failed(failure) = *state {
        return failed(game.position(), failure).controls([back]);
    }
    let headline = match game.status() {
        Status::Playing => t!(practice),
        Status::Won => t!(practice_won),
        Status::Stuck => t!(practice_stuck),
    };
    let close =
        Some(Control::Small(Icon::Close, t!(practice_end), ReviewAction::EndPractice.into()));
    Note { close, ..Note::new(Icon::Review, headline) }
        .detail(t!(practice_note))
        .controls(
            game.finishing_moves().map(|_| Control::Primary(t!(finish), Command::Finish.into())),
        )
        .controls([back])
}
