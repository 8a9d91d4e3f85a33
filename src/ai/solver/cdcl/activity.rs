//! Chooses the variable that recent conflicts had most to do with, and gives it its last value.

use super::events::{Event, EventSet, Flag, Lit};
use super::trail::{Order, Rows};

/// What a score is worth after one more conflict.
const DECAY: f32 = 0.85;
/// Scores are scaled down when a bump has grown to this.
const LARGEST_BUMP: f32 = 1e20;
const ABSENT: u16 = u16::MAX;

pub(super) struct Activity {
    /// The highest score first. It has at least every variable that has no value.
    heap: Vec<(f32, Lit)>,
    /// For each variable, its score and where it is in the heap.
    scores: Vec<f32>,
    places: Vec<u16>,
    /// Those that left the heap because they had a value, and at what level they did.
    set_aside: Vec<(u16, Lit)>,
    /// For each event, those that were last after it.
    last_later: Box<Rows>,
    bump: f32,
}

impl Activity {
    pub fn of(events: &[Event]) -> Self {
        let mut activity = Self {
            heap: Vec::new(),
            scores: vec![0.0; Lit::COUNT],
            places: vec![ABSENT; Lit::COUNT],
            set_aside: Vec::new(),
            last_later: Box::new([EventSet::default(); _]),
            bump: 1.0,
        };
        for (place, &event) in events.iter().enumerate() {
            activity.last_later[event.index()] = events[place + 1..].iter().copied().collect();
            let pairs = events[..place].iter().map(|&other| Lit(other, event).variable());
            for variable in pairs.chain(Flag::ALL.map(|flag| event.flag(flag))) {
                activity.offer(variable);
            }
        }
        activity
    }

    pub fn remember_values(&mut self, order: &Order) {
        let (later, earlier) = order.rows();
        for ((last, &later), &earlier) in self.last_later.iter_mut().zip(later).zip(earlier) {
            *last = *last & !earlier | later;
        }
    }

    /// The choices above `level` have been taken back.
    pub fn go_back_to(&mut self, level: u16, order: &Order) {
        let first = self.set_aside.partition_point(|&(at, _)| at <= level);
        for (_, variable) in self.set_aside.split_off(first) {
            if order.value(variable).is_none() {
                self.offer(variable);
            } else {
                self.set_aside.push((level, variable));
            }
        }
    }

    /// For the literals of one conflict.
    pub fn bump(&mut self, lits: &[Lit]) {
        for variable in lits.iter().map(|lit| lit.variable()) {
            self.scores[variable.index()] += self.bump;
            if self.places[variable.index()] != ABSENT {
                self.raise(self.places[variable.index()].into(), variable);
            }
        }
        self.bump /= DECAY;
        if self.bump > LARGEST_BUMP {
            for score in self
                .scores
                .iter_mut()
                .chain(self.heap.iter_mut().map(|(score, _)| score))
                .chain([&mut self.bump])
            {
                // Numbers that are all but zero are slow to reckon with.
                *score = if *score < 1.0 { 0.0 } else { *score / LARGEST_BUMP };
            }
        }
    }

    pub fn choose(&mut self, order: &Order) -> Option<Lit> {
        loop {
            let best = self.pop()?;
            let is_open = order.value(best).is_none();
            self.set_aside.push((order.level() + u16::from(is_open), best));
            if is_open {
                return Some(if self.last_later[best.0.index()].has(best.1) {
                    best
                } else {
                    !best
                });
            }
        }
    }

    fn offer(&mut self, variable: Lit) {
        self.heap.push((0.0, variable));
        self.raise(self.heap.len() - 1, variable);
    }

    fn put(&mut self, place: usize, entry: (f32, Lit)) {
        self.heap[place] = entry;
        self.places[entry.1.index()] = place as u16;
    }

    fn raise(&mut self, mut place: usize, variable: Lit) {
        let score = self.scores[variable.index()];
        while place > 0 && self.heap[(place - 1) / 2].0 < score {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, (score, variable));
    }

    fn pop(&mut self) -> Option<Lit> {
        let ((_, best), last) = (*self.heap.first()?, self.heap.pop()?);
        let mut place = 0;
        while let Some(left) = self.heap.get(2 * place + 1) {
            let child = 2 * place
                + 1
                + usize::from(self.heap.get(2 * place + 2).is_some_and(|right| right.0 > left.0));
            if self.heap[child].0 <= last.0 {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        if !self.heap.is_empty() {
            self.put(place, last);
        }
        self.places[best.index()] = ABSENT;
        Some(best)
    }
}
