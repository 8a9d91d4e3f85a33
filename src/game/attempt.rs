//! One try at one deal: its steps, its time, the help it had and its result.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;

use super::{Author, GameId, Help, History, Origin, Outcome, Record, Setup, Slot, UndoStep};
use crate::rules::{IllegalLine, Move, Position, Status, Variant};

/// What has accumulated in a try. Neither undo nor restart takes any of it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub elapsed: Duration,
    pub undos: u32,
    /// What came before the last move, which is all that a result lists.
    pub help: BTreeSet<Help>,
    /// It counts if the player moves again.
    pub help_since: BTreeSet<Help>,
}

/// How far a try has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// The player has made no move, so it does not count.
    #[default]
    Untouched,
    Playing,
    /// Nothing changes it any more.
    Decided {
        record: Box<Record>,
        /// Those that the record is for, unless a damaged file has lost some.
        steps: Option<Vec<UndoStep>>,
    },
}

impl Standing {
    /// With the steps in effect, if they are those of the record.
    pub fn of(record: Record, end: &History) -> Self {
        let is_whole = end.authored_line().count() == record.moves as usize;
        Self::Decided {
            record: record.into(),
            steps: is_whole.then(|| end.steps_in_effect().to_vec()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    setup: Setup,
    history: History,
    tally: Tally,
    standing: Standing,
    // These two follow from the position, but cost too much to work out in every frame.
    status: Status,
    finish: Option<Vec<Move>>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::after(setup, Author::Player, &[])
    }

    /// A game that does not count yet, with some legal `moves` played one by one.
    pub fn after(setup: Setup, author: Author, moves: &[Move]) -> Self {
        let mut history = History::new(setup.opening());
        for &mv in moves {
            let pushed = history.push(UndoStep::Moves(author, vec![mv]));
            debug_assert!(pushed.is_ok(), "the moves are legal");
        }
        Self::resume(GameId::random(), setup, history, Tally::default(), Standing::Untouched)
    }

    /// `history` must start from the opening of `setup`.
    pub fn resume(
        id: GameId,
        setup: Setup,
        history: History,
        tally: Tally,
        standing: Standing,
    ) -> Self {
        let mut game =
            Self { id, setup, history, tally, standing, status: Status::Playing, finish: None };
        game.assess();
        game
    }

    /// A finished game, with as much of its `history` as was kept.
    pub fn of_record(record: Record, history: History) -> Self {
        let setup =
            Setup { origin: record.origin, ..Setup::chosen(record.variant, record.deal.clone()) };
        let (id, elapsed) = (record.id, Duration::from_secs(record.seconds.into()));
        let tally = Tally { elapsed, undos: record.undos, ..Tally::default() };
        let standing = Standing::of(record, &history);
        Self::resume(id, setup, history, tally, standing)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn variant(&self) -> Variant {
        self.setup.variant
    }

    pub fn slot(&self) -> Slot {
        self.setup.slot()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn move_count(&self) -> usize {
        self.history.authored_line().count()
    }

    /// The moves that Finish would play. A dry run has won with them.
    pub fn finishing_moves(&self) -> Option<&[Move]> {
        self.finish.as_deref()
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn record(&self) -> Option<&Record> {
        if let Standing::Decided { record, .. } = &self.standing { Some(record) } else { None }
    }

    /// It counts and has no result yet, so leaving it is a loss.
    pub fn is_in_progress(&self) -> bool {
        self.standing == Standing::Playing
    }

    /// It has moves, whoever made them, and no result.
    pub fn is_unfinished(&self) -> bool {
        self.is_in_progress() || self.record().is_none() && !self.history.steps().is_empty()
    }

    /// Plays moves as one step. If any is illegal, none is played.
    pub fn play(&mut self, author: Author, moves: Vec<Move>) -> Result<(), IllegalLine> {
        if !moves.is_empty() {
            // Finishing what the computer has decided is not playing a game.
            let counts =
                author == Author::Player && (self.finish.is_none() || self.is_players_win());
            self.history.push(UndoStep::Moves(author, moves))?;
            if counts && self.standing == Standing::Untouched {
                self.standing = Standing::Playing;
            }
            self.follow_move();
        }
        Ok(())
    }

    /// Goes back to the opening, as a step that can be undone. In a try that counts, it is an undo.
    pub fn restart(&mut self) {
        if self.move_count() > 0 && self.history.push(UndoStep::Restart).is_ok() {
            self.tally.undos = self.tally.undos.saturating_add(self.is_in_progress().into());
            self.assess();
        }
    }

    pub fn undo(&mut self) {
        if self.history.can_undo() {
            self.undo_to(self.history.cursor() - 1);
        }
    }

    fn undo_to(&mut self, cursor: usize) {
        let undone = (self.history.cursor() - cursor).try_into().unwrap_or(u32::MAX);
        self.tally.undos = self.tally.undos.saturating_add(undone);
        self.history.seek(cursor);
        self.assess();
    }

    pub fn redo(&mut self) {
        self.history.seek(self.history.cursor() + 1);
        self.follow_move();
    }

    /// Goes back to the position after the first `length` moves of the line.
    pub fn go_back_to(&mut self, length: usize) {
        let line: Vec<(Author, Move)> = self.history.authored_line().collect();
        self.undo_to(self.history.cursor_within(length));
        // The position may lie between a move and its automatic followers.
        let rest = line.get(self.move_count()..length).unwrap_or_default();
        let author = rest.first().map_or(Author::Player, |&(author, _)| author);
        let step = UndoStep::Moves(author, rest.iter().map(|&(_, mv)| mv).collect());
        if !rest.is_empty() && self.history.push(step).is_ok() {
            self.assess();
        }
    }

    pub fn add_time(&mut self, time: Duration) {
        self.tally.elapsed = self.tally.elapsed.saturating_add(time);
    }

    pub fn has_had(&self, help: Help) -> bool {
        self.tally.help.contains(&help) || self.tally.help_since.contains(&help)
    }

    pub fn is_unaided(&self) -> bool {
        self.tally.help.is_empty() && self.tally.help_since.is_empty()
    }

    pub fn note_help(&mut self, help: Help) {
        if !self.has_had(help) {
            self.tally.help_since.insert(help);
        }
    }

    /// A copy of a try that has gone another way elsewhere is a try of its own.
    pub fn branch(&mut self, id: GameId) {
        self.id = id;
    }

    /// The try that this is a copy of has its result, so this one counts only if it is played on.
    pub fn revive(&mut self) {
        (self.id, self.standing) = (GameId::random(), Standing::Untouched);
    }

    /// Its cards have turned out to be those of a daily deal.
    pub fn count_for(&mut self, date: jiff::civil::Date) {
        self.setup.origin = Origin::Daily(date);
    }

    /// Settles the result of a game that is being left.
    pub fn leave(&mut self) {
        if self.is_in_progress() {
            self.decide(Outcome::Lost, &self.history.clone(), Timestamp::now());
        }
    }

    /// Whether the game is won, or only needs Finish, and the computer did not get it there.
    fn is_players_win(&self) -> bool {
        if self.status != Status::Won && self.finish.is_none() {
            return false;
        }
        // The player must have moved, after the computer's last move, while play was still needed.
        let line: Vec<(Author, Move)> = self.history.authored_line().collect();
        let Some(last) = line.iter().rposition(|(author, _)| *author == Author::Computer) else {
            return true;
        };
        let mut handed_over = self.history.opening().clone();
        line[..=last].iter().all(|&(_, mv)| handed_over.play(mv).is_ok())
            && handed_over.finishing_moves().is_none()
    }

    fn assess(&mut self) {
        self.status = self.position().status();
        self.finish = self.position().finishing_moves().filter(|moves| !moves.is_empty());
    }

    fn follow_move(&mut self) {
        self.tally.help.append(&mut self.tally.help_since);
        self.assess();
        self.claim_win(Timestamp::now());
    }

    /// The win is the player's as soon as Finish is offered.
    pub fn claim_win(&mut self, now: Timestamp) {
        if self.is_in_progress() && self.is_players_win() {
            let mut end = self.history.clone();
            let finish = self.finish.clone().map(|moves| UndoStep::Moves(Author::Player, moves));
            if finish.is_none_or(|finish| end.push(finish).is_ok()) {
                self.decide(Outcome::Won, &end, now);
            }
        }
    }

    /// The game as far as its result.
    pub fn deciding_history(&self) -> Option<History> {
        let Standing::Decided { steps, .. } = &self.standing else { return None };
        History::replay(self.setup.opening(), steps.as_ref()?).ok()
    }

    pub fn decide(&mut self, outcome: Outcome, end: &History, finished: Timestamp) {
        let record = Record {
            id: self.id,
            finished,
            variant: self.setup.variant,
            deal: self.setup.deal.clone(),
            origin: self.setup.origin,
            outcome,
            cards_home: end.position().cards_home() as u8,
            moves: end.authored_line().count().try_into().unwrap_or(u32::MAX),
            seconds: self.tally.elapsed.as_secs().try_into().unwrap_or(u32::MAX),
            undos: self.tally.undos,
            help: self.tally.help.clone(),
        };
        self.standing = Standing::of(record, end);
    }
}
