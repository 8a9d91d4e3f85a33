//! The table: where the cards are, how they move, and how they are picked up.

mod access;
mod aim;
mod arrangement;
mod cards;
mod celebration;
mod geometry;
mod guides;
mod keyboard;
mod kinship;
mod layout;
mod motion;
mod paint;
mod pile;
mod pointer;
mod surface;
mod tray;

use egui::{EventFilter, Id, Pos2, Sense, Ui};

use jiff::civil::Date;

use crate::game::Medal;
use crate::rules::{Move, Position, TableCard};
use crate::store::Settings;
use crate::ui::model::Action;
use crate::ui::services::textures::Textures;
pub use access::announce;
use aim::Run;
pub use arrangement::card_width;
pub use geometry::Geometry;
use keyboard::Keyboard;
pub use layout::Layout;
use motion::Motion;
pub use motion::between_moves;
use paint::Brush;
use pile::Cursor;
pub use pile::Pile;
use pointer::Pointer;

/// Why a move is pointed out.
#[derive(Clone, Copy)]
pub enum Pointing {
    Hint,
    /// The player is weighing it against the hint.
    Instead,
    Wins,
    Better,
    Mistake,
}

/// What the table is to show.
pub struct Scene<'a> {
    pub position: &'a Position,
    pub layout: &'a Layout,
    /// All that the background covers, which is more than the cards have when a panel is open.
    pub surface: egui::Rect,
    /// What the notes take.
    pub notes: egui::Rect,
    pub settings: &'a Settings,
    pub textures: &'a Textures,
    pub moves: Vec<(Move, Pointing)>,
    /// The cards that a note names.
    pub named: Vec<TableCard>,
    /// The piles that it is about are outlined.
    pub tip: Option<crate::store::Tip>,
    /// The day of a daily deal that is being played, and the best medal that it can still earn.
    pub daily: Option<(Date, Medal)>,
    pub celebrates: bool,
}

impl Scene<'_> {
    fn names(&self, held: TableCard) -> bool {
        self.named.iter().any(|named| named.id == held.id)
    }
}

#[derive(Default)]
pub struct Table {
    pub pointer: Pointer,
    pub keyboard: Keyboard,
    pub motion: Motion,
    /// When the last card landed on a won table.
    won_at: Option<f64>,
}

impl Table {
    pub fn id() -> Id {
        Id::unique("table")
    }

    pub fn let_go(&mut self) {
        self.pointer.let_go();
        self.keyboard.let_go();
    }

    pub fn is_holding(&self) -> bool {
        self.keyboard.held.is_some() || self.pointer.is_pressed()
    }

    /// Whether cards are off the table. A press that has not yet become a drag lifts none.
    pub fn is_carrying(&self, position: &Position) -> bool {
        self.keyboard.held.is_some() || self.pointer.drag(position).is_some()
    }

    /// The move that a click would make of the cards in hand, or else of those under the pointer.
    pub fn weighed_move(
        &self,
        position: &Position,
        layout: &Layout,
        hover: Option<Pos2>,
    ) -> Option<Move> {
        let in_hand = self.keyboard.held.or(self.pointer.drag(position).map(|(run, _)| run));
        let run = match (in_hand, hover.and_then(|point| layout.at(point))) {
            (Some(run), _) => run,
            (None, Some(place)) if place.pile == Pile::Stock => return Some(Move::Draw),
            (None, place) => Run { from: place?.pile.source()?, count: place?.depth },
        };
        let mut parts =
            (1..=run.count).rev().take(if self.keyboard.held.is_some() { usize::MAX } else { 1 });
        parts.find_map(|count| Run { count, ..run }.best_move(position))
    }

    /// A press of the button, where that picks up or puts down. No slip of the hand can spoil it.
    pub fn pick_or_place(
        &mut self,
        point: Pos2,
        position: &Position,
        layout: &Layout,
    ) -> Option<Action> {
        let on_card = layout.at(point).map(|place| Cursor { pile: place.pile, depth: place.depth });
        let on_slot = || {
            let pile = Pile::all().find(|&pile| layout.geometry.slot(pile).contains(point))?;
            Some(Cursor { pile, depth: 1 })
        };
        let Some(spot) = on_card.or_else(on_slot) else {
            self.keyboard.held = None;
            return None;
        };
        self.keyboard.clicked(spot, position)
    }

    /// Shows another game. One that is already won has had its celebration.
    pub fn lay_out_afresh(&mut self, layout: &Layout, position: &Position, is_new_deal: bool) {
        self.won_at = position.is_won().then_some(f64::from(f32::MIN));
        if is_new_deal { self.motion.deal(layout) } else { self.motion.jump() }
    }

    /// Whether the cards of a won game have all landed.
    pub fn is_celebrating(&self) -> bool {
        self.won_at.is_some()
    }

    /// Has dragged cards follow the pointer, so that they glide on from where they are dropped.
    pub fn carry(&mut self, position: &Position, layout: &Layout) {
        if let Some((run, offset)) = self.pointer.drag(position) {
            layout
                .run(run.from.into(), run.count)
                .for_each(|place| self.motion.carry(place.held.id, place.rect.min + offset));
        }
    }

    pub fn show(&mut self, ui: &Ui, scene: &Scene) -> Option<Action> {
        let (now, geometry) = (ui.input(|input| input.time), scene.layout.geometry);
        let response = ui.interact(geometry.area, Self::id(), Sense::click_and_drag());
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(Self::id(), arrows));
        if ui.input(|input| input.any_touches())
            && let Some(seconds) = self.pointer.follow_touch(now, scene.layout)
        {
            super::wake_after(ui.ctx(), std::time::Duration::from_secs_f64(seconds));
        }
        let pace = scene.settings.animation.pace();
        self.motion.follow(scene.layout, scene.surface, now, pace);
        let (painter, geometry) =
            (ui.painter_at(scene.surface), self.motion.geometry(geometry, now));
        let brush = Brush { ui, painter, geometry, textures: scene.textures };
        brush.background(scene.surface);
        self.carry(scene.position, scene.layout);
        let is_moving = self.motion.is_moving(now);
        self.won_at = self.won_at.or((!is_moving).then_some(now)).filter(|_| scene.celebrates);
        let celebrated =
            self.won_at.map(|start| if pace == 0.0 { f32::MAX } else { (now - start) as f32 });
        if is_moving || celebrated.is_some_and(|time| time < celebration::DURATION) {
            ui.ctx().request_repaint();
        }
        match (scene.textures.deck(), celebrated) {
            (Some(deck), Some(time)) => celebration::paint(&brush, deck, scene.layout, time),
            (Some(deck), None) => {
                brush.slots();
                brush.counts(scene.layout);
                // The first tip says the rule itself.
                if scene.tip != Some(crate::store::Tip::Building) {
                    brush.legend(scene.position.variant(), scene.layout, scene.notes);
                }
                if let Some((date, medal)) = scene.daily {
                    brush.day(date, medal, scene.layout, scene.notes);
                }
                self.paint_cards(&brush, deck, scene, response.hover_pos(), now);
                self.paint_guides(&brush, scene, response.has_focus());
            }
            (None, _) => brush.slots(),
        }
        access::describe_table(ui, Self::id(), scene.position, scene.layout, self.keyboard.cursor)
    }
}
