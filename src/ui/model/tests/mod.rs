//! Drives the model with no window.

mod any_action;
mod daily;
mod leaving;
mod practice;
mod results;
mod sharing;

use std::time::Duration;

use tempfile::TempDir;

use super::Model;
use crate::game::tests::{dealt, winnable};
use crate::game::{Author, DealKind, Game, Level, NextGame, Outcome, Record, Setup};
use crate::rules::{Move, Variant};
use crate::store::{Folder, Results, Store};
use crate::theme::Library;
use crate::ui::model::{
    Action, Command, Dialog, GamesAction, Line, ReplayAction, ResultsAction, ShellAction, Start,
    Stride, TakeOver,
};
use crate::ui::services::dealer::Demand;
use crate::ui::services::task::Waker;

const SUNDAY: jiff::civil::Date = jiff::civil::date(2027, 1, 3);

fn open(config: &TempDir) -> Model {
    open_with(config, Start::default())
}

fn open_with(config: &TempDir, start: Start) -> Model {
    std::fs::write(config.path().join("settings.ron"), "(new_deals: Random, tips_left: [])")
        .unwrap();
    let store = Store::open(Folder::at(config.path()), || {});
    let mut model =
        Model::new(store, Library::new(config.path(), Vec::new()), start, Waker::default());
    model.shell.today = || SUNDAY;
    // A desktop with no file dialog, so that an export goes to the config directory.
    model.shell.file_dialogs.ask_where = |_| None;
    // Made at once, and the same for every day. It can be won in Breakwater.
    model.games.dealer.maker = Some(|Demand { variant, origin }, _| {
        let (game, line) = winnable();
        let known_win = (variant == game.variant()).then_some(line);
        Some(Setup { variant, origin, deal: game.setup().deal.clone(), known_win })
    });
    model
}

fn open_deal(config: &TempDir, variant: Variant, number: u32) -> Model {
    open_with(
        config,
        Start { variant: Some(variant), deal: Some(dealt(variant, number).setup().deal.clone()) },
    )
}

impl Model {
    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.update(action);
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        self.shell.store.flush();
        self.poll(self.shell.now);
        while self.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.poll(self.shell.now);
        }
        self
    }

    /// Of the build rule on the table.
    fn play_daily(&mut self, day: jiff::civil::Date) -> &mut Self {
        self.act(GamesAction::PlayDaily(self.game().variant(), day))
    }

    fn draw(&mut self, cards: usize) -> &mut Self {
        for _ in 0..cards {
            self.act(Move::Draw);
        }
        self
    }

    /// As one step.
    fn play_all(&mut self, moves: Vec<Move>) {
        self.games
            .session
            .change(&mut self.shell, |game, _| game.play(Author::Player, moves).unwrap());
    }

    fn play_until_stuck(&mut self) -> &mut Self {
        while self.game().status() == crate::rules::Status::Playing {
            let line = crate::ai::coach::play_out(self.position(), &Default::default());
            self.play_all(line);
        }
        self.settle()
    }

    /// Answers yes to the question that is up.
    fn agree(&mut self) -> &mut Self {
        let Some(Dialog::ConfirmLoss(next)) = &self.shell.panels.dialog else {
            panic!("nothing is asked")
        };
        self.act(GamesAction::Start(next.clone()))
    }

    fn line(&self) -> &Line {
        self.layers.top().unwrap().line().unwrap()
    }

    fn records(&self) -> Vec<Record> {
        self.shell.store.flush();
        Results::read(self.shell.store.folder()).records
    }

    fn start_game(&mut self, game: Game) -> &mut Self {
        self.act(GamesAction::Start(NextGame::Given(game.into())))
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.records().iter().map(|record| record.outcome).collect()
    }
}

#[test]
fn taking_over_a_shown_win_leaves_a_win_in_hand_a_win() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    let won = model.start_game(winnable().0).play_until_finish().records();
    model
        .act(Command::ShowWin)
        .act(ReplayAction::Step(Stride::Last))
        .act(ReplayAction::AskToTakeOver);
    assert!(model.shows_win() && won[0].help.is_empty());
    assert_eq!(model.act(Command::NewGame).records(), won);
}

#[test]
fn watching_the_coach_to_the_end_changes_nothing_and_taking_over_says_what_it_counts_as() {
    let (config, (game, line)) = (TempDir::new().unwrap(), winnable());
    let mut model = open(&config);
    let played = model.start_game(game).act(line[0]).game().history().clone();
    model.act(Command::WatchCoach);
    while model.line().next_move().is_some() {
        model.act(ReplayAction::Step(Stride::Forward));
    }
    assert!(model.position().is_won() && *model.game().history() == played);
    let warning = TakeOver::NotAWin { leaving_loses: true };
    assert!(
        matches!(model.act(ReplayAction::AskToTakeOver).shell.panels.dialog, Some(Dialog::ConfirmTakeOver(said)) if said == warning)
    );
    model.act(ShellAction::ShowDialog(None)).act(ReplayAction::Close);
    assert!(model.position() == played.position() && model.outcomes().is_empty());
}

#[test]
fn the_clock_runs_only_while_the_player_can_play() {
    let (config, (game, line)) = (TempDir::new().unwrap(), winnable());
    let mut model = open(&config);
    let runs = |model: &mut Model| {
        model.tick(true);
        model.games.session.clock_is_running()
    };
    assert!(!runs(model.start_game(game)), "before the first move");
    assert!(runs(model.act(line[0])));
    for (stop, go_on) in [
        (Command::Pause, Action::Unpause),
        (Command::Settings, ShellAction::ShowDrawer(None).into()),
        (Command::Settings, Command::Undo.into()),
        (Command::Help, ShellAction::ShowDialog(None).into()),
        (Command::WatchCoach, ReplayAction::Close.into()),
    ] {
        assert!(!runs(model.act(stop)) && runs(model.act(go_on)), "{stop:?}");
    }
    let before = model.game().tally().elapsed;
    std::thread::sleep(Duration::from_millis(2));
    model.tick(false);
    assert!(model.game().tally().elapsed > before && !model.games.session.clock_is_running());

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
    let game = model.act(Move::Draw).game().id();
    model.games.dealer.maker = Some(|_, _| panic!("a fault in the deal maker"));
    model.with_games(|games, sight, shell| {
        games.dealing(sight, shell).do_without(crate::store::Wanted::In(crate::game::Slot::Daily(
            Variant::Alternation,
            SUNDAY,
        )))
    });
    assert!(model.shell.is_dealing());
    model.update(ShellAction::StopWaiting);
    assert!(model.is_in_play() && model.game().id() == game && model.outcomes().is_empty());

    model.play_daily(SUNDAY);
    assert!(model.games.dealer.maker.is_none() && model.game().id() == game);
    assert!(
        matches!(Vec::from_iter(model.shell.notices.warnings())[..], [only] if only.contains("crash.log"))
    );
}

#[test]
fn ten_new_games_in_a_row_are_dealt_at_once_and_all_differ() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    for kind in DealKind::DEALT {
        let deal = |_| {
            model.update(GamesAction::Start(NextGame::Dealt(kind)));
            assert!(model.is_in_play() && model.game().setup().origin.kind() == kind);
            model.game().setup().deal.clone()
        };
        assert_eq!((0..10).map(deal).collect::<std::collections::HashSet<_>>().len(), 10);
    }
}

impl Model {
    fn play_until_finish(&mut self) -> &mut Self {
        let line = winnable().1;
        while self.game().finishing_moves().is_none() {
            self.update(line[self.game().move_count()]);
        }
        self.settle()
    }

    /// Agrees to what it costs, if that is asked.
    fn take_help(&mut self, command: Command) -> &mut Self {
        if let Some(Dialog::ConfirmHelp(_)) = self.act(command).shell.panels.dialog {
            self.act(GamesAction::AcceptHelp).act(command);
        }
        self
    }

    fn win(&mut self) -> &mut Self {
        let line = self.game().setup().known_win.clone().unwrap_or_else(|| winnable().1);
        self.play_all(line[self.game().move_count()..].to_vec());
        self.act(ShellAction::ShowDialog(None))
    }
}

#[test]
fn the_next_level_up_or_down_is_offered_once() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.games.dealer.maker = None;
    let medium = || GamesAction::Start(NextGame::Dealt(DealKind::Medium));
    model.act(Command::Statistics).act(medium());
    let after_wins = [(); 4].map(|()| model.win().act(medium()).tips.suggested_level);
    assert_eq!(after_wins, [None, None, Some(Level::Tricky), None]);
    let after_losses = [(); 5].map(|()| model.act(Move::Draw).act(medium()).tips.suggested_level);
    assert_eq!(after_losses, [None, None, None, Some(Level::Easy), None]);
}

#[test]
fn results_that_another_window_has_reset_are_gone() {
    let config = TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open(&config));
    let shown = |model: &mut Model| {
        model.act(Command::Statistics).results.cache.results().unwrap().records.len()
    };
    assert_eq!(shown(&mut first), 0);
    first.act(Move::Draw).act(GamesAction::Start(NextGame::Dealt(DealKind::Random)));
    assert_eq!(
        (first.outcomes().len(), first.results.cache.results().unwrap().records.len()),
        (1, 1)
    );
    second.act(ResultsAction::Reset).shell.store.flush();
    assert_eq!(shown(&mut first), 0);
}

#[test]
fn results_are_exported_from_the_window() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.act(Move::Draw).act(GamesAction::Start(NextGame::Dealt(DealKind::Random)));
    model.act(Command::Statistics).act(ResultsAction::Export);
    let csv = std::fs::read_to_string(config.path().join("alternation-results.csv")).unwrap();
    assert!(csv.lines().count() == 2 && csv.contains(",random,lost,0,1,"), "{csv}");
}

#[test]
fn a_second_file_dialog_is_not_opened_over_the_first() {
    use std::sync::atomic::{AtomicU8, Ordering};
    static OPENED: AtomicU8 = AtomicU8::new(0);
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model.shell.file_dialogs.ask_where = |_| {
        OPENED.fetch_add(1, Ordering::Relaxed);
        None
    };
    model.update(ResultsAction::Export);
    model.act(ResultsAction::Export);
    assert_eq!(OPENED.load(Ordering::Relaxed), 1);
    model.act(ResultsAction::Export);
    assert_eq!(OPENED.load(Ordering::Relaxed), 2);
}
