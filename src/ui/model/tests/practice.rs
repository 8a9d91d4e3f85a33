//! Reviews and practice lie over the player's game, and leave it alone.

use tempfile::TempDir;

use super::{SUNDAY, open_deal};
use crate::ai::puzzles::Puzzle;
use crate::game::Slot;
use crate::rules::Variant::{Alternation, Breakwater, Interchange};
use crate::store::Wanted;
use crate::ui::model::{
    Command, GamesAction, Layer, Model, ReplayAction, ReviewAction, ShellAction, Stride,
};
use crate::ui::model::{Event, Round};

fn practise(model: &mut Model) -> &mut Model {
    model.act(ReplayAction::Step(Stride::Forward)).act(ReviewAction::Practise).draw(1)
}

#[test]
fn practice_ends_only_when_another_game_reaches_the_table() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Alternation, 3);
    let practice = practise(model.draw(5).act(Command::Review)).game().clone();
    for command in [Command::Daily, Command::ChooseDeal, Command::OtherGames, Command::NewGame] {
        assert!(model.act(command).shell.panels.dialog.is_some());
        assert_eq!(*model.act(ShellAction::ShowDialog(None)).game(), practice, "{command:?}");
    }
    model.act(GamesAction::Paste("hello".into())).act(Command::WatchCoach).act(ReplayAction::Close);
    model.with_games(|games, sight, shell| {
        games
            .dealing(sight, shell)
            .do_without(Wanted::In(Slot::Daily(Alternation, SUNDAY.yesterday().unwrap())))
    });
    assert_eq!(*model.act(ShellAction::StopWaiting).game(), practice);
    assert_eq!(model.act(Command::Review).line().shown().len(), 1);
    assert!(practise(&mut model).play_daily(SUNDAY).layers.practice().is_none());
    assert_eq!(model.act(Command::BackToGame).game().move_count(), 5);
}

#[test]
fn a_review_from_the_history_is_about_its_own_game_and_gives_up_no_other() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 3);
    model.draw(4);
    model
        .games
        .session
        .change(&mut model.shell, |game, _| game.add_time(std::time::Duration::from_secs(600)));
    let lost = model.act(Command::NewGame).agree().records().remove(0);
    let own = model.act(GamesAction::SwitchVariant(Alternation)).draw(1).game().id();
    let shown = model.act(ReviewAction::OpenResult(lost.clone().into())).game();
    assert_eq!(
        (&shown.setup().deal, shown.variant(), shown.move_count(), shown.tally().elapsed.as_secs()),
        (&lost.deal, Breakwater, 4, 600)
    );
    assert_eq!(practise(&mut model).act(Command::NewGame).game().variant(), Breakwater);
    assert_eq!((model.unfinished_games().next().unwrap().id(), model.outcomes().len()), (own, 1));
}

#[test]
fn a_damaged_file_of_moves_is_kept_and_reported_and_its_review_says_where_it_stops() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Alternation, 3);
    let lost = model.draw(40).act(Command::NewGame).agree().records().remove(0);
    let moves = config.path().join("results/moves");
    let file = moves.join(format!("{}.ron", lost.id));
    let bytes = std::fs::read(&file).unwrap();
    let half = &bytes[..bytes.len() / 2];
    std::fs::write(&file, half).unwrap();
    for _ in 0..2 {
        let top = model.act(ReviewAction::OpenResult(lost.clone().into())).layers.top();
        let Some(Layer::Review(reviewed)) = top else { panic!("no review opened") };
        assert_eq!(reviewed.whole_length(), Some(40));
    }
    assert!(
        model
            .shell
            .notices
            .warnings()
            .any(|warning| warning.contains("the original is kept beside it"))
    );
    assert!(
        crate::document::list_folder(&moves)
            .unwrap()
            .iter()
            .any(|kept| std::fs::read(kept).unwrap() == half)
    );
}

#[test]
fn an_ending_plays_itself_out_once_every_card_can_go_straight_up() {
    let row = include_str!("../../../../tests/data/ending-puzzle.tsv").trim_end();
    let puzzle = Puzzle::parse(Interchange, row).unwrap();
    assert_eq!(puzzle.to_string(), row);
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Interchange, 3);
    model
        .settle()
        .cover(Layer::Puzzle(Round::new(puzzle.clone(), None).into()), Event::ReplayChanged);
    for mv in puzzle.solution {
        assert!(model.takes_moves() && !model.position().is_won());
        model.act(mv);
    }
    assert!(model.position().is_won(), "{}", model.position());
    assert!(!model.shows_win() && model.outcomes().is_empty());
}
