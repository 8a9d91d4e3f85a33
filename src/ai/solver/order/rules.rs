//! The rules of the game as clauses about the order of its events, but for those about places.

use super::events::{
    AS_HOME, Events, Kind, LEAVING, Moment, STRAIGHT, event_of, has_passed, word_and_face,
};
use crate::ai::cards::Face;
use crate::ai::solver::cdcl::{Event, Lit};

pub struct Clauses(pub Vec<Vec<Lit>>);

impl Clauses {
    pub fn of(events: &Events, waste_len: usize) -> Self {
        let mut clauses = Self(Vec::new());
        clauses.order_columns(events);
        clauses.order_foundations(events);
        clauses.order_talon(events, waste_len);
        clauses.define_flags(events);
        clauses
    }

    fn order_columns(&mut self, events: &Events) {
        for twin in events.twins.as_flattened() {
            if let Some(leaves) = twin.leaves
                && twin.uncovered != twin.leaves
            {
                self.require(1, &[twin.uncovered], leaves);
            }
        }
        for (place, &opening) in events.openings.iter().enumerate() {
            if let Some(opening) = opening {
                self.require(place, &events.openings[..place], opening);
                self.require(place + 1, &events.cleared, opening);
            }
        }
    }

    fn order_foundations(&mut self, events: &Events) {
        let leaving = |face: Face| events.twins[face.index()].map(|twin| twin.leaves);
        for face in Face::all().filter(|face| face.rank() > 1) {
            let (homes, lower) =
                (events.homes[face.index()], Face::new(face.rank() - 1, face.suit()));
            for (place, home) in homes.into_iter().enumerate() {
                let Some(home) = home else { continue };
                self.require(place + 1, &leaving(face), home);
                self.require(place, &homes[..place], home);
                if lower.rank() == 1 {
                    self.require(place + 1, &leaving(lower), home);
                } else {
                    self.require(1, &[events.homes[lower.index()][place]], home);
                }
            }
        }
    }

    /// Once a later card has been turned, all those between lie on an earlier one.
    fn order_talon(&mut self, events: &Events, waste_len: usize) {
        let talon = events.all.iter().filter(|(_, kind)| matches!(kind, Kind::LeavesTalon(_)));
        let talon: Vec<Event> = talon.map(|&(event, _)| event).collect();
        for (low, &buried) in talon.iter().enumerate() {
            if low + 1 < waste_len {
                self.0.push(vec![talon[low + 1].before(buried)]);
            } else if word_and_face(buried).1.rank() == 1 {
                // An Ace is taken as it is turned.
                self.0.extend(talon[low + 1..].iter().map(|&later| vec![buried.before(later)]));
            }
            self.0.extend(
                talon[low + 1..]
                    .windows(2)
                    .map(|pair| vec![buried.before(pair[1]), pair[0].before(buried)]),
            );
        }
    }

    fn define_flags(&mut self, events: &Events) {
        let has_event = |event| events.all.iter().any(|&(own, _)| own == event);
        for &(event, kind) in &events.all {
            let mut ways = Vec::new();
            let homes = if let Kind::LeavesColumn(_) | Kind::LeavesTalon(_) = kind {
                events.homes_of(event)
            } else {
                [None; 2]
            };
            for (home, flag) in homes.into_iter().zip(AS_HOME) {
                self.0.push(
                    [!event.flag(flag)]
                        .into_iter()
                        .chain(home.map(|home| event.before(home)))
                        .collect(),
                );
                ways.push(event.flag(flag));
            }
            if homes != [None; 2] && word_and_face(event).1.rank() == 2 {
                self.keep_aces_before(event, events);
            }
            if let Kind::GoesHome(face) = kind {
                let flag = AS_HOME[usize::from(events.homes[face.index()][1] == Some(event))];
                let leavings = [0, 1]
                    .map(|copy| event_of(LEAVING + copy, face))
                    .into_iter()
                    .filter(|&leaving| has_event(leaving));
                ways = leavings.map(|leaving| leaving.flag(flag)).collect();
            }
            if let [one, other] = ways[..] {
                self.0.push(vec![!one, !other]);
            }
            self.0.extend(ways.iter().map(|&way| vec![!way, event.flag(STRAIGHT)]));
            self.0.push([ways, vec![!event.flag(STRAIGHT)]].concat());
        }
    }

    /// A Two cannot go straight home on the Ace that it uncovers, which has no event of its own.
    fn keep_aces_before(&mut self, two: Event, events: &Events) {
        let aces = events.twins[Face::new(1, word_and_face(two).1.suit()).index()];
        let [one, other] = aces.map(|ace| has_passed(ace.leaves, two));
        let [as_first, as_second] = AS_HOME.map(|flag| two.flag(flag));
        self.0.extend([
            vec![!as_first, one, other],
            vec![!as_second, one],
            vec![!as_second, other],
        ]);
    }

    /// At least `count` of a few `moments` must have passed by an `event`.
    fn require(&mut self, count: usize, moments: &[Moment], event: Event) {
        let subsets = (0_u32..1 << moments.len())
            .filter(|subset| subset.count_ones() as usize + count == moments.len() + 1);
        for subset in subsets {
            let chosen = moments.iter().enumerate().filter(|(place, _)| subset >> place & 1 == 1);
            self.0.push(chosen.map(|(_, &moment)| has_passed(moment, event)).collect());
        }
    }
}
