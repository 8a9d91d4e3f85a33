//! The saved games that no window has open. It reads the disk, so it is for a thread that may wait.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::claims::Claims;
use super::saved_game::SavedGame;
use super::{Fault, Folder};
use crate::game::{Game, GameId, Slot};

/// Which waiting game to take up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Game(GameId),
    In(Slot),
}

impl Wanted {
    pub fn is(self, game: &Game) -> bool {
        match self {
            Self::Game(id) => game.id() == id,
            Self::In(slot) => {
                game.slot() == slot && (game.is_unfinished() || slot.keeps_idle_game())
            }
        }
    }
}

pub struct Shelf {
    pub(super) folder: Folder,
    pub(super) claims: Claims,
    /// Games that are over, though a failing disk may still hold their files.
    pub(super) discarded: HashSet<GameId>,
}

impl Shelf {
    /// The one saved last first.
    pub fn games(&self) -> Vec<Game> {
        adopt_copies(&self.folder);
        let saved = SavedGame::read_all(&self.folder).into_iter().filter_map(|loaded| loaded.value);
        let games = saved.filter(|saved| !saved.was_abandoned()).map(|saved| saved.game);
        games
            .filter(|game| !self.discarded.contains(&game.id()) && self.claims.is_free(game.id()))
            .collect()
    }

    /// Claims the game saved last for this window.
    pub fn take_latest(&self) -> Option<Game> {
        self.games().iter().find_map(|game| self.claim(game.id()))
    }

    /// Claims a game for this window. Of several in a slot, it is the latest with moves.
    pub fn take(&self, wanted: Wanted) -> Option<Game> {
        let mut games = self.games();
        games.retain(|game| wanted.is(game));
        games.sort_by_key(|game| !game.is_unfinished());
        games.iter().find_map(|game| self.claim(game.id()))
    }

    fn claim(&self, id: GameId) -> Option<Game> {
        // Where no claim can be written, the game is still there to be played.
        if !self.claims.claim(id).unwrap_or(true) {
            return None;
        }
        // Read again, now that nobody else can be changing it.
        let saved = self.folder.load::<SavedGame>(&self.folder.game(id)).value;
        saved.filter(|saved| !saved.was_abandoned()).map(|saved| saved.game)
    }
}

/// Gives a file of its own to each game that lies under another name, as a copy that a player or
/// a syncing program has made does. Returns what to tell the player of those that were damaged.
pub(super) fn adopt_copies(folder: &Folder) -> Vec<Fault> {
    let mut all = SavedGame::read_all(folder);
    all.retain(|loaded| {
        loaded.value.as_ref().is_some_and(|saved| loaded.path != folder.game(saved.game.id()))
    });
    // One that fails stays as it is, for the next look.
    all.iter().filter_map(|copy| adopt(folder, &copy.path).ok()?).collect()
}

fn adopt(folder: &Folder, path: &Path) -> io::Result<Option<Fault>> {
    let edit = folder.edit()?;
    let copy = folder.load::<SavedGame>(path);
    let Some(mut saved) = copy.value.clone() else { return Ok(None) };
    loop {
        let original = folder.load::<SavedGame>(&folder.game(saved.game.id()));
        if !original.is_there() {
            edit.replace(&original, Some(&saved))?;
        } else if !original.value.is_some_and(|original| original.holds_all_of(&saved)) {
            saved.game.branch(saved.game.id().of_copy(saved.saved));
            continue;
        }
        return edit.replace(&copy, None).map(|()| copy.warning());
    }
}
