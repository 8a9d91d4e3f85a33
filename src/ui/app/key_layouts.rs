//! Gives each key one meaning from its press to its release, whatever the keyboard's layout.

use std::collections::HashMap;

use egui::{Event, Key};

#[derive(Default)]
pub struct KeyLayouts {
    /// What each key that is down meant when it was pressed, by its place on the keyboard.
    down: HashMap<Key, Key>,
}

impl KeyLayouts {
    /// egui takes a press for a repeat until it sees that same meaning released, and letting go of
    /// Shift first changes what a key means.
    pub fn rewrite(&mut self, event: &mut Event) {
        match event {
            Event::Key { key, physical_key: Some(place), pressed, .. } => {
                let meant = meaning(*key, *place);
                *key = if *pressed {
                    *self.down.entry(*place).or_insert(meant)
                } else {
                    self.down.remove(place).unwrap_or(meant)
                };
            }
            Event::WindowFocused(false) => self.down.clear(),
            _ => {}
        }
    }
}

/// egui already takes a letter of another script for the Latin one in its place.
fn meaning(typed: Key, place: Key) -> Key {
    use Key::*;
    match (typed, place) {
        // The keypad gives these from its digits when Num Lock is off.
        (
            ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Home | End | PageUp | PageDown | Insert,
            _,
        ) => typed,
        // On a French keyboard the digit row types punctuation.
        (_, Num0 | Num1 | Num2 | Num3 | Num4 | Num5 | Num6 | Num7 | Num8 | Num9) => place,
        // So do these on Hebrew and Greek ones. Where Latin layouts put punctuation among the
        // letters, it is other marks, which keep their own meanings.
        (Slash | Semicolon, Q) | (Quote, W) => place,
        _ => typed,
    }
}
