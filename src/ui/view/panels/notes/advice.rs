//! What the note says about the game.

use super::controls::Control;
use super::note::Note;
use super::review;
use crate::ai::advice::Standing;
use crate::ai::solver::Verdict;
use crate::rules::Status;
use crate::stats::Filter;
use crate::text::{self, sentences, t};
use crate::ui::model::{AnalysisAction, Answer, Asked, Command, Model, ShellAction};
use crate::ui::services::Seconds;
use crate::ui::view::icons::Icon;

pub fn about_wait(model: &Model, now: Seconds) -> Option<Note> {
    let wait = model.shell.wait.as_ref().filter(|wait| wait.noticed_at() <= now)?;
    let bar = match wait.daily_deal() {
        Some(date) => Note::new(Icon::Cards, t!(finding_deal)).detail(text::calendar_date(date)),
        None => Note::new(Icon::Folder, t!(waiting_for_disk)),
    };
    Some(bar.controls([Control::Plain(t!(cancel), ShellAction::StopWaiting.into())]))
}

/// The one thing most worth saying about the position.
pub fn about_game(model: &Model) -> Option<Note> {
    let analysis = &model.analysis;
    if model.layers.is_paused() || model.layers.watched().is_some() {
        return None;
    }
    match (analysis.asked(), &analysis.answer, model.layers.practice()) {
        (Some(asked), ..) => working(asked),
        (_, Some(Answer::Hint(None)), None) => standing(model),
        (_, Some(answer), _) => {
            Some(answered(answer, model).closed_by(AnalysisAction::Dismiss.into()))
        }
        (.., Some(practice)) => Some(review::practice(practice)),
        _ if analysis.notice_closed => None,
        _ => standing(model),
    }
}

/// About the move that the player is pointing at while a hint shows.
pub fn comparison(model: &Model) -> Option<Note> {
    let (comparison, position) = (model.analysis.comparison?, model.position());
    let icon = match comparison.standing {
        Standing::OnlyOrder | Standing::AsGood => Icon::Check,
        Standing::Loses => Icon::Warning,
        _ => Icon::Info,
    };
    Some(
        Note::new(icon, text::proposal(position, comparison.mv))
            .detail(text::comparison(position, comparison)),
    )
}

fn working(asked: Asked) -> Option<Note> {
    let bar = Note { progress: Some(asked.progress()), ..Note::new(Icon::Coach, t!(finding_win)) };
    asked
        .is_worth_showing()
        .then(|| bar.controls([Control::Plain(t!(cancel), AnalysisAction::Dismiss.into())]))
}

fn answered(answer: &Answer, model: &Model) -> Note {
    let info = |headline| Note::new(Icon::Info, headline);
    let why = model.allows(Command::Review).then(review_button);
    match answer {
        Answer::Hint(Some(advice)) => {
            let mv = text::proposal(model.position(), advice.mv);
            Note::new(Icon::Hint, if advice.rank == 0 { mv } else { t!(hint_next_best, mv = mv) })
                .detail(text::advice(model.position(), advice))
                .controls([Control::Primary(t!(hint_play), advice.mv.into())])
        }
        Answer::NoWayBack => info(t!(way_back_none)).controls(way_out(model)).controls(why),
        Answer::Hint(None) => info(t!(hint_none)),
        Answer::Verdict(Verdict::Winnable(line)) => Note::new(Icon::Check, t!(verdict_winnable))
            .detail(t!(verdict_winnable_note, moves = line.len()))
            .controls([Control::plain(Command::ShowWin)]),
        Answer::Verdict(Verdict::Unwinnable) | Answer::NoWinLeft => {
            let counts = model.layers.top().is_none() && model.game().is_in_progress();
            let detail =
                sentences([Some(t!(verdict_lost_note)), counts.then(|| t!(leaving_loses))]);
            info(if let Answer::NoWinLeft = answer { t!(hint_no_win) } else { t!(verdict_lost) })
                .detail(detail)
                .controls(way_out(model))
                .controls(why)
        }
        Answer::Verdict(Verdict::Unknown) => {
            info(t!(verdict_unknown)).detail(t!(verdict_unknown_note)).controls(why)
        }

        Answer::Crashed(crashed) => info(t!(no_answer, cause = crashed.to_string())),
    }
}

fn review_button() -> Control {
    Control::Plain(t!(review), Command::Review.into())
}

/// With no way back, the way on is a new game.
fn way_out(model: &Model) -> Vec<Control> {
    if model.allows(Command::BackToWinnable) {
        vec![
            Control::Primary(t!(way_back), Command::BackToWinnable.into()),
            Control::plain(Command::NewGame),
        ]
    } else {
        vec![Control::Primary(t!(new_game), Command::NewGame.into())]
    }
}

/// How far a stuck game got. Until the player has won, that is set against their best.
fn summary_of_loss(model: &Model) -> String {
    let game = model.game();
    let filter = Filter { variant: Some(game.variant()), ..Filter::default() };
    let best = model.results.cache.statistics(filter).and_then(|(results, statistics)| {
        let most_home =
            statistics.games.iter().map(|&game| results.records[game].cards_home).max()?;
        (statistics.summary.won == 0).then(|| t!(best_home, cards = most_home))
    });
    let own = t!(
        stuck_summary,
        cards = game.position().cards_home(),
        time = text::clock(game.tally().elapsed)
    );
    sentences([Some(own), best, game.is_in_progress().then(|| t!(leaving_loses))])
}

/// A notice that follows from the position alone.
fn standing(model: &Model) -> Option<Note> {
    let game = model.game();
    let try_again = || Control::Plain(t!(try_again), Command::Restart.into());
    match game.status() {
        Status::Stuck => Some(
            Note::new(Icon::Info, t!(stuck))
                .detail(summary_of_loss(model))
                .controls(way_out(model))
                .controls([review_button()])
                .closed_by(AnalysisAction::Dismiss.into()),
        ),
        Status::Won if game.record().is_some() => None,
        Status::Won => {
            let detail =
                if game.is_in_progress() { t!(not_your_win_and_loses) } else { t!(not_your_win) };
            Some(
                Note::new(Icon::Coach, t!(computer_finished)).detail(detail).controls([
                    try_again(),
                    Control::Primary(t!(new_game), Command::NewGame.into()),
                ]),
            )
        }
        Status::Playing => game.finishing_moves().map(|_| {
            Note::new(Icon::Finish, t!(finish_offered))
                .controls([Control::Primary(t!(finish), Command::Finish.into())])
        }),
    }
}
