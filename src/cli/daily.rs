use std::io::Write;

use jiff::civil::Date;

use super::common::Failure;
use crate::ai::frozen::WinnableDeal;
use crate::ai::{Cancel, daily};
use crate::game::Difficulty;
use crate::rules::{Variant, format_moves, plain};

#[derive(clap::Args)]
pub struct Arguments {
    /// alternation, breakwater or interchange
    #[arg(long, default_value_t)]
    game: Variant,
    /// The day whose deal is wanted [default: today, in local time]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
}

fn parse_date(text: &str) -> Result<Date, String> {
    const FORM: &str = "give the year, month and day, such as 2027-03-07";
    let text = plain(text);
    let parts: Vec<&str> = text.trim().split('-').collect();
    let [year, month, day] = parts[..] else { return Err(FORM.into()) };
    let (Ok(year), 4, Ok(month), Ok(day)) = (year.parse(), year.len(), month.parse(), day.parse())
    else {
        return Err(FORM.into());
    };
    let first = Date::new(year, month, 1).map_err(|_| format!("there is no month {month}"))?;
    Date::new(year, month, day)
        .map_err(|_| format!("{} has {} days", first.strftime("%B %Y"), first.days_in_month()))
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let date = arguments.date.unwrap_or_else(daily::today);
    if let Some(WinnableDeal { deal, line }) = daily::deal(arguments.game, date, &Cancel::default())
    {
        writeln!(out, "{date}\t{}\t{deal}\t{}", Difficulty::of(date).key(), format_moves(&line))?;
    }
    Ok(())
}
