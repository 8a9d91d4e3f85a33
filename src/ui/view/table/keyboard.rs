//! Play by keys: the typed keys of each pile, and a cursor for the arrows.

use egui::Key;

use super::access::describe_pile;
use super::aim::Run;
use super::pile::{Cursor, Pile};
use crate::rules::{Column, IllegalMove, Move, Position, Source, Target};
use crate::text::{self, t};
use crate::ui::model::{Action, Refusal, ShellAction};

#[derive(Default)]
pub struct Keyboard {
    pub held: Option<Run>,
    /// Shown once an arrow has been pressed.
    pub cursor: Option<Cursor>,
}

impl Keyboard {
    pub fn pressed(&mut self, key: Key, position: &Position, left_handed: bool) -> Option<Action> {
        match key {
            Key::D | Key::Space => Some(Move::Draw.into()),
            Key::W => Some(self.choose(Source::Waste, position)),
            Key::F => {
                let from =
                    self.held.take().map(|run| run.from).or_else(|| self.cursor?.pile.source());
                let advice = || Action::Refuse(Refusal::NothingHeld);
                Some(from.map_or_else(advice, |from| Move::to_foundation(from).into()))
            }
            Key::Enter => self.enter(self.cursor?, position),
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                let cursor = self.step(key, position, left_handed);
                self.cursor = Some(cursor);
                Some(
                    ShellAction::Announce(describe_pile(cursor.pile, cursor.depth, position))
                        .into(),
                )
            }
            _ => {
                let column = key.name().parse().ok().and_then(Column::from_digit)?;
                Some(self.choose(Source::Column(column), position))
            }
        }
    }

    /// For a player whose clicks pick up and put down. Cards are held as the keys hold them.
    pub fn clicked(
        &mut self,
        Cursor { pile, depth }: Cursor,
        position: &Position,
    ) -> Option<Action> {
        match self.held {
            Some(run)
                if pile.source() == Some(run.from)
                    && (depth == run.count || pile == Pile::Waste) =>
            {
                self.held = None;
                Some(ShellAction::Announce(t!(put_back)).into())
            }
            Some(run) if pile.source() == Some(run.from) => {
                Some(self.pick_up(Run { count: depth, ..run }, position))
            }
            _ => self.enter(Cursor { pile, depth }, position),
        }
    }

    /// The position has changed under the hand.
    pub fn let_go(&mut self) {
        self.held = None;
        self.cursor = self.cursor.map(|cursor| Cursor { depth: 1, ..cursor });
    }

    /// A pile's key picks up, shortens or puts down.
    fn choose(&mut self, pile: Source, position: &Position) -> Action {
        match (self.held.take(), pile) {
            (Some(run), _) if run.from == pile && run.count == 1 => {
                ShellAction::Announce(t!(put_back)).into()
            }
            (Some(run), _) if run.from == pile => {
                self.pick_up(Run { count: run.count - 1, ..run }, position)
            }
            (Some(run), Source::Column(column)) => {
                run.part_for(Target::Column(column), position).into()
            }
            _ => self.pick_up(Run { from: pile, count: position.run_length(pile) }, position),
        }
    }

    fn pick_up(&mut self, run: Run, position: &Position) -> Action {
        match position.head_of_run(run.from, run.count) {
            Ok(head) => {
                self.held = Some(run);
                ShellAction::Announce(t!(holding, cards = run.count, card = text::card(head)))
                    .into()
            }
            Err(cause) => Action::Refuse(Refusal::Illegal(cause)),
        }
    }

    fn enter(&mut self, cursor: Cursor, position: &Position) -> Option<Action> {
        Some(match (self.held.take(), cursor.pile) {
            (_, Pile::Stock) => Move::Draw.into(),
            // Enter twice is a click.
            (Some(run), pile) if pile.source() == Some(run.from) => {
                run.send_to_best_place(position)
            }
            (Some(run), Pile::Column(column)) => {
                run.part_for(Target::Column(column), position).into()
            }
            (Some(run), Pile::Foundation(_)) => run.part_for(Target::Foundation, position).into(),
            (None, Pile::Foundation(_)) => {
                Action::Refuse(Refusal::Illegal(IllegalMove::NothingToMove))
            }
            (_, pile) => self.pick_up(Run { from: pile.source()?, count: cursor.depth }, position),
        })
    }

    fn step(&self, key: Key, position: &Position, left_handed: bool) -> Cursor {
        // A column is entered at its whole run, which is what is most often moved.
        let enter = |pile: Pile| {
            let run = pile
                .source()
                .filter(|_| self.held.is_none())
                .map(|source| position.run_length(source));
            Cursor { pile, depth: run.unwrap_or(1).max(1) }
        };
        let Some(Cursor { pile, depth }) = self.cursor else {
            return enter(self.held.map_or(Pile::Column(Column::ALL[0]), |run| run.from.into()));
        };
        let can_go_deeper = self.held.is_none() && usize::from(depth) < pile.cards(position).len();
        match (key, pile) {
            (Key::ArrowUp, Pile::Column(_)) | (Key::ArrowDown, Pile::Waste) if can_go_deeper => {
                Cursor { pile, depth: depth + 1 }
            }
            // The waste's chips read like text.
            (Key::ArrowRight, Pile::Waste) if depth > 1 => {
                Cursor { pile, depth: depth + u8::from(can_go_deeper) }
            }
            (Key::ArrowLeft | Key::ArrowUp, Pile::Waste) if depth > 1 => {
                Cursor { pile, depth: depth - 1 }
            }
            (Key::ArrowUp, Pile::Column(column)) => {
                enter(Pile::Foundation(column.index() + usize::from(!left_handed)))
            }
            (Key::ArrowDown, Pile::Column(_)) => {
                Cursor { pile, depth: depth.saturating_sub(1).max(1) }
            }
            (Key::ArrowDown, Pile::Foundation(place)) => enter(Pile::Column(
                Column::ALL
                    [place.saturating_sub(usize::from(!left_handed)).min(Column::ALL.len() - 1)],
            )),
            (Key::ArrowLeft | Key::ArrowRight, _) => {
                let on_foundations = matches!(pile, Pile::Foundation(_));
                let in_row = |pile: &Pile| {
                    if on_foundations {
                        !matches!(pile, Pile::Column(_))
                    } else {
                        !matches!(pile, Pile::Foundation(_))
                    }
                };
                let mut row: Vec<Pile> = Pile::all().filter(in_row).collect();
                if left_handed {
                    row.swap(0, 1);
                }
                let place = row.iter().position(|other| *other == pile).unwrap_or_default();
                enter(
                    row[(place + if key == Key::ArrowRight { 1 } else { row.len() - 1 })
                        % row.len()],
                )
            }
            _ => Cursor { pile, depth },
        }
    }
}
