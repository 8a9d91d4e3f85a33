//! What is known of the order so far, and why.

use std::collections::VecDeque;

use super::events::{Event, EventSet, Flag, Lit};

pub(super) type Rows = [EventSet; 256];

#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// Or a fact, before any choice.
    Choice,
    /// The stored clause with this number.
    Clause(u32),
    /// The other literals of a short clause, which are false.
    Short([Lit; 2]),
    /// The false literals that the propagator has given, from here to there in [`Order::given`].
    Given(u32, u32),
}

/// A literal that is false, and the reason for which it must be true.
#[derive(Clone, Copy, Debug)]
pub struct Conflict(pub(super) Lit, pub(super) Reason);

/// A literal that did not follow from the others by transitivity.
struct Edge {
    lit: Lit,
    level: u16,
    reason: Reason,
}

#[derive(Clone)]
struct Known {
    later: Rows,
    earlier: Rows,
}

pub struct Order {
    events: EventSet,
    known: Box<Known>,
    /// From before each choice in effect: what was known, which is quicker to copy than to undo,
    /// and the lengths of `edges` and `given`.
    saved: Vec<Known>,
    lengths: Vec<(usize, usize)>,
    edges: Vec<Edge>,
    /// For each true literal, the edge that made it so.
    sources: Box<[u16; Lit::COUNT]>,
    pub(super) given: Vec<Lit>,
    /// The literals that clauses are waiting for, and those of them that have come true.
    pub(super) awaited: Box<Rows>,
    news: VecDeque<Lit>,
    changed: EventSet,
    /// The work done. A propagator adds its own.
    pub steps: u64,
}

impl Order {
    pub(super) fn of(events: EventSet) -> Self {
        let empty = [EventSet::default(); 256];
        let mut order = Self {
            events,
            known: Box::new(Known { later: empty, earlier: empty }),
            saved: Vec::new(),
            lengths: Vec::new(),
            edges: Vec::new(),
            sources: Box::new([0; _]),
            given: Vec::new(),
            awaited: Box::new(empty),
            news: VecDeque::new(),
            changed: events,
            steps: 0,
        };
        order.assign(Lit::TRUE, Reason::Choice);
        order
    }

    /// Whether it is known to be true.
    #[inline]
    pub fn holds(&self, Lit(first, second): Lit) -> bool {
        self.known.later[first.index()].has(second)
    }

    #[inline]
    pub fn value(&self, lit: Lit) -> Option<bool> {
        if self.holds(lit) { Some(true) } else { self.holds(!lit).then_some(false) }
    }

    #[inline]
    pub fn earlier(&self, event: Event) -> EventSet {
        self.known.earlier[event.index()] & self.events
    }

    #[inline]
    pub fn later(&self, event: Event) -> EventSet {
        self.known.later[event.index()] & self.events
    }

    pub fn flagged(&self, flag: Flag) -> EventSet {
        self.earlier(flag.mark())
    }

    /// Once it is complete.
    pub fn sequence(&self) -> Vec<Event> {
        let mut events: Vec<Event> = self.events.iter().collect();
        events.sort_by_key(|&event| self.earlier(event).iter().count());
        events
    }

    /// Makes `lit` true `because` some others are.
    pub fn imply(&mut self, lit: Lit, because: &[Lit]) -> Result<(), Conflict> {
        debug_assert!(because.iter().all(|&cause| self.holds(cause)), "a reason must be true");
        let start = self.given.len() as u32;
        self.given.extend(because.iter().map(|&cause| !cause));
        self.force(lit, Reason::Given(start, self.given.len() as u32))
    }

    #[inline]
    pub(super) fn force(&mut self, lit: Lit, reason: Reason) -> Result<(), Conflict> {
        match self.value(lit) {
            None => self.assign(lit, reason),
            Some(false) => return Err(Conflict(lit, reason)),
            Some(true) => {}
        }
        Ok(())
    }

    /// It must have no value. Then nothing that follows from it can be false either.
    pub(super) fn assign(&mut self, lit: Lit, reason: Reason) {
        let (Lit(first, second), edge) = (lit, self.edges.len() as u16);
        self.edges.push(Edge { lit, level: self.level(), reason });
        let (mut heads, mut tails) =
            (EventSet::default().with(first), EventSet::default().with(second));
        if first.is_real() && second.is_real() {
            heads = heads | self.earlier(first) & !self.earlier(second);
            tails = tails | self.later(second) & !self.later(first);
        }
        let Self { known, sources, awaited, news, steps, .. } = self;
        heads.for_each(|head| {
            let later = &mut known.later[head.index()];
            let new = tails & !*later;
            *later = *later | new;
            new.for_each(|tail| sources[Lit(head, tail).index()] = edge);
            (new & awaited[head.index()]).for_each(|tail| news.push_back(Lit(head, tail)));
            *steps += 2;
        });
        tails.for_each(|tail| known.earlier[tail.index()] = known.earlier[tail.index()] | heads);
        self.changed = self.changed | heads | tails;
    }

    /// Whether the propagator will be called again.
    pub fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Has the propagator told of these `events` again.
    pub fn put_off(&mut self, events: EventSet) {
        self.changed = self.changed | events;
    }

    pub(super) fn take_news(&mut self) -> Option<Lit> {
        self.news.pop_front()
    }

    pub(super) fn take_changed(&mut self) -> EventSet {
        std::mem::take(&mut self.changed) & self.events
    }

    /// What is later than each event whatever is chosen.
    pub(super) fn facts(&self) -> &Rows {
        &self.saved.first().unwrap_or(&self.known).later
    }

    pub(super) fn rows(&self) -> (&Rows, &Rows) {
        (&self.known.later, &self.known.earlier)
    }

    /// How many choices are in effect.
    pub(super) fn level(&self) -> u16 {
        self.saved.len() as u16
    }

    /// Of a true literal.
    #[inline]
    pub(super) fn level_of(&self, lit: Lit) -> u16 {
        self.edges[usize::from(self.sources[lit.index()])].level
    }

    /// A true literal is later than all of its reason.
    #[inline]
    pub(super) fn time_of(&self, lit: Lit) -> u32 {
        let source = self.sources[lit.index()];
        let edge = self.edges[usize::from(source)].lit;
        3 * u32::from(source) + if lit.1 == edge.1 { u32::from(lit != edge) } else { 2 }
    }

    #[inline]
    pub(super) fn reason_for(&self, lit: Lit) -> Reason {
        let Edge { lit: edge, reason, .. } = self.edges[usize::from(self.sources[lit.index()])];
        let middle = if lit.1 == edge.1 { edge.0 } else { edge.1 };
        if lit == edge { reason } else { Reason::Short([Lit(middle, lit.0), Lit(lit.1, middle)]) }
    }

    pub(super) fn choose(&mut self, lit: Lit) {
        self.saved.push(Known::clone(&self.known));
        self.lengths.push((self.edges.len(), self.given.len()));
        self.steps += 50;
        self.assign(lit, Reason::Choice);
    }

    /// `level` must be below the present one.
    pub(super) fn go_back_to(&mut self, level: u16) {
        let level = usize::from(level);
        Known::clone_from(&mut self.known, &self.saved[level]);
        self.edges.truncate(self.lengths[level].0);
        self.given.truncate(self.lengths[level].1);
        self.saved.truncate(level);
        self.lengths.truncate(level);
        self.news.clear();
        self.changed = EventSet::default();
    }
}
