//! A press of a key that the game acts on.

use egui::{Key, Modifiers};

use crate::ui::model::Command;

#[derive(Clone, Copy)]
pub struct Keystroke {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Keystroke {
    /// `None` for a bare modifier, and for a held key that must not repeat: a held D would turn
    /// the whole stock.
    pub fn new(key: Key, modifiers: Modifiers, repeat: bool) -> Option<Self> {
        use Key::*;
        if matches!(
            key,
            ShiftLeft
                | ShiftRight
                | ControlLeft
                | ControlRight
                | AltLeft
                | AltRight
                | SuperLeft
                | SuperRight
        ) {
            return None;
        }
        let stroke = Self { key, modifiers };
        let may_repeat =
            stroke.is_arrow() || matches!(stroke.command(), Some(Command::Undo | Command::Redo));
        (!repeat || may_repeat).then_some(stroke)
    }

    pub fn command(self) -> Option<Command> {
        Command::for_key(self.key, self.modifiers)
    }

    pub fn is_arrow(self) -> bool {
        matches!(self.key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
    }

    pub fn is_chord(self) -> bool {
        self.modifiers.command || self.modifiers.ctrl || self.modifiers.alt
    }
}
