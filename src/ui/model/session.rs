//! The games that this window has open, and their clock. Every change to one is saved here.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::game::{Game, GameId, Record, Setup};
use crate::rules::{Deal, Status, Variant};
use crate::store::Store;

use crate::ui::services::stopwatch::Stopwatch;

/// A kill costs at most this much of a visible clock.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(15);

/// What the command line asks for.
#[derive(Default)]
pub struct Start {
    pub variant: Option<Variant>,
    pub deal: Option<Deal>,
}

pub struct Session {
    pub store: Store,
    game: Game,
    /// While there is one, it stands in for the game, and is never saved.
    pub practice: Option<Game>,
    /// Each variant's own game, while another or a daily deal is on the table.
    parked: HashMap<Variant, Game>,
    stopwatch: Option<Stopwatch>,
    saved_at: Instant,
    /// Results that the model has yet to take in.
    pub new_results: Vec<Record>,
}

impl Session {
    /// `deal` is called if there is no game to go on with.
    pub fn start(
        mut store: Store,
        start: Start,
        deal: impl FnOnce(Variant, &Store) -> Setup,
    ) -> Self {
        let variant = start.variant.unwrap_or_default();
        // A deal from the command line leaves the game in progress among the unfinished ones.
        let given = start.deal.map(|deal| Game::new(Setup::chosen(variant, deal)));
        let game = given.or_else(|| store.resume_latest(start.variant));
        let mut session = Self {
            game: game.unwrap_or_else(|| Game::new(deal(variant, &store))),
            store,
            practice: None,
            parked: HashMap::new(),
            stopwatch: None,
            saved_at: Instant::now(),
            new_results: Vec::new(),
        };
        session.save();
        session
    }

    pub fn game(&self) -> &Game {
        self.practice.as_ref().unwrap_or(&self.game)
    }

    /// Changes the game and saves it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        if let Some(practice) = &mut self.practice {
            return change(practice);
        }
        let answer = noting_result(&mut self.game, &mut self.new_results, change);
        self.save();
        answer
    }

    /// Whether a new game of `variant` would put a loss on record.
    pub fn starting_loses(&mut self, variant: Variant) -> bool {
        if variant == self.game.variant() && !self.game.is_daily() {
            return self.game.leaving_loses();
        }
        let game = self.take_parked(variant);
        let loses = game.as_ref().is_some_and(Game::leaving_loses);
        self.parked.extend(game.map(|game| (variant, game)));
        loses
    }

    /// Leaves the game in progress of the new game's variant, unless the new one is a daily deal.
    pub fn begin(&mut self, game: Game) {
        if let Some(mut left) = self.put_on_table(game) {
            noting_result(&mut left, &mut self.new_results, Game::leave);
            self.store.close_game(left);
        }
        self.save();
    }

    /// Puts a variant's own game on the table. Returns whether it has one.
    pub fn switch_to(&mut self, variant: Variant) -> bool {
        let Some(game) = self.take_parked(variant) else { return false };
        self.put_on_table(game);
        self.save();
        true
    }

    /// Games in progress that are not on this table or another window's.
    pub fn other_games(&self) -> Vec<Game> {
        // One that has just been set aside is free only once it is written.
        self.store.flush();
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

    /// Brings the game's time up to now. From here it runs only if the player `can_play`.
    pub fn tick(&mut self, can_play: bool) {
        let runs = can_play && self.game.is_in_progress();
        let Some(stopwatch) = &self.stopwatch else {
            self.stopwatch = runs.then(Stopwatch::start);
            return;
        };
        self.game.add_time(stopwatch.lap());
        self.stopwatch.take_if(|_| !runs);
        if !runs || self.saved_at.elapsed() > CLOCK_SAVE_INTERVAL {
            self.save();
        }
    }

    pub fn clock_is_running(&self) -> bool {
        self.stopwatch.is_some()
    }

    fn take_parked(&mut self, variant: Variant) -> Option<Game> {
        self.parked.remove(&variant).or_else(|| self.store.resume_latest(Some(variant)))
    }

    /// Returns the game of the same variant that `game` displaces.
    fn put_on_table(&mut self, game: Game) -> Option<Game> {
        self.tick(false);
        let previous = std::mem::replace(&mut self.game, game);
        if previous.is_daily() {
            self.put_away_daily(previous);
        } else {
            self.parked.insert(previous.variant(), previous);
        }
        if self.game.is_daily() { None } else { self.parked.remove(&self.game.variant()) }
    }

    /// It waits among the unfinished games, unless it is decided.
    fn put_away_daily(&mut self, mut game: Game) {
        if game.status() != Status::Playing || !game.leaving_loses() {
            noting_result(&mut game, &mut self.new_results, Game::leave);
        }
        self.store.close_game(game);
    }

    fn save(&mut self) {
        self.store.save_game(&self.game);
        self.saved_at = Instant::now();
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
