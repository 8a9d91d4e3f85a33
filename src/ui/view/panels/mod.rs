//! Everything round and over the table. Panels read the state and return actions.

mod about;
mod banners;
mod colour;
mod dialogs;
mod drawer;
mod gallery;
mod help;
mod menus;
mod settings;
mod statistics;
mod toolbar;
mod unseen;
mod victory;

use egui::{Rect, Ui};

use crate::theme::Library;
use crate::ui::model::action::Action;
use crate::ui::model::state::State;
use crate::ui::services::results_cache::ResultsCache;
use crate::ui::services::task::Waker;
pub use banners::show as show_banners;
pub use dialogs::Dialog;
use drawer::Drawer;
pub use drawer::DrawerTab;
pub use menus::main_menu_id;
use statistics::StatisticsPanel;
pub use toolbar::show as show_toolbar;
pub use victory::show as show_victory;

/// Which panels are open, and what they remember.
pub struct Panels {
    pub dialog: Option<Dialog>,
    pub shows_unseen: bool,
    drawer: Option<Drawer>,
    statistics: StatisticsPanel,
    library: Library,
    waker: Waker,
}

impl Panels {
    pub fn new(library: Library, waker: Waker) -> Self {
        Self {
            dialog: None,
            shows_unseen: false,
            drawer: None,
            statistics: StatisticsPanel::default(),
            library,
            waker,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.drawer.as_ref().is_some_and(|drawer| drawer.previews.is_busy())
    }

    pub fn drawer_tab(&self) -> Option<DrawerTab> {
        self.drawer.as_ref().map(|drawer| drawer.tab)
    }

    /// A closed drawer forgets its previews, so the next one shows the themes as they are then.
    pub fn set_drawer(&mut self, tab: Option<DrawerTab>, takes_focus: bool) {
        let open = self.drawer.take();
        self.drawer = tab.map(|tab| {
            let drawer =
                open.unwrap_or_else(|| Drawer::new(self.library.clone(), self.waker.clone()));
            Drawer { tab, takes_focus, ..drawer }
        });
    }

    pub fn look_for_themes(&mut self) {
        if let Some(drawer) = &mut self.drawer {
            drawer.previews.list();
        }
    }

    /// `table` is the part of the window under the toolbar.
    pub fn show(
        &mut self,
        ui: &Ui,
        state: &State,
        results_cache: &mut ResultsCache,
        table: Rect,
        actions: &mut Vec<Action>,
    ) {
        if self.shows_unseen && state.session.awaited().is_none() {
            unseen::show(ui, state, table, actions);
        }
        if let Some(drawer) = &mut self.drawer {
            drawer.show(ui, state, table, actions);
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.show(ui, state, &mut self.statistics, results_cache, actions);
        }
    }
}
