use super::analysis::{AnalysisAction, Question};
use super::command::Command;
use super::exercise::ExerciseAction;
use super::games::GamesAction;
use super::learn::LearnAction;
use super::mistakes::MistakesAction;
use super::play::{PlayAction, Refusal};
use super::replay::ReplayAction;
use super::results::ResultsAction;
use super::review::ReviewAction;
use super::shell::{Dialog, DrawerTab, Request, ShellAction};
use super::themes::ThemesAction;
use super::tips::TipsAction;
use crate::rules::Move;

macro_rules! actions {
    ($($feature:ident($action:ty),)*) => {
        /// Something that the player asked of one feature. Input and panels make these, and only
        /// `Model::update` acts on them, so drawing never changes the game.
        pub enum Action {
            $($feature($action),)*
            Pause,
            Unpause,
        }

        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$feature(action)
            }
        })*
    };
}

actions! {
    Play(PlayAction),
    Refuse(Refusal),
    Games(GamesAction),
    Analysis(AnalysisAction),
    Replay(ReplayAction),
    Review(ReviewAction),
    Exercise(ExerciseAction),
    Mistakes(MistakesAction),
    Learn(LearnAction),
    Results(ResultsAction),
    Themes(ThemesAction),
    Tips(TipsAction),
    Shell(ShellAction),
}

/// What the player has chosen in one frame, in order.
#[derive(Default)]
pub struct Actions(pub Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }
}

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        PlayAction::Move(mv).into()
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        let ask = |question| AnalysisAction::Ask(question).into();
        let show = |dialog| ShellAction::ShowDialog(Some(dialog)).into();
        match command {
            Command::NewGame => GamesAction::New.into(),
            Command::Restart => PlayAction::Restart.into(),
            Command::Daily => ResultsAction::ShowCalendar.into(),
            Command::ChooseDeal => show(Dialog::ChooseDeal),
            Command::OtherGames => GamesAction::ShowUnfinished.into(),
            Command::BackToGame => GamesAction::BackToOwn.into(),
            Command::CopyGame => GamesAction::CopyShown.into(),
            Command::PasteGame => ShellAction::Request(Request::Paste).into(),
            Command::Undo => PlayAction::Undo.into(),
            Command::Redo => PlayAction::Redo.into(),
            Command::BackToDraw => PlayAction::BackToDraw.into(),
            Command::BackToMove => ReplayAction::ShowOwnMoves.into(),
            Command::BackToWinnable => ask(Question::WayBack),
            Command::SendSafeCards => PlayAction::SendSafeCards.into(),
            Command::Finish => PlayAction::Finish.into(),
            Command::Pause => Self::Pause,
            Command::Hint => ask(Question::Hint),
            Command::WatchCoach => ReplayAction::WatchCoach.into(),
            Command::CanItBeWon => ask(Question::CanItBeWon),
            Command::ShowWin => ask(Question::ShowWin),
            Command::Review => ReviewAction::Open.into(),
            Command::UnseenCards => ShellAction::ToggleUnseen.into(),
            Command::Learn => LearnAction::Open.into(),
            Command::Statistics => ResultsAction::ShowStatistics.into(),
            Command::Themes => ShellAction::ToggleDrawer(DrawerTab::Cards).into(),
            Command::Settings => ShellAction::ToggleDrawer(DrawerTab::Settings).into(),
            Command::Help => show(Dialog::Help),
            Command::About => show(Dialog::About),
            Command::FullScreen => ShellAction::Request(Request::ToggleFullScreen).into(),
            Command::Mute => ShellAction::Mute.into(),
            Command::Menu => ShellAction::Request(Request::ToggleMenu).into(),
            Command::Quit => GamesAction::Quit.into(),
        }
    }
}
