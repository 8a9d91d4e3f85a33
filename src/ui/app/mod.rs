//! The frame: take in finished work, act on input, then draw.

mod crash;
mod draw;
mod input;
mod input_queue;
mod key_layouts;
mod keystroke;
mod launch;
mod locale;
#[cfg(target_os = "macos")]
mod mac_menu;
mod placement;
mod sounds;
mod speech;
mod window;

use std::time::Duration;

use egui::{Context, Popup, RawInput, Rect, Ui, ViewportCommand, vec2};

use self::input_queue::InputQueue;
pub use self::launch::run_window;
use self::locale::Locale;
use self::sounds::Sounds;
use self::speech::Speech;
use self::window::Window;
use crate::rules::{Move, Position};
use crate::sound::Speaker;
use crate::store::{Folder, Store};
use crate::theme::{Library, PixelSize};
use crate::ui::model::{
    Action, Command, Event, Model, PATIENCE, Question, ShellAction, Start, Topic,
};
use crate::ui::services::colour_scheme::ColourScheme;
use crate::ui::services::previews::Previews;
use crate::ui::services::task::Waker;
use crate::ui::services::textures::Textures;
use crate::ui::view::panels::dialogs::Dialogs;
use crate::ui::view::panels::drawer::Drawer;
use crate::ui::view::style::{self, TOOLBAR_HEIGHT};
use crate::ui::view::table::{Geometry, Layout, Table, announce};
use crate::ui::view::widgets::focused_control;
use crate::ui::view::{fonts, wake_after};

/// The whole program, short of its window.
pub struct App {
    model: Model,
    textures: Textures,
    table: Table,
    dialogs: Dialogs,
    /// A closed one forgets its previews, so the next shows the themes as they are then.
    drawer: Option<Drawer>,
    speech: Speech,
    sounds: Sounds,
    locale: Locale,
    colour_scheme: ColourScheme,
    window: Window,
    /// Only a real window has one.
    #[cfg(target_os = "macos")]
    mac_menu: Option<mac_menu::MacMenu>,
    /// What the panels left for the cards in the last frame, and the pixels in one of its points.
    room: (Rect, f32),
    /// A frame has had the deck, or done without it. Until then, work that can wait does.
    cards_are_up: bool,
    /// The keyboard was used after the pointer, so the focus is shown.
    uses_keyboard: bool,
    /// The move that the player was pointing at in the last frame.
    weighed: Option<Move>,
    waker: Waker,
}

impl App {
    /// Starts drawing the cards at once, so that they are ready when the window is.
    pub fn new(folder: Folder, library: Library, start: Start) -> Self {
        let waker = Waker::default();
        let store_waker = waker.clone();
        let store = Store::open(folder, move || store_waker.wake());
        let window = Window::new(&store);
        let size = window.size();
        let area =
            Rect::from_min_size(egui::Pos2::ZERO, vec2(size.width.into(), size.height.into()));
        let model = Model::new(store, library.clone(), start, waker.clone());
        let mut app = Self {
            textures: Textures::new(library, waker.clone(), &model.shell.settings),
            model,
            table: Table::default(),
            dialogs: Dialogs::default(),
            drawer: None,
            speech: Speech::default(),
            sounds: Sounds::default(),
            locale: Locale::default(),
            colour_scheme: ColourScheme::default(),
            window,
            #[cfg(target_os = "macos")]
            mac_menu: None,
            room: (under_toolbar(area), 1.0),
            cards_are_up: false,
            uses_keyboard: false,
            weighed: None,
            waker,
        };
        app.textures.order_deck(&app.model.shell.settings, app.geometry().card_room);
        app
    }

    /// Call this before the first frame.
    pub fn attach(&self, ctx: &Context) {
        fonts::install(ctx);
        self.locale.install_fonts(ctx);
        style::install(ctx);
        ctx.add_plugin(InputQueue::default());
        self.waker.attach(ctx);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        style::follow_settings(ctx, &self.model.shell.settings, self.colour_scheme.theme());
        if let Some(font_warning) = self.locale.follow(ctx, &self.model.shell.settings) {
            self.model.update(ShellAction::WithdrawWarnings(Topic::Font));
            if let Some(warning) = font_warning {
                self.model.update(ShellAction::Warn(Topic::Font, warning));
            }
            self.window.retitle(ctx, &self.model);
        }
        if self.cards_are_up {
            self.start_work_that_waited();
        }
        self.receive_textures(ctx);
        self.poll(ctx);
        self.handle_input(ctx);
        let actions = self.draw(ui);
        self.give_table_focus(ctx);
        announce(ui, Table::id(), &self.speech.text, self.speech.is_news);
        for action in actions {
            self.perform(ctx, action);
            ctx.request_repaint();
        }
        self.sounds.end_frame(&self.model, self.table.is_carrying(self.model.position()));
        // The textures are busy throughout a resize, so only the size that it ends at is saved.
        self.window.follow(ctx, &self.model.shell.store, !self.textures.is_busy());
        if !self.cards_are_up && !self.textures.is_busy() {
            self.cards_are_up = true;
            ctx.request_repaint();
        }
        self.tick(ctx);
        self.wake_for_clock(ctx);
        let awaits_hint =
            self.model.analysis.asked().is_some_and(|asked| asked.question == Question::Hint);
        if awaits_hint {
            wake_after(ctx, PATIENCE);
        }
        let now = ctx.input(|input| input.time);
        let unnoticed = self
            .model
            .shell
            .wait
            .as_ref()
            .map(|wait| wait.noticed_at() - now)
            .filter(|&left| left > 0.0);
        if let Some(left) = unnoticed {
            wake_after(ctx, Duration::from_secs_f64(left));
        }
        let awaits_judgement = self.model.layers.question().is_some_and(|asked| asked.is_busy());
        InputQueue::end_frame(ctx, awaits_hint || awaits_judgement || unnoticed.is_some());
    }

    pub fn connect_speaker(&mut self, speaker: impl Speaker + 'static) {
        self.sounds.speaker = Some(Box::new(speaker));
    }

    pub fn set_on_wayland(&mut self, is_on_wayland: bool) {
        self.window.is_on_wayland = is_on_wayland;
        self.model.themes.takes_drops = !is_on_wayland;
    }

    /// The position on the table.
    pub fn position(&self) -> &Position {
        self.model.position()
    }

    /// Where each card belongs.
    pub fn layout(&self) -> Layout {
        let layout = Layout::new(self.position(), self.geometry());
        if self.model.shell.is_dealing() { layout.gathered() } else { layout }
    }

    fn geometry(&self) -> Geometry {
        let (room, scale) = self.room;
        Geometry::new(room, scale, self.textures.shape(), self.model.shell.settings.left_handed)
    }

    fn poll(&mut self, ctx: &Context) {
        self.model.poll(ctx.input(|input| input.time));
        self.follow_events(ctx);
    }

    /// Polling again starts whatever work the action has made necessary.
    fn perform(&mut self, ctx: &Context, action: Action) {
        self.model.update(action);
        self.poll(ctx);
    }

    fn follow_events(&mut self, ctx: &Context) {
        let events = std::mem::take(&mut self.model.events);
        self.sounds.follow(&events, &self.model);
        self.speech.follow(&events, &self.model);
        if !events.is_empty() {
            self.window.retitle(ctx, &self.model);
        }
        for event in events {
            self.window.follow_event(ctx, &event);
            match event {
                Event::GameShown => {
                    let is_new_deal = self.model.game().history().steps().is_empty();
                    self.table.let_go();
                    self.table.lay_out_afresh(&self.layout(), self.model.position(), is_new_deal);
                }
                Event::Moved(before, moves) | Event::Redone(before, moves) => {
                    self.table.let_go();
                    self.table.motion.cascade(*before, &moves);
                }
                Event::Undone(_)
                | Event::Jumped
                | Event::ReplayChanged
                | Event::Answered
                | Event::WaitChanged
                | Event::Paused => {
                    self.table.let_go();
                }
                Event::DrawerOpened => {
                    let previews = self.drawer.take().map(|drawer| drawer.previews);
                    let previews = previews.unwrap_or_else(|| {
                        Previews::new(self.textures.library.clone(), self.waker.clone())
                    });
                    self.drawer = Some(Drawer::new(self.uses_keyboard, previews));
                }
                Event::ThemesChanged => {
                    if let Some(drawer) = &mut self.drawer {
                        drawer.previews.list();
                    }
                }
                Event::Unpaused
                | Event::Refused
                | Event::TipShown
                | Event::UnseenToggled
                | Event::Said(_)
                | Event::Window(_) => {}
            }
        }
        if self.model.shell.panels.drawer.is_none() {
            self.drawer = None;
        }
    }

    fn receive_textures(&mut self, ctx: &Context) {
        let mut settings = self.model.shell.settings.clone();
        let warnings = self.textures.receive(ctx, &mut settings);
        if settings != self.model.shell.settings {
            self.model.update(ShellAction::ChangeSettings(settings.into()));
        }
        for warning in warnings {
            self.model.update(ShellAction::Warn(Topic::Theme, warning));
        }
    }

    fn start_work_that_waited(&mut self) {
        self.model.results.cache.read_once(&self.model.shell);
        self.locale.list_fonts();
    }

    fn tick(&mut self, ctx: &Context) {
        let in_view =
            ctx.input(|input| input.raw.focused && input.viewport().visible() != Some(false));
        self.model.tick(in_view && !Popup::is_any_open(ctx));
    }

    /// The table has the keyboard whenever nothing else does.
    fn give_table_focus(&self, ctx: &Context) {
        let is_covered = self.model.shell.panels.dialog.is_some() || Popup::is_any_open(ctx);
        if !is_covered && focused_control(ctx).is_none() {
            ctx.memory_mut(|memory| memory.request_focus(Table::id()));
            ctx.request_repaint();
        }
    }

    fn wake_for_clock(&self, ctx: &Context) {
        if self.model.games.session.clock_is_running() && self.model.shell.settings.show_clock {
            let into_second =
                Duration::from_nanos(self.model.game().tally().elapsed.subsec_nanos().into());
            wake_after(ctx, Duration::from_secs(1) - into_second);
        }
    }
}

/// For tests and benchmarks.
#[cfg(feature = "internal")]
impl App {
    pub fn choose_deck(&mut self, deck: crate::theme::ThemeId) {
        self.model.update(ShellAction::ChangeSettings(
            crate::store::Settings { deck, ..self.model.shell.settings.clone() }.into(),
        ));
    }

    /// Whether work is under way that will change what is shown.
    pub fn is_busy(&self) -> bool {
        let draws_previews = self.drawer.as_ref().is_some_and(|drawer| drawer.previews.is_busy());
        !self.cards_are_up || self.model.is_busy() || self.textures.is_busy() || draws_previews
    }

    pub fn may_close(&self) -> bool {
        self.model.shell.may_close
    }

    /// Waits until every change so far has been offered to the disk.
    pub fn flush(&self) {
        self.model.shell.store.flush();
    }
}

fn under_toolbar(window: Rect) -> Rect {
    window.with_min_y(window.top() + TOOLBAR_HEIGHT)
}

impl eframe::App for App {
    /// This runs while the window is hidden too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
        #[cfg(target_os = "macos")]
        if let Some(command) = self.mac_menu.as_mut().and_then(mac_menu::MacMenu::poll) {
            self.perform(ctx, command.into());
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.model.shell.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.model.update(Command::Quit);
        }
        // A window that is closed from the task bar draws no frame in which to hear from the disk.
        if self.model.shell.wait.is_some() {
            self.poll(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// egui makes its sheet of letters as wide as it may, which costs time and memory.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.max_texture_side =
            input.max_texture_side.map(|side| side.min(PixelSize::LONGEST_SIDE.into()));
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let colour = match self.textures.background() {
            Some(_) => visuals.panel_fill,
            None => style::colour(self.textures.first_colour),
        };
        colour.to_normalized_gamma_f32()
    }
}
