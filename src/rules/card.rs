use std::fmt;

/// The two groups that the alternating build rule tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Black,
    Red,
}

/// In the order in which an unshuffled pack is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];

    pub const fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Hearts | Self::Diamonds => Colour::Red,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn letter(self) -> char {
        ['C', 'S', 'H', 'D'][self.index()]
    }

    /// The name in files and SVG ids, which never changes.
    pub(crate) const fn key(self) -> &'static str {
        ["clubs", "spades", "hearts", "diamonds"][self.index()]
    }

    const fn name(self) -> &'static str {
        ["Clubs", "Spades", "Hearts", "Diamonds"][self.index()]
    }
}

/// Ace (1) to King (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(1);
    pub const JACK: Self = Self(11);
    pub const KING: Self = Self(13);

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=13) { Some(Self(number)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize - 1] as char
    }

    const fn name(self) -> &'static str {
        ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
            [self.0 as usize - 1]
    }
}

/// One of the 52 faces. A game holds each twice; the two copies are twins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { suit, rank }
    }

    /// One unshuffled pack: clubs, spades, hearts, diamonds, each Ace to King.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..52).map(Self::from_index)
    }

    pub const fn rank(self) -> Rank {
        self.rank
    }

    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// The card's place in [`Card::all`].
    pub(crate) const fn index(self) -> usize {
        self.suit.index() * 13 + self.rank.0 as usize - 1
    }

    /// The card at `index` in a row of unshuffled packs.
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::new(Rank((index % 13) as u8 + 1), Suit::ALL[index / 13 % 4])
    }

    /// Such as "Queen of Hearts", for the library's own errors. The window has its own words.
    pub(super) fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
