//! The table for screen readers. A face-down card is never named.

use egui::accesskit::{self, Live, Role};
use egui::{Id, Rect, Sense, Ui, WidgetInfo};

use super::aim::Run;
use super::keyboard::Cursor;
use super::{Layout, Pile};
use crate::rules::{Move, Position, Suit};
use crate::ui::model::action::Action;
use crate::ui::model::words::counted;

fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Stock => "Stock".into(),
        Pile::Waste => "Waste".into(),
        Pile::Foundation(place) => {
            format!("{} foundation {}", Suit::ALL[place / 2].name(), place % 2 + 1)
        }
        Pile::Column(column) => format!("Column {column}"),
    }
}

/// A pile, and its card at `depth`.
pub fn describe_pile(pile: Pile, depth: u8, position: &Position) -> String {
    let cards = pile.cards(position);
    let size = format!("{}, {}", pile_name(pile), counted(cards.len(), "card"));
    match cards.iter().rev().nth(usize::from(depth).saturating_sub(1)) {
        Some(held) if held.face_up => format!("{size}: {}", held.card.name()),
        Some(_) if pile != Pile::Stock => format!("{size}: face down"),
        _ => size,
    }
}

/// Adds a node for each pile and each face-up card, if a screen reader is listening. Activating
/// one is a click on it.
pub fn describe_table(
    ui: &Ui,
    table: Id,
    position: &Position,
    layout: &Layout,
    cursor: Option<Cursor>,
) -> Option<Action> {
    ui.ctx().accesskit_node_builder(table, |node| {
        node.set_role(Role::Application);
        node.set_label("Card table");
    })?;
    let mut action = None;
    let add = |spot: (Pile, u8), rect: Rect, role: Role, label: String| {
        let id = table.with(spot);
        ui.interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(role, true, &label));
        if role == Role::Button {
            ui.ctx().accesskit_node_builder(id, |node| node.add_action(accesskit::Action::Click));
        }
        if cursor
            .is_some_and(|cursor| cursor.pile == spot.0 && (spot.1 == 0 || spot.1 == cursor.depth))
        {
            ui.ctx().accesskit_node_builder(table, |node| {
                node.set_active_descendant(id.accesskit_id())
            });
        }
        ui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click))
    };
    for pile in Pile::all() {
        let name = pile_name(pile);
        let places: Vec<_> = layout.run(pile, u8::MAX).collect();
        let role = if pile == Pile::Stock { Role::Button } else { Role::Group };
        if add(
            (pile, 0),
            layout.outline(pile, u8::MAX),
            role,
            format!("{name}, {}", counted(places.len(), "card")),
        ) {
            action = (pile == Pile::Stock).then_some(Action::Play(Move::Draw));
        }
        let shows = |depth: u8| depth == 1 || pile.source().is_some();
        for (place, height) in
            places.iter().zip(1..).filter(|(place, _)| place.held.face_up && shows(place.depth))
        {
            let label =
                format!("{}, {name}, card {height} of {}", place.held.card.name(), places.len());
            if add((pile, place.depth), place.rect, Role::Button, label) {
                action = pile
                    .source()
                    .map(|from| Run { from, count: place.depth }.send_to_best_place(position));
            }
        }
    }
    action
}

/// A live region, which is read out whenever its text changes.
pub fn announce(ui: &Ui, text: &str) {
    let id = Id::unique("announcement");
    ui.interact(Rect::from_min_size(ui.max_rect().min, egui::Vec2::splat(1.0)), id, Sense::hover());
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}
