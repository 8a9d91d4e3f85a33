//! A loss is proved only if the model allows every win, so it is held to wins that are known.

use std::cell::RefCell;

use super::events::{AS_HOME, Kind, STRAIGHT};
use super::schedule::ace_step;
use super::*;
use crate::ai::Cancel;
use crate::ai::cards::Face;
use crate::ai::solver::board::{Board, Step};
use crate::ai::solver::cdcl::{Event, Lit};
use crate::ai::solver::tests::known_wins;
use crate::rules::{Move, Position, Source, Target};

/// The steps that some moves make, but with every Ace taken as soon as the model takes it.
fn steps_of_moves(start: &Position, fixed: &FixedCards, moves: &[Move]) -> Vec<Step> {
    let (mut position, mut board) = (start.clone(), Board::new(fixed));
    let mut steps = Vec::new();
    for &mv in moves {
        if let Move::Transfer { from, to, count } = mv {
            let face = Face::from(position.head_of_run(from, count).unwrap());
            let goes_home = to == Target::Foundation || face.rank() == 1;
            let step = match from {
                Source::Waste => {
                    let turned = (fixed.talon.len() - position.stock().len()) as u8;
                    let unplayed = |index: &u8| board.talon.unplayed() >> index & 1 == 1;
                    let index = (0..turned).rfind(unplayed).unwrap();
                    Some(if goes_home { Step::TalonHome(index) } else { Step::TalonBuild(index) })
                }
                Source::Column(column)
                    if position.column(column).len() - usize::from(count)
                        < board.height(column.index()) =>
                {
                    Some(if to == Target::Foundation {
                        Step::ColumnHome
                    } else {
                        Step::ColumnBuild
                    }(column.index() as u8))
                }
                Source::Column(_) => (to == Target::Foundation).then_some(Step::LooseHome(face)),
            };
            if let Some(step) = step {
                steps.push((step, face));
                board.play(fixed, step);
            }
        }
        position.play(mv).unwrap();
    }
    with_prompt_aces(steps, fixed)
}

fn with_prompt_aces(steps: Vec<(Step, Face)>, fixed: &FixedCards) -> Vec<Step> {
    let (mut board, mut prompt) = (Board::new(fixed), Vec::new());
    for (step, face) in steps {
        let index = if let Step::TalonBuild(index) | Step::TalonHome(index) = step {
            Some(index)
        } else {
            None
        };
        let is_passed = |&ace: &u8| fixed.talon_card(ace).rank() == 1 && Some(ace) <= index;
        while let Some(ace) = ace_step(fixed, &board)
            .or_else(|| board.talon.reachable().find(is_passed).map(Step::TalonHome))
        {
            prompt.push(ace);
            board.play(fixed, ace);
        }
        if face.rank() > 1 {
            prompt.push(step);
            board.play(fixed, step);
        }
    }
    prompt
}

/// Enough true literals to settle every other.
fn literals_of(steps: &[Step], fixed: &FixedCards, events: &Events) -> Vec<Lit> {
    let (mut sequence, mut flags, mut board) = (Vec::<Event>::new(), Vec::new(), Board::new(fixed));
    // Of several events of one kind, the first that is left is the next to happen.
    let mut happen = |kind: Kind| {
        let &(event, _) =
            events.all.iter().find(|(event, own)| *own == kind && !sequence.contains(event))?;
        sequence.push(event);
        Some(event)
    };
    for &step in steps {
        let (face, leaving) = match step {
            Step::ColumnBuild(column) | Step::ColumnHome(column) => {
                let face = board.top_fixed(fixed, column.into()).unwrap();
                (face, (face.rank() > 1).then_some(Kind::LeavesColumn(column)))
            }
            Step::TalonBuild(index) | Step::TalonHome(index) => {
                (fixed.talon_card(index), Some(Kind::LeavesTalon(index)))
            }
            Step::LooseHome(face) => (face, None),
        };
        let leaves = leaving.and_then(&mut happen);
        if !matches!(step, Step::ColumnBuild(_) | Step::TalonBuild(_))
            && let Some(home) = happen(Kind::GoesHome(face))
            && let Some(leaves) = leaves
        {
            let flag = AS_HOME[usize::from(events.homes_of(leaves)[1] == Some(home))];
            flags.extend([leaves.flag(flag), leaves.flag(STRAIGHT), home.flag(STRAIGHT)]);
        }
        if leaves.is_some() && events.cleared.contains(&leaves) {
            happen(Kind::ColumnOpens);
        }
        board.play(fixed, step);
    }
    assert_eq!(sequence.len(), events.all.len(), "every event of the model happens in a win");
    let all_flags = sequence
        .iter()
        .flat_map(|event| [STRAIGHT, AS_HOME[0], AS_HOME[1]].map(|flag| event.flag(flag)));
    let values = all_flags.map(|flag| if flags.contains(&flag) { flag } else { !flag });
    values.chain(sequence.windows(2).map(|pair| pair[0].before(pair[1]))).collect()
}

/// Calls `check` at every so many moves of each known win, with a search that has been held to it.
fn along_known_wins(every: usize, check: impl Fn(&Position, &OrderSearch)) {
    for (mut position, line) in known_wins() {
        for (played, &mv) in line.iter().enumerate() {
            if played % every == 0 {
                let fixed = FixedCards::new(&position).unwrap();
                let events = Events::of(&fixed);
                let mut search = OrderSearch::new(&fixed, &events, Guess::default());
                for lit in literals_of(
                    &steps_of_moves(&position, &fixed, &line[played..]),
                    &fixed,
                    &events,
                ) {
                    search.solver.add_clause(&[lit]);
                }
                assert_eq!(search.solver.solve(u64::MAX), Outcome::Ordered, "{position}");
                check(&position, &search);
            }
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn a_win_meets_the_model_from_any_point_on_it_and_is_read_back_as_a_win() {
    along_known_wins(1, |position, OrderSearch { fixed, events, solver }| {
        let steps = steps_of(solver.order(), fixed, events);
        assert!(
            crate::ai::solver::line::replayed(position, fixed, &steps)
                .is_some_and(|moves| position.is_won_by(&moves)),
            "{position}"
        );
    });
}

#[test]
fn every_reason_that_the_propagator_gives_is_true_of_a_known_win() {
    let checked = std::cell::Cell::new(0);
    along_known_wins(40, |position, win| {
        let (given, mut places) = (RefCell::default(), Places::new(win.events, win.fixed.rule));
        places.given = Some(&given);
        let mut search = OrderSearch::with(win.fixed, win.events, Guess::default(), places);
        assert!(
            !matches!(
                search.run(&mut Budget::of_nodes(30_000, &Cancel::default())),
                Ok(Proof::Loss)
            ),
            "{position}"
        );
        for clause in given.take() {
            assert!(
                clause.iter().any(|&lit| win.solver.order().holds(lit)),
                "{clause:?} at\n{position}"
            );
            checked.set(checked.get() + 1);
        }
    });
    assert!(checked.get() > 100_000, "only {} reasons", checked.get());
}
