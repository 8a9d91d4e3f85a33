//! A puzzle's aim, and the ideas that lessons teach.

use super::t;
use super::teller::{Said, Teller};
use crate::ai::puzzles::{Aim, Idea};
use crate::rules::{Position, Source, Variant};

pub fn aim(start: &Position, aim: Aim) -> Said {
    let mut teller = Teller::new(start);
    let words = match aim {
        Aim::Turn => t!(aim_turn),
        Aim::Win => t!(aim_win),
        Aim::Empty if start.empty_columns() > 0 => t!(aim_empty_another),
        Aim::Empty => t!(aim_empty),
        Aim::Waste(cards) => {
            for &held in start.waste().iter().rev().take(cards.into()) {
                teller.bare(held);
            }
            if start.empty_columns() > 0 {
                t!(aim_waste_keeping, cards = cards)
            } else {
                t!(aim_waste, cards = cards)
            }
        }
        Aim::Home(card) => {
            let mut in_play = Source::all().flat_map(|source| start.pile(source));
            let held = in_play.find(|held| held.face_up && held.card == card);
            t!(aim_home, card = held.map(|&held| teller.bare(held)).unwrap_or_default())
        }
    };
    teller.says([Some(words)])
}

pub fn idea_name(idea: Idea) -> String {
    t!(idea_name, idea = idea.key())
}

pub fn lesson(idea: Idea, variant: Variant) -> String {
    match (idea, variant) {
        (Idea::Places, Variant::Alternation) => t!(idea_lesson_colours),
        (Idea::Borrowing, Variant::Interchange) => t!(idea_lesson_kings),
        _ => t!(idea_lesson, idea = idea.key()),
    }
}
