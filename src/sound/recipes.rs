//! What each sound is made of. Paper is filtered noise, and the table and the notes are sines.

use super::Sound;
use crate::rules::Rank;

pub(super) type Hertz = f32;
pub(super) type Seconds = f32;

#[derive(Clone, Copy)]
pub(super) enum Signal {
    /// A band of noise whose centre glides from one pitch to the other.
    Noise(Hertz, Hertz),
    Sine(Hertz),
}

/// One source, which swells for `attack` and then dies away.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub source: Signal,
    pub start: Seconds,
    pub attack: Seconds,
    pub length: Seconds,
    pub level: f32,
}

const ACE_PITCH: Hertz = 392.0;
/// Semitones from the Ace to each rank: a major scale.
const SCALE: [u8; 13] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21];
const RIFFLED_CARDS: u8 = 20;

pub(super) fn layers(sound: Sound) -> Vec<Layer> {
    match sound {
        Sound::Turn => vec![slide(0.0, 0.07, [2800.0, 1700.0], 0.2), tick(0.045, 1300.0, 0.2)],
        Sound::PickUp => vec![slide(0.0, 0.08, [1300.0, 2600.0], 0.13)],
        Sound::PutDown => pat(0.0, 1.0).into(),
        Sound::Home(rank) => [pat(0.0, 0.5), note(0.005, pitch(rank), 0.32, 0.13)].concat(),
        Sound::Refuse => [knock(0.0, 233.0, 0.24), knock(0.1, 196.0, 0.2)].concat(),
        Sound::Undo => vec![Layer { attack: 0.035, ..slide(0.0, 0.14, [2200.0, 800.0], 0.17) }],
        Sound::Shuffle => riffle().chain(pat(0.52, 0.7)).collect(),
        Sound::Stuck => [note(0.0, 330.0, 0.45, 0.12), note(0.2, 262.0, 0.7, 0.12)].concat(),
        Sound::Win => {
            let chord = [(0.0, 523.3), (0.11, 659.3), (0.22, 784.0), (0.36, 1046.5)];
            chord.map(|(start, pitch)| note(start, pitch, 0.8 + start, 0.13)).concat()
        }
    }
}

fn pitch(rank: Rank) -> Hertz {
    ACE_PITCH * (f32::from(SCALE[usize::from(rank.number()) - 1]) / 12.0).exp2()
}

/// One card sliding over another.
fn slide(start: Seconds, length: Seconds, [from, to]: [Hertz; 2], level: f32) -> Layer {
    Layer { source: Signal::Noise(from, to), start, attack: 0.012, length, level }
}

/// A card's edge snapping down.
fn tick(start: Seconds, pitch: Hertz, level: f32) -> Layer {
    Layer { source: Signal::Noise(pitch, pitch * 0.7), start, attack: 0.001, length: 0.035, level }
}

fn sine(start: Seconds, pitch: Hertz, length: Seconds, level: f32) -> Layer {
    Layer { source: Signal::Sine(pitch), start, attack: 0.004, length, level }
}

/// A card landing on cloth.
fn pat(start: Seconds, force: f32) -> [Layer; 2] {
    [
        Layer { length: 0.06, ..tick(start, 1150.0, 0.3 * force) },
        sine(start, 175.0, 0.06, 0.14 * force),
    ]
}

fn knock(start: Seconds, pitch: Hertz, level: f32) -> [Layer; 2] {
    [sine(start, pitch, 0.1, level), tick(start, 3.0 * pitch, level * 0.35)]
}

/// A wooden bar has a brief overtone two octaves up.
fn note(start: Seconds, pitch: Hertz, length: Seconds, level: f32) -> [Layer; 2] {
    [sine(start, pitch, length, level), sine(start, 4.0 * pitch, length / 4.0, level * 0.12)]
}

/// The cards fall faster and louder towards the middle of the pack.
fn riffle() -> impl Iterator<Item = Layer> {
    (0..RIFFLED_CARDS).map(|card| {
        let part = f32::from(card) / f32::from(RIFFLED_CARDS);
        let swell = 0.5 + 2.0 * part * (1.0 - part);
        tick(0.44 * part.powf(0.85), 2500.0 - 900.0 * part, 0.17 * swell)
    })
}
