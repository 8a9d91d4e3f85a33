//! A deck's cards before it is added, with whatever its files leave for the player to say.

use std::path::PathBuf;

use egui::{Direction, Image, Layout, TextureHandle, Ui, vec2};

use crate::rules::Suit;
use crate::text::{self, t};
use crate::theme::{Answers, Grid, RankOrder};
use crate::ui::model::{Actions, ShellAction, ThemesAction};
use crate::ui::services::textures::upload;
use crate::ui::services::theme_files::SeenDeck;
use crate::ui::view::widgets::{
    buttons, dropdown, focus_by_default, note, primary_button, segmented,
};

#[derive(Default)]
pub struct AddDeck {
    /// With what it was drawn from.
    sheet: Option<(PathBuf, Answers, TextureHandle)>,
}

impl AddDeck {
    pub fn show(&mut self, ui: &mut Ui, deck: &SeenDeck, actions: &mut Actions) {
        self.sheet.take_if(|(path, answers, _)| (&*path, *answers) != (&deck.path, deck.answers));
        let (.., sheet) = self.sheet.get_or_insert_with(|| {
            (deck.path.clone(), deck.answers, upload(ui.ctx(), &deck.sheet))
        });
        if let Some(warning) = &deck.warning {
            note(ui, warning.to_string());
        }
        let answers = ask(ui, deck);
        if answers != deck.answers {
            actions.push(ThemesAction::SeeDeckAgain(deck.path.clone(), answers));
        }
        let room = ui.available_size() - vec2(0.0, 56.0);
        ui.allocate_ui_with_layout(
            room,
            Layout::centered_and_justified(Direction::TopDown),
            |ui| {
                ui.add(
                    Image::new(&*sheet)
                        .fit_to_exact_size(room)
                        .corner_radius(8)
                        .alt_text(deck.title()),
                )
            },
        );
        buttons(ui, |ui| {
            let mut add = primary_button(ui, &t!(add_deck_confirm));
            // An Enter out of habit must not pass for the player's answer.
            if !deck.questions.are_open() {
                add = focus_by_default(add);
            }
            if add.clicked() {
                actions.push(ThemesAction::AddDeck(deck.path.clone(), deck.answers));
            }
            if ui.button(t!(cancel)).clicked() {
                actions.push(ShellAction::ShowDialog(None));
            }
        });
    }
}

fn ask(ui: &mut Ui, deck: &SeenDeck) -> Answers {
    let (mut answers, questions) = (deck.answers, deck.questions);
    if deck.titles.len() > 1 {
        let mut chosen = answers.deck;
        let name = t!(add_deck_several, decks = deck.titles.len());
        let titles = Vec::from_iter(deck.titles.iter().cloned().enumerate());
        ui.horizontal(|ui| {
            dropdown(ui, &mut chosen, &name, &titles, false);
            ui.label(&name);
        });
        if chosen != answers.deck {
            return Answers { deck: chosen, ..Answers::default() };
        }
    }
    if !questions.are_open() {
        return answers;
    }
    note(ui, t!(add_deck_order_note));
    if let Some(grid) = questions.grid {
        let chosen = ask_grid(ui, grid);
        if chosen != grid {
            answers.grid = Some(chosen);
        }
    }
    ui.horizontal_wrapped(|ui| {
        let orders: Vec<_> = questions.ranks.iter().map(|&order| (order, ranks(order))).collect();
        ui.label(t!(add_deck_ranks));
        segmented(ui, &mut answers.ranks, &orders, None);
        if questions.turns {
            ui.checkbox(&mut answers.suits_take_turns, t!(add_deck_turns));
        }
    });
    if questions.suits {
        ui.horizontal_wrapped(|ui| {
            ui.label(t!(add_deck_suits));
            for shown in Suit::ALL {
                ask_suit(ui, shown, &mut answers);
            }
        });
    }
    answers
}

fn ask_grid(ui: &mut Ui, grid: Grid) -> Grid {
    const MOST_CELLS: u32 = 20;
    type Field = fn(&mut Grid) -> &mut u32;
    let fields: [(String, Field); 4] = [
        (t!(add_deck_across), |grid| &mut grid.columns),
        (t!(add_deck_down), |grid| &mut grid.rows),
        (t!(add_deck_skip_columns), |grid| &mut grid.skipped_columns),
        (t!(add_deck_skip_rows), |grid| &mut grid.skipped_rows),
    ];
    let mut chosen = grid;
    ui.horizontal_wrapped(|ui| {
        for (name, field) in fields {
            let current = *field(&mut { grid });
            ui.menu_button(t!(named_value, name = name, value = current), |ui| {
                for count in 0..=MOST_CELLS {
                    let mut other = grid;
                    *field(&mut other) = count;
                    if other.holds_a_pack()
                        && ui.selectable_label(count == current, count.to_string()).clicked()
                    {
                        chosen = other;
                    }
                }
            });
        }
    });
    chosen
}

/// The preview has a row for each suit. Saying that one shows another suit swaps the two.
fn ask_suit(ui: &mut Ui, shown: Suit, answers: &mut Answers) {
    let row = t!(add_deck_row, row = shown.index() + 1, suit = text::suit(shown));
    let menu = ui.menu_button(row, |ui| {
        Suit::ALL
            .into_iter()
            .filter(|&suit| suit != shown)
            .find(|&suit| ui.button(t!(add_deck_row_is, suit = text::suit(suit))).clicked())
    });
    if let Some(Some(meant)) = menu.inner {
        answers.swap_suits(shown, meant);
    }
}

fn ranks(order: RankOrder) -> String {
    match order {
        RankOrder::AceToKing => "A 2 … Q K".into(),
        RankOrder::TwoToAce => "2 3 … K A".into(),
        RankOrder::AceThenKingDown => "A K … 3 2".into(),
        RankOrder::WithKnights => t!(add_deck_knights),
    }
}
