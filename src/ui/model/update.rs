//! The one place where an action is checked against the mode and applied.

use super::Model;
use super::games::{Games, GamesAction, Sight};
use super::play::{self, PlayAction};
use super::results::ResultsAction;
use super::shell::{Shell, ShellAction};

use super::action::Action;
use super::analysis::{Answer, Question};
use super::command::Command;
use super::mode::Mode;
use super::shell::event::{Event, Request};
use super::shell::panels::{Dialog, DrawerTab};
use crate::game::Game;
use crate::rules::Status;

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
                    BackToGame => self.games.session.way_back().is_some(),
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
            Action::Play(PlayAction::Move(mv)) if self.is_asking() => Action::Answer(mv),
            Action::Command(Command::Hint) if self.is_asking() => Action::ShowBetterMove,
            other => other,
        };
        if !self.permits(action.scope()) {
            return;
        }
        match action {
            Action::Command(command) if self.allows(command) => self.run_command(command),
            Action::Command(_) => {}
            Action::Games(action) => self.deal(action),
            Action::Tips(action) => self.tips.update(action, &mut self.shell),
            Action::Results(action) => self.results.update(action, &mut self.shell),
            Action::Themes(action) => self.themes.update(action, &mut self.shell),
            Action::Shell(action) => self.shell.update(action),
            Action::Play(action) => self.play(action),
            Action::Refuse(refusal) => refusal.tell(&mut self.shell),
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
        }
        self.follow_game();
    }

    fn run_command(&mut self, command: Command) {
        match command {
            Command::NewGame => self.deal(GamesAction::New),
            Command::Daily => {
                self.deal(GamesAction::LookAgain);
                self.results.update(ResultsAction::ShowCalendar, &mut self.shell);
            }
            Command::Restart => self.play(PlayAction::Restart),
            Command::ChooseDeal => self.shell.panels.dialog = Some(Dialog::ChooseDeal),
            Command::OtherGames => self.deal(GamesAction::ShowUnfinished),
            Command::BackToGame => self.deal(GamesAction::BackToOwn),
            Command::CopyGame => self.deal(GamesAction::CopyShown),
            Command::PasteGame => self.shell.update(ShellAction::Request(Request::Paste)),
            Command::Undo => self.play(PlayAction::Undo),
            Command::Redo => self.play(PlayAction::Redo),
            Command::SendSafeCards => self.play(PlayAction::SendSafeCards),
            Command::Finish => self.play(PlayAction::Finish),
            Command::Pause => self.enter(Mode::Paused, Event::Paused),
            Command::Hint => self.give_hint(),
            Command::BackToWinnable => self.ask(Question::WayBack),
            Command::WatchCoach => self.watch_coach(),
            Command::CanItBeWon => self.ask(Question::CanItBeWon),
            Command::ShowWin => self.ask(Question::ShowWin),
            Command::Review => self.review_game(),
            Command::BackToMove => self.show_own_moves(),
            Command::BackToDraw => self.play(PlayAction::BackToDraw),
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
            Command::Quit => self.deal(GamesAction::Quit),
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
        self.analysis.ask(question, self.mode.played_game(self.games.own()));
    }

    pub(super) fn play(&mut self, action: PlayAction) {
        match &mut self.mode {
            Mode::Practising(practice) => play::update(action, &mut practice.game, &mut self.shell),
            _ => self
                .games
                .session
                .change(&mut self.shell, |game, shell| play::update(action, game, shell)),
        }
    }

    /// Closes the replay, and then plays.
    pub(super) fn leave_replay_with(&mut self, action: PlayAction) {
        self.mode = self.take_mode().with_replay(None);
        self.play(action);
    }

    fn deal(&mut self, action: GamesAction) {
        self.with_games(|games, sight, shell| games.update(action, sight, shell));
    }

    /// Help with whatever is on the table, be it the player's game, a review or practice.
    pub(super) fn note_help(&mut self, help: crate::game::Help) {
        let deal = self.game().setup().key();
        self.games.session.add_help(deal, [help], &mut self.shell.store);
    }

    pub(super) fn with_games(&mut self, act: impl FnOnce(&mut Games, Sight, &mut Shell)) {
        let (is_covered, reviewed) =
            (!matches!(self.mode, Mode::Playing), self.mode.reviewed_game());
        let sight = Sight {
            is_covered,
            shown: self.mode.practice().map(|practice| &practice.game).or(reviewed),
            reviewed: reviewed.map(Game::id),
            is_told_it_is_lost: !is_covered && self.analysis.says_it_is_lost(),
            records: self.results.cache.records(),
        };
        act(&mut self.games, sight, &mut self.shell);
    }
}
