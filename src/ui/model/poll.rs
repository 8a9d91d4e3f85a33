//! Takes in what other threads have finished, and gives them more to do.

use super::analysis::Arrival;
use super::event::Event;
use super::mode::Mode;
use super::{Model, Seconds};
use crate::game::Help;
use crate::store::Report;
use crate::text::t;

impl Model {
    pub fn poll(&mut self, now: Seconds) {
        self.now = now;
        self.poll_dealer();
        self.receive_reports();
        self.receive_file_dialogs();
        self.follow_game();
        match self.analysis.receive(self.session.game()) {
            Some(Arrival::Answer) => self.events.push(Event::Answered),
            Some(Arrival::Replay(replay)) => self.open_replay(*replay),
            None => {}
        }
        self.poll_replay();
        let shows_verdict = self.settings.live_indicator && !matches!(self.mode, Mode::Dealing(_));
        self.analysis.poll_indicator(self.session.game(), shows_verdict);
        if let Some(help) = self.analysis.help_shown() {
            self.note_help(help);
        }
        self.results.poll().into_iter().for_each(|fault| self.warn_of_fault(fault));
        self.mistakes.poll();
        self.poll_tips();
    }

    /// The results are first read when the cards are up, so that they never delay the start.
    pub fn read_results_once(&mut self) {
        if self.results.results().is_none() && !self.results.is_busy() {
            self.results.refresh(&self.session.store);
        }
    }

    /// Has the analysis and the results follow whatever has happened to the game.
    pub(super) fn follow_game(&mut self) {
        self.analysis.follow(self.session.game());
        for record in std::mem::take(&mut self.session.new_results) {
            self.end_tips();
            self.results.add_own(record.clone());
            self.suggested_level = self.level_to_suggest(&record);
        }
    }

    pub(super) fn note_help(&mut self, help: Help) {
        if !self.game().tally().help.contains(&help) {
            self.session.change(|game| game.note_help(help));
        }
    }

    fn warn_of_fault(&mut self, fault: String) {
        if self.notices.is_new_fault(&fault) {
            self.warn(fault);
        }
    }

    fn receive_reports(&mut self) {
        for report in self.store().reports() {
            match report {
                Report::Warning(fault) => self.warn_of_fault(fault.to_string()),
                Report::SavingFailed(cause) => {
                    let folder = self.store().folder().root().to_string_lossy();
                    let warning = t!(saving_stopped, folder = folder, cause = cause.to_string());
                    self.notices.about_saving = Some(warning.clone());
                    self.warn(warning);
                }
                Report::SavingResumed => {
                    if let Some(warning) = self.notices.about_saving.take() {
                        self.notices.dismiss(&warning);
                    }
                    self.remark(t!(saving_resumed));
                }
                Report::ResultsChanged => self.results.refresh(&self.session.store),
            }
        }
    }
}
