//! Puts another game on the table, and decides what becomes of the one that was there.

use jiff::civil::Date;

use super::Model;
use super::analysis::Answer;
use super::mode::Mode;
use super::session::Leaving;
use super::shell::event::Event;
use super::shell::notices::Topic;
use super::shell::panels::Dialog;
use super::shell::wait::Awaited;
use crate::ai::solver::Verdict;
use crate::game::{DealCode, DealKind, Game, NextGame, Slot, Transcript, TranscriptError};
use crate::rules::{Status, Variant};
use crate::store::Wanted;
use crate::text::{self, t};

/// The most by which a friend's date can be ahead of the player's.
const DAYS_BETWEEN_TIME_ZONES: i32 = 2;

impl Model {
    pub(super) fn paste(&mut self, pasted: &str) {
        let cause = match Transcript::parse(pasted, self.game().variant()) {
            Ok(transcript) => {
                return self.ask_to_start(NextGame::Given(transcript.into_game().into()));
            }
            Err(error @ TranscriptError::TooLarge(_)) => text::transcript_error(&error),
            Err(error) => match DealCode::find_in(pasted) {
                Ok(Some(code)) => return self.deal_shared(code),
                Ok(None) => text::transcript_error(&error),
                Err(error) => text::code_error(error),
            },
        };
        self.shell.remark(t!(paste_refused, cause = cause));
    }

    fn deal_shared(&mut self, code: DealCode) {
        match code {
            DealCode::Deal(variant, deal) => self.ask_to_start(NextGame::chosen(variant, deal)),
            DealCode::Daily(_, date)
                if (date - (self.shell.today)()).get_days() > DAYS_BETWEEN_TIME_ZONES =>
            {
                self.shell.remark(t!(
                    paste_refused,
                    cause = t!(paste_day_to_come, date = text::calendar_date(date))
                ));
            }
            DealCode::Daily(variant, date) => self.go_to(Wanted::In(Slot::Daily(variant, date))),
        }
    }

    pub(super) fn ask_to_start(&mut self, mut next: NextGame) {
        if let NextGame::Given(game) = &mut next
            && let Some(date) = self.day_of(game)
        {
            game.count_for(date);
        }
        if self.leaving_for(&next) == Leaving::Ends
            && self.own_game().is_unfinished()
            && !self.is_over()
        {
            self.shell.panels.dialog = Some(Dialog::ConfirmLoss(next));
        } else {
            self.start(next);
        }
    }

    pub(super) fn start(&mut self, next: NextGame) {
        let leaving = self.leaving_for(&next);
        let game = match next {
            NextGame::Dealt(kind) => {
                self.shell.change_settings(|settings| settings.new_deals = kind);
                self.deal(self.game().variant(), kind)
            }
            NextGame::Given(game) => *game,
        };
        self.shell.panels.dialog = None;
        self.show(game, leaving);
        if self.session.waiting.unfinished().any(|game| game.slot() == self.own_game().slot()) {
            self.shell.remark(t!(other_game_waits));
        }
    }

    /// A game ends only if the player can see it, and then only for another in its slot, or for
    /// New game once it is over.
    fn leaving_for(&self, next: &NextGame) -> Leaving {
        let own = self.own_game();
        let is_in_view = !self.shell.is_dealing()
            && self.mode.reviewed_game().is_none_or(|game| game.id() == own.id());
        let is_replaced = match next {
            NextGame::Dealt(_) => own.slot() == Slot::Own(own.variant()) || self.is_over(),
            NextGame::Given(game) => own.slot() == game.slot(),
        };
        if is_in_view && is_replaced { Leaving::Ends } else { Leaving::Waits }
    }

    /// Whether the player has been shown that nothing is left to play for in their game.
    fn is_over(&self) -> bool {
        let own = self.own_game();
        let is_told_it_is_lost = matches!(
            (&self.mode, &self.analysis.answer),
            (Mode::Playing, Some(Answer::Verdict(Verdict::Unwinnable)))
        );
        own.status() != Status::Playing
            || own.tally().deciding_steps.is_some()
            || is_told_it_is_lost
    }

    /// Goes to a game that is waiting. An empty slot gets a new one.
    pub(super) fn go_to(&mut self, wanted: Wanted) {
        self.shell.panels.dialog = None;
        if wanted.is(self.own_game()) {
            self.shell.stop_waiting();
            if !matches!(self.mode, Mode::Playing) {
                self.enter(Mode::Playing, Event::GameShown);
            }
        } else if !self.resume_held(wanted) {
            self.session.waiting.fetch(wanted, &self.shell.store);
            self.shell.wait_for(Awaited::SavedGame(wanted));
        }
    }

    /// Returns whether this window had the game open.
    pub(super) fn resume_held(&mut self, wanted: Wanted) -> bool {
        let Some(game) = self.session.waiting.take(wanted) else { return false };
        self.show(game, Leaving::Waits);
        true
    }

    /// For a game that the disk does not have either.
    pub(super) fn do_without(&mut self, wanted: Wanted) {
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
    pub(super) fn deal_daily(&mut self, variant: Variant, date: Date) {
        match self.dealer.daily(variant, date) {
            Some(setup) => self.show(Game::new(setup), Leaving::Waits),
            None if self.dealer.maker.is_none() => self.shell.stop_waiting(),
            None => {}
        }
    }

    /// Keeps the next deals ready.
    pub(super) fn poll_dealer(&mut self) {
        let today = (self.shell.today)();
        match self.dealer.collect(today, &self.shell.store) {
            Ok(true) => self.recall_deal(),
            Ok(false) => {}
            Err(crashed) => {
                self.shell.warn(Topic::Other, t!(dealer_crashed, cause = crashed.to_string()))
            }
        }
        // By then the cards are up, and this work cannot delay them.
        if self.results.cache.results().is_some() && !self.shell.is_dealing() {
            self.dealer.restock(self.own_game().variant(), self.shell.settings.new_deals, today);
        }
    }

    fn deal(&mut self, variant: Variant, kind: DealKind) -> Game {
        Game::new(self.dealer.take(variant, kind, self.results.cache.records(), &self.shell.store))
    }

    fn show(&mut self, game: Game, leaving: Leaving) {
        self.shell.wait = None;
        // A question about the last game must not be answered for this one.
        self.shell.panels.dialog.take_if(|dialog| dialog.is_about_game());
        self.session.put_on_table(game, leaving, &mut self.shell.store);
        self.recall_deal();
        self.enter(Mode::Playing, Event::GameShown);
    }
}
