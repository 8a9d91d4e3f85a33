//! The clauses, each watched by two of its literals.

use super::events::Lit;
use super::trail::{Conflict, Order, Reason};

/// Half of the learned clauses are forgotten after so many conflicts.
const MEMORY: u64 = 3000;
/// A clause that spans no more levels than this is kept for as long as there is room.
const PRECIOUS_GLUE: u32 = 2;
/// The learned clauses that are kept have at most this many literals between them.
const MOST_LEARNED: usize = 1 << 20;
/// For a clause of two literals, which its watches hold whole. So many of those are never forgotten.
const PAIR: u32 = u32::MAX;
const MOST_PAIRS: usize = 1 << 18;

#[derive(Clone, Copy)]
struct Watch {
    /// While this is true, the clause need not be looked at.
    other: Lit,
    clause: u32,
}

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    length: u16,
    is_idle: bool,
    /// How many levels it spanned when it was learned. There is none if it was given.
    glue: Option<u8>,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    lits: Vec<Lit>,
    /// For each literal, the clauses to look at when it becomes true.
    watches: Vec<Vec<Watch>>,
    pairs: usize,
    /// After how many conflicts some were last forgotten.
    forgotten: u64,
    pub visits: u64,
}

impl Default for Clauses {
    fn default() -> Self {
        Self {
            clauses: Vec::new(),
            lits: Vec::new(),
            watches: vec![Vec::new(); Lit::COUNT],
            pairs: 0,
            forgotten: 0,
            visits: 0,
        }
    }
}

impl Clause {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

impl Clauses {
    /// Two literals or more. Returns the reason for the first, once the rest are false.
    pub fn add(&mut self, lits: &[Lit], glue: Option<u32>, order: &mut Order) -> Reason {
        let clause = if lits.len() == 2 && self.pairs < MOST_PAIRS {
            PAIR
        } else {
            self.clauses.len() as u32
        };
        self.watch(lits[0], Watch { other: lits[1], clause }, order);
        self.watch(lits[1], Watch { other: lits[0], clause }, order);
        if clause == PAIR {
            self.pairs += 1;
            return Reason::Short([lits[1], Lit::FALSE]);
        }
        let glue = glue.map(|glue| glue.min(u8::MAX.into()) as u8);
        self.clauses.push(Clause {
            start: self.lits.len() as u32,
            length: lits.len() as u16,
            is_idle: false,
            glue,
        });
        self.lits.extend(lits);
        Reason::Clause(clause)
    }

    #[inline]
    fn watch(&mut self, lit: Lit, watch: Watch, order: &mut Order) {
        self.watches[(!lit).index()].push(watch);
        order.awaited[lit.1.index()].insert(lit.0);
    }

    /// The false literals of a reason.
    #[inline]
    pub fn causes<'a>(&'a self, reason: &'a Reason, order: &'a Order) -> &'a [Lit] {
        match reason {
            Reason::Choice => &[],
            Reason::Short(lits) => lits,
            &Reason::Given(start, end) => &order.given[start as usize..end as usize],
            &Reason::Clause(clause) => &self.lits[self.clauses[clause as usize].range()][1..],
        }
    }

    pub fn note_use(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses[clause as usize].is_idle = false;
        }
    }

    pub fn propagate(&mut self, lit: Lit, order: &mut Order) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[lit.index()]);
        self.visits += 1 + watches.len() as u64;
        let (mut kept, mut outcome) = (0, Ok(()));
        for place in 0..watches.len() {
            let mut watch = watches[place];
            if outcome.is_ok() && !order.holds(watch.other) {
                if watch.clause == PAIR {
                    outcome = order.force(watch.other, Reason::Short([!lit, Lit::FALSE]));
                } else if self.moves_watch(&mut watch, !lit, order) {
                    continue;
                } else {
                    outcome = order.force(watch.other, Reason::Clause(watch.clause));
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        if kept == 0 {
            order.awaited[lit.0.index()].remove(lit.1);
        }
        watches.truncate(kept);
        self.watches[lit.index()] = watches;
        outcome
    }

    /// Looks for another literal to watch. If there is none, the watch's `other` is first in its clause.
    #[inline]
    fn moves_watch(&mut self, watch: &mut Watch, falsified: Lit, order: &mut Order) -> bool {
        let [first, second, rest @ ..] =
            &mut self.lits[self.clauses[watch.clause as usize].range()]
        else {
            return false;
        };
        if *first == falsified {
            std::mem::swap(first, second);
        }
        watch.other = *first;
        if order.holds(*first) {
            return false;
        }
        let Some(open) = rest.iter_mut().find(|lit| !order.holds(!**lit)) else { return false };
        std::mem::swap(second, open);
        let second = *second;
        self.watch(second, *watch, order);
        true
    }

    /// Only with no choice in effect, and nothing left to propagate. It also drops what is settled.
    pub fn forget_if_due(&mut self, conflicts: u64, order: &mut Order) {
        if conflicts < self.forgotten + MEMORY {
            return;
        }
        self.forgotten = conflicts;
        let (mut clauses, lits) =
            (std::mem::take(&mut self.clauses), std::mem::take(&mut self.lits));
        let is_precious =
            |clause: &Clause| clause.glue.is_none_or(|glue| u32::from(glue) <= PRECIOUS_GLUE);
        clauses.sort_by_key(|clause| {
            (!is_precious(clause) && clause.is_idle, clause.glue, clause.length)
        });
        let given = clauses.iter().filter(|clause| clause.glue.is_none()).count();
        let kept = given + (clauses.len() - given) / 2;
        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause == PAIR);
            watches.shrink_to(2 * watches.len() + 16);
        }
        for (rank, clause) in clauses.into_iter().enumerate() {
            let own = &lits[clause.range()];
            let has_room = clause.glue.is_none() || self.lits.len() < MOST_LEARNED;
            if has_room
                && (rank < kept || is_precious(&clause))
                && !own.iter().any(|&lit| order.holds(lit))
            {
                let open: Vec<Lit> =
                    own.iter().copied().filter(|&lit| !order.holds(!lit)).collect();
                if let Reason::Clause(added) = self.add(&open, clause.glue.map(u32::from), order) {
                    self.clauses[added as usize].is_idle = true;
                }
            }
        }
    }
}
