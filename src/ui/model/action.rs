use super::command::Command;
use super::mode::Scope;
use super::replay::Stride;
use super::results::ResultsAction;
use super::shell::ShellAction;
use super::themes::ThemesAction;
use super::tips::TipsAction;
use crate::game::{GameId, NextGame, Record};
use crate::rules::{Card, IllegalMove, Move, Variant};
use crate::text::{self, t};

/// Something that the player asked for. Input and panels make these, and only
/// `Model::update` acts on them, so drawing never changes the game.
pub enum Action {
    Tips(TipsAction),
    Results(ResultsAction),
    Themes(ThemesAction),
    Shell(ShellAction),
    Command(Command),
    Play(Move),
    Refuse(Refusal),
    /// Text from the clipboard.
    Paste(String),
    /// Asks first if that loses the game in progress.
    AskToStart(NextGame),
    /// The player knows what becomes of the game in progress.
    Start(NextGame),
    PlayDaily(jiff::civil::Date),
    /// The window has the keyboard again, and other windows may have left games meanwhile.
    LookForGames,
    SwitchVariant(Variant),
    ResumeGame(GameId),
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
    /// Copies the game that could not be saved, whatever lies over it.
    CopyOwnGame,
}

impl Action {
    pub fn scope(&self) -> Scope {
        use Action::*;
        match self {
            Command(command) => command.scope(),
            Tips(_) => Scope::Window,
            Results(_) => Scope::Window,
            Themes(_) => Scope::Window,
            Shell(_) => Scope::Window,
            Play(_) | DismissAdvice => Scope::Game,
            Paste(_) | PlayDaily(_) | AskToStart(_) | Start(_) | SwitchVariant(_)
            | ResumeGame(_) | ReviewResult(_) | Drill(_) | EndPractice => Scope::OtherGame,
            Unpause => Scope::Pause,
            StepReplay(_) | PlayOrPauseReplay | Answer(_) | ShowBetterMove | WatchBetterLine
            | CloseReplay | AskToTakeOver | TakeOver => Scope::Replay,
            Refuse(_) | CountMistakes(_) | LookForGames | CopyOwnGame => Scope::Window,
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
routes!(Tips(TipsAction), Results(ResultsAction), Themes(ThemesAction), Shell(ShellAction),);

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Why an input did nothing.
#[derive(Clone, Copy)]
pub enum Refusal {
    Illegal(IllegalMove),
    NoPlace(Card),
    NothingHeld,
    NothingSafe,
    OnFoundation,
    InReplay,
}

impl Refusal {
    pub fn text(self) -> String {
        match self {
            Self::Illegal(cause) => text::illegal_move(cause),
            Self::NoPlace(card) => t!(refuse_no_place, card = text::card(card)),
            Self::NothingHeld => t!(refuse_nothing_held),
            Self::NothingSafe => t!(refuse_nothing_safe),
            Self::OnFoundation => t!(refuse_on_foundation),
            Self::InReplay => t!(refuse_in_replay),
        }
    }
}
