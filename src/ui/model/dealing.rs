//! Puts another game on the table.

use super::Model;
use super::action::NextGame;
use super::event::Event;
use super::mode::Mode;
use super::panels::Dialog;
use crate::game::{DealKind, Game, GameId, Transcript};
use crate::rules::Variant;
use crate::store::Settings;
use crate::text::{self, t};

impl Model {
    pub(super) fn paste(&mut self, pasted: &str) {
        match Transcript::parse(pasted, self.game().variant()) {
            Ok(transcript) => self.ask_to_start(NextGame::Given(transcript.into_game().into())),
            Err(error) => self.remark(t!(paste_refused, cause = text::transcript_error(&error))),
        }
    }

    pub(super) fn ask_to_start(&mut self, next: NextGame) {
        if self.session.starting_loses(next.variant(self.game())) {
            self.panels.dialog = Some(Dialog::ConfirmLoss(next));
        } else {
            self.start(next);
        }
    }

    pub(super) fn start(&mut self, next: NextGame) {
        self.panels.dialog = None;
        match next {
            NextGame::Dealt(kind) => {
                self.change_settings(Settings { new_deals: kind, ..self.settings.clone() });
                self.deal(kind);
            }
            NextGame::Given(game) => self.begin(*game),
        }
    }

    /// Goes on with the game that was to be left, or with the stand-in.
    pub(super) fn stop_dealing(&mut self) {
        self.session.keep_game();
        self.show_or_deal();
    }

    pub(super) fn switch_variant(&mut self, variant: Variant) {
        if variant != self.game().variant() {
            self.session.switch_variant(variant);
            self.show_or_deal();
        }
    }

    pub(super) fn resume(&mut self, id: GameId) {
        self.panels.dialog = None;
        if self.session.resume(id) { self.show_or_deal() } else { self.remark(t!(game_taken)) }
    }

    /// Shows the session's game, or deals one if it has none.
    pub(super) fn show_or_deal(&mut self) {
        if self.session.has_stand_in() {
            self.deal(self.settings.new_deals);
        } else {
            self.enter(Mode::Playing, Event::GameShown);
        }
    }

    /// Starts a game that was waiting, and keeps the next deal ready.
    pub(super) fn poll_dealer(&mut self) {
        if let Err(crashed) = self.dealer.collect(&self.session.store) {
            self.warn(t!(dealer_crashed, cause = crashed.to_string()));
        }
        if let Mode::Dealing(kind) = self.mode {
            self.deal(kind);
        }
        self.dealer.restock(self.game().variant(), self.settings.new_deals);
    }

    /// The game in progress is left only once the new deal is ready.
    fn deal(&mut self, kind: DealKind) {
        match self.dealer.take(self.game().variant(), kind, &self.session.store) {
            Some(setup) => self.begin(Game::new(setup)),
            None if matches!(self.mode, Mode::Dealing(awaited) if awaited == kind) => {}
            None => self.enter(Mode::Dealing(kind), Event::Jumped),
        }
    }

    fn begin(&mut self, game: Game) {
        self.session.begin(game);
        self.show_or_deal();
    }
}
