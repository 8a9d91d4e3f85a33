//! The propagator: at every event each loose card has a place, and going straight home is one step.

use super::counts::{Counts, Families, Shortfall};
use super::events::{
    AS_HOME, Events, GOING_HOME, Kind, LEAVING, STRAIGHT, has_passed, word_and_face,
};
use super::reasons::Facts;
use crate::ai::cards::{BuildRule, Face, ones};
use crate::ai::solver::cdcl::{Conflict, Event, EventSet, Lit, Order, Propagator};

/// What counting at one event costs, in the search's steps.
const STEPS_IN_A_COUNT: u64 = 8;

/// The faces whose first and second copies have left, and those whose copies are uncovered.
type Copies = [u64; 4];

pub struct Places<'a> {
    events: &'a Events,
    families: Families,
    /// The faces that an empty column does not take.
    unfit: u64,
    counted: EventSet,
    in_talon: EventSet,
    in_columns: EventSet,
    /// What has happened before any event, and what each leaving of a column brings about.
    at_start: (Copies, [u64; 2]),
    effects: Box<[Copies; 256]>,
    reason: Vec<Lit>,
    /// Every clause that it has given, if that is wanted.
    #[cfg(test)]
    pub given: Option<&'a std::cell::RefCell<Vec<Vec<Lit>>>>,
}

impl<'a> Places<'a> {
    pub fn new(events: &'a Events, rule: BuildRule) -> Self {
        let those = |is_wanted: fn(Kind) -> bool| {
            events
                .all
                .iter()
                .filter(|(_, kind)| is_wanted(*kind))
                .map(|&(event, _)| event)
                .collect::<EventSet>()
        };
        let (mut at_start, mut effects) =
            (<(Copies, [u64; 2])>::default(), Box::new([Copies::default(); 256]));
        for (face, copy) in Face::all().flat_map(|face| [(face, 0), (face, 1)]) {
            let twin = events.twins[face.index()][copy];
            for (word, moment) in [(copy, twin.leaves), (2 + copy, twin.uncovered)] {
                moment.map_or(&mut at_start.0, |event| &mut effects[event.index()])[word] |=
                    1 << face.index();
            }
            at_start.1[copy] |=
                u64::from(events.homes[face.index()][copy].is_none()) << face.index();
        }
        Self {
            events,
            families: Families::of(rule),
            unfit: Face::all()
                .filter(|&face| !rule.fills_empty_column(rule.group(face)))
                .map(|face| 1 << face.index())
                .sum(),
            counted: those(|kind| kind != Kind::ColumnOpens)
                .iter()
                .filter(|&event| word_and_face(event).1.rank() > 1)
                .collect(),
            in_talon: those(|kind| matches!(kind, Kind::LeavesTalon(_))),
            in_columns: those(|kind| matches!(kind, Kind::LeavesColumn(_))),
            at_start,
            effects,
            reason: Vec::new(),
            #[cfg(test)]
            given: None,
        }
    }

    /// What some events bring about.
    fn effect_of(&self, events: EventSet) -> Copies {
        let EventSet([one, other, ..]) = events & self.in_talon;
        let mut copies = [one, other, one, other];
        for (word, faces) in (events & self.in_columns).0.into_iter().enumerate().take(GOING_HOME) {
            for face in ones(faces) {
                let effect = self.effects[64 * word + face];
                copies = std::array::from_fn(|word| copies[word] | effect[word]);
            }
        }
        copies
    }

    /// Also returns, the other way round, what is certain not to be so.
    fn counts(&self, event: Event, order: &Order) -> (Counts, Counts) {
        let (earlier, not_earlier) = (order.earlier(event), order.later(event).with(event));
        let ([left, left_too, bare, bare_too], [put, put_too, covered, covered_too]) =
            (self.effect_of(earlier), self.effect_of(not_earlier));
        let (start, at_home) = self.at_start;
        let homes = |events: EventSet| [events.0[GOING_HOME], events.0[GOING_HOME + 1]];
        let with_start = |[first, second]: [u64; 2]| [first | at_home[0], second | at_home[1]];
        let so = Counts {
            left: [left | start[0], left_too | start[1]],
            covered: [covered, covered_too],
            staying: homes(not_earlier),
            gone: with_start(homes(earlier.with(event))),
        };
        let not_so = Counts {
            left: [put, put_too],
            covered: [bare | start[2], bare_too | start[3]],
            staying: so.gone,
            gone: so.staying,
        };
        (so, not_so)
    }

    fn check(&mut self, event: Event, order: &mut Order) -> Result<(), Conflict> {
        let (straight, goes_home) = (event.flag(STRAIGHT), word_and_face(event).0 >= GOING_HOME);
        let is_straight = order.value(straight);
        // What goes straight home has been counted as it left.
        if goes_home && is_straight == Some(true) {
            return Ok(());
        }
        order.steps += STEPS_IN_A_COUNT;
        let (without_own, not_so) = self.counts(event, order);
        let counts = is_straight
            .map_or(without_own, |is_straight| with_own_card(without_own, event, is_straight));
        let lack = self.families.shortfall(&counts);
        let is_open = |place: usize| {
            self.events
                .openings
                .get(place)
                .map_or(Lit::FALSE, |&opening| has_passed(opening, event))
        };
        let (needed, another) =
            (lack.cards.checked_sub(1).map_or(Lit::TRUE, is_open), is_open(lack.cards));
        let (way_out, guard) =
            if goes_home { (straight, !straight) } else { (Lit::FALSE, Lit::TRUE) };
        if lack.short & self.unfit != 0 {
            return self.imply(way_out, &[], (lack.short & self.unfit, 1), &counts, event, order);
        } else if let Some(shut) = (0..lack.cards).find(|&place| order.holds(!is_open(place))) {
            return self.imply(
                way_out,
                &[!is_open(shut)],
                (lack.short, shut + 1),
                &counts,
                event,
                order,
            );
        } else if !order.holds(guard) {
            return Ok(());
        } else if !order.holds(needed) {
            self.imply(needed, &[guard], (lack.short, lack.cards), &counts, event, order)?;
        }
        // Looking further at a going home costs more than it saves.
        if goes_home || !order.holds(!another) {
            return Ok(());
        }
        // No place is left, so whatever would need another cannot be.
        let mut forbid = |places: &mut Self, lit: Lit, supposed: Counts| {
            if order.holds(!lit) {
                return Ok(());
            }
            order.steps += STEPS_IN_A_COUNT / 2;
            let Shortfall { cards, short, .. } = places.families.shortfall(&supposed);
            if cards > lack.cards {
                places.imply(!lit, &[!another], (short, lack.cards + 1), &supposed, event, order)
            } else {
                Ok(())
            }
        };
        let facts = Facts { events: self.events, event };
        for copy in 0..2 {
            let ([one, other], [first, second]) = (counts.left, counts.staying);
            let with = |mut faces: [u64; 2], face: usize| {
                faces[copy] |= 1 << face;
                faces
            };
            let adds_loose = lack.full & (first | counts.left[1 - copy] & second);
            for face in ones(adds_loose & !counts.left[copy] & !not_so.left[copy]) {
                forbid(
                    self,
                    facts.left(face, copy),
                    Counts { left: with(counts.left, face), ..counts },
                )?;
            }
            let keeps_loose = lack.full & if copy == 0 { one | other } else { one & other };
            for face in ones(keeps_loose & !counts.staying[copy] & !not_so.staying[copy]) {
                let [first, second] = with(counts.staying, face);
                forbid(
                    self,
                    facts.staying(face, copy),
                    Counts { staying: [first, first | second], ..counts },
                )?;
            }
            for face in ones(lack.needed & !counts.covered[copy] & !not_so.covered[copy]) {
                forbid(
                    self,
                    facts.covered(face, copy),
                    Counts { covered: with(counts.covered, face), ..counts },
                )?;
            }
            let is_next = if copy == 0 { u64::MAX } else { counts.gone[0] };
            for face in ones(lack.needed & is_next & !counts.gone[copy] & !not_so.gone[copy]) {
                forbid(
                    self,
                    facts.gone(face, copy),
                    Counts { gone: with(counts.gone, face), ..counts },
                )?;
            }
        }
        if is_straight.is_none() {
            forbid(self, !straight, with_own_card(counts, event, false))?;
            forbid(self, straight, with_own_card(counts, event, true))?;
        }
        Ok(())
    }

    /// Implies `lit` by some `premises`, and by so many cards of the short faces that lack a parent.
    fn imply(
        &mut self,
        lit: Lit,
        premises: &[Lit],
        (short, cards): (u64, usize),
        counts: &Counts,
        event: Event,
        order: &mut Order,
    ) -> Result<(), Conflict> {
        self.reason.clear();
        self.reason.extend(premises);
        Facts { events: self.events, event }.explain(
            short,
            cards,
            counts,
            &self.families,
            &mut self.reason,
        );
        self.reason.retain(|&cause| cause != !lit && cause != Lit::TRUE);
        #[cfg(test)]
        if let Some(given) = self.given {
            given.borrow_mut().push(self.reason.iter().map(|&cause| !cause).chain([lit]).collect());
        }
        order.imply(lit, &self.reason)
    }

    /// Nothing comes between a card's leaving and its going straight home.
    fn keep_joined(
        &self,
        leaving: Event,
        home: Event,
        flag: Lit,
        order: &mut Order,
    ) -> Result<(), Conflict> {
        while let Some(later) = (order.later(leaving) & !order.later(home).with(home)).iter().next()
        {
            order.imply(home.before(later), &[flag, leaving.before(later)])?;
        }
        while let Some(earlier) =
            (order.earlier(home) & !order.earlier(leaving).with(leaving)).iter().next()
        {
            order.imply(earlier.before(leaving), &[flag, earlier.before(home)])?;
        }
        Ok(())
    }
}

/// A card that leaves is loose unless it goes straight home, in which case it is no parent.
fn with_own_card(mut counts: Counts, event: Event, is_straight: bool) -> Counts {
    if let (word @ LEAVING..GOING_HOME, face) = word_and_face(event) {
        let faces = if is_straight { &mut counts.covered } else { &mut counts.left };
        faces[word - LEAVING] |= 1 << face.index();
    }
    counts
}

impl Propagator for Places<'_> {
    fn propagate(&mut self, changed: EventSet, order: &mut Order) -> Result<(), Conflict> {
        for (copy, flag) in AS_HOME.into_iter().enumerate() {
            for leaving in order.flagged(flag).iter() {
                if let Some(home) = self.events.homes_of(leaving)[copy]
                    && (changed.has(leaving) || changed.has(home))
                {
                    self.keep_joined(leaving, home, leaving.flag(flag), order)?;
                }
            }
        }
        let mut unchecked = changed & self.counted;
        for event in unchecked.iter() {
            // Conflicts are mostly found where a card leaves, so that goes on until nothing changes.
            if word_and_face(event).0 >= GOING_HOME && order.has_changed() {
                order.put_off(unchecked);
                break;
            }
            unchecked.remove(event);
            self.check(event, order)?;
        }
        Ok(())
    }
}
