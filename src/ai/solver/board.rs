//! The game without its reversible moves.
//!
//! A card in a column is *fixed* while it lies where the search found it, and *loose* once it lies
//! on a parent or could be put back in its empty column. Which loose card lies on which parent
//! never matters: when a parent must be uncovered, its run can move to any equal parent that is
//! free. So a board only counts the places that each group has left, and every step is for good.

use super::face::{Face, Faces, Group, KING, SUITS, ones};
use super::layout::{COLUMNS, Layout, MAX_FIXED, MAX_TALON};
use crate::rules::{Position, Suit, Variant};

/// A move that cannot be taken back, with whatever draws and shifts of runs it needs first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// A column's top fixed card goes to a parent or an empty column.
    ColumnBuild(u8),
    ColumnHome(u8),
    /// The talon card with this index goes to a parent or an empty column.
    TalonBuild(u8),
    TalonHome(u8),
    LooseHome(Face),
}

/// Every position that differs from another only in how its loose cards are spread.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board {
    /// For each column, a bit for each row that still has its fixed card.
    fixed: [u16; COLUMNS],
    /// A bit for each talon card not yet played.
    talon: u64,
    /// Talon cards with a lower index are covered in the waste.
    reach: u8,
    /// Each suit's higher and lower foundation.
    home: [[u8; 2]; SUITS],
    loose: Faces,
    loose_twice: Faces,
    /// For each group, its usable parents less its loose cards. A shortfall fills empty columns.
    room: [i8; Face::LIMIT],
    /// Columns with no fixed card that no shortfall fills.
    spare_columns: i8,
}

impl Board {
    /// `None` if a pile is longer than any deal can make it.
    pub(super) fn new(layout: &Layout, position: &Position) -> Option<Self> {
        if layout.talon.len() > MAX_TALON {
            return None;
        }
        let mut board = Self {
            fixed: [0; COLUMNS],
            talon: (1 << layout.talon.len()) - 1,
            reach: position.waste().len().saturating_sub(1) as u8,
            home: Suit::ALL.map(|suit| position.foundation_heights(suit)),
            loose: Faces::default(),
            loose_twice: Faces::default(),
            room: [0; Face::LIMIT],
            spare_columns: 0,
        };
        for (column, cards) in layout.columns.iter().enumerate() {
            let run = cards.iter().rev().take_while(|card| card.joins_run).count();
            let (fixed, loose) = cards.split_at(cards.len() - run);
            if fixed.len() > MAX_FIXED {
                return None;
            }
            board.fixed[column] = (1 << fixed.len()) - 1;
            board.uncover(layout, column);
            loose.iter().for_each(|card| board.add_loose(layout, card.face));
        }
        Some(board)
    }

    /// The easier board in which only the cards of some suits are left to play.
    pub(super) fn keeping(&self, layout: &Layout, is_kept: impl Fn(usize) -> bool) -> Self {
        let mut board = Self {
            loose: Faces::default(),
            loose_twice: Faces::default(),
            room: [0; Face::LIMIT],
            spare_columns: 0,
            ..*self
        };
        for suit in (0..SUITS).filter(|&suit| !is_kept(suit)) {
            board.home[suit] = [KING; 2];
        }
        for index in ones(self.talon).filter(|&index| !is_kept(layout.talon[index].suit())) {
            board.talon &= !(1 << index);
        }
        board.reach = board.highest_in_talon_below(self.reach + 1);
        for (column, cards) in layout.columns.iter().enumerate() {
            for row in self.fixed_rows(column).filter(|&row| !is_kept(cards[row].face.suit())) {
                board.fixed[column] &= !(1 << row);
            }
            board.uncover(layout, column);
        }
        for face in self.loose().filter(|face| is_kept(face.suit())) {
            board.add_loose(layout, face);
        }
        board
    }

    /// Tells boards apart exactly, but for their reach. The loose cards are all the others.
    pub(super) fn key(&self) -> u128 {
        let heights = (0..COLUMNS).fold(0, |key, column| key << 4 | self.height(column) as u64);
        let table =
            self.home.as_flattened().iter().fold(heights, |key, &h| key << 4 | u64::from(h));
        u128::from(table) << MAX_TALON | u128::from(self.talon)
    }

    pub(super) fn is_won(&self) -> bool {
        self.home == [[KING; 2]; SUITS]
    }

    /// The row above a column's top fixed card.
    pub(super) fn height(&self, column: usize) -> usize {
        (u16::BITS - self.fixed[column].leading_zeros()) as usize
    }

    pub(super) fn fixed_rows(&self, column: usize) -> impl Iterator<Item = usize> + use<> {
        ones(self.fixed[column].into())
    }

    pub(super) fn top_fixed(&self, layout: &Layout, column: usize) -> Option<Face> {
        Some(layout.columns[column][self.height(column).checked_sub(1)?].face)
    }

    pub(super) fn loose(&self) -> impl Iterator<Item = Face> + use<> {
        self.loose.iter().chain(self.loose_twice.iter())
    }

    pub(super) fn home(&self) -> [[u8; 2]; SUITS] {
        self.home
    }

    pub(super) fn room(&self, group: Group) -> i8 {
        self.room[group.index()]
    }

    pub(super) fn spare_columns(&self) -> i8 {
        self.spare_columns
    }

    pub(super) fn reach(&self) -> u8 {
        self.reach
    }

    pub(super) fn talon(&self) -> u64 {
        self.talon
    }

    /// The waste's top card, then the stock.
    pub(super) fn reachable(&self) -> impl Iterator<Item = u8> + use<> {
        ones(self.talon >> self.reach << self.reach).map(|index| index as u8)
    }

    /// Turns the stock up to a card, unless that has been played.
    pub(super) fn draw_to(&mut self, index: u8) {
        if self.talon >> index & 1 == 1 {
            self.reach = index;
        }
    }

    /// Offers the legal steps that leave the talon alone.
    pub(super) fn column_steps(&self, layout: &Layout, mut offer: impl FnMut(Step)) {
        let wanted = self.wanted_home();
        for column in 0..COLUMNS {
            let Some(face) = self.top_fixed(layout, column) else { continue };
            if wanted.contains(face) && self.can_uncover(layout, face) {
                offer(Step::ColumnHome(column as u8));
            }
            if self.has_place(layout, layout.rule.group(face)) {
                offer(Step::ColumnBuild(column as u8));
            }
        }
        for face in wanted.and(self.loose).iter().filter(|&face| self.can_uncover(layout, face)) {
            offer(Step::LooseHome(face));
        }
    }

    /// Offers the legal steps of a reachable talon card.
    pub(super) fn talon_steps(&self, layout: &Layout, index: u8, mut offer: impl FnMut(Step)) {
        let face = layout.talon[usize::from(index)];
        if self.home[face.suit()].contains(&(face.rank() - 1)) {
            offer(Step::TalonHome(index));
        }
        if self.has_place(layout, layout.rule.group(face)) {
            offer(Step::TalonBuild(index));
        }
    }

    /// Plays a legal step.
    pub(super) fn play(&mut self, layout: &Layout, step: Step) {
        match step {
            Step::ColumnBuild(column) => {
                let face = self.lift_fixed(layout, column.into());
                self.add_loose(layout, face);
            }
            Step::ColumnHome(column) => {
                let face = self.lift_fixed(layout, column.into());
                self.add_home(face);
            }
            Step::TalonBuild(index) => {
                let face = self.lift_talon(layout, index);
                self.add_loose(layout, face);
            }
            Step::TalonHome(index) => {
                let face = self.lift_talon(layout, index);
                self.add_home(face);
            }
            Step::LooseHome(face) => {
                self.lift_loose(layout, face);
                self.add_home(face);
            }
        }
    }

    /// A legal step that cannot turn a winnable board into a lost one.
    pub(super) fn safe_step(&self, layout: &Layout) -> Option<Step> {
        let safe = self.safe_home(layout.variant);
        let can_go = |face| safe.contains(face) && self.can_uncover(layout, face);
        if let Some(face) = safe.and(self.loose).iter().find(|&face| can_go(face)) {
            return Some(Step::LooseHome(face));
        }
        if let Some(column) = (0..COLUMNS).find(|&c| self.top_fixed(layout, c).is_some_and(can_go))
        {
            return Some(Step::ColumnHome(column as u8));
        }
        let top = self.reachable().next()?;
        safe.contains(layout.talon[usize::from(top)]).then_some(Step::TalonHome(top))
    }

    pub(super) fn play_safe_steps(&mut self, layout: &Layout) {
        while let Some(step) = self.safe_step(layout) {
            self.play(layout, step);
        }
    }

    /// Faces that take no foundation from their twin, and that no card needs as a parent.
    fn safe_home(&self, variant: Variant) -> Faces {
        let lower = self.home.map(|[_, lower]| lower);
        let by_colour = [lower[0].min(lower[1]), lower[2].min(lower[3])];
        let mut safe = Faces::default();
        for (suit, &height) in lower.iter().enumerate() {
            let (own, other) = (by_colour[suit / 2], by_colour[1 - suit / 2]);
            let is_safe = match variant {
                Variant::Alternation => other >= height || own.min(other) + 1 >= height,
                Variant::Breakwater => own.min(other) + 1 >= height,
                Variant::Interchange => true,
            };
            if is_safe {
                safe.insert(Face::new(height + 1, suit));
            }
        }
        safe
    }

    fn wanted_home(&self) -> Faces {
        let mut wanted = Faces::default();
        for (suit, heights) in self.home.iter().enumerate() {
            heights.iter().for_each(|height| wanted.insert(Face::new(height + 1, suit)));
        }
        wanted
    }

    fn has_place(&self, layout: &Layout, group: Group) -> bool {
        self.room(group) > 0 || self.spare_columns > 0 && layout.rule.fills_empty_column(group)
    }

    /// Whether a parent is bare, or the run on it has somewhere else to go.
    fn can_uncover(&self, layout: &Layout, parent: Face) -> bool {
        self.has_place(layout, layout.rule.children(parent))
    }

    fn take_place(&mut self, group: Group) {
        self.room[group.index()] -= 1;
        self.spare_columns -= i8::from(self.room(group) < 0);
    }

    fn give_place(&mut self, group: Group) {
        self.spare_columns += i8::from(self.room(group) < 0);
        self.room[group.index()] += 1;
    }

    fn add_loose(&mut self, layout: &Layout, face: Face) {
        let copies =
            if self.loose.contains(face) { &mut self.loose_twice } else { &mut self.loose };
        copies.insert(face);
        self.take_place(layout.rule.group(face));
        self.give_place(layout.rule.children(face));
    }

    fn lift_loose(&mut self, layout: &Layout, face: Face) {
        let twice = self.loose_twice.contains(face);
        if twice { &mut self.loose_twice } else { &mut self.loose }.remove(face);
        self.give_place(layout.rule.group(face));
        self.take_place(layout.rule.children(face));
    }

    fn add_home(&mut self, face: Face) {
        let heights = &mut self.home[face.suit()];
        heights[usize::from(heights[0] + 1 != face.rank())] += 1;
    }

    fn lift_talon(&mut self, layout: &Layout, index: u8) -> Face {
        self.talon &= !(1 << index);
        self.reach = self.highest_in_talon_below(index);
        layout.talon[usize::from(index)]
    }

    fn highest_in_talon_below(&self, index: u8) -> u8 {
        (self.talon & ((1 << index) - 1)).checked_ilog2().unwrap_or(0) as u8
    }

    fn lift_fixed(&mut self, layout: &Layout, column: usize) -> Face {
        let row = self.height(column) - 1;
        let face = layout.columns[column][row].face;
        self.fixed[column] &= !(1 << row);
        self.take_place(layout.rule.children(face));
        self.uncover(layout, column);
        face
    }

    /// Accounts for a column's new top fixed card, first loosening those that already lie well.
    fn uncover(&mut self, layout: &Layout, column: usize) {
        while let Some(row) = self.height(column).checked_sub(1) {
            let card = layout.columns[column][row];
            let beneath = self.fixed[column] & !(1 << row);
            let could_return =
                beneath == 0 && layout.rule.fills_empty_column(layout.rule.group(card.face));
            if !card.joins_run && !could_return {
                return self.give_place(layout.rule.children(card.face));
            }
            self.fixed[column] = beneath;
            self.add_loose(layout, card.face);
        }
        self.spare_columns += 1;
    }
}
