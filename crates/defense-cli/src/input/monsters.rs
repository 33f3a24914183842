//! The flags that name monsters, for every command that meets them.

use defense::Ruleset;
use defense::fight::{Monster, Opponent, Weapon};
use defense_core::names::fold;

use crate::failure::{Failure, Result};

#[derive(Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Monsters")]
pub struct MonsterArgs {
    /// A monster, or a pack of them: yak, yak:4. `killer` is the one that a morgue's header names.
    /// Repeat it for a crowd
    #[arg(long, short, value_name = "NAME[:N]")]
    monster: Vec<Opponent>,
    /// It has none of the weapon, armour and shield that most of its kind have
    #[arg(long)]
    no_gear: bool,
    /// Its weapon in place of the usual one: "+2 halberd", none. For one kind in a crowd, put its
    /// name first: "orc warlord=bardiche"
    #[arg(long, value_name = "[NAME=]ITEM", allow_hyphen_values = true)]
    weapon: Vec<String>,
    /// Its shield in place of the usual one, or none
    #[arg(long, value_name = "ITEM", allow_hyphen_values = true)]
    monster_shield: Option<String>,
    /// Its body armour in place of the usual one, or none
    #[arg(long, alias = "monster-armor", value_name = "ITEM", allow_hyphen_values = true)]
    monster_armour: Option<String>,
    /// A hydra's heads
    #[arg(long, value_name = "N")]
    heads: Option<i64>,
    /// Attacking: might, berserk, weak, confused, blind, hasted, slowed. Defending: netted,
    /// confused, paralysed, petrified, asleep, constricted, agile, "repel missiles", and in trunk
    /// "phase shift", exposed
    #[arg(long, value_name = "STATUS")]
    monster_status: Vec<String>,
}

impl MonsterArgs {
    /// The flags' monsters. If they name none, the flags amend `otherwise`.
    pub fn opponent(&self, otherwise: Opponent, rules: &Ruleset) -> Result<Opponent> {
        let mut opponent = match self.monster.as_slice() {
            [] => otherwise,
            [only] => only.clone(),
            several => Opponent::crowd(several.to_vec()),
        };
        let members = members(&mut opponent);
        check_names(&self.weapon, members)?;
        // In a crowd, a flag is for the monsters that it suits, if there are any.
        let suited = |suits: fn(&Monster) -> bool| -> Vec<bool> {
            let is_suited = |it: &Opponent| {
                it.monster
                    .as_ref()
                    .is_some_and(|name| rules.monster(name).is_ok_and(|it| suits(&it)))
            };
            let is_any = members.iter().any(is_suited);
            members.iter().map(|it| !is_any || is_suited(it)).collect()
        };
        let armed = suited(|it| it.weapon.is_some() || it.rare_weapon.is_some());
        let headed = suited(|it| it.heads.is_some());
        let is_by_name = self.weapon.iter().any(|text| text.contains('='));
        for (index, member) in members.iter_mut().enumerate() {
            if is_by_name || armed[index] {
                member.weapon =
                    meant_for(member, &self.weapon).map(Weapon::named).or(member.weapon.take());
            }
            if headed[index] {
                member.heads = self.heads.or(member.heads);
            }
            member.gear = self.no_gear.then_some(false).or(member.gear);
            member.shield = self.monster_shield.clone().or(member.shield.take());
            member.armour = self.monster_armour.clone().or(member.armour.take());
            member.statuses.extend_from_slice(&self.monster_status);
        }
        Ok(opponent)
    }
}

/// Each of a crowd, or the one that there is.
pub(super) fn members(opponent: &mut Opponent) -> &mut [Opponent] {
    if opponent.attackers.is_empty() {
        std::slice::from_mut(opponent)
    } else {
        &mut opponent.attackers
    }
}

fn is_called(opponent: &Opponent, name: &str) -> bool {
    opponent.monster.as_deref().map(fold) == Some(fold(name))
}

/// Refuses a value such as `orc=club` if there is no orc.
pub(super) fn check_names(values: &[String], members: &[Opponent]) -> Result {
    let mut names = values.iter().filter_map(|text| Some(text.split_once('=')?.0));
    match names.find(|name| !members.iter().any(|it| is_called(it, name))) {
        Some(name) => Err(Failure::misuse(format!("--monster names no `{name}`"))),
        None => Ok(()),
    }
}

/// The last of a flag's `values` that has this monster's name, or else the last that has none.
pub(super) fn meant_for<'v>(member: &Opponent, values: &'v [String]) -> Option<&'v str> {
    let mut named = values.iter().filter_map(|text| text.split_once('='));
    let own = named.rfind(|(name, _)| is_called(member, name)).map(|(_, value)| value.trim());
    own.or_else(|| values.iter().map(String::as_str).rfind(|text| !text.contains('=')))
}
