//! Opens a review, and practises from it.

use super::Model;
use super::mode::{Mode, Practice};
use super::replay::{Replay, Subject};
use super::review::Reviewed;
use super::shell::event::Event;
use super::shell::wait::Awaited;
use crate::game::{Author, Game, Help, History, Record};
use crate::store::{Fault, read_finished_moves};
use crate::text::t;

impl Model {
    /// From practice, it goes back to the review that was left.
    pub(super) fn review_game(&mut self) {
        match self.take_mode() {
            Mode::Practising(practice) => {
                self.enter(Mode::Replaying(practice.review), Event::ReplayChanged)
            }
            _ => self.open_review(self.games.own().clone()),
        }
    }

    pub(super) fn review_result(&mut self, record: Box<Record>) {
        let (folder, flush, id) =
            (self.shell.store.folder().clone(), self.shell.store.flusher(), record.id);
        let task = self.shell.waker.spawn(move |_| {
            // A game that has only just been left may not be on the disk yet.
            flush();
            read_finished_moves(&folder, id)
        });
        self.shell.wait_for(Awaited::Moves(record, task));
    }

    pub(super) fn review_kept_moves(
        &mut self,
        record: Record,
        history: Option<History>,
        fault: Option<Fault>,
    ) {
        match history.filter(|history| history.can_undo()) {
            Some(history) => {
                self.shell.panels.dialog = None;
                self.open_review(Game::of_record(record, history));
            }
            None => self.shell.remark(t!(review_no_moves)),
        }
        self.shell.warn_of_faults(fault);
    }

    fn open_review(&mut self, game: Game) {
        let (opening, line) = (game.history().opening().clone(), game.history().line());
        let subject = Subject::Review(Reviewed::start(game, &self.shell.waker).into());
        self.enter(
            Mode::Replaying(Replay::new(subject, opening, line).into()),
            Event::ReplayChanged,
        );
        self.note_help(Help::Review);
    }

    /// Plays on from the position that a review shows.
    pub(super) fn practise(&mut self) {
        let mut game = Game::new(self.game().setup().clone());
        let mode = match self.take_mode() {
            Mode::Replaying(mut review) => {
                review.pause();
                let replayed = review
                    .moves_shown()
                    .iter()
                    .try_for_each(|&mv| game.play(Author::Player, vec![mv]));
                debug_assert!(replayed.is_ok(), "a replay holds legal moves");
                Mode::Practising(Practice { game, review, replay: None }.into())
            }
            other => other,
        };
        self.enter(mode, Event::Jumped);
    }
}
