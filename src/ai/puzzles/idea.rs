//! The ideas that puzzles and lessons are about, each with a small test of whether a puzzle needs it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Aim;
use super::graph::{Distances, Graph, is_build, table_moves};
use crate::ai::cards::Face;
use crate::ai::explain::{Cost, Deed};
use crate::ai::view::View;
use crate::rules::{Move, Position, Source, Target};

/// In the order in which they are taught.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Idea {
    /// Uncovering a card that is then a parent.
    Digging,
    /// Playing from the waste while there is a place.
    Waste,
    /// Moving a run from one parent to another.
    Shifting,
    /// Using an empty column and winning it back.
    Borrowing,
    /// Leaving a parent open for another card.
    Places,
    Twins,
    /// Keeping a parent down from its foundation.
    Holding,
}

impl Idea {
    /// The name in commands, which never changes.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The one that would have spared a player this cost.
    pub fn against(cost: Cost) -> Self {
        match cost {
            Cost::Buries(..) => Self::Waste,
            Cost::DrawsEarly => Self::Digging,
            Cost::FillsGap { .. } => Self::Borrowing,
            Cost::Covers { card, .. }
                if cost.needed_by().is_some_and(|other| other.card == card.card) =>
            {
                Self::Twins
            }
            Cost::Covers { .. } | Cost::CoversHomeward { .. } | Cost::KeepsDown(..) => Self::Places,
            Cost::SendsUp { .. } => Self::Holding,
            Cost::WrongTwin { .. } => Self::Twins,
        }
    }

    /// Those that a shortest `solution` cannot do without, the rarest first.
    pub(super) fn needed_for(
        position: &Position,
        aim: Aim,
        solution: &[Move],
        graph: &Graph,
        distances: &Distances,
    ) -> Vec<Self> {
        let traps = traps(position, solution, graph, distances);
        let needs = |is_use: &dyn Fn(&View, Move) -> bool| {
            graph.distances(aim, |view, mv| !is_use(view, mv))[0].is_none()
        };
        let start = &graph.views[0];
        let keeps_gaps =
            solution.iter().fold(start.clone(), |view, &mv| view.after(mv)).empty_columns()
                >= start.empty_columns();
        let is_used = |idea: &Self| match idea {
            Self::Holding | Self::Twins | Self::Places => traps.iter().any(|(_, own)| own == idea),
            Self::Borrowing => keeps_gaps && needs(&fills_gap),
            Self::Shifting => needs(&shifts_run),
            Self::Waste => needs(&|_, mv| matches!(mv, Move::Transfer { from: Source::Waste, .. })),
            Self::Digging => {
                needs(&|view, mv| parent(view, mv).is_some_and(|top| was_covered(start, top)))
            }
        };
        use Idea::*;
        [Twins, Holding, Places, Borrowing, Shifting, Digging, Waste]
            .into_iter()
            .filter(is_used)
            .collect()
    }
}

/// The ideas that tell the solution's moves from those beside them that lose the aim, each
/// after the place of its move.
pub(super) fn traps(
    start: &Position,
    solution: &[Move],
    graph: &Graph,
    distances: &Distances,
) -> Vec<(usize, Idea)> {
    let (mut position, mut ideas) = (start.clone(), Vec::new());
    for (place, &right) in solution.iter().enumerate() {
        let (view, own) = (View::of(&position), Deed::of(&position, right));
        let losing =
            table_moves(&view).into_iter().filter(|&mv| view.after(mv).turning().is_none());
        for wrong in losing.filter(|&mv| graph.distance_after(&view, mv, distances).is_none()) {
            let is_twin = own.zip(Deed::of(&position, wrong)).is_some_and(|(own, other)| {
                own.card != other.card && (own.card.card, own.spot) == (other.card.card, other.spot)
            });
            let idea = match Cost::of(&position, wrong, &solution[place..]) {
                _ if is_twin => Idea::Twins,
                Cost::SendsUp { needed_by: Some(_), .. } => Idea::Holding,
                cost @ Cost::Covers { card, .. }
                    if cost.needed_by().is_some_and(|other| other.card != card.card) =>
                {
                    Idea::Places
                }
                _ => continue,
            };
            ideas.push((place, idea));
        }
        if position.play(right).is_err() {
            break;
        }
    }
    ideas
}

/// The card that a move builds on.
fn parent(view: &View, mv: Move) -> Option<Face> {
    let Move::Transfer { to: Target::Column(to), .. } = mv else { return None };
    view.columns[to.index()].last().copied()
}

fn was_covered(start: &View, face: Face) -> bool {
    start.columns.iter().any(|pile| pile.contains(&face))
        && start.columns.iter().all(|pile| pile.last() != Some(&face))
}

fn fills_gap(view: &View, mv: Move) -> bool {
    is_build(mv) && parent(view, mv).is_none()
}

fn shifts_run(view: &View, mv: Move) -> bool {
    let Move::Transfer { from: from @ Source::Column(_), count, .. } = mv else { return false };
    let pair = view.under(from, count - 1).zip(view.under(from, count));
    parent(view, mv).is_some() && pair.is_some_and(|(head, under)| view.rule().builds(head, under))
}
