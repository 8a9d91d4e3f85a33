//! Settings, saved games and results in the config directory. `docs/files.md` has the formats.

mod attempts;
mod claims;
mod deal_help;
mod disk;
mod export;
mod fault;
mod finished_moves;
mod folder;
mod format;
mod language_tag;
mod mistakes;
mod ready_deals;
mod recovery;
mod results;
mod saved_game;
mod settings;
mod shelf;
mod steps;
#[cfg(test)]
mod tests;
mod window;
mod writer;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::game::{DealKey, Game, GameId, Help, Slot};
use crate::rules::Variant;
pub use attempts::PuzzleAttempt;
use claims::Claims;
pub use deal_help::DealHelp;
pub use export::write_csv;
pub use fault::{Condition, Fault, SaveFailure};
pub use finished_moves::read_finished_moves;
pub use folder::Folder;
use format::{Format, Loaded};
pub use language_tag::LanguageTag;
pub use mistakes::{Mistake, Mistakes};
pub use ready_deals::ReadyDeals;
pub use results::{Fingerprint, Results};
use saved_game::SavedGame;
pub use settings::{Animation, Appearance, InterfaceSize, Settings, Tip};
pub use shelf::{Shelf, Wanted};
pub use window::WindowFrame;
pub use writer::Report;
use writer::{AfterSaving, Job, Request, Writer};

/// How long quitting waits for a disk that does not answer.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

/// One window's access to the config directory. Saving returns at once.
pub struct Store {
    folder: Folder,
    claims: Claims,
    requests: Sender<Request>,
    reports: (Sender<Report>, Receiver<Report>),
    /// Games that are over, though a failing disk may still hold their files.
    discarded: HashSet<GameId>,
    latest_save: Timestamp,
    /// Set when the store closes with all the play on the disk.
    pub closed_saved: Arc<AtomicBool>,
    /// Only the window that holds this uses the stored deals, so that each is dealt once.
    ready_deals_lock: Option<std::fs::File>,
}

impl Store {
    /// `wake` is called from another thread whenever there is a report.
    pub fn open(folder: Folder, wake: impl Fn() + Send + 'static) -> Self {
        let claims = Claims::new(folder.clone());
        let reports = mpsc::channel();
        let sender = reports.0.clone();
        let report = Box::new(move |report| {
            if sender.send(report).is_ok() {
                wake();
            }
        });
        let writer = Writer {
            folder: folder.clone(),
            claims: claims.clone(),
            report,
            filed: HashSet::new(),
        };
        let (requests, queue) = mpsc::channel();
        std::thread::spawn(move || writer.run(&queue));
        let mut store = Self {
            folder,
            claims,
            requests,
            reports,
            discarded: HashSet::new(),
            latest_save: Timestamp::MIN,
            closed_saved: Arc::default(),
            ready_deals_lock: None,
        };
        store.tidy_games();
        store
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports.1.try_iter().collect()
    }

    pub fn load_settings(&self) -> Settings {
        self.load(&self.folder.settings(), |read: Settings| Job::Settings {
            old: Box::new(read.clone()),
            new: Box::new(read),
        })
    }

    pub fn has_window(&self) -> bool {
        self.folder.window().exists()
    }

    pub fn load_window(&self) -> WindowFrame {
        self.load(&self.folder.window(), Job::Window)
    }

    /// There are none if another window has claimed them.
    pub fn claim_ready_deals(&mut self) -> ReadyDeals {
        let path = self.folder.ready_deals();
        self.ready_deals_lock = self.folder.try_lock(&path.with_extension("lock")).ok().flatten();
        self.ready_deals_lock
            .as_ref()
            .map(|_| self.load(&path, Job::ReadyDeals))
            .unwrap_or_default()
    }

    pub fn change_settings(&self, old: &Settings, new: &Settings) {
        self.send(Job::Settings { old: old.clone().into(), new: new.clone().into() });
    }

    pub fn save_window(&self, size: WindowFrame) {
        self.send(Job::Window(size));
    }

    pub fn save_ready_deals(&self, deals: &ReadyDeals) {
        if self.ready_deals_lock.is_some() {
            self.send(Job::ReadyDeals(deals.clone()));
        }
    }

    /// Takes up the game saved last that no window has open, or one variant's own game. It waits
    /// for the disk.
    pub fn resume_latest(&self, variant: Option<Variant>) -> Option<Game> {
        match variant {
            Some(variant) => self.shelf().take(Wanted::In(Slot::Own(variant))),
            None => self.shelf().take_latest(),
        }
    }

    pub fn shelf(&self) -> Shelf {
        Shelf {
            folder: self.folder.clone(),
            claims: self.claims.clone(),
            discarded: self.discarded.clone(),
        }
    }

    pub fn note_answer_shown(&self, deal: DealKey, how: Help) {
        self.send(Job::AnswerShown(deal, how));
    }

    pub fn save_attempt(&self, attempt: PuzzleAttempt) {
        self.send(Job::Attempt(attempt));
    }

    pub fn save_mistakes(&self, id: GameId, mistakes: Mistakes) {
        self.send(Job::Mistakes(id, mistakes));
    }

    /// Saves a game, and files its result if it has one.
    pub fn save_game(&mut self, game: &Game) {
        self.send_game(game.clone(), AfterSaving::Keep);
    }

    /// Lets go of a game. One in progress stays on the disk; any other has its result filed and
    /// its file removed.
    pub fn close_game(&mut self, game: Game) {
        if game.is_in_progress() {
            self.send_game(game, AfterSaving::SetAside);
        } else {
            self.discarded.insert(game.id());
            self.send_game(game, AfterSaving::Discard);
        }
    }

    /// Saves a game under its new id. The file of its `old` one goes only once that has worked.
    pub fn save_renamed(&mut self, game: &Game, old: GameId) {
        self.save_game(game);
        self.discarded.insert(old);
        self.send(Job::ClearGameFile(self.folder.game(old)));
    }

    pub fn reset_results(&self) {
        self.send(Job::ResetResults);
    }

    pub fn restore_results(&self) {
        self.send(Job::RestoreResults);
    }

    /// Waits until everything asked for so far has been tried. Returns whether every move and
    /// result is on the disk.
    pub fn flush(&self) -> bool {
        self.flusher()()
    }

    /// [`Self::flush`], for another thread to call.
    pub fn flusher(&self) -> impl FnOnce() -> bool + Send + use<> {
        let requests = self.requests.clone();
        move || {
            let (answer, answered) = mpsc::channel();
            requests.send(Request::Flush(answer)).is_ok()
                && answered.recv_timeout(FLUSH_PATIENCE) == Ok(true)
        }
    }

    fn load<T: Format + Default + Clone>(&self, path: &Path, job: fn(T) -> Job) -> T {
        let loaded = self.folder.load::<T>(path);
        if let Some(fault) = loaded.warning() {
            self.warn(fault);
        }
        let needs_repair = loaded.needs_repair();
        let value = loaded.value.unwrap_or_default();
        if needs_repair {
            self.send(job(value.clone()));
        }
        value
    }

    fn warn(&self, fault: Fault) {
        // The receiver lives in this same struct.
        let _ = self.reports.0.send(Report::Warning(fault));
    }

    fn send_game(&mut self, game: Game, afterwards: AfterSaving) {
        // Later saves must sort later, even if the system's clock is set back.
        let next = self.latest_save.checked_add(SignedDuration::from_nanos(1));
        self.latest_save = Timestamp::now().max(next.unwrap_or(Timestamp::MIN));
        let saved = SavedGame { game, saved: self.latest_save, filed: false };
        self.send(Job::Game(saved.into(), afterwards));
    }

    fn send(&self, job: Job) {
        if self.requests.send(Request::Do(job)).is_err() {
            let _ = self.reports.0.send(Report::SavingFailed(SaveFailure::WriterStopped));
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.closed_saved.store(self.flush(), Ordering::SeqCst);
        self.claims.release_all();
    }
}

/// The saved game that was played last, and what is wrong with any game files. Changes nothing.
pub fn last_played(folder: &Folder) -> (Option<Game>, Vec<Fault>) {
    let all = SavedGame::read_all(folder);
    let faults = all.iter().filter_map(Loaded::fault).collect();
    let last =
        all.into_iter().filter_map(|loaded| loaded.value).find(|saved| !saved.was_abandoned());
    (last.map(|saved| saved.game), faults)
}

/// Whichever window has them.
#[cfg(test)]
pub fn all_games(folder: &Folder) -> Vec<Game> {
    SavedGame::read_all(folder).into_iter().filter_map(|loaded| Some(loaded.value?.game)).collect()
}
