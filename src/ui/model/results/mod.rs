//! The results on record: showing, sharing, exporting and resetting them.

mod cache;

use std::path::PathBuf;
use std::{fs, io};

use self::cache::ResultsCache;
use super::shell::{Dialog, Request, Shell, Topic};
use crate::game::Record;
use crate::store::write_csv;
use crate::text::{self, t};
use crate::ui::services::file_dialogs::{Picked, Turn, pick};
use crate::ui::services::kept_game::{self, KeptGame};
use crate::ui::services::task::{Pending, take_finished};

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum ResultsAction {
    ShowStatistics,
    ShowCalendar,
    /// Copies a few lines about a finished game.
    Share(Box<Record>),
    /// Copies its deal and its moves.
    ShareMoves(Box<Record>),
    Export,
    Reset,
    Restore,
}

#[derive(Default)]
pub struct Scoreboard {
    pub cache: ResultsCache,
    /// Gives nothing if the player cancels.
    exporting: Pending<Turn, Option<(PathBuf, io::Result<()>)>>,
    copying: Pending<(), KeptGame>,
}

impl Scoreboard {
    #[cfg(feature = "internal")]
    pub(super) fn is_busy(&self) -> bool {
        self.cache.is_busy() || self.exporting.is_some() || self.copying.is_some()
    }

    pub(super) fn update(&mut self, action: ResultsAction, shell: &mut Shell) {
        match action {
            ResultsAction::ShowStatistics => self.show(Dialog::Statistics, shell),
            ResultsAction::ShowCalendar => self.show(Dialog::Calendar, shell),
            ResultsAction::Share(record) => {
                shell.request(Request::Copy(text::share(&record, self.cache.try_number(&record))));
                shell.remark(t!(result_copied));
            }
            ResultsAction::ShareMoves(record) => {
                self.copying = Some(((), kept_game::read(*record, &shell.store, &shell.waker)))
            }
            ResultsAction::Export => self.export(shell),
            ResultsAction::Reset => {
                shell.store.reset_results();
                shell.panels.dialog = Some(Dialog::Statistics);
            }
            ResultsAction::Restore => shell.store.restore_results(),
        }
    }

    /// Returns whether the results have just been read.
    pub(super) fn poll(&mut self, shell: &mut Shell) -> bool {
        match take_finished(&mut self.exporting) {
            Some((_, Ok(Some((path, written))))) => {
                let path = path.to_string_lossy();
                shell.notices.withdraw(Topic::Export);
                match written.map_err(|error| error.to_string()) {
                    Ok(()) => shell.remark(t!(exported, path = path)),
                    Err(cause) => {
                        shell.warn(Topic::Export, t!(export_failed, path = path, cause = cause))
                    }
                }
            }
            Some((_, Err(crashed))) => shell.warn_of_crash(&crashed),
            Some((_, Ok(None))) | None => {}
        }
        match take_finished(&mut self.copying) {
            Some(((), Ok((game, fault)))) => {
                match game {
                    Some(game) => shell.copy_game(&game),
                    None => shell.remark(t!(review_no_moves)),
                }
                shell.warn_of_faults(Vec::from_iter(fault));
            }
            Some(((), Err(crashed))) => shell.warn_of_crash(&crashed),
            None => {}
        }
        self.cache.poll(shell)
    }

    fn show(&mut self, dialog: Dialog, shell: &mut Shell) {
        self.cache.refresh(shell);
        shell.panels.dialog = Some(dialog);
    }

    fn export(&mut self, shell: &Shell) {
        const NAME: &str = "alternation-results.csv";
        let Some((turn, dialog)) = shell.file_dialogs.take_turn() else { return };
        let dialog = dialog.add_filter("CSV", &["csv"]).set_file_name(NAME);
        let (fallback, ask_where) =
            (shell.store.folder().root().join(NAME), shell.file_dialogs.ask_where);
        let records = self.cache.records().to_vec();
        let task = shell.waker.spawn(move |_| {
            let path = match pick(|| ask_where(dialog)) {
                Picked::File(path) => path,
                Picked::Cancelled => return None,
                Picked::NoDialog => fallback,
            };
            let written = fs::File::create(&path).and_then(|file| write_csv(&records, file));
            Some((path, written))
        });
        self.exporting = Some((turn, task));
    }
}
