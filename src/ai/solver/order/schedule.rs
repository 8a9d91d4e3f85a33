//! The order that a search starts from, and the steps of the one that it ends with.

use super::events::{Events, Kind, STRAIGHT, word_and_face};
use crate::ai::cards::{Face, SUITS};
use crate::ai::solver::board::{Board, Step};
use crate::ai::solver::cdcl::{Event, Order};
use crate::ai::solver::fixed_cards::{COLUMNS, FixedCards};

/// Tells apart the searches of one position, each of which goes its own way.
#[derive(Clone, Copy, Default)]
pub struct Guess(pub usize);

impl Guess {
    /// The stock and the columns are played out together, and the foundations follow.
    pub(super) fn sequence(self, events: &Events) -> Vec<Event> {
        let mut depths = [0; COLUMNS];
        let mut timed: Vec<(usize, Event)> = Vec::new();
        for &(event, kind) in &events.all {
            let time = match kind {
                Kind::LeavesTalon(index) => 2 * usize::from(index),
                Kind::LeavesColumn(column) => {
                    depths[usize::from(column)] += 13;
                    depths[usize::from(column)]
                }
                Kind::GoesHome(face) => (11 + self.0) * usize::from(face.rank()),
                Kind::ColumnOpens => 0,
            };
            timed.push((time, event));
        }
        timed.sort_by_key(|&(time, _)| time);
        timed.into_iter().map(|(_, event)| event).collect()
    }
}

/// Of a complete order.
pub fn steps_of(order: &Order, fixed: &FixedCards, events: &Events) -> Vec<Step> {
    let step_of = |event: Event| {
        let is_straight = order.holds(event.flag(STRAIGHT)) || word_and_face(event).1.rank() == 1;
        Some(match events.all.iter().find(|(own, _)| *own == event)?.1 {
            Kind::LeavesColumn(column) if is_straight => Step::ColumnHome(column),
            Kind::LeavesColumn(column) => Step::ColumnBuild(column),
            Kind::LeavesTalon(index) if is_straight => Step::TalonHome(index),
            Kind::LeavesTalon(index) => Step::TalonBuild(index),
            Kind::GoesHome(face) if !is_straight => Step::LooseHome(face),
            Kind::GoesHome(_) | Kind::ColumnOpens => return None,
        })
    };
    let (mut board, mut planned) =
        (Board::new(fixed), order.sequence().into_iter().filter_map(step_of));
    std::iter::from_fn(|| {
        let step = ace_step(fixed, &board).or_else(|| planned.next())?;
        board.play(fixed, step);
        Some(step)
    })
    .collect()
}

/// For an Ace in a column, which has no event.
pub fn ace_step(fixed: &FixedCards, board: &Board) -> Option<Step> {
    let loose = (0..SUITS)
        .map(|suit| Face::new(1, suit))
        .find(|&ace| board.places.loose().once.contains(ace));
    loose.map(Step::LooseHome).or_else(|| {
        let column = (0..COLUMNS)
            .find(|&column| board.top_fixed(fixed, column).is_some_and(|top| top.rank() == 1))?;
        Some(Step::ColumnHome(column as u8))
    })
}
