//! What the player hears, from the model's events.

use std::time::Duration;

use crate::rules::{Move, Position, Status, Target};
use crate::sound::{Cue, Sound, Speaker, Volume};
use crate::ui::model::{Event, Model};
use crate::ui::view::table::between_moves;

/// From a move to the sound of the card that it turns, and to that of the end of the game.
const TO_TURN: Duration = Duration::from_millis(90);
const TO_VERDICT: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct Sounds {
    /// There is none in a test, unless it brings its own.
    pub speaker: Option<Box<dyn Speaker>>,
    /// The volume in the last frame, or none inside if muted. Nothing sounds before the first.
    volume: Option<Option<Volume>>,
    /// The position that a replay showed last, and the move that was to come.
    in_replay: Option<(Position, Move)>,
    was_carrying: bool,
    /// Something has sounded in this frame.
    has_sounded: bool,
}

impl Sounds {
    pub fn follow(&mut self, events: &[Event], model: &Model) {
        for event in events {
            if matches!(event, Event::GameShown | Event::Undone(_) | Event::Jumped | Event::Paused)
            {
                self.hush();
            }
            for cue in self.cues(event, model) {
                self.play(cue);
            }
        }
        if !events.is_empty() {
            self.in_replay = model
                .layers
                .watched()
                .and_then(|layer| Some((model.position().clone(), layer.line()?.next_move()?)));
        }
    }

    /// Follows what has no event: the settings, and cards that are lifted or let go.
    pub fn end_frame(&mut self, model: &Model, is_carrying: bool) {
        let volume = model.shell.settings.sound.then_some(model.shell.settings.volume);
        if self.volume.replace(volume).is_some_and(|old| old != volume) {
            self.hush();
            self.play(Sound::PutDown.into());
        }
        if std::mem::replace(&mut self.was_carrying, is_carrying) != is_carrying
            && !self.has_sounded
        {
            self.play(if is_carrying { Sound::PickUp } else { Sound::PutDown }.into());
        }
        self.has_sounded = false;
    }

    fn play(&mut self, cue: Cue) {
        self.has_sounded = true;
        if let (Some(speaker), Some(Some(volume))) = (&mut self.speaker, self.volume) {
            speaker.play(cue, volume);
        }
    }

    fn hush(&mut self) {
        self.speaker.iter_mut().for_each(|speaker| speaker.hush());
    }

    fn cues(&self, event: &Event, model: &Model) -> Vec<Cue> {
        let pace = model.shell.settings.animation.pace();
        match event {
            Event::GameShown if model.game().history().steps().is_empty() => {
                vec![Sound::Shuffle.into()]
            }
            Event::Moved(before, moves) | Event::Redone(before, moves) => {
                let mut cues = of_moves(before, moves, pace);
                let delay = cues.last().map_or(Duration::ZERO, |last| last.delay) + TO_VERDICT;
                cues.extend(verdict(before, model).map(|sound| Cue { sound, delay }));
                cues
            }
            Event::Undone(_) | Event::Jumped => vec![Sound::Undo.into()],
            Event::Refused => vec![Sound::Refuse.into()],
            Event::ReplayChanged => match &self.in_replay {
                Some((before, mv)) if before.after(*mv).as_ref() == Ok(model.position()) => {
                    of_moves(before, &[*mv], pace)
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

fn verdict(before: &Position, model: &Model) -> Option<Sound> {
    match model.game().status() {
        Status::Won if model.shows_win() => Some(Sound::Win),
        Status::Stuck if before.status() != Status::Stuck => Some(Sound::Stuck),
        _ => None,
    }
}

/// Each move sounds as its cards set off.
fn of_moves(before: &Position, moves: &[Move], pace: f64) -> Vec<Cue> {
    let gap = Duration::from_secs_f64(between_moves(moves.len()) * pace);
    let (mut position, mut cues) = (before.clone(), Vec::new());
    for (&mv, place) in moves.iter().zip(0..) {
        let sound = match mv {
            Move::Draw => Sound::Turn,
            Move::Transfer { from, to: Target::Foundation, .. } => {
                position.top(from).map_or(Sound::PutDown, |card| Sound::Home(card.rank()))
            }
            Move::Transfer { .. } => Sound::PutDown,
        };
        cues.push(Cue { sound, delay: gap * place });
        if moves.len() == 1 && mv != Move::Draw && position.turns_a_card(mv) {
            cues.push(Cue { sound: Sound::Turn, delay: TO_TURN });
        }
        if position.play(mv).is_err() {
            break;
        }
    }
    cues
}
