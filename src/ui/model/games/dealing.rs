//! Puts another game on the table, and decides what becomes of the one that was there.

use jiff::civil::Date;

use super::answers::ShownAnswers;
use super::session::{Leaving, Session};
use crate::game::{
    DealCode, DealKind, Game, GameId, NextGame, Record, Slot, Transcript, TranscriptError,
};
use crate::rules::{Status, Variant};
use crate::store::Wanted;
use crate::text::{self, t};
use crate::ui::model::shell::{Awaited, Dialog, Event, Shell};
use crate::ui::services::dealer::Dealer;

/// The most by which a friend's date can be ahead of the player's.
const DAYS_BETWEEN_TIME_ZONES: i32 = 2;

/// What the player has before them when they ask for another game.
#[derive(Clone, Copy, Default)]
pub struct Sight<'a> {
    /// Anything at all lies over their game.
    pub is_covered: bool,
    /// The game on the table, if it is not their own: a practice, or one that is under review.
    pub shown: Option<&'a Game>,
    pub reviewed: Option<GameId>,
    pub is_told_it_is_lost: bool,
    pub records: &'a [Record],
}

pub struct Dealing<'a> {
    pub session: &'a mut Session,
    pub dealer: &'a mut Dealer,
    pub answers: &'a mut ShownAnswers,
    pub sight: Sight<'a>,
    pub shell: &'a mut Shell,
}

impl Dealing<'_> {
    pub fn shown(&self) -> &Game {
        self.sight.shown.unwrap_or(self.session.game())
    }

    pub fn paste(&mut self, pasted: &str) {
        let cause = match Transcript::parse(pasted, self.shown().variant()) {
            Ok(transcript) => {
                return self.ask_to_start(NextGame::Given(transcript.into_game().into()));
            }
            Err(error @ TranscriptError::TooLarge(_)) => text::transcript_error(&error),
            Err(error) => match DealCode::find_in(pasted) {
                Ok(Some(DealCode::Deal(variant, deal))) => {
                    return self.ask_to_start(NextGame::chosen(variant, deal));
                }
                Ok(Some(DealCode::Daily(variant, date))) => {
                    if (date - (self.shell.today)()).get_days() <= DAYS_BETWEEN_TIME_ZONES {
                        return self.go_to(Wanted::In(Slot::Daily(variant, date)));
                    }
                    t!(paste_day_to_come, date = text::calendar_date(date))
                }
                Ok(None) => text::transcript_error(&error),
                Err(error) => text::code_error(error),
            },
        };
        self.shell.remark(t!(paste_refused, cause = cause));
    }

    pub fn ask_to_start(&mut self, mut next: NextGame) {
        if let NextGame::Given(game) = &mut next
            && let Some(date) = self.day_of(game)
        {
            game.count_for(date);
        }
        let ends = self.leaving_for(&next) == Leaving::Ends;
        if ends && self.session.game().is_unfinished() && !self.is_over() {
            self.shell.panels.dialog = Some(Dialog::ConfirmLoss(next));
        } else {
            self.start(next);
        }
    }

    pub fn start(&mut self, next: NextGame) {
        let leaving = self.leaving_for(&next);
        let game = match next {
            NextGame::Dealt(kind) => {
                self.shell.change_settings(|settings| settings.new_deals = kind);
                self.deal(self.shown().variant(), kind)
            }
            NextGame::Given(game) => *game,
        };
        self.shell.panels.dialog = None;
        self.show(game, leaving);
        if self.session.waiting.unfinished().any(|game| game.slot() == self.session.game().slot()) {
            self.shell.remark(t!(other_game_waits));
        }
    }

    /// A game ends only if the player can see it, and then only for a new try at its cards, for a new
    /// deal in its slot, or for any new deal once it is over.
    fn leaving_for(&self, next: &NextGame) -> Leaving {
        let own = self.session.game();
        let is_in_view =
            !self.shell.is_dealing() && self.sight.reviewed.is_none_or(|id| id == own.id());
        let is_replaced = match next {
            NextGame::Dealt(_) => own.slot() == Slot::Own(own.variant()) || self.is_over(),
            NextGame::Given(game) => {
                game.move_count() == 0 && own.setup().key() == game.setup().key()
            }
        };
        if is_in_view && is_replaced { Leaving::Ends } else { Leaving::Waits }
    }

    /// Whether the player has been shown that nothing is left to play for in their game.
    fn is_over(&self) -> bool {
        let own = self.session.game();
        own.status() != Status::Playing || own.record().is_some() || self.sight.is_told_it_is_lost
    }

    /// Goes to a game that is waiting. An empty slot gets a new one.
    pub fn go_to(&mut self, wanted: Wanted) {
        self.shell.panels.dialog = None;
        if wanted.is(self.session.game()) {
            self.shell.stop_waiting();
            if self.sight.is_covered {
                self.shell.turn_to(Event::GameShown);
            }
        } else if let Some(game) = self.session.waiting.take(wanted) {
            self.show(game, Leaving::Waits);
        } else {
            self.session.waiting.fetch(wanted, &self.shell.store);
            self.shell.wait_for(Awaited::SavedGame(wanted));
        }
    }

    /// For a game that the disk does not have either.
    pub fn do_without(&mut self, wanted: Wanted) {
        match wanted {
            Wanted::Game(_) => self.shell.remark(t!(game_taken)),
            Wanted::In(Slot::Own(variant)) => {
                let game = self.deal(variant, self.shell.settings.new_deals);
                self.show(game, Leaving::Waits);
            }
            Wanted::In(Slot::Daily(variant, date)) => {
                self.shell.wait_for(Awaited::DailyDeal(variant, date));
                self.deal_daily(variant, date);
            }
        }
    }

    /// Ends the wait for a day's deal, if it is ready or never will be.
    pub fn deal_daily(&mut self, variant: Variant, date: Date) {
        match self.dealer.daily(variant, date) {
            Some(setup) => self.show(Game::new(setup), Leaving::Waits),
            None if self.dealer.maker.is_none() => self.shell.stop_waiting(),
            None => {}
        }
    }

    fn deal(&mut self, variant: Variant, kind: DealKind) -> Game {
        Game::new(self.dealer.take(variant, kind, self.sight.records, &self.shell.store))
    }

    pub fn show(&mut self, game: Game, leaving: Leaving) {
        self.shell.wait = None;
        // A question about the last game must not be answered for this one.
        self.shell.panels.dialog.take_if(|dialog| dialog.is_about_game());
        self.session.put_on_table(game, leaving, self.shell);
        self.recall_deal();
        self.shell.turn_to(Event::GameShown);
    }
}
