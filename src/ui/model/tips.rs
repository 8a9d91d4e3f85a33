//! What the program offers unasked: the first game's tips, and a level that suits the player.

use strum::VariantArray;

use super::Model;
use crate::game::{DealKind, Game, Level, Origin, Record};
use crate::rules::{Column, Move};
use crate::store::{Results, Settings, Tip};

/// A tip goes by itself after this many moves.
const MOVES_TO_READ: u8 = 3;
/// So many results alike in a row bring the offer of another level.
const WINS_TO_GO_UP: usize = 3;
const LOSSES_TO_GO_DOWN: usize = 4;

#[derive(Default)]
pub struct Tips {
    /// With how many moves have been made under it.
    shown: Option<(Tip, u8)>,
    /// The level that the player's latest results suggest.
    pub suggested_level: Option<Level>,
}

impl Tips {
    pub fn shown(&self) -> Option<Tip> {
        self.shown.map(|(tip, _)| tip)
    }

    /// Those that the player has yet to read.
    pub(super) fn left<'a>(settings: &'a Settings, results: Option<&Results>) -> &'a [Tip] {
        let is_newcomer =
            results.is_some_and(|results| results.records.is_empty() && !results.has_backup);
        settings.tips_left.as_deref().unwrap_or(if is_newcomer { Tip::VARIANTS } else { &[] })
    }

    /// Returns whether a tip has come up.
    pub(super) fn show_if_due(&mut self, left: &[Tip], game: &Game) -> bool {
        if self.shown.is_some() {
            return false;
        }
        self.shown = left.iter().find(|&&tip| is_due(tip, game)).map(|&tip| (tip, 0));
        self.shown.is_some()
    }

    pub(super) fn hide(&mut self) {
        self.shown = None;
    }

    /// Counts a move. Returns whether the tip on show has now had its time.
    pub(super) fn is_read_after_move(&mut self, game: &Game) -> bool {
        let Some((tip, moves)) = &mut self.shown else { return false };
        *moves += 1;
        // The stock's tip must not wait behind the first while the stock is being turned.
        *moves == MOVES_TO_READ || *tip == Tip::Building && !game.position().waste().is_empty()
    }

    /// A run of results passes each length once, so an offer is not made again.
    pub(super) fn follow_result(&mut self, latest: &Record, records: &[Record], dealt: DealKind) {
        let own = records.iter().rev().filter(|record| {
            record.variant == latest.variant && DealKind::DEALT.contains(&record.origin.kind())
        });
        let is_alike =
            |record: &&Record| (record.origin, record.outcome) == (latest.origin, latest.outcome);
        let step = match (latest.is_win(), own.take_while(is_alike).count()) {
            (true, WINS_TO_GO_UP) => Some(1),
            (false, LOSSES_TO_GO_DOWN) => Some(-1),
            _ => None,
        };
        let played = Level::VARIANTS
            .iter()
            .position(|&level| latest.origin == Origin::Level(level) && dealt == level.into());
        let next = played.zip(step).and_then(|(place, step)| place.checked_add_signed(step));
        self.suggested_level = next.and_then(|place| Level::VARIANTS.get(place).copied());
    }
}

impl Model {
    pub(super) fn tips_left(&self) -> Vec<Tip> {
        Tips::left(&self.shell.settings, self.results.cache.results()).to_vec()
    }

    pub(super) fn close_tip(&mut self) {
        if let Some(read) = self.tips.shown() {
            self.set_tips(self.tips_left().into_iter().filter(|&tip| tip != read).collect());
        }
    }

    pub(super) fn end_tips(&mut self) {
        if !self.tips_left().is_empty() || self.tips.shown().is_some() {
            self.set_tips(Vec::new());
        }
    }

    pub(super) fn set_tips(&mut self, left: Vec<Tip>) {
        self.tips.hide();
        self.shell.change_settings(|settings| settings.tips_left = Some(left));
    }
}

/// Whether this is the moment at which a tip matters.
fn is_due(tip: Tip, game: &Game) -> bool {
    let position = game.position();
    match tip {
        Tip::Building => true,
        Tip::Stock => !position.waste().is_empty() || position.legal_moves() == [Move::Draw],
        Tip::EmptyColumn => Column::ALL.iter().any(|&column| position.column(column).is_empty()),
        Tip::Waste => position.waste().len() >= 4,
        Tip::HintAndUndo => game.move_count() >= 18,
    }
}
