//! Starts each cue when it is due, and adds up the sounds without letting them clip or roar.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::synth::{Rate, Voice};
use super::{Cue, Sound, Volume, recipes};

/// A sound that the system has kept waiting longer would seem to belong to a later move.
const TOO_LATE: Duration = Duration::from_millis(250);
/// How long the stream stays open after the last sound, ready for the next move.
const LINGER: Duration = Duration::from_secs(3);
/// Sounds that start closer together would only buzz.
const CLOSEST: Duration = Duration::from_millis(30);
/// For about so long, a sound makes the next ones quieter.
const CROWDING: Duration = Duration::from_millis(300);
/// No sample is ever larger.
const CEILING: f32 = 0.8;

struct Waiting {
    sound: Sound,
    volume: Volume,
    due: Instant,
}

pub struct Mixer {
    waiting: Vec<Waiting>,
    voices: Vec<Voice>,
    /// When the latest sounds started.
    started: Vec<Instant>,
    last_heard: Option<Instant>,
    rng: Xoshiro256PlusPlus,
}

impl Mixer {
    pub fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { waiting: Vec::new(), voices: Vec::new(), started: Vec::new(), last_heard: None, rng }
    }

    pub fn add(&mut self, Cue { sound, delay }: Cue, volume: Volume, now: Instant) {
        // Nothing else empties the queue while the system takes no sound.
        self.waiting.retain(|waiting| now < waiting.due + TOO_LATE);
        self.waiting.push(Waiting { sound, volume, due: now + delay });
    }

    pub(super) fn hush(&mut self) {
        self.waiting.clear();
    }

    /// Forgets what a broken stream was in the middle of.
    pub(super) fn cut_off(&mut self) {
        self.voices.clear();
    }

    pub(super) fn has_cues(&self, now: Instant) -> bool {
        self.waiting.iter().any(|waiting| now < waiting.due + TOO_LATE)
    }

    /// Whether the stream can close.
    pub fn is_at_rest(&self, now: Instant) -> bool {
        !self.has_cues(now) && self.last_heard.is_none_or(|heard| now > heard + LINGER)
    }

    /// Writes the samples of one channel, from `now` on.
    pub fn fill(&mut self, samples: &mut [f32], rate: Rate, now: Instant) {
        let end = now + Duration::from_secs_f32(samples.len() as f32 / rate as f32);
        let due: Vec<Waiting> = self.waiting.extract_if(.., |waiting| waiting.due < end).collect();
        for waiting in due.into_iter().filter(|waiting| now < waiting.due + TOO_LATE) {
            self.start(&waiting, rate, now);
        }
        samples.fill(0.0);
        if !self.voices.is_empty() {
            self.last_heard = Some(end);
            self.voices.iter_mut().for_each(|voice| voice.add_to(samples));
            self.voices.retain(|voice| !voice.is_over());
            samples.iter_mut().for_each(|sample| *sample = CEILING * (*sample / CEILING).tanh());
        }
    }

    fn start(&mut self, &Waiting { sound, volume, due }: &Waiting, rate: Rate, now: Instant) {
        let (start, is_verdict) = (due.max(now), matches!(sound, Sound::Win | Sound::Stuck));
        self.started.retain(|&earlier| start < earlier + CROWDING);
        if !is_verdict && self.started.iter().any(|&earlier| start < earlier + CLOSEST) {
            return;
        }
        let crowd = if is_verdict { 0.0 } else { self.started.len() as f32 };
        let (delay, gain) =
            ((start - now).as_secs_f32(), volume.gain() / (1.0 + crowd / 2.0).sqrt());
        self.started.push(start);
        let layers = recipes::layers(sound).into_iter();
        self.voices.extend(layers.map(|layer| Voice::new(layer, delay, gain, rate, &mut self.rng)));
    }
}

/// It is never locked across a call to the system, so the window never waits for a sound server.
#[derive(Clone)]
pub(super) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(super) fn new(mixer: Mixer) -> Self {
        Self(Arc::new(Mutex::new(mixer)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
