//! The game's sounds: made by arithmetic, mixed, and sent to the system. It knows no window.

mod mixer;
#[cfg(all(feature = "window", not(target_os = "linux")))]
#[path = "output/device.rs"]
mod output;
#[cfg(all(feature = "window", target_os = "linux"))]
#[path = "output/pulse.rs"]
mod output;
mod recipes;
#[cfg(feature = "window")]
mod speaker;
mod synth;
mod volume;

use std::time::Duration;

#[cfg(feature = "internal")]
pub use mixer::Mixer;
#[cfg(feature = "window")]
pub use speaker::SystemSpeaker;
pub use volume::Volume;

use crate::rules::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Turn,
    PickUp,
    PutDown,
    /// Its pitch rises with the rank.
    Home(Rank),
    Refuse,
    Undo,
    Shuffle,
    Stuck,
    Win,
}

/// A sound, and how long from now it is to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    pub delay: Duration,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, delay: Duration::ZERO }
    }
}

/// Where cues go. Neither method waits or fails.
pub trait Speaker {
    fn play(&mut self, cue: Cue, volume: Volume);

    /// Drops the cues that have yet to start.
    fn hush(&mut self);
}
