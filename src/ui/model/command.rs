//! What the menus, the toolbar and the shortcuts offer.

use super::mode::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Command {
    NewGame,
    Restart,
    Daily,
    ChooseDeal,
    OtherGames,
    BackToGame,
    CopyGame,
    PasteGame,
    Undo,
    Redo,
    BackToDraw,
    BackToMove,
    BackToWinnable,
    SendSafeCards,
    Finish,
    Pause,
    Hint,
    WatchCoach,
    CanItBeWon,
    ShowWin,
    Review,
    UnseenCards,
    Statistics,
    Themes,
    Settings,
    Help,
    About,
    FullScreen,
    Mute,
    Menu,
    Quit,
}

impl Command {
    pub fn scope(self) -> Scope {
        use Command::*;
        match self {
            NewGame | Daily | ChooseDeal | OtherGames | BackToGame | PasteGame => Scope::OtherGame,
            CopyGame | UnseenCards => Scope::Cards,
            Restart | Undo | Redo | SendSafeCards | Finish | Pause | Hint | WatchCoach
            | CanItBeWon | ShowWin | Review | BackToDraw | BackToMove | BackToWinnable => {
                Scope::Game
            }
            Statistics | Themes | Settings | Help | About | FullScreen | Mute | Menu | Quit => {
                Scope::Window
            }
        }
    }
}
