//! A thread that has a stream open only while there is something to hear.

use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;

use super::mixer::{Mixer, SharedMixer};
use super::{Cue, Speaker, Volume, output};

pub struct SystemSpeaker {
    mixer: SharedMixer,
    wake: SyncSender<()>,
}

impl SystemSpeaker {
    /// The thread is never joined, so a sound server that hangs cannot hold up quitting.
    pub fn start() -> Self {
        let (mixer, (wake, woken)) =
            (SharedMixer::new(Mixer::new(rand::random())), mpsc::sync_channel(1));
        let speaker = Self { mixer: mixer.clone(), wake };
        std::thread::spawn(move || {
            for () in woken {
                // Whatever went wrong, the game plays on in silence, and the next cue tries again.
                if mixer.lock().has_cues(Instant::now()) && output::play_until_rest(&mixer).is_err()
                {
                    mixer.lock().cut_off();
                }
            }
        });
        speaker
    }
}

impl Speaker for SystemSpeaker {
    fn play(&mut self, cue: Cue, volume: Volume) {
        self.mixer.lock().add(cue, volume, Instant::now());
        // If the channel is full, the thread has been woken already.
        let _ = self.wake.try_send(());
    }

    fn hush(&mut self) {
        self.mixer.lock().hush();
    }
}
