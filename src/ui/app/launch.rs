//! Opens the window, with whichever graphics back end works.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};
use std::sync::atomic::Ordering;
use std::{env, io};

use clap::Parser;
use eframe::icon_data::from_png_bytes;
use eframe::{NativeOptions, Renderer};
use egui::{IconData, ViewportBuilder};
use jiff::tz::TimeZone;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::locale::Locale;
use super::placement::put_back;
use super::{App, crash};
use crate::rules::{Deal, DealNumber, Variant, WrittenDeal};
use crate::sound::SystemSpeaker;
use crate::store::{Folder, WindowFrame};
use crate::text::t;
use crate::theme::Library;
use crate::ui::model::Start;
use crate::ui::services::colour_scheme::ColourScheme;
use crate::ui::services::spare_cores;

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
    /// Why that back end failed, so that the other is to be tried
    #[arg(long, hide = true, value_name = "CAUSE")]
    first_failure: Option<String>,
}

/// Runs `alternation` with the process's arguments.
pub fn run_window() -> ExitCode {
    let Arguments { game, deal, cards, renderer, first_failure } =
        Arguments::try_parse().unwrap_or_else(|answer| exit_with(&answer));
    let folder = Folder::standard();
    crash::log_panics(folder.clone());
    let start =
        Start { variant: game, deal: deal.map(Deal::Numbered).or(cards.map(Deal::Written)) };
    let other = if renderer == Renderer::Glow { Renderer::Wgpu } else { Renderer::Glow };
    let renderer = if first_failure.is_some() { other } else { renderer };
    let app = on_this_desktop(&folder, start);
    let is_saved = app.model.shell.store.closed_saved.clone();
    // It stays here until a window takes it.
    let mut app = Some(app);
    let cause = match catch_unwind(AssertUnwindSafe(|| open(&mut app, renderer))) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        // With no display, no back end can do better.
        Ok(Err(eframe::Error::WinitEventLoop(_))) if app.is_some() => {
            return give_up(t!(launch_no_display));
        }
        Ok(Err(error)) => error.to_string(),
        Err(panic) => crash::message_of(&*panic),
    };
    let failure = format!("{renderer}: {cause}");
    crash::log(&folder, &failure);
    if app.is_none() {
        let log = folder.crash_log().display().to_string();
        let saved =
            if is_saved.load(Ordering::SeqCst) { t!(launch_saved) } else { t!(launch_unsaved) };
        return crash::tell(&t!(launch_stopped, cause = cause, saved = saved, log = log));
    }
    // The next process must find the game saved, and free.
    drop(app);
    match first_failure {
        Some(first) => give_up(format!("{first}; {failure}")),
        None => {
            start_again(&failure).unwrap_or_else(|error| give_up(format!("{failure}; {error}")))
        }
    }
}

/// A program with no console has nowhere to print on Windows, unless its output is redirected.
fn exit_with(answer: &clap::Error) -> ! {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stdout()).is_null() {
        let level =
            if answer.use_stderr() { rfd::MessageLevel::Error } else { rfd::MessageLevel::Info };
        crash::show(level, &answer.to_string());
    }
    answer.exit()
}

fn on_this_desktop(folder: &Folder, start: Start) -> App {
    spare_cores::warm_up(TimeZone::system);
    let mut app = App::new(folder.clone(), Library::standard(folder.root()), start);
    app.locale = Locale::of_system(app.model.shell.settings.language.as_ref());
    app.colour_scheme = ColourScheme::of_desktop(app.waker.clone());
    app.connect_speaker(SystemSpeaker::start());
    app
}

/// The other back end gets a new process, as winit's event loop never runs again after a panic.
fn start_again(failure: &str) -> io::Result<ExitCode> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).arg(format!("--first-failure={failure}"));
    cfg_select! {
        unix => Err(std::os::unix::process::CommandExt::exec(&mut command)),
        _ => Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

fn give_up(causes: String) -> ExitCode {
    crash::tell(&t!(launch_failed, causes = causes, system = env::consts::OS))
}

fn open(app: &mut Option<App>, renderer: Renderer) -> eframe::Result {
    let size = app.as_ref().map(|app| app.window.size()).unwrap_or_default();
    let sides = |size: WindowFrame| [f32::from(size.width), f32::from(size.height)];
    // An X11 window manager ignores the place of a window that was made without one.
    let position = size.position.map(|_| egui::Pos2::ZERO);
    let viewport = ViewportBuilder { position, ..ViewportBuilder::default() }
        .with_app_id(APP_ID)
        .with_icon(window_icon())
        .with_inner_size(sides(size))
        // eframe would go by what Wayland says of a screen. `Window` fits it instead.
        .with_clamp_size_to_monitor_size(!cfg!(target_os = "linux"))
        .with_min_inner_size(sides(WindowFrame::SMALLEST));
    // The backgrounds carry their own dither, and the cards must keep their exact pixels.
    let options = NativeOptions {
        viewport,
        renderer,
        dithering: false,
        system_font_fallback: false,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..NativeOptions::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let mut app = app.take().ok_or("a window has already been opened")?;
        let handle = creation.window_handle().map(|handle| handle.as_raw());
        app.set_on_wayland(matches!(handle, Ok(RawWindowHandle::Wayland(_))));
        app.model.shell.file_dialogs.blank = rfd::FileDialog::new().set_parent(creation);
        if let Some(window) = creation.winit_window() {
            put_back(window, size);
            // Only now, as Windows restores a maximised window that is moved.
            window.set_maximized(size.maximised);
        }
        #[cfg(target_os = "macos")]
        app.mac_menu.replace(super::mac_menu::MacMenu::new(app.waker.clone()));
        app.attach(&creation.egui_ctx);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Alternation", options, Box::new(create))
}

fn window_icon() -> IconData {
    from_png_bytes(include_bytes!("../../../assets/icons/window.png")).unwrap_or_default()
}
