//! Turns keys, clicks and drops into actions, in the order in which they happened.

use egui::{Context, Event, FocusDirection, Key, Modifiers, Order, PointerButton, Popup, Pos2};

use super::App;
use crate::ui::model::action::Action;
use crate::ui::model::analysis::Answer;
use crate::ui::model::command::Command;
use crate::ui::model::review::Stride;
use crate::ui::model::state::Mode;
use crate::ui::view::table::Table;

impl App {
    pub(super) fn handle_input(&mut self, ctx: &Context) {
        let (events, dropped) =
            ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in events {
            if let Some(action) = self.interpret(ctx, event) {
                self.perform(ctx, action);
            }
        }
        if let Some(file) = dropped.first() {
            self.file_dialogs.add_picture(Some(file.path().to_owned()));
        }
    }

    fn interpret(&mut self, ctx: &Context, event: Event) -> Option<Action> {
        let is_covered =
            self.panels.dialog.is_some() || Popup::is_any_open(ctx) || ctx.text_edit_focused();
        match event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                self.uses_keyboard = true;
                self.key_pressed(
                    ctx,
                    Keystroke::new(key, physical_key, modifiers, repeat)?,
                    is_covered,
                )
            }
            Event::PointerButton { pos, button, pressed: true, .. } => {
                self.uses_keyboard = false;
                let on_table = self.geometry.area.contains(pos)
                    && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background);
                let interrupts = (on_table || self.state.mode != Mode::Paused) && self.interrupt();
                if on_table && !is_covered && !interrupts {
                    self.button_pressed(ctx, button, pos)
                } else {
                    None
                }
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                self.button_released(ctx, button, pos)
            }
            Event::PointerMoved(point) => {
                self.table.pointer.moved(point);
                None
            }
            Event::WindowFocused(false) => {
                self.table.pointer.let_go();
                None
            }
            Event::Copy if !is_covered => Some(Command::CopyGame.into()),
            Event::Paste(text) if !is_covered => Some(Action::Paste(text)),
            _ => None,
        }
    }

    /// Ends a pause or the coach's play. Returns whether there was one.
    fn interrupt(&mut self) -> bool {
        let mode = std::mem::replace(&mut self.state.mode, Mode::Playing);
        if matches!(mode, Mode::Watching { .. }) {
            self.state.analysis.dismiss();
        }
        mode != Mode::Playing
    }

    fn button_pressed(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        point: Pos2,
    ) -> Option<Action> {
        ctx.memory_mut(|memory| memory.request_focus(Table::id()));
        self.table.keyboard = Default::default();
        match button {
            PointerButton::Secondary => self.table.pointer.peek = Some(point),
            PointerButton::Primary if self.state.analysis.review().is_some() => {
                return Some(Action::Refuse(
                    "This is a review. Close it, or choose Play from here".into(),
                ));
            }
            PointerButton::Primary if self.state.takes_moves() => {
                let layout = self.layout();
                return self.table.pointer.pressed(point, ctx.input(|input| input.time), &layout);
            }
            _ => {}
        }
        None
    }

    fn button_released(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        point: Pos2,
    ) -> Option<Action> {
        if button != PointerButton::Primary {
            self.table.pointer.peek = None;
            return None;
        }
        let (layout, position) = (self.layout(), self.state.position());
        self.table.pointer.moved(point);
        self.table.carry(position, &layout);
        self.table.pointer.released(ctx.input(|input| input.time), position, &layout)
    }

    fn key_pressed(
        &mut self,
        ctx: &Context,
        stroke: Keystroke,
        is_covered: bool,
    ) -> Option<Action> {
        let command = Command::for_key(stroke.key, stroke.modifiers);
        if matches!(command, Some(Command::FullScreen | Command::Quit)) {
            return command.map(Action::Command);
        }
        if stroke.key == Key::Escape && is_covered {
            // A menu or a text field lets go by itself.
            return self.panels.dialog.as_ref().map(|dialog| Action::ShowDialog(dialog.parent()));
        }
        if is_covered {
            let closes = command.is_some()
                && self.panels.dialog.as_ref().and_then(|dialog| dialog.command()) == command;
            return closes.then_some(Action::ShowDialog(None));
        }
        if self.interrupt() {
            return None;
        }
        if stroke.key == Key::Escape {
            return Some(self.escape());
        }
        if command.is_some()
            || stroke.modifiers.command
            || stroke.modifiers.ctrl
            || stroke.modifiers.alt
        {
            return command.map(Action::Command);
        }
        self.table_key(ctx, stroke.key)
    }

    fn table_key(&mut self, ctx: &Context, key: Key) -> Option<Action> {
        if is_arrow(key) || matches!(key, Key::Space | Key::Enter) {
            if ctx.memory(|memory| memory.focused()).is_some_and(|id| id != Table::id()) {
                return None;
            }
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        if self.state.analysis.review().is_some() {
            return match key {
                Key::ArrowRight | Key::Space => Some(Action::StepReview(Stride::Forward)),
                Key::ArrowLeft | Key::Backspace => Some(Action::StepReview(Stride::Back)),
                Key::Home => Some(Action::StepReview(Stride::First)),
                Key::End => Some(Action::StepReview(Stride::Last)),
                Key::Enter => Some(Action::AdoptReview),
                _ => None,
            };
        }
        if !self.state.takes_moves() {
            return (key == Key::Enter && self.table.is_celebrating())
                .then_some(Command::NewGame.into());
        }
        if let (Key::Enter, Some(Answer::Hint(Some(advice)))) = (key, &self.state.analysis.answer)
            && self.table.keyboard.cursor.is_none()
        {
            return Some(Action::Play(advice.mv));
        }
        self.table.keyboard.pressed(key, self.state.position(), self.state.settings.left_handed)
    }

    /// Puts away one thing, the most recent kind first.
    fn escape(&mut self) -> Action {
        let analysis = &self.state.analysis;
        if self.table.is_holding() {
            self.table.let_go();
            Action::Announce("Put back".into())
        } else if self.state.session.awaited().is_some() {
            Action::StopDealing
        } else if self.panels.drawer_tab().is_some() {
            Action::ShowDrawer(None)
        } else if let (None, None, Some(warning)) =
            (analysis.asked(), &analysis.answer, self.notices.warnings.first())
        {
            Action::DismissWarning(warning.clone())
        } else {
            Action::DismissAdvice
        }
    }
}

#[derive(Clone, Copy)]
struct Keystroke {
    key: Key,
    modifiers: Modifiers,
}

impl Keystroke {
    /// `None` for a held key that must not repeat: a held D would turn the whole stock.
    fn new(
        key: Key,
        physical_key: Option<Key>,
        modifiers: Modifiers,
        repeat: bool,
    ) -> Option<Self> {
        // On a French keyboard the digit row types punctuation.
        let is_digit = |key: &Key| key.name().parse::<u8>().is_ok();
        let key = physical_key.filter(is_digit).unwrap_or(key);
        let may_repeat = is_arrow(key)
            || matches!(Command::for_key(key, modifiers), Some(Command::Undo | Command::Redo));
        (!repeat || may_repeat).then_some(Self { key, modifiers })
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}
