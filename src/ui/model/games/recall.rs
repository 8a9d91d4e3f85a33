//! What belongs to a deal rather than to one try at it: its day, and any answer that was shown.

use jiff::civil::Date;

use super::dealing::Dealing;
use crate::game::{DealKey, Game, KnownDays, Origin, Record};

impl Dealing<'_> {
    /// Brings what is known of its deal to the player's game. For an answer that 1.0.0 showed, its
    /// results and games are the only record.
    pub fn recall_deal(&mut self) {
        let own = self.session.game();
        if own.record().is_none() && self.sight.records.iter().any(|record| record.id == own.id()) {
            self.session.revive(&mut self.shell.store);
        }
        if let Some(date) = self.day_of(self.session.game()) {
            self.session.change(self.shell, |game, _| game.count_for(date));
        }
        let key = self.session.game().setup().key();
        let finished =
            self.sight.records.iter().map(|record| (record.variant, &record.deal, &record.help));
        let games = self.session.waiting.unfinished().chain([self.session.game()]);
        let unfinished = games.map(|game| (game.variant(), &game.setup().deal, &game.tally().help));
        for (variant, deal, help) in finished.chain(unfinished) {
            for &how in
                help.iter().filter(|help| help.shows_answer() && DealKey::of(variant, deal) == key)
            {
                self.answers.note(key, how, self.shell);
            }
        }
        self.answers.look_up(vec![key], self.shell);
    }

    /// The day whose deal a chosen game has, if that deal has ever been made here.
    pub fn day_of(&self, game: &Game) -> Option<Date> {
        if game.setup().origin != Origin::Chosen || game.record().is_some() {
            return None;
        }
        let games = self.session.waiting.unfinished().chain([self.session.game()]).map(Game::setup);
        let dealt = games
            .chain(self.dealer.ready())
            .map(|setup| (setup.variant, &setup.deal, setup.origin));
        let days = KnownDays::among(dealt.chain(self.sight.records.iter().map(Record::dealt)));
        days.origin_of(game.variant(), &game.setup().deal, Origin::Chosen).date()
    }
}
