//! What the program has to tell the player.

use super::Seconds;

/// For how long a short remark shows. A long one gets more.
const READING_TIME: Seconds = 2.2;
const TIME_PER_CHARACTER: Seconds = 0.035;

#[derive(Default)]
pub struct Notices {
    /// A passing remark, and when it goes.
    remark: Option<(String, Seconds)>,
    /// These stay until the player dismisses them.
    pub warnings: Vec<String>,
    /// Every fault in a file so far, since one is found again whenever its file is read.
    faults: Vec<String>,
    /// The warning that is withdrawn when saving works again.
    pub(super) about_saving: Option<String>,
}

impl Notices {
    /// The remark to show, and for how much longer.
    pub fn current_remark(&self, now: Seconds) -> Option<(&str, Seconds)> {
        let (text, until) = self.remark.as_ref()?;
        (now < *until).then_some((text, until - now))
    }

    pub(super) fn remark(&mut self, text: String, now: Seconds) {
        let until = now + READING_TIME + TIME_PER_CHARACTER * text.chars().count() as f64;
        self.remark = Some((text, until));
    }

    pub(super) fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// Returns whether it was not already on show.
    pub(super) fn warn(&mut self, text: &str) -> bool {
        add_if_new(&mut self.warnings, text)
    }

    pub(super) fn is_new_fault(&mut self, text: &str) -> bool {
        add_if_new(&mut self.faults, text)
    }

    pub fn dismiss(&mut self, text: &str) {
        self.warnings.retain(|warning| warning != text);
    }
}

fn add_if_new(texts: &mut Vec<String>, text: &str) -> bool {
    let is_new = texts.iter().all(|known| known != text);
    texts.extend(is_new.then(|| text.to_owned()));
    is_new
}
