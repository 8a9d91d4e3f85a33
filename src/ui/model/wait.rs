//! What the player has asked for that needs the disk or the maker of deals.
//!
//! The mode stays as it is meanwhile, so a wait that is cancelled or fails has changed nothing.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::drill::Puzzle;
use crate::ui::services::Seconds;

use super::Model;
use super::event::{Event, Request};
use super::panels::Dialog;
use crate::game::{History, Record};
use crate::rules::Variant;
use crate::store::{Fault, Wanted};
use crate::text::t;
use crate::ui::services::task::Task;

/// A disk that answers sooner is not worth a word, and keys typed meanwhile are kept.
const UNNOTICED: Seconds = 0.5;

pub(super) enum Awaited {
    DailyDeal(Variant, Date),
    SavedGame(Wanted),
    Moves(Box<Record>, Task<(Option<History>, Option<Fault>)>),
    Puzzles(Task<(VecDeque<Puzzle>, Vec<Fault>)>),
    /// The player is quitting. The task says whether all their play is on the disk.
    Saving(Task<bool>),
}

pub struct Wait {
    awaited: Awaited,
    since: Seconds,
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

impl Model {
    pub(super) fn wait_for(&mut self, awaited: Awaited) {
        self.wait = Some(Wait { awaited, since: self.now });
        self.events.push(Event::WaitChanged);
    }

    pub(super) fn stop_waiting(&mut self) {
        if self.wait.take().is_some() {
            self.events.push(Event::WaitChanged);
        }
    }

    pub(super) fn poll_wait(&mut self) {
        let Some(wait) = &self.wait else { return };
        match &wait.awaited {
            &Awaited::DailyDeal(variant, date) => self.deal_daily(variant, date),
            Awaited::SavedGame(_) if self.session.waiting.is_fetching() => {}
            &Awaited::SavedGame(wanted) => {
                self.stop_waiting();
                if !self.resume_held(wanted) {
                    self.do_without(wanted);
                }
            }
            Awaited::Moves(record, task) => {
                let Some(read) = task.poll() else { return };
                let record = Record::clone(record);
                self.stop_waiting();
                match read {
                    Ok((history, fault)) => self.review_kept_moves(record, history, fault),
                    Err(crashed) => self.warn_of_crash(&crashed),
                }
            }
            Awaited::Puzzles(task) => {
                let Some(read) = task.poll() else { return };
                self.stop_waiting();
                match read {
                    Ok((puzzles, faults)) => self.start_drill(puzzles, faults),
                    Err(crashed) => self.warn_of_crash(&crashed),
                }
            }
            Awaited::Saving(task) => {
                let Some(is_saved) = task.poll() else { return };
                self.stop_waiting();
                if is_saved.unwrap_or(false) { self.quit() } else { self.warn_of_unsaved_play() }
            }
        }
    }

    /// The window closes once the disk has all the play, or the player has agreed to lose it.
    pub(super) fn ask_to_quit(&mut self) {
        self.session.tick(false);
        let flush = self.store().flusher();
        self.wait_for(Awaited::Saving(self.waker.spawn(move |_| flush())));
    }

    pub(super) fn quit(&mut self) {
        self.may_close = true;
        self.request(Request::Close);
    }

    fn warn_of_unsaved_play(&mut self) {
        if let Some(Dialog::Unsaved) = self.panels.dialog.replace(Dialog::Unsaved) {
            self.remark(t!(unsaved_still));
        }
        self.request(Request::Raise);
    }
}
