//! Everything that the window knows, with no drawing, so that it runs without a window.
//!
//! [`Model::update`] applies an [`Action`](action::Action) if the [`Mode`] allows it, and
//! [`Model::poll`] takes in finished work. Both leave [`Event`]s for speech and motion to follow.

pub mod action;
pub mod analysis;
pub mod command;
pub mod drill;
pub mod games;
pub mod lesson;
pub mod mode;
pub mod play;
mod poll;
pub mod replay;
mod replaying;
pub mod results;
pub mod review;
mod reviewing;
pub mod shell;
#[cfg(test)]
mod tests;
pub mod themes;
pub mod tips;
mod update;
mod wait;

use jiff::civil::Date;

use self::analysis::Analysis;
use self::games::{Games, Start};
use self::lesson::Lesson;
use self::mode::{Mode, Scope};
use self::replay::Replay;
use self::results::Scoreboard;
use self::shell::Shell;
use self::shell::event::Event;
use self::themes::Themes;
use self::tips::Tips;
use crate::game::{DealKey, Game, Medal, Record, Slot};
use crate::rules::{Position, Status, Variant};
use crate::stats::Calendar;
use crate::store::Store;
use crate::theme::Library;
use crate::ui::services::past_mistakes::PastMistakes;
use crate::ui::services::task::Waker;
use crate::ui::services::theme_files::ThemeFiles;

pub struct Model {
    pub mode: Mode,
    pub analysis: Analysis,
    pub results: Scoreboard,
    pub mistakes: PastMistakes,
    pub tips: Tips,
    pub themes: Themes,
    pub shell: Shell,
    /// What has happened since the window last took them, in order.
    pub events: Vec<Event>,
    pub games: Games,
}

/// The game is saved once more, so that the window that closes last is the one that is resumed.
impl Drop for Model {
    fn drop(&mut self) {
        self.games.session.close(&mut self.shell.store);
    }
}

impl Model {
    pub fn new(store: Store, library: Library, start: Start, waker: Waker) -> Self {
        let mut shell = Shell::new(store, waker.clone());
        Self {
            mode: Mode::Playing,
            analysis: Analysis::new(waker.clone()),
            results: Scoreboard::default(),
            mistakes: PastMistakes::default(),
            tips: Tips::default(),
            themes: Themes::new(ThemeFiles { folder: shell.store.folder().clone(), library }),
            games: Games::new(start, &mut shell),
            shell,
            events: Vec::new(),
        }
    }

    /// The game that the table is about: the practice, the one under review, or the player's own.
    pub fn game(&self) -> &Game {
        match &self.mode {
            Mode::Practising(practice) => &practice.game,
            mode => mode.reviewed_game().unwrap_or(self.games.own()),
        }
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
        Medal::of(win) == Some(Medal::Silver)
            && !self.games.session.has_had_help(DealKey::of(win.variant, &win.deal))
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

    pub fn replay(&self) -> Option<&Replay> {
        self.mode.replay()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.replay()?.lesson.as_ref()
    }

    /// Whether a move on the table would be taken as the answer at a marked move.
    pub fn is_asking(&self) -> bool {
        self.shell.wait.is_none() && self.lesson().is_some_and(Lesson::is_asking)
    }

    /// While something is awaited, the cards are left alone.
    pub fn permits(&self, scope: Scope) -> bool {
        self.mode.allows(scope)
            && (self.shell.wait.is_none() || matches!(scope, Scope::Window | Scope::OtherGame))
    }

    /// It speaks of the game that is being played, so a review has none.
    pub fn shows_indicator(&self) -> bool {
        self.shell.settings.live_indicator
            && !self.shell.is_dealing()
            && (self.replay().is_none()
                || self.mode.practice().is_some()
                || self.mode.reviewed_game().is_none())
    }

    /// The position on the table, which in a replay is not the game's.
    pub fn position(&self) -> &Position {
        self.replay().map_or(self.game().position(), Replay::position)
    }

    /// Whether the cards on the table are the game's, and can be moved.
    pub fn takes_moves(&self) -> bool {
        self.permits(Scope::Game) && self.game().status() != Status::Won
    }

    /// Whether the table shows a game that the player has won.
    pub fn shows_win(&self) -> bool {
        matches!(self.mode, Mode::Playing)
            && !self.shell.is_dealing()
            && self.game().status() == Status::Won
            && self.game().is_players_win()
    }

    /// Whether work is under way that will change what is shown.
    pub fn is_busy(&self) -> bool {
        self.shell.wait.is_some()
            || self.games.session.waiting.is_busy()
            || self.analysis.is_busy()
            || self.replay().is_some_and(Replay::is_busy)
            || self.replay().and_then(Replay::reviewed).is_some_and(review::Reviewed::is_busy)
            || self.lesson().is_some_and(Lesson::is_busy)
            || self.mistakes.is_busy()
            || self.results.is_busy()
            || self.themes.is_busy()
    }

    /// Brings the game's time up to now. From here it runs only if the player can play.
    pub fn tick(&mut self, is_in_view: bool) {
        let is_clear = self.shell.panels.dialog.is_none() && self.shell.panels.drawer.is_none();
        let can_move = self.takes_moves() && self.game().status() == Status::Playing;
        self.games.session.tick(
            is_in_view && is_clear && can_move && matches!(self.mode, Mode::Playing),
            &mut self.shell.store,
        );
    }

    pub fn clock_is_running(&self) -> bool {
        self.games.session.clock_is_running()
    }
}
