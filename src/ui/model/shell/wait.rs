//! What the player has asked for that needs the disk or the maker of deals.
//!
//! The table stays as it is meanwhile, so a wait that is cancelled or fails has changed nothing.

use jiff::civil::Date;

use crate::rules::Variant;
use crate::store::{Fault, Wanted};
use crate::ui::services::Seconds;
use crate::ui::services::kept_game::KeptGame;
use crate::ui::services::past_mistakes::PastMistake;
use crate::ui::services::task::Task;

/// A disk that answers sooner is not worth a word, and keys typed meanwhile are kept.
const UNNOTICED: Seconds = 0.5;

pub enum Awaited {
    DailyDeal(Variant, Date),
    SavedGame(Wanted),
    /// The player is quitting. The task says whether all their play is on the disk.
    Saving(Task<bool>),
    Review(Task<KeptGame>),
    Drill(Task<(Vec<PastMistake>, Vec<Fault>)>),
}

pub struct Wait {
    pub awaited: Awaited,
    pub since: Seconds,
}

impl Wait {
    /// The day whose deal is being made.
    pub fn daily_deal(&self) -> Option<Date> {
        if let Awaited::DailyDeal(_, date) = self.awaited { Some(date) } else { None }
    }

    /// When the player is told of it.
    pub fn noticed_at(&self) -> Seconds {
        self.since + if self.daily_deal().is_some() { 0.0 } else { UNNOTICED }
    }
}
