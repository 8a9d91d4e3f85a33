//! Counts the cards that the player has not seen yet, from those that are face up.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::controls::{Control, Controls};
use super::note::close_corner;
use super::stack::Measured;
use crate::rules::{Card, Colour, Position, Rank, Suit};
use crate::text::{self, t};
use crate::ui::model::Command;
use crate::ui::view::card_words::CardWords;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::table::Pile;

/// A suit's sign and its thirteen ranks.
const CELLS_IN_A_SUIT: f32 = 14.0;
const ROW: f32 = 17.0;
const TITLE: f32 = 20.0;
/// From this width on, the red suits stand beside the black.
const ROOM_FOR_TWO_SUITS: f32 = 400.0;

/// How many copies of each card are not face up, in the order of [`Card::all`].
fn count(position: &Position) -> [u8; 52] {
    let mut unseen = [2; 52];
    for held in Pile::all().flat_map(|pile| pile.cards(position)).filter(|held| held.face_up) {
        unseen[held.card.index()] -= 1;
    }
    unseen
}

pub fn total(position: &Position) -> String {
    t!(unseen_total, cards = count(position).iter().sum::<u8>())
}

pub(super) fn measure(position: &Position, width: f32) -> Measured<'static> {
    let (title, unseen) = (total(position), count(position));
    let across = if width < ROOM_FOR_TWO_SUITS { 1 } else { 2 };
    let height = TITLE + ROW * (1 + Suit::ALL.len() / across) as f32;
    Measured::new(t!(unseen_cards), height, move |ui, rect, actions| {
        let size = if width < 180.0 { 11.0 } else { 13.0 };
        CardWords::new(ui, &title, strong(size), palette(ui).text, f32::INFINITY)
            .show(ui, rect.min);
        grid(ui, rect.with_min_y(rect.top() + TITLE).expand2(vec2(3.0, 0.0)), across, unseen);
        let close = Control::Small(Icon::Close, t!(close), Command::UnseenCards.into());
        Controls::new(ui, [close], width).show(ui, close_corner(rect), actions);
    })
}

/// With so many suits `across`.
fn grid(ui: &Ui, room: Rect, across: usize, unseen: [u8; 52]) {
    let (pitch, down) = (CELLS_IN_A_SUIT + 0.5, Suit::ALL.len() / across);
    let size = vec2(room.width() / (pitch * across as f32 - 0.5), ROW);
    let (palette, font) = (palette(ui), FontId::proportional((size.x * 0.8).clamp(8.5, 11.5)));
    let cell = |suit: Suit, column: u8| {
        let place = vec2(
            f32::from(column) + pitch * (suit.index() / down) as f32,
            (suit.index() % down + 1) as f32,
        );
        Rect::from_min_size(room.min + place * size, size).shrink2(vec2(0.5, 1.0))
    };
    for suit in Suit::ALL {
        let mark =
            Rect::from_center_size(cell(suit, 0).center(), Vec2::splat(size.x.round().min(14.0)));
        let ink = if suit.colour() == Colour::Red { palette.red_suit } else { palette.text };
        Icon::Suit(suit).image(ui.ctx(), mark.width()).tint(ink).paint_at(ui, mark);
    }
    for (suit, rank) in Suit::ALL
        .into_iter()
        .step_by(down)
        .flat_map(|suit| Rank::all().map(move |rank| (suit, rank)))
    {
        let heading = cell(suit, rank.number()).center() - vec2(0.0, size.y);
        ui.painter().text(
            heading,
            Align2::CENTER_CENTER,
            text::rank_letter(rank),
            font.clone(),
            palette.weak,
        );
    }
    for card in Card::all() {
        let (rect, copies) = (cell(card.suit(), card.rank().number()), unseen[card.index()]);
        let name = || {
            WidgetInfo::labeled(
                Role::Label,
                true,
                t!(unseen_copies, card = text::card(card), copies = copies),
            )
        };
        ui.interact(rect, ui.scope_id().with(card), Sense::hover()).widget_info(name);
        if copies == 0 {
            ui.painter().circle_filled(rect.center(), 1.5, palette.border);
            continue;
        }
        let (fill, ink) = if copies == 2 {
            (palette.accent, palette.on_accent)
        } else {
            (palette.hovered, palette.text)
        };
        ui.painter().rect_filled(rect, 3, fill);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, copies, font.clone(), ink);
    }
}
