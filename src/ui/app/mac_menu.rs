//! A Mac's application menu. The Quit in winit's own would not ask whether the game is saved.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use muda::accelerator::{Accelerator, Code, Modifiers};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use crate::text::{self, Language, t};
use crate::ui::model::Command;
use crate::ui::services::task::Waker;

/// Each entry that is the game's own, by its id.
const COMMANDS: [(&str, Command); 3] =
    [("about", Command::About), ("settings", Command::Settings), ("quit", Command::Quit)];

pub struct MacMenu {
    chosen: Receiver<Command>,
    /// It leaves the menu bar when it is dropped. There is none if the system refused it.
    shown: Option<(Language, Option<Menu>)>,
}

impl MacMenu {
    pub fn new(waker: Waker) -> Self {
        let (sender, chosen) = channel();
        MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
            if let Some(&(_, command)) = COMMANDS.iter().find(|(id, _)| event.id == *id)
                && sender.send(command).is_ok()
            {
                waker.wake();
            }
        })));
        Self { chosen, shown: None }
    }

    /// Keeps it in the game's language, and returns what the player has chosen.
    pub fn poll(&mut self) -> Option<Command> {
        if self.shown.as_ref().is_none_or(|(language, _)| *language != text::language()) {
            self.shown = Some((text::language(), build().inspect(Menu::init_for_nsapp).ok()));
        }
        self.chosen.try_recv().ok()
    }
}

fn build() -> muda::Result<Menu> {
    let keys = |key| Some(Accelerator::new(Modifiers::META, key));
    let [about, settings, quit] = COMMANDS.map(|(id, _)| id);
    let entries = Submenu::with_items(
        "Alternation",
        true,
        &[
            &MenuItem::with_id(about, t!(about_title), true, None),
            &MenuItem::with_id(settings, t!(settings), true, keys(Code::Comma)),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(Some(&t!(mac_hide))),
            &PredefinedMenuItem::hide_others(Some(&t!(mac_hide_others))),
            &PredefinedMenuItem::show_all(Some(&t!(mac_show_all))),
            &PredefinedMenuItem::separator(),
            &MenuItem::with_id(quit, t!(quit), true, keys(Code::KeyQ)),
        ],
    )?;
    Menu::with_items(&[&entries])
}
