//! What a banner says about the game.

use super::{Banner, Control};
use crate::ai::solver::Verdict;
use crate::game::DealKind;
use crate::rules::Status;
use crate::ui::model::action::{Action, NextGame};
use crate::ui::model::analysis::{Answer, Asked, Question};
use crate::ui::model::command::Command;
use crate::ui::model::review::Stride;
use crate::ui::model::state::{Mode, State};
use crate::ui::model::words;
use crate::ui::view::icons::Icon;

/// The one thing most worth saying about the position.
pub(super) fn about_game(state: &State) -> Option<Banner> {
    let analysis = &state.analysis;
    if let Some(kind) = state.session.awaited() {
        let headline =
            format!("Finding {} deal…", if kind == DealKind::Easy { "an easy" } else { "a hard" });
        return Some(Banner::new(
            Icon::Cards,
            headline,
            crate::text::deal_promise(kind),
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
    match (analysis.asked(), &analysis.answer) {
        (Some(asked), _) => working(asked),
        (_, Some(answer)) => Some(answered(answer, state)),
        _ => standing(state).filter(|_| !analysis.notice_closed),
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
