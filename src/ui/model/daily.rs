//! The daily deal, which is played beside the game in progress.

use jiff::civil::Date;

use super::Model;
use super::event::Event;
use super::mode::Mode;
use super::panels::Dialog;
use crate::game::Game;
use crate::store::Calendar;

impl Model {
    pub(super) fn show_calendar(&mut self) {
        self.results.refresh(&self.session.store);
        let mut games = self.session.other_games();
        games.extend(Some(self.game().clone()).filter(Game::is_in_progress));
        games.retain(|game| game.variant() == self.game().variant());
        self.panels.dialog = Some(Dialog::Calendar(
            games.iter().filter_map(|game| game.setup().origin.date()).collect(),
        ));
    }

    pub fn calendar(&self) -> Calendar {
        Calendar::of(self.results.records(), self.game().variant())
    }

    /// Goes on with the date's unfinished game, or starts one.
    pub(super) fn play_daily(&mut self, date: Date) {
        let variant = self.game().variant();
        let is_wanted = |game: &Game| {
            game.variant() == variant
                && game.setup().origin.date() == Some(date)
                && game.is_in_progress()
        };
        self.panels.dialog = None;
        if is_wanted(self.game()) {
            self.show_game();
        } else if let Some(unfinished) = self.session.other_games().into_iter().find(is_wanted) {
            self.resume(unfinished.id());
        } else {
            self.deal_daily(date);
        }
    }

    pub(super) fn deal_daily(&mut self, date: Date) {
        match self.dealer.daily(self.game().variant(), date) {
            Some(setup) => self.begin(Game::new(setup)),
            None if self.dealer.maker.is_none() => self.show_game(),
            None if matches!(self.mode, Mode::Dealing(awaited) if awaited == date) => {}
            None => self.enter(Mode::Dealing(date), Event::Jumped),
        }
    }
}
