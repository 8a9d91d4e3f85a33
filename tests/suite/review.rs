use alternation::Judgement;
use alternation::internal::{
    Attempt, Cancel, Cost, Deed, Grade, Harm, Lesson, Member, PlayedLine, Playout, Progress,
    Proved, Review, last_winnable, play_out,
};

use alternation::rules::{Move, Position, parse_moves};

/// A game as Copy game writes it, with the position before each move and after the last.
pub struct Pasted {
    pub moves: Vec<Move>,
    pub positions: Vec<Position>,
}

pub fn pasted(text: &str) -> Pasted {
    let field = |name| text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    let opening =
        Position::new(field("game: ").parse().unwrap(), &field("deal: ").parse().unwrap());
    let (moves, mut positions) = (parse_moves(field("moves: ")).unwrap(), vec![opening]);
    for (place, &mv) in moves.iter().enumerate() {
        positions.push(positions[place].after(mv).unwrap());
    }
    Pasted { moves, positions }
}

impl Pasted {
    fn played(&self) -> PlayedLine {
        PlayedLine::new(&self.positions[0], self.moves.clone()).unwrap()
    }
}

pub fn medium_loss() -> Pasted {
    pasted(include_str!("../data/medium-loss.txt"))
}

fn review(line: &PlayedLine) -> Review {
    Review::of(line, &Progress::default(), &Cancel::default())
}

#[test]
fn a_win_in_which_no_move_cost_anything_has_no_marks() {
    let review = review(&pasted(include_str!("../data/easy-win.txt")).played());
    assert_eq!((review.marks.len(), review.proofs.first_lost), (0, None));
}

#[test]
fn a_loss_has_its_costly_mistake_and_the_move_that_threw_the_win_away() {
    let line = medium_loss();
    let review = review(&line.played());
    let (place, mark) = review.decisive().unwrap();
    assert_eq!((place + 1, mark.judgement), (80, Judgement::Mistake));
    let loss = mark.cost(&line.positions[place], line.moves[place]);
    assert!(matches!(loss, Cost::FillsGap { is_last: true, .. }), "{loss:?}");
    assert_eq!(review.marks[&120].grade, Grade::Fatal);
    assert_eq!(
        [120, 121].map(|place| review.proofs.at(place)),
        [Some(Proved::Winnable), Some(Proved::Lost)]
    );
    assert_eq!(last_winnable(&line.played(), &[], &Cancel::default()), Some(120));
    for (&place, mark) in &review.marks {
        let wins =
            |mv| Playout::of(&line.positions[place].after(mv).unwrap()).wins(Member(9 << 40), 1000);
        assert!(line.positions[place].clone().play_all(&mark.line).is_ok());
        assert!(
            wins(mark.better())
                > wins(line.moves[place]) + if mark.grade == Grade::Fatal { 0 } else { 50 }
        );
    }
}

impl Pasted {
    /// At a move with a mark, counted from 1.
    pub fn lesson(&self, number: usize) -> Lesson {
        let (position, played) = (self.positions[number - 1].clone(), self.moves[number - 1]);
        Lesson { position, played, mark: review(&self.played()).marks[&(number - 1)].clone() }
    }
}

#[test]
fn an_answer_goes_on_until_it_pays_off_and_the_mistake_is_told_its_cost() {
    let lesson = medium_loss().lesson(80);
    let judge = |moves: &[Move]| lesson.judge(moves, &Cancel::default());
    let mut attempts = (1..=12).map(|length| judge(&lesson.mark.line[..length]));
    assert_eq!(attempts.find(|&attempt| attempt != Attempt::GoesOn), Some(Attempt::Succeeds));
    let Attempt::Fails(failure) = judge(&[lesson.played]) else { panic!("the mistake passes") };
    assert!(matches!(failure.cost, Cost::FillsGap { .. }), "{failure:?}");
    assert_eq!(failure.harm, Harm::Falls(lesson.mark.outlooks));
}

#[test]
fn moves_that_only_swap_their_order_are_not_marked() {
    let line = pasted(include_str!("../data/easy-win.txt"));
    let mut moves = line.moves.clone();
    let mut swaps = 0;
    for place in (0..moves.len() - 1).step_by(2) {
        let mut swapped = line.positions[place].clone();
        if swapped.play_all(&[moves[place + 1], moves[place]]).is_ok()
            && swapped == line.positions[place + 2]
        {
            moves.swap(place, place + 1);
            swaps += 1;
        }
    }
    assert!(swaps > 20);
    assert_eq!(
        review(&PlayedLine::new(&line.positions[0], moves).unwrap()).marks,
        Default::default()
    );
}

#[test]
fn the_move_that_a_hint_gives_is_never_a_mistake() {
    let opening = &medium_loss().positions[0];
    let line = PlayedLine::new(opening, play_out(opening, &Cancel::default())).unwrap();
    assert_eq!(review(&line).count(Judgement::Mistake), 0);
}

#[test]
fn a_very_long_game_reports_progress_and_stops_when_cancelled() {
    let start = medium_loss();
    let shuttles = |position: &Position| {
        let there_and_back = |mv: Move| {
            position.after(mv).ok()?.legal_moves().into_iter().map(|back| [mv, back]).find(|both| {
                let mut end = position.clone();
                end.play_all(both).is_ok() && end == *position
            })
        };
        position.legal_moves().into_iter().find_map(there_and_back)
    };
    let (place, shuttle) = start
        .positions
        .iter()
        .enumerate()
        .find_map(|(place, position)| Some((place, shuttles(position)?)))
        .unwrap();
    let moves =
        [&start.moves[..place], &shuttle.repeat(12_500), &parse_moves("d").unwrap()].concat();
    let (line, progress, cancel) = (
        PlayedLine::new(&start.positions[0], moves).unwrap(),
        Progress::default(),
        Cancel::default(),
    );
    assert_eq!(Review::of(&line, &progress, &cancel).outlooks.len(), place + 25_002);
    assert_eq!(progress.share(), 1.0);
    cancel.cancel();
    assert!(Review::of(&start.played(), &progress, &cancel).marks.is_empty());
}

fn sentence(game: &Pasted, number: usize) -> String {
    alternation::review(&game.positions[0], &game.moves)
        .unwrap()
        .remove(number - 1)
        .criticism
        .unwrap()
        .reason
}

#[test]
fn what_loses_however_the_unseen_cards_lie_is_a_mistake() {
    let game = pasted(include_str!("../data/buried-ten.txt"));
    assert_eq!(game.lesson(146).mark.judgement, Judgement::Mistake);
    assert!(sentence(&game, 146).contains("10♠"), "{}", sentence(&game, 146));
}

#[test]
fn bad_luck_that_decided_nothing_has_no_mark_and_a_game_that_can_be_won_never_reads_nothing() {
    let review = review(&pasted(include_str!("../data/twins.txt")).played());
    assert_eq!(review.decisive().map(|(place, _)| place + 1), Some(141));
    assert!(review.marks.values().all(|mark| mark.judgement == Judgement::Mistake));
    assert!(
        review.marks.values().all(|mark| (mark.outlooks[1] == 0) == (mark.grade == Grade::Fatal))
    );
}

#[test]
fn a_mark_says_what_the_two_moves_do_differently_and_a_run_of_slips_is_one_mark() {
    let game = pasted(include_str!("../data/three-in-a-row.txt"));
    assert!(
        game.positions[33].turns_a_card(game.moves[33])
            && !sentence(&game, 34).contains("turns a card")
    );
    assert_eq!(review(&game.played()).marks.range(144..147).count(), 1);
}

#[test]
fn a_waiting_move_is_no_answer_and_a_wrong_one_is_not_told_the_answer() {
    let (game, cancel) = (pasted(include_str!("../data/three-in-a-row.txt")), Cancel::default());
    for number in [110, 147] {
        assert_ne!(
            game.lesson(number).judge(&[Move::Draw], &cancel),
            Attempt::Succeeds,
            "{number}"
        );
    }
    let lesson = game.lesson(34);
    let answer = Deed::of(&lesson.position, lesson.mark.better()).map(|deed| deed.card);
    let failures = lesson.position.legal_moves().into_iter().filter_map(|mv| {
        match lesson.judge(&[mv], &cancel) {
            Attempt::Fails(failure) => Some(failure.discreet()),
            _ => None,
        }
    });
    let failures = Vec::from_iter(failures);
    assert!(
        failures.len() > 1 && failures.iter().all(|failure| failure.cost.needed_by() != answer)
    );
    assert!(failures.iter().all(|failure| !matches!(failure.harm, Harm::Falls([before, _]) if before != lesson.mark.outlooks[0])));
}
