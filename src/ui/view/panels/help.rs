//! The rules of the game on the table, the controls, and some strategy.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::rules::Variant;
use crate::ui::model::command::Command;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::widgets::{scrolling, section};

const POINTER: [(&str, &str); 4] = [
    ("Click the stock", "Turn a card."),
    ("Click a card", "Send it, with the run on it, to its most sensible place."),
    ("Drag", "Move a card or a run. The piles that take it light up."),
    ("Hold the right button", "See a buried face-up card whole."),
];

const KEYS: [(&str, &str); 9] = [
    ("D or Space", "Turn a stock card."),
    (
        "1 to 7, W",
        "Pick up the run of that column, or the waste's card. The same key again shortens it.",
    ),
    ("then 1 to 7", "Put down the part that fits."),
    ("then F", "Send the top card to a foundation."),
    ("Escape", "Put the cards back, or close what is open."),
    ("Arrows, Enter", "Move the cursor; pick up and put down. Enter twice is a click."),
    ("H, then Enter", "Ask for a hint, and play it."),
    ("Tab", "Go through the toolbar and the panels. Page Up and Page Down scroll."),
    ("In a review", "Left and Right step, Home and End jump, and Enter plays on from there."),
];

pub fn show(ui: &mut Ui, variant: Variant) {
    scrolling(ui, "help", true, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        section(ui, &format!("The rules of {}", variant.title()));
        rules(variant).iter().for_each(|(name, text)| row(ui, name, text));
        section(ui, "Strategy");
        tips(variant).iter().for_each(|(name, text)| row(ui, name, text));
        section(ui, "With the pointer");
        POINTER.iter().for_each(|(name, text)| row(ui, name, text));
        section(ui, "With the keys");
        KEYS.iter().for_each(|(name, text)| row(ui, name, text));
        section(ui, "Shortcuts");
        for command in Command::ALL {
            if let Some(keys) = command.shortcut_text(ui.ctx()) {
                row(ui, &keys, command.describe().label.trim_end_matches('…'));
            }
        }
        section(ui, "Names");
        ui.label("Some sites call the any-suit game “Alternations”. The names here follow PySolFC, where that game is Breakwater.");
    });
}

fn row(ui: &mut Ui, name: &str, text: &str) {
    const NAME_WIDTH: f32 = 150.0;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.allocate_ui_with_layout(vec2(NAME_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(NAME_WIDTH);
            ui.label(RichText::new(name).font(strong(13.5)).color(palette(ui).weak));
        });
        ui.add(Label::new(text).wrap());
    });
}

fn rules(variant: Variant) -> [(&'static str, &'static str); 8] {
    let building = match variant {
        Variant::Alternation => "Build down in alternating colour: a red 6 goes on a black 7.",
        Variant::Breakwater => "Build down by rank: any 6 goes on any 7.",
        Variant::Interchange => "Build down in suit: the 6 of Hearts goes only on the 7 of Hearts.",
    };
    let gap = if variant == Variant::Interchange {
        "It takes only a King, or a run headed by one."
    } else {
        "It takes any card or run."
    };
    [
        (
            "Aim",
            "Move all 104 cards to the eight foundations. Each builds up in suit from Ace to King, and gives no card back.",
        ),
        (
            "The deal",
            "Seven columns of seven cards, with every other row face down. A card turns over when it is uncovered.",
        ),
        ("Columns", building),
        ("Runs", "A face-up run that follows the build rule moves as a unit, whole or in part."),
        ("An empty column", gap),
        (
            "The stock",
            "Its 55 cards are turned one at a time, once. The waste's top card, beside the stock, goes to a column or a foundation.",
        ),
        (
            "Stuck",
            "The stock is empty, and no moves turn a card, play a waste card or add to a foundation.",
        ),
        (
            "Results",
            "A game counts from your first move, and leaving it for a new deal is a loss. Undo, Restart and quitting are not. A game that the computer finishes is not your win.",
        ),
    ]
}

fn tips(variant: Variant) -> [(&'static str, &'static str); 4] {
    let own = match variant {
        Variant::Alternation => (
            "Keep a gap",
            "An empty column lets you lift a blocker off a run. Fill it only for a gain.",
        ),
        Variant::Breakwater => (
            "Keep a gap",
            "With an empty column, almost any waste card can be played. Fill it with high cards.",
        ),
        Variant::Interchange => (
            "Choose your deals",
            "Hardly any random deal of Interchange can be won. Easy and Hard deals always can.",
        ),
    };
    [
        (
            "Columns first",
            "Turn hidden cards and empty a column before you turn the stock. It never comes round again.",
        ),
        (
            "Watch the waste",
            "Low cards buried in it block the foundations. Play from it whenever you can.",
        ),
        (
            "Mind the twins",
            "Each card is there twice. Send up the copy that is in the way, and keep the other as a parent.",
        ),
        own,
    ]
}
