//! Takes in what other threads have finished, and gives them more to do.

use std::collections::BTreeSet;

use super::Model;
use super::analysis::Arrival;
use super::shell::event::Event;
use super::shell::notices::Topic;
use super::shell::panels::Dialog;
use crate::game::{DealKey, Help};
use crate::rules::Status;
use crate::store::Report;
use crate::text::t;
use crate::ui::services::Seconds;

impl Model {
    pub fn poll(&mut self, now: Seconds) {
        self.shell.now = now;
        let are_cards_up = self.results.cache.results().is_some();
        self.with_games(|games, sight, shell| games.poll(sight, are_cards_up, shell));
        self.follow_game();
        self.poll_wait();
        self.receive_reports();
        self.themes.poll(&mut self.shell);
        self.follow_game();
        self.poll_analysis();
        self.poll_replay();
        self.receive_results();
        if self.takes_moves() && self.game().status() == Status::Playing {
            self.tips.poll(self.games.own(), &mut self.shell);
        }
        self.follow_game();
    }

    /// Has the analysis and the results follow whatever has happened to the game.
    pub(super) fn follow_game(&mut self) {
        while !self.shell.events.is_empty() {
            let event = self.shell.events.remove(0);
            if let Event::GameShown = event {
                self.mode = super::mode::Mode::Playing;
                self.analysis.dismiss();
            }
            self.tips.follow_event(&event, self.games.own(), &mut self.shell);
            self.events.push(event);
        }
        self.analysis.follow(self.mode.played_game(self.games.own()));
        for record in std::mem::take(&mut self.games.session.new_results) {
            self.results.cache.add_own(record.clone());
            self.tips.follow_result(&record, self.results.cache.records(), &mut self.shell);
        }
    }

    fn poll_analysis(&mut self) {
        match self.analysis.receive(self.mode.played_game(self.games.own())) {
            Some(Arrival::Answer) => self.shell.events.push(Event::Answered),
            Some(Arrival::Replay(replay)) => self.open_replay(*replay),
            Some(Arrival::WayBack(length)) => {
                self.note_help(Help::Check);
                self.play(super::play::PlayAction::BackTo(length));
                self.shell.remark(t!(way_back_found, moves = length));
            }
            None => {}
        }
        let shows_verdict = self.shows_indicator();
        self.analysis.poll_indicator(self.mode.played_game(self.games.own()), shows_verdict);
        if let Some(help) = self.analysis.help_shown() {
            self.note_help(help);
        }
    }

    fn receive_results(&mut self) {
        if self.results.poll(&mut self.shell) {
            self.tips.follow_results(self.results.cache.results());
            self.with_games(|games, sight, shell| games.dealing(sight, shell).recall_deal());
            self.ask_about_silver_days();
        }
        if let Some(fault) = self.mistakes.poll(&self.shell.store) {
            self.shell.warn(Topic::Other, fault);
        }
    }

    /// The calendar offers gold only for a deal that has had no help since its win.
    fn ask_about_silver_days(&self) {
        if matches!(self.shell.panels.dialog, Some(Dialog::Calendar)) {
            let wins = self.calendar(self.game().variant()).wins;
            for win in wins.values().filter(|win| self.gold_is_in_reach(win)) {
                self.shell.store.share_help(DealKey::of(win.variant, &win.deal), BTreeSet::new());
            }
        }
    }

    fn receive_reports(&mut self) {
        for report in self.shell.store.reports() {
            match report {
                Report::Warning(fault) => self.shell.warn_of_faults([fault]),
                Report::SavingFailed(cause) => {
                    let folder = self.shell.store.folder().root().to_string_lossy();
                    self.shell.warn(
                        Topic::Saving,
                        t!(saving_stopped, folder = folder, cause = cause.to_string()),
                    );
                }
                Report::SavingResumed => {
                    self.shell.notices.withdraw(Topic::Saving);
                    self.shell.remark(t!(saving_resumed));
                }
                Report::ResultsChanged => self.results.cache.refresh(&self.shell),
                Report::Help(deal, help) => {
                    self.games.session.add_help(deal, help, &mut self.shell.store)
                }
            }
        }
    }
}
