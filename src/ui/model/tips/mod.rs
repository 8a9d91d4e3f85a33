//! What the program offers unasked: the first game's tips, and a level that suits the player.

use strum::VariantArray;

use super::shell::{Event, Shell};
use crate::game::{DealKind, Game, Level, Origin, Record};
use crate::rules::{Column, Move};
use crate::store::{Results, Tip};

/// A tip goes by itself after this many moves.
const MOVES_TO_READ: u8 = 3;
/// So many results alike in a row bring the offer of another level.
const WINS_TO_GO_UP: usize = 3;
const LOSSES_TO_GO_DOWN: usize = 4;

#[cfg_attr(test, derive(strum::EnumCount))]
pub enum TipsAction {
    Close,
    Skip,
    ShowAgain,
    DismissSuggestion,
}

#[derive(Default)]
pub struct Tips {
    /// With how many moves have been made under it.
    shown: Option<(Tip, u8)>,
    /// The level that the player's latest results suggest.
    pub suggested_level: Option<Level>,
    /// No result is on record, or has ever been.
    is_newcomer: bool,
}

impl Tips {
    pub fn shown(&self) -> Option<Tip> {
        self.shown.map(|(tip, _)| tip)
    }

    pub(super) fn update(&mut self, action: TipsAction, shell: &mut Shell) {
        let mut left = self.left(shell).to_vec();
        match action {
            TipsAction::Close => left.retain(|&tip| Some(tip) != self.shown()),
            TipsAction::Skip => left.clear(),
            TipsAction::ShowAgain => (left, shell.panels.dialog) = (Tip::VARIANTS.to_vec(), None),
            TipsAction::DismissSuggestion => return self.suggested_level = None,
        }
        self.shown = None;
        if left != self.left(shell) {
            shell.change_settings(|settings| settings.tips_left = Some(left));
        }
    }

    /// Brings up a tip that is due.
    pub(super) fn poll(&mut self, game: &Game, shell: &mut Shell) {
        if self.shown.is_none()
            && let Some(&tip) = self.left(shell).iter().find(|&&tip| is_due(tip, game))
        {
            self.shown = Some((tip, 0));
            shell.events.push(Event::TipShown);
        }
    }

    pub(super) fn follow_event(&mut self, event: &Event, game: &Game, shell: &mut Shell) {
        if let Event::Moved(..) | Event::Undone(_) | Event::Redone(..) | Event::Jumped = event {
            self.suggested_level = None;
        }
        let (Event::Moved(..), Some((tip, moves))) = (event, &mut self.shown) else { return };
        *moves += 1;
        // The stock's tip must not wait behind the first while the stock is being turned.
        if *moves == MOVES_TO_READ || *tip == Tip::Building && !game.position().waste().is_empty() {
            self.update(TipsAction::Close, shell);
        }
    }

    pub(super) fn follow_results(&mut self, results: Option<&Results>) {
        self.is_newcomer =
            results.is_some_and(|all| all.records.is_empty() && !all.has_backup && all.is_whole());
    }

    /// A run of results passes each length once, so an offer is not made again.
    pub(super) fn follow_result(&mut self, latest: &Record, records: &[Record], shell: &mut Shell) {
        self.update(TipsAction::Skip, shell);
        let dealt = shell.settings.new_deals;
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

    /// Those that the player has yet to read.
    fn left<'a>(&self, shell: &'a Shell) -> &'a [Tip] {
        shell.settings.tips_left.as_deref().unwrap_or(if self.is_newcomer {
            Tip::VARIANTS
        } else {
            &[]
        })
    }
}

/// Whether this is the moment at which a tip matters.
fn is_due(tip: Tip, game: &Game) -> bool {
    let position = game.position();
    match tip {
        Tip::Building => true,
        Tip::Stock if position.stock().is_empty() => false,
        Tip::Stock => !position.waste().is_empty() || position.legal_moves() == [Move::Draw],
        Tip::EmptyColumn => Column::ALL.iter().any(|&column| position.column(column).is_empty()),
        Tip::Waste => position.waste().len() >= 4,
        Tip::HintAndUndo => game.move_count() >= 18,
    }
}
