use super::command::Command;
use super::games::GamesAction;
use super::mode::Scope;
use super::play::{PlayAction, Refusal};
use super::replay::Stride;
use super::results::ResultsAction;
use super::shell::ShellAction;
use super::themes::ThemesAction;
use super::tips::TipsAction;
use crate::game::Record;
use crate::rules::Move;

/// Something that the player asked for. Input and panels make these, and only
/// `Model::update` acts on them, so drawing never changes the game.
pub enum Action {
    Games(GamesAction),
    Tips(TipsAction),
    Results(ResultsAction),
    Themes(ThemesAction),
    Shell(ShellAction),
    Command(Command),
    Play(PlayAction),
    Refuse(Refusal),
    Unpause,
    /// Puts away the hint, the answer or the notice about the position, and stops work on one.
    DismissAdvice,
    StepReplay(Stride),
    PlayOrPauseReplay,
    /// A try at the better move, at a marked one.
    Answer(Move),
    ShowBetterMove,
    WatchBetterLine,
    CloseReplay,
    /// Says first what the game will then count as.
    AskToTakeOver,
    /// Makes the replay's position the game's.
    TakeOver,
    ReviewResult(Box<Record>),
    EndPractice,
    /// For the statistics.
    CountMistakes(Box<Record>),
    /// Practises the mistakes of some games, which come oldest first.
    Drill(Vec<Record>),
}

impl Action {
    pub fn scope(&self) -> Scope {
        use Action::*;
        match self {
            Command(command) => command.scope(),
            Games(GamesAction::LookAgain | GamesAction::CopyOwn) => Scope::Window,
            Games(_) => Scope::OtherGame,
            Tips(_) => Scope::Window,
            Results(_) => Scope::Window,
            Themes(_) => Scope::Window,
            Shell(_) => Scope::Window,
            Play(_) | DismissAdvice => Scope::Game,
            ReviewResult(_) | Drill(_) | EndPractice => Scope::OtherGame,
            Unpause => Scope::Pause,
            StepReplay(_) | PlayOrPauseReplay | Answer(_) | ShowBetterMove | WatchBetterLine
            | CloseReplay | AskToTakeOver | TakeOver => Scope::Replay,
            Refuse(_) | CountMistakes(_) => Scope::Window,
        }
    }
}

macro_rules! routes {
    ($($feature:ident($action:ty),)*) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$feature(action)
            }
        })*
    };
}
routes!(
    Play(PlayAction),
    Refuse(Refusal),
    Games(GamesAction),
    Tips(TipsAction),
    Results(ResultsAction),
    Themes(ThemesAction),
    Shell(ShellAction),
);

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        PlayAction::Move(mv).into()
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
