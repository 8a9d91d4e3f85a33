use alternation::internal::{Cancel, daily};
use alternation::rules::Variant;
use egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;

use super::driver::{CTRL, Window};
use crate::reference::won_game;
use crate::scratch;

impl Window {
    /// Clicks a control, and returns what that puts on the clipboard.
    /// Takes a `choice` from the menu of a Share `button`.
    fn copy_with(&mut self, button: &str, choice: &str) -> String {
        self.click(button).harness.get_by_label(choice).click_accesskit();
        loop {
            self.harness.step();
            match &self.harness.output().platform_output.commands[..] {
                [OutputCommand::CopyText(text)] => return text.clone(),
                _ => assert!(self.harness.state().is_busy(), "nothing was copied"),
            }
        }
    }
}

#[test]
fn one_click_plays_todays_deal_and_its_win_shows_the_medal_and_the_streak() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Breakwater, &"900".parse().unwrap());
    let win = daily::deal(Variant::Breakwater, daily::today(), &Cancel::default()).unwrap().line;
    window.click("Play today's deal").expect("Breakwater: Daily deal, ");
    window.type_keys("d").chord(CTRL, Key::Z).type_moves(&win).expect("You won!");
    window.expect("Silver medal").expect("Your streak is 1 day.").expect("Won with no help.");
    window.click("Calendar").expect("Silver medal: 1").expect("For gold, win it again");
    assert!(window.press(Key::Escape).lacks("Play today's deal"));
    window
        .chord(CTRL, Key::L)
        .click("Interchange: Today")
        .expect("Your streak is 1 day.")
        .expect("Silver medal: 0");
    window.click("Play").expect("Interchange: Daily deal, ");
}

#[test]
fn after_winning_a_past_day_the_calendar_opens_on_that_day() {
    let (config, day) = (scratch(), jiff::civil::date(2024, 2, 5));
    let mut window = Window::resume(config.path());
    let win = daily::deal(Variant::Breakwater, day, &Cancel::default()).unwrap().line;
    window.queue(Event::Paste(format!("breakwater/{day}"))).settle().type_moves(&win);
    window.click("Calendar").expect("February 2024").expect("Gold medal: 1");
}

#[test]
fn a_lost_game_is_shared_from_the_history_and_a_friend_can_type_it_in() {
    let (config, elsewhere, game) = (scratch(), scratch(), won_game(Variant::Breakwater));
    let mut window = Window::deal(config.path(), game.variant, &game.deal);
    window.type_keys("d").chord(CTRL, Key::N).press(Key::Enter).click("Statistics");
    let message = window.click("History").copy_with("Share: Deal #1", "Copy the result");
    assert!(message.contains("Lost after"), "{message}");
    let moves = window.settle().copy_with("Share: Deal #1", "Copy the deal and every move");
    assert_eq!(moves, "game: breakwater\ndeal: 1\nmoves: d\n");
    let mut friend = Window::resume(elsewhere.path());
    friend.chord(CTRL, Key::G).queue(Event::Paste(message)).settle().press(Key::Enter);
    assert_eq!(*friend.position(), game.opening());
}

#[test]
fn no_button_of_the_toolbar_moves_as_a_game_goes_on_or_the_daily_deal_is_played() {
    let config = scratch();
    let mut window = Window::deal(config.path(), Variant::Breakwater, &"900".parse().unwrap());
    let places = |window: &Window| {
        ["Undo", "Hint", "Coach", "Build rule: Breakwater", "Statistics"]
            .map(|name| window.place_of(name))
    };
    let first = places(&window);
    assert!(["Undo\n", "Coach\n"].iter().all(|word| window.painted_words().contains(word)));
    assert_eq!(places(window.type_keys(&"d".repeat(12))), first);
    assert_eq!(places(window.click("Play today's deal")), first);
}
