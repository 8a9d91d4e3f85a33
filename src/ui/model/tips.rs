//! The first game's tips: which one is due, and when it has been read.

use strum::VariantArray;

use super::Model;
use super::event::Event;
use crate::rules::{Column, Move, Status};
use crate::store::{Settings, Tip};

/// A tip goes by itself after this many moves.
const MOVES_TO_READ: u8 = 3;

impl Model {
    fn tips_left(&self) -> &[Tip] {
        let is_newcomer = self
            .results
            .results()
            .is_some_and(|results| results.records.is_empty() && !results.has_backup);
        self.settings.tips_left.as_deref().unwrap_or(if is_newcomer { Tip::VARIANTS } else { &[] })
    }

    /// Whether this is the moment at which a tip matters.
    fn is_due(&self, tip: Tip) -> bool {
        let position = self.position();
        match tip {
            Tip::Building => true,
            Tip::Stock => !position.waste().is_empty() || position.legal_moves() == [Move::Draw],
            Tip::EmptyColumn => {
                Column::ALL.iter().any(|&column| position.column(column).is_empty())
            }
            Tip::Waste => position.waste().len() >= 4,
            Tip::HintAndUndo => self.game().move_count() >= 18,
        }
    }

    pub(super) fn poll_tips(&mut self) {
        if self.tip.is_none() && self.takes_moves() && self.game().status() == Status::Playing {
            self.tip = self.tips_left().iter().find(|&&tip| self.is_due(tip)).map(|&tip| (tip, 0));
            self.events.extend(self.tip.map(|_| Event::TipShown));
        }
    }

    pub(super) fn count_move_under_tip(&mut self) {
        let Some((tip, moves)) = &mut self.tip else { return };
        *moves += 1;
        // The stock's tip must not wait behind the first while the stock is being turned.
        let is_overtaken =
            *tip == Tip::Building && !self.session.game().position().waste().is_empty();
        if *moves == MOVES_TO_READ || is_overtaken {
            self.close_tip();
        }
    }

    pub(super) fn close_tip(&mut self) {
        if let Some((read, _)) = self.tip {
            self.set_tips(self.tips_left().iter().copied().filter(|&tip| tip != read).collect());
        }
    }

    pub(super) fn end_tips(&mut self) {
        if !self.tips_left().is_empty() || self.tip.is_some() {
            self.set_tips(Vec::new());
        }
    }

    pub(super) fn show_tips_again(&mut self) {
        self.panels.dialog = None;
        self.set_tips(Tip::VARIANTS.to_vec());
    }

    fn set_tips(&mut self, tips: Vec<Tip>) {
        self.tip = None;
        self.change_settings(Settings { tips_left: Some(tips), ..self.settings.clone() });
    }
}
