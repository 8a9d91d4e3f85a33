//! The one place where an action is checked against the mode and applied.

use strum::VariantArray;

use super::Model;

use super::action::Action;
use super::analysis::{Answer, Question};
use super::command::Command;
use super::event::{Event, Request};
use super::mode::Mode;
use super::notices::Topic;
use super::panels::{Dialog, DrawerTab};
use crate::game::{Game, NextGame, Slot, Transcript};
use crate::rules::Status;
use crate::store::{Settings, Tip, Wanted};
use crate::text::{self, t};

impl Model {
    /// Whether the mode allows a command, and there is something for it to do.
    pub fn allows(&self, command: Command) -> bool {
        use Command::*;
        let game = self.game();
        command == Hint && self.is_asking()
            || self.permits(command.scope())
                && match command {
                    Restart => game.move_count() > 0,
                    Undo => game.history().can_undo(),
                    Redo => game.history().can_redo(),
                    Pause => game.status() != Status::Won && matches!(self.mode, Mode::Playing),
                    BackToGame => self.session.way_back().is_some(),
                    SendSafeCards | Hint | CanItBeWon | ShowWin => game.status() != Status::Won,
                    Review => game.move_count() > 0 || self.mode.practice().is_some(),
                    BackToMove => game.move_count() > 0,
                    BackToWinnable => game.move_count() > 0 && game.status() != Status::Won,
                    BackToDraw => {
                        game.position().stock().len() < game.history().opening().stock().len()
                    }
                    Finish => game.finishing_moves().is_some(),
                    WatchCoach => game.status() == Status::Playing,
                    NewGame | Daily | ChooseDeal | OtherGames | CopyGame | PasteGame
                    | UnseenCards | Statistics | Themes | Settings | Help | About | FullScreen
                    | Mute | Menu | Quit => true,
                }
    }

    pub fn update(&mut self, action: Action) {
        let action = match action {
            Action::Play(mv) if self.is_asking() => Action::Answer(mv),
            Action::Command(Command::Hint) if self.is_asking() => Action::ShowBetterMove,
            other => other,
        };
        if !self.permits(action.scope()) {
            return;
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
            Action::PlayDaily(date) => {
                self.go_to(Wanted::In(Slot::Daily(self.game().variant(), date)))
            }
            Action::Share(record) => {
                self.request(Request::Copy(text::share(&record)));
                self.remark(t!(result_copied));
            }
            Action::StopWaiting => self.stop_waiting(),
            Action::LookForGames => self.session.waiting.look_again(&self.session.store),
            Action::SwitchVariant(variant) if self.game().slot() == Slot::Own(variant) => {
                self.stop_waiting()
            }
            Action::SwitchVariant(variant) => self.go_to(Wanted::In(Slot::Own(variant))),
            Action::ResumeGame(id) => self.go_to(Wanted::Game(id)),
            Action::Unpause => self.enter(Mode::Playing, Event::Unpaused),
            Action::ChangeSettings(settings) => self.change_settings(settings),
            Action::ShowDialog(dialog) => self.panels.dialog = dialog,
            Action::ShowDrawer(tab) => self.show_drawer(tab),
            Action::DismissAdvice => self.analysis.put_away(),
            Action::Warn(topic, text) => self.warn(topic, text),
            Action::WithdrawWarnings(topic) => self.notices.withdraw(topic),
            Action::DismissWarning(text) => self.notices.dismiss(&text),
            Action::DismissSuggestion => self.tips.suggested_level = None,
            Action::CloseTip => self.close_tip(),
            Action::SkipTips => self.end_tips(),
            Action::ShowTipsAgain => {
                self.panels.dialog = None;
                self.set_tips(Tip::VARIANTS.to_vec());
            }
            Action::StepReplay(stride) => self.change_replay(|replay, _| replay.step(stride)),
            Action::PlayOrPauseReplay => self.change_replay(super::Replay::play_or_pause),
            Action::Answer(mv) => self.answer(mv),
            Action::ShowBetterMove => self.show_better_move(),
            Action::WatchBetterLine => self.watch_better_line(),
            Action::CloseReplay => self.show_replay(None, Event::Jumped),
            Action::AskToTakeOver => self.ask_to_take_over(),
            Action::TakeOver => self.take_over(),
            Action::ReviewResult(record) => self.review_result(record),
            Action::EndPractice => self.enter(Mode::Playing, Event::Jumped),
            Action::CountMistakes(record) => {
                self.mistakes.look_at(&record, &self.session.store, &self.waker)
            }
            Action::Drill(records) => self.prepare_drill(&records),
            Action::Import(import) => self.themes.file_dialogs.import(import),
            Action::SeeDeckAgain(path, answers) => {
                self.themes.file_dialogs.see_again(path, answers)
            }
            Action::AddDeck(path, answers) => {
                self.panels.dialog = None;
                self.themes.file_dialogs.add_deck(path, answers);
            }
            Action::RemoveTheme(entry) => {
                let mut settings = self.settings.clone();
                self.themes.remove(entry, &mut settings);
                self.change_settings(settings);
            }
            Action::PutThemeBack => self.themes.put_back(),
            Action::ExportResults => {
                self.themes.file_dialogs.export(self.results.records().to_vec())
            }
            Action::ResetResults => {
                self.store().reset_results();
                self.panels.dialog = Some(Dialog::Statistics);
            }
            Action::RestoreResults => self.store().restore_results(),
            Action::CopyOwnGame => self.copy(&self.own_game().clone()),
            Action::QuitAnyway => self.quit(),
        }
        self.follow_game();
    }

    fn run_command(&mut self, command: Command) {
        match command {
            Command::NewGame => self.ask_to_start(NextGame::Dealt(self.settings.new_deals)),
            Command::Daily => {
                self.results.refresh(&self.session.store);
                self.session.waiting.look_again(&self.session.store);
                self.panels.dialog = Some(Dialog::Calendar);
            }
            Command::Restart => self.restart(),
            Command::ChooseDeal => self.panels.dialog = Some(Dialog::ChooseDeal),
            Command::OtherGames => {
                self.session.waiting.look_again(&self.session.store);
                self.panels.dialog = Some(Dialog::OtherGames);
            }
            Command::BackToGame => {
                if let Some(id) = self.session.way_back().map(Game::id) {
                    self.go_to(Wanted::Game(id));
                }
            }
            Command::CopyGame => self.copy(&self.game().clone()),
            Command::PasteGame => self.request(Request::Paste),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::SendSafeCards => self.send_safe_cards(),
            Command::Finish => {
                self.play(self.game().finishing_moves().unwrap_or_default().to_vec())
            }
            Command::Pause => self.enter(Mode::Paused, Event::Paused),
            Command::Hint => self.give_hint(),
            Command::BackToWinnable => self.ask(Question::WayBack),
            Command::WatchCoach => self.watch_coach(),
            Command::CanItBeWon => self.ask(Question::CanItBeWon),
            Command::ShowWin => self.ask(Question::ShowWin),
            Command::Review => self.review_game(),
            Command::BackToMove => self.show_own_moves(),
            Command::BackToDraw => {
                if let Some(length) = self.before_last_draw() {
                    self.go_back_to(length);
                }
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
            Command::Quit => self.ask_to_quit(),
        }
    }

    /// Leaves the table in play. [`Self::enter`] must follow.
    pub(super) fn take_mode(&mut self) -> Mode {
        std::mem::replace(&mut self.mode, Mode::Playing)
    }

    /// Work for the old mode is dropped, so that no late answer can act in the new one.
    pub(super) fn enter(&mut self, mode: Mode, event: Event) {
        self.analysis.dismiss();
        self.notices.clear_remark();
        self.mode = mode;
        self.events.push(event);
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        if (&settings.deck, &settings.background)
            != (&self.settings.deck, &self.settings.background)
        {
            self.notices.withdraw(Topic::Theme);
        }
        if settings != self.settings {
            self.store().change_settings(&self.settings, &settings);
            self.settings = settings;
        }
    }

    /// In practice from a mark, the first hint is the review's own move.
    fn give_hint(&mut self) {
        let lesson = self.mode.practice().and_then(|practice| practice.review.lesson.as_ref());
        match lesson {
            Some(lesson) if lesson.start == *self.position() && self.analysis.answer.is_none() => {
                self.analysis.answer =
                    Some(Answer::Better(lesson.mark.better(), lesson.mark.gains(&lesson.start)));
                self.events.push(Event::Answered);
            }
            _ => self.ask(Question::Hint),
        }
    }

    fn ask(&mut self, question: Question) {
        self.analysis.ask(question, self.mode.played_game(self.session.game()));
    }

    fn copy(&mut self, game: &Game) {
        self.request(Request::Copy(Transcript::of(game).to_string()));
        self.remark(t!(game_copied));
    }

    pub(super) fn request(&mut self, request: Request) {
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
