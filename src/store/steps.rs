//! A game's steps in a file. They are replayed through the rules before they are believed.

use super::format::Fields;
use crate::document::{Document, Flaw};
use crate::game::{History, UndoStep};
use crate::rules::Position;

/// Plays the steps of the field `name` up to the first bad one, which is noted in the document.
pub fn decode(document: &mut Document, name: &str, texts: &[String], opening: Position) -> History {
    let mut history = History::new(opening);
    for (text, place) in texts.iter().zip(1..) {
        if !text.parse().is_ok_and(|step| history.push(step).is_ok()) {
            document.complain(name, Flaw::BadStep(place));
            break;
        }
    }
    history
}

pub fn encode(fields: &mut Fields, name: &str, steps: &[UndoStep]) -> ron::Result<()> {
    fields.put(name, &steps.iter().map(UndoStep::to_string).collect::<Vec<_>>())
}
