//! A game as a file.

use std::time::Duration;

use jiff::Timestamp;

use super::folder::{Folder, ron_files};
use super::format::{Fields, Format, Loaded};
use super::steps;
use crate::document::{Document, Flaw, SizeLimit, Text, Version};
use crate::game::{DealKind, Game, GameId, History, Origin, Record, Setup, Tally};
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
        let mut all: Vec<Loaded<Self>> =
            ron_files(&folder.games()).iter().map(|path| Loaded::read(path)).collect();
        all.sort_by_key(|loaded| std::cmp::Reverse(loaded.value.as_ref().map(|saved| saved.saved)));
        all
    }

    /// A result that exists only in this file so far.
    pub fn unfiled_result(&self) -> Option<&Record> {
        if self.filed { None } else { self.game.tally().result.as_ref() }
    }

    /// The player left it for another deal, and the program stopped before removing it.
    pub fn was_abandoned(&self) -> bool {
        self.game.tally().result.as_ref().is_some_and(|record| !record.is_win())
    }
}

impl Format for SavedGame {
    const VERSION: Version = Version(2);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 16 };

    fn decode(document: &mut Document) -> Option<Self> {
        let id = document.require("id").map_or_else(GameId::random, |Text(id)| id);
        let saved = document.get("saved").unwrap_or_default();
        let filed = document.get("filed").unwrap_or_default();
        let mut tally = Tally {
            started: false,
            elapsed: Duration::from_millis(document.get("milliseconds").unwrap_or_default()),
            undos: document.get("undos").unwrap_or_default(),
            help: document.get("help").unwrap_or_default(),
            result: document.get("result").flatten(),
            deciding_steps: None,
        };
        let (started, cursor) = (document.get("started"), document.get("cursor"));
        let played = document.list("steps");
        let deciding: Option<Vec<String>> = document.get("deciding_steps");
        let setup = decode_setup(document)?;
        let mut history = steps::decode(document, "steps", &played, setup.opening());
        history.seek(cursor.unwrap_or(usize::MAX));
        tally.started = started.unwrap_or(!played.is_empty());
        let deciding = match deciding {
            Some(texts) => Some(steps::decode(document, "deciding_steps", &texts, setup.opening())),
            // Version 1 has none. Its result is for the steps in effect, or for those since undone.
            None => tally.result.as_ref().map(|record| {
                let mut end = history.clone();
                if record.is_win() && !end.position().is_won() {
                    end.seek(usize::MAX);
                }
                end
            }),
        };
        let decides = |end: &&History| match &tally.result {
            Some(record) => end.authored_line().count() == record.moves as usize,
            None => end.position().is_won(),
        };
        tally.deciding_steps =
            deciding.as_ref().filter(decides).map(|end| end.steps_in_effect().to_vec());
        Some(Self { game: Game::resume(id, setup, history, tally), saved, filed })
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
        fields.put("result", &tally.result)?;
        fields.put("filed", &self.filed)?;
        fields.put("started", &tally.started)?;
        fields
            .put("milliseconds", &u64::try_from(tally.elapsed.as_millis()).unwrap_or(u64::MAX))?;
        fields.put("undos", &tally.undos)?;
        fields.put("help", &tally.help)?;
        fields.put("cursor", &history.cursor())?;
        steps::encode(fields, "steps", history.steps())?;
        if let Some(deciding) = &tally.deciding_steps {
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
