use crate::rules::{Move, Position};

/// Something that an update did. Speech, sound and motion follow these, and never the actions.
pub enum Event {
    /// Another game is on the table.
    GameShown,
    /// Moves were played from a position, as one step.
    Moved(Box<Position>, Vec<Move>),
    Redone(Box<Position>, Vec<Move>),
    /// With the first move of the step, or none if it was a restart.
    Undone(Option<Move>),
    /// The table shows another position, which no one step leads to.
    Jumped,
    /// An input did nothing. The reason is [`Self::Said`].
    Refused,
    /// A replay has started, stepped or stopped.
    ReplayChanged,
    /// A hint or an answer has arrived.
    Answered,
    /// A wait has begun, or ended with the table as it was.
    WaitChanged,
    Paused,
    Unpaused,
    UnseenToggled,
    TipShown,
    /// A remark, a warning or an announcement.
    Said(String),
    DrawerOpened,
    ThemesChanged,
    Window(Request),
}

/// What only the window can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Paste,
    ToggleFullScreen,
    ToggleMenu,
    /// Brings it out of the task bar, for a question.
    Raise,
    Close,
}
