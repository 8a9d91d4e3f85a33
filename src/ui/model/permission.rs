//! The one place that decides what is allowed.

use super::Model;
use super::action::Action;
use super::analysis::{AnalysisAction, Question};
use super::command::Command;
use super::exercise::{Exercise, ExerciseAction};
use super::games::GamesAction;
use super::layers::Layer;
use super::learn::LearnAction;
use super::mistakes::MistakesAction;
use super::play::PlayAction;
use super::replay::{ReplayAction, Subject};
use super::results::ResultsAction;
use super::review::ReviewAction;
use super::shell::{Dialog, Request, ShellAction};
use crate::rules::{Move, Status};

impl Model {
    /// Whether the table lets an action through, and there is something for it to do.
    pub fn permits(&self, action: &Action) -> bool {
        let (game, layers) = (self.game(), &self.layers);
        let is_awake = !layers.is_paused();
        // While something is awaited, the cards are left alone.
        let has_cards = is_awake && self.shell.wait.is_none();
        let watched = if has_cards { layers.watched() } else { None };
        let is_played = has_cards && watched.is_none();
        let question = watched.and_then(Layer::exercise);
        let is_asked = question.is_some_and(Exercise::takes_moves);
        let is_open = is_played && game.status() != Status::Won;
        let has_moves = || is_played && game.move_count() > 0;
        let is_going_back = matches!(watched, Some(Layer::Replay(replay)) if matches!(replay.subject, Subject::OwnMoves(None)));
        match action {
            Action::Play(action) => match action {
                PlayAction::Move(_) => is_open || is_asked,
                PlayAction::SendSafeCards | PlayAction::TakeOver(_) => is_open,
                PlayAction::Finish => is_played && game.finishing_moves().is_some(),
                PlayAction::Undo => {
                    is_played && game.history().can_undo()
                        || question.is_some_and(Exercise::can_take_back)
                }
                PlayAction::Redo => is_played && game.history().can_redo(),
                PlayAction::Restart => has_moves() || is_played && game.record().is_some(),
                PlayAction::BackTo(_) => has_moves(),
                PlayAction::BackToDraw => {
                    is_played
                        && game.position().stock().len() < game.history().opening().stock().len()
                }
            },
            Action::Analysis(action) => match action {
                AnalysisAction::Ask(Question::Hint) => {
                    is_open || question.is_some_and(|asked| !asked.is_answered())
                }
                AnalysisAction::Ask(Question::WayBack) => {
                    (is_open && has_moves() || is_going_back)
                        && self.analysis.hopeless != Some(game.id())
                }
                AnalysisAction::Ask(_) => is_open,
                AnalysisAction::Compare(_) | AnalysisAction::Dismiss => is_played,
            },
            Action::Replay(action) => match action {
                ReplayAction::WatchCoach => is_played && game.status() == Status::Playing,
                ReplayAction::ShowOwnMoves => has_moves(),
                ReplayAction::Step(_) | ReplayAction::PlayOrPause | ReplayAction::Close => {
                    watched.is_some()
                }
                ReplayAction::AskToTakeOver | ReplayAction::TakeOver => {
                    matches!(watched, Some(Layer::Replay(_)))
                }
            },
            Action::Review(action) => match action {
                ReviewAction::Open => has_moves() || is_played && layers.practice().is_some(),
                ReviewAction::OpenResult(_) => is_awake,
                ReviewAction::Practise => matches!(watched, Some(Layer::Review(_))),
                ReviewAction::EndPractice => layers.practice().is_some(),
            },
            Action::Exercise(ExerciseAction::ShowAnswer | ExerciseAction::Nudge) => {
                question.is_some()
            }
            Action::Exercise(ExerciseAction::WatchLine) => {
                question.is_some_and(Exercise::is_answered)
                    || watched.is_some() && layers.round().is_some()
            }
            Action::Pause => is_open && layers.top().is_none(),
            Action::Unpause => !is_awake,
            Action::Games(GamesAction::CopyShown) | Action::Shell(ShellAction::ToggleUnseen) => {
                has_cards
            }
            Action::Games(GamesAction::LookAgain | GamesAction::CopyOwn | GamesAction::Quit) => {
                true
            }
            Action::Games(GamesAction::BackToOwn) => {
                is_awake && self.games.session.way_back().is_some()
            }
            Action::Games(GamesAction::TryAgain) => {
                is_played && layers.top().is_none() && game.record().is_some()
            }
            // These may lead to other cards.
            Action::Learn(LearnAction::Next) => has_cards && layers.round().is_some(),
            Action::Games(_)
            | Action::Learn(_)
            | Action::Mistakes(MistakesAction::Drill(_))
            | Action::Results(ResultsAction::ShowCalendar)
            | Action::Shell(ShellAction::ShowDialog(Some(Dialog::ChooseDeal)))
            | Action::Shell(ShellAction::Request(Request::Paste)) => is_awake,
            Action::Refuse(_)
            | Action::Mistakes(_)
            | Action::Results(_)
            | Action::Themes(_)
            | Action::Tips(_)
            | Action::Shell(_) => true,
        }
    }

    /// The command to ask the player about first, if the action gives help that costs a medal.
    pub(super) fn asks_first(&self, action: &Action) -> Option<Command> {
        let command = match action {
            Action::Analysis(AnalysisAction::Ask(question)) => match question {
                Question::Hint => Command::Hint,
                Question::CanItBeWon => Command::CanItBeWon,
                Question::ShowWin => Command::ShowWin,
                Question::WayBack => Command::BackToWinnable,
            },
            Action::Replay(ReplayAction::WatchCoach) => Command::WatchCoach,
            Action::Review(ReviewAction::Open) => Command::Review,
            _ => return None,
        };
        self.is_medal_at_stake(command.shows_answer()).then_some(command)
    }

    /// Whether help would lower the medal that is in reach, without the player having agreed.
    fn is_medal_at_stake(&self, shows_answer: bool) -> bool {
        let game = self.layers.reviewed_game().unwrap_or(self.games.own());
        let is_open = || game.id() == self.games.own().id() && game.record().is_none();
        game.setup().origin.date().is_some()
            && self.games.takes_help != Some(game.id())
            && if is_open() {
                self.games.own().is_unaided()
            } else {
                shows_answer && !self.games.answers.has(game.setup().key())
            }
    }

    /// It speaks of the game that is being played, so a review has none. In a try at a daily deal
    /// it waits until the player has taken some other help.
    pub fn shows_indicator(&self) -> bool {
        let is_studying = matches!(
            self.layers.top(),
            Some(Layer::Review(_) | Layer::Drill(_) | Layer::Puzzle(_))
        );
        let is_wanted = self.shell.settings.live_indicator && !self.shell.is_dealing();
        is_wanted && !is_studying && !self.is_medal_at_stake(false)
    }

    pub fn allows(&self, command: Command) -> bool {
        self.permits(&command.into())
    }

    /// Whether the cards on the table can be moved, in a game or in answer to a question.
    pub fn takes_moves(&self) -> bool {
        self.permits(&Move::Draw.into())
    }

    /// Whether they can be moved, and are those of a game.
    pub fn is_in_play(&self) -> bool {
        self.allows(Command::SendSafeCards)
    }
}
