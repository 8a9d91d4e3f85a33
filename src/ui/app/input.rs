//! Turns keys, clicks and drops into actions, in the order in which they happened.

use egui::{Context, Event, FocusDirection, Key, Order, PointerButton, Popup, Pos2};

use super::App;
use super::keystroke::Keystroke;
use super::window::is_full_screen;
use crate::text::t;
use crate::ui::model::{
    Action, AnalysisAction, Command, ExerciseAction, GamesAction, Layer, Refusal, ReplayAction,
    ReviewAction, ShellAction, State, Stride, ThemesAction,
};
use crate::ui::view::panels::notes::advice;
use crate::ui::view::table::Table;

impl App {
    pub(super) fn handle_input(&mut self, ctx: &Context) {
        let (events, dropped) =
            ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in events {
            if let Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } =
                event
            {
                self.speech.is_news = false;
            }
            let cursor = self.table.keyboard.cursor;
            if let Some(action) = self.interpret(ctx, event) {
                // The card under the cursor has the focus, and is read out for that.
                let is_a_step = self.table.keyboard.cursor.is_some_and(|now| Some(now) != cursor);
                self.perform(ctx, action);
                self.speech.is_news &= !is_a_step;
            }
        }
        if let Some(file) = dropped.first() {
            self.perform(ctx, ThemesAction::OpenDropped(file.path().to_owned()).into());
        }
    }

    fn interpret(&mut self, ctx: &Context, event: Event) -> Option<Action> {
        let is_covered = self.model.shell.panels.dialog.is_some()
            || Popup::is_any_open(ctx)
            || ctx.text_edit_focused();
        match event {
            Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                let stroke = Keystroke::new(key, modifiers, repeat)?;
                self.uses_keyboard = true;
                self.key_pressed(ctx, stroke, is_covered)
            }
            Event::PointerButton { pos, button, pressed: true, .. } => {
                self.uses_keyboard = false;
                let on_table = self.room.0.contains(pos)
                    && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background);
                (on_table && !is_covered).then(|| self.button_pressed(ctx, button, pos))?
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                self.button_released(ctx, button, pos)
            }
            Event::PointerMoved(point) => {
                self.table.pointer.moved(point);
                None
            }
            Event::WindowFocused(false) | Event::PointerGone => {
                self.table.pointer.let_go();
                None
            }
            Event::WindowFocused(true) => Some(GamesAction::LookAgain.into()),
            Event::Copy if !is_covered => Some(Command::CopyGame.into()),
            Event::Paste(text) if !is_covered => Some(GamesAction::Paste(text).into()),
            _ => None,
        }
    }

    fn button_pressed(
        &mut self,
        ctx: &Context,
        button: PointerButton,
        point: Pos2,
    ) -> Option<Action> {
        ctx.memory_mut(|memory| memory.request_focus(Table::id()));
        let picks_up = self.model.shell.settings.click_picks_up;
        self.table.keyboard.cursor = None;
        self.table.keyboard.held.take_if(|_| !picks_up);
        match (self.model.layers.top(), button) {
            (Some(Layer::Pause), _) => Some(Action::Unpause),
            (_, PointerButton::Secondary) => {
                self.table.pointer.peek = Some(point);
                None
            }
            (_, PointerButton::Primary) if picks_up && self.model.takes_moves() => {
                let layout = self.layout();
                self.table.pick_or_place(point, self.model.position(), &layout)
            }
            (_, PointerButton::Primary) if self.model.takes_moves() => {
                let layout = self.layout();
                self.table.pointer.pressed(point, ctx.input(|input| input.time), &layout)
            }
            (_, PointerButton::Primary)
                if self.model.layers.watched().is_some() && self.layout().at(point).is_some() =>
            {
                Some(Action::Refuse(Refusal::InReplay))
            }
            _ => None,
        }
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
        let (layout, position) = (self.layout(), self.model.position());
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
        let (command, dialog) = (stroke.command(), self.model.shell.panels.dialog.as_ref());
        match stroke.key {
            _ if matches!(command, Some(Command::FullScreen | Command::Quit)) => {
                command.map(Action::from)
            }
            _ if command == Some(Command::Mute) && !ctx.text_edit_focused() => {
                Some(Command::Mute.into())
            }
            // A menu or a text field lets go by itself.
            Key::Escape if Popup::is_any_open(ctx) => None,
            Key::Escape if is_covered => {
                dialog.map(|dialog| ShellAction::ShowDialog(dialog.parent()).into())
            }
            _ if is_covered => {
                (dialog?.command()? == command?).then_some(ShellAction::ShowDialog(None).into())
            }
            // Alt belongs to the desktop, as in Alt+Tab.
            _ if stroke.modifiers.alt => None,
            _ if self.model.layers.is_paused() => Some(Action::Unpause),
            Key::Escape => self.escape(ctx),
            _ if command.is_some() || stroke.is_chord() => command.map(Action::from),
            _ => self.table_key(ctx, stroke),
        }
    }

    fn table_key(&mut self, ctx: &Context, stroke: Keystroke) -> Option<Action> {
        let key = stroke.key;
        if stroke.is_arrow() || matches!(key, Key::Space | Key::Enter) {
            if ctx.memory(|memory| memory.focused()).is_some_and(|id| id != Table::id()) {
                return None;
            }
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        // In a puzzle, the arrows and Enter move cards until it is over.
        let is_solving =
            self.model.layers.round().is_some_and(|round| round.exercise.takes_moves());
        match (key, self.model.analysis.hinted_move()) {
            // The bare arrows step through a replay, so these are the way to read its table.
            _ if stroke.is_arrow() && stroke.modifiers.shift => self.press_on_table(key),
            (Key::Space, _)
                if self
                    .model
                    .layers
                    .question()
                    .is_some_and(|asked| asked.is_answered() && asked.next_step().is_none()) =>
            {
                Some(ExerciseAction::WatchLine.into())
            }
            _ if let Some(action) = self
                .model
                .layers
                .watched()
                .filter(|_| !is_solving)
                .and_then(|layer| replay_key(key, layer)) =>
            {
                Some(action)
            }
            (Key::Enter, _) if self.table.is_celebrating() => Some(Command::NewGame.into()),
            _ if !self.model.takes_moves() => None,
            (Key::Enter, Some(mv)) if !self.table.is_holding() => Some(mv.into()),
            _ => self.press_on_table(key),
        }
    }

    fn press_on_table(&mut self, key: Key) -> Option<Action> {
        let left_handed = self.model.shell.settings.left_handed;
        self.table.keyboard.pressed(key, self.model.position(), left_handed)
    }

    /// Puts away one thing, the most recent kind first.
    fn escape(&mut self, ctx: &Context) -> Option<Action> {
        if self.table.is_holding() {
            self.table.let_go();
            return Some(ShellAction::Announce(t!(put_back)).into());
        }
        let Self { model, .. } = self;
        let has_answer = model.analysis.asked().is_some() || model.analysis.answer.is_some();
        let has_notice = advice::about_game(model).is_some() && !model.analysis.notice_closed;
        match (model.layers.top(), model.shell.notices.warnings().next()) {
            _ if model.shell.wait.is_some() => Some(ShellAction::StopWaiting.into()),
            _ if model.shell.panels.drawer.is_some() => Some(ShellAction::ShowDrawer(None).into()),
            _ if model.layers.watched().is_some() => Some(ReplayAction::Close.into()),
            (_, Some(warning)) if !has_answer => {
                Some(ShellAction::DismissWarning(warning.to_owned()).into())
            }
            (Some(Layer::Practice(_)), _) if !has_answer => Some(Command::Review.into()),
            _ if has_answer || has_notice => Some(AnalysisAction::Dismiss.into()),
            _ if model.shell.panels.shows_unseen => Some(Command::UnseenCards.into()),
            _ => is_full_screen(ctx).then_some(Command::FullScreen.into()),
        }
    }
}

fn replay_key(key: Key, layer: &Layer) -> Option<Action> {
    Some(match key {
        Key::ArrowRight => ReplayAction::Step(Stride::Forward).into(),
        Key::ArrowLeft | Key::Backspace => ReplayAction::Step(Stride::Back).into(),
        Key::ArrowDown | Key::PageDown => ReplayAction::Step(Stride::NextMark).into(),
        Key::ArrowUp | Key::PageUp => ReplayAction::Step(Stride::PreviousMark).into(),
        Key::Home => ReplayAction::Step(Stride::First).into(),
        Key::End => ReplayAction::Step(Stride::Last).into(),
        Key::Space => ReplayAction::PlayOrPause.into(),
        Key::Enter => match layer {
            _ if layer.exercise().is_some_and(|asked| matches!(asked.state, State::Failed(_))) => {
                Command::Undo.into()
            }
            Layer::Review(_) => ReviewAction::Practise.into(),
            Layer::Drill(_) | Layer::Puzzle(_) => ReplayAction::Step(Stride::NextMark).into(),
            _ => ReplayAction::AskToTakeOver.into(),
        },
        _ => return None,
    })
}
