use std::io::Write;

use super::common::{Failure, remark};
use crate::game::Setup;
use crate::rules::{Deal, DealNumber, Position, Variant, WrittenDeal, parse_moves};
use crate::store::{self, Folder};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").args(["deal", "cards"]))]
pub struct Arguments {
    /// alternation (the default), breakwater or interchange
    #[arg(long, requires = "which")]
    game: Option<Variant>,
    /// A PySolFC deal number
    #[arg(long, value_name = "N")]
    deal: Option<DealNumber>,
    /// 104 cards in dealing order
    #[arg(long)]
    cards: Option<WrittenDeal>,
    /// Moves to play first, such as "d w3 47x3"
    #[arg(long, requires = "which")]
    moves: Option<String>,
}

impl Arguments {
    /// The deal and the position. Only a saved game says where its deal came from.
    pub fn read(self) -> Result<(Setup, Position), Failure> {
        let Some(deal) = self.deal.map(Deal::Numbered).or(self.cards.map(Deal::Written)) else {
            return saved_game();
        };
        let setup = Setup::chosen(self.game.unwrap_or_default(), deal);
        let mut position = setup.opening();
        position.play_all(&parse_moves(&self.moves.unwrap_or_default())?)?;
        Ok((setup, position))
    }
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let (Setup { deal, .. }, position) = arguments.read()?;
    let mut legal: Vec<String> = position.legal_moves().iter().map(|mv| format!(" {mv}")).collect();
    legal.sort();
    write!(out, "game: {}\ndeal: {deal}\n{position}", position.variant())?;
    Ok(writeln!(out, "legal:{}\nstatus: {}", legal.concat(), position.status())?)
}

fn saved_game() -> Result<(Setup, Position), Failure> {
    let folder = Folder::standard();
    let (game, faults) = store::last_played(&folder);
    faults.iter().for_each(|fault| remark(format_args!("warning: {fault}")));
    let none = || {
        Failure::Other(format!(
            "there is no saved game in {}; give --deal or --cards",
            folder.root().display()
        ))
    };
    game.map(|game| (game.setup().clone(), game.position().clone())).ok_or_else(none)
}
