//! Opens a review, and practises from it.

use super::Model;
use super::event::Event;
use super::mode::Mode;
use super::replay::{Replay, Subject};
use super::review::Reviewed;
use crate::ai::review::PlayedLine;
use crate::game::{Author, Game, Help, History, Record, Setup};
use crate::store::read_finished_moves;
use crate::text::t;

impl Model {
    /// Whether the game on the table is a copy that is never saved, and counts for nothing.
    pub fn is_practising(&self) -> bool {
        self.practised.is_some()
    }

    /// From practice, it goes back to the review that was left.
    pub(super) fn review_game(&mut self) {
        match self.end_practice() {
            Some(review) => self.enter(Mode::Replaying(review), Event::ReplayChanged),
            None => self.open_review(self.game().setup().clone(), &self.game().history().clone()),
        }
    }

    pub(super) fn review_result(&mut self, record: &Record) {
        // A game that has only just been left may not be on the disk yet.
        self.store().flush();
        let Some(history) = read_finished_moves(self.store().folder(), record.id) else {
            return self.remark(t!(review_no_moves));
        };
        self.panels.dialog = None;
        let setup =
            Setup { origin: record.origin, ..Setup::chosen(record.variant, record.deal.clone()) };
        self.open_review(setup, &history);
    }

    fn open_review(&mut self, setup: Setup, history: &History) {
        let Ok(line) = PlayedLine::new(history.opening(), history.line()) else { return };
        // An earlier try at the deal on the table tells as much as this one would.
        if self.game().tally().result.is_none()
            && self.game().history().opening() == history.opening()
        {
            self.note_help(Help::Review);
        }
        let subject = Subject::Review(Reviewed::start(setup, line, &self.waker).into());
        let replay = Replay::new(subject, history.opening().clone(), history.line());
        self.enter(Mode::Replaying(replay.into()), Event::ReplayChanged);
    }

    /// Plays on from the position that a review shows.
    pub(super) fn practise(&mut self) {
        let Some((replay, reviewed)) =
            self.replay().and_then(|replay| Some((replay, replay.reviewed()?)))
        else {
            return;
        };
        let mut game = Game::new(reviewed.setup.clone());
        let replayed =
            replay.moves_shown().iter().try_for_each(|&mv| game.play(Author::Player, vec![mv]));
        debug_assert!(replayed.is_ok(), "a replay holds legal moves");
        self.session.practice = Some(game);
        if let Mode::Replaying(mut review) = std::mem::replace(&mut self.mode, Mode::Playing) {
            review.pause();
            self.practised = Some(review);
        }
        self.enter(Mode::Playing, Event::Jumped);
    }

    /// Puts the real game back on the table. Returns the review that the practice came from.
    pub(super) fn end_practice(&mut self) -> Option<Box<Replay>> {
        let review = self.practised.take()?;
        self.session.practice = None;
        self.enter(Mode::Playing, Event::Jumped);
        Some(review)
    }
}
