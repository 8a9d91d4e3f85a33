use std::io::Write;

use super::common::Failure;
use super::show;
use crate::ai::Cancel;
use crate::ai::advice::{Advice, Guidance, compare_guided, guide};
use crate::ai::inquiry::Inquiry;
use crate::rules::parse_moves;
use crate::text;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: show::Arguments,
    /// Keep a win, as the hints of a deal that can be won do
    #[arg(long)]
    guided: bool,
    /// Say how this move compares with the hint
    #[arg(long, value_name = "MOVE")]
    instead: Option<String>,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let ((setup, position), cancel) = (arguments.position.read()?, &Cancel::default());
    let instead = arguments.instead.map(|text| match parse_moves(&text)?[..] {
        [mv] => Ok(position.clone().play_all(&[mv]).map(|()| mv)?),
        _ => Err(Failure::Other("--instead takes one move".into())),
    });
    let instead = instead.transpose()?;
    let guidance = if arguments.guided || setup.promises_a_win() {
        guide(&Inquiry::prepared(&position, cancel), 0, cancel)
    } else {
        Guidance::Unsure(Advice::blind(&position, 0))
    };
    let (advice, win) = match guidance {
        Guidance::Winning(advice, win) => (advice, Some(win)),
        Guidance::Unsure(Some(advice)) => (advice, None),
        Guidance::Unsure(None) => {
            return Ok(writeln!(out, "move:\nreason: The game is {}.", position.status())?);
        }
        Guidance::Lost => return Ok(writeln!(out, "move:\nreason: No win is left.")?),
    };
    writeln!(out, "move: {}\nreason: {}", advice.mv, text::advice(&position, &advice).words)?;
    let Some(other) = instead else { return Ok(()) };
    let comparison = match win {
        _ if other == advice.mv => return Ok(writeln!(out, "instead: That is the hint.")?),
        Some(win) => compare_guided(
            &Inquiry { known_wins: vec![win], ..Inquiry::at(&position) },
            &advice,
            other,
            cancel,
        ),
        None => advice.compare(&position, other),
    };
    Ok(writeln!(out, "instead: {}", text::comparison(&position, comparison).words)?)
}
