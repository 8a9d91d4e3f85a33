//! A result as a message, and that message pasted into another player's game.

use tempfile::TempDir;

use super::{SUNDAY, open_deal};
use crate::game::{DealCode, DealKind, NextGame, Origin, Record, Transcript};
use crate::rules::Variant::{Alternation, Breakwater, Interchange};
use crate::text::{Language, in_language, share};
use crate::ui::model::{Command, Event, GamesAction};

/// A daily win, the loss of a numbered deal, and the loss of a made one.
fn results() -> Vec<Record> {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    model.play_daily(SUNDAY).win();
    model.act(GamesAction::Start(NextGame::chosen(Interchange, "7".parse().unwrap()))).draw(1);
    model.act(Command::NewGame).agree();
    model.games.dealer.maker = None;
    model.act(GamesAction::SwitchVariant(Alternation));
    model.act(GamesAction::Start(NextGame::Dealt(DealKind::Medium))).draw(1);
    model.act(Command::NewGame).agree().records()
}

#[test]
fn a_message_in_any_language_deals_the_same_cards_with_no_help_counted() {
    let (records, config) = (results(), TempDir::new().unwrap());
    let mut friend = open_deal(&config, Alternation, 900);
    assert_eq!(records.len(), 3);
    for language in Language::all() {
        for record in &records {
            let message = in_language(language, || share(record, 1));
            let quoted =
                format!("[21:04] Ann: beat this!\r\n> {}", message.replace('\n', "\r\n> "));
            for pasted in [message.replace('\n', " "), quoted, message] {
                let game = friend.act(GamesAction::Paste(pasted.clone())).game();
                assert_eq!(game.setup().deal, record.deal, "{pasted}");
                assert_eq!(game.variant(), record.variant, "{pasted}");
                assert_eq!(game.setup().origin.date(), record.origin.date(), "{pasted}");
                assert!(game.tally().help.is_empty() && game.move_count() == 0);
                friend.act(GamesAction::Start(NextGame::Dealt(DealKind::Random)));
            }
        }
    }
    assert!(friend.outcomes().is_empty());
}

#[test]
fn a_message_says_how_the_game_went() {
    let won = Record { seconds: 754, moves: 180, ..results().remove(0) };
    assert_eq!(
        share(&won, 1),
        "🃏 Breakwater · Daily deal, 3 Jan 2027 · Tough\n\
         🥇 Won in 12:34 and 180 moves, with no help and no undo\n\
         🟩🟩🟩🟩🟩🟩🟩🟩 104/104 §CGXWJ\n\
         Paste this message into Alternation to play the same cards:\n\
         breakwater/2027-01-03"
    );
}

#[test]
fn a_day_that_is_still_to_come_everywhere_is_refused() {
    let config = TempDir::new().unwrap();
    let mut model = open_deal(&config, Breakwater, 900);
    let events =
        std::mem::take(&mut model.act(GamesAction::Paste("breakwater/2027-01-06".into())).events);
    let is_refusal = |event: &Event| matches!(event, Event::Said(said) if said.contains("to come"));
    assert!(events.iter().any(is_refusal) && model.game().setup().origin == Origin::Chosen);
    let origin =
        model.act(GamesAction::Paste("breakwater/2027-01-04".into())).game().setup().origin;
    assert_eq!(origin.date(), SUNDAY.tomorrow().ok());
}

#[test]
fn a_message_with_any_one_change_deals_its_own_cards_or_is_refused() {
    let long = Record { deal: "987654321".parse().unwrap(), ..results().remove(1) };
    for record in results().iter().chain([&long]) {
        let (message, own): (Vec<char>, _) =
            (share(record, 2).chars().collect(), DealCode::of(record));
        for place in 0..message.len() {
            let (before, after) = message.split_at(place);
            let mut changed = vec![before.to_vec(), [before, &after[1..]].concat()];
            if let [first, second, rest @ ..] = after {
                changed.push([before, &[*second, *first], rest].concat());
            }
            for other in "07aQ -/.§\n\u{2011}".chars() {
                changed.extend([after, &after[1..]].map(|rest| [before, &[other], rest].concat()));
            }
            for text in changed.iter().map(String::from_iter) {
                assert!(Transcript::parse(&text, Alternation).is_err(), "{text}");
                assert!(
                    DealCode::find_in(&text).ok().flatten().is_none_or(|code| code == own),
                    "{text}"
                );
            }
        }
    }
}
