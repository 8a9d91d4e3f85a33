//! Takes in what other threads have finished, and gives them more to do.

use std::time::Duration;

use egui::Context;

use super::App;
use crate::game::{Author, Help};
use crate::rules::Status;
use crate::store::{Report, Settings};
use crate::ui::model::action::Action;
use crate::ui::model::analysis::{Answer, Question};
use crate::ui::model::state::Mode;
use crate::ui::model::words;
use crate::ui::services::file_dialogs::Done;
use crate::ui::view::table::pace;

/// Seconds from one of the coach's moves to the next, at normal speed.
const COACH_STEP: f64 = 0.7;

impl App {
    pub(super) fn receive_art(&mut self, ctx: &Context) {
        let mut settings = self.state.settings.clone();
        for warning in self.textures.receive(ctx, &mut settings) {
            self.notices.warn(warning);
        }
        self.change_settings(settings);
    }

    pub(super) fn receive_work(&mut self, ctx: &Context) {
        self.state.session.poll_deals(self.state.settings.new_deals);
        self.follow_game(ctx);
        self.receive_reports();
        self.receive_file_dialogs(ctx);
        self.receive_advice();
        self.play_for_coach(ctx);
        self.poll_results_cache();
    }

    /// What this frame's actions have made necessary.
    pub(super) fn start_work(&mut self, ctx: &Context) {
        self.state.session.poll_deals(self.state.settings.new_deals);
        self.follow_game(ctx);
        self.poll_outlook();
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
                    self.results_cache.refresh();
                }
            }
        }
    }

    fn receive_file_dialogs(&mut self, ctx: &Context) {
        for done in self.file_dialogs.finished() {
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
        if self.state.analysis.receive(self.state.session.game()) && !is_watching {
            self.table.let_go();
            self.announce_answer();
        }
        self.poll_outlook();
        let help = if is_watching { Some(Help::Coach) } else { self.state.analysis.help_shown() };
        if let Some(help) = help.filter(|help| !self.state.game().tally().help.contains(help)) {
            self.state.session.change(|game| game.note_help(help));
        }
    }

    pub(super) fn announce_answer(&mut self) {
        if let Some(answer) = &self.state.analysis.answer {
            let (headline, detail) = words::answer(answer, self.state.position());
            self.notices.announce(format!("{headline}. {detail}"));
        }
    }

    fn poll_outlook(&mut self) {
        let wanted = self.state.settings.live_indicator && self.state.session.awaited().is_none();
        self.state.analysis.poll_outlook(self.state.session.game(), wanted);
    }

    fn play_for_coach(&mut self, ctx: &Context) {
        let Mode::Watching { due } = self.state.mode else {
            return;
        };
        let now = ctx.input(|input| input.time);
        match self.state.analysis.answer {
            None if self.state.analysis.asked().is_some() => {}
            Some(Answer::Hint(Some(_))) if now < due => {
                crate::ui::view::wake_after(ctx, Duration::from_secs_f64(due - now))
            }
            Some(Answer::Hint(Some(advice))) => {
                self.play(Author::Computer, vec![advice.mv]);
                self.follow_game(ctx);
                let goes_on = self.state.game().status() == Status::Playing;
                let due = now + COACH_STEP * pace(self.state.settings.animation).max(0.4);
                self.state.mode = if goes_on { Mode::Watching { due } } else { Mode::Playing };
                if goes_on {
                    self.state.analysis.ask(Question::Hint, self.state.session.game());
                }
            }
            // The coach has no move, or something else has changed the game.
            _ => self.state.mode = Mode::Playing,
        }
    }

    /// The results are read only once the cards are on the table.
    fn poll_results_cache(&mut self) {
        if self.textures.deck().is_some() {
            for warning in self.results_cache.poll(&self.state.session.results) {
                self.notices.warn_once(warning);
            }
        }
    }
}
