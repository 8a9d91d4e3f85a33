//! Takes in what other threads have finished, and gives them more to do.

use std::time::Duration;

use egui::Context;

use super::action::Action;
use super::advisor::{Answer, Question};
use super::app::App;
use super::errands::Done;
use super::state::Mode;
use super::table::pace;
use super::words;
use crate::game::{Author, Help};
use crate::rules::Status;
use crate::store::{Report, Settings};

/// Seconds from one of the coach's moves to the next, at normal speed.
const COACH_STEP: f64 = 0.7;

impl App {
    pub(super) fn receive_art(&mut self, ctx: &Context) {
        let mut settings = self.state.settings.clone();
        for warning in self.art.receive(ctx, &mut settings) {
            self.notices.warn(warning);
        }
        self.change_settings(settings);
    }

    pub(super) fn receive_work(&mut self, ctx: &Context) {
        self.state.session.tend_deals(self.state.settings.new_deals);
        self.follow_game(ctx);
        self.receive_reports();
        self.receive_errands(ctx);
        self.receive_advice();
        self.play_for_coach(ctx);
        self.tend_ledger();
    }

    /// What this frame's actions have made necessary.
    pub(super) fn start_work(&mut self, ctx: &Context) {
        self.state.session.tend_deals(self.state.settings.new_deals);
        self.follow_game(ctx);
        self.tend_outlook();
    }

    fn receive_reports(&mut self) {
        for report in self.state.session.store.reports() {
            match report {
                Report::Warning(fault) => self.notices.warn_once(fault.to_string()),
                Report::SavingFailed(cause) => self.notices.saving_failed(format!(
                    "Saving to {} has stopped: {cause}. Play on: everything is saved as soon as it can be.",
                    self.state.session.store.folder().root().display()
                )),
                Report::SavingResumed => self.notices.saving_resumed(),
                Report::ResultsChanged => {
                    self.state.session.results.clear();
                    self.ledger.refresh();
                }
            }
        }
    }

    fn receive_errands(&mut self, ctx: &Context) {
        for done in self.errands.finished() {
            match done {
                Done::Cancelled => {}
                Done::PictureAdded(background) => {
                    self.panels.look_for_themes();
                    self.perform(
                        ctx,
                        Action::ChangeSettings(Settings {
                            background,
                            ..self.state.settings.clone()
                        }),
                    );
                }
                Done::Told(text) => self.notices.remark(text),
                Done::Failed(text) => self.notices.warn(text),
            }
        }
    }

    fn receive_advice(&mut self) {
        let is_watching = matches!(self.state.mode, Mode::Watching { .. });
        if self.state.advisor.receive(self.state.session.game()) && !is_watching {
            self.table.let_go();
            self.announce_answer();
        }
        self.tend_outlook();
        let help = if is_watching { Some(Help::Coach) } else { self.state.advisor.help_shown() };
        if let Some(help) = help.filter(|help| !self.state.game().tally().help.contains(help)) {
            self.state.session.change(|game| game.note_help(help));
        }
    }

    pub(super) fn announce_answer(&mut self) {
        if let Some(answer) = &self.state.advisor.answer {
            let (headline, detail) = words::answer(answer, self.state.position());
            self.notices.announce(format!("{headline}. {detail}"));
        }
    }

    fn tend_outlook(&mut self) {
        let wanted = self.state.settings.live_indicator && self.state.session.awaited().is_none();
        self.state.advisor.tend_outlook(self.state.session.game(), wanted);
    }

    fn play_for_coach(&mut self, ctx: &Context) {
        let Mode::Watching { due } = self.state.mode else {
            return;
        };
        let now = ctx.input(|input| input.time);
        match self.state.advisor.answer {
            None if self.state.advisor.asked().is_some() => {}
            Some(Answer::Hint(Some(_))) if now < due => {
                super::wake_after(ctx, Duration::from_secs_f64(due - now))
            }
            Some(Answer::Hint(Some(advice))) => {
                self.play(Author::Computer, vec![advice.mv]);
                self.follow_game(ctx);
                let goes_on = self.state.game().status() == Status::Playing;
                let due = now + COACH_STEP * pace(self.state.settings.animation).max(0.4);
                self.state.mode = if goes_on { Mode::Watching { due } } else { Mode::Playing };
                if goes_on {
                    self.state.advisor.ask(Question::Hint, self.state.session.game());
                }
            }
            // The coach has no move, or something else has changed the game.
            _ => self.state.mode = Mode::Playing,
        }
    }

    /// The results are read only once the cards are on the table.
    fn tend_ledger(&mut self) {
        if self.art.deck().is_some() {
            for warning in self.ledger.tend(&self.state.session.results) {
                self.notices.warn_once(warning);
            }
        }
    }
}
