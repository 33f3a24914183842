//! `defense swing` and `defense duel`, and the flags that name their opponent.

pub mod duel;
pub mod swing;

use defense::ask::counted;
use defense::odds::{Opponent, Threat};

use crate::failure::Result;
use crate::input::Subject;

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Monster")]
struct OpponentArgs {
    /// The monster; in a duel, yak:4 is a pack [default: one that suits the character's level]
    #[arg(long, short, alias = "against", value_name = "NAME[:N]")]
    monster: Option<String>,
    /// It has none of the weapon, armour and shield that most of its kind have
    #[arg(long)]
    no_gear: bool,
    /// Its shield in place of the usual one, or none
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true)]
    monster_shield: Option<String>,
    /// Its body armour in place of the usual one, or none
    #[arg(long, alias = "monster-armor", value_name = "ITEM", allow_hyphen_values = true)]
    monster_armour: Option<String>,
    /// A status of its: netted, confused, paralysed, constricted; in a duel also might, berserk,
    /// hasted, slowed
    #[arg(long, value_name = "STATUS")]
    monster_status: Vec<String>,
}

impl OpponentArgs {
    /// The flags' monster. If they name none, they amend the file's, or one that suits the character.
    fn opponent(&self, from_file: Option<&Opponent>, subject: &Subject) -> Result<Opponent> {
        let typical = || Opponent::named(Threat::typical_monsters(subject.request.character.xl)[0]);
        let mut opponent = from_file.cloned().unwrap_or_else(typical);
        if let Some(text) = &self.monster {
            let (name, count) = counted(text)?;
            opponent = Opponent::named(name);
            opponent.count = count;
        }
        opponent.gear = self.no_gear.then_some(false).or(opponent.gear);
        opponent.shield = self.monster_shield.clone().or(opponent.shield);
        opponent.armour = self.monster_armour.clone().or(opponent.armour);
        opponent.statuses.extend_from_slice(&self.monster_status);
        Ok(opponent)
    }
}
