//! What state the table is in, and what each state allows.

use super::replay::{Replay, Subject};
use crate::game::Game;

pub enum Mode {
    Playing,
    Paused,
    /// The table shows a line of play that is not the game's.
    Replaying(Box<Replay>),
    Practising(Box<Practice>),
}

/// Play from a position in a review. It is never saved, and has no result.
pub struct Practice {
    pub game: Game,
    /// The review to go back to, as it was left.
    pub review: Box<Replay>,
    /// A shown win, the coach's play or the moves so far, in this game.
    pub replay: Option<Box<Replay>>,
}

/// What an action touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Panels, settings, results and the window itself.
    Window,
    /// May lead to another game on the table.
    OtherGame,
    /// Only reads the cards.
    Cards,
    /// Changes the game, or gets help with it.
    Game,
    Pause,
    Replay,
}

impl Mode {
    pub fn allows(&self, scope: Scope) -> bool {
        let [playing, paused, replaying] = match scope {
            Scope::Window => [true, true, true],
            Scope::OtherGame | Scope::Cards => [true, false, true],
            Scope::Game => [true, false, false],
            Scope::Pause => [false, true, false],
            Scope::Replay => [false, false, true],
        };
        match self {
            Self::Paused => paused,
            _ if self.replay().is_some() => replaying,
            _ => playing,
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        if let Self::Practising(practice) = self { Some(practice) } else { None }
    }

    /// The replay that is on the table.
    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Replaying(replay) => Some(replay),
            Self::Practising(practice) => practice.replay.as_deref(),
            Self::Playing | Self::Paused => None,
        }
    }

    pub(super) fn replay_mut(&mut self) -> Option<&mut Replay> {
        match self {
            Self::Replaying(replay) => Some(replay),
            Self::Practising(practice) => practice.replay.as_deref_mut(),
            Self::Playing | Self::Paused => None,
        }
    }

    /// The game that moves and help are for: the practice, or else the player's `own`.
    pub(super) fn played_game<'a>(&'a self, own: &'a Game) -> &'a Game {
        self.practice().map_or(own, |practice| &practice.game)
    }

    /// The game that is being reviewed, drilled or practised from.
    pub(super) fn reviewed_game(&self) -> Option<&Game> {
        let review = self.practice().map(|practice| &*practice.review).or(self.replay());
        match &review?.subject {
            Subject::Review(reviewed) => Some(&reviewed.game),
            Subject::Drill(drill) => Some(&drill.puzzle.game),
            Subject::Win | Subject::OwnMoves | Subject::Coach(_) => None,
        }
    }

    /// With a replay opened over the game that is being played, or closed again.
    pub(super) fn with_replay(self, replay: Option<Box<Replay>>) -> Self {
        match self {
            Self::Practising(practice) => Self::Practising(Practice { replay, ..*practice }.into()),
            _ => replay.map_or(Self::Playing, Self::Replaying),
        }
    }
}
