//! The thread that does all saving, so that drawing never waits for a disk.

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::claims::Claims;
use super::deal_help::DealHelp;
use super::folder::{Edit, Folder};
use super::format::Format;
use super::saved_game::SavedGame;
use super::{
    Fault, Mistakes, PuzzleAttempt, ReadyDeals, SaveFailure, Settings, WindowFrame, finished_moves,
    results,
};
use crate::game::{DealKey, GameId, Help, Standing};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// News from the store.
#[derive(Debug, PartialEq, Eq)]
pub enum Report {
    /// A file was damaged, unreadable or from a newer release.
    Warning(Fault),
    /// Sent once, with the cause, however many saves then fail.
    SavingFailed(SaveFailure),
    SavingResumed,
    /// A reset or a restore has been done.
    ResultsChanged,
}

/// What becomes of a game once it is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterSaving {
    /// This window goes on with it.
    Keep,
    /// Any window may take it up.
    SetAside,
    /// Its result is filed, and its file removed.
    Discard,
}

pub enum Job {
    Game(Box<SavedGame>, AfterSaving),
    /// Clears away a game file that is damaged or misnamed.
    ClearGameFile(PathBuf),
    /// Only what differs is written, so that another window's changes stay.
    Settings {
        old: Box<Settings>,
        new: Box<Settings>,
    },
    AnswerShown(DealKey, Help),
    Mistakes(GameId, Mistakes),
    Attempt(PuzzleAttempt),
    Window(WindowFrame),
    ReadyDeals(ReadyDeals),
    ResetResults,
    RestoreResults,
}

impl Job {
    /// Whether doing this job makes an earlier one pointless.
    fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(new, _), Self::Game(old, _)) => new.game.id() == old.game.id(),
            (Self::Mistakes(new, _), Self::Mistakes(old, _)) => new == old,
            (Self::Settings { .. } | Self::Window(_) | Self::ReadyDeals(_), _) => {
                discriminant(self) == discriminant(earlier)
            }
            _ => false,
        }
    }

    /// Whether it holds anything that the player did in a game.
    fn holds_play(&self) -> bool {
        matches!(self, Self::Game(saved, _) if *saved.game.standing() != Standing::Untouched)
    }

    fn supersede(&mut self, later: Self) {
        match (self, later) {
            (Self::Settings { new, .. }, Self::Settings { new: newer, .. }) => *new = newer,
            (earlier, later) => *earlier = later,
        }
    }
}

pub enum Request {
    Do(Job),
    /// Answered once everything before it has been tried, with whether all play is saved.
    Flush(Sender<bool>),
}

pub struct Writer {
    pub folder: Folder,
    pub claims: Claims,
    pub report: Box<dyn Fn(Report) + Send>,
    /// Games whose results this thread has filed.
    pub filed: HashSet<GameId>,
}

impl Writer {
    /// A job that fails stays in the queue, and is tried again until it works or is superseded.
    pub fn run(mut self, requests: &Receiver<Request>) {
        let mut queue: Vec<Job> = Vec::new();
        let mut failing = false;
        loop {
            let patience = if queue.is_empty() { Duration::MAX } else { RETRY_AFTER };
            let first = match requests.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            let mut waiting = Vec::new();
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Do(job) => {
                        match queue.iter_mut().find(|earlier| job.supersedes(earlier)) {
                            Some(earlier) => earlier.supersede(job),
                            None => queue.push(job),
                        }
                    }
                    Request::Flush(answer) => waiting.push(answer),
                }
            }
            match (self.work_through(&mut queue), failing) {
                (Err(failure), false) => (self.report)(Report::SavingFailed(failure)),
                (Ok(()), true) => (self.report)(Report::SavingResumed),
                _ => {}
            }
            failing = !queue.is_empty();
            for answer in waiting {
                // The asker may have stopped waiting.
                let _ = answer.send(!queue.iter().any(Job::holds_play));
            }
        }
    }

    fn work_through(&mut self, queue: &mut Vec<Job>) -> Result<(), SaveFailure> {
        if queue.is_empty() {
            return Ok(());
        }
        let folder = self.folder.clone();
        let edit = folder.edit()?;
        let mut outcome = Ok(());
        queue.retain_mut(|job| {
            // A damaged file goes only once what was recovered from it has been saved.
            if outcome.is_err() && matches!(job, Job::ClearGameFile(_)) {
                return true;
            }
            self.perform(&edit, job).map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }

    fn perform(&mut self, edit: &Edit, job: &mut Job) -> Result<(), SaveFailure> {
        let done = match job {
            Job::Game(saved, _) if !self.claims.claim(saved.game.id())? => {
                return Err(SaveFailure::GameInUse);
            }
            Job::Game(saved, afterwards) => self.save_game(edit, saved, *afterwards),
            Job::ClearGameFile(path) => self.replace::<SavedGame>(edit, path, None),
            Job::Settings { old, new } => {
                let path = self.folder.settings();
                let mut stored = self
                    .folder
                    .load::<Settings>(&path)
                    .value
                    .unwrap_or_else(|| Settings::clone(old));
                stored.apply_change(old, new);
                self.replace(edit, &path, Some(&stored))
            }
            Job::AnswerShown(deal, how) => {
                let path = self.folder.deal_help(*deal);
                let mut all =
                    self.folder.load::<DealHelp>(&path).value.map(|old| old.0).unwrap_or_default();
                all.insert(*how);
                self.replace(edit, &path, Some(&DealHelp(all)))
            }
            Job::Mistakes(id, mistakes) => {
                self.replace(edit, &self.folder.mistakes(*id), Some(mistakes))
            }
            Job::Attempt(attempt) => self.replace(edit, &attempt.path(&self.folder), Some(attempt)),
            Job::Window(size) => self.replace(edit, &self.folder.window(), Some(size)),
            Job::ReadyDeals(deals) => self.replace(edit, &self.folder.ready_deals(), Some(deals)),
            Job::ResetResults => {
                results::reset(edit).map(|()| (self.report)(Report::ResultsChanged))
            }
            Job::RestoreResults => {
                results::restore(edit).map(|()| (self.report)(Report::ResultsChanged))
            }
        };
        Ok(done?)
    }

    /// A result is first written into the game's own file. From that instant it cannot be lost,
    /// and whatever is cut short here is done again at the next start, without counting twice.
    fn save_game(
        &mut self,
        edit: &Edit,
        saved: &mut SavedGame,
        afterwards: AfterSaving,
    ) -> io::Result<()> {
        let id = saved.game.id();
        let path = self.folder.game(id);

        let was_filed = || self.folder.load::<SavedGame>(&path).value.is_some_and(|old| old.filed);
        saved.filed |= self.filed.contains(&id) || saved.unfiled_result().is_some() && was_filed();
        if let Some(record) = saved.unfiled_result() {
            self.replace(edit, &path, Some(saved))?;
            self.keep_moves(edit, saved)?;
            if let Some(warning) = results::add(edit, record)? {
                (self.report)(Report::Warning(warning));
            }
            self.filed.insert(id);
            saved.filed = true;
        } else if afterwards != AfterSaving::Keep {
            // Version 1 filed its results without their moves.
            self.keep_moves(edit, saved)?;
        }
        self.replace(edit, &path, (afterwards != AfterSaving::Discard).then_some(&*saved))?;
        match afterwards {
            AfterSaving::Keep => {}
            AfterSaving::SetAside => self.claims.release(id),
            AfterSaving::Discard => self.claims.forget(id),
        }
        Ok(())
    }

    fn keep_moves(&self, edit: &Edit, saved: &SavedGame) -> io::Result<()> {
        let missing = finished_moves::missing_for(&self.folder, &saved.game);
        missing.map_or(Ok(()), |(path, moves)| self.replace(edit, &path, Some(&moves)))
    }

    /// Looks at the file again, since it may have been edited or damaged while the program ran.
    fn replace<T: Format>(&self, edit: &Edit, path: &Path, new: Option<&T>) -> io::Result<()> {
        let old = self.folder.load::<T>(path);
        let warning = old.warning();
        edit.replace(&old, new)?;
        if let Some(warning) = warning {
            (self.report)(Report::Warning(warning));
        }
        Ok(())
    }
}
