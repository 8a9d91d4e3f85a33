//! What the menus, the toolbar and the shortcuts offer.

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
    Learn,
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
    pub fn shows_answer(self) -> bool {
        matches!(self, Self::ShowWin | Self::WatchCoach)
    }
}
