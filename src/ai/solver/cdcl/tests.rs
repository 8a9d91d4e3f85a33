//! Checks the search against trying every order.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::{Conflict, Event, EventSet, Flag, Lit, Order, Outcome, Propagator, Solver};

type Clause = Vec<Lit>;

/// Holds back some clauses, as a real propagator does, until they imply something.
struct Lazy(Vec<Clause>);

impl Propagator for Lazy {
    fn propagate(&mut self, _: EventSet, order: &mut Order) -> Result<(), Conflict> {
        for clause in &self.0 {
            let (open, false_ones): (Vec<Lit>, Vec<Lit>) =
                clause.iter().partition(|&&lit| !order.holds(!lit));
            if open.len() <= 1 {
                let because: Vec<Lit> = false_ones.into_iter().map(|lit| !lit).collect();
                order.imply(open.first().copied().unwrap_or(Lit::FALSE), &because)?;
            }
        }
        Ok(())
    }
}

fn is_true(lit: Lit, sequence: &[Event], flagged: EventSet) -> bool {
    let place = |event| sequence.iter().position(|&other| other == event);
    match (place(lit.0), place(lit.1)) {
        (Some(first), Some(second)) => first < second,
        (Some(_), None) => flagged.has(lit.0),
        _ => !flagged.has(lit.1),
    }
}

fn satisfies(clauses: &[Clause], sequence: &[Event], flagged: EventSet) -> bool {
    clauses.iter().all(|clause| clause.iter().any(|&lit| is_true(lit, sequence, flagged)))
}

/// Only the first event's flag is ever named.
fn random_clause(events: &[Event], length: usize, rng: &mut impl Rng) -> Clause {
    let mut random_lit = || {
        let pair: Vec<Event> = events.sample(rng, 2).copied().collect();
        let lit =
            if rng.random_bool(0.1) { events[0].flag(Flag::A) } else { pair[0].before(pair[1]) };
        if rng.random() { lit } else { !lit }
    };
    (0..length).map(|_| random_lit()).collect()
}

/// Spread over all the words of a set.
fn events(count: u8) -> Vec<Event> {
    (0..count).map(|place| Event(place * (Event::LIMIT / count))).collect()
}

/// Whether there is an order. One that is found is checked. The search is paused all the time.
fn search(events: &[Event], clauses: &[Clause], lazy: usize) -> bool {
    let mut solver = Solver::new(events, Lazy(clauses[..lazy].to_vec()));
    for clause in &clauses[lazy..] {
        solver.add_clause(clause);
    }
    loop {
        match solver.solve(solver.work() + 200) {
            Outcome::Paused => {}
            Outcome::Impossible => return false,
            Outcome::Ordered => {
                assert!(satisfies(
                    clauses,
                    &solver.order().sequence(),
                    solver.order().flagged(Flag::A)
                ));
                return true;
            }
        }
    }
}

/// Tries every order of the events from place `settled` on.
fn brute_force(sequence: &mut [Event], settled: usize, clauses: &[Clause]) -> bool {
    if settled == sequence.len() {
        return [EventSet::default(), !EventSet::default()]
            .into_iter()
            .any(|flagged| satisfies(clauses, sequence, flagged));
    }
    (settled..sequence.len()).any(|next| {
        sequence.swap(settled, next);
        let is_found = brute_force(sequence, settled + 1, clauses);
        sequence.swap(settled, next);
        is_found
    })
}

#[test]
fn it_finds_an_order_just_when_brute_force_does() {
    let (mut rng, mut ordered) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..300 {
        let mut events = events(7);
        let clauses: Vec<Clause> = (0..55)
            .map(|place| random_clause(&events, if place % 6 == 0 { 2 } else { 3 }, &mut rng))
            .collect();
        let is_ordered = search(&events, &clauses, 20);
        assert_eq!(is_ordered, brute_force(&mut events, 0, &clauses), "{clauses:?}");
        ordered += usize::from(is_ordered);
    }
    assert!((60..240).contains(&ordered), "{ordered} of 300 is a one-sided test");
}

#[test]
fn a_hidden_order_survives_restarts_and_forgetting() {
    let (mut rng, events) = (Xoshiro256PlusPlus::seed_from_u64(2), events(28));
    for _ in 0..3 {
        let mut hidden = events.clone();
        hidden.shuffle(&mut rng);
        // A clause that the reverse order meets too gives no hint of the way.
        let is_met = |clause: &Clause, is_so| {
            clause.iter().any(|&lit| is_true(lit, &hidden, EventSet::default()) == is_so)
        };
        let clauses = std::iter::repeat_with(|| random_clause(&events, 3, &mut rng));
        let clauses: Vec<Clause> = clauses
            .filter(|clause| is_met(clause, true) && is_met(clause, false))
            .take(560)
            .collect();
        assert!(search(&events, &clauses, 0));
    }
}
