//! What state the table is in, and what each state allows.

use jiff::civil::Date;

use super::replay::Replay;

pub enum Mode {
    /// A daily deal is being made. No other kind is ever waited for.
    Dealing(Date),
    Playing,
    Paused,
    /// The table shows a line of play that is not the game's.
    Replaying(Box<Replay>),
}

/// What an action touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Panels, settings, results and the window itself.
    Window,
    /// Puts another game on the table.
    OtherGame,
    /// Only reads the cards.
    Cards,
    /// Changes the game, or gets help with it.
    Game,
    Deal,
    Pause,
    Replay,
}

impl Mode {
    pub fn allows(&self, scope: Scope) -> bool {
        let [dealing, playing, paused, replaying] = match scope {
            Scope::Window => [true, true, true, true],
            Scope::OtherGame => [true, true, false, true],
            Scope::Cards => [false, true, false, true],
            Scope::Game => [false, true, false, false],
            Scope::Deal => [true, false, false, false],
            Scope::Pause => [false, false, true, false],
            Scope::Replay => [false, false, false, true],
        };
        match self {
            Self::Dealing(_) => dealing,
            Self::Playing => playing,
            Self::Paused => paused,
            Self::Replaying(_) => replaying,
        }
    }
}
