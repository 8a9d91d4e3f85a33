//! Judges what a hint says by the rules alone.

use crate::ai::advice::{Advice, Standing};
use crate::ai::explain::{Claimant, Cost, Deed, Gain, Purpose, Spot};
use crate::rules::{Move, Position, Source, TableCard};

pub(super) fn check(advice: &Advice, before: &Position) {
    assert!(before.clone().play_all(&advice.line).is_ok() && advice.line[0] == advice.mv);
    assert_eq!(advice.purpose.is_none(), advice.mv == Move::Draw, "{advice:?} at\n{before}");
    assert!(
        advice.purpose.is_none_or(|purpose| is_true(purpose, before, &advice.line)),
        "{advice:?} at\n{before}"
    );
    if let Some(rival) = advice.rival {
        let deed = Deed::of(before, rival.mv).unwrap();
        let holds = match rival.standing {
            Standing::CanWait(card) => {
                card == deed.card && deed.is_open_in(&before.after(Move::Draw).unwrap())
            }
            Standing::Competes(card) => {
                card == deed.card && Deed::of(before, advice.mv).unwrap().spot == deed.spot
            }
            Standing::Worse(Cost::Covers { card, parent, needed_by }) => {
                deed == Deed { card, spot: Spot::On(parent) }
                    && needed_by.is_none_or(|child| fits(child, parent, before))
            }
            Standing::Worse(Cost::SendsUp { card, needed_by }) => {
                deed == Deed { card, spot: Spot::Home }
                    && needed_by.is_none_or(|child| fits(child, card, before))
            }
            Standing::Worse(Cost::FillsGap { is_last, .. }) => {
                deed.spot == Spot::Gap && is_last == (before.empty_columns() == 1)
            }
            _ => rival.mv != advice.mv,
        };
        assert!(holds, "{advice:?} at\n{before}");
    }
}

fn fits(child: Claimant, parent: TableCard, position: &Position) -> bool {
    let card = match child {
        Claimant::Sure(held) | Claimant::Waiting(held) => held.card,
        Claimant::Unseen(card) => card,
    };
    position.variant().builds(card, parent.card)
}

fn is_true(purpose: Purpose, before: &Position, line: &[Move]) -> bool {
    let (Move::Transfer { from, .. }, after) = (line[0], before.after(line[0]).unwrap()) else {
        return false;
    };
    let can_go_up =
        |held: TableCard, position: &Position| position.foundation_for(held.card).is_some();
    match purpose {
        Purpose::Safe => before.safe_moves().contains(&line[0]),
        Purpose::Leads(gains) => [gains.first]
            .into_iter()
            .chain(gains.second)
            .all(|gain| comes_about(gain, before, &line[..gains.moves])),
        Purpose::Frees(held) => after.pile(from).last() == Some(&held) && can_go_up(held, &after),
        Purpose::OpensFoundation(held) => !can_go_up(held, before) && can_go_up(held, &after),
        Purpose::OffersParent { parent, child } => {
            Source::all().any(|source| after.pile(source).last() == Some(&parent))
                && fits(child, parent, before)
        }
        Purpose::DigsTowards(held) => after.pile(from).contains(&held) && can_go_up(held, &after),
        Purpose::DigsTowardsLow(held)
        | Purpose::OffersParentLater(held)
        | Purpose::Uncovers(held) => after.pile(from).contains(&held),
        Purpose::NearerHidden(column) | Purpose::NearerEmpty(column) => {
            from == Source::Column(column)
        }
        Purpose::SavesFromWaste => from == Source::Waste && !after.stock().is_empty(),
        Purpose::ShortensWaste => from == Source::Waste,
    }
}

fn comes_about(gain: Gain, start: &Position, line: &[Move]) -> bool {
    let mut position = start.clone();
    line.iter().any(|&mv| {
        let before = position.clone();
        position.play(mv).unwrap();
        let (Move::Transfer { from, .. }, Some(deed)) = (mv, Deed::of(&before, mv)) else {
            return false;
        };
        match gain {
            Gain::TurnsCard(column) => from == Source::Column(column) && before.turns_a_card(mv),
            Gain::EmptiesColumn(column) => {
                position.column(column).is_empty()
                    && position.empty_columns() > start.empty_columns()
            }
            Gain::SendsHome(card) => {
                deed == Deed { card, spot: Spot::Home } && !deed.is_open_in(start)
            }
            Gain::ClearsWaste(card) => deed.card == card && from == Source::Waste,
            Gain::MakesPlace(card) => deed.card == card && !deed.is_open_in(start),
        }
    })
}
