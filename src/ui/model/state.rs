//! What the panels read, and the commands that it allows.

use crate::game::Game;
use crate::rules::{Position, Status};
use crate::store::Settings;
use crate::ui::model::analysis::Analysis;
use crate::ui::model::command::Command;
use crate::ui::model::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Playing,
    Paused,
    /// The coach plays, and makes its next move at this time.
    Watching {
        due: f64,
    },
}

pub struct State {
    pub settings: Settings,
    pub session: Session,
    pub analysis: Analysis,
    pub mode: Mode,
}

impl State {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The position on the table, which in a review is not the game's.
    pub fn position(&self) -> &Position {
        self.analysis.review().map_or(self.game().position(), |review| review.position())
    }

    /// Whether the cards on the table are the game's, and can be moved.
    pub fn takes_moves(&self) -> bool {
        self.session.awaited().is_none()
            && self.analysis.review().is_none()
            && self.game().status() != Status::Won
    }

    pub fn allows(&self, command: Command) -> bool {
        use Command::*;
        let game = self.game();
        let is_dealt = self.session.awaited().is_none();
        let is_open = is_dealt && game.status() != Status::Won;
        match command {
            CopyGame | UnseenCards => is_dealt,
            Restart => is_dealt && game.move_count() > 0,
            Undo => is_dealt && game.history().can_undo(),
            Redo => is_dealt && game.history().can_redo(),
            SendSafeCards | Pause | Hint | CanItBeWon | ShowWin => is_open,
            FindMistake => is_open && game.move_count() > 0,
            Finish => is_open && game.finishing_moves().is_some(),
            // The coach must not take away a win that the player has in hand.
            WatchCoach => {
                is_open && game.status() == Status::Playing && game.finishing_moves().is_none()
            }
            NewGame | ChooseDeal | OtherGames | PasteGame | Statistics | Themes | Settings
            | Help | About | FullScreen | Menu | Quit => true,
        }
    }
}
