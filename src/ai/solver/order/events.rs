//! What must still happen in a position for it to be won.
//!
//! Events are numbered so that each word of an [`EventSet`] is a set of faces: the two copies'
//! leaving, and then the first and the second going home.

use crate::ai::cards::{Face, KING};
use crate::ai::solver::cdcl::{Event, Flag, Lit};
use crate::ai::solver::fixed_cards::FixedCards;

/// The first of the two words of each kind.
pub const LEAVING: usize = 0;
pub const GOING_HOME: usize = 2;
/// No face has this index or the six after it.
const FIRST_OPENING: u8 = 56;

/// The event is one half of a card's going straight home.
pub const STRAIGHT: Flag = Flag::A;
/// A card that leaves goes home at once, as the first of its face or as the second.
pub const AS_HOME: [Flag; 2] = [Flag::B, Flag::C];

/// When something comes about. `None` means that it already has.
pub type Moment = Option<Event>;

/// The literal that says that a `moment` has passed when an `event` happens.
pub fn has_passed(moment: Moment, event: Event) -> Lit {
    moment.map_or(Lit::TRUE, |moment| moment.before(event))
}

pub fn event_of(word: usize, face: Face) -> Event {
    Event((64 * word + face.index()) as u8)
}

pub fn word_and_face(event: Event) -> (usize, Face) {
    (event.index() / 64, Face::from_index(event.index() % 64))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// This column's top fixed card leaves it.
    LeavesColumn(u8),
    /// The card with this index in the talon leaves it.
    LeavesTalon(u8),
    /// A copy goes home. Which of the twins it is does not matter.
    GoesHome(Face),
    /// One more column has no fixed card. It is no step, but lets every event share that fact.
    ColumnOpens,
}

/// One of a face's two cards. A card that is home has been uncovered, and has left.
#[derive(Clone, Copy, Default)]
pub struct Twin {
    /// From then on it can be built on.
    pub uncovered: Moment,
    /// From then on it is loose, until a copy goes home.
    pub leaves: Moment,
}

pub struct Events {
    /// The talon's from the bottom of the waste up, and each column's from its top down.
    pub all: Vec<(Event, Kind)>,
    pub twins: [[Twin; 2]; Face::LIMIT],
    /// When the first copy of each face goes home, and the second. Aces go as they leave.
    pub homes: [[Moment; 2]; Face::LIMIT],
    /// When each column loses its last fixed card.
    pub cleared: Vec<Moment>,
    /// When the first column opens, the second, and so on.
    pub openings: Vec<Moment>,
}

impl Events {
    pub fn of(fixed: &FixedCards) -> Self {
        let (mut all, mut twins, mut cleared) =
            (Vec::new(), [[Twin::default(); 2]; Face::LIMIT], Vec::new());
        let mut found = [0; Face::LIMIT];
        let mut next_copy = |face: Face| {
            found[face.index()] += 1;
            found[face.index()] - 1
        };
        let mut add = |event, kind| {
            all.push((event, kind));
            Some(event)
        };
        for (&face, index) in fixed.talon.iter().zip(0..) {
            let copy = next_copy(face);
            let leaves = add(event_of(LEAVING + copy, face), Kind::LeavesTalon(index));
            twins[face.index()][copy] = Twin { uncovered: leaves, leaves };
        }
        for (cards, column) in fixed.columns.iter().zip(0..) {
            let mut uncovered = None;
            for (row, card) in cards.iter().enumerate().rev() {
                let could_return =
                    row == 0 && fixed.rule.fills_empty_column(fixed.rule.group(card.face));
                // These are loose, or home, as soon as they are uncovered.
                let needs_no_step = card.joins_run || could_return || card.face.rank() == 1;
                let copy = next_copy(card.face);
                let leaves = if needs_no_step {
                    uncovered
                } else {
                    add(event_of(LEAVING + copy, card.face), Kind::LeavesColumn(column))
                };
                twins[card.face.index()][copy] = Twin { uncovered, leaves };
                uncovered = leaves;
            }
            cleared.push(uncovered);
        }
        let mut homes = [[None; 2]; Face::LIMIT];
        for (face, copy) in Face::all().flat_map(|face| [(face, 0), (face, 1)]) {
            if (2..=KING).contains(&face.rank())
                && fixed.foundations.0[face.suit()][copy] < face.rank()
            {
                homes[face.index()][copy] =
                    add(event_of(GOING_HOME + copy, face), Kind::GoesHome(face));
            }
        }
        let open = cleared.iter().filter(|cleared| cleared.is_none()).count();
        let mut openings = vec![None; open];
        openings.extend(
            (open..cleared.len())
                .map(|place| add(Event(FIRST_OPENING + place as u8), Kind::ColumnOpens)),
        );
        Self { all, twins, homes, cleared, openings }
    }

    /// The going home that would follow a card's leaving at once, for each of [`AS_HOME`].
    pub fn homes_of(&self, leaving: Event) -> [Moment; 2] {
        self.homes[word_and_face(leaving).1.index()]
    }
}
