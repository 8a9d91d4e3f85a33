//! The table for screen readers. A face-down card is never named.

use egui::accesskit::{self, Live, Role};
use egui::os::OperatingSystem;
use egui::{Id, Rect, Sense, Ui, WidgetInfo};

use super::aim::Run;
use super::kinship::{pile_of_twin, piles_for};
use super::pile::Cursor;
use super::{Layout, Pile};
use crate::rules::{Move, Position, Suit, TableCard};
use crate::text::{self, t};
use crate::ui::model::Action;
use crate::ui::view::widgets::focused_control;

fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Stock => t!(pile_stock),
        Pile::Waste => t!(pile_waste),
        Pile::Foundation(place) => {
            t!(pile_foundation, suit = Suit::ALL[place / 2].key(), copy = place % 2 + 1)
        }
        Pile::Column(column) => t!(pile_column, column = column.to_string()),
    }
}

/// A pile, and its card at `depth`.
pub fn describe_pile(pile: Pile, depth: u8, position: &Position) -> String {
    let (name, cards) = (pile_name(pile), pile.cards(position));
    match cards.iter().rev().nth(usize::from(depth).saturating_sub(1)) {
        Some(&held) if pile == Pile::Waste && depth > 1 => describe_buried(held, depth, position),
        Some(held) if held.face_up => {
            t!(pile_at_card, pile = name, cards = cards.len(), card = text::card(held.card))
        }
        Some(_) if pile != Pile::Stock => t!(pile_at_hidden, pile = name, cards = cards.len()),
        _ => t!(pile_size, pile = name, cards = cards.len()),
    }
}

/// All that pointing at its chip shows.
fn describe_buried(held: TableCard, depth: u8, position: &Position) -> String {
    let piles: Vec<String> = piles_for(held.card, position).map(pile_name).collect();
    let mut sentences = vec![t!(buried_card, card = text::card(held.card), above = depth - 1)];
    if !piles.is_empty() {
        sentences.push(t!(buried_places, piles = text::list(piles)));
    }
    sentences
        .extend(pile_of_twin(held, position).map(|pile| t!(buried_twin, pile = pile_name(pile))));
    sentences.join(" ")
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
        node.set_label(t!(card_table));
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
            ui.data_mut(|data| data.insert_temp(table, Some(id)));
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
            t!(pile_size, pile = &name, cards = places.len()),
        ) {
            action = (pile == Pile::Stock).then_some(Move::Draw.into());
        }
        let shows = |depth: u8| depth == 1 || matches!(pile, Pile::Column(_));
        for (place, height) in
            places.iter().zip(1_u8..).filter(|(place, _)| place.held.face_up && shows(place.depth))
        {
            let label = t!(
                card_in_pile,
                card = text::card(place.held.card),
                pile = &name,
                place = height,
                cards = places.len()
            );
            if add((pile, place.depth), place.rect, Role::Button, label) {
                action = pile
                    .source()
                    .map(|from| Run { from, count: place.depth }.send_to_best_place(position));
            }
        }
        for chip in layout.chips.iter().rev().filter(|chip| chip.pile == pile) {
            add(
                (pile, chip.depth),
                chip.rect,
                Role::Label,
                describe_buried(chip.held, chip.depth, position),
            );
        }
    }
    action
}

/// Has `text` read out whenever it changes, or while it `is_news`. Call it once the focus is settled.
pub fn announce(ui: &Ui, table: Id, text: &str, is_news: bool) {
    let (ctx, status) = (ui.ctx(), Id::unique("announcement"));
    ui.interact(
        Rect::from_min_size(ui.max_rect().min, egui::Vec2::splat(1.0)),
        status,
        Sense::hover(),
    );
    // Orca 43 ignores live regions, but reads out a new description of the focus.
    let is_for_orca = ctx.os() == OperatingSystem::Nix;
    let is_heard = ctx.accesskit_node_builder(status, |node| {
        node.set_role(Role::Status);
        node.set_live(if is_for_orca { Live::Off } else { Live::Polite });
        node.set_label(text);
    });
    let cursor: Option<Id> = ctx.data_mut(|data| data.remove_temp::<Option<Id>>(table)).flatten();
    if is_heard.is_some()
        && is_for_orca
        && is_news
        && let Some(focus) = focused_control(ctx)
    {
        let focus = cursor.filter(|_| focus == table).unwrap_or(focus);
        ctx.accesskit_node_builder(focus, |node| node.set_description(text));
    }
}
