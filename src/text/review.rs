//! What a review says about a marked move.

use super::cards::short;
use super::t;
use crate::ai::review::{Judgement, Mark};
use crate::rules::{Move, Position, Source, Target};

/// Where a move takes its card.
enum Place {
    Home,
    Gap,
    On(String),
}

/// The card that a move is of, and where it goes. A draw has neither.
fn parts(position: &Position, mv: Move) -> Option<(String, Place)> {
    let Move::Transfer { from, to, count } = mv else { return None };
    let place = match to {
        Target::Foundation => Place::Home,
        Target::Column(column) => {
            position.top(Source::Column(column)).map(short).map_or(Place::Gap, Place::On)
        }
    };
    Some((short(position.head_of_run(from, count).ok()?), place))
}

/// Such as "putting the J♠ on the Q♥".
fn deed(position: &Position, mv: Move) -> String {
    match (parts(position, mv), position.top(Source::Waste)) {
        (None, Some(top)) => t!(deed_draw_over, card = short(top)),
        (None, None) => t!(deed_draw),
        (Some((card, Place::Home)), _) => t!(deed_home, card = card),
        (Some((card, Place::Gap)), _) => t!(deed_gap, card = card),
        (Some((card, Place::On(parent))), _) => t!(deed_build, card = card, parent = parent),
    }
}

/// One sentence on what happened when `played` was played in `position`.
pub fn mark(position: &Position, played: Move, mark: Mark) -> String {
    let better = deed(position, mark.better);
    if mark.judgement == Judgement::Unlucky {
        return t!(mark_unlucky, played = deed(position, played), better = better);
    }
    let is_from_waste = matches!(mark.better, Move::Transfer { from: Source::Waste, .. });
    match (parts(position, played), parts(position, mark.better).filter(|_| is_from_waste)) {
        (None, Some((card, Place::Home))) => t!(mark_buried_home, card = card),
        (None, Some((card, Place::Gap))) => t!(mark_buried_gap, card = card),
        (None, Some((card, Place::On(parent)))) => {
            t!(mark_buried_build, card = card, parent = parent)
        }
        (None, None) => t!(mark_drew_early, better = better),
        (Some((card, Place::Home)), _) => t!(mark_home_early, card = card, better = better),
        (Some((card, Place::Gap)), _) => t!(mark_used_gap, card = card, better = better),
        (Some((card, Place::On(parent))), _) => {
            t!(mark_covered, card = card, parent = parent, better = better)
        }
    }
}
