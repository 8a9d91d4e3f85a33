//! Clicks, drags and peeks. They are judged against where the cards belong, not where the
//! animation has got to, so input never waits for it.

use egui::{Pos2, Vec2};

use super::aim::Run;
use super::layout::Place;
use super::{Layout, Pile};
use crate::rules::{Move, Position};
use crate::ui::model::{Action, Refusal};

/// Points that the pointer must travel before the cards follow it.
const DRAG_STARTS: f32 = 4.0;
/// A press that never strays further than this share of a card's width is a click.
const CLICK_SLIP: f32 = 0.18;
/// Seconds within which another click on the same spot is habit, not intent. It is Windows' default.
const DOUBLE_CLICK: f64 = 0.5;
/// Seconds within which no finger presses again, though a worn button does.
const BOUNCE: f64 = 0.03;

/// Seconds for which a finger rests on a buried card before it shows.
const LONG_TOUCH: f64 = 0.45;

#[derive(Clone, Copy)]
struct Press {
    /// When it began.
    time: f64,
    place: Place,
    origin: Pos2,
    latest: Pos2,
    furthest: f32,
    /// A later part of a double or triple click.
    is_echo: bool,
}

impl Press {
    fn run(&self) -> Option<Run> {
        Some(Run { from: self.place.pile.source()?, count: self.place.depth })
    }
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// Where and when a click last moved a card, or echoed one that did.
    last_click: Option<(Pos2, f64)>,
    /// When the button last went down on the stock, or came up after that.
    last_on_stock: Option<f64>,
    /// Where the right button or a resting finger is held.
    pub peek: Option<Pos2>,
}

impl Pointer {
    /// The run being dragged, and how far it is from its place.
    pub fn drag(&self, position: &Position) -> Option<(Run, Vec2)> {
        let press = self.press.filter(|press| press.furthest > DRAG_STARTS)?;
        let run = press.run().filter(|run| position.head_of_run(run.from, run.count).is_ok())?;
        Some((run, press.latest - press.origin))
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub fn let_go(&mut self) {
        (self.press, self.peek) = (None, None);
    }

    pub fn pressed(&mut self, point: Pos2, now: f64, layout: &Layout) -> Option<Action> {
        let place = layout.at(point).copied();
        // The stock acts on the press, so that no click on it is too quick or too sloppy.
        if place.is_some_and(|place| place.pile == Pile::Stock)
            || layout.geometry.slot(Pile::Stock).contains(point)
        {
            self.last_click = None;
            let is_bounce = self.last_on_stock.replace(now).is_some_and(|last| now - last < BOUNCE);
            return (!is_bounce).then(|| Move::Draw.into());
        }
        self.last_on_stock = None;
        let slip = layout.geometry.card.x * CLICK_SLIP;
        let is_echo = self
            .last_click
            .take()
            .is_some_and(|(spot, time)| now - time < DOUBLE_CLICK && spot.distance(point) < slip);
        self.press = place.map(|place| Press {
            time: now,
            place,
            origin: point,
            latest: point,
            furthest: 0.0,
            is_echo,
        });
        None
    }

    /// A finger has no right button, so resting it on a buried card peeks. Returns the seconds until it will.
    pub fn follow_touch(&mut self, now: f64, layout: &Layout) -> Option<f64> {
        let slip = layout.geometry.card.x * CLICK_SLIP;
        let press = self.press.filter(|press| press.place.depth > 1 && press.furthest < slip)?;
        let left = press.time + LONG_TOUCH - now;
        if left <= 0.0 {
            (self.press, self.peek) = (None, Some(press.latest));
        }
        (left > 0.0).then_some(left)
    }

    pub fn moved(&mut self, point: Pos2) {
        if let Some(press) = &mut self.press {
            (press.latest, press.furthest) =
                (point, press.furthest.max(press.origin.distance(point)));
        }
        self.peek = self.peek.map(|_| point);
    }

    /// Call [`Self::moved`] first.
    pub fn released(&mut self, now: f64, position: &Position, layout: &Layout) -> Option<Action> {
        (self.peek, self.last_on_stock) = (None, self.last_on_stock.map(|_| now));
        let press = self.press.take()?;
        let is_click = press.furthest < layout.geometry.card.x * CLICK_SLIP;
        if is_click && press.is_echo {
            self.last_click = Some((press.latest, now));
            return None;
        }
        let Some(run) = press.run() else {
            return Some(Action::Refuse(Refusal::OnFoundation));
        };
        if is_click || position.head_of_run(run.from, run.count).is_err() {
            let action = run.send_to_best_place(position);
            self.last_click = matches!(action, Action::Play(_)).then_some((press.latest, now));
            return Some(action);
        }
        let card = press.place.rect.translate(press.latest - press.origin);
        run.drop_target(card, position, &layout.geometry).map(|to| run.to(to).into())
    }
}
