use serde::{Deserialize, Serialize};

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Volume(u8);

impl Volume {
    pub const QUIET: Self = Self(60);
    pub const FULL: Self = Self(100);
    pub const STEPS: [Self; 5] = [Self(20), Self(40), Self::QUIET, Self(80), Self::FULL];

    /// The square, so that the steps sound about even.
    pub(super) fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<u8> for Volume {
    type Error = String;

    fn try_from(percent: u8) -> Result<Self, String> {
        let valid = (percent <= Self::FULL.0).then_some(Self(percent));
        valid.ok_or_else(|| format!("{percent} is not between 0 and 100"))
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> Self {
        volume.0
    }
}
