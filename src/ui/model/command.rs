//! What the menus, the toolbar and the shortcuts offer.

use super::mode::Reach;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Command {
    NewGame,
    Restart,
    Daily,
    ChooseDeal,
    OtherGames,
    CopyGame,
    PasteGame,
    Undo,
    Redo,
    BackToDraw,
    BackToMove,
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
    pub fn reach(self) -> Reach {
        use Command::*;
        match self {
            NewGame | Daily | ChooseDeal | OtherGames | PasteGame => Reach::OtherGame,
            CopyGame | UnseenCards => Reach::Cards,
            Restart | Undo | Redo | SendSafeCards | Finish | Pause | Hint | WatchCoach
            | CanItBeWon | ShowWin | Review | BackToDraw | BackToMove => Reach::Game,
            Statistics | Themes | Settings | Help | About | FullScreen | Mute | Menu | Quit => {
                Reach::Window
            }
        }
    }
}
