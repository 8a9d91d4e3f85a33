//! The games that this window has open, and their clock. Every change to one is saved here.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::game::{DealKind, Game, GameId, Record, Setup};
use crate::rules::{Deal, Status, Variant};
use crate::store::Store;
use crate::ui::services::dealer::{Dealer, random_deal};
use crate::ui::services::task::Waker;

/// A kill costs at most this much of a visible clock.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(15);

/// What the command line asks for.
#[derive(Default)]
pub struct Start {
    pub variant: Option<Variant>,
    pub deal: Option<Deal>,
}

/// A new game that waits for its deal.
#[derive(Clone, Copy)]
struct Awaited {
    kind: DealKind,
    /// The variant had no game, so a random deal stands in, unseen and unsaved.
    has_stand_in: bool,
}

pub struct Session {
    pub store: Store,
    dealer: Dealer,
    game: Game,
    /// The games of the other variants.
    parked: HashMap<Variant, Game>,
    awaited: Option<Awaited>,
    running_since: Option<Instant>,
    saved_at: Instant,
    /// The results of this window's games, whether or not they have reached the disk.
    pub results: Vec<Record>,
}

impl Session {
    pub fn start(mut store: Store, start: Start, new_deals: DealKind, waker: Waker) -> Self {
        let (variant, dealer) = (start.variant.unwrap_or_default(), Dealer::new(&mut store, waker));
        // A deal from the command line leaves the game in progress among the unfinished ones.
        let given = start.deal.map(|deal| Game::new(Setup::chosen(variant, deal)));
        let game = given.or_else(|| store.resume_latest(start.variant));
        let mut session = Self {
            store,
            dealer,
            awaited: game.is_none().then_some(Awaited { kind: new_deals, has_stand_in: true }),
            game: game.unwrap_or_else(|| Game::new(random_deal(variant))),
            parked: HashMap::new(),
            running_since: None,
            saved_at: Instant::now(),
            results: Vec::new(),
        };
        session.save();
        session.receive_deal();
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The kind of deal that is being waited for.
    pub fn awaited(&self) -> Option<DealKind> {
        self.awaited.map(|awaited| awaited.kind)
    }

    /// Changes the game and saves it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let answer = noting_result(&mut self.game, &mut self.results, change);
        self.save();
        answer
    }

    /// Whether a new game of `variant` would put a loss on record.
    pub fn starting_loses(&mut self, variant: Variant) -> bool {
        if variant == self.game.variant() {
            return self.game.leaving_loses();
        }
        let game = self.take_parked(variant);
        let loses = game.as_ref().is_some_and(Game::leaving_loses);
        self.parked.extend(game.map(|game| (variant, game)));
        loses
    }

    /// Leaves the game in progress for a new deal, as soon as one is ready.
    pub fn deal(&mut self, kind: DealKind) {
        self.awaited = Some(Awaited { kind, has_stand_in: self.has_stand_in() });
        self.receive_deal();
    }

    /// Goes on with the game that was to be left, or with the stand-in.
    pub fn stop_dealing(&mut self) {
        self.awaited = None;
        self.save();
    }

    /// Leaves the game in progress of the new game's variant.
    pub fn begin(&mut self, game: Game) {
        if let Some(mut left) = self.put_on_table(game) {
            noting_result(&mut left, &mut self.results, Game::leave);
            self.store.close_game(left);
        }
        self.save();
    }

    pub fn switch_variant(&mut self, variant: Variant, new_deals: DealKind) {
        if variant == self.game.variant() {
            return;
        }
        let game = self.take_parked(variant);
        let awaited = game.is_none().then_some(Awaited { kind: new_deals, has_stand_in: true });
        self.put_on_table(game.unwrap_or_else(|| Game::new(random_deal(variant))));
        self.awaited = awaited;
        self.save();
        self.receive_deal();
    }

    /// Games in progress that are not on this table or another window's.
    pub fn other_games(&self) -> Vec<Game> {
        let mut games: Vec<Game> =
            Variant::ALL.iter().filter_map(|variant| self.parked.get(variant).cloned()).collect();
        games.extend(self.store.free_games());
        games.retain(Game::is_in_progress);
        games
    }

    /// Takes up one of the other games, setting aside the one that it displaces. Returns whether
    /// it was still free.
    pub fn resume(&mut self, id: GameId) -> bool {
        let parked = self.parked.extract_if(|_, game| game.id() == id).next().map(|(_, game)| game);
        let Some(game) = parked.or_else(|| self.store.resume(id)) else {
            return false;
        };
        if let Some(displaced) = self.put_on_table(game) {
            self.store.close_game(displaced);
        }
        self.save();
        true
    }

    /// Starts a game that was waiting, and keeps the next deal ready.
    pub fn poll_deals(&mut self, new_deals: DealKind) {
        self.dealer.collect(&self.store);
        self.receive_deal();
        self.dealer.restock(self.game.variant(), new_deals);
    }

    /// Brings the game's time up to now. From here it runs only if the player is `present`.
    pub fn tick(&mut self, present: bool) {
        let now = Instant::now();
        let was_running =
            self.running_since.take().inspect(|since| self.game.add_time(now - *since)).is_some();
        let runs = present
            && self.awaited.is_none()
            && self.game.is_in_progress()
            && self.game.status() != Status::Won;
        self.running_since = runs.then_some(now);
        if was_running && (!runs || now - self.saved_at > CLOCK_SAVE_INTERVAL) {
            self.save();
        }
    }

    pub fn clock_is_running(&self) -> bool {
        self.running_since.is_some()
    }

    fn has_stand_in(&self) -> bool {
        self.awaited.is_some_and(|awaited| awaited.has_stand_in)
    }

    fn receive_deal(&mut self) {
        let variant = self.game.variant();
        if let Some(setup) =
            self.awaited().and_then(|kind| self.dealer.take(variant, kind, &self.store))
        {
            self.begin(Game::new(setup));
        }
    }

    fn take_parked(&mut self, variant: Variant) -> Option<Game> {
        self.parked.remove(&variant).or_else(|| self.store.resume_latest(Some(variant)))
    }

    /// Returns the game of the same variant that `game` displaces.
    fn put_on_table(&mut self, game: Game) -> Option<Game> {
        self.tick(false);
        let (variant, was_stand_in) = (game.variant(), self.has_stand_in());
        let previous = std::mem::replace(&mut self.game, game);
        self.awaited = None;
        if !was_stand_in {
            self.parked.insert(previous.variant(), previous);
        }
        self.parked.remove(&variant)
    }

    fn save(&mut self) {
        if !self.has_stand_in() {
            self.store.save_game(&self.game);
            self.saved_at = Instant::now();
        }
    }
}

/// Changes a game, and adds to `results` if that gives it one.
fn noting_result<T>(
    game: &mut Game,
    results: &mut Vec<Record>,
    change: impl FnOnce(&mut Game) -> T,
) -> T {
    let had_result = game.tally().result.is_some();
    let answer = change(game);
    results.extend(game.tally().result.clone().filter(|_| !had_result));
    answer
}

impl Drop for Session {
    fn drop(&mut self) {
        self.tick(false);
    }
}
