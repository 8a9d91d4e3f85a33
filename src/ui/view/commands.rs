//! Each command's label, icon and shortcut, given once.

use egui::{Key, KeyboardShortcut, Modifiers};
use strum::VariantArray;

use super::icons::Icon;
use crate::text::t;
use crate::ui::model::Command;

pub struct Description {
    pub label: fn() -> String,
    pub icon: Option<Icon>,
    pub shortcut: Option<KeyboardShortcut>,
}

impl Command {
    pub fn describe(self) -> Description {
        let bare = |key| Some(KeyboardShortcut::new(Modifiers::NONE, key));
        // Ctrl, or Command on a Mac.
        let command = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND, key));
        let shifted = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key));
        let (label, icon, shortcut): (fn() -> String, _, _) = match self {
            Self::NewGame => (|| t!(new_game), Some(Icon::New), command(Key::N)),
            Self::Restart => (|| t!(restart), Some(Icon::Restart), command(Key::R)),
            Self::Daily => (|| t!(daily_command), Some(Icon::Calendar), command(Key::L)),
            Self::ChooseDeal => (|| t!(choose_deal), Some(Icon::Cards), command(Key::G)),
            Self::OtherGames => (|| t!(other_games), Some(Icon::Folder), command(Key::O)),
            Self::BackToGame => (|| t!(back_to_game), Some(Icon::Previous), None),
            Self::CopyGame => (|| t!(copy_game), None, command(Key::C)),
            Self::PasteGame => (|| t!(paste_game), None, command(Key::V)),
            Self::Undo => (|| t!(undo), Some(Icon::Undo), command(Key::Z)),
            Self::Redo => (|| t!(redo), Some(Icon::Redo), shifted(Key::Z)),
            Self::SendSafeCards => (|| t!(send_safe), Some(Icon::Check), bare(Key::A)),
            Self::Finish => (|| t!(finish), Some(Icon::Finish), command(Key::F)),
            Self::Pause => (|| t!(pause), Some(Icon::Pause), bare(Key::P)),
            Self::Hint => (|| t!(hint), Some(Icon::Hint), bare(Key::H)),
            Self::WatchCoach => (|| t!(watch_coach), Some(Icon::Play), command(Key::D)),
            Self::CanItBeWon => (|| t!(can_it_be_won), Some(Icon::Help), command(Key::K)),
            Self::ShowWin => (|| t!(show_win), Some(Icon::Trophy), command(Key::J)),
            Self::Review => (|| t!(review_game), Some(Icon::Review), command(Key::B)),
            Self::BackToDraw => (|| t!(back_to_draw), Some(Icon::First), command(Key::U)),
            Self::BackToMove => (|| t!(back_to_move), Some(Icon::Clock), command(Key::E)),
            Self::BackToWinnable => (|| t!(back_to_winnable), Some(Icon::Undo), shifted(Key::U)),
            Self::UnseenCards => (|| t!(unseen_cards), Some(Icon::Cards), bare(Key::U)),
            Self::Learn => (|| t!(learn_command), Some(Icon::Learn), command(Key::P)),
            Self::Statistics => (|| t!(statistics), Some(Icon::Stats), command(Key::I)),
            Self::Themes => (|| t!(themes), Some(Icon::Themes), command(Key::T)),
            Self::Settings => (|| t!(settings), Some(Icon::Settings), command(Key::Comma)),
            Self::Help => (|| t!(help_title), Some(Icon::Help), bare(Key::F1)),
            Self::About => (|| t!(about), Some(Icon::Info), None),
            Self::FullScreen => (|| t!(full_screen), None, bare(Key::F11)),
            Self::Mute => (|| t!(mute), None, bare(Key::M)),
            Self::Menu => (|| t!(menu_main), Some(Icon::Menu), bare(Key::F10)),
            Self::Quit => (|| t!(quit), None, command(Key::Q)),
        };
        Description { label, icon, shortcut }
    }

    pub fn label(self) -> String {
        (self.describe().label)()
    }

    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        if key == Key::Y && modifiers.matches_exact(Modifiers::COMMAND) {
            return Some(Self::Redo);
        }
        // Shift is how some layouts reach a key, so it counts only where it tells two commands apart.
        let matching = Self::VARIANTS.iter().filter_map(|&command| {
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
        let text = text.replace("Ctrl", &t!(key_ctrl)).replace("Shift", &t!(key_shift));
        Some(text.strip_suffix("Comma").map_or_else(|| text.clone(), |rest| format!("{rest},")))
    }
}
