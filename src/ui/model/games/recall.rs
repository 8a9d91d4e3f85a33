//! What belongs to a deal rather than to one try at it: its day, and the help that it has had.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::dealing::Dealing;
use crate::game::{Game, Help, KnownDays, Origin, Record};
use crate::rules::{Deal, Variant};

impl Dealing<'_> {
    /// Brings what is known of its deal to the player's game. Results and games that an earlier
    /// release stored are the only record of their help.
    pub fn recall_deal(&mut self) {
        if let Some(date) = self.day_of(self.session.game()) {
            self.session.change(self.shell, |game, _| game.count_for(date));
        }
        let own = self.session.game().setup();
        let is_same = |variant: Variant, deal: &Deal| variant == own.variant && *deal == own.deal;
        let mut help = BTreeSet::<Help>::new();
        for record in self.sight.records {
            if is_same(record.variant, &record.deal) {
                help.extend(&record.help);
            }
        }
        for game in self.session.waiting.unfinished() {
            if is_same(game.variant(), &game.setup().deal) {
                help.extend(&game.tally().help);
            }
        }
        self.session.add_help(own.key(), help, &mut self.shell.store);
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
