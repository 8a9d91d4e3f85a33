//! The one place where actions change the game, the settings and the panels.

use egui::{Context, Popup, ViewportCommand};

use super::App;
use crate::game::{Author, Game, Transcript};
use crate::rules::{CardId, Move, Position, Status};
use crate::store::Settings;
use crate::ui::model::action::{Action, NextGame};
use crate::ui::model::analysis::{Answer, Question};
use crate::ui::model::command::Command;
use crate::ui::model::state::Mode;
use crate::ui::model::words;
use crate::ui::view::panels::{Dialog, DrawerTab, main_menu_id};

impl App {
    pub(super) fn perform(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Command(command) if self.state.allows(command) => {
                self.run_command(ctx, command)
            }
            Action::Command(_) => {}
            Action::Play(mv) => self.play_move(mv),
            Action::Refuse(cause) => self.notices.remark(cause),
            Action::Announce(text) => self.notices.announce(text),
            Action::Paste(text) => match Transcript::parse(&text, self.state.game().variant()) {
                Ok(transcript) => self.ask_to_start(NextGame::Given(transcript.into_game().into())),
                Err(error) => self.notices.remark(format!("That is not a game to paste: {error}")),
            },
            Action::AskToStart(next) => self.ask_to_start(next),
            Action::Start(next) => self.start(next),
            Action::StopDealing => self.state.session.stop_dealing(),
            Action::SwitchVariant(variant) => {
                self.state.session.switch_variant(variant, self.state.settings.new_deals)
            }
            Action::ResumeGame(id) => {
                self.panels.dialog = None;
                if !self.state.session.resume(id) {
                    self.notices.remark("Another window has taken up that game");
                }
            }
            Action::ChangeSettings(settings) => self.change_settings(settings),
            Action::ShowDialog(dialog) => self.panels.dialog = dialog,
            Action::ShowDrawer(tab) => self.panels.set_drawer(tab, self.uses_keyboard),
            Action::DismissAdvice => self.state.analysis.put_away(),
            Action::DismissWarning(text) => self.notices.dismiss(&text),
            Action::StepReview(stride) => {
                if let Some(Answer::Review(review)) = &mut self.state.analysis.answer {
                    review.step(stride);
                }
                self.announce_answer();
            }
            Action::AdoptReview => self.adopt_review(),
            Action::PickPicture => self.file_dialogs.add_picture(None),
            Action::ExportResults => self.file_dialogs.export(
                self.results_cache
                    .results()
                    .map(|results| results.records.clone())
                    .unwrap_or_default(),
            ),
            Action::ResetResults => {
                self.state.session.store.reset_results();
                self.panels.dialog = Some(Dialog::Statistics);
            }
            Action::RestoreResults => self.state.session.store.restore_results(),
        }
        self.follow_game(ctx);
    }

    fn run_command(&mut self, ctx: &Context, command: Command) {
        self.state.mode = Mode::Playing;
        match command {
            Command::NewGame => self.ask_to_start(NextGame::Dealt(self.state.settings.new_deals)),
            Command::Restart => {
                self.state.session.change(Game::restart);
                self.notices.remark("Restarted. Undo takes that back");
            }
            Command::ChooseDeal => self.panels.dialog = Some(Dialog::ChooseDeal(String::new())),
            Command::OtherGames => {
                self.panels.dialog = Some(Dialog::OtherGames(self.state.session.other_games()))
            }
            Command::CopyGame => {
                ctx.copy_text(Transcript::of(self.state.game()).to_string());
                self.notices.remark("The game is on the clipboard");
            }
            Command::PasteGame => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Undo => self.retrace(Game::undo, "Undone"),
            Command::Redo => self.retrace(Game::redo, "Redone"),
            Command::SendSafeCards => match self.state.game().position().safe_moves() {
                moves if moves.is_empty() => self.notices.remark("No card is safe to send up"),
                moves => self.play(Author::Player, moves),
            },
            Command::Finish => self.play(
                Author::Player,
                self.state.game().finishing_moves().unwrap_or_default().to_vec(),
            ),
            Command::Pause => {
                self.state.mode = Mode::Paused;
                self.notices.announce("Paused".into());
            }
            Command::Hint => self.ask(Question::Hint),
            Command::WatchCoach => {
                self.ask(Question::Hint);
                self.state.mode = Mode::Watching { due: 0.0 };
            }
            Command::CanItBeWon => self.ask(Question::CanItBeWon),
            Command::ShowWin => self.ask(Question::ShowWin),
            Command::FindMistake => self.ask(Question::FindMistake),
            Command::UnseenCards => self.panels.shows_unseen ^= true,
            Command::Statistics => {
                self.results_cache.refresh();
                self.panels.dialog = Some(Dialog::Statistics);
            }
            Command::Themes => self.toggle_drawer(DrawerTab::Cards),
            Command::Settings => self.toggle_drawer(DrawerTab::Settings),
            Command::Help => self.panels.dialog = Some(Dialog::Help),
            Command::About => self.panels.dialog = Some(Dialog::About),
            Command::FullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Menu => Popup::toggle_id(ctx, main_menu_id()),
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        if settings != self.state.settings {
            self.state.session.store.change_settings(&self.state.settings, &settings);
            self.state.settings = settings;
        }
    }

    fn toggle_drawer(&mut self, tab: DrawerTab) {
        let is_open = self.panels.drawer_tab().is_some_and(|open| open.command() == tab.command());
        self.panels.set_drawer((!is_open).then_some(tab), self.uses_keyboard);
    }

    fn ask(&mut self, question: Question) {
        self.state.analysis.ask(question, self.state.session.game());
    }

    fn ask_to_start(&mut self, next: NextGame) {
        if self.state.session.starting_loses(next.variant(self.state.game())) {
            self.panels.dialog = Some(Dialog::ConfirmLoss(next));
        } else {
            self.start(next);
        }
    }

    fn start(&mut self, next: NextGame) {
        self.panels.dialog = None;
        self.notices.clear_remark();
        match next {
            NextGame::Dealt(kind) => {
                self.change_settings(Settings { new_deals: kind, ..self.state.settings.clone() });
                self.state.session.deal(kind);
            }
            NextGame::Given(game) => self.state.session.begin(*game),
        }
    }

    fn retrace(&mut self, step: fn(&mut Game), announcement: &str) {
        self.state.session.change(step);
        self.notices.clear_remark();
        self.notices.announce(announcement.into());
    }

    fn play_move(&mut self, mv: Move) {
        match self.state.game().position().after(mv) {
            Ok(next) => {
                let followers = if self.state.settings.auto_foundations {
                    next.safe_moves()
                } else {
                    Vec::new()
                };
                self.play(Author::Player, [vec![mv], followers].concat());
            }
            Err(cause) => self.notices.remark(cause.to_string()),
        }
    }

    /// Plays moves as one step, which the cards then follow one by one.
    pub(super) fn play(&mut self, author: Author, moves: Vec<Move>) {
        let before = self.state.game().position().clone();
        if let Err(illegal) = self.state.session.change(|game| game.play(author, moves.clone())) {
            return self.notices.remark(illegal.cause.to_string());
        }
        self.table.motion.cascade(&cards_moved(before.clone(), &moves));
        self.notices.clear_remark();
        let game = self.state.game();
        let ending = match game.status() {
            Status::Won if game.is_players_win() => " You won!",
            Status::Won => " The computer finished the game.",
            Status::Stuck => " No useful moves are left.",
            Status::Playing if game.finishing_moves().is_some() => " The rest plays itself.",
            Status::Playing => "",
        };
        self.notices.announce(words::report(&before, &moves) + ending);
    }

    /// The reviewed moves are the computer's, and each can be undone by itself.
    fn adopt_review(&mut self) {
        let Some(Answer::Review(review)) = self.state.analysis.answer.take() else {
            return;
        };
        let adopted = self.state.session.change(|game| {
            game.go_back_to(review.branches_after)?;
            review.moves_shown().iter().try_for_each(|&mv| game.play(Author::Computer, vec![mv]))
        });
        if let Err(illegal) = adopted {
            self.notices.remark(illegal.to_string());
        }
    }
}

/// The cards that each of some legal moves takes.
fn cards_moved(mut position: Position, moves: &[Move]) -> Vec<Vec<CardId>> {
    let cards_of = |&mv: &Move| {
        let (pile, count) = match mv {
            Move::Draw => (position.stock(), 1),
            Move::Transfer { from, count, .. } => (position.pile(from), count),
        };
        let cards = pile.iter().rev().take(count.into()).map(|held| held.id).collect();
        position.play(mv).ok().map(|()| cards)
    };
    moves.iter().map_while(cards_of).collect()
}
