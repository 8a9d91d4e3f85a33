//! `alternation-cli`: the same engine with no window.

mod batch;
mod common;
mod daily;
mod deal_list;
mod hint;
mod menu_entry;
mod play;
mod puzzles;
mod review;
mod show;
mod solve;
mod stats;
mod themes;
mod winnable;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::common::{Failure, remark};

/// Alternation, Breakwater and Interchange with no window
#[derive(Parser)]
#[command(name = "alternation-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a position; with no arguments, the saved game last played
    Show(show::Arguments),
    /// Print every finished game as CSV
    Stats,
    /// List the decks and backgrounds, or draw a deck
    Themes(themes::Arguments),
    /// Decide, seeing every card, whether deals can be won
    Solve(solve::Arguments),
    /// Print the hint for a position, and why
    Hint(hint::Arguments),
    /// Let the coach play deals, seeing only what a player sees
    Play(play::Arguments),
    /// Judge each move of a game, and say how the deal stood after it
    Review(review::Arguments),
    /// Find deals that can be won
    Winnable(winnable::Arguments),
    /// Make puzzles from real games
    Puzzles(puzzles::Arguments),
    /// Print a day's deal, which is the same for everyone
    Daily(daily::Arguments),
    /// Add Alternation to this user's application menu (Linux)
    MenuEntry,
}

/// Runs `alternation-cli` with the process's arguments.
pub fn run_cli() -> ExitCode {
    let out = &mut io::stdout();
    let done = match Arguments::parse().command {
        Command::Show(arguments) => show::run(arguments, out),
        Command::Stats => stats::run(out),
        Command::Themes(arguments) => themes::run(arguments, out),
        Command::Solve(arguments) => solve::run(arguments, out),
        Command::Hint(arguments) => hint::run(arguments, out),
        Command::Play(arguments) => play::run(arguments, out),
        Command::Review(arguments) => review::run(arguments, out),
        Command::Winnable(arguments) => winnable::run(&arguments, out),
        Command::Puzzles(arguments) => puzzles::run(&arguments, out),
        Command::Daily(arguments) => daily::run(&arguments, out),
        Command::MenuEntry => menu_entry::run(),
    };
    match done {
        // A reader such as `head` has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            remark(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}
