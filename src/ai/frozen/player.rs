//! Plays by rules of thumb, a move ahead at most, and never takes a move back.

use super::Member;
use super::cards::{Face, Faces, Rule, ones};
use super::member::{Appeal, Temperament};
use super::rng::Rng;
use super::table::{COLUMNS, Visible};
use crate::rules::{Column, Move, Source, Target};

/// Nobody hesitates over a safe card.
const SAFE: Appeal = 1000;

/// A move, and the move to a foundation that is the only point of it if it splits a run.
#[derive(Clone, Copy)]
pub struct Choice {
    pub mv: Move,
    pub then: Option<Move>,
}

/// The cards that can leave a pile together, and what that uncovers.
#[derive(Clone, Copy)]
struct Run {
    top: Face,
    head: Face,
    /// [`Face::BLANK`] if there is nothing.
    under: Face,
    count: u8,
    /// Its cards but the top one.
    covered: Faces,
}

impl Run {
    const NONE: Self = Self {
        top: Face::BLANK,
        head: Face::BLANK,
        under: Face::BLANK,
        count: 0,
        covered: Faces::NONE,
    };

    fn on_top_of(pile: &[Face], builds: impl Fn(Face, Face) -> bool) -> Self {
        let Some((&top, beneath)) = pile.split_last() else { return Self::NONE };
        let mut run = Self { top, head: top, count: 1, ..Self::NONE };
        for &face in beneath.iter().rev() {
            if !builds(run.head, face) {
                run.under = face;
                break;
            }
            (run.head, run.count) = (face, run.count + 1);
            run.covered.insert(face);
        }
        run
    }
}

pub struct Player {
    temperament: Temperament,
    rng: Rng,
    rule: Rule,
    /// The columns', then the waste's.
    runs: [Run; COLUMNS + 1],
    /// For each group, a bit for each column whose top card takes it.
    takers: [u8; Face::LIMIT],
    gaps: u8,
    wanted: Faces,
    safe: Faces,
    best: Option<(Appeal, Choice)>,
    may_slip: bool,
}

impl Player {
    pub fn new(member: Member, view: &Visible) -> Self {
        let mut rng = Rng::seeded(member.0);
        let mut player = Self {
            temperament: Temperament::draw(member.school(), &mut rng),
            rng,
            rule: view.rule,
            runs: [Run::NONE; COLUMNS + 1],
            takers: [0; Face::LIMIT],
            gaps: 0,
            wanted: view.wanted(),
            safe: view.safe(),
            best: None,
            may_slip: true,
        };
        for source in Column::ALL.map(Source::Column).into_iter().chain([Source::Waste]) {
            player.look_at(source, view);
        }
        player
    }

    /// Takes in what a move has changed.
    pub fn notice(&mut self, mv: Move, view: &Visible) {
        let Move::Transfer { from, to, .. } = mv else {
            return self.look_at(Source::Waste, view);
        };
        self.look_at(from, view);
        match to {
            Target::Column(column) => self.look_at(Source::Column(column), view),
            Target::Foundation => (self.wanted, self.safe) = (view.wanted(), view.safe()),
        }
    }

    fn look_at(&mut self, source: Source, view: &Visible) {
        let Source::Column(column) = source else {
            self.runs[COLUMNS] = Run::on_top_of(view.waste.faces(), |_, _| false);
            return;
        };
        let (rule, index, bit) = (self.rule, column.index(), 1 << column.index());
        let run = Run::on_top_of(view.pile(source), |child, parent| rule.builds(child, parent));
        self.takers[rule.children(self.runs[index].top)] &= !bit;
        self.gaps &= !bit;
        *(if run.count == 0 {
            &mut self.gaps
        } else {
            &mut self.takers[rule.children(run.top)]
        }) |= bit;
        self.runs[index] = run;
    }

    /// `None` when they see nothing more to do.
    pub fn choose(&mut self, view: &Visible) -> Option<Choice> {
        // With no stock to turn instead, a player looks until they find the move.
        self.may_slip = view.can_draw;
        self.best = self.may_slip.then_some((0, Choice { mv: Move::Draw, then: None }));
        for (column, index) in Column::ALL.into_iter().zip(0..) {
            self.consider(Source::Column(column), self.runs[index], view);
        }
        self.consider(Source::Waste, self.runs[COLUMNS], view);
        self.best.map(|(_, choice)| choice)
    }

    #[inline(always)]
    fn consider(&mut self, from: Source, run: Run, view: &Visible) {
        if run.count == 0 {
            return;
        }
        if self.wanted.contains(run.top) {
            let gain = if run.count == 1 { self.gain(from, run) } else { 0 };
            let appeal = match self.temperament.going_home {
                appeal if !self.temperament.weighs_home_moves => appeal,
                _ if self.safe.contains(run.top) => SAFE + gain,
                appeal => appeal + gain,
            };
            self.offer(appeal, home(from), None);
        }
        let parents = self.parents_of(run.head);
        for column in ones(parents.into()) {
            self.offer(self.gain(from, run), transfer(from, column, run.count), None);
        }
        let is_whole_column = run.under == Face::BLANK && from != Source::Waste;
        if let Some(gap) = self.gap_for(run.head).filter(|_| parents == 0 && !is_whole_column) {
            let filling = self.temperament.filling_a_gap
                + self.temperament.filling_high * Appeal::from(run.head.rank());
            self.offer(
                self.in_its_turn(filling + self.gain(from, run)),
                transfer(from, gap, run.count),
                None,
            );
        }
        for parent in run.covered.shared_with(self.wanted) {
            self.consider_split(from, parent.rank() - run.top.rank(), view);
        }
    }

    fn consider_split(&mut self, from: Source, count: u8, view: &Visible) {
        let Some(&head) = view.pile(from).iter().rev().nth(usize::from(count) - 1) else { return };
        let parent = ones(self.parents_of(head).into()).next();
        if let Some(column) = parent.or_else(|| self.gap_for(head)) {
            let appeal = if parent.is_some() {
                self.temperament.splitting
            } else {
                self.temperament.splitting_into_a_gap
            };
            self.offer(appeal, transfer(from, column, count), Some(home(from)));
        }
    }

    /// The appeal of a move into a gap, for a player who may leave those until last.
    fn in_its_turn(&self, appeal: Appeal) -> Appeal {
        if self.temperament.keeps_gaps_for_last && appeal > 0 { 1 + appeal / 8 } else { appeal }
    }

    fn parents_of(&self, face: Face) -> u8 {
        self.takers[self.rule.group(face)]
    }

    fn gap_for(&self, face: Face) -> Option<usize> {
        ones(self.gaps.into()).next().filter(|_| self.rule.fills_empty_column(face))
    }

    /// What moving a whole run away achieves.
    fn gain(&self, from: Source, run: Run) -> Appeal {
        let temperament = &self.temperament;
        let follows = run.under != Face::BLANK
            && (self.wanted.contains(run.under) || self.parents_of(run.under) != 0);
        let ahead = if follows { temperament.looking_ahead } else { 0 };
        match run.under {
            _ if from == Source::Waste => temperament.playing_the_waste + ahead,
            Face::DOWN => temperament.turning_a_card,
            Face::BLANK => temperament.emptying_a_column,
            _ => temperament.uncovering + ahead,
        }
    }

    fn offer(&mut self, appeal: Appeal, mv: Move, then: Option<Move>) {
        let [slip, whim, ..] = self.rng.bits().to_le_bytes();
        let appeal = appeal + Appeal::from(whim) * self.temperament.whim / 256;
        let is_noticed = !self.may_slip || slip >= self.temperament.slips;
        if is_noticed && self.best.is_none_or(|(best, _)| appeal > best) {
            self.best = Some((appeal, Choice { mv, then }));
        }
    }
}

fn home(from: Source) -> Move {
    Move::Transfer { from, to: Target::Foundation, count: 1 }
}

fn transfer(from: Source, column: usize, count: u8) -> Move {
    Move::Transfer { from, to: Target::Column(Column::ALL[column]), count }
}
