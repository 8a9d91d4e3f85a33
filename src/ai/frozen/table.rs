//! A position in two parts: what a member of the crowd sees, and what is hidden from them.

use super::cards::{CARD_COUNT, DealOrder, Face, Faces, Rule};
use crate::rules::{Column, Move, Position, Source, TableCard, Target};

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 7;

/// At most `N` cards, the top one last.
#[derive(Clone, Copy)]
pub struct Stack<const N: usize> {
    faces: [Face; N],
    len: usize,
}

impl<const N: usize> Stack<N> {
    fn of(faces: impl IntoIterator<Item = Face>) -> Self {
        let mut stack = Self { faces: [Face::BLANK; N], len: 0 };
        for face in faces {
            stack.push(face);
        }
        stack
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces[..self.len]
    }

    fn push(&mut self, face: Face) {
        self.faces[self.len] = face;
        self.len += 1;
    }

    fn pop(&mut self) -> Face {
        self.len -= 1;
        self.faces[self.len]
    }
}

#[derive(Clone)]
pub struct Visible {
    pub rule: Rule,
    pub columns: [Stack<19>; COLUMNS],
    pub waste: Stack<55>,
    /// The heights of each suit's higher and lower foundation.
    foundations: [[u8; 2]; 4],
    pub can_draw: bool,
}

impl Visible {
    pub fn pile(&self, source: Source) -> &[Face] {
        match source {
            Source::Column(column) => self.columns[column.index()].faces(),
            Source::Waste => self.waste.faces(),
        }
    }

    pub fn cards_out(&self) -> usize {
        let home: u8 = self.foundations.as_flattened().iter().sum();
        CARD_COUNT - usize::from(home)
    }

    /// The cards that are neither home nor built on a parent.
    pub fn disorder(&self) -> usize {
        let pairs = self.columns.iter().flat_map(|column| column.faces().windows(2));
        self.cards_out() - pairs.filter(|pair| self.rule.builds(pair[1], pair[0])).count()
    }

    /// The faces that a foundation takes.
    pub fn wanted(&self) -> Faces {
        let mut wanted = Faces::NONE;
        for (suit, heights) in self.foundations.into_iter().enumerate() {
            for height in heights {
                wanted.insert(Face::new(height + 1, suit));
            }
        }
        wanted
    }

    /// The faces that the crowd sends home without a thought.
    pub fn safe(&self) -> Faces {
        let lower = self.foundations.map(|[_, lower]| lower);
        let lowest = lower.into_iter().fold(u8::MAX, u8::min);
        let mut safe = Faces::NONE;
        for (suit, height) in lower.into_iter().enumerate() {
            let next = Face::new(height + 1, suit);
            let has_child_out = |other: usize| {
                lower[other] < height && self.rule.builds(Face::new(height, other), next)
            };
            if lowest + 1 >= height || !(0..4).any(has_child_out) {
                safe.insert(next);
            }
        }
        safe
    }

    fn send_home(&mut self, face: Face) {
        let [higher, lower] = &mut self.foundations[face.suit()];
        *(if *higher + 1 == face.rank() { higher } else { lower }) += 1;
    }
}

#[derive(Clone)]
pub struct Table {
    pub visible: Visible,
    /// In each stack, the next to show is last.
    face_down: [Stack<3>; COLUMNS],
    stock: Stack<55>,
}

impl Table {
    pub fn of(position: &Position) -> Self {
        let face = |held: &TableCard| Face::of(held.card);
        let shown = |held: &TableCard| if held.face_up { face(held) } else { Face::DOWN };
        let columns = Column::ALL.map(|column| position.column(column));
        let mut foundations = [[2; 13]; 4];
        for held in columns.into_iter().chain([position.stock(), position.waste()]).flatten() {
            foundations[face(held).suit()][usize::from(face(held).rank()) - 1] -= 1;
        }
        let heights = |copies_home: [u8; 13]| {
            [1, 2].map(|copy| copies_home.iter().filter(|&&copies| copies >= copy).count() as u8)
        };
        Self {
            visible: Visible {
                rule: Rule::of(position.variant()),
                columns: columns.map(|cards| Stack::of(cards.iter().map(shown))),
                waste: Stack::of(position.waste().iter().map(face)),
                foundations: foundations.map(heights),
                can_draw: !position.stock().is_empty(),
            },
            face_down: columns
                .map(|cards| Stack::of(cards.iter().filter(|held| !held.face_up).map(face))),
            stock: Stack::of(position.stock().iter().map(face)),
        }
    }

    pub fn opening(rule: Rule, cards: &DealOrder) -> Self {
        let rows = |column: usize| cards[column..ROWS * COLUMNS].iter().step_by(COLUMNS).copied();
        let shown = |(face, row): (Face, u8)| if row % 2 == 0 { face } else { Face::DOWN };
        Self {
            visible: Visible {
                rule,
                columns: std::array::from_fn(|column| Stack::of(rows(column).zip(0..).map(shown))),
                waste: Stack::of([]),
                foundations: Default::default(),
                can_draw: true,
            },
            face_down: std::array::from_fn(|column| Stack::of(rows(column).skip(1).step_by(2))),
            stock: Stack::of(cards[ROWS * COLUMNS..].iter().rev().copied()),
        }
    }

    /// Plays a legal move, and shows the card that it turns.
    pub fn play(&mut self, mv: Move) {
        let visible = &mut self.visible;
        let Move::Transfer { from, to, count } = mv else {
            visible.waste.push(self.stock.pop());
            visible.can_draw = self.stock.len > 0;
            return;
        };
        let rest = visible.pile(from).len() - usize::from(count);
        for place in rest..rest + usize::from(count) {
            let face = visible.pile(from)[place];
            match to {
                Target::Column(column) => visible.columns[column.index()].push(face),
                Target::Foundation => visible.send_home(face),
            }
        }
        let Source::Column(from) = from else {
            visible.waste.len = rest;
            return;
        };
        let column = &mut visible.columns[from.index()];
        column.len = rest;
        if column.faces().last() == Some(&Face::DOWN) {
            column.faces[rest - 1] = self.face_down[from.index()].pop();
        }
    }
}
