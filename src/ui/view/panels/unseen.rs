//! Counts the cards that the player has not seen yet, from those that are face up.

use egui::accesskit::Role;
use egui::{Align2, Area, FontId, Id, Margin, Rect, RichText, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::rules::{Card, Colour, Position, Rank, Suit};
use crate::text::{self, t};
use crate::ui::model::action::Action;
use crate::ui::model::command::Command;
use crate::ui::model::state::State;
use crate::ui::view::icons::Icon;
use crate::ui::view::style::{floating, palette, strong};
use crate::ui::view::table::Pile;
use crate::ui::view::widgets::close_button;

/// How many copies of each card are not face up, in the order of [`Card::all`].
fn count(position: &Position) -> [u8; 52] {
    let mut unseen = [2; 52];
    for held in Pile::all().flat_map(|pile| pile.cards(position)).filter(|held| held.face_up) {
        unseen[held.card.index()] -= 1;
    }
    unseen
}

pub fn show(ui: &Ui, state: &State, table: Rect, actions: &mut Vec<Action>) {
    let (unseen, palette) = (count(state.position()), palette(ui));
    // About as wide as the waste's tray, whose lower end it covers until it is dragged away.
    let side = (table.width().min(table.height() * 1.6) / 52.0).clamp(15.5, 26.0);
    let corner =
        if state.settings.left_handed { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
    let area = Area::new(Id::unique(("unseen", corner)))
        .pivot(corner)
        .default_pos(corner.pos_in_rect(&table.shrink(6.0)))
        .constrain_to(table);
    area.accessible_name(t!(unseen_cards)).show(ui.ctx(), |ui| {
        floating(ui.ctx(), Margin { top: 2, ..Margin::same(8) }).show(ui, |ui| {
            ui.set_width(side * 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                ui.label(
                    RichText::new(t!(unseen_total, cards = unseen.iter().sum::<u8>()))
                        .font(strong(13.0)),
                );
                actions.extend(close_button(ui).clicked().then_some(Command::UnseenCards.into()));
            });
            let (id, grid) = ui.allocate_space(vec2(14.0, 5.0) * side + vec2(0.0, 10.0));
            let cell = |column: usize, row: usize| {
                Rect::from_min_size(
                    grid.min + vec2(column as f32 * side, row as f32 * (side + 2.0)),
                    vec2(side, side + 2.0),
                )
            };
            let font = FontId::proportional((side * 0.62).clamp(11.0, 14.0));
            for rank in Rank::all() {
                let name = text::rank_letter(rank);
                ui.painter().text(
                    cell(rank.number().into(), 0).center(),
                    Align2::CENTER_CENTER,
                    name,
                    font.clone(),
                    palette.weak,
                );
            }
            for suit in Suit::ALL {
                let mark = Rect::from_center_size(
                    cell(0, suit.index() + 1).center(),
                    Vec2::splat(side - 3.0),
                );
                let ink = if suit.colour() == Colour::Red { palette.bad } else { palette.text };
                Icon::Suit(suit).image(ui.ctx(), mark.width()).tint(ink).paint_at(ui, mark);
            }
            for card in Card::all() {
                let (rect, copies) = (
                    cell(card.rank().number().into(), card.suit().index() + 1).shrink(1.0),
                    unseen[card.index()],
                );
                let name = || {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        t!(unseen_copies, card = text::card(card), copies = copies),
                    )
                };
                ui.interact(rect, id.with(card), Sense::hover()).widget_info(name);
                let (fill, ink) = if copies == 2 {
                    (palette.accent, palette.on_accent)
                } else {
                    (palette.hovered, palette.text)
                };
                if copies == 0 {
                    ui.painter().circle_filled(rect.center(), 1.5, palette.border);
                } else {
                    ui.painter().rect_filled(rect, 3, fill);
                    ui.painter().text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        copies,
                        font.clone(),
                        ink,
                    );
                }
            }
        });
    });
}
