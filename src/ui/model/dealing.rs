//! Puts another game on the table.

use super::Model;
use super::action::NextGame;
use super::event::Event;
use super::mode::Mode;
use super::panels::Dialog;
use crate::game::{DealKind, Game, GameId, Record, Transcript};
use crate::rules::Variant;
use crate::store::Settings;
use crate::text::{self, t};

/// So many results alike in a row bring the offer of another level.
const WINS_TO_GO_UP: usize = 3;
const LOSSES_TO_GO_DOWN: usize = 4;

impl Model {
    /// From a daily deal, it goes back to the game that was in progress.
    pub(super) fn new_game(&mut self) {
        let variant = self.game().variant();
        if self.game().is_daily() && self.session.starting_loses(variant) {
            self.switch_variant(variant);
            self.remark(t!(back_to_game));
        } else {
            self.ask_to_start(NextGame::Dealt(self.settings.new_deals));
        }
    }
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
                self.deal(self.game().variant(), kind);
            }
            NextGame::Given(game) => self.begin(*game),
        }
    }

    pub(super) fn switch_variant(&mut self, variant: Variant) {
        if variant == self.game().variant() && !self.game().is_daily() {
            return;
        }
        if self.session.switch_to(variant) {
            self.show_game()
        } else {
            self.deal(variant, self.settings.new_deals)
        }
    }

    pub(super) fn resume(&mut self, id: GameId) {
        self.panels.dialog = None;
        if self.session.resume(id) { self.show_game() } else { self.remark(t!(game_taken)) }
    }

    pub(super) fn show_game(&mut self) {
        self.enter(Mode::Playing, Event::GameShown);
    }

    /// Starts a daily deal that was waiting, and keeps the next deals ready.
    pub(super) fn poll_dealer(&mut self) {
        let today = (self.today)();
        if let Err(crashed) = self.dealer.collect(today, &self.session.store) {
            self.warn(t!(dealer_crashed, cause = crashed.to_string()));
        }
        if let Mode::Dealing(date) = self.mode {
            self.deal_daily(date);
        } else if self.results.results().is_some() {
            // By then the cards are up, and this work cannot delay them.
            self.dealer.restock(self.game().variant(), self.settings.new_deals, today);
        }
    }

    /// The level to offer after a result. A run of results passes each length once, so the offer
    /// is not made again.
    pub(super) fn level_to_suggest(&self, latest: &Record) -> Option<DealKind> {
        let levels = [DealKind::Easy, DealKind::Medium, DealKind::Tricky, DealKind::Hard];
        let level = levels
            .iter()
            .position(|&level| level == latest.origin.kind() && level == self.settings.new_deals)?;
        let own = self.results.records().iter().rev().filter(|record| {
            record.variant == latest.variant && DealKind::DEALT.contains(&record.origin.kind())
        });
        let run = own
            .take_while(|record| {
                (record.origin.kind(), record.outcome) == (latest.origin.kind(), latest.outcome)
            })
            .count();
        let next = match (latest.is_win(), run) {
            (true, WINS_TO_GO_UP) => level + 1,
            (false, LOSSES_TO_GO_DOWN) => level.checked_sub(1)?,
            _ => return None,
        };
        levels.get(next).copied()
    }

    fn deal(&mut self, variant: Variant, kind: DealKind) {
        let setup = self.dealer.take(variant, kind, self.results.records(), &self.session.store);
        self.begin(Game::new(setup));
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.session.begin(game);
        self.show_game();
    }
}
