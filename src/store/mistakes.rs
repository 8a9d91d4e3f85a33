//! The mistakes of one finished game, and how the player has fared with each in practice.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::folder::Folder;
use super::format::{Fields, Format};
use crate::ai::explain::Habit;
use crate::ai::review::{Grade, Judgement, Mark, PlayedLine, Review};
use crate::document::{Document, SizeLimit, Version};
use crate::game::GameId;
use crate::rules::{format_moves, parse_moves};

/// After each right answer in a row, a mistake rests for so many days.
const RESTS: [i32; 4] = [2, 7, 30, 120];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves come before it.
    pub place: usize,
    pub habit: Habit,
    grade: Grade,
    outlooks: [u8; 2],
    better: String,
    /// Right answers in a row.
    solved: u8,
    /// When it comes round again. There is none until it has been practised.
    due: Option<Date>,
}

impl Mistake {
    /// `None` if its line was damaged.
    pub fn mark(&self) -> Option<Mark> {
        let line = parse_moves(&self.better).ok().filter(|line| !line.is_empty())?;
        Some(Mark {
            judgement: Judgement::Mistake,
            grade: self.grade,
            // Only a proved loss reads 0%, whatever an earlier release wrote.
            outlooks: self.outlooks.map(|percent| percent.max((self.grade != Grade::Fatal).into())),
            line,
        })
    }

    pub fn weight(&self) -> u8 {
        self.grade.weight(self.outlooks)
    }

    /// The least is practised first: those that were missed, then those that are due or new, and
    /// last those that are resting.
    pub fn turn(&self, today: Date) -> (Date, u8) {
        match self.due {
            Some(_) if self.solved == 0 => (Date::MIN, 0),
            due => (due.unwrap_or(today), self.solved),
        }
    }

    pub fn note_answer(&mut self, was_right: bool, today: Date) {
        let rest = if was_right { RESTS[usize::from(self.solved).min(RESTS.len() - 1)] } else { 0 };
        self.solved = if was_right { self.solved.saturating_add(1) } else { 0 };
        self.due = Some(today.saturating_add(rest.days()));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
    pub fn of(line: &PlayedLine, review: &Review) -> Self {
        let mistake = |(place, (position, played))| {
            let mark =
                review.marks.get(&place).filter(|mark| mark.judgement == Judgement::Mistake)?;
            Some(Mistake {
                place,
                habit: mark.cost(position, played).habit(),
                grade: mark.grade,
                outlooks: mark.outlooks,
                better: format_moves(&mark.line),
                solved: 0,
                due: None,
            })
        };
        Self(line.turns().enumerate().filter_map(mistake).collect())
    }

    /// There are none if the game has yet to be gone through, or its file cannot be trusted.
    pub fn read(folder: &Folder, id: GameId) -> (Option<Self>, Option<Fault>) {
        let loaded = folder.load::<Self>(&folder.mistakes(id));
        match loaded.condition {
            // Writing it afresh keeps the damaged one aside, and says so.
            Some(_) if loaded.needs_repair() => (None, None),
            _ => (loaded.value.clone(), loaded.fault()),
        }
    }
}

impl Format for Mistakes {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        document.require("mistakes").map(Self)
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put_lines("mistakes", &self.0)
    }
}
