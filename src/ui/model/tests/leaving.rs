//! What becomes of a game when another takes the table, and what stays with its deal.

use tempfile::TempDir;

use super::{SUNDAY, open, open_deal};
use crate::game::tests::winnable;
use crate::game::{Author, Game, Help, NextGame, Origin, Outcome, Setup};
use crate::rules::Variant::{Alternation, Breakwater, Interchange};
use crate::ui::model::{
    Action, Command, GamesAction, Model, ReplayAction, ResultsAction, ReviewAction,
};

fn chosen(variant: crate::rules::Variant, number: &str) -> Action {
    GamesAction::AskToStart(NextGame::chosen(variant, number.parse().unwrap())).into()
}

fn again(record: &crate::game::Record) -> Action {
    GamesAction::AskToStart(NextGame::again(record.variant, record.deal.clone(), record.origin))
        .into()
}

fn paste(text: &str) -> Action {
    GamesAction::Paste(text.into()).into()
}

fn waiting_moves(model: &Model) -> Vec<usize> {
    model.unfinished_games().map(|game| game.move_count()).collect()
}

#[test]
fn a_game_that_is_out_of_sight_goes_on_waiting_whatever_is_started() {
    let starts: [fn() -> Action; 3] =
        [|| chosen(Alternation, "5"), || Command::NewGame.into(), || paste("deal: 5\nmoves: d")];
    for start in starts {
        for elsewhere in
            [GamesAction::PlayDaily(Alternation, SUNDAY), GamesAction::SwitchVariant(Breakwater)]
        {
            let config = TempDir::new().unwrap();
            let mut model = open_deal(&config, Alternation, 3);
            let own = model.draw(2).game().id();
            let left = model.act(elsewhere).game().id();
            let started = model.act(start()).game().id();
            assert!(model.shell.panels.dialog.is_none() && ![own, left].contains(&started));
            assert_eq!((waiting_moves(&model), model.outcomes()), (vec![2], vec![]));
        }
    }
}

#[test]
fn new_game_on_a_daily_deal_deals_and_both_games_wait() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    model
        .act(paste("game: alternation\ndeal: 3\nmoves: d 15 1f 6f w1 71"))
        .play_daily(SUNDAY)
        .draw(1);
    assert_eq!(model.act(Command::NewGame).game().setup().origin, Origin::Random);
    assert_eq!(waiting_moves(&model), [1, 6]);
    assert_eq!(model.calendar(Alternation).unfinished, [SUNDAY].into());
    drop(model);
    assert_eq!(open(&config).act(Command::BackToGame).game().move_count(), 6);
}

#[test]
fn pasted_moves_are_dropped_only_when_the_player_agrees() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    assert_eq!(
        model.act(paste("deal: 3\nmoves: d 15")).act(Command::NewGame).game().move_count(),
        2
    );
    assert_eq!((waiting_moves(model.agree()), model.outcomes()), (vec![], vec![]));
}

#[test]
fn the_way_back_outlasts_a_second_window_and_a_restart() {
    let (config, own) = (TempDir::new().unwrap(), crate::game::tests::started(3));
    let mut model = open(&config);
    model.start_game(own.clone()).play_daily(SUNDAY).draw(1);
    drop(open(&config));
    drop(model);
    let mut model = open(&config);
    assert_eq!(model.game().setup().origin, Origin::Daily(SUNDAY));
    assert!(model.allows(Command::BackToGame));
    assert_eq!(model.act(Command::NewGame).act(Command::BackToGame).game().id(), own.id());
    assert!(model.outcomes().is_empty() && !model.allows(Command::BackToGame));
}

#[test]
fn switching_never_decides_a_game_and_new_game_asks_nothing_about_one_that_is_over() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Interchange, 1);
    let stuck = model.play_daily(SUNDAY).play_until_stuck().game().id();
    model.act(GamesAction::SwitchVariant(Breakwater)).act(GamesAction::SwitchVariant(Interchange));
    assert!(model.play_daily(SUNDAY).game().id() == stuck && model.outcomes().is_empty());
    assert_eq!(
        model.take_help(Command::CanItBeWon).act(Command::NewGame).outcomes(),
        [Outcome::Lost]
    );
    model.act(chosen(Interchange, "1")).draw(50).take_help(Command::CanItBeWon);
    assert_eq!(model.act(Command::NewGame).outcomes(), [Outcome::Lost; 2]);
}

#[test]
fn a_daily_deal_counts_for_its_day_however_it_is_reached() {
    let deal = winnable().0.setup().deal.clone();
    let cards: String = deal.cards().iter().map(|card| format!("{card} ")).collect();
    for route in 0..4 {
        let config = TempDir::new().unwrap();
        let mut model = open_deal(&config, Breakwater, 900);
        model
            .act(Command::Daily)
            .play_daily(SUNDAY)
            .draw(1)
            .act(chosen(Breakwater, &deal.to_string()))
            .agree();
        let lost = model.act(Command::NewGame).records().remove(0);
        model.shell.today = || SUNDAY.tomorrow().unwrap();
        match route {
            0 => drop(model.act(again(&lost))),
            1 => drop(model.act(chosen(Breakwater, &cards))),
            2 => drop(model.act(paste(&format!("deal: {deal}")))),
            _ => {
                drop(model);
                model = open_deal(&config, Breakwater, deal.to_string().parse().unwrap());
                model.results.cache.read_once(&model.shell);
                model.settle();
            }
        }
        assert_eq!(model.win().records()[1].origin, Origin::Daily(SUNDAY), "route {route}");
        assert_eq!(model.calendar(Breakwater).streak((model.shell.today)()), 1);
    }
}

#[test]
fn a_chosen_win_counts_for_the_day_that_its_deal_turns_out_to_be() {
    let config = TempDir::new().unwrap();
    let (mut won, line) = winnable();
    let mut tried = Game::new(Setup { origin: Origin::Daily(SUNDAY), ..won.setup().clone() });
    won.play(Author::Player, line.clone()).unwrap();
    tried.play(Author::Player, line[..1].to_vec()).unwrap();
    tried.leave();
    let mut model = open_deal(&config, Breakwater, 900);
    model.shell.store.close_game(won);
    model.shell.store.close_game(tried);
    assert!(model.act(Command::Daily).calendar(Breakwater).wins.contains_key(&SUNDAY));
}

#[test]
fn a_shown_answer_is_help_in_every_later_try_and_every_window() {
    for (command, help) in [(Command::ShowWin, Help::Solution), (Command::WatchCoach, Help::Coach)]
    {
        let config = TempDir::new().unwrap();
        let [mut first, mut second] = [900, 901].map(|deal| open_deal(&config, Breakwater, deal));
        second.play_daily(SUNDAY);
        first.play_daily(SUNDAY).take_help(command).act(ReplayAction::Close).act(Command::NewGame);
        assert!(first.play_daily(SUNDAY).game().has_had(help));
        // As the window does when it is given the focus.
        second.act(GamesAction::LookAgain).win();
        drop((first, second));
        let mut model = open_deal(&config, Breakwater, 902);
        let records = model
            .act(ResultsAction::Reset)
            .play_daily(SUNDAY)
            .win()
            .act(ResultsAction::Restore)
            .records();
        assert!(
            records.len() == 2 && records.iter().all(|record| record.help == [help].into()),
            "{records:?}"
        );
        assert!(crate::text::share(&records[1], 2).contains("with help"));
    }
}

#[test]
fn a_pasted_or_chosen_game_lets_the_players_own_wait() {
    for other in [paste("deal: 5\nmoves: d"), paste("alternation/5"), chosen(Alternation, "5")] {
        let config = TempDir::new().unwrap();
        let mut model = open_deal(&config, Alternation, 3);
        assert_eq!(model.draw(2).act(other).game().setup().deal.to_string(), "5");
        assert_eq!((waiting_moves(&model), model.outcomes()), (vec![2], vec![]));
    }
}

#[test]
fn an_answer_that_only_an_old_result_knows_of_still_counts() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    let lost = model
        .start_game(winnable().0)
        .act(Command::WatchCoach)
        .act(ReplayAction::Close)
        .draw(1)
        .act(Command::NewGame)
        .agree()
        .records()
        .remove(0);
    drop(model);
    std::fs::remove_dir_all(config.path().join("help")).unwrap();
    assert_eq!(
        open(&config).act(Command::Statistics).act(again(&lost)).game().tally().help_since,
        [Help::Coach].into()
    );
}

#[test]
fn no_action_waits_for_a_disk_that_does_not_answer() {
    let config = TempDir::new().unwrap();
    let mut model = open(&config);
    let lost = model.draw(1).act(Command::NewGame).agree().records().remove(0);
    let folder = model.shell.store.folder().clone();
    // Another window is writing, and never ends.
    let edit = folder.edit().unwrap();
    let review: Action = ReviewAction::OpenResult(lost.into()).into();
    for action in
        [crate::rules::Move::Draw.into(), Command::OtherGames.into(), Command::Daily.into(), review]
    {
        model.update(action);
        model.poll(0.0);
    }
    assert!(model.shell.wait.is_some() && model.layers.top().is_none());
    model.update(Command::Quit);
    model.poll(0.0);
    assert!(
        model.shell.wait.is_some()
            && model
                .shell
                .panels
                .dialog
                .as_ref()
                .is_some_and(|dialog| dialog.command() == Some(Command::Daily))
    );
    drop(edit);
    assert!(model.settle().shell.may_close);
}
