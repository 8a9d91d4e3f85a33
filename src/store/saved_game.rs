//! A game as a file.

use std::time::Duration;

use jiff::Timestamp;

use super::folder::Folder;
use super::format::{Fields, Format, Loaded};
use super::steps;
use crate::document::{Document, Flaw, SizeLimit, Text, Version};
use crate::game::{DealKind, Game, GameId, Origin, Outcome, Record, Setup, Standing, Tally};
use crate::rules::{format_moves, parse_moves};

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub game: Game,
    /// The game saved last is the one that the program resumes.
    pub saved: Timestamp,
    /// The game's result has reached the results folder.
    pub filed: bool,
}

impl SavedGame {
    /// Every game file, the one saved last first.
    pub fn read_all(folder: &Folder) -> Vec<Loaded<Self>> {
        let mut all: Vec<Loaded<Self>> = folder.load_all(&folder.games());
        all.sort_by_key(|loaded| std::cmp::Reverse(loaded.value.as_ref().map(|saved| saved.saved)));
        all
    }

    /// A result that exists only in this file so far.
    pub fn unfiled_result(&self) -> Option<&Record> {
        if self.filed { None } else { self.game.record() }
    }

    /// Whether a `copy` is only this game as it is, or as it was earlier.
    pub fn holds_all_of(&self, copy: &Self) -> bool {
        self.game.history().steps().starts_with(copy.game.history().steps())
            && copy.game.record().is_none_or(|record| self.game.record() == Some(record))
    }

    /// The player left it for another deal, and the program stopped before removing it.
    pub fn was_abandoned(&self) -> bool {
        self.game.record().is_some_and(|record| !record.is_win())
    }
}

impl Format for SavedGame {
    const VERSION: Version = Version(3);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 16 };

    fn decode(document: &mut Document) -> Option<Self> {
        let id = document.require("id").map_or_else(GameId::random, |Text(id)| id);
        let saved = document.get("saved").unwrap_or_default();
        let filed = document.get("filed").unwrap_or_default();
        let tally = Tally {
            elapsed: Duration::from_millis(document.get("milliseconds").unwrap_or_default()),
            undos: document.get("undos").unwrap_or_default(),
            help: document.get("help").unwrap_or_default(),
            help_since: document.get("help_since").unwrap_or_default(),
        };
        let result: Option<Record> = document.get("result").flatten();
        let (started, cursor) = (document.get("started"), document.get("cursor"));
        let played = document.list("steps");
        let deciding: Option<Vec<String>> = document.get("deciding_steps");
        let setup = decode_setup(document)?;
        let mut history = steps::decode(document, "steps", &played, setup.opening());
        history.seek(cursor.unwrap_or(usize::MAX));
        let deciding = deciding
            .map(|texts| steps::decode(document, "deciding_steps", &texts, setup.opening()));
        let standing = match result {
            // Version 1 has no deciding steps. Its result is for those in effect, or those since undone.
            Some(record) => {
                let mut end = deciding.clone().unwrap_or_else(|| history.clone());
                if record.is_win() && !end.position().is_won() {
                    end.seek(usize::MAX);
                }
                Standing::of(record, &end)
            }
            None if started.unwrap_or(!played.is_empty()) => Standing::Playing,
            None => Standing::Untouched,
        };
        let mut game = Game::resume(id, setup, history, tally, standing);
        // Before version 3, a win had no record until its last card was home.
        match deciding.filter(|end| game.is_in_progress() && end.position().is_won()) {
            Some(end) => game.decide(Outcome::Won, &end, saved),
            None => game.claim_win(saved),
        }
        Some(Self { game, saved, filed })
    }

    /// What matters most comes first, since a file that is cut off keeps its start.
    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        let (setup, history, tally) = (self.game.setup(), self.game.history(), self.game.tally());
        fields.put("id", &Text(self.game.id()))?;
        fields.put("game", &Text(setup.variant))?;
        fields.put("deal", &setup.deal.to_string())?;
        fields.put("kind", &setup.origin.kind())?;
        fields.put("daily", &setup.origin.date())?;
        fields.put("saved", &self.saved)?;
        fields.put("result", &self.game.record())?;
        fields.put("filed", &self.filed)?;
        fields.put("started", &(*self.game.standing() != Standing::Untouched))?;
        fields
            .put("milliseconds", &u64::try_from(tally.elapsed.as_millis()).unwrap_or(u64::MAX))?;
        fields.put("undos", &tally.undos)?;
        fields.put("help", &tally.help)?;
        fields.put("help_since", &tally.help_since)?;
        fields.put("cursor", &history.cursor())?;
        steps::encode(fields, "steps", history.steps())?;
        if let Standing::Decided { steps: Some(deciding), .. } = self.game.standing() {
            steps::encode(fields, "deciding_steps", deciding)?;
        }
        fields.put("known_win", &setup.known_win.as_deref().map(format_moves))
    }
}

fn decode_setup(document: &mut Document) -> Option<Setup> {
    let kind = document.get("kind").unwrap_or(DealKind::Chosen);
    let daily = document.get("daily").flatten();
    let known_win: Option<String> = document.get("known_win").flatten();
    let (variant, deal) = (document.require("game"), document.require("deal"));
    let (Text(variant), Text(deal)) = variant.zip(deal)?;
    let mut setup =
        Setup { variant, deal, origin: Origin::from_fields(kind, daily), known_win: None };
    if let Some(text) = known_win {
        setup.known_win = parse_moves(&text).ok().filter(|line| setup.opening().is_won_by(line));
        if setup.known_win.is_none() {
            document.complain("known_win", Flaw::DoesNotWin);
        }
    }
    Some(setup)
}
