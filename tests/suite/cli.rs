//! Runs the real programs. Only on Unix can their config directory be moved somewhere safe.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use alternation::rules::{Position, Variant, format_moves, parse_moves};

use crate::reference::{stuck_game, won_game};
use crate::scratch;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn rows(&self) -> Vec<Vec<&str>> {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out.lines().map(|line| line.split('\t').collect()).collect()
    }
}

fn run(program: &str, home: &Path, arguments: &[&str]) -> Run {
    let mut command = Command::new(program);
    command
        .env_clear()
        .env("HOME", home)
        .env("XDG_DATA_DIRS", home.join("share"))
        .env("TZ", "EST5");
    let output = command.args(arguments).current_dir(home).output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn cli_at(home: &Path, arguments: &[&str]) -> Run {
    run(env!("CARGO_BIN_EXE_alternation-cli"), home, arguments)
}

fn cli(line: &str) -> Run {
    cli_at(scratch().path(), &line.split(' ').collect::<Vec<_>>())
}

fn wins(variant: Variant, deal: &str, moves: &str) -> bool {
    let mut position = Position::new(variant, &deal.parse().unwrap());
    position.play_all(&parse_moves(moves).unwrap()).unwrap();
    position.is_won()
}

#[test]
fn show_prints_a_position() {
    let (home, game) = (scratch(), won_game(Variant::Interchange));
    let (cards, moves) = (game.deal.to_string(), format_moves(&game.moves));
    let shown = cli_at(
        home.path(),
        &["show", "--game", "interchange", "--cards", &cards, "--moves", &moves],
    );
    assert_eq!(
        shown.out,
        format!("game: interchange\ndeal: {cards}\n{}legal:\nstatus: won\n", game.final_position)
    );
    assert!(
        cli("show --game Alternation --deal #003 --moves D")
            .out
            .ends_with("legal: 12 15 d\nstatus: playing\n")
    );
    let game = stuck_game();
    let line = format!(
        "show --game {} --deal {} --moves {}",
        game.variant,
        game.deal,
        format_moves(&game.moves).replace(' ', ",")
    );
    assert!(cli(&line).out.ends_with("status: stuck\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn show_and_stats_read_the_players_files() {
    let home = scratch();
    assert_eq!(
        cli_at(home.path(), &["stats"]).out,
        "finished,game,deal,kind,result,cards_home,moves,seconds,undos,help\n"
    );
    let config = home.path().join(".config/alternation");
    crate::put(
        &config.join("results/000001.ron"),
        include_str!("../data/version-1/results/000001.ron"),
    );
    crate::put(
        &config.join("games/00000000000000a1.ron"),
        include_str!("../data/version-1/games/00000000000000a1.ron"),
    );
    let stats = cli_at(home.path(), &["stats"]).out;
    assert_eq!(
        stats.lines().nth(1),
        Some("2026-12-01T13:30:00-05:00,alternation,3,chosen,won,104,263,754,2,")
    );
    assert_eq!(
        cli_at(home.path(), &["show"]).out,
        cli("show --game alternation --deal 3 --moves d,15,1f,6f").out
    );
}

#[test]
fn bad_input_exits_with_its_cause_and_prints_no_result() {
    for (line, cause) in [
        ("show", "there is no saved game"),
        ("show --game klondike --deal 1", "\"klondike\" is not a game"),
        ("show --game alternation --deal 0", "deals run from 1"),
        ("show --game alternation --deal 3 --moves d,16", "move 2, \"16\", is illegal"),
        ("show --game alternation --cards AS,1X", "card 2, \"1X\""),
        ("solve --game alternation --deals 1,9-3", "item 2, \"9-3\": the range runs backwards"),
        ("solve --game alternation --deals 1 --seconds NaN", "a number of seconds"),
        ("play --game alternation --deals 1 --threads 0", "give a whole number, 1 or more"),
        ("winnable --game alternation --level easy --count 0", "give a whole number, 1 or more"),
        ("winnable --game alternation --level easy --seed x", "give a whole number from 0 to"),
        ("winnable --game alternation --level gentle", "easy, medium, tricky or hard"),
        ("daily --game alternation --date 2027-02-29", "February 2027 has 28 days"),
        ("daily --game alternation --date 2027-13-01", "there is no month 13"),
        ("daily --game alternation --date 01-02-27", "the year, month and day"),
        ("themes --sheet nothing --out x.png", "there is no deck \"nothing\""),
    ] {
        let Run { code, out, err } = cli(line);
        assert!(
            matches!(code, Some(1 | 2)) && out.is_empty() && err.contains(cause),
            "{line}: {err}"
        );
    }
}

#[test]
fn solve_prints_lines_that_win_and_proofs_of_loss() {
    let solved = cli("solve --game breakwater --deals 2-3,1 --seconds 600 --threads 2");
    assert_eq!(solved.rows().iter().map(|row| row[0]).collect::<Vec<_>>(), ["2", "3", "1"]);
    assert!(
        solved
            .rows()
            .iter()
            .all(|row| row[1] == "winnable" && wins(Variant::Breakwater, row[0], row[3]))
    );
    let rest = cli("solve --game breakwater --deals 1 --moves d --seconds 600");
    assert!(wins(Variant::Breakwater, "1", &format!("d {}", rest.rows()[0][3])));
    assert!(matches!(
        cli("solve --game interchange --deals 3 --seconds 600").rows()[0][..],
        ["3", "unwinnable", _, ""]
    ));
}

#[test]
fn play_reports_what_its_moves_achieve() {
    let played = cli("play --game breakwater --deals 1-4");
    let results: Vec<&str> = played.rows().iter().map(|row| row[1]).collect();
    assert!(results.len() == 4 && results.contains(&"won"), "{results:?}");
    assert!(
        played
            .rows()
            .iter()
            .all(|row| wins(Variant::Breakwater, row[0], row[3]) == (row[1] == "won"))
    );
}

#[test]
fn winnable_deals_follow_from_their_seed() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        cli(&format!("winnable --game breakwater --level easy --count 2 --seed {seed}"))
    });
    assert!(first.out == again.out && first.out != other.out && first.rows().len() == 2);
    assert!(first.rows().iter().all(|row| wins(Variant::Breakwater, row[0], row[1])));
}

#[test]
fn themes_are_listed_and_drawn() {
    let listed = cli("themes");
    assert_eq!(
        (listed.rows().len(), &listed.rows()[0][..]),
        (19, &["cards", "classic", "built-in", "Classic"][..])
    );
    let home = scratch();
    assert_eq!(
        cli_at(home.path(), &["themes", "--sheet", "pixel", "--out", "sheet.png"]).code,
        Some(0)
    );
    assert_eq!(image::image_dimensions(home.path().join("sheet.png")).unwrap(), (1960, 1040));
}

#[test]
#[cfg(target_os = "linux")]
fn menu_entry_names_the_program_by_its_whole_path() {
    let home = scratch();
    assert_eq!(cli_at(home.path(), &["menu-entry"]).code, Some(0));
    let share = home.path().join(".local/share");
    let entry = std::fs::read_to_string(share.join("applications/alternation.desktop")).unwrap();
    assert!(
        entry.contains(&format!("\nExec=\"{}\"\n", env!("CARGO_BIN_EXE_alternation"))),
        "{entry}"
    );
    assert!(share.join("icons/hicolor/scalable/apps/alternation.svg").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_says_what_it_needs() {
    let Run { code, err, .. } =
        run(env!("CARGO_BIN_EXE_alternation"), scratch().path(), &["--deal", "1"]);
    assert!(
        code == Some(1) && err.contains("no display") && err.contains("install libgl1"),
        "{err}"
    );
}

#[test]
fn spaces_part_a_list_unless_they_group_digits_and_then_that_is_said() {
    let play = |list| cli_at(scratch().path(), &["play", "--game", "interchange", "--deals", list]);
    for (list, deals) in [
        ("12 34", &["12", "34"][..]),
        ("100\n200", &["100", "200"]),
        ("5\t600", &["5", "600"]),
        ("1 - 2 7", &["1", "2", "7"]),
        ("1_000", &["1000"]),
    ] {
        let run = play(list);
        assert_eq!(run.rows().iter().map(|row| row[0]).collect::<Vec<_>>(), deals);
        assert_eq!(run.err.lines().count(), 1, "only the summary: {}", run.err);
    }
    let joined = play("100 200");
    assert_eq!(joined.rows()[0][0], "100200");
    assert!(joined.err.contains("is read as deal 100200; for separate deals, write 100,200"));
}

#[test]
fn daily_prints_a_date_its_level_and_a_deal_with_its_win() {
    let sunday = cli("daily --game breakwater --date 2027-1-3");
    assert!(
        matches!(sunday.rows()[..], [ref row] if row[..2] == ["2027-01-03", "tricky"] && wins(Variant::Breakwater, row[2], row[3]))
    );
}

#[test]
fn review_prints_a_row_for_each_move_and_refuses_an_illegal_one() {
    let review = |moves| {
        cli_at(
            scratch().path(),
            &["review", "--game", "breakwater", "--deal", "2", "--moves", moves],
        )
    };
    let draws = "d ".repeat(30);
    let run = review(&draws);
    let rows = run.rows();
    assert_eq!((rows.len(), &rows[29][..2]), (30, &["30", "d"][..]));
    for row in &rows {
        assert!(row[2].parse::<u8>().unwrap() <= 100);
        assert_eq!([row[4].is_empty(), row[5].is_empty()], [row[3] == "fine"; 2], "{row:?}");
    }
    assert!(
        rows.iter()
            .any(|row| row[3] == "mistake" && row[5].starts_with("Turning the stock buried the "))
    );
    let refused = review("d d 11");
    assert!(
        refused.code == Some(1) && refused.out.is_empty() && refused.err.contains("move 3"),
        "{}",
        refused.err
    );
}

#[test]
fn play_goes_on_from_given_moves_and_prints_only_its_own() {
    let (run, mut position) = (
        cli("play --game breakwater --deals 1 --moves d"),
        Position::new(Variant::Breakwater, &"1".parse().unwrap()),
    );
    let row = &run.rows()[0];
    position.play_all(&parse_moves(&format!("d {}", row[3])).unwrap()).unwrap();
    assert_eq!(position.is_won(), row[1] == "won");
}
