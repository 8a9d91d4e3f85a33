//! What the program has to tell the player.

use crate::ui::services::Seconds;

use std::collections::HashSet;

/// For how long a short remark shows. A long one gets more.
const READING_TIME: Seconds = 2.2;
const TIME_PER_CHARACTER: Seconds = 0.035;

/// What a warning is about, so that it can be withdrawn when it no longer holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Saving,
    Font,
    Theme,
    Export,
    Other,
}

#[derive(Default)]
pub struct Notices {
    /// A passing remark, and when it goes.
    remark: Option<(String, Seconds)>,
    /// These stay until they are dismissed or withdrawn.
    warnings: Vec<(Topic, String)>,
    /// Every fault in a file so far, since one is found again whenever its file is read.
    faults: HashSet<String>,
}

impl Notices {
    /// The remark to show, and for how much longer.
    pub fn current_remark(&self, now: Seconds) -> Option<(&str, Seconds)> {
        let (text, until) = self.remark.as_ref()?;
        (now < *until).then_some((text, until - now))
    }

    pub fn remark(&mut self, text: String, now: Seconds) {
        let until = now + READING_TIME + TIME_PER_CHARACTER * text.chars().count() as f64;
        self.remark = Some((text, until));
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// The oldest first.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(|(_, text)| text.as_str())
    }

    /// Returns whether it was not already on show.
    pub fn warn(&mut self, topic: Topic, text: &str) -> bool {
        let is_new = self.warnings().all(|known| known != text);
        if is_new {
            self.warnings.push((topic, text.to_owned()));
        }
        is_new
    }

    pub fn is_new_fault(&mut self, text: &str) -> bool {
        self.faults.insert(text.to_owned())
    }

    pub fn dismiss(&mut self, text: &str) {
        self.warnings.retain(|(_, warning)| warning != text);
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.warnings.retain(|(about, _)| *about != topic);
    }
}
