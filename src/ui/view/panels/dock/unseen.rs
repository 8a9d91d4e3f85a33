//! Counts the cards that the player has not seen yet, from those that are face up.

use egui::accesskit::Role;
use egui::{Align2, FontId, Order, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::Dock;
use super::bar::{CONTROL_HEIGHT, Control, show_controls};
use crate::rules::{Card, Colour, Position, Rank, Suit};
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{palette, strong};
use crate::ui::view::table::Pile;

/// Two suits side by side, each a pip and thirteen ranks, with a gap between them.
const CELLS_ACROSS: f32 = 28.5;
const CELL: Vec2 = vec2(20.0, 18.0);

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

pub(super) fn show(dock: &mut Dock, position: &Position, actions: &mut Vec<Action>) {
    let title =
        dock.ui.painter().layout(total(position), strong(12.5), palette(dock.ui).text, 76.0);
    let beside = title.size().x + CONTROL_HEIGHT + 12.0;
    let size = vec2(dock.width(CELLS_ACROSS * CELL.x + beside), 3.0 * CELL.y);
    dock.add(&t!(unseen_cards), Order::Middle, size, |ui, rect| {
        let label = Align2::LEFT_CENTER.align_size_within_rect(title.size(), rect);
        ui.new_child(UiBuilder::new().max_rect(label)).label(title);
        let room =
            rect.with_min_x(label.right() + 8.0).with_max_x(rect.right() - CONTROL_HEIGHT - 4.0);
        grid(ui, room, count(position));
        let close = Control::Small(Icon::Close, t!(close), Command::UnseenCards.into());
        show_controls(ui, vec![close], Align2::RIGHT_CENTER, rect, actions);
    });
}

fn grid(ui: &Ui, room: Rect, unseen: [u8; 52]) {
    let (palette, size, font) =
        (palette(ui), vec2(room.width() / CELLS_ACROSS, CELL.y), FontId::proportional(11.5));
    // The black suits are on the left and the red on the right.
    let cell = |suit: Suit, column: u8| {
        let place = vec2(
            f32::from(column) + 14.5 * (suit.index() / 2) as f32,
            (suit.index() % 2 + 1) as f32,
        );
        Rect::from_min_size(room.min + place * size, size).shrink(1.0)
    };
    for suit in Suit::ALL {
        let mark = Rect::from_center_size(cell(suit, 0).center(), Vec2::splat(14.0));
        let ink = if suit.colour() == Colour::Red { palette.bad } else { palette.text };
        Icon::Suit(suit).image(ui.ctx(), mark.width()).tint(ink).paint_at(ui, mark);
    }
    for (suit, rank) in [Suit::Clubs, Suit::Hearts]
        .into_iter()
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
