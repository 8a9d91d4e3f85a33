//! The player's game and its clock. Every change to the game is saved here.

use std::time::{Duration, Instant};

use super::waiting::WaitingGames;
use crate::game::{Game, Help, Record, Setup, Slot};
use crate::rules::{Deal, Variant};
use crate::store::Store;
use crate::text::t;
use crate::ui::model::shell::Shell;
use crate::ui::services::stopwatch::Stopwatch;

/// A kill costs at most this much of a visible clock.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(15);

/// What the command line asks for.
#[derive(Default)]
pub struct Start {
    pub variant: Option<Variant>,
    pub deal: Option<Deal>,
}

/// What becomes of the game that another takes the table from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Waits,
    /// It gets its result if it counts, and its file goes.
    Ends,
}

pub struct Session {
    pub waiting: WaitingGames,
    game: Game,
    stopwatch: Option<Stopwatch>,
    saved_at: Instant,
    /// Results that the model has yet to take in.
    pub new_results: Vec<Record>,
}

impl Session {
    /// `deal` is called if there is no game to go on with.
    pub fn start(
        start: Start,
        shell: &mut Shell,
        deal: impl FnOnce(Variant, &Store) -> Setup,
    ) -> Self {
        let (variant, store) = (start.variant.unwrap_or_default(), &mut shell.store);
        // A deal from the command line leaves the game in progress among the unfinished ones.
        let given = start.deal.map(|deal| Game::new(Setup::chosen(variant, deal)));
        let game = given.or_else(|| store.resume_latest(start.variant));
        let game = game.unwrap_or_else(|| Game::new(deal(variant, store)));
        let mut session = Self {
            waiting: WaitingGames::new(store, game.id(), shell.waker.clone()),
            game,
            stopwatch: None,
            saved_at: Instant::now(),
            new_results: Vec::new(),
        };
        session.save(store);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes the game and saves it.
    pub fn change(&mut self, shell: &mut Shell, change: impl FnOnce(&mut Game, &mut Shell)) {
        let is_won = |game: &Game| game.finishing_moves().is_some() || game.position().is_won();
        let (was_decided, was_won) = (self.game.record().is_some(), is_won(&self.game));
        change(&mut self.game, shell);
        if !was_decided {
            self.new_results.extend(self.game.record().cloned());
        } else if was_won && !is_won(&self.game) {
            shell.remark(t!(result_stands));
        }
        self.save(&mut shell.store);
    }

    pub fn put_on_table(&mut self, game: Game, leaving: Leaving, shell: &mut Shell) {
        self.tick(false, &mut shell.store);
        if leaving == Leaving::Ends {
            self.change(shell, |game, _| game.leave());
        }
        let store = &mut shell.store;
        let previous = std::mem::replace(&mut self.game, game);
        match leaving {
            Leaving::Waits => self.waiting.hold(previous),
            Leaving::Ends => store.close_game(previous),
        }
        for spent in self.waiting.take_spent(&self.game) {
            store.close_game(spent);
        }
        self.save(store);
    }

    /// The player's own unfinished game of this build rule, unless they are playing one.
    pub fn way_back(&self) -> Option<&Game> {
        let own = Slot::Own(self.game.variant());
        if self.game.slot() == own && self.game.is_unfinished() {
            return None;
        }
        self.waiting.unfinished().find(|game| game.slot() == own)
    }

    pub fn revive(&mut self, store: &mut Store) {
        let old = self.game.id();
        self.game.revive();
        store.save_renamed(&self.game, old);
    }

    pub fn note_help(&mut self, help: Help, shell: &mut Shell) {
        if !self.game.has_had(help) {
            self.change(shell, |game, _| game.note_help(help));
        }
    }

    /// Brings the game's time up to now. From here it runs only if the player `can_play`.
    pub fn tick(&mut self, can_play: bool, store: &mut Store) {
        let runs = can_play && self.game.is_in_progress();
        let Some(stopwatch) = &self.stopwatch else {
            self.stopwatch = runs.then(Stopwatch::start);
            return;
        };
        self.game.add_time(stopwatch.lap());
        if !runs {
            self.stopwatch = None;
        }
        if !runs || self.saved_at.elapsed() > CLOCK_SAVE_INTERVAL {
            self.save(store);
        }
    }

    pub fn close(&mut self, store: &mut Store) {
        self.tick(false, store);
        self.save(store);
    }

    pub fn clock_is_running(&self) -> bool {
        self.stopwatch.is_some()
    }

    fn save(&mut self, store: &mut Store) {
        store.save_game(&self.game);
        self.saved_at = Instant::now();
    }
}
