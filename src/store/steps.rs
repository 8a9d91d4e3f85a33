//! A game's steps in a file. They are replayed through the rules before they are believed.

use super::format::Fields;
use crate::document::Document;
use crate::game::{History, UndoStep};
use crate::rules::Position;

/// Plays the steps of the field `name` up to the first bad one, which is noted in the document.
pub fn decode(document: &mut Document, name: &str, texts: &[String], opening: Position) -> History {
    let mut history = History::new(opening);
    for (text, place) in texts.iter().zip(1..) {
        let step = text.parse::<UndoStep>().map_err(|error| error.to_string());
        let pushed = step.and_then(|step| history.push(step).map_err(|error| error.to_string()));
        if let Err(cause) = pushed {
            document.complain(name, format!("step {place}: {cause}"));
            break;
        }
    }
    history
}

pub fn encode(fields: &mut Fields, name: &str, steps: &[UndoStep]) -> ron::Result<()> {
    fields.put(name, &steps.iter().map(UndoStep::to_string).collect::<Vec<_>>())
}
