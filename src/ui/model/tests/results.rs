//! What a result says, and that nothing afterwards changes it.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{SUNDAY, open, open_deal};
use crate::document::list_folder;
use crate::game::Medal::{Gold, Silver};
use crate::game::tests::winnable;
use crate::game::{Help, Medal, Outcome};
use crate::rules::Variant::{Breakwater, Interchange};
use crate::ui::model::{Command, GamesAction, MistakesAction, Model, ReplayAction};

fn daily(config: &TempDir) -> Model {
    let mut model = open_deal(config, Breakwater, 900);
    model.act(Command::Daily).play_daily(SUNDAY);
    model
}

fn medal(model: &mut Model) -> Option<Medal> {
    model.settle().calendar(Breakwater).medal(SUNDAY)
}

/// As a file manager does it: what is there already and has no namesake stays.
pub fn copy_over(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in list_folder(from).unwrap() {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_over(&path, &target);
        } else if path.extension().is_some_and(|end| end == "ron") {
            fs::copy(&path, target).unwrap();
        }
    }
}

#[test]
fn help_counts_only_if_a_move_follows_it() {
    for (moves_on, help) in [(false, vec![]), (true, vec![Help::Review])] {
        let config = TempDir::new().unwrap();
        let mut model = open_deal(&config, Interchange, 1);
        model.play_until_stuck().act(Command::Review).act(ReplayAction::Close);
        if moves_on {
            model.act(Command::Undo).play_until_stuck();
        }
        let lost = model.act(Command::NewGame).records().remove(0);
        assert_eq!((lost.outcome, Vec::from_iter(lost.help)), (Outcome::Lost, help));
    }
}

#[test]
fn restart_is_an_undo_until_the_try_is_decided_and_then_a_new_try() {
    let config = TempDir::new().unwrap();
    let mut model = daily(&config);
    assert_eq!(medal(model.draw(55).act(Command::Restart).win()), Some(Silver));
    assert_eq!(medal(model.act(Command::Restart).win()), Some(Gold));
    let records = model.records();
    assert_eq!(Vec::from_iter(records.iter().map(|record| record.undos)), [1, 0]);
    let tries = records.iter().map(|record| crate::text::share(record, record.try_among(&records)));
    assert_eq!(Vec::from_iter(tries.map(|message| message.contains("Try 2"))), [false, true]);
}

#[test]
fn a_win_is_settled_when_finish_is_offered() {
    let config = TempDir::new().unwrap();
    let mut model = daily(&config);
    assert_eq!(medal(model.play_until_finish()), Some(Gold));
    let won = model.records();
    model
        .act(Command::Review)
        .act(ReplayAction::Close)
        .act(Command::Finish)
        .act(Command::Undo)
        .act(Command::Finish);
    assert!(model.shows_win() && model.game().record() == won.first());
    assert_eq!((model.records(), medal(&mut model)), (won, Some(Gold)));
}

#[test]
fn practising_a_loss_or_pasting_its_moves_leaves_gold_in_reach() {
    let config = TempDir::new().unwrap();
    let mut model = daily(&config);
    let deal = winnable().0.setup().deal.clone();
    let lost = model.play_all_draws().act(Command::NewGame).records();
    model.act(MistakesAction::Count(lost[0].clone().into())).act(MistakesAction::Drill(lost));
    assert!(model.layers.question().is_some());
    model
        .act(ReplayAction::Close)
        .act(GamesAction::Paste(format!("game: breakwater deal: {deal} moves: d")));
    model.act(GamesAction::AskToStart(crate::game::NextGame::chosen(Breakwater, deal))).agree();
    assert_eq!(medal(model.win()), Some(Gold));
}

impl Model {
    /// Turns the whole stock, and plays on until no move is left.
    fn play_all_draws(&mut self) -> &mut Self {
        self.draw(55).play_until_stuck()
    }
}

#[test]
fn the_win_of_a_restored_game_counts_beside_the_loss_of_its_original() {
    let [config, backup] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut model = daily(&config);
    model.act(winnable().1[0]);
    copy_over(config.path(), backup.path());
    model.play_all_draws().act(Command::NewGame);
    drop(model);
    copy_over(backup.path(), config.path());
    let mut model = open(&config);
    model.act(Command::Daily).play_daily(SUNDAY);
    assert_eq!(model.game().move_count(), 1);
    assert_eq!(model.win().outcomes(), [Outcome::Lost, Outcome::Won]);
    assert_eq!(medal(&mut model), Some(Gold));
}
