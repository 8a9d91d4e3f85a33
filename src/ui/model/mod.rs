//! Everything that the window knows, with no drawing, so that it runs without a window.
//!
//! [`Model::update`] applies an [`Action`](action::Action) if the [`Mode`] allows it, and
//! [`Model::poll`] takes in finished work. Both leave [`Event`]s for speech and motion to follow.

pub mod action;
pub mod analysis;
pub mod command;
mod daily;
mod dealing;
pub mod event;
pub mod mode;
mod notices;
pub mod panels;
mod playing;
mod poll;
pub mod replay;
mod replaying;
pub mod review;
mod reviewing;
mod session;
#[cfg(test)]
mod tests;
mod themes;
mod tips;
mod update;

use jiff::civil::Date;

use self::analysis::Analysis;
use self::event::Event;
use self::mode::Mode;
use self::notices::Notices;
use self::panels::Panels;
use self::replay::Replay;
use self::session::Session;
pub use self::session::Start;
use crate::game::{DealKind, Game};
use crate::rules::{Position, Status};
use crate::store::{Settings, Store, Tip};
use crate::theme::Library;
use crate::ui::services::dealer::Dealer;
use crate::ui::services::file_dialogs::{FileDialogs, Removed};
use crate::ui::services::mistake_counts::MistakeCounts;
use crate::ui::services::results_cache::ResultsCache;
use crate::ui::services::task::Waker;

/// A reading of the window's own clock.
pub type Seconds = f64;

pub struct Model {
    pub settings: Settings,
    pub mode: Mode,
    pub analysis: Analysis,
    pub results: ResultsCache,
    pub mistakes: MistakeCounts,
    pub notices: Notices,
    pub panels: Panels,
    /// The tip on show, and how many moves have been made under it.
    pub tip: Option<(Tip, u8)>,
    /// The level that the player's latest results suggest.
    pub suggested_level: Option<DealKind>,
    /// Those that can be put back, the latest last.
    pub removed_themes: Vec<Removed>,
    /// There, winit takes no dropped files, and may draw the title bar itself.
    pub is_on_wayland: bool,
    pub file_dialogs: FileDialogs,
    /// Gives the local date. Tests have their own.
    pub today: fn() -> Date,
    session: Session,
    /// The review that the player is practising from.
    practised: Option<Box<Replay>>,
    dealer: Dealer,
    events: Vec<Event>,
    waker: Waker,
    now: Seconds,
    /// The player has been told what quitting loses.
    quits_anyway: bool,
}

impl Model {
    pub fn new(mut store: Store, library: Library, start: Start, waker: Waker) -> Self {
        let (settings, mut dealer) =
            (store.load_settings(), Dealer::new(&mut store, waker.clone()));
        Self {
            tip: None,
            suggested_level: None,
            removed_themes: Vec::new(),
            is_on_wayland: false,
            today: crate::ai::daily::today,
            mode: Mode::Playing,
            analysis: Analysis::new(waker.clone()),
            results: ResultsCache::new(waker.clone()),
            mistakes: MistakeCounts::default(),
            practised: None,
            notices: Notices::default(),
            panels: Panels::default(),
            file_dialogs: FileDialogs::new(waker.clone(), store.folder().clone(), library),
            session: Session::start(store, start, |variant, store| {
                dealer.take(variant, settings.new_deals, &[], store)
            }),
            settings,
            dealer,
            events: vec![Event::GameShown],
            waker,
            now: 0.0,
            quits_anyway: false,
        }
    }

    pub fn store(&self) -> &Store {
        &self.session.store
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Mode::Replaying(replay) = &self.mode { Some(replay) } else { None }
    }

    /// The position on the table, which in a replay is not the game's.
    pub fn position(&self) -> &Position {
        self.replay().map_or(self.game().position(), Replay::position)
    }

    pub fn is_dealing(&self) -> bool {
        matches!(self.mode, Mode::Dealing(_))
    }

    /// Whether the cards on the table are the game's, and can be moved.
    pub fn takes_moves(&self) -> bool {
        self.mode.allows(mode::Scope::Game) && self.game().status() != Status::Won
    }

    /// Whether the table shows a game that the player has won.
    pub fn shows_win(&self) -> bool {
        self.mode.allows(mode::Scope::Game)
            && self.game().status() == Status::Won
            && self.game().is_players_win()
            && !self.is_practising()
    }

    /// Whether work is under way that will change what is shown.
    pub fn is_busy(&self) -> bool {
        self.is_dealing()
            || self.analysis.is_busy()
            || self.replay().is_some_and(Replay::is_busy)
            || self.replay().and_then(Replay::reviewed).is_some_and(review::Reviewed::is_busy)
            || self.mistakes.is_busy()
            || self.results.is_busy()
            || self.file_dialogs.is_busy()
    }

    /// Brings the game's time up to now. From here it runs only if the player can play.
    pub fn tick(&mut self, is_in_view: bool) {
        let is_clear = self.panels.dialog.is_none() && self.panels.drawer.is_none();
        let can_move = self.takes_moves() && self.game().status() == Status::Playing;
        self.session.tick(is_in_view && is_clear && can_move && !self.is_practising());
    }

    pub fn clock_is_running(&self) -> bool {
        self.session.clock_is_running()
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn remark(&mut self, text: String) {
        self.notices.remark(text.clone(), self.now);
        self.events.push(Event::Said(text));
    }

    pub fn warn(&mut self, text: String) {
        if self.notices.warn(&text) {
            self.events.push(Event::Said(text));
        }
    }
}
