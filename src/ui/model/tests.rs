//! Drives the model with no window.

use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use strum::VariantArray;
use tempfile::TempDir;

use super::action::{Action, NextGame};
use super::command::Command;
use super::mode::{Mode, Scope};
use super::panels::{Dialog, DrawerTab, TakeOver};
use super::replay::{Replay, Stride, Subject};
use super::{Model, Start};
use crate::game::tests::{play_to_finish, seeded, winnable};
use crate::game::{Author, DealKind, Game, GameId, Outcome};
use crate::rules::{Move, Variant};
use crate::store::{Folder, Results, Store};
use crate::theme::Library;
use crate::ui::services::task::Waker;

const SUNDAY: jiff::civil::Date = jiff::civil::date(2027, 1, 3);

fn open(config: &TempDir) -> Model {
    std::fs::write(config.path().join("settings.ron"), "(new_deals: Random, tips_left: [])")
        .unwrap();
    let store = Store::open(Folder::at(config.path()), || {});
    Model::new(store, Library::new(config.path(), Vec::new()), Start::default(), Waker::default())
}

impl Model {
    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.update(action.into());
        self.poll(self.now);
        while self.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.poll(self.now);
        }
        self
    }

    fn start_game(&mut self, game: Game) -> &mut Self {
        self.act(Action::Start(NextGame::Given(game.into())))
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.store().flush();
        Results::read(self.store().folder()).records.iter().map(|record| record.outcome).collect()
    }
}

#[test]
fn taking_over_a_shown_win_leaves_a_win_in_hand_a_win() {
    let (config, (mut game, line)) = (TempDir::new().unwrap(), winnable());
    play_to_finish(&mut game, Author::Player, &line);
    let mut model = open(&config);
    model
        .start_game(game)
        .act(Command::ShowWin)
        .act(Action::StepReplay(Stride::Last))
        .act(Action::AskToTakeOver);
    assert!(matches!(model.panels.dialog, Some(Dialog::ConfirmTakeOver(TakeOver::Unchanged))));
    assert_eq!(model.act(Action::TakeOver).act(Command::NewGame).outcomes(), [Outcome::Won]);
}

#[test]
fn watching_the_coach_to_the_end_changes_nothing_and_taking_over_says_what_it_counts_as() {
    let (config, (game, line)) = (TempDir::new().unwrap(), winnable());
    let mut model = open(&config);
    let played = model.start_game(game).act(Action::Play(line[0])).game().history().clone();
    model.act(Command::WatchCoach);
    while model.replay().unwrap().next_move().is_some() {
        model.act(Action::StepReplay(Stride::Forward));
    }
    assert!(model.position().is_won() && *model.game().history() == played);
    let warning = TakeOver::NotAWin { leaving_loses: true };
    assert!(
        matches!(model.act(Action::AskToTakeOver).panels.dialog, Some(Dialog::ConfirmTakeOver(said)) if said == warning)
    );
    model.act(Action::ShowDialog(None)).act(Action::CloseReplay);
    assert!(model.position() == played.position() && model.outcomes().is_empty());
}

#[test]
fn the_clock_runs_only_while_the_player_can_play() {
    let (config, (game, line)) = (TempDir::new().unwrap(), winnable());
    let mut model = open(&config);
    let runs = |model: &mut Model| {
        model.tick(true);
        model.clock_is_running()
    };
    assert!(!runs(model.start_game(game)), "before the first move");
    assert!(runs(model.act(Action::Play(line[0]))));
    for (stop, go_on) in [
        (Command::Pause, Action::Unpause),
        (Command::Settings, Action::ShowDrawer(None)),
        (Command::Settings, Command::Undo.into()),
        (Command::Help, Action::ShowDialog(None)),
        (Command::WatchCoach, Action::CloseReplay),
    ] {
        assert!(!runs(model.act(stop)) && runs(model.act(go_on)), "{stop:?}");
    }
    let before = model.game().tally().elapsed;
    std::thread::sleep(Duration::from_millis(2));
    model.tick(false);
    assert!(model.game().tally().elapsed > before && !model.clock_is_running());

    let mut stuck = crate::game::tests::dealt(Variant::Interchange, 1);
    stuck
        .play(Author::Player, crate::ai::coach::play_out(stuck.position(), &Default::default()))
        .unwrap();
    assert!(!runs(model.start_game(stuck)) && runs(model.act(Command::Undo)));
}

#[test]
fn cancelling_a_deal_keeps_the_game_and_a_maker_that_panics_is_not_tried_again() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    let game = model.act(Action::Play(Move::Draw)).game().id();
    model.dealer.maker = Some(|_, _| panic!("a fault in the deal maker"));
    model.update(Action::PlayDaily(SUNDAY));
    assert!(model.is_dealing());
    model.update(Action::StopDealing);
    assert!(model.takes_moves() && model.game().id() == game && model.outcomes().is_empty());

    model.act(Action::PlayDaily(SUNDAY));
    assert!(model.dealer.maker.is_none() && model.game().id() == game);
    assert!(matches!(&model.notices.warnings[..], [only] if only.contains("crash.log")));
}

#[test]
fn ten_new_games_in_a_row_are_dealt_at_once_and_all_differ() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    for kind in DealKind::DEALT {
        let deal = |_| {
            model.update(Action::Start(NextGame::Dealt(kind)));
            assert!(model.takes_moves() && model.game().setup().origin.kind() == kind);
            model.game().setup().deal.clone()
        };
        assert_eq!((0..10).map(deal).collect::<std::collections::HashSet<_>>().len(), 10);
    }
}

impl Model {
    fn win(&mut self) -> &mut Self {
        let line = self.game().setup().known_win.clone().unwrap();
        self.play(line[self.game().move_count()..].to_vec());
        self.act(Action::ShowDialog(None))
    }
}

#[test]
fn the_next_level_up_or_down_is_offered_once() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.dealer.maker = None;
    let medium = || Action::Start(NextGame::Dealt(DealKind::Medium));
    model.act(Command::Statistics).act(medium());
    let after_wins = [(); 4].map(|()| model.win().act(medium()).suggested_level);
    assert_eq!(after_wins, [None, None, Some(DealKind::Tricky), None]);
    let after_losses =
        [(); 5].map(|()| model.act(Action::Play(Move::Draw)).act(medium()).suggested_level);
    assert_eq!(after_losses, [None, None, None, Some(DealKind::Easy), None]);
}

#[test]
fn a_daily_deal_costs_no_game_and_keeps_its_date_past_midnight() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.today = || SUNDAY;
    let own = model
        .act(Action::SwitchVariant(Variant::Breakwater))
        .act(Action::Play(Move::Draw))
        .game()
        .id();
    let first = model
        .act(Command::Daily)
        .act(Action::PlayDaily(SUNDAY))
        .game()
        .setup()
        .known_win
        .clone()
        .unwrap()[0];
    let daily = model.act(Action::Play(first)).game().id();
    assert_eq!(model.act(Command::NewGame).game().id(), own);
    assert!(
        matches!(&model.act(Command::Daily).panels.dialog, Some(Dialog::Calendar(dates)) if *dates == [SUNDAY])
    );
    assert_eq!(model.act(Action::PlayDaily(SUNDAY)).game().id(), daily);

    model.today = || SUNDAY.tomorrow().unwrap();
    assert_eq!(model.win().outcomes(), [Outcome::Won]);
    assert!(
        model.calendar().wins.keys().eq([&SUNDAY]) && model.calendar().streak((model.today)()) == 1
    );
    drop(model);
    assert_eq!(open(&config).act(Command::NewGame).game().id(), own);
}

#[test]
fn results_that_another_window_has_reset_are_gone() {
    let config = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open(&config));
    let shown =
        |model: &mut Model| model.act(Command::Statistics).results.results().unwrap().records.len();
    assert_eq!(shown(&mut first), 0);
    first.act(Action::Play(Move::Draw)).act(Action::Start(NextGame::Dealt(DealKind::Random)));
    assert_eq!((first.outcomes().len(), first.results.results().unwrap().records.len()), (1, 1));
    second.act(Action::ResetResults).store().flush();
    assert_eq!(shown(&mut first), 0);
}

#[test]
fn results_are_exported_from_the_window() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    // A desktop with no file dialog, so that the file goes to the config directory.
    model.file_dialogs.ask_where = |_| None;
    model.act(Action::Play(Move::Draw)).act(Action::Start(NextGame::Dealt(DealKind::Random)));
    model.act(Command::Statistics).act(Action::ExportResults);
    let csv = std::fs::read_to_string(config.path().join("alternation-results.csv")).unwrap();
    assert!(csv.lines().count() == 2 && csv.contains(",random,lost,0,1,"), "{csv}");
}

#[test]
fn a_second_file_dialog_is_not_opened_over_the_first() {
    use std::sync::atomic::{AtomicU8, Ordering};
    static OPENED: AtomicU8 = AtomicU8::new(0);
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.file_dialogs.ask_where = |_| {
        OPENED.fetch_add(1, Ordering::Relaxed);
        None
    };
    model.update(Action::ExportResults);
    model.act(Action::ExportResults);
    assert_eq!(OPENED.load(Ordering::Relaxed), 1);
    model.act(Action::ExportResults);
    assert_eq!(OPENED.load(Ordering::Relaxed), 2);
}

/// Any action, whatever the mode. `near_win` is a few moves from its end, with those moves.
fn any_action(roll: u8, pick: Index, model: &Model, near_win: &(Game, Vec<Move>)) -> Action {
    let fresh = || {
        let (game, _) = near_win;
        Game::resume(
            GameId::random(),
            game.setup().clone(),
            game.history().clone(),
            game.tally().clone(),
        )
    };
    let on_line = near_win.1.get(model.game().move_count());
    match roll {
        0..12 => Action::Play(on_line.copied().unwrap_or(Move::Draw)),
        12..14 => {
            Action::Play(*pick.get(&[model.position().legal_moves(), vec![Move::Draw]].concat()))
        }
        14..26 => (*pick.get(Command::VARIANTS)).into(),
        26..28 => Action::Start(NextGame::Given(fresh().into())),
        28 => Action::Start(NextGame::Dealt(DealKind::Random)),
        29 => Action::SwitchVariant(*pick.get(&Variant::ALL)),
        30 if pick.index(2) == 0 => {
            let setup = crate::game::Setup {
                origin: crate::game::Origin::Daily(SUNDAY),
                ..near_win.0.setup().clone()
            };
            Action::Start(NextGame::Given(Game::new(setup).into()))
        }
        30 => Action::Paste("game: breakwater\ndeal: 3\nmoves: d d".into()),
        31 => Action::ShowDrawer(*pick.get(&[None, Some(DrawerTab::Cards)])),
        32 => Action::StepReplay(*pick.get(&[
            Stride::First,
            Stride::Back,
            Stride::Forward,
            Stride::Last,
        ])),
        33 => Action::PlayOrPauseReplay,
        34 => Action::AskToTakeOver,
        35 => Action::TakeOver,
        36 => Action::CloseReplay,
        37 => Action::StopDealing,
        38 => Action::ShowDialog(None),
        _ => Action::Unpause,
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_actions_lose_double_or_spoil_a_result_or_touch_a_game_under_a_replay_or_a_pause(
        rolls in prop::collection::vec((0..46_u8, any::<Index>()), 250),
    ) {
        let (mut game, line) = winnable();
        play_to_finish(&mut game, Author::Player, &line);
        (0..3).for_each(|_| game.undo());
        let tally = crate::game::Tally { started: true, ..Default::default() };
        let near_win = (Game::resume(game.id(), game.setup().clone(), game.history().clone(), tally), line);
        let config = TempDir::new().unwrap();
        let mut model = open(&config);
        model.dealer.maker = None;
        // Whether each game that counts has had a win in hand.
        let mut played = HashMap::<GameId, bool>::new();
        for (roll, pick) in rolls {
            let (before, action) = (model.game().clone(), any_action(roll, pick, &model, &near_win));
            let is_shielded = match model.mode {
                Mode::Paused => true,
                Mode::Replaying(_) => {
                    action.scope() != Scope::OtherGame && !matches!(action, Action::TakeOver | Action::AskToTakeOver)
                }
                _ => false,
            };
            // Waiting for the solver would be slow, so shown wins and waits for a deal are set up here.
            match (roll, &model.mode, near_win.1.get(before.move_count()..)) {
                (43 | 44, Mode::Playing, Some(rest)) if before.position().is_won_by(rest) => {
                    model.open_replay(Replay::new(Subject::Win, before.position().clone(), rest.to_vec()));
                    model.update(Action::StepReplay(Stride::To(pick.index(rest.len() + 1))));
                }
                (45, Mode::Playing, _) => model.mode = Mode::Dealing(SUNDAY),
                _ => model.update(action),
            }
            if !model.is_dealing() || roll % 4 == 0 {
                model.poll(model.now + 0.5);
            }
            let game = model.game();
            if is_shielded && !model.is_dealing() {
                prop_assert_eq!((game.id(), game.history(), &game.tally().result), (before.id(), before.history(), &before.tally().result));
            }
            // Practice must leave nothing on the disk, which the checks below hold it to.
            if game.tally().started && !model.is_practising() {
                *played.entry(game.id()).or_default() |= game.is_players_win();
            }
        }
        drop(model);
        let folder = Folder::at(config.path());
        let (records, kept) = (Results::read(&folder).records, Store::open(folder.clone(), || {}).free_games());
        let pages: String = crate::document::list_folder(&config.path().join("results")).iter().flat_map(std::fs::read_to_string).collect();
        prop_assert_eq!(pages.matches("(id:").count(), records.len());
        prop_assert!(records.iter().all(|record| played.contains_key(&record.id)));
        prop_assert!(kept.iter().all(|game| !game.is_in_progress() || played.contains_key(&game.id())));
        for (id, was_won) in played {
            let waiting = kept.iter().find(|game| game.id() == id && game.is_in_progress());
            match (records.iter().find(|record| record.id == id), waiting) {
                (Some(record), None) => prop_assert_eq!(record.is_win(), was_won),
                (None, Some(game)) => prop_assert_eq!(game.leaving_loses(), !was_won),
                found => prop_assert!(false, "lost or doubled: {found:?}"),
            }
        }
    }
}
