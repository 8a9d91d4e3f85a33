//! The sounds, judged by their waveforms and spectra.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use alternation::internal::{Cue, Mixer, Sound, Volume};
use alternation::rules::Rank;

const RATE: u32 = 48_000;
const BLOCK: usize = 480;
const CARD_SOUNDS: [Sound; 6] = [
    Sound::Turn,
    Sound::PickUp,
    Sound::PutDown,
    Sound::Undo,
    Sound::Refuse,
    Sound::Home(Rank::KING),
];

fn after(sound: Sound, millis: u64) -> Cue {
    Cue { sound, delay: Duration::from_millis(millis) }
}

/// Plays until the mixer rests. The silence at the end is left off.
fn record(mixer: &mut Mixer, mut now: Instant, rate: u32) -> Vec<f32> {
    let mut samples = Vec::new();
    while !mixer.is_at_rest(now) {
        let mut block = [0.0; BLOCK];
        mixer.fill(&mut block, rate, now);
        samples.extend(block);
        now += Duration::from_secs_f32(BLOCK as f32 / rate as f32);
    }
    samples.truncate(samples.iter().rposition(|&sample| sample != 0.0).map_or(0, |last| last + 1));
    samples
}

fn played(cues: impl IntoIterator<Item = Cue>, volume: Volume) -> Vec<f32> {
    let (mut mixer, now) = (Mixer::new(1), Instant::now());
    cues.into_iter().for_each(|cue| mixer.add(cue, volume, now));
    record(&mut mixer, now, RATE)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The root mean square of the loudest fifth of a second.
fn loudness(samples: &[f32]) -> f32 {
    let window = RATE as usize / 5;
    (samples.chunks(window).map(energy).fold(0.0, f32::max) / window as f32).sqrt()
}

fn power_at(samples: &[f32], hertz: u32) -> f32 {
    let phase = |place: u32| {
        TAU * ((u64::from(place) * u64::from(hertz)) % u64::from(RATE)) as f32 / RATE as f32
    };
    let sum = |wave: fn(f32) -> f32| -> f32 {
        samples.iter().zip(0..).map(|(sample, place)| sample * wave(phase(place))).sum()
    };
    sum(f32::sin).powi(2) + sum(f32::cos).powi(2)
}

#[test]
fn every_sound_is_short_and_soft_and_starts_and_ends_without_a_click() {
    let long = [(Sound::Shuffle, 0.7), (Sound::Stuck, 1.1), (Sound::Win, 1.8)];
    for (sound, most_seconds) in CARD_SOUNDS.map(|sound| (sound, 0.4)).into_iter().chain(long) {
        let samples = played([sound.into()], Volume::QUIET);
        assert!(samples.len() as f32 / (RATE as f32) < most_seconds, "{sound:?} is long");
        assert!((0.02..0.2).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
        assert!(
            peak(&samples[..4]).max(peak(&samples[samples.len() - 4..])) < 0.001,
            "{sound:?} clicks"
        );
        assert!(peak(&samples[..RATE as usize / 50]) > 0.005, "{sound:?} is late");
        let band = |hertz: std::ops::Range<u32>| -> f32 {
            hertz.step_by(131).map(|at| power_at(&samples, at)).sum()
        };
        assert!(band(8_000..20_000) < 0.03 * band(131..8_000), "{sound:?} hisses");
    }
}

#[test]
fn the_note_for_a_foundation_rises_with_the_rank() {
    let pitch = |rank| {
        let samples = played([Sound::Home(rank).into()], Volume::FULL);
        let powers = (350..1400).step_by(5).map(|hertz| (power_at(&samples, hertz), hertz));
        powers.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap().1
    };
    let pitches: Vec<u32> = Rank::all().map(pitch).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn fifty_in_a_row_all_differ_but_none_stands_out() {
    let samples = played((0..50).map(|turn| after(Sound::Turn, 500 * turn)), Volume::QUIET);
    let mut levels: Vec<f32> = samples.chunks(RATE as usize / 2).map(loudness).collect();
    levels.sort_by(f32::total_cmp);
    levels.dedup();
    assert_eq!(levels.len(), 50);
    assert!((1.15..2.0).contains(&(levels[49] / levels[0])), "{levels:?}");
}

#[test]
fn a_cascade_neither_clips_nor_roars() {
    let one = loudness(&played([Sound::Home(Rank::KING).into()], Volume::FULL));
    for gap in [0, 5, 24, 50, 90] {
        let ranks = Rank::all().flat_map(|rank| [rank; 8]).zip(0..);
        let samples =
            played(ranks.map(|(rank, place)| after(Sound::Home(rank), gap * place)), Volume::FULL);
        assert!(peak(&samples) < 0.5, "{gap} ms apart, it peaks at {}", peak(&samples));
        assert!(
            loudness(&samples) < 2.5 * one,
            "{gap} ms apart: {} against {one}",
            loudness(&samples)
        );
    }
}

#[test]
fn a_sound_is_as_loud_at_any_sample_rate() {
    let power = |rate| {
        let (mut mixer, now) = (Mixer::new(1), Instant::now());
        mixer.add(Sound::Shuffle.into(), Volume::FULL, now);
        energy(&record(&mut mixer, now, rate)) / rate as f32
    };
    for rate in [16_000, 44_100, 192_000] {
        assert!((0.6..1.6).contains(&(power(rate) / power(RATE))), "at {rate}");
    }
}

#[test]
fn cues_that_a_hung_server_kept_waiting_are_not_played_afterwards() {
    let (mut mixer, now) = (Mixer::new(1), Instant::now());
    mixer.add(Sound::Win.into(), Volume::FULL, now);
    let (later, mut block) = (now + Duration::from_secs(1), [1.0; BLOCK]);
    assert!(!mixer.is_at_rest(now) && mixer.is_at_rest(later));
    mixer.fill(&mut block, RATE, later);
    assert_eq!(peak(&block), 0.0);
}
