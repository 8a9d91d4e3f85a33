use crate::rules::{Card, IllegalMove};
use crate::text::{self, t};
use crate::ui::model::shell::{Event, Shell};

/// Why an input did nothing.
#[derive(Clone, Copy)]
pub enum Refusal {
    Illegal(IllegalMove),
    NoPlace(Card),
    NothingHeld,
    NothingSafe,
    OnFoundation,
    InReplay,
    StockInPuzzle,
}

impl Refusal {
    pub fn tell(self, shell: &mut Shell) {
        shell.events.push(Event::Refused);
        shell.remark(match self {
            Self::Illegal(cause) => text::illegal_move(cause),
            Self::NoPlace(card) => t!(refuse_no_place, card = text::card(card)),
            Self::NothingHeld => t!(refuse_nothing_held),
            Self::NothingSafe => t!(refuse_nothing_safe),
            Self::OnFoundation => t!(refuse_on_foundation),
            Self::StockInPuzzle => t!(refuse_stock_in_puzzle),
            Self::InReplay => t!(refuse_in_replay),
        });
    }
}
