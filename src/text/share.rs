//! A finished game as a few lines for a chat.

use std::time::Duration;

use super::{clock, deal_title, difficulty, t, variant};
use crate::game::{DealCode, Medal, Record};
use crate::rules::CARD_COUNT;

/// In the bar that shows how far the game got: one for each foundation's worth of cards.
const SQUARES: usize = 8;

pub fn share(record: &Record, try_number: usize) -> String {
    let day_level = record.origin.date().map(difficulty);
    let title = [
        Some(variant(record.variant)),
        Some(deal_title(record.origin, &record.deal)),
        day_level,
        which_try(try_number),
    ];
    let title: Vec<String> = title.into_iter().flatten().collect();
    let (time, moves) = (clock(Duration::from_secs(record.seconds.into())), record.moves);
    let (sign, result) = match Medal::of(record) {
        Some(medal) => (
            sign(medal),
            t!(share_won, time = time, moves = moves, how = t!(share_how, medal = medal.key())),
        ),
        None => ('⏳', t!(share_lost, time = time, moves = moves)),
    };
    let filled = (usize::from(record.cards_home) * SQUARES / CARD_COUNT).min(SQUARES);
    let code = DealCode::of(record);
    let bar = "🟩".repeat(filled) + &"⬜".repeat(SQUARES - filled);
    [
        format!("🃏 {}", title.join(" · ")),
        format!("{sign} {result}"),
        format!("{bar} {} {}", t!(home_count, cards = record.cards_home), code.seal()),
        t!(share_invitation),
        code.to_string(),
    ]
    .join("\n")
}

/// Nothing is said of a first try.
pub fn which_try(number: usize) -> Option<String> {
    (number > 1).then(|| t!(try_number, number = number))
}

fn sign(medal: Medal) -> char {
    match medal {
        Medal::Gold => '🥇',
        Medal::Silver => '🥈',
        Medal::Bronze => '🥉',
    }
}
