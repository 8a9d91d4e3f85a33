//! The steps that a board allows, and what they do to it.

use super::Board;
use crate::ai::cards::Face;
use crate::ai::solver::fixed_cards::{COLUMNS, FixedCards};

/// A move that cannot be taken back, with whatever draws and shifts of runs it needs first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A column's top fixed card goes to a parent or an empty column.
    ColumnBuild(u8),
    ColumnHome(u8),
    /// The talon card with this index goes to a parent or an empty column.
    TalonBuild(u8),
    TalonHome(u8),
    LooseHome(Face),
}

impl Board {
    /// Offers the legal steps that leave the talon alone.
    pub fn table_steps(&self, fixed: &FixedCards, mut offer: impl FnMut(Step)) {
        let (rule, wanted) = (fixed.rule, self.foundations.wanted());
        for column in 0..COLUMNS {
            let Some(face) = self.top_fixed(fixed, column) else { continue };
            if wanted.contains(face) && self.places.can_uncover(rule, face) {
                offer(Step::ColumnHome(column as u8));
            }
            if self.places.has_place(rule, rule.group(face)) {
                offer(Step::ColumnBuild(column as u8));
            }
        }
        for face in wanted.and(self.places.loose().once).iter() {
            if self.places.can_uncover(rule, face) {
                offer(Step::LooseHome(face));
            }
        }
    }

    /// The legal steps of a reachable talon card.
    pub fn talon_steps(&self, fixed: &FixedCards, index: u8) -> impl Iterator<Item = Step> + use<> {
        let (rule, face) = (fixed.rule, fixed.talon_card(index));
        let home = self.foundations.accept(face).then_some(Step::TalonHome(index));
        let fits = self.places.has_place(rule, rule.group(face));
        home.into_iter().chain(fits.then_some(Step::TalonBuild(index)))
    }

    /// A legal step that cannot turn a winnable board into a lost one.
    fn safe_table_step(&self, fixed: &FixedCards) -> Option<Step> {
        let safe = self.foundations.safe(fixed.variant);
        let can_go = |face| safe.contains(face) && self.places.can_uncover(fixed.rule, face);
        let loose = safe.and(self.places.loose().once).iter().find(|&face| can_go(face));
        loose.map(Step::LooseHome).or_else(|| {
            let column = (0..COLUMNS).find(|&c| self.top_fixed(fixed, c).is_some_and(can_go))?;
            Some(Step::ColumnHome(column as u8))
        })
    }

    pub fn safe_talon_step(&self, fixed: &FixedCards) -> Option<Step> {
        let top = self.talon.reachable().next()?;
        let is_safe = self.foundations.safe(fixed.variant).contains(fixed.talon_card(top));
        is_safe.then_some(Step::TalonHome(top))
    }

    /// Plays a legal step.
    pub fn play(&mut self, fixed: &FixedCards, step: Step) {
        let face = match step {
            Step::ColumnBuild(column) | Step::ColumnHome(column) => {
                self.lift_fixed(fixed, column.into())
            }
            Step::TalonBuild(index) | Step::TalonHome(index) => {
                self.talon.take(index);
                fixed.talon_card(index)
            }
            Step::LooseHome(face) => {
                self.places.remove_loose(fixed.rule, face);
                face
            }
        };
        match step {
            Step::ColumnBuild(_) | Step::TalonBuild(_) => self.places.add_loose(fixed.rule, face),
            Step::ColumnHome(_) | Step::TalonHome(_) | Step::LooseHome(_) => {
                self.foundations.add(face);
            }
        }
    }

    /// Plays a legal step and the safe table steps that follow, and reports each.
    pub fn advance(&mut self, fixed: &FixedCards, step: Step, mut report: impl FnMut(Step)) {
        let mut next = Some(step);
        while let Some(step) = next {
            self.play(fixed, step);
            report(step);
            next = self.safe_table_step(fixed);
        }
    }

    /// The board that [`Self::advance`] leads to.
    pub fn after(&self, fixed: &FixedCards, step: Step) -> Self {
        let mut next = *self;
        next.advance(fixed, step, drop);
        next
    }
}
