//! What a review says about a game, and about a marked move.

use super::moves::proposal;
use super::t;
use super::teller::{Said, Teller};
use crate::ai::explain::{Cost, Spot};
use crate::ai::review::{Failure, Grade, Harm, Judgement, Lesson, Mark, Review};
use crate::rules::{Move, Position, Status};

/// Of a move that has been made.
fn cost(teller: &mut Teller, cost: Cost) -> String {
    match cost {
        Cost::Buries(card, spot) => {
            let card = teller.card(card);
            match spot {
                Some(Spot::Home) => t!(mark_buried_home, card = card),
                Some(Spot::Gap) => t!(mark_buried_gap, card = card),
                Some(Spot::On(parent)) => {
                    t!(mark_buried_build, card = card, parent = teller.card(parent))
                }
                None => t!(loss_buried, card = card),
            }
        }
        Cost::DrawsEarly => t!(loss_drew_early),
        Cost::FillsGap { card, is_last, needed_by } => {
            let (card, which) = (teller.card(card), if is_last { "last" } else { "one" });
            match needed_by {
                Some(other) => {
                    t!(loss_gap_needed, card = card, which = which, other = teller.card(other))
                }
                None => t!(loss_gap, card = card, which = which),
            }
        }
        Cost::Covers { card, parent, needed_by } => {
            let (card, parent) = (teller.card(card), teller.card(parent));
            match needed_by {
                Some(other) => t!(
                    loss_covered_needed,
                    card = card,
                    parent = parent,
                    other = teller.claimant(other)
                ),
                None => t!(loss_covered, card = card, parent = parent),
            }
        }
        Cost::CoversHomeward { card, parent } => {
            t!(loss_covered_homeward, card = teller.card(card), parent = teller.card(parent))
        }
        Cost::KeepsDown(card, _) => t!(loss_kept_down, card = teller.card(card)),
        Cost::SendsUp { card, needed_by: Some(other) } => {
            t!(loss_sent_needed, card = teller.card(card), other = teller.claimant(other))
        }
        Cost::SendsUp { card, needed_by: None } => t!(loss_sent, card = teller.card(card)),
        Cost::WrongTwin { card, twin } => {
            t!(loss_wrong_twin, card = teller.card(card), other = teller.card(twin))
        }
    }
}

/// What `played` lost in `position`, and what the better move gains.
pub fn mark(position: &Position, played: Move, mark: &Mark) -> Said {
    let (mut teller, given_up) = (Teller::new(position), mark.cost(position, played));
    let loss = cost(&mut teller, given_up);
    let purpose = mark.purpose(position, played).filter(|purpose| !purpose.is_plain());
    let better = match (given_up, mark.judgement) {
        // Where the loss is of the better move itself, that is not said twice.
        (Cost::Buries(_, Some(_)), _) => purpose.map(|_| t!(mark_play_it)),
        (_, Judgement::Mistake) => {
            Some(t!(mark_better, better = teller.deed(position, mark.better())))
        }
        (_, Judgement::Unlucky) => {
            Some(t!(mark_better_in_hindsight, better = teller.deed(position, mark.better())))
        }
    };
    let purpose = purpose.map(|purpose| teller.purpose(purpose));
    teller.says([Some(loss), better, purpose])
}

/// Such as "Move 80 was a mistake: 24% → 4%".
pub fn mark_headline(place: usize, mark: &Mark) -> String {
    let verdict = t!(review_mark, kind = kind_of(mark), number = place + 1);
    match mark.grade {
        Grade::Fatal => verdict,
        _ => {
            t!(review_fall, verdict = verdict, before = mark.outlooks[0], after = mark.outlooks[1])
        }
    }
}

pub fn mark_kind(mark: &Mark) -> String {
    t!(review_kind, kind = kind_of(mark))
}

fn kind_of(mark: &Mark) -> &'static str {
    match (mark.judgement, mark.grade) {
        (Judgement::Mistake, grade) => grade.into(),
        (Judgement::Unlucky, Grade::Fatal) => "doomed",
        (Judgement::Unlucky, _) => "unlucky",
    }
}

pub fn question(position: &Position, played: Move) -> String {
    t!(lesson_question, mv = proposal(position, played))
}

/// Why the player's answer was right, told of the `position` that it led to.
pub fn success(position: &Position, Lesson { position: start, played, mark }: &Lesson) -> Said {
    let mut teller = Teller::new(position);
    let loss = cost(&mut teller, mark.cost(start, *played));
    teller.says([Some(t!(lesson_in_the_game, loss = loss))])
}

/// What is wrong with the move that led to `position`.
pub fn failure(position: &Position, failure: Failure) -> Said {
    let mut teller = Teller::new(position);
    let harm = match failure.harm {
        Harm::Loses => t!(lesson_loses),
        Harm::Falls([before, after]) => t!(lesson_chances, before = before, after = after),
        Harm::BarsAim => t!(puzzle_barred),
        Harm::Misses => t!(lesson_misses),
    };
    let loss = cost(&mut teller, failure.cost);
    teller.says([Some(loss), Some(harm)])
}

/// One sentence for a game that ends with this `status`.
pub fn review_summary(review: &Review, status: Status) -> String {
    let fatal = review
        .marks
        .iter()
        .find(|(_, mark)| mark.grade == Grade::Fatal)
        .map(|(place, _)| place + 1);
    let Some((place, mark)) = review.decisive() else {
        return match status {
            Status::Won => t!(summary_clean_win),
            _ if review.proofs.first_lost == Some(0) => t!(summary_unwinnable),
            _ if status == Status::Stuck || review.proofs.first_lost.is_some() => {
                t!(summary_no_one_move)
            }
            _ => t!(summary_no_harm),
        };
    };
    let (number, judgement): (_, &str) = (place + 1, mark.judgement.into());
    match fatal {
        _ if status == Status::Won => t!(summary_won_despite, number = number),
        Some(fatal) if fatal == number => {
            t!(summary_lost_at, number = number, judgement = judgement)
        }
        Some(fatal) => t!(summary_harmed_then_lost, number = number, fatal = fatal),
        None => t!(summary_harmed, number = number, judgement = judgement),
    }
}
