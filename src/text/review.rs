//! What a review says about a game, and about a marked move.

use super::cards::short;
use super::moves::{gains, proposal};
use super::{sentences, t};
use crate::ai::review::{Attempt, Grade, Judgement, Loss, Mark, Review, Spot};
use crate::rules::{Move, Position, Status};

/// Such as "putting the J♠ on the Q♥".
fn deed(position: &Position, mv: Move) -> String {
    let (Some((held, spot)), Move::Transfer { count, .. }) = (Spot::of(position, mv), mv) else {
        return t!(deed_draw);
    };
    let card = short(held.card);
    match spot {
        Spot::Home => t!(deed_home, card = card),
        Spot::Gap if count > 1 => t!(deed_run_gap, card = card),
        Spot::Gap => t!(deed_gap, card = card),
        Spot::On(parent) => t!(deed_build, card = card, parent = short(parent.card)),
    }
}

/// The better move, told apart from the one that was `played` if they are of twins.
fn better_deed(position: &Position, played: Move, mark: &Mark) -> String {
    match [played, mark.better()].map(|mv| Spot::of(position, mv)) {
        [Some((own, _)), Some((other, _))] if own != other && own.card == other.card => {
            t!(deed_twin, card = short(own.card))
        }
        _ => deed(position, mark.better()),
    }
}

fn loss(loss: Loss) -> String {
    match loss {
        Loss::Buried(card, Spot::Home) => t!(mark_buried_home, card = short(card)),
        Loss::Buried(card, Spot::Gap) => t!(mark_buried_gap, card = short(card)),
        Loss::Buried(card, Spot::On(parent)) => {
            t!(mark_buried_build, card = short(card), parent = short(parent.card))
        }
        Loss::DrewEarly => t!(loss_drew_early),
        Loss::FilledGap { card, was_last, needed_by } => {
            let needed_by = needed_by.filter(|&other| other != card);
            let (card, which) = (short(card), if was_last { "last" } else { "one" });
            match needed_by {
                Some(other) => {
                    t!(loss_gap_needed, card = card, which = which, other = short(other))
                }
                None => t!(loss_gap, card = card, which = which),
            }
        }
        Loss::Covered { card, parent, needed_by: Some(other) } if other == card => {
            t!(loss_covered_twin, card = short(card), parent = short(parent))
        }
        Loss::Covered { card, parent, needed_by: Some(other) } => {
            t!(
                loss_covered_needed,
                card = short(card),
                parent = short(parent),
                other = short(other)
            )
        }
        Loss::Covered { card, parent, needed_by: None } => {
            t!(loss_covered, card = short(card), parent = short(parent))
        }
        Loss::CoveredHomeward { card, parent } => {
            t!(loss_covered_homeward, card = short(card), parent = short(parent))
        }
        Loss::KeptDown(card) => t!(loss_kept_down, card = short(card)),
        Loss::SentUp { card, needed_by: Some(other) } => {
            t!(loss_sent_needed, card = short(card), other = short(other))
        }
        Loss::SentUp { card, needed_by: None } => t!(loss_sent, card = short(card)),
        Loss::WrongTwin(card) => t!(loss_wrong_twin, card = short(card)),
    }
}

/// What `played` lost in `position`, and what the better move gains.
pub fn mark(position: &Position, played: Move, mark: &Mark) -> String {
    let lost = mark.loss(position, played);
    // Where the loss is of the better move itself, that is not said twice.
    let names_better = matches!(lost, Loss::Buried(..) | Loss::KeptDown(_));
    let better = (!names_better).then(|| match mark.judgement {
        Judgement::Mistake => t!(mark_better, better = better_deed(position, played, mark)),
        Judgement::Unlucky => {
            t!(mark_better_in_hindsight, better = better_deed(position, played, mark))
        }
    });
    let gained = match gains(mark.gains(position)) {
        Some(gained) if better.is_none() => Some(sentences([Some(t!(mark_play_it)), Some(gained)])),
        gained => gained,
    };
    sentences([Some(loss(lost)), better, gained])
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

/// Why a try at the better move will do, or will not.
pub fn attempt(
    position: &Position,
    played: Move,
    mark: &Mark,
    tried: Move,
    attempt: Attempt,
) -> String {
    match attempt {
        Attempt::AboutAsGood if tried == mark.better() => sentences([
            gains(mark.gains(position)),
            Some(t!(lesson_in_the_game, loss = loss(mark.loss(position, played)))),
        ]),
        Attempt::AboutAsGood => sentences([
            Some(t!(lesson_also_good, better = deed(position, mark.better()))),
            gains(mark.gains(position)),
        ]),
        Attempt::Worse { .. } if tried == played => t!(lesson_same_move),
        Attempt::Worse { loss: lost, outlooks: [own, best], loses } => sentences([
            Some(loss(lost)),
            Some(if loses { t!(lesson_loses) } else { t!(lesson_chances, own = own, best = best) }),
        ]),
    }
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
