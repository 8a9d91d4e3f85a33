//! The one place where an action is checked against the mode and applied.

use super::Model;
use super::action::Action;
use super::analysis::Question;
use super::command::Command;
use super::event::{Event, Request};
use super::mode::{Mode, Scope};
use super::panels::{Dialog, DrawerTab};
use crate::game::Transcript;
use crate::rules::Status;
use crate::store::Settings;
use crate::text::{self, t};

impl Model {
    /// Whether the mode allows a command, and there is something for it to do.
    pub fn allows(&self, command: Command) -> bool {
        use Command::*;
        let game = self.game();
        self.mode.allows(command.scope())
            && match command {
                Restart => game.move_count() > 0,
                Undo => game.history().can_undo(),
                Redo => game.history().can_redo(),
                SendSafeCards | Pause | Hint | CanItBeWon | ShowWin => game.status() != Status::Won,
                Review => game.move_count() > 0 || self.is_practising(),
                BackToMove => game.move_count() > 0,
                BackToDraw => {
                    game.position().stock().len() < game.history().opening().stock().len()
                }
                Finish => game.finishing_moves().is_some(),
                WatchCoach => game.status() == Status::Playing,
                NewGame | Daily | ChooseDeal | OtherGames | CopyGame | PasteGame | UnseenCards
                | Statistics | Themes | Settings | Help | About | FullScreen | Mute | Menu
                | Quit => true,
            }
    }

    pub fn update(&mut self, action: Action) {
        if !self.mode.allows(action.scope()) {
            return;
        }
        if action.scope() == Scope::OtherGame {
            self.end_practice();
        }
        match action {
            Action::Command(command) if self.allows(command) => self.run_command(command),
            Action::Command(_) => {}
            Action::Play(mv) => self.play_move(mv),
            Action::Refuse(refusal) => self.refuse(refusal),
            Action::Announce(text) => self.events.push(Event::Said(text)),
            Action::Paste(text) => self.paste(&text),
            Action::AskToStart(next) => self.ask_to_start(next),
            Action::Start(next) => self.start(next),
            Action::PlayDaily(date) => self.play_daily(date),
            Action::Share(record) => {
                self.request(Request::Copy(text::share(&record)));
                self.remark(t!(result_copied));
            }
            Action::StopDealing => self.show_game(),
            Action::SwitchVariant(variant) => self.switch_variant(variant),
            Action::ResumeGame(id) => self.resume(id),
            Action::Unpause => self.enter(Mode::Playing, Event::Unpaused),
            Action::ChangeSettings(settings) => self.change_settings(settings),
            Action::ShowDialog(dialog) => self.panels.dialog = dialog,
            Action::ShowDrawer(tab) => self.show_drawer(tab),
            Action::DismissAdvice => self.analysis.put_away(),
            Action::DismissWarning(text) => self.notices.dismiss(&text),
            Action::DismissSuggestion => self.suggested_level = None,
            Action::CloseTip => self.close_tip(),
            Action::SkipTips => self.end_tips(),
            Action::ShowTipsAgain => self.show_tips_again(),
            Action::StepReplay(stride) => self.change_replay(|replay, _| replay.step(stride)),
            Action::PlayOrPauseReplay => self.change_replay(super::Replay::play_or_pause),
            Action::CloseReplay => self.enter(Mode::Playing, Event::Jumped),
            Action::AskToTakeOver => self.ask_to_take_over(),
            Action::TakeOver => self.take_over(),
            Action::ReviewResult(record) => self.review_result(&record),
            Action::EndPractice => {}
            Action::CountMistakes(id) => self.mistakes.count(id, &self.session.store, &self.waker),
            Action::Import(import) => self.file_dialogs.import(import),
            Action::AddDeck(path) => {
                self.panels.dialog = None;
                self.file_dialogs.add_deck(path);
            }
            Action::RemoveTheme(entry) => self.remove_theme(entry),
            Action::PutThemeBack => self
                .removed_themes
                .pop()
                .into_iter()
                .for_each(|removed| self.file_dialogs.put_back(removed)),
            Action::ExportResults => self.file_dialogs.export(self.results.records().to_vec()),
            Action::ResetResults => {
                self.store().reset_results();
                self.panels.dialog = Some(Dialog::Statistics);
            }
            Action::RestoreResults => self.store().restore_results(),
            Action::QuitAnyway => {
                self.quits_anyway = true;
                self.request(Request::Close);
            }
        }
        self.follow_game();
    }

    fn run_command(&mut self, command: Command) {
        match command {
            Command::NewGame => self.new_game(),
            Command::Daily => self.show_calendar(),
            Command::Restart => self.restart(),
            Command::ChooseDeal => self.panels.dialog = Some(Dialog::ChooseDeal),
            Command::OtherGames => {
                self.panels.dialog = Some(Dialog::OtherGames(self.session.other_games()))
            }
            Command::CopyGame => {
                self.request(Request::Copy(Transcript::of(self.game()).to_string()));
                self.remark(t!(game_copied));
            }
            Command::PasteGame => self.request(Request::Paste),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::SendSafeCards => self.send_safe_cards(),
            Command::Finish => {
                self.play(self.game().finishing_moves().unwrap_or_default().to_vec())
            }
            Command::Pause => self.enter(Mode::Paused, Event::Paused),
            Command::Hint => self.ask(Question::Hint),
            Command::WatchCoach => self.watch_coach(),
            Command::CanItBeWon => self.ask(Question::CanItBeWon),
            Command::ShowWin => self.ask(Question::ShowWin),
            Command::Review => self.review_game(),
            Command::BackToMove => self.show_own_moves(),
            Command::BackToDraw => {
                self.before_last_draw().into_iter().for_each(|length| self.go_back_to(length))
            }
            Command::UnseenCards => {
                self.panels.shows_unseen ^= true;
                self.events.push(Event::UnseenToggled);
            }
            Command::Statistics => {
                self.results.refresh(&self.session.store);
                self.panels.dialog = Some(Dialog::Statistics);
            }
            Command::Themes => self.toggle_drawer(DrawerTab::Cards),
            Command::Settings => self.toggle_drawer(DrawerTab::Settings),
            Command::Help => self.panels.dialog = Some(Dialog::Help),
            Command::About => self.panels.dialog = Some(Dialog::About),
            Command::FullScreen => self.request(Request::ToggleFullScreen),
            Command::Mute => {
                let sound = !self.settings.sound;
                self.change_settings(Settings { sound, ..self.settings.clone() });
                self.remark(if sound { t!(sound_on) } else { t!(sound_off) });
            }
            Command::Menu => self.request(Request::ToggleMenu),
            Command::Quit => self.request(Request::Close),
        }
    }

    /// Whether the window may close now. If that would lose play, the player is asked instead.
    pub fn may_close(&mut self) -> bool {
        self.tick(false);
        if self.quits_anyway || self.store().flush() {
            return true;
        }
        if let Some(Dialog::Unsaved) = self.panels.dialog.replace(Dialog::Unsaved) {
            self.remark(t!(unsaved_still));
        }
        // A paused game could not be copied.
        self.update(Action::Unpause);
        self.end_practice();
        false
    }

    /// Work for the old mode is dropped, so that no late answer can act in the new one.
    pub(super) fn enter(&mut self, mode: Mode, event: Event) {
        self.analysis.dismiss();
        self.notices.clear_remark();
        self.mode = mode;
        self.events.push(event);
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.store().change_settings(&self.settings, &settings);
            self.settings = settings;
        }
    }

    fn ask(&mut self, question: Question) {
        self.analysis.ask(question, self.session.game());
    }

    fn request(&mut self, request: Request) {
        self.events.push(Event::Window(request));
    }

    fn toggle_drawer(&mut self, tab: DrawerTab) {
        let is_open = self.panels.drawer.is_some_and(|open| open.command() == tab.command());
        self.show_drawer((!is_open).then_some(tab));
    }

    fn show_drawer(&mut self, tab: Option<DrawerTab>) {
        self.panels.drawer = tab;
        self.events.extend(tab.map(|_| Event::DrawerOpened));
    }
}
