//! Everything that the window knows, with no drawing, so that it runs without a window.
//!
//! Each feature has a folder, with its own state and actions, and may use the [`Shell`]. The
//! [`Model`] only routes: `permission` decides what is allowed, `update` hands on each action, and
//! `poll` gives each feature its turn to take in finished work.

mod action;
mod analysis;
mod command;
mod exercise;
mod games;
mod layers;
mod learn;
mod mistakes;
mod permission;
mod play;
mod poll;
mod replay;
mod results;
mod review;
mod shell;
#[cfg(test)]
mod tests;
mod themes;
mod tips;
mod update;

use jiff::civil::Date;

pub use self::action::{Action, Actions};
pub use self::analysis::{Analysis, AnalysisAction, Answer, Asked, PATIENCE, Question};
pub use self::command::Command;
pub use self::exercise::{Exercise, ExerciseAction, State};
pub use self::games::{Games, GamesAction, Start};
pub use self::layers::{Layer, Layers};
pub use self::learn::{LearnAction, Learning, Round};
pub use self::mistakes::{Drill, MistakesAction, PastMistakes};
pub use self::play::Refusal;
pub use self::replay::{Line, Replay, ReplayAction, Stride, Subject};
pub use self::results::{ResultsAction, Scoreboard};
pub use self::review::{ReviewAction, Walkthrough};
pub use self::shell::{Dialog, DrawerTab, Event, Request, Shell, ShellAction, TakeOver, Topic};
pub use self::themes::{Themes, ThemesAction};
pub use self::tips::{Tips, TipsAction};
use crate::game::{DealKey, Game, Medal, Record, Slot};
use crate::rules::{Position, Status, Variant};
use crate::stats::Calendar;
use crate::store::Store;
use crate::theme::Library;
use crate::ui::services::task::Waker;
use crate::ui::services::theme_files::ThemeFiles;

pub struct Model {
    pub games: Games,
    pub layers: Layers,
    pub analysis: Analysis,
    pub results: Scoreboard,
    pub mistakes: PastMistakes,
    pub learning: Learning,
    pub tips: Tips,
    pub themes: Themes,
    pub shell: Shell,
    /// What has happened since the window last took them, in order.
    pub events: Vec<Event>,
}

impl Model {
    pub fn new(store: Store, library: Library, start: Start, waker: Waker) -> Self {
        let themes = Themes::new(ThemeFiles { folder: store.folder().clone(), library });
        let mut shell = Shell::new(store, waker.clone());
        Self {
            games: Games::new(start, &mut shell),
            layers: Layers::default(),
            analysis: Analysis::new(waker),
            results: Scoreboard::default(),
            mistakes: PastMistakes::default(),
            learning: Learning::default(),
            tips: Tips::default(),
            themes,
            shell,
            events: Vec::new(),
        }
    }

    /// The game that the table is about: the practice, the one under review, or the player's own.
    pub fn game(&self) -> &Game {
        self.layers.shown_game().unwrap_or(self.games.own())
    }

    /// The position on the table, which in a replay is not the game's.
    pub fn position(&self) -> &Position {
        self.layers.top().and_then(Layer::position).unwrap_or(self.game().position())
    }

    /// Those that are not on this table or another window's, the latest first.
    pub fn unfinished_games(&self) -> impl Iterator<Item = &Game> {
        self.games.session.waiting.unfinished()
    }

    pub fn calendar(&self, variant: Variant) -> Calendar {
        let games = self.unfinished_games().chain([self.games.own()]);
        Calendar::of(self.results.cache.records(), games, variant)
    }

    /// Whether another try could raise the medal of a `win`.
    pub fn gold_is_in_reach(&self, win: &Record) -> bool {
        Medal::of(win) < Some(Medal::Gold)
            && !self.games.answers.has(DealKey::of(win.variant, &win.deal))
    }

    /// The day of the daily deal that is being played, and the best medal that this try can still earn.
    pub fn medal_in_reach(&self) -> Option<(Date, Medal)> {
        let game = Some(self.games.own())
            .filter(|game| game.record().is_none() && self.layers.top().is_none())?;
        Some((game.setup().origin.date()?, Medal::for_win(game.is_unaided(), game.tally().undos)))
    }

    /// Today, if its deal of the build rule on the table has no result and is not being played.
    pub fn waiting_day(&self) -> Option<Date> {
        let (today, records) = ((self.shell.today)(), &self.results.cache.results()?.records);
        let slot = Slot::Daily(self.game().variant(), today);
        let has_result =
            || records.iter().rev().any(|record| Slot::of(record.variant, record.origin) == slot);
        (self.games.own().slot() != slot && !self.shell.is_dealing() && !has_result())
            .then_some(today)
    }

    /// Whether the table shows a game that the player has won.
    pub fn shows_win(&self) -> bool {
        self.layers.top().is_none()
            && !self.shell.is_dealing()
            && self.game().status() == Status::Won
            && self.game().record().is_some_and(Record::is_win)
    }

    /// Whether work is under way that will change what is shown.
    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.shell.wait.is_some()
            || self.games.session.waiting.is_busy()
            || self.layers.top().is_some_and(Layer::is_busy)
            || self.games.answers.is_busy()
            || self.analysis.is_busy()
            || self.mistakes.is_busy()
            || self.learning.is_busy()
            || self.results.is_busy()
            || self.themes.is_busy()
    }
}

/// The game is saved once more, so that the window that closes last is the one that is resumed.
impl Drop for Model {
    fn drop(&mut self) {
        self.games.session.close(&mut self.shell.store);
    }
}
