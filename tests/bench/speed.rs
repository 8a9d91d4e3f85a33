//! The speed figures in `docs/speed.md`: `cargo bench [-- NAME...]`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod ai;
mod desktop;
mod headless;

use std::time::Duration;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let all: [(&str, fn()); 10] = [
        ("deals", ai::deals),
        ("guide", ai::guide),
        ("puzzles", ai::puzzles),
        ("review", ai::review),
        ("decks", headless::decks),
        ("drag", headless::drag),
        ("hints", headless::hints),
        ("records", headless::records),
        ("start", desktop::start),
        ("rest", desktop::rest),
    ];
    for (name, run) in all {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            run();
        }
    }
}

/// Prints the median and the worst of some times, and returns the median.
fn report(name: &str, times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  {name:<44} median {median:>9.2?}  worst {worst:>9.2?}  of {}", times.len());
    median
}

/// A process's resident memory, on Linux.
fn resident_mib(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<u64>().ok()
    });
    kib.unwrap_or_default() / 1024
}
