//! Takes the detours out of a winning line, since players watch it, and mends one that they have left.

use crate::rules::{CARD_COUNT, CardId, Column, Move, Position, Source, TableCard, Target};

/// A move told by its cards, so that it keeps its meaning when earlier moves change.
#[derive(Clone, Copy)]
enum Intent {
    Draw,
    /// The card goes home as soon as it can.
    Home(CardId),
    /// The card and its run go on a parent, or in an empty column.
    Build {
        card: CardId,
        parent: Option<CardId>,
    },
}

impl Intent {
    fn of(position: &Position, mv: Move) -> Option<Self> {
        let Move::Transfer { from, to, count } = mv else { return Some(Self::Draw) };
        let card = position.pile(from).iter().nth_back(usize::from(count) - 1)?.id;
        Some(match to {
            Target::Foundation => Self::Home(card),
            Target::Column(column) => Self::Build { card, parent: top_id(position.column(column)) },
        })
    }

    fn card(self) -> Option<CardId> {
        match self {
            Self::Draw => None,
            Self::Home(card) | Self::Build { card, .. } => Some(card),
        }
    }
}

/// A win without the builds that can be left out, or merged with their card's next move. Safe
/// cards go home before the stock is turned.
pub fn tidied(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    // One detour can be all that made an earlier one necessary.
    while let Some(shorter) = sweep(start, &line) {
        let was_shortened = shorter.len() < line.len();
        line = shorter;
        if !was_shortened {
            break;
        }
    }
    line
}

/// A win from `position` that makes what it can of a `win` from `start`, an earlier or sister position.
pub fn adapted(start: &Position, win: &[Move], position: &Position) -> Option<Vec<Move>> {
    let (mut rerun, mut stock) = (Rerun::new(position), start.stock().len());
    for intent in intents(start, win)? {
        if let Intent::Draw = intent {
            stock -= 1;
            if rerun.position.stock().len() <= stock {
                continue;
            }
        }
        // A move that can no longer be made may no longer be needed.
        rerun.follow(intent);
    }
    let rest =
        if rerun.position.is_won() { Vec::new() } else { rerun.position.finishing_moves()? };
    Some([rerun.moves, rest].concat())
}

/// Plays through a line, taking each short cut on the way.
fn sweep(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let mut done = Rerun::new(start);
    let mut plan = intents(start, line)?;
    while let Some(&next) = plan.first() {
        if let Some(shorter) =
            short_cut(&done.position, &plan).or_else(|| safe_card_first(&done.position, &plan))
        {
            plan = intents(&done.position, &shorter)?;
        } else {
            done.follow(next)?;
            plan.remove(0);
        }
    }
    Some(done.moves)
}

/// A shorter win that does without the plan's first move.
fn short_cut(position: &Position, plan: &[Intent]) -> Option<Vec<Move>> {
    let (&Intent::Build { card, .. }, rest) = plan.split_first()? else { return None };
    let next_move = rest.iter().find(|intent| intent.card() == Some(card));
    [None, next_move].into_iter().find_map(|instead| {
        win_by(position, instead.into_iter().chain(rest)).filter(|win| win.len() < plan.len())
    })
}

/// A win that is no longer, and sends a safe card home where the plan turns the stock.
fn safe_card_first(position: &Position, plan: &[Intent]) -> Option<Vec<Move>> {
    let Intent::Draw = plan.first()? else { return None };
    let home = Intent::of(position, *position.safe_moves().first()?)?;
    win_by(position, [&home].into_iter().chain(plan)).filter(|win| win.len() <= plan.len())
}

fn win_by<'a>(
    position: &Position,
    mut plan: impl Iterator<Item = &'a Intent>,
) -> Option<Vec<Move>> {
    let mut replay = Rerun::new(position);
    plan.try_for_each(|&intent| replay.follow(intent))?;
    replay.position.is_won().then_some(replay.moves)
}

fn intents(start: &Position, line: &[Move]) -> Option<Vec<Intent>> {
    let mut position = start.clone();
    let read = |&mv| {
        let intent = Intent::of(&position, mv)?;
        position.play(mv).ok()?;
        Some(intent)
    };
    line.iter().map(read).collect()
}

fn top_id(pile: &[TableCard]) -> Option<CardId> {
    pile.last().map(|top| top.id)
}

/// Turns intents into legal moves.
struct Rerun {
    position: Position,
    moves: Vec<Move>,
    homeward: [bool; CARD_COUNT],
}

impl Rerun {
    fn new(position: &Position) -> Self {
        Self { position: position.clone(), moves: Vec::new(), homeward: [false; CARD_COUNT] }
    }

    fn follow(&mut self, intent: Intent) -> Option<()> {
        match intent {
            Intent::Draw => self.play(Move::Draw)?,
            Intent::Home(card) => self.homeward[card.index()] = true,
            Intent::Build { card, parent } => self.build(card, parent)?,
        }
        while let Some(from) = Source::all().find(|&from| self.is_due_home(from)) {
            self.play(Move::to_foundation(from))?;
        }
        Some(())
    }

    fn is_due_home(&self, source: Source) -> bool {
        self.position.pile(source).last().is_some_and(|top| {
            self.homeward[top.id.index()] && self.position.foundation_for(top.card).is_some()
        })
    }

    /// Does nothing for a card that is already in its place, or home.
    fn build(&mut self, card: CardId, parent: Option<CardId>) -> Option<()> {
        let place = Source::all().find_map(|from| {
            Some((from, self.position.pile(from).iter().rposition(|held| held.id == card)?))
        });
        let Some((from, row)) = place else { return Some(()) };
        let (beneath, run) = self.position.pile(from).split_at(row);
        let is_turned = beneath.last().is_none_or(|under| under.face_up);
        if from != Source::Waste && top_id(beneath) == parent && is_turned {
            return Some(());
        }
        let to = Column::ALL.into_iter().find(|&to| top_id(self.position.column(to)) == parent)?;
        self.play(Move::Transfer { from, to: Target::Column(to), count: run.len() as u8 })
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.position.play(mv).ok()?;
        self.moves.push(mv);
        Some(())
    }
}
