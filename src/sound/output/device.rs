//! Output to the default device on Windows and macOS.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind};

use super::mixer::SharedMixer;

const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

/// The device is chosen afresh each time, so sound follows headphones that come and go.
pub(super) fn play_until_rest(mixer: &SharedMixer) -> Result<(), Error> {
    let device =
        cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels).max(1));
    let (source, mut mono) = (mixer.clone(), Vec::new());
    // Both systems mix in floating point, whatever the device takes.
    let fill = move |frames: &mut [f32], _: &_| {
        mono.resize(frames.len() / channels, 0.0);
        source.lock().fill(&mut mono, rate, Instant::now());
        for (frame, &sample) in frames.chunks_mut(channels).zip(&mono) {
            // Only the front pair of a surround system.
            frame.fill(0.0);
            frame[..channels.min(2)].fill(sample);
        }
    };
    let (report, errors) = mpsc::channel();
    let on_error = move |error: Error| {
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            let _ = report.send(error);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, Some(PATIENCE))?;
    stream.play()?;
    while !mixer.lock().is_at_rest(Instant::now()) {
        match errors.recv_timeout(BETWEEN_LOOKS) {
            Ok(error) => return Err(error),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                return Err(ErrorKind::StreamInvalidated.into());
            }
        }
    }
    Ok(())
}
