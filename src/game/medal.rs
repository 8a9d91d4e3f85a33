//! How cleanly a game was won.

use strum::IntoStaticStr;

use super::Record;

/// From the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    /// With no help.
    Silver,
    /// With no help and no undo.
    Gold,
}

impl Medal {
    pub const BEST_FIRST: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// A loss earns none.
    pub fn of(record: &Record) -> Option<Self> {
        record.is_win().then_some(Self::for_win(record.help.is_empty(), record.undos))
    }

    pub fn for_win(is_unaided: bool, undos: u32) -> Self {
        match (is_unaided, undos) {
            (true, 0) => Self::Gold,
            (true, _) => Self::Silver,
            (false, _) => Self::Bronze,
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }
}
