//! The daily deal's medals, and the sign that it is waiting.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::{SUNDAY, open_deal};
use crate::game::Medal::{self, Bronze, Gold, Silver};
use crate::rules::Variant::{Breakwater, Interchange};
use crate::ui::model::{Command, Dialog, Model, ReplayAction, ShellAction};

impl Model {
    /// Wins a day's deal, after a first move and then `command`.
    fn win_day(&mut self, day: Date, command: Option<Command>) -> Option<Medal> {
        self.act(Command::Daily).play_daily(day);
        if let Some(command) = command {
            let first = self.game().setup().known_win.as_ref().unwrap()[0];
            self.act(first).take_help(command);
        }
        self.win().calendar(Breakwater).medal(day)
    }
}

#[test]
fn a_better_try_raises_the_medal_and_a_worse_one_leaves_it() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    let tries = [Some(Command::Undo), None, Some(Command::Undo), Some(Command::Hint)];
    assert_eq!(
        tries.map(|command| model.win_day(SUNDAY, command)),
        [Silver, Gold, Gold, Gold].map(Some)
    );
    drop(model);
    let mut model = open_deal(&config, Breakwater, 900);
    assert_eq!(model.act(Command::Daily).calendar(Breakwater).medal(SUNDAY), Some(Gold));
    assert_eq!(model.calendar(Interchange).medal(SUNDAY), None);
}

#[test]
fn hints_and_a_review_cost_only_the_try_that_had_them() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    assert_eq!(model.win_day(SUNDAY, Some(Command::Hint)), Some(Bronze));
    model.act(Command::Review).act(ReplayAction::Close);
    assert_eq!(model.win_day(SUNDAY, None), Some(Gold));
}

#[test]
fn the_cost_of_help_is_asked_once_in_a_try_and_no_is_no_help() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    assert!(
        model.act(Command::Hint).shell.panels.dialog.is_none(),
        "only a daily deal has a medal"
    );
    model.play_daily(SUNDAY).draw(1);
    for command in [
        Command::Hint,
        Command::CanItBeWon,
        Command::Review,
        Command::BackToWinnable,
        Command::WatchCoach,
    ] {
        assert!(matches!(model.act(command).shell.panels.dialog, Some(Dialog::ConfirmHelp(_))));
        assert!(model.act(ShellAction::ShowDialog(None)).game().is_unaided(), "{command:?}");
    }
    assert_eq!(model.medal_in_reach(), Some((SUNDAY, Gold)));
    assert_eq!(model.act(Command::Undo).medal_in_reach(), Some((SUNDAY, Silver)));
    assert!(
        model.take_help(Command::Hint).draw(1).act(Command::Hint).shell.panels.dialog.is_none()
    );
}

#[test]
fn a_shown_answer_puts_gold_out_of_reach_and_the_next_window_knows_it() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    model.win_day(SUNDAY, Some(Command::Undo));
    let silver = model.records().remove(0);
    assert!(model.act(Command::Daily).gold_is_in_reach(&silver));
    model.act(ShellAction::ShowDialog(None)).act(Command::Restart).take_help(Command::WatchCoach);
    assert!(!model.gold_is_in_reach(&silver));
    model.act(ReplayAction::Close).act(Command::NewGame);
    drop(model);
    let mut model = open_deal(&config, Breakwater, 900);
    assert!(!model.act(Command::Daily).settle().gold_is_in_reach(&silver));
}

#[test]
fn a_month_is_complete_only_when_its_last_missed_day_is_won() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    let (first, missed) = (date(2024, 2, 1), date(2024, 2, 29));
    for day in first.series(1.day()).take(30).filter(|&day| day != missed) {
        model.win_day(day, None);
    }
    let month = model.calendar(Breakwater).month(first);
    assert_eq!((month.days_won(), month.is_complete()), (28, false));
    model.win_day(missed, Some(Command::Undo));
    let month = model.calendar(Breakwater).month(first);
    assert_eq!(Medal::BEST_FIRST.map(|medal| month.count(medal)), [28, 1, 0]);
    assert!(month.is_complete());
}

#[test]
fn todays_deal_waits_until_it_has_a_result_and_tomorrow_another_does() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    model.results.cache.read_once(&model.shell);
    assert_eq!(model.draw(1).waiting_day(), Some(SUNDAY));
    assert_eq!(model.play_daily(SUNDAY).waiting_day(), None);
    assert_eq!(model.act(Command::BackToGame).waiting_day(), Some(SUNDAY));
    model.win_day(SUNDAY, None);
    assert_eq!(model.act(Command::BackToGame).waiting_day(), None);
    model.shell.today = || SUNDAY.tomorrow().unwrap();
    assert_eq!(model.waiting_day(), SUNDAY.tomorrow().ok());
}
