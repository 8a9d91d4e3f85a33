mod endings;
mod relaxation;

use super::workload::work_on_fixed_positions;
use super::*;
use crate::ai::frozen::{Member, Playout};
use crate::rules::{Status, Variant, parse_moves};

const GAMES: &str = include_str!("../../../../tests/data/games.txt");
const SEARCHED: &str = include_str!("../../../../tests/data/searched-positions.tsv");
const DAILY_DEALS: &str = include_str!("../../../../tests/data/daily-deals.tsv");
const VERDICTS: &str = include_str!("../../../../tests/data/verdicts.txt");

/// Enough boards for every position that these tests need decided.
const AMPLE: usize = 5_000_000;
/// Enough for the easier deals.
const BRIEF: usize = 50_000;

fn opening(variant: Variant, deal: &str) -> Position {
    Position::new(variant, &deal.parse().unwrap())
}

fn verdict(position: &Position, nodes: usize) -> Verdict {
    decide(position, &mut Budget::of_nodes(nodes, &Cancel::default()))
}

fn is_winnable(position: &Position) -> bool {
    match verdict(position, AMPLE) {
        Verdict::Winnable(line) => {
            assert!(position.is_won_by(&line));
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided:\n{position}"),
    }
}

/// Whether the order search alone wins, if `nodes` boards are enough to tell.
fn proved(position: &Position, nodes: usize) -> Option<bool> {
    let (fixed, cancel) = (FixedCards::new(position).unwrap(), Cancel::default());
    let mut budget = Budget::of_nodes(nodes, &cancel);
    match OrderSearch::new(&fixed, &Events::of(&fixed), Guess::default()).run(&mut budget).ok()? {
        Proof::Win(steps) => {
            assert!(line::winning_moves(position, &fixed, &steps).is_some(), "{position}");
            Some(true)
        }
        Proof::Loss => Some(false),
    }
}

/// The reference games that end in a win.
fn reference_wins() -> impl Iterator<Item = (Position, Vec<Move>)> {
    GAMES.split("game: ").filter(|game| game.contains("won: yes")).map(|game| {
        let mut rows = game.lines();
        let variant = rows.next().unwrap().parse().unwrap();
        let start = opening(variant, rows.next().unwrap().strip_prefix("deal: ").unwrap());
        let moves = rows.filter_map(|row| row.split_once('|'));
        (start, moves.flat_map(|(played, _)| parse_moves(played).unwrap()).collect())
    })
}

/// The reference wins, and one in each game by a model player, who moves in no way as the solver does.
pub(super) fn known_wins() -> impl Iterator<Item = (Position, Vec<Move>)> {
    let made = Variant::ALL.into_iter().map(|variant| {
        let row = DAILY_DEALS.lines().find(|row| {
            row.split('\t').next().unwrap().parse() == Ok(variant) && row.contains("medium")
        });
        let start = opening(variant, row.unwrap().rsplit('\t').next().unwrap());
        let mut lines = (0..).map(|member| Playout::of(&start).moves_of(Member(member)));
        let line = lines.find(|line| start.is_won_by(line)).unwrap();
        (start, line)
    });
    reference_wins().chain(made)
}

#[test]
fn the_work_on_the_fixed_positions_is_pinned() {
    assert_eq!(work_on_fixed_positions(), 758_945);
}

#[test]
fn a_two_does_not_go_home_on_the_ace_beneath_it() {
    let columns = ["ad 2D", "3D 4D 5D 6D 7D 8D", "9D", "TD", "JD", "QD", "KD"];
    let position = Position::sketch(Variant::Alternation, columns, "", "");
    assert_eq!(proved(&position, AMPLE), Some(false));
}

#[test]
fn the_order_search_agrees_with_an_exhaustive_search_of_boards() {
    for row in SEARCHED.lines() {
        let &[variant, deal, expected, moves] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut position = opening(variant.parse().unwrap(), deal);
        position.play_all(&parse_moves(moves).unwrap()).unwrap();
        assert_eq!(proved(&position, AMPLE), Some(expected == "winnable"), "{row}");
    }
}

#[test]
fn reference_verdicts_are_never_contradicted() {
    for row in VERDICTS.lines() {
        let (title, deals) = row.split_once(": ").unwrap();
        let (variant, expected) = title.split_once(' ').unwrap();
        let mut confirmed = 0;
        for deal in deals.split_whitespace() {
            let found = match verdict(&opening(variant.parse().unwrap(), deal), BRIEF) {
                Verdict::Winnable(_) => "winnable",
                Verdict::Unwinnable => "unwinnable",
                Verdict::Unknown => continue,
            };
            assert_eq!(found, expected, "{variant} {deal}");
            confirmed += 1;
        }
        assert!(confirmed > deals.split_whitespace().count() / 5, "{title}: {confirmed}");
    }
}

#[test]
fn the_positions_on_a_winning_line_are_won() {
    assert_eq!(reference_wins().count(), 6);
    for (mut position, line) in reference_wins() {
        for (played, mv) in line.into_iter().enumerate() {
            assert!(played % 50 != 0 || is_winnable(&position), "{position}");
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn the_right_twin_takes_the_only_free_foundation() {
    // Only the Jack that covers the Ten lets the second foundation catch up.
    for [first, second] in [["ks JS", "qs qs ts JS"], ["qs qs ts JS", "ks JS"]] {
        let columns = [first, second, "KS", "", "", "", ""];
        let position = Position::sketch(Variant::Interchange, columns, "", "");
        assert!(is_winnable(&position));
        let moves = parse_moves("1f 2f").unwrap().into_iter();
        let outcomes = moves.map(|mv| is_winnable(&position.after(mv).unwrap()));
        assert!(outcomes.eq([first, second].map(|column| column.contains("ts"))));
    }
}

#[test]
fn finished_games_are_decided_without_a_time_limit() {
    let solved = |position| solve(position, Duration::MAX, &Cancel::default());
    let won = Position::sketch(Variant::Alternation, [""; 7], "", "");
    assert_eq!(solved(&won), Verdict::Winnable(Vec::new()));
    let columns = ["ks ks qs js js QS", "", "", "", "", "", ""];
    let stuck = Position::sketch(Variant::Interchange, columns, "", "");
    assert_eq!((stuck.status(), solved(&stuck)), (Status::Stuck, Verdict::Unwinnable));
}

#[test]
fn detours_are_taken_out_of_a_line() {
    let columns = ["KS QH", "KC", "", "", "", "", ""];
    let position = Position::sketch(Variant::Alternation, columns, "KH", "");
    let detours = parse_moves("12 23 d w4 3f 4f 15 5f 2f").unwrap();
    assert!(position.is_won_by(&detours));
    let line = tidy::tidied(&position, detours);
    assert!(position.is_won_by(&line));
    assert_eq!(line.len(), "d 1f wf 1f 2f".split(' ').count(), "{line:?}");
}

#[test]
fn the_win_search_is_repeatable_and_keeps_to_its_budget() {
    let (position, cancel) = (opening(Variant::Breakwater, "1"), Cancel::default());
    let line = find_win(&position, AMPLE, &cancel).unwrap();
    assert!(position.is_won_by(&line));
    assert_eq!(find_win(&position, AMPLE, &cancel), Some(line));
    assert_eq!(find_win(&position, 10, &cancel), None);
}

#[test]
fn a_search_without_time_or_after_cancel_knows_nothing() {
    let (position, cancel) = (opening(Variant::Alternation, "1"), Cancel::default());
    assert_eq!(solve(&position, Duration::ZERO, &cancel), Verdict::Unknown);
    cancel.cancel();
    assert_eq!(solve(&position, Duration::MAX, &cancel), Verdict::Unknown);
    assert_eq!(find_win(&position, usize::MAX, &cancel), None);
}

#[test]
fn a_tidied_win_never_turns_the_stock_with_a_safe_card_showing_and_has_no_spare_move() {
    use crate::ai::winnable::winnable_deal;
    use crate::game::Level;

    let deal = winnable_deal(Variant::Breakwater, Level::Easy, 1, &Cancel::default()).unwrap().deal;
    let start = Position::new(Variant::Breakwater, &deal);
    let lines = (0..).map(|member| Playout::of(&start).moves_of(Member(member)));
    let wins = lines.filter(|line| start.is_won_by(line));
    for win in wins.take(3) {
        let (line, mut position) = (super::tidied(&start, win), start.clone());
        for (place, &mv) in line.iter().enumerate() {
            assert!(mv != Move::Draw || position.safe_moves().is_empty(), "move {place}");
            assert!(!position.is_won_by(&line[place + 1..]), "move {place} is spare");
            position.play(mv).unwrap();
        }
        assert!(position.is_won());
    }
}

#[test]
fn all_cores_find_wins_and_proofs_and_stop_when_cancelled() {
    let solve = |variant, cancel: &Cancel| {
        let start = Position::new(variant, &"1".parse().unwrap());
        (super::solve_on_all_cores(&start, std::time::Duration::MAX, cancel), start)
    };
    let cancel = Cancel::default();
    assert!(
        matches!(solve(Variant::Breakwater, &cancel), (Verdict::Winnable(line), start) if start.is_won_by(&line))
    );
    assert_eq!(solve(Variant::Interchange, &cancel).0, Verdict::Unwinnable);
    cancel.cancel();
    assert_eq!(solve(Variant::Alternation, &cancel).0, Verdict::Unknown);
}
