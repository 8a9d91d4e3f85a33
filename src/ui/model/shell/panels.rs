//! Which panels are open.

use crate::game::NextGame;
use crate::ui::model::command::Command;

#[derive(Default)]
pub struct Panels {
    pub dialog: Option<Dialog>,
    pub drawer: Option<DrawerTab>,
    pub shows_unseen: bool,
    /// Nothing has been played or asked since they were, so they come before any advice.
    pub unseen_is_latest: bool,
}

/// A panel that takes over the window.
pub enum Dialog {
    ConfirmLoss(NextGame),
    ConfirmTakeOver(TakeOver),
    /// The command would give help that costs a medal.
    ConfirmHelp(Command),
    /// The player is quitting, and the disk has refused some of their play.
    Unsaved,
    ChooseDeal,
    AddDeck(Box<crate::ui::services::theme_files::SeenDeck>),
    OtherGames,
    Calendar,
    Learn,
    Statistics,
    ConfirmReset,
    Help,
    About,
}

/// What a game will count as, once the player has taken over the computer's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeOver {
    Helped,
    /// The computer has decided it, so it is not the player's win.
    NotAWin {
        leaving_loses: bool,
    },
}

impl Dialog {
    /// What closing it goes back to.
    pub fn parent(&self) -> Option<Self> {
        matches!(self, Self::ConfirmReset).then_some(Self::Statistics)
    }

    pub fn is_about_game(&self) -> bool {
        matches!(self, Self::ConfirmLoss(_) | Self::ConfirmTakeOver(_) | Self::ConfirmHelp(_))
    }

    /// The command whose shortcut closes it again.
    pub fn command(&self) -> Option<Command> {
        match self {
            Self::OtherGames => Some(Command::OtherGames),
            Self::Calendar => Some(Command::Daily),
            Self::Learn => Some(Command::Learn),
            Self::Statistics => Some(Command::Statistics),
            Self::Help => Some(Command::Help),
            _ => None,
        }
    }
}

/// A page of the side panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DrawerTab {
    Settings,
    Cards,
    Backgrounds,
}

impl DrawerTab {
    /// The command that opens and closes it.
    pub fn command(self) -> Command {
        if self == Self::Settings { Command::Settings } else { Command::Themes }
    }
}
