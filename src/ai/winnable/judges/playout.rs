use crate::ai::view::{Candidate, Hidden, View};
use crate::rules::{Move, Position};

/// Plays a game with the moves that `choose` picks, in which the stock is among the candidates.
pub fn wins(
    start: &Position,
    mut choose: impl FnMut(&View, &[Candidate]) -> Option<Candidate>,
) -> bool {
    let (mut view, mut hidden, mut candidates) = (View::of(start), Hidden::of(start), Vec::new());
    loop {
        candidates.clear();
        view.list_every_candidate(&mut candidates);
        if view.stock > 0 {
            candidates.push(Candidate { mv: Move::Draw, then: None });
        }
        let Some(Candidate { mv, then }) = choose(&view, &candidates) else { return view.is_won() };
        for mv in [Some(mv), then].into_iter().flatten() {
            view.play(mv);
        }
        if mv == Move::Draw || view.turning().is_some() {
            hidden.show_next(&mut view);
        }
    }
}
