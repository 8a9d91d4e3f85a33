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
pub enum Reach {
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
    pub fn allows(&self, reach: Reach) -> bool {
        let [dealing, playing, paused, replaying] = match reach {
            Reach::Window => [true, true, true, true],
            Reach::OtherGame => [true, true, false, true],
            Reach::Cards => [false, true, false, true],
            Reach::Game => [false, true, false, false],
            Reach::Deal => [true, false, false, false],
            Reach::Pause => [false, false, true, false],
            Reach::Replay => [false, false, false, true],
        };
        match self {
            Self::Dealing(_) => dealing,
            Self::Playing => playing,
            Self::Paused => paused,
            Self::Replaying(_) => replaying,
        }
    }
}
