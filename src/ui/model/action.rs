use crate::game::{DealKind, Game, GameId, Setup};
use crate::rules::{Deal, Move, Variant};
use crate::store::Settings;
use crate::ui::model::command::Command;
use crate::ui::model::review::Stride;
use crate::ui::view::panels::{Dialog, DrawerTab};

/// Something that the player asked for. Input and panels make these, and only
/// `App::perform` acts on them, so drawing never changes the game.
pub enum Action {
    Command(Command),
    Play(Move),
    /// Says why nothing happened.
    Refuse(String),
    /// Only for a screen reader.
    Announce(String),
    /// Text from the clipboard.
    Paste(String),
    /// Asks first if that loses the game in progress.
    AskToStart(NextGame),
    /// The player knows what becomes of the game in progress.
    Start(NextGame),
    StopDealing,
    SwitchVariant(Variant),
    ResumeGame(GameId),
    ChangeSettings(Settings),
    ShowDialog(Option<Dialog>),
    ShowDrawer(Option<DrawerTab>),
    /// Puts away the hint, the answer or the notice about the position, and stops work on one.
    DismissAdvice,
    DismissWarning(String),
    StepReview(Stride),
    /// Makes the position under review the game's.
    AdoptReview,
    PickPicture,
    ExportResults,
    ResetResults,
    RestoreResults,
}

#[derive(Clone)]
pub enum NextGame {
    Dealt(DealKind),
    Given(Box<Game>),
}

impl NextGame {
    pub fn chosen(variant: Variant, deal: Deal) -> Self {
        Self::Given(Game::new(Setup::chosen(variant, deal)).into())
    }

    pub fn variant(&self, on_table: &Game) -> Variant {
        match self {
            Self::Dealt(_) => on_table.variant(),
            Self::Given(game) => game.variant(),
        }
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
