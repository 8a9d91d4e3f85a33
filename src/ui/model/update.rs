//! The one place where an action is checked against the mode and applied.

use super::Model;
use super::results::ResultsAction;
use super::shell::ShellAction;

use super::action::Action;
use super::analysis::{Answer, Question};
use super::command::Command;
use super::mode::Mode;
use super::shell::event::{Event, Request};
use super::shell::panels::{Dialog, DrawerTab};
use crate::game::{Game, NextGame, Slot, Transcript};
use crate::rules::Status;
use crate::store::Wanted;
use crate::text::t;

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

    pub fn update(&mut self, action: impl Into<Action>) {
        let action = match action.into() {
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
            Action::Tips(action) => self.tips.update(action, &mut self.shell),
            Action::Results(action) => self.results.update(action, &mut self.shell),
            Action::Themes(action) => self.themes.update(action, &mut self.shell),
            Action::Shell(action) => self.shell.update(action),
            Action::Play(mv) => self.play_move(mv),
            Action::Refuse(refusal) => self.refuse(refusal),
            Action::Paste(text) => self.paste(&text),
            Action::AskToStart(next) => self.ask_to_start(next),
            Action::Start(next) => self.start(next),
            Action::PlayDaily(date) => {
                self.go_to(Wanted::In(Slot::Daily(self.game().variant(), date)))
            }
            Action::LookForGames => self.session.waiting.look_again(&self.shell.store),
            Action::SwitchVariant(variant) if self.game().slot() == Slot::Own(variant) => {
                self.shell.stop_waiting()
            }
            Action::SwitchVariant(variant) => self.go_to(Wanted::In(Slot::Own(variant))),
            Action::ResumeGame(id) => self.go_to(Wanted::Game(id)),
            Action::Unpause => self.enter(Mode::Playing, Event::Unpaused),
            Action::DismissAdvice => self.analysis.put_away(),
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
                self.mistakes.look_at(&record, &self.shell.store, &self.shell.waker)
            }
            Action::Drill(records) => self.prepare_drill(&records),
            Action::CopyOwnGame => self.copy(&self.own_game().clone()),
        }
        self.follow_game();
    }

    fn run_command(&mut self, command: Command) {
        match command {
            Command::NewGame => self.ask_to_start(NextGame::Dealt(self.shell.settings.new_deals)),
            Command::Daily => {
                self.session.waiting.look_again(&self.shell.store);
                self.results.update(ResultsAction::ShowCalendar, &mut self.shell);
            }
            Command::Restart => self.restart(),
            Command::ChooseDeal => self.shell.panels.dialog = Some(Dialog::ChooseDeal),
            Command::OtherGames => {
                self.session.waiting.look_again(&self.shell.store);
                self.shell.panels.dialog = Some(Dialog::OtherGames);
            }
            Command::BackToGame => {
                if let Some(id) = self.session.way_back().map(Game::id) {
                    self.go_to(Wanted::Game(id));
                }
            }
            Command::CopyGame => self.copy(&self.game().clone()),
            Command::PasteGame => self.shell.update(ShellAction::Request(Request::Paste)),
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
            Command::UnseenCards => self.shell.update(ShellAction::ToggleUnseen),
            Command::Statistics => {
                self.results.update(ResultsAction::ShowStatistics, &mut self.shell);
            }
            Command::Themes => self.shell.update(ShellAction::ToggleDrawer(DrawerTab::Cards)),
            Command::Settings => self.shell.update(ShellAction::ToggleDrawer(DrawerTab::Settings)),
            Command::Help => self.shell.panels.dialog = Some(Dialog::Help),
            Command::About => self.shell.panels.dialog = Some(Dialog::About),
            Command::FullScreen => self.shell.request(Request::ToggleFullScreen),
            Command::Mute => self.shell.update(ShellAction::Mute),
            Command::Menu => self.shell.request(Request::ToggleMenu),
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
        self.mode = mode;
        self.shell.turn_to(event);
    }

    /// In practice from a mark, the first hint is the review's own move.
    fn give_hint(&mut self) {
        let lesson = self.mode.practice().and_then(|practice| practice.review.lesson.as_ref());
        match lesson {
            Some(lesson) if lesson.start == *self.position() && self.analysis.answer.is_none() => {
                self.analysis.answer =
                    Some(Answer::Better(lesson.mark.better(), lesson.mark.gains(&lesson.start)));
                self.shell.events.push(Event::Answered);
            }
            _ => self.ask(Question::Hint),
        }
    }

    fn ask(&mut self, question: Question) {
        self.analysis.ask(question, self.mode.played_game(self.session.game()));
    }

    fn copy(&mut self, game: &Game) {
        self.shell.request(Request::Copy(Transcript::of(game).to_string()));
        self.shell.remark(t!(game_copied));
    }
}
