//! What surrounds the table, and what every feature may use: the settings, the disk, the notices,
//! the panels, and the events that go out to speech, sound and motion.

mod event;
mod notices;
mod panels;
mod wait;

use jiff::civil::Date;

pub use self::event::{Event, Request};
pub use self::notices::{Notices, Topic};
pub use self::panels::{Dialog, DrawerTab, Panels, TakeOver};
pub use self::wait::{Awaited, Wait};
use crate::game::{Game, Transcript};
use crate::store::{Fault, Settings, Store};
use crate::text::t;
use crate::ui::services::Seconds;
use crate::ui::services::file_dialogs::FileDialogs;
use crate::ui::services::task::{Crashed, Waker};

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ShellAction {
    /// Only for a screen reader.
    Announce(String),
    ChangeSettings(Box<Settings>),
    Mute,
    ShowDialog(Option<Dialog>),
    ShowDrawer(Option<DrawerTab>),
    ToggleDrawer(DrawerTab),
    ToggleUnseen,
    /// For what only the window can see go wrong.
    Warn(Topic, String),
    WithdrawWarnings(Topic),
    DismissWarning(String),
    Request(Request),
    StopWaiting,
    /// The player knows what has not been saved.
    QuitAnyway,
}

pub struct Shell {
    pub settings: Settings,
    pub store: Store,
    pub notices: Notices,
    pub panels: Panels,
    pub wait: Option<Wait>,
    pub file_dialogs: FileDialogs,
    /// Gives the local date. Tests have their own.
    pub today: fn() -> Date,
    pub now: Seconds,
    /// All play is saved, or the player has agreed to lose it.
    pub may_close: bool,
    pub waker: Waker,
    /// What has happened since the window last took them, in order.
    pub events: Vec<Event>,
}

impl Shell {
    pub(super) fn new(store: Store, waker: Waker) -> Self {
        Self {
            settings: store.load_settings(),
            store,
            notices: Notices::default(),
            panels: Panels::default(),
            wait: None,
            file_dialogs: FileDialogs::default(),
            today: crate::ai::daily::today,
            now: 0.0,
            may_close: false,
            waker,
            events: vec![Event::GameShown],
        }
    }

    pub(super) fn update(&mut self, action: ShellAction) {
        match action {
            ShellAction::Announce(text) => self.events.push(Event::Said(text)),
            ShellAction::ChangeSettings(new) => self.change_settings(|settings| *settings = *new),
            ShellAction::Mute => {
                self.change_settings(|settings| settings.sound ^= true);
                self.remark(if self.settings.sound { t!(sound_on) } else { t!(sound_off) });
            }
            ShellAction::ShowDialog(dialog) => self.panels.dialog = dialog,
            ShellAction::ShowDrawer(tab) => self.show_drawer(tab),
            ShellAction::ToggleDrawer(tab) => {
                let is_open =
                    self.panels.drawer.is_some_and(|open| open.command() == tab.command());
                self.show_drawer(if is_open { None } else { Some(tab) });
            }
            ShellAction::ToggleUnseen => {
                self.panels.shows_unseen ^= true;
                self.events.push(Event::UnseenToggled);
            }
            ShellAction::Warn(topic, text) => self.warn(topic, text),
            ShellAction::WithdrawWarnings(topic) => self.notices.withdraw(topic),
            ShellAction::DismissWarning(text) => self.notices.dismiss(&text),
            ShellAction::Request(request) => self.request(request),
            ShellAction::StopWaiting => self.stop_waiting(),
            ShellAction::QuitAnyway => self.quit(),
        }
    }

    /// Whether the cards are gathered up while a daily deal is made.
    pub fn is_dealing(&self) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.daily_deal().is_some())
    }

    /// When a line that plays by itself makes its next move.
    pub(super) fn next_step(&self) -> Seconds {
        /// At normal speed.
        const STEP: Seconds = 0.9;
        self.now + STEP * self.settings.animation.pace().max(0.5)
    }

    /// Tells of other cards on the table, which no remark was about.
    pub(super) fn turn_to(&mut self, event: Event) {
        self.notices.clear_remark();
        self.events.push(event);
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if (&old.deck, &old.background) != (&self.settings.deck, &self.settings.background) {
            self.notices.withdraw(Topic::Theme);
        }
        if old != self.settings {
            self.store.change_settings(&old, &self.settings);
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        self.events.push(Event::Window(request));
    }

    pub(super) fn copy_game(&mut self, game: &Game) {
        self.request(Request::Copy(Transcript::of(game).to_string()));
        self.remark(t!(game_copied));
    }

    pub(super) fn remark(&mut self, text: String) {
        self.notices.remark(text.clone(), self.now);
        self.events.push(Event::Said(text));
    }

    pub(super) fn warn(&mut self, topic: Topic, text: String) {
        if self.notices.warn(topic, &text) {
            self.events.push(Event::Said(text));
        }
    }

    pub(super) fn warn_of_faults(&mut self, faults: impl IntoIterator<Item = Fault>) {
        for fault in faults.into_iter().map(|fault| fault.to_string()) {
            if self.notices.is_new_fault(&fault) {
                self.warn(Topic::Other, fault);
            }
        }
    }

    pub(super) fn warn_of_crash(&mut self, crashed: &Crashed) {
        self.warn(Topic::Other, t!(no_answer, cause = crashed.to_string()));
    }

    pub(super) fn wait_for(&mut self, awaited: Awaited) {
        self.wait = Some(Wait { awaited, since: self.now });
        self.events.push(Event::WaitChanged);
    }

    pub(super) fn stop_waiting(&mut self) {
        if self.wait.take().is_some() {
            self.events.push(Event::WaitChanged);
        }
    }

    /// The window closes once the disk has all the play, or the player has agreed to lose it.
    pub(super) fn quit_if(&mut self, is_saved: bool) {
        if is_saved {
            return self.quit();
        }
        if let Some(Dialog::Unsaved) = self.panels.dialog.replace(Dialog::Unsaved) {
            self.remark(t!(unsaved_still));
        }
        self.request(Request::Raise);
    }

    fn quit(&mut self) {
        self.may_close = true;
        self.request(Request::Close);
    }

    fn show_drawer(&mut self, tab: Option<DrawerTab>) {
        self.panels.drawer = tab;
        self.events.extend(tab.map(|_| Event::DrawerOpened));
    }
}
