//! The real program beside Aisleriot, under Xvfb. It needs `xvfb openbox xdotool aisleriot`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::{report, resident_mib};

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const ALTERNATION: &str = env!("CARGO_BIN_EXE_alternation");
const AISLERIOT: &str = "/usr/games/sol";
/// One start differs from the next by a fifth, which is more than the two programs do.
const ROUNDS: usize = 75;

/// A process that ends with its handle.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

struct Desktop {
    display: String,
    home: PathBuf,
    locale: &'static str,
}

impl Desktop {
    fn start(&self, program: &str, arguments: &[&str]) -> Running {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("LANG", "C.UTF-8")
            .env("LANGUAGE", self.locale)
            .env("HOME", &self.home)
            .env("DISPLAY", &self.display);
        Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    fn xdotool(&self, arguments: &[&str]) {
        assert!(self.start("xdotool", arguments).0.wait().unwrap().success());
    }

    /// Cards are the only thing on either program's table that is both paper white and pip red.
    fn shows_cards(&self) -> bool {
        let mut screen = File::open(self.home.join("Xvfb_screen0")).unwrap();
        let (mut row, mut white, mut red) = (vec![0; WIDTH * 4], 0, 0);
        for rows_from_end in (1..HEIGHT).step_by(16) {
            screen
                .seek(SeekFrom::End(-((rows_from_end * row.len()) as i64)))
                .and_then(|_| screen.read_exact(&mut row))
                .unwrap();
            white += row
                .as_chunks()
                .0
                .iter()
                .filter(|&&[blue, green, red, _]| blue.min(green).min(red) > 225)
                .count();
            red += row
                .as_chunks()
                .0
                .iter()
                .filter(|&&[blue, green, red, _]| red > 160 && blue.max(green) < 70)
                .count();
        }
        white > 1000 && red > 40
    }

    fn time_to_cards(&self, program: &str) -> Option<(Running, Duration)> {
        sleep(Duration::from_millis(700));
        assert!(!self.shows_cards());
        let (start, running) = (Instant::now(), self.start(program, &[]));
        while !self.shows_cards() {
            if start.elapsed().as_secs() >= 60 {
                return None;
            }
            sleep(Duration::from_millis(4));
        }
        Some((running, start.elapsed()))
    }

    fn open_alternation(&self) -> (Running, Duration) {
        self.time_to_cards(ALTERNATION).unwrap()
    }

    /// Its deal cannot be chosen, and a rare one may show too little red to be recognised.
    fn open_aisleriot(&self) -> (Running, Duration) {
        (0..3).find_map(|_| self.time_to_cards(AISLERIOT)).unwrap()
    }
}

/// The time for which a process's threads have run.
fn cpu_time(process: u32) -> Duration {
    let of_thread = |thread: &Path| {
        fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    threads.filter_map(|thread| of_thread(&thread.path())).map(Duration::from_nanos).sum()
}

fn report_rest(state: &str, Running(child): &Running) {
    sleep(Duration::from_secs(6));
    let before = cpu_time(child.id());
    sleep(Duration::from_secs(10));
    let used = cpu_time(child.id()).saturating_sub(before);
    println!("  {state:<44} {used:.1?} of CPU in 10 s, {} MiB resident", resident_mib(child.id()));
}

/// Japanese needs a large font from the system: Debian's `fonts-noto-cjk`.
fn in_two_languages(measure: impl Fn(&Desktop)) {
    for locale in ["en", "ja"] {
        println!("  LANGUAGE={locale}");
        on_desktop(locale, &measure);
    }
}

fn on_desktop(locale: &'static str, measure: impl FnOnce(&Desktop)) {
    if !Path::new(AISLERIOT).exists() {
        return println!("  skipped: install xvfb, openbox, xdotool and aisleriot");
    }
    let home = tempfile::tempdir().unwrap();
    let mut xvfb = Command::new("Xvfb");
    xvfb.args([
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        &format!("{WIDTH}x{HEIGHT}x24"),
        "-fbdir",
    ])
    .arg(home.path());
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let desktop = Desktop { display: format!(":{number}"), home: home.path().to_owned(), locale };
    let _window_manager = desktop.start("openbox", &[]);
    measure(&desktop);
}

pub fn start() {
    in_two_languages(|desktop| {
        let (first, time) = desktop.open_alternation();
        report("Alternation, the very first start", [time]);
        desktop.xdotool(&["sleep", "1", "key", "d", "d", "d", "sleep", "4"]);
        drop(first);
        // In turns, so that both meet the same conditions. The first round only warms the caches.
        let round =
            |_| [Desktop::open_alternation, Desktop::open_aisleriot].map(|open| open(desktop).1);
        let rounds: Vec<[Duration; 2]> = (0..=ROUNDS).map(round).collect();
        let ours = report(
            "Alternation, exec to cards, resuming",
            rounds[1..].iter().map(|round| round[0]),
        );
        let theirs = report("Aisleriot, exec to cards", rounds[1..].iter().map(|round| round[1]));
        println!("  ratio {:.2}", ours.div_duration_f64(theirs));
    });
}

pub fn rest() {
    in_two_languages(|desktop| {
        let (window, _) = desktop.open_alternation();
        report_rest("untouched", &window);
        for (state, input) in [
            ("clock running", &["key", "d", "d", "d"][..]),
            ("paused", &["key", "p"]),
            ("clock running, full screen", &["key", "p", "F11"]),
            ("minimised", &["getactivewindow", "windowminimize"]),
        ] {
            desktop.xdotool(input);
            report_rest(state, &window);
        }
    });
}
