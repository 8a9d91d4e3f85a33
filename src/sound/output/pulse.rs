//! Output through PulseAudio's protocol, which PipeWire serves too.

use std::ffi::OsString;
use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::mixer::SharedMixer;
use super::synth::Rate;

const RATE: Rate = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
/// From the mixer to the loudspeaker, all buffers included.
const LATENCY: Duration = Duration::from_millis(25);
/// A server that is silent for longer has hung.
const PATIENCE: Duration = Duration::from_secs(2);
/// As a buffer's size, it leaves the choice to the server.
const ANY: u32 = u32::MAX;

pub(super) fn play_until_rest(mixer: &SharedMixer) -> Result<(), ProtocolError> {
    let mut server = Connection::open()?;
    let stream: CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(stream()))?;
    let mut wanted = stream.requested_bytes;
    while !mixer.lock().is_at_rest(Instant::now()) {
        if wanted > 0 {
            let mut samples = vec![0.0; (wanted / SAMPLE_BYTES).min(RATE) as usize];
            mixer.lock().fill(&mut samples, RATE, Instant::now());
            let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version)?.1 {
            Command::Request(request) => request.length,
            Command::PlaybackStreamKilled(_) => {
                return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
            }
            _ => 0,
        };
    }
    Ok(())
}

fn stream() -> PlaybackStreamParams {
    let target_length = SAMPLE_BYTES * RATE * LATENCY.subsec_millis() / 1000;
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Cards");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            max_length: ANY,
            target_length,
            pre_buffering: ANY,
            minimum_request_length: target_length / 4,
            fragment_size: ANY,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

/// The crate does not know that the server keeps its cookie under `XDG_CONFIG_HOME`.
fn cookie() -> Option<Vec<u8>> {
    let places = [
        std::env::var_os("PULSE_COOKIE").map(PathBuf::from),
        directories::BaseDirs::new().map(|base| base.config_dir().join("pulse/cookie")),
        pulseaudio::cookie_path_from_env(),
    ];
    places.into_iter().flatten().find_map(|path| std::fs::read(path).ok())
}

/// Where libpulse looks for a server on this machine, in its order. The crate's own search gives
/// up at the first place that has none.
fn sockets(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        let local = |server: &str| {
            // It may start with the id of its machine, in braces.
            let address = server.split_once('}').map_or(server, |(_, address)| address);
            let path = address.strip_prefix("unix:").unwrap_or(address);
            path.starts_with('/').then(|| PathBuf::from(path))
        };
        return servers.to_string_lossy().split_whitespace().filter_map(local).collect();
    }
    let folders = [
        variable("PULSE_RUNTIME_PATH").map(PathBuf::from),
        variable("XDG_RUNTIME_DIR").map(|folder| PathBuf::from(folder).join("pulse")),
        Some("/run/pulse".into()),
    ];
    folders.into_iter().flatten().map(|folder| folder.join("native")).collect()
}

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Connection {
    fn open() -> Result<Self, ProtocolError> {
        let socket = sockets(|name| std::env::var_os(name))
            .into_iter()
            .find_map(|path| UnixStream::connect(path).ok())
            .ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let auth = AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // PipeWire asks for none. Without it, PulseAudio lets in its own user only at times.
            cookie: cookie().unwrap_or_else(|| vec![0; 256]),
        };
        server.version = server.ask::<AuthReply>(&Command::Auth(auth))?.version.min(server.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Alternation");
        props.set(Prop::ApplicationIconName, c"alternation");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// One question is open at a time, so all can have the same number.
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}

#[test]
fn servers_are_looked_for_where_libpulse_looks() {
    let with = |set: &[(&str, &str)]| {
        sockets(|name| set.iter().find(|(own, _)| *own == name).map(|(_, value)| value.into()))
    };
    let runtime = [("PULSE_RUNTIME_PATH", "/a"), ("XDG_RUNTIME_DIR", "/b"), ("PULSE_SERVER", "")];
    assert_eq!(
        with(&runtime),
        ["/a/native", "/b/pulse/native", "/run/pulse/native"].map(PathBuf::from)
    );
    let servers = [("PULSE_SERVER", "/a tcp:b {c}unix:/d"), ("XDG_RUNTIME_DIR", "/b")];
    assert_eq!(with(&servers), ["/a", "/d"].map(PathBuf::from));
}
