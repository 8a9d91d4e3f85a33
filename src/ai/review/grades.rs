//! Every threshold by which a move is judged. Points are points of outlook.

use serde::{Deserialize, Serialize};

/// A move that takes less than this off the curve is not looked at.
pub const LEAST_FALL: u8 = 5;
/// Another move must do this much better, with players who had no part in choosing it.
pub const LEAST_GAIN: f32 = 10.0;
/// Bad luck teaches less than a mistake, so it must be worse to be marked.
pub const LEAST_BAD_LUCK: f32 = 15.0;
/// With less than this left, a game is as good as lost.
pub const LAST_HOPE: u8 = 10;
const SERIOUS_FALL: u8 = 20;
/// For choosing the move that decided a game, losing the last win counts as this many points more.
const LOST_WIN: u8 = 15;

/// Moves this close to the best are as good, and the one that explains most is shown.
pub const AS_GOOD: f32 = 3.0;
/// In practice, an answer may give up this share of what the better move gains.
pub const SHARE_FORGIVEN: f32 = 0.35;

/// The player could have known if the coach rates another move higher by these log-odds,
pub const LEAST_COACH_LEAD: f32 = 0.1;
/// or if another leaves this many more cards in order on average, however the unseen cards lie,
pub const LEAST_PROGRESS_LEAD: f32 = 0.4;
/// and that is so many standard errors.
pub const CONFIDENCE: f32 = 2.0;

/// How much a marked move lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Small,
    Serious,
    /// A win is proved before it, and it is proved that there is none after it.
    Fatal,
}

impl Grade {
    /// A move's share in deciding its game, from the outlooks before it and after it.
    pub fn weight(self, [before, after]: [u8; 2]) -> u8 {
        before.saturating_sub(after).saturating_add(if self == Self::Fatal { LOST_WIN } else { 0 })
    }

    pub(super) fn of_fall(points: u8) -> Self {
        if points >= SERIOUS_FALL { Self::Serious } else { Self::Small }
    }
}
