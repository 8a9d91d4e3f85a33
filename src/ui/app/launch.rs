//! Opens the window, with whichever graphics back end works.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use eframe::{NativeOptions, Renderer};
use egui::{IconData, ViewportBuilder};

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::App;
use super::crash;
use super::locale::Locale;
use crate::rules::{Deal, DealNumber, Variant, WrittenDeal};
use crate::sound::SystemSpeaker;
use crate::store::{Folder, WindowSize};
use crate::text::t;
use crate::theme::{Library, PixelSize, render_icon};
use crate::ui::model::Start;
use crate::ui::services::colour_scheme::ColourScheme;
use crate::ui::view::icons::Icon;

/// The name of the desktop entry, by which a task bar finds the icon.
const APP_ID: &str = "alternation";

/// Two-pack solitaire. With no arguments, it resumes the last game
#[derive(Parser)]
#[command(name = "alternation", version)]
struct Arguments {
    /// alternation, breakwater or interchange
    #[arg(long)]
    game: Option<Variant>,
    /// A PySolFC deal number
    #[arg(long, value_name = "N", conflicts_with = "cards")]
    deal: Option<DealNumber>,
    /// 104 cards in dealing order
    #[arg(long)]
    cards: Option<WrittenDeal>,
    /// The graphics back end to try first: glow (OpenGL) or wgpu (Vulkan, Metal or Direct3D)
    #[arg(long, default_value = "glow")]
    renderer: Renderer,
}

/// Runs `alternation` with the process's arguments.
pub fn run_window() -> ExitCode {
    let Arguments { game, deal, cards, renderer } = Arguments::parse();
    let folder = Folder::standard();
    crash::log_panics(folder.clone());
    let start =
        Start { variant: game, deal: deal.map(Deal::Numbered).or(cards.map(Deal::Written)) };
    let mut app = App::new(folder.clone(), Library::standard(folder.root()), start);
    app.locale = Locale::of_system(app.model.settings.language.as_ref());
    app.colour_scheme = ColourScheme::of_desktop(app.waker.clone());
    app.connect_speaker(SystemSpeaker::start());
    // It stays here until a window takes it.
    let mut app = Some(app);
    let mut causes = Vec::new();
    for renderer in
        [renderer, if renderer == Renderer::Glow { Renderer::Wgpu } else { Renderer::Glow }]
    {
        let cause = match catch_unwind(AssertUnwindSafe(|| open(&mut app, renderer))) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            // With no display, no back end can do better.
            Ok(Err(eframe::Error::WinitEventLoop(_))) if app.is_some() => {
                causes.push(t!(launch_no_display));
                break;
            }
            Ok(Err(error)) => error.to_string(),
            Err(panic) => crash::message_of(&*panic),
        };
        crash::log(&folder, &format!("{renderer}: {cause}"));
        if app.is_none() {
            let log = folder.crash_log().display().to_string();
            return crash::tell(&t!(launch_stopped, cause = cause, log = log));
        }
        causes.push(format!("{renderer}: {cause}"));
    }
    crash::tell(&t!(launch_failed, causes = causes.join("; "), system = std::env::consts::OS))
}

fn open(app: &mut Option<App>, renderer: Renderer) -> eframe::Result {
    let size = app.as_ref().map(|app| app.window.size()).unwrap_or_default();
    let sides = |size: WindowSize| [f32::from(size.width), f32::from(size.height)];
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(window_icon())
        .with_inner_size(sides(size))
        .with_min_inner_size(sides(WindowSize::SMALLEST))
        .with_maximized(size.maximised);
    // The backgrounds carry their own dither, and the cards must keep their exact pixels.
    let options = NativeOptions {
        viewport,
        renderer,
        dithering: false,
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let mut app = app.take().ok_or("a window has already been opened")?;
        let handle = creation.window_handle().map(|handle| handle.as_raw());
        app.model.takes_drops = !matches!(handle, Ok(RawWindowHandle::Wayland(_)));
        app.model.file_dialogs.blank = rfd::FileDialog::new().set_parent(creation);
        app.attach(&creation.egui_ctx);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Alternation", options, Box::new(create))
}

fn window_icon() -> Arc<IconData> {
    let picture = render_icon(Icon::Application.svg(), PixelSize::new(128.0, 128.0));
    let (width, height) = (picture.width(), picture.height());
    Arc::new(IconData { rgba: picture.take_demultiplied(), width, height })
}
