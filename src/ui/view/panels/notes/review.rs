//! What the bar says in a review, and in practice from one.

use super::controls::Control;
use super::note::Note;
use crate::ai::review::{Judgement, Proved};
use crate::game::Game;
use crate::rules::Status;
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::replay::Replay;
use crate::ui::model::review::Reviewed;
use crate::ui::view::icons::Icon;

/// In points. Less than this is within the luck of the estimate.
const FALL_WORTH_SAYING: u8 = 4;

pub fn caption(replay: &Replay, reviewed: &Reviewed) -> Note {
    let (position, shown, review) =
        (replay.position(), replay.moves_shown().len(), &reviewed.review);
    let outlook = |place: usize| review.outlooks.get(place).map(|outlook| outlook.percent());
    let standing = match (review.proofs.at(shown), outlook(shown)) {
        _ if position.is_won() => t!(replay_won),
        (Some(Proved::Lost), _) => t!(outlook_lost),
        (Some(Proved::Winnable), Some(percent)) => t!(outlook_winnable, percent = percent),
        (None, Some(percent)) => t!(outlook_unproved, percent = percent),
        (_, None) => text::game_title(reviewed.game.setup()),
    };
    match (replay.next_move(), replay.mark()) {
        (Some(played), Some(mark)) => {
            let [before, after] =
                [shown, shown + 1].map(|place| outlook(place).unwrap_or_default());
            let judgement: &str = mark.judgement.into();
            let icon =
                if mark.judgement == Judgement::Mistake { Icon::Warning } else { Icon::Cards };
            let verdict = t!(review_mark, judgement = judgement, number = shown + 1);
            let headline = if before >= after + FALL_WORTH_SAYING {
                t!(review_fall, verdict = verdict, before = before, after = after)
            } else {
                verdict
            };
            Note::new(icon, headline).detail(text::mark(position, played, mark))
        }
        (Some(played), None) if shown > 0 => Note::new(
            Icon::Review,
            t!(review_move, number = shown + 1, mv = text::proposal(position, played)),
        )
        .detail(standing),
        _ => Note::new(Icon::Review, summary(reviewed)).detail(standing),
    }
}

fn summary(reviewed: &Reviewed) -> String {
    let count = |judgement| reviewed.review.count(judgement);
    match reviewed {
        _ if reviewed.is_busy() => t!(review_working),
        Reviewed { has_failed: true, .. } => t!(no_answer, cause = t!(work_crashed)),
        _ if let Some(moves) = reviewed.whole_length() => {
            t!(review_cut_short, kept = reviewed.game.move_count(), moves = moves)
        }
        _ => t!(
            review_summary,
            mistakes = count(Judgement::Mistake),
            unlucky = count(Judgement::Unlucky)
        ),
    }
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
