//! One frame: take in finished work, act on input, then draw.

use std::time::Duration;

use egui::{Context, Popup, Rect, Ui, Vec2, ViewportCommand, vec2};

use crate::game::GameId;
use crate::rules::Position;
use crate::store::{Folder, Settings, Store, WindowSize};
use crate::theme::{Library, PixelSize, ThemeId};
use crate::ui::model::analysis::Analysis;
use crate::ui::model::notices::Notices;
use crate::ui::model::session::{Session, Start};
use crate::ui::model::state::{Mode, State};
use crate::ui::services::file_dialogs::FileDialogs;
use crate::ui::services::results_cache::ResultsCache;
use crate::ui::services::task::Waker;
use crate::ui::services::textures::Textures;
use crate::ui::view::panels::Panels;
use crate::ui::view::style::{self, TOOLBAR_HEIGHT};
use crate::ui::view::table::{Geometry, Layout, Table};

/// The whole program, short of its window.
pub struct App {
    pub(super) state: State,
    pub(super) textures: Textures,
    pub(super) results_cache: ResultsCache,
    pub(super) file_dialogs: FileDialogs,
    pub(super) notices: Notices,
    pub(super) table: Table,
    pub(super) panels: Panels,
    pub(super) geometry: Geometry,
    pub(super) window_size: WindowSize,
    /// The keyboard was used after the pointer, so the focus is shown.
    pub(super) uses_keyboard: bool,
    /// The game whose cards the table has laid out.
    laid_out: Option<GameId>,
    waker: Waker,
}

impl App {
    /// Starts drawing the cards at once, so that they are ready when the window is.
    pub fn new(folder: Folder, library: Library, start: Start) -> Self {
        let waker = Waker::default();
        let store_waker = waker.clone();
        let store = Store::open(folder.clone(), move || store_waker.wake());
        let (settings, window_size) = (store.load_settings(), store.load_window_size());
        let mut textures = Textures::new(library.clone(), waker.clone(), &settings);
        let window = Rect::from_min_size(
            egui::Pos2::ZERO,
            vec2(window_size.width.into(), window_size.height.into()),
        );
        let session = Session::start(store, start, settings.new_deals, waker.clone());
        let room = crate::ui::view::table::Room { area: table_area(window), bar: 0.0 };
        let geometry = Geometry::new(
            room,
            1.0,
            textures.shape(),
            settings.left_handed,
            session.game().position(),
        );
        textures.order_deck(&settings, geometry.card_room);
        Self {
            state: State {
                settings,
                session,
                analysis: Analysis::new(waker.clone()),
                mode: Mode::Playing,
            },
            textures,
            results_cache: ResultsCache::new(folder.clone(), waker.clone()),
            file_dialogs: FileDialogs::new(waker.clone(), folder, library.clone()),
            notices: Notices::default(),
            table: Table::default(),
            panels: Panels::new(library, waker.clone()),
            geometry,
            window_size,
            uses_keyboard: false,
            laid_out: None,
            waker,
        }
    }

    /// Call this before the first frame.
    pub fn attach(&self, ctx: &Context) {
        style::install(ctx);
        self.waker.attach(ctx);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        style::follow_settings(ctx, &self.state.settings);
        self.receive_art(ctx);
        self.measure(ui);
        self.receive_work(ctx);
        self.handle_input(ctx);
        self.draw(ui);
        self.start_work(ctx);
        self.measure(ui);
        self.give_table_focus(ctx);
        self.remember_window_size(ctx);
        self.tick(ctx);
        self.wake_for_clock(ctx);
    }

    pub fn choose_deck(&mut self, deck: ThemeId) {
        self.change_settings(Settings { deck, ..self.state.settings.clone() });
    }

    /// The position on the table.
    pub fn position(&self) -> &Position {
        self.state.position()
    }

    /// Where each card belongs.
    pub fn layout(&self) -> Layout {
        let layout = Layout::new(self.position(), self.geometry);
        if self.state.session.awaited().is_some() { layout.gathered() } else { layout }
    }

    /// Whether work is under way that will change what is shown.
    pub fn is_busy(&self) -> bool {
        let State { session, analysis, .. } = &self.state;
        session.awaited().is_some()
            || analysis.is_busy()
            || self.textures.is_busy()
            || self.results_cache.is_busy()
            || self.file_dialogs.is_busy()
            || self.panels.is_busy()
    }

    /// Waits until every change so far has been offered to the disk.
    pub fn flush(&self) {
        self.state.session.store.flush();
    }

    /// Has the table and the analysis follow whatever has happened to the game.
    pub(super) fn follow_game(&mut self, ctx: &Context) {
        if self.state.analysis.follow(self.state.session.game()) {
            self.table.let_go();
        }
        let game = self.state.game();
        if self.state.session.awaited().is_none()
            && self.laid_out.replace(game.id()) != Some(game.id())
        {
            let title = crate::text::game_title(game.setup());
            self.table.lay_out_afresh(
                &self.layout(),
                game.position(),
                game.history().steps().is_empty(),
            );
            self.notices.announce(title.clone());
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// The clock runs only while the player can see the game.
    fn tick(&mut self, ctx: &Context) {
        let in_view =
            ctx.input(|input| input.raw.focused && input.viewport().visible() != Some(false));
        self.state
            .session
            .tick(in_view && self.state.mode != Mode::Paused && self.panels.dialog.is_none());
    }

    fn measure(&mut self, ui: &Ui) {
        let (area, scale, settings) =
            (table_area(ui.max_rect()), ui.pixels_per_point(), &self.state.settings);
        let room = crate::ui::view::table::Room { area, bar: 0.0 };
        self.geometry = Geometry::new(
            room,
            scale,
            self.textures.shape(),
            settings.left_handed,
            self.state.position(),
        );
        self.textures.order_deck(settings, self.geometry.card_room);
        self.textures.order_background(
            settings,
            PixelSize::new(area.width() * scale, area.height() * scale),
        );
    }

    fn remember_window_size(&mut self, ctx: &Context) {
        let (maximised, fullscreen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        let Vec2 { x, y } = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let size = match (maximised == Some(true), fullscreen == Some(true)) {
            (_, true) => self.window_size,
            (true, _) => WindowSize { maximised: true, ..self.window_size },
            _ => WindowSize { width: x as u16, height: y as u16, maximised: false }.clamped(),
        };
        // The art is busy throughout a resize, so only the size that it ends at is saved.
        if size != self.window_size && !self.textures.is_busy() {
            self.window_size = size;
            self.state.session.store.save_window_size(size);
        }
    }

    /// The table has the keyboard whenever nothing else does.
    fn give_table_focus(&self, ctx: &Context) {
        let is_covered = self.panels.dialog.is_some() || Popup::is_any_open(ctx);
        if !is_covered && ctx.memory(|memory| memory.focused().is_none()) {
            ctx.memory_mut(|memory| memory.request_focus(Table::id()));
            ctx.request_repaint();
        }
    }

    fn wake_for_clock(&self, ctx: &Context) {
        if self.state.session.clock_is_running() && self.state.settings.show_clock {
            let into_second =
                Duration::from_nanos(self.state.game().tally().elapsed.subsec_nanos().into());
            crate::ui::view::wake_after(ctx, Duration::from_secs(1) - into_second);
        }
    }
}

fn table_area(window: Rect) -> Rect {
    window.with_min_y(window.top() + TOOLBAR_HEIGHT)
}

impl eframe::App for App {
    /// This runs while the window is hidden too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
