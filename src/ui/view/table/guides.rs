//! What is drawn over the cards: legal targets, the keyboard's hand and cursor, and advice.

use egui::vec2;

use super::aim::Run;
use super::paint::{BLUE, Brush, GOLD, GREEN, ORANGE, TEAL, VIOLET};
use super::{Pile, Pointing, Scene, Table};
use crate::rules::{Column, Move, Position, Target};
use crate::store::Tip;
use crate::ui::view::icons::Icon;

impl Table {
    /// Lights the piles that take what is held.
    pub(super) fn paint_targets(&self, brush: &Brush, scene: &Scene, dragged: Option<Run>) {
        let moves: Vec<Move> = match (dragged, self.keyboard.held) {
            (Some(run), _) => Target::all().map(|to| run.to(to)).collect(),
            (None, Some(run)) => Target::all().map(|to| run.part_for(to, scene.position)).collect(),
            (None, None) => return,
        };
        for (_, pile) in moves.into_iter().filter_map(|mv| ends_of(mv, scene.position)) {
            brush.light(scene.layout.outline(pile, 1), GREEN);
        }
    }

    /// The keyboard's hand and cursor, and the moves that are pointed out.
    pub(super) fn paint_guides(&self, brush: &Brush, scene: &Scene, has_focus: bool) {
        let (layout, card) = (scene.layout, brush.geometry.card);
        if let Some(run) = self.keyboard.held {
            brush.light(layout.outline(run.from.into(), run.count), GOLD);
        }
        if has_focus && let Some(cursor) = self.keyboard.cursor {
            let chip =
                layout.shown(cursor.pile, cursor.depth).filter(|place| place.is_buried_in_waste());
            let rect =
                chip.map_or_else(|| layout.outline(cursor.pile, cursor.depth), |chip| chip.rect);
            brush.outline(rect.expand(card.x * 0.03), BLUE);
        }
        let is_subject = |pile: &Pile| match (scene.tip, pile) {
            (Some(Tip::Stock), Pile::Stock) | (Some(Tip::Waste), Pile::Waste) => true,
            (Some(Tip::EmptyColumn), Pile::Column(column)) => {
                scene.position.column(*column).is_empty()
            }
            _ => false,
        };
        for pile in Pile::all().filter(is_subject) {
            brush.outline(layout.outline(pile, 1), GOLD);
        }
        for chip in layout.chips.iter().filter(|chip| scene.names(chip.held)) {
            brush.light(chip.rect, VIOLET);
        }
        for &(mv, pointing) in &scene.moves {
            point_out(brush, scene, mv, pointing);
        }
        if self.keyboard.held.is_some() || !scene.moves.is_empty() || !scene.named.is_empty() {
            for column in Column::ALL {
                brush.label(
                    brush.geometry.slot(Pile::Column(column)).center_top()
                        - vec2(0.0, card.y * 0.09),
                    column.to_string(),
                );
            }
        }
    }
}

fn point_out(brush: &Brush, scene: &Scene, mv: Move, pointing: Pointing) {
    let Some(((from, count), to)) = ends_of(mv, scene.position) else { return };
    let (colour, sign) = match pointing {
        Pointing::Hint => (GOLD, None),
        Pointing::Instead => (BLUE, None),
        Pointing::Wins => (TEAL, None),
        Pointing::Better => (TEAL, Some(Icon::Check)),
        Pointing::Mistake => (ORANGE, Some(Icon::Close)),
    };
    let (source, target) = (scene.layout.outline(from, count), scene.layout.outline(to, 1));
    brush.light(source, colour);
    let mut middle = source.center();
    if mv != Move::Draw {
        brush.outline(target, colour);
        // From just under the index of the run's first card, so that a part of it has another arrow.
        let start = source.center_top() + vec2(0.12, 0.5) * brush.geometry.card;
        middle = brush.arrow(start, target.center(), colour);
    }
    if let Some(sign) = sign {
        brush.badge(middle, sign, colour);
    }
}

/// The cards that a legal move takes, and the pile that they go to.
fn ends_of(mv: Move, position: &Position) -> Option<((Pile, u8), Pile)> {
    position.check(mv).ok()?;
    let Move::Transfer { from, to, count } = mv else {
        return Some(((Pile::Stock, 1), Pile::Waste));
    };
    let target = match to {
        Target::Column(column) => Pile::Column(column),
        Target::Foundation => Pile::Foundation(position.foundation_for(position.top(from)?)?),
    };
    Some(((from.into(), count), target))
}
