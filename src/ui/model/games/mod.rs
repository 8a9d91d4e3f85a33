//! The player's games: the one on the table, those that wait, and the deals to come.

mod answers;
mod dealing;
mod recall;
mod session;
mod waiting;

use jiff::civil::Date;

use self::answers::ShownAnswers;
use self::dealing::Dealing;
pub use self::dealing::Sight;
pub use self::session::Start;
use self::session::{Leaving, Session};
use super::shell::{Awaited, Dialog, Shell, Topic};
use crate::game::{Game, GameId, Help, NextGame, Setup, Slot};
use crate::rules::Variant;
use crate::store::Wanted;
use crate::text::t;
use crate::ui::services::dealer::Dealer;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum GamesAction {
    New,
    /// Asks first if that loses the game in progress.
    AskToStart(NextGame),
    /// The player knows what becomes of the game in progress.
    Start(NextGame),
    /// Text from the clipboard.
    Paste(String),
    PlayDaily(Variant, Date),
    SwitchVariant(Variant),
    Resume(GameId),
    BackToOwn,
    /// Begins a new try at a deal that has its result.
    TryAgain,
    /// The player knows what help costs in this try.
    AcceptHelp,
    ShowUnfinished,
    /// Other windows may have left games, taken some, or shown the answer to this one.
    LookAgain,
    CopyShown,
    /// Copies the game that could not be saved, whatever lies over it.
    CopyOwn,
    Quit,
}

pub struct Games {
    pub session: Session,
    pub dealer: Dealer,
    pub answers: ShownAnswers,
    /// The try in which the player has last agreed to what help costs.
    pub takes_help: Option<GameId>,
}

impl Games {
    pub(super) fn new(start: Start, shell: &mut Shell) -> Self {
        let mut dealer = Dealer::new(&mut shell.store, shell.waker.clone());
        let kind = shell.settings.new_deals;
        let session =
            Session::start(start, shell, |variant, store| dealer.take(variant, kind, &[], store));
        let mut games =
            Self { session, dealer, answers: ShownAnswers::default(), takes_help: None };
        games.dealing(Sight::default(), shell).recall_deal();
        games
    }

    /// The game that counts and is saved, whatever lies over it.
    pub fn own(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn update(&mut self, action: GamesAction, sight: Sight, shell: &mut Shell) {
        let kind = shell.settings.new_deals;
        let mut dealing = self.dealing(sight, shell);
        let slot = dealing.shown().slot();
        match action {
            GamesAction::New => dealing.ask_to_start(NextGame::Dealt(kind)),
            GamesAction::AskToStart(next) => dealing.ask_to_start(next),
            GamesAction::Start(next) => dealing.start(next),
            GamesAction::Paste(text) => dealing.paste(&text),
            GamesAction::PlayDaily(variant, date) => {
                dealing.go_to(Wanted::In(Slot::Daily(variant, date)))
            }
            GamesAction::SwitchVariant(wanted) if slot == Slot::Own(wanted) => shell.stop_waiting(),
            GamesAction::SwitchVariant(wanted) => dealing.go_to(Wanted::In(Slot::Own(wanted))),
            GamesAction::Resume(id) => dealing.go_to(Wanted::Game(id)),
            GamesAction::BackToOwn => {
                if let Some(id) = dealing.session.way_back().map(Game::id) {
                    dealing.go_to(Wanted::Game(id));
                }
            }
            GamesAction::TryAgain => {
                let Setup { variant, deal, origin, known_win } = dealing.shown().setup().clone();
                let setup = Setup { known_win, ..Setup::again(variant, deal, origin) };
                dealing.show(Game::new(setup), Leaving::Ends);
            }
            GamesAction::AcceptHelp => {
                self.takes_help = Some(sight.reviewed.unwrap_or(self.own().id()));
                shell.panels.dialog = None;
            }
            GamesAction::ShowUnfinished => {
                self.session.waiting.look_again(&shell.store);
                shell.panels.dialog = Some(Dialog::OtherGames);
            }
            GamesAction::LookAgain => {
                self.session.waiting.look_again(&shell.store);
                self.answers.look_up(vec![self.own().setup().key()], shell);
            }
            GamesAction::CopyShown => shell.copy_game(sight.shown.unwrap_or(self.own())),
            GamesAction::CopyOwn => shell.copy_game(self.own()),
            GamesAction::Quit => {
                self.session.tick(false, &mut shell.store);
                let flush = shell.store.flusher();
                shell.wait_for(Awaited::Saving(shell.waker.spawn(move |_| flush())));
            }
        }
    }

    /// Takes in games from the disk and deals from their maker, and keeps the next deals ready.
    pub(super) fn poll(&mut self, sight: Sight, are_cards_up: bool, shell: &mut Shell) {
        if let Err(crashed) = self.session.waiting.poll(&shell.store) {
            shell.warn_of_crash(&crashed);
        }
        if self.answers.poll(shell) {
            self.follow_answers(shell);
        }
        let today = (shell.today)();
        match self.dealer.collect(today, &shell.store) {
            Ok(true) => self.dealing(sight, shell).recall_deal(),
            Ok(false) => {}
            Err(crashed) => {
                shell.warn(Topic::Other, t!(dealer_crashed, cause = crashed.to_string()))
            }
        }
        if are_cards_up && !shell.is_dealing() {
            self.dealer.restock(self.own().variant(), shell.settings.new_deals, today);
        }
        match shell.wait.as_ref().map(|wait| &wait.awaited) {
            Some(&Awaited::DailyDeal(variant, date)) => {
                self.dealing(sight, shell).deal_daily(variant, date)
            }
            Some(&Awaited::SavedGame(wanted)) if !self.session.waiting.is_fetching() => {
                shell.stop_waiting();
                match self.session.waiting.take(wanted) {
                    Some(game) => self.dealing(sight, shell).show(game, Leaving::Waits),
                    None => self.dealing(sight, shell).do_without(wanted),
                }
            }
            _ => {}
        }
    }

    /// Studying another try is no help with the player's own, unless it shows the whole answer.
    pub(super) fn note_help(&mut self, help: Help, sight: Sight, shell: &mut Shell) {
        if help.shows_answer() {
            self.answers.note(sight.shown.unwrap_or(self.own()).setup().key(), help, shell);
            self.follow_answers(shell);
        } else if sight.reviewed.is_none_or(|id| id == self.own().id()) {
            self.session.note_help(help, shell);
        }
    }

    fn follow_answers(&mut self, shell: &mut Shell) {
        for help in self.answers.of(self.session.game().setup().key()) {
            self.session.note_help(help, shell);
        }
    }

    pub(super) fn dealing<'a>(&'a mut self, sight: Sight<'a>, shell: &'a mut Shell) -> Dealing<'a> {
        let Self { session, dealer, answers, .. } = self;
        Dealing { session, dealer, answers, sight, shell }
    }
}
