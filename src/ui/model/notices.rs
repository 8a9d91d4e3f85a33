//! What the program has to tell the player.

/// Seconds for which a short remark shows. A long one gets more.
const READING_TIME: f64 = 2.2;
const SECONDS_PER_CHARACTER: f64 = 0.035;

#[derive(Default)]
pub struct Notices {
    /// A passing remark, and when it goes. The time is set when it is first shown.
    remark: Option<(String, Option<f64>)>,
    /// These stay until the player dismisses them.
    pub warnings: Vec<String>,
    /// Every warning given, since the same fault is often met twice.
    given: Vec<String>,
    /// The warning that is withdrawn when saving works again.
    about_saving: Option<String>,
    /// For screen readers.
    pub announcement: String,
}

impl Notices {
    pub fn remark(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.announce(text.clone());
        self.remark = Some((text, None));
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// The remark to show, and for how many more seconds.
    pub fn current_remark(&mut self, now: f64) -> Option<(&str, f64)> {
        self.remark.take_if(|(_, until)| until.is_some_and(|until| until <= now));
        let (text, until) = self.remark.as_mut()?;
        let until =
            *until.get_or_insert(now + READING_TIME + SECONDS_PER_CHARACTER * text.len() as f64);
        Some((text, until - now))
    }

    pub fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.announce(text.clone());
            self.warnings.push(text);
        }
    }

    /// For a fault that is found again whenever its file is read.
    pub fn warn_once(&mut self, text: String) {
        if !self.given.contains(&text) {
            self.given.push(text.clone());
            self.warn(text);
        }
    }

    pub fn dismiss(&mut self, text: &str) {
        self.warnings.retain(|warning| warning != text);
    }

    pub fn saving_failed(&mut self, text: String) {
        self.about_saving = Some(text.clone());
        self.warn(text);
    }

    pub fn saving_resumed(&mut self) {
        if let Some(text) = self.about_saving.take() {
            self.dismiss(&text);
        }
        self.remark("Saving works again, and everything has been saved");
    }

    pub fn announce(&mut self, text: String) {
        // A live region is read out only when its text changes.
        self.announcement = if text == self.announcement { text + " " } else { text };
    }
}
