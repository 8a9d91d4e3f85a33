//! Hands each feature its turn to take in what other threads have finished.

use super::Model;
use super::analysis::Arrival;
use super::layers::Layer;
use super::mistakes::Drill;
use super::play::PlayAction;
use super::replay::{Replay, Subject};
use super::review::Walkthrough;
use super::shell::{Awaited, Dialog, Event, Topic};
use crate::game::Help;
use crate::rules::Status;
use crate::store::{Fault, Report};
use crate::text::t;
use crate::ui::services::Seconds;

impl Model {
    pub fn poll(&mut self, now: Seconds) {
        self.shell.now = now;
        // The results are read once the cards are up, so work that waits for them cannot delay that.
        let are_cards_up = self.results.cache.results().is_some();
        self.with_games(|games, sight, shell| games.poll(sight, are_cards_up, shell));
        self.follow();
        self.poll_wait();
        self.receive_reports();
        self.themes.poll(&mut self.shell);
        self.mistakes.poll(&mut self.shell);
        let is_learning = matches!(self.shell.panels.dialog, Some(Dialog::Learn))
            || self.layers.round().is_some();
        self.learning.poll(is_learning, &mut self.shell);
        self.poll_analysis();
        // A question about the position on show must not be about another by the time it is answered.
        if let (Some(top), None, None) =
            (self.layers.0.last_mut(), &self.shell.panels.dialog, &self.shell.wait)
        {
            top.poll(&mut self.shell);
        }
        if self.results.poll(&mut self.shell) {
            self.tips.follow_results(self.results.cache.results());
            self.with_games(|games, sight, shell| games.dealing(sight, shell).recall_deal());
            if let Some(Dialog::Calendar) = self.shell.panels.dialog {
                self.look_up_days();
            }
        }
        if self.is_in_play() && self.game().status() == Status::Playing {
            self.tips.poll(self.games.own(), &mut self.shell);
        }
        self.follow();
    }

    /// Brings the game's time up to now. From here it runs only if the player can play.
    pub fn tick(&mut self, is_in_view: bool) {
        let panels = &self.shell.panels;
        let is_clear =
            panels.dialog.is_none() && panels.drawer.is_none() && self.layers.top().is_none();
        let can_move = self.is_in_play() && self.game().status() == Status::Playing;
        self.games.session.tick(is_in_view && is_clear && can_move, &mut self.shell.store);
    }

    fn poll_wait(&mut self) {
        let shell = &mut self.shell;
        let found = match shell.wait.as_ref().map(|wait| &wait.awaited) {
            Some(Awaited::Saving(task)) if let Some(is_saved) = task.poll() => {
                shell.stop_waiting();
                return shell.quit_if(is_saved.unwrap_or(false));
            }
            Some(Awaited::Review(task)) if let Some(read) = task.poll() => {
                read.map(|(game, fault)| {
                    let review = game.map(|game| Walkthrough::new(game, shell).into());
                    (review.map(Layer::Review), Vec::from_iter(fault))
                })
            }
            Some(Awaited::Drill(task)) if let Some(read) = task.poll() => {
                read.map(|(mistakes, faults)| {
                    (Drill::new(mistakes).map(|drill| Layer::Drill(drill.into())), faults)
                })
            }
            _ => return,
        };
        shell.stop_waiting();
        match found {
            Ok((layer, faults)) => self.study(layer, faults),
            Err(crashed) => shell.warn_of_crash(&crashed),
        }
    }

    /// A review or a drill of finished games takes the place of whatever lay on the table.
    fn study(&mut self, layer: Option<Layer>, faults: Vec<Fault>) {
        if let Some(layer) = layer {
            self.shell.panels.dialog = None;
            self.layers.0.clear();
            self.cover(layer, Event::ReplayChanged);
        } else {
            self.shell.remark(t!(review_no_moves));
        }
        self.shell.warn_of_faults(faults);
        self.follow();
    }

    fn poll_analysis(&mut self) {
        let (game, shows_verdict) =
            (self.layers.played_game(self.games.own()), self.shows_indicator());
        self.analysis.poll_indicator(game, shows_verdict);
        self.analysis.poll_comparison(game, &mut self.shell);
        match self.analysis.receive(game) {
            Some(Arrival::Answer) if self.layers.watched().is_some() => {
                self.shell.remark(t!(way_back_none))
            }
            Some(Arrival::Answer) => self.shell.events.push(Event::Answered),
            Some(Arrival::Win(line)) => self.watch(Replay::of_win(self.position(), line)),
            Some(Arrival::WayBack(length)) => {
                self.note_help(Help::Check);
                if let Some(Layer::Replay(timeline)) = self.layers.0.last_mut() {
                    timeline.subject = Subject::OwnMoves(Some(length));
                    timeline.line.seek(length);
                    self.shell.events.push(Event::ReplayChanged);
                } else {
                    self.play(PlayAction::BackTo(length));
                    self.shell.remark(t!(way_back_found, moves = length));
                }
            }
            None => {}
        }
    }

    fn receive_reports(&mut self) {
        let shell = &mut self.shell;
        for report in shell.store.reports() {
            match report {
                Report::Warning(fault) => shell.warn_of_faults([fault]),
                Report::SavingFailed(cause) => {
                    let folder = shell.store.folder().root().to_string_lossy();
                    let warning = t!(saving_stopped, folder = folder, cause = cause.to_string());
                    shell.warn(Topic::Saving, warning);
                }
                Report::SavingResumed => {
                    shell.notices.withdraw(Topic::Saving);
                    shell.remark(t!(saving_resumed));
                }
                Report::ResultsChanged => self.results.cache.refresh(shell),
            }
        }
    }
}
