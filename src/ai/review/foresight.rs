//! Whether the player could have known better. Nothing here depends on how the unseen cards lie.

use super::alternatives::alternatives;
use super::grades::{CONFIDENCE, LEAST_COACH_LEAD, LEAST_PROGRESS_LEAD};
use crate::ai::Cancel;
use crate::ai::coach::{View, moves_above};
use crate::ai::frozen::{Member, Playout};
use crate::ai::solver::{Verdict, solve_within};
use crate::ai::stable_rng::{Mt, StableRng};
use crate::rules::{Move, Position};

const SEED: u32 = 21;
const GUESSES: u16 = 300;
const GUESSES_SOLVED: usize = 40;
const WORK_FOR_A_GUESS: usize = 10_000;
const FEW_UNSEEN: usize = 6;
const LEAST_GUESSES_WON: usize = 4;

/// The moves that the cards in view show to be better than `played`, the clearest first. There are
/// none for the move that a hint would have given.
pub(super) fn visibly_better(position: &Position, played: Move) -> Vec<Move> {
    let view = View::of(position);
    let Some(leads) = moves_above(&view, played) else { return Vec::new() };
    let mut better: Vec<Move> =
        leads.into_iter().filter(|&(_, lead)| lead > LEAST_COACH_LEAD).map(|(mv, _)| mv).collect();
    if view.unseen().is_empty() {
        // With every card in view, everything can be worked out.
        better.extend(alternatives(position, played).iter().map(|line| line[0]));
    } else if better.is_empty() {
        better = with_more_progress(position, played);
    }
    better
}

/// Whether `played` loses however the unseen cards lie, where the `better` move does not.
pub(super) fn is_sure_loss(
    position: &Position,
    played: Move,
    better: Move,
    cancel: &Cancel,
) -> bool {
    let mut rng = Mt::new(SEED);
    let guesses: Vec<Position> = (0..GUESSES_SOLVED)
        .map(|_| position.with_unseen_cards(|cards| rng.shuffle(cards)))
        .collect();
    let verdict = |guess: &Position, mv| {
        guess
            .after(mv)
            .map_or(Verdict::Unknown, |after| solve_within(&after, WORK_FOR_A_GUESS, cancel))
    };
    let mut wins = guesses.iter().filter_map(|guess| verdict(guess, better).into_win());
    guesses.iter().all(|guess| verdict(guess, played) == Verdict::Unwinnable)
        // With many cards unseen, most guesses may lose whatever is played.
        && (View::of(position).unseen().len() <= FEW_UNSEEN || wins.nth(LEAST_GUESSES_WON - 1).is_some())
}

/// The coach plays for wins, and on most shuffles sees none to tell moves apart by. So the crowd
/// plays each move on, over the same guesses at the unseen cards, and is scored by how far it gets.
fn with_more_progress(position: &Position, played: Move) -> Vec<Move> {
    let (lines, mut rng) = (alternatives(position, played), Mt::new(SEED));
    let mut leads = vec![Vec::new(); lines.len()];
    for guess in 0..GUESSES {
        let guessed = position.with_unseen_cards(|cards| rng.shuffle(cards));
        let left_by = |line: &[Move]| {
            let mut next = guessed.clone();
            let played = next.play_all(line);
            debug_assert!(played.is_ok(), "the moves are of cards in view");
            Playout::of(&next).disorder_left_by(Member(guess.into())) as f32
        };
        let own = left_by(&[played]);
        for (line, leads) in lines.iter().zip(&mut leads) {
            leads.push(own - left_by(line));
        }
    }
    let mut better: Vec<(f32, Move)> = Vec::new();
    for (line, leads) in lines.iter().zip(leads) {
        let mean = leads.iter().sum::<f32>() / f32::from(GUESSES);
        let spread: f32 = leads.iter().map(|lead| (lead - mean) * (lead - mean)).sum();
        if mean > LEAST_PROGRESS_LEAD.max(CONFIDENCE * spread.sqrt() / f32::from(GUESSES)) {
            better.push((mean, line[0]));
        }
    }
    better.sort_by(|one, other| other.0.total_cmp(&one.0));
    better.into_iter().map(|(_, mv)| mv).collect()
}

#[test]
fn the_unseen_cards_never_decide_whether_the_player_could_have_known() {
    let mut known = [0, 0];
    for variant in crate::rules::Variant::ALL {
        let opening = Position::new(variant, &"2".parse().unwrap());
        let line = super::PlayedLine::along(&opening, Playout::of(&opening).moves_of(Member(0)));
        let early = line.turns().take_while(|(position, _)| !position.stock().is_empty());
        for (position, played) in early.take(60).step_by(6) {
            let shuffled = position.with_unseen_cards(|cards| cards.reverse());
            for mv in [played, Move::Draw] {
                let better = visibly_better(position, mv);
                assert_eq!(better, visibly_better(&shuffled, mv), "{mv} at\n{position}");
                known[usize::from(better.is_empty())] += 1;
            }
        }
    }
    assert!(known.iter().all(|&cases| cases > 5), "{known:?}");
}
