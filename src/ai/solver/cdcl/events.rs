//! Events, sets of them, and literals about them.

use std::ops::{BitAnd, BitOr, Not};

use crate::ai::cards::ones;

/// Any number below [`Event::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub u8);

/// One of the three yes-or-no questions that can be asked about each event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    A,
    B,
    C,
}

impl Event {
    /// The numbers from here on are no events. A flag is kept as an event's being before one of them.
    pub const LIMIT: u8 = 252;

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn is_real(self) -> bool {
        self.0 < Self::LIMIT
    }

    /// No event is before itself.
    #[inline]
    pub fn before(self, other: Self) -> Lit {
        if self == other { Lit::FALSE } else { Lit(self, other) }
    }

    pub fn flag(self, flag: Flag) -> Lit {
        Lit(self, flag.mark())
    }
}

impl Flag {
    pub(super) const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub(super) fn mark(self) -> Event {
        Event(Event::LIMIT + self as u8)
    }
}

/// The first is before the second. Its negation has them the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(pub(super) Event, pub(super) Event);

impl Lit {
    pub const TRUE: Self = Self(Event(254), Event(255));
    pub const FALSE: Self = Self(Event(255), Event(254));
    pub(super) const COUNT: usize = 1 << 16;

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.index() << 8 | self.1.index()
    }

    /// The same for a literal and its negation.
    #[inline]
    pub(super) fn variable(self) -> Self {
        if self.0.0 < self.1.0 { self } else { !self }
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.1, self.0)
    }
}

/// Event `n` is bit `n % 64` of word `n / 64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventSet(pub [u64; 4]);

impl EventSet {
    #[inline]
    pub fn has(&self, event: Event) -> bool {
        self.0[event.index() / 64] >> (event.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, event: Event) {
        self.0[event.index() / 64] |= 1 << (event.0 % 64);
    }

    #[inline]
    pub fn remove(&mut self, event: Event) {
        self.0[event.index() / 64] &= !(1 << (event.0 % 64));
    }

    #[inline]
    pub fn with(mut self, event: Event) -> Self {
        self.insert(event);
        self
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Event> {
        (0..4)
            .flat_map(move |word| ones(self.0[word]).map(move |bit| Event((64 * word + bit) as u8)))
    }

    /// Quicker than a loop over [`Self::iter`].
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Event)) {
        for word in 0..4 {
            for bit in ones(self.0[word]) {
                visit(Event((64 * word + bit) as u8));
            }
        }
    }
}

impl BitAnd for EventSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for EventSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for EventSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

impl FromIterator<Event> for EventSet {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        events.into_iter().fold(Self::default(), Self::with)
    }
}
