//! What the menus, the toolbar and the shortcuts offer, each described once.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::ui::view::icons::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Restart,
    ChooseDeal,
    OtherGames,
    CopyGame,
    PasteGame,
    Undo,
    Redo,
    SendSafeCards,
    Finish,
    Pause,
    Hint,
    WatchCoach,
    CanItBeWon,
    ShowWin,
    FindMistake,
    UnseenCards,
    Statistics,
    Themes,
    Settings,
    Help,
    About,
    FullScreen,
    Menu,
    Quit,
}

pub struct Description {
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub shortcut: Option<KeyboardShortcut>,
}

impl Command {
    pub const ALL: [Self; 25] = {
        use Command::*;
        [
            NewGame,
            Restart,
            ChooseDeal,
            OtherGames,
            CopyGame,
            PasteGame,
            Undo,
            Redo,
            SendSafeCards,
            Finish,
            Pause,
            Hint,
            WatchCoach,
            CanItBeWon,
            ShowWin,
            FindMistake,
            UnseenCards,
            Statistics,
            Themes,
            Settings,
            Help,
            About,
            FullScreen,
            Menu,
            Quit,
        ]
    };

    pub fn describe(self) -> Description {
        let bare = |key| Some(KeyboardShortcut::new(Modifiers::NONE, key));
        // Ctrl, or Command on a Mac.
        let command = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND, key));
        let shifted = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key));
        let (label, icon, shortcut) = match self {
            Self::NewGame => ("New game", Some(Icon::New), command(Key::N)),
            Self::Restart => ("Restart", Some(Icon::Restart), command(Key::R)),
            Self::ChooseDeal => ("Choose a deal…", Some(Icon::Cards), command(Key::G)),
            Self::OtherGames => ("Unfinished games…", Some(Icon::Folder), command(Key::O)),
            Self::CopyGame => ("Copy game", None, command(Key::C)),
            Self::PasteGame => ("Paste game", None, command(Key::V)),
            Self::Undo => ("Undo", Some(Icon::Undo), command(Key::Z)),
            Self::Redo => ("Redo", Some(Icon::Redo), shifted(Key::Z)),
            Self::SendSafeCards => ("Send safe cards up", Some(Icon::Check), bare(Key::A)),
            Self::Finish => ("Finish", Some(Icon::Finish), command(Key::F)),
            Self::Pause => ("Pause", Some(Icon::Pause), bare(Key::P)),
            Self::Hint => ("Hint", Some(Icon::Hint), bare(Key::H)),
            Self::WatchCoach => ("Watch the coach play", Some(Icon::Play), command(Key::D)),
            Self::CanItBeWon => ("Can this still be won?", Some(Icon::Help), command(Key::K)),
            Self::ShowWin => ("Show me a win", Some(Icon::Trophy), command(Key::J)),
            Self::FindMistake => ("Where did it go wrong?", Some(Icon::Warning), command(Key::B)),
            Self::UnseenCards => ("Cards not yet seen", Some(Icon::Cards), bare(Key::U)),
            Self::Statistics => ("Statistics", Some(Icon::Stats), command(Key::I)),
            Self::Themes => ("Themes", Some(Icon::Themes), command(Key::T)),
            Self::Settings => ("Settings", Some(Icon::Settings), command(Key::Comma)),
            Self::Help => ("Rules and controls", Some(Icon::Help), bare(Key::F1)),
            Self::About => ("About", Some(Icon::Info), None),
            Self::FullScreen => ("Full screen", None, bare(Key::F11)),
            Self::Menu => ("Menu", Some(Icon::Menu), bare(Key::F10)),
            Self::Quit => ("Quit", None, command(Key::Q)),
        };
        Description { label, icon, shortcut }
    }

    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        if key == Key::Y && modifiers.matches_exact(Modifiers::COMMAND) {
            return Some(Self::Redo);
        }
        // Shift is how some layouts reach a key, so it counts only where it tells two commands apart.
        let matching = Self::ALL.into_iter().filter_map(|command| {
            let shortcut = command.describe().shortcut?;
            let fits = shortcut.logical_key == key
                && modifiers.matches_logically(shortcut.modifiers)
                && !modifiers.alt;
            fits.then_some((shortcut.modifiers.shift, command))
        });
        matching.max_by_key(|(with_shift, _)| *with_shift).map(|(_, command)| command)
    }

    /// Such as "Ctrl+N", in this system's words.
    pub fn shortcut_text(self, ctx: &egui::Context) -> Option<String> {
        let text = ctx.format_shortcut(&self.describe().shortcut?);
        Some(text.strip_suffix("Comma").map_or_else(|| text.clone(), |rest| format!("{rest},")))
    }
}
