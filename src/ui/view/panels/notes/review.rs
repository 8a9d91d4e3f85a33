//! What is said in a review, in a drill, and in practice from a review.

use super::controls::Control;
use super::note::Note;
use crate::ai::review::{Attempt, Judgement, Proved};
use crate::game::Game;
use crate::rules::Status;
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::drill::Drill;
use crate::ui::model::lesson::{Lesson, Stage};
use crate::ui::model::replay::Replay;
use crate::ui::model::review::Reviewed;
use crate::ui::view::icons::Icon;

/// In percent. Under this, a win that exists is one that hardly anybody would find.
const SLIM_CHANCE: u8 = 15;

/// At a move with no mark.
pub fn caption(replay: &Replay, reviewed: &Reviewed) -> Note {
    let (position, shown, review) =
        (replay.position(), replay.moves_shown().len(), &reviewed.review);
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
    let headline = match replay.next_move() {
        _ if reviewed.is_busy() && shown == 0 => t!(review_working),
        Some(played) => t!(review_move, number = shown + 1, mv = text::proposal(position, played)),
        None => t!(review_end),
    };
    Note::new(Icon::Review, headline).detail(standing)
}

pub fn lesson(lesson: &Lesson) -> Note {
    let Lesson { place, start, played, mark, stage, .. } = lesson;
    let icon = if mark.judgement == Judgement::Mistake { Icon::Warning } else { Icon::Cards };
    let marked = Note::new(icon, text::mark_headline(*place, mark));
    let answer = |tried, attempt| text::attempt(start, *played, mark, tried, attempt);
    let show = Control::Plain(t!(lesson_show), Action::ShowBetterMove);
    let watch = Control::Plain(t!(lesson_watch), Action::WatchBetterLine);
    match *stage {
        Stage::Asking(None) | Stage::Judging(..) => {
            marked.detail(text::question(start, *played)).controls([show])
        }
        Stage::Asking(Some((tried, attempt))) => {
            Note::new(Icon::Close, t!(lesson_wrong)).detail(answer(tried, attempt)).controls([show])
        }
        Stage::Solved(tried) => Note::new(Icon::Check, t!(lesson_right))
            .detail(answer(tried, Attempt::AboutAsGood))
            .controls([watch]),
        Stage::Shown => marked.detail(text::mark(start, *played, mark)).controls([watch]),
        Stage::Watching(shown, _) => {
            let next = lesson.line().get(shown).map(|&mv| text::proposal(lesson.position(), mv));
            let headline =
                next.map_or_else(|| t!(lesson_watched), |mv| t!(lesson_watching, mv = mv));
            Note::new(Icon::Play, headline)
                .detail(text::mark(start, *played, mark))
                .controls([watch])
        }
    }
}

pub fn end_of_drill(drill: &Drill) -> Note {
    Note::new(Icon::Trophy, t!(drill_done)).detail(t!(
        drill_score,
        right = drill.right,
        mistakes = drill.length
    ))
}

pub fn practice(game: &Game) -> Note {
    let headline = match game.status() {
        Status::Playing => t!(practice),
        Status::Won => t!(practice_won),
        Status::Stuck => t!(practice_stuck),
    };
    let close = Some(Control::Small(Icon::Close, t!(practice_end), Action::EndPractice));
    Note { close, ..Note::new(Icon::Review, headline) }
        .detail(t!(practice_note))
        .controls(
            game.finishing_moves().map(|_| Control::Primary(t!(finish), Command::Finish.into())),
        )
        .controls([Control::Plain(t!(practice_back), Command::Review.into())])
}
