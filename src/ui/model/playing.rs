//! Moves, undo and redo in the game on the table.

use super::Model;
use super::action::Refusal;
use super::mode::Mode;
use super::shell::event::Event;
use crate::game::{Author, Game, UndoStep};
use crate::rules::Move;
use crate::text::t;

impl Model {
    pub(super) fn play_move(&mut self, mv: Move) {
        let mut moves = vec![mv];
        if let (true, Ok(next)) = (self.shell.settings.auto_foundations, self.position().after(mv))
        {
            moves.extend(next.safe_moves());
        }
        self.play(moves);
    }

    pub(super) fn send_safe_cards(&mut self) {
        match self.position().safe_moves() {
            moves if moves.is_empty() => self.refuse(Refusal::NothingSafe),
            moves => self.play(moves),
        }
    }

    /// Plays moves as one step.
    pub(super) fn play(&mut self, moves: Vec<Move>) {
        let before = Box::new(self.position().clone());
        match self.change_game(|game| game.play(Author::Player, moves.clone())) {
            Ok(()) => {
                self.note_step(Event::Moved(before, moves));
            }
            Err(illegal) => self.refuse(Refusal::Illegal(illegal.cause)),
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.shell.events.push(Event::Refused);
        self.shell.remark(refusal.text());
    }

    pub(super) fn undo(&mut self) {
        let undone = self.last_step().and_then(|moves| moves.first().copied());
        self.change_game(Game::undo);
        self.note_step(Event::Undone(undone));
    }

    pub(super) fn redo(&mut self) {
        let before = Box::new(self.position().clone());
        self.change_game(Game::redo);
        let event =
            self.last_step().map_or(Event::Jumped, |moves| Event::Redone(before, moves.to_vec()));
        self.note_step(event);
    }

    /// How many moves come before the last turn of the stock.
    pub(super) fn before_last_draw(&self) -> Option<usize> {
        self.game().history().line().iter().rposition(|&mv| mv == Move::Draw)
    }

    /// Undoes all but the first `length` moves.
    pub(super) fn go_back_to(&mut self, length: usize) {
        self.change_game(|game| game.go_back_to(length));
        let mode = self.take_mode().with_replay(None);
        self.enter(mode, Event::Jumped);
        self.play_on();
    }

    pub(super) fn restart(&mut self) {
        self.change_game(Game::restart);
        self.note_step(Event::Jumped);
        self.shell.remark(t!(restarted));
    }

    fn last_step(&self) -> Option<&[Move]> {
        match self.game().history().steps_in_effect().last()? {
            UndoStep::Moves(_, moves) => Some(moves),
            UndoStep::Restart => None,
        }
    }

    /// Changes the game that is being played, which is saved unless it is practice.
    pub(super) fn change_game<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        match &mut self.mode {
            Mode::Practising(practice) => change(&mut practice.game),
            _ => self.games.session.change(&mut self.shell.store, change),
        }
    }

    fn note_step(&mut self, event: Event) {
        self.play_on();
        self.shell.events.push(event);
    }

    /// The clock is stopped while the side panel is open, so playing on closes it.
    fn play_on(&mut self) {
        self.shell.panels.drawer = None;
        self.shell.notices.clear_remark();
    }
}
