//! The loose cards, and a count of the places where more can lie.

use crate::ai::cards::{BuildRule, CardSet, Face, Group, SUITS};

/// Groups below the Twos: Aces need no parent, and have no children.
const TRIVIAL_GROUPS: usize = 2 * SUITS;

#[derive(Clone, Copy, Debug)]
pub struct Places {
    loose: CardSet,
    /// For each group, its usable parents less its loose cards. A shortfall fills empty columns.
    room: [i8; Face::LIMIT],
    /// Columns with no fixed card that no shortfall fills.
    spare_columns: i8,
}

impl Places {
    pub const NONE: Self = Self { loose: CardSet::NONE, room: [0; Face::LIMIT], spare_columns: 0 };

    pub fn loose(&self) -> CardSet {
        self.loose
    }

    pub fn spare_columns(&self) -> i8 {
        self.spare_columns
    }

    pub fn groups_with_a_free_parent(&self) -> u8 {
        self.room[TRIVIAL_GROUPS..].iter().map(|&room| u8::from(room > 0)).sum()
    }

    /// A bit for each group, set if it has a free parent.
    pub fn free_parents_key(&self) -> u64 {
        self.room[TRIVIAL_GROUPS..].iter().fold(0, |key, &room| key << 1 | u64::from(room > 0))
    }

    pub fn has_free_parent(&self, group: Group) -> bool {
        self.room[group.index()] > 0
    }

    pub fn has_place(&self, rule: BuildRule, group: Group) -> bool {
        self.has_free_parent(group) || self.spare_columns > 0 && rule.fills_empty_column(group)
    }

    /// Whether a parent is bare, or the run on it has somewhere else to go.
    pub fn can_uncover(&self, rule: BuildRule, parent: Face) -> bool {
        self.has_place(rule, rule.children(parent))
    }

    pub fn add_column(&mut self) {
        self.spare_columns += 1;
    }

    pub fn add_parent(&mut self, rule: BuildRule, parent: Face) {
        self.give(rule.children(parent));
    }

    pub fn remove_parent(&mut self, rule: BuildRule, parent: Face) {
        self.take(rule.children(parent));
    }

    pub fn add_loose(&mut self, rule: BuildRule, face: Face) {
        self.loose.insert(face);
        self.take(rule.group(face));
        self.add_parent(rule, face);
    }

    pub fn remove_loose(&mut self, rule: BuildRule, face: Face) {
        self.loose.remove(face);
        self.give(rule.group(face));
        self.remove_parent(rule, face);
    }

    fn take(&mut self, group: Group) {
        let room = &mut self.room[group.index()];
        *room -= 1;
        self.spare_columns -= i8::from(*room < 0);
    }

    fn give(&mut self, group: Group) {
        let room = &mut self.room[group.index()];
        self.spare_columns += i8::from(*room < 0);
        *room += 1;
    }
}
