//! The games that are not on the table. Nothing here gives one a result, or waits for the disk.

use crate::game::{Game, GameId};
use crate::store::{Store, Wanted};
use crate::ui::services::task::{Crashed, Pending, Task, Waker, take_finished};

pub struct WaitingGames {
    /// Those that this window has open, the one set aside last first.
    held: Vec<Game>,
    /// Those that no window had open at the last look.
    shelved: Vec<Game>,
    looking: Pending<(), Vec<Game>>,
    /// None is ever dropped, as the game that it claims must be held, wanted or not.
    fetching: Vec<Task<Option<Game>>>,
    waker: Waker,
}

impl WaitingGames {
    /// It reads the disk, before there is a window to hold up.
    pub fn new(store: &Store, current: GameId, waker: Waker) -> Self {
        let mut shelved = store.shelf().games();
        shelved.retain(|game| game.id() != current);
        Self { held: Vec::new(), shelved, looking: None, fetching: Vec::new(), waker }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.held.iter().chain(&self.shelved).filter(|game| game.is_unfinished())
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.looking.is_some() || self.is_fetching()
    }

    pub fn is_fetching(&self) -> bool {
        !self.fetching.is_empty()
    }

    /// A game that this window has open.
    pub(super) fn take(&mut self, wanted: Wanted) -> Option<Game> {
        let place = self.held.iter().position(|game| wanted.is(game))?;
        Some(self.held.remove(place))
    }

    pub(super) fn hold(&mut self, game: Game) {
        self.shelved.retain(|shelved| shelved.id() != game.id());
        self.held.insert(0, game);
    }

    /// Gives up the games that have no moves to lose, and no slot to be found in beside `current`.
    pub(super) fn take_spent(&mut self, current: &Game) -> Vec<Game> {
        let is_spent = |game: &mut Game| {
            !game.is_unfinished()
                && (game.slot() == current.slot() || !game.slot().keeps_idle_game())
        };
        self.held.extract_if(.., is_spent).collect()
    }

    /// Starts to bring a game from the disk, for [`Self::take`].
    pub(super) fn fetch(&mut self, wanted: Wanted, store: &Store) {
        let shelf = store.shelf();
        self.fetching.push(self.waker.spawn(move |_| shelf.take(wanted)));
    }

    /// Other windows may have left games, or taken some.
    pub(super) fn look_again(&mut self, store: &Store) {
        let shelf = store.shelf();
        self.looking = Some(((), self.waker.spawn(move |_| shelf.games())));
    }

    pub(super) fn poll(&mut self, store: &Store) -> Result<(), Crashed> {
        let finished =
            self.fetching.iter().enumerate().find_map(|(place, task)| Some((place, task.poll()?)));
        if let Some((place, fetched)) = finished {
            self.fetching.remove(place);
            self.look_again(store);
            if let Some(game) = fetched? {
                self.hold(game);
            }
        }
        if let Some(((), shelved)) = take_finished(&mut self.looking) {
            self.shelved = shelved?;
        }
        Ok(())
    }
}
