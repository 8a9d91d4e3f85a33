//! Holds back keys that were typed ahead, until what they are meant for is there to take them.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

use super::key_layouts::KeyLayouts;
use crate::ui::model::Command;

/// A panel is sized in one frame, and takes the keyboard in the next.
const FRAMES_TO_OPEN: u8 = 2;

#[derive(Default)]
pub struct InputQueue {
    layouts: KeyLayouts,
    held: VecDeque<Event>,
    frames_to_wait: u8,
    awaits_answer: bool,
    /// Something has come of the V key since it was last let go.
    has_heard_v: bool,
    /// How many more frames a paste that the menu asked for may take.
    frames_for_paste: Option<u8>,
}

impl InputQueue {
    pub fn expect_paste(ctx: &Context) {
        ctx.with_plugin(|queue: &mut Self| queue.frames_for_paste = Some(FRAMES_TO_OPEN));
    }

    /// Of a paste with nothing on the clipboard, egui passes on only the key's release.
    fn notice_paste(&mut self, event: &mut Event) {
        match event {
            Event::PasteImage(_) => *event = Event::Paste(String::new()),
            Event::Key { key: Key::V, pressed: false, .. } if !self.has_heard_v => {
                self.held.push_back(Event::Paste(String::new()));
            }
            _ => {}
        }
        match event {
            Event::Paste(_) => (self.has_heard_v, self.frames_for_paste) = (true, None),
            Event::Key { key: Key::V, pressed, .. } => self.has_heard_v = *pressed,
            _ => {}
        }
    }

    /// While the window `awaits_answer`, keys wait for it too.
    pub fn end_frame(ctx: &Context, awaits_answer: bool) {
        let has_more = ctx.with_plugin(|queue: &mut Self| {
            queue.awaits_answer = awaits_answer;
            !queue.held.is_empty() || queue.frames_to_wait > 0 || queue.frames_for_paste.is_some()
        });
        if has_more == Some(true) && !awaits_answer {
            ctx.request_repaint();
        }
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let mut is_waiting = self.awaits_answer || self.frames_to_wait > 0;
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        for mut event in input.events.drain(..) {
            self.layouts.rewrite(&mut event);
            self.notice_paste(&mut event);
            self.held.push_back(event);
        }
        if self.frames_for_paste == Some(0) {
            self.held.push_back(Event::Paste(String::new()));
        }
        self.frames_for_paste = self.frames_for_paste.and_then(|frames| frames.checked_sub(1));
        while let Some(event) = self.held.pop_front_if(|event| !(is_waiting && is_typed(event))) {
            if may_open_or_close(&event) {
                (is_waiting, self.frames_to_wait) = (true, FRAMES_TO_OPEN);
            }
            input.events.push(event);
        }
    }
}

fn is_typed(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) | Event::Copy
    )
}

fn may_open_or_close(event: &Event) -> bool {
    use Command::*;
    match *event {
        Event::Key { key: Key::Enter | Key::Escape, pressed: true, .. } | Event::Paste(_) => true,
        Event::Key { key, modifiers, pressed: true, .. } => Command::for_key(key, modifiers)
            .is_some_and(|command| !matches!(command, Undo | Redo | Restart | SendSafeCards)),
        _ => false,
    }
}
